#include "core/evidence/description.h"

#include <algorithm>

#include "core/evidence/tested_cohort.h"
#include "core/stats/tails.h"

namespace interloci {
namespace {

std::string genotype_text(const Variant& variant, int copies) {
    return (copies == 2 ? variant.counted_allele : variant.other_allele) + '/' +
           (copies == 0 ? variant.other_allele : variant.counted_allele);
}

void add_cells(const Cohort& cohort, const SnpSet& members, const NullModel& null, Finding& finding) {
    const SetTable& table = null.table();
    const Response response(cohort.trait);
    const CellTable as_measured = tabulate(cohort.genotypes, members, response);
    for (std::size_t place = 0; place < table.cells().size(); ++place) {
        const Cell& cell = as_measured[table.number(place)];
        FindingCell& row = finding.cells.emplace_back();
        for (std::size_t member = 0; member < members.size(); ++member) {
            row.copies.push_back(table.calls(place)[member]);
            row.genotypes.push_back(genotype_text(cohort.variants[members[member]], row.copies.back()));
        }
        row.n = std::lround(cell.n);
        row.mean = response.origin + response.unit * cell.sum / cell.n;
        row.expected = row.mean - response.unit * null.fit().residuals[place] / cell.n;
        finding.n += row.n;
        finding.smallest_cell = place == 0 ? row.n : std::min(finding.smallest_cell, row.n);
    }
}

/// The finite end of the 95% profile-likelihood interval of an infinite log odds ratio, by bisection.
double profile_bound(const NullModel& null, const std::vector<double>& column, const TermTest& test) {
    constexpr int halvings = 16;
    constexpr double farthest = 15;
    const double limit = null.fit().deviance - chi_square_critical(test.plain, 1) +
                         chi_square_critical(PValue::from_probability(0.05), 1);
    double inside = std::copysign(farthest, test.coefficient);
    double outside = -inside;
    std::vector<double> offsets(column.size());
    for (int count = 0; count < halvings; ++count) {
        const double middle = (inside + outside) / 2;
        std::ranges::transform(column, offsets.begin(), [=](double value) { return middle * value; });
        (null.table().fit(null.model(), offsets).deviance < limit ? inside : outside) = middle;
    }
    return outside;
}

}  // namespace

Effect estimate_effect(const NullModel& null, const Term& term) {
    constexpr double widest_finite_margin = 20;
    const std::vector<double> column = null.table().column(term);
    const TermTest test = null.test_column(column);
    const double low = test.coefficient - test.margin;
    const double high = test.coefficient + test.margin;
    if (null.table().is_linear() || std::isnan(test.coefficient)) {
        return {test.coefficient, low, high};
    }
    if (test.margin < widest_finite_margin) {
        return {std::exp(test.coefficient), std::exp(low), std::exp(high)};
    }
    Effect effect;
    (test.coefficient > 0 ? effect.low : effect.high) = std::exp(profile_bound(null, column, test));
    return effect;
}

Finding describe_set(const TestedCohort& tested, const TestedSet& set) {
    Finding finding;
    for (const Index snp : set.members) {
        const Variant& variant = tested.cohort().variants[snp];
        finding.snps.push_back(variant.id);
        finding.chroms.push_back(variant.chrom);
        finding.positions.push_back(variant.pos);
        finding.alleles.push_back(variant.counted_allele);
    }
    finding.p_interaction = set.interaction.p;
    finding.p_regression = set.interaction.plain;
    finding.p_mixed = tested.cohort().background ? set.interaction.plain : PValue();
    finding.p_joint = set.joint;

    const SetTable table = tested.table(set.members);
    const NullModel null(table, table.main_effects());
    add_cells(tested.cohort(), set.members, null, finding);
    const Term term = set.interaction.term ? *set.interaction.term : best_scoring_term(null);
    finding.test = set.interaction.term ? term_test_name : table_test_name;
    finding.term = term.text();
    finding.effect_scale = table.is_linear() ? difference_scale : odds_ratio_scale;
    finding.effect = estimate_effect(null, term);
    return finding;
}

}  // namespace interloci
