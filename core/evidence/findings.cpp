#include "core/evidence/findings.h"

#include <algorithm>
#include <map>
#include <utility>

#include "core/evidence/confirmation.h"
#include "core/evidence/description.h"
#include "core/evidence/leads.h"
#include "core/evidence/relationship_blocks.h"
#include "core/evidence/tested_cohort.h"
#include "core/stats/tails.h"
#include "core/work/for_each_unit.h"

namespace interloci {
namespace {

bool is_significant(const Finding& finding) {
    return finding.p_adjusted < PValue::from_probability(significance_level);
}

/// A column for each cell, or the term's.
std::vector<std::vector<double>> tested_columns(const SetTable& table, const std::optional<Term>& term) {
    if (term) {
        return {table.column(*term)};
    }
    std::vector<std::vector<double>> columns(table.cells().size(), std::vector<double>(table.cells().size()));
    for (std::size_t cell = 0; cell < columns.size(); ++cell) {
        columns[cell][cell] = 1;
    }
    return columns;
}

/// Turns a study's candidate sets into graded findings.
class Grader {
public:
    Grader(const Cohort& cohort, std::span<const SingleRow> single, const EvidenceSettings& settings,
           UnitRunner& runner)
        : settings_(settings),
          runner_(runner),
          space_{static_cast<double>(cohort.variants.size()), settings.last_order},

          tested_(cohort, settings.model, settings.seed,
                  is_inflated(genomic_inflation({single.begin(), single.end()}), space_.snps), runner),
          checks_(tested_, space_, single, settings.sexes, settings.build) {}

    Evidence weigh(std::vector<SnpSet> candidates) {
        evidence_.inflation = tested_.inflation();

        leads_ =
            choose_leads(tested_.cohort(), test_candidates(tested_, std::move(candidates), space_, runner_),
                         space_, checks_, runner_);
        describe_leads();
        if (settings_.held_out != nullptr) {
            test_held_out(*settings_.held_out);
        } else {
            list_corrections();
            retest_among_relatives();
        }
        check_for_stratification();
        list_findings();
        return std::move(evidence_);
    }

private:
    void describe_leads() {
        findings_.resize(leads_.size());
        for_each_unit(runner_, Message::tr("Estimating effects"), leads_.size(), [&](std::size_t place) {
            const TestedSet& set = leads_[place].set;
            findings_[place] = describe_set(tested_, set);
            findings_[place].p_adjusted = set.interaction.p.corrected(space_.log_tests(set.members.size()));
        });
    }

    void list_corrections() {
        for (int order = 2; order <= settings_.last_order; ++order) {
            evidence_.corrections.push_back(
                {order, choose(space_.snps, order), space_.threshold(order).probability()});
        }
    }

    void test_held_out(const Cohort& cohort) {
        std::vector<Claim> claims;
        claims.reserve(leads_.size());
        for (std::size_t place = 0; place < leads_.size(); ++place) {
            claims.push_back({&findings_[place], leads_[place].set.members});
        }
        const double log_tests = std::log(std::max<double>(claims.size(), 1));
        TestedCohort held_out(cohort, settings_.model, settings_.seed, tested_.seems_related(), runner_);
        const std::vector<Confirmation> results = confirm(held_out, claims, runner_);
        for (std::size_t place = 0; place < results.size(); ++place) {
            findings_[place].p_holdout = results[place].p;
            findings_[place].p_adjusted = results[place].p.corrected(log_tests);
            findings_[place].effect = results[place].effect;
        }
        EvidenceSummary& summary = evidence_.summary;
        summary.held_out_tests = std::ssize(claims);
        summary.held_out_samples = std::ssize(cohort.trait.values);
        summary.held_out_cases =
            cohort.trait.kind == TraitKind::CaseControl ? std::ranges::count(cohort.trait.values, 1.0) : 0;
        note_mixed_model(held_out);
    }

    template <class Test>
    std::vector<std::size_t> places_where(const Test& test) const {
        std::vector<std::size_t> places;
        for (std::size_t place = 0; place < leads_.size(); ++place) {
            if (test(leads_[place], findings_[place])) {
                places.push_back(place);
            }
        }
        return places;
    }

    void check_for_stratification() {
        const std::vector<std::size_t> places = places_where([](const Lead& lead, const Finding& finding) {
            return is_significant(finding) && !lead.outcome.is_likely_artefact;
        });
        for_each_unit(runner_, Message::tr("Checking the findings for stratification"), places.size(),
                      [&](std::size_t unit) {
                          Lead& lead = leads_[places[unit]];
                          lead.outcome.flag_if(checks_.fades_given_ancestry(lead.set, runner_.cancellation()),
                                               Flag::Stratification, true);
                      });
    }

    /// Retests under the mixed model. Genomic control corrects too little for SNPs that happen to mark a
    /// family, and far too much for an interaction that shows within families.
    void retest_among_relatives() {
        const std::vector<std::size_t> places =
            places_where([&](const Lead& lead, const Finding& /*finding*/) {
                return lead.set.interaction.robust < space_.threshold(lead.set.members.size());
            });
        if (places.empty() || !tested_.seems_related()) {
            return;
        }
        tested_.allow_for_relatives(runner_);
        for_each_unit(
            runner_, Message::tr("Retesting under the mixed model"), places.size(), [&](std::size_t unit) {
                Lead& lead = leads_[places[unit]];
                Finding& finding = findings_[places[unit]];
                const SetTest& test = lead.set.interaction;
                const SetTable table = tested_.table(lead.set.members);
                const NullModel null(table, table.main_effects());
                finding.p_mixed =
                    tested_.mixed_p(null, tested_columns(table, test.term)).corrected(test.log_tries);
                finding.p_interaction = std::max(test.robust, finding.p_mixed);
                finding.p_adjusted = finding.p_interaction.corrected(space_.log_tests(table.order()));
                lead.outcome.flag_if(!is_significant(finding), Flag::Inflated, true);
            });
        note_mixed_model(tested_);
    }

    void note_mixed_model(const TestedCohort& tested) {
        if (tested.relatives() != nullptr) {
            evidence_.summary.heritability = tested.relatives()->heritability();
            evidence_.summary.mixed_inflation = tested.mixed_inflation();
            evidence_.summary.has_sparse_relationships =
                needs_sparse_relationships(tested.cohort().genotypes.sample_count());
        }
    }

    Grade grade_of(const Finding& finding, const CheckOutcome& outcome) const {
        const PValue threshold = space_.threshold(finding.snps.size());
        if (outcome.is_likely_artefact && (is_significant(finding) || finding.p_regression < threshold)) {
            return Grade::LikelyArtefact;
        }
        if (is_significant(finding)) {
            return Grade::Significant;
        }
        return finding.p_joint < threshold ? Grade::MainEffects : Grade::Exploratory;
    }

    std::vector<std::string> names_of(const SnpSet& members) const {
        std::vector<std::string> names(members.size());
        std::ranges::transform(members, names.begin(),
                               [&](Index snp) { return tested_.cohort().variants[snp].id; });
        return names;
    }

    /// The leads come best first, which settles the ties among P values that are capped at 1.
    void list_findings() {
        std::map<Grade, long> counts;
        for (std::size_t place = 0; place < leads_.size(); ++place) {
            const Lead& lead = leads_[place];
            Finding& finding = findings_[place];
            finding.grade = grade_of(finding, lead.outcome);
            if (++counts[finding.grade] > most_lesser_findings && finding.grade != Grade::Significant) {
                continue;
            }
            finding.flags = lead.outcome.flags;
            finding.max_r2 = lead.outcome.max_r2;
            finding.similar_sets = std::ssize(lead.similar);
            for (const TestedSet& set : lead.similar) {
                evidence_.similar.push_back(
                    {names_of(set.members), finding.snps, set.interaction.plain, set.interaction.p});
            }
            evidence_.findings.push_back(std::move(finding));
        }
        sort_findings(evidence_.findings);
    }

    const EvidenceSettings& settings_;
    UnitRunner& runner_;
    SearchSpace space_;

    TestedCohort tested_;
    ArtefactChecks checks_;
    std::vector<Lead> leads_;
    std::vector<Finding> findings_;  ///< One a lead.
    Evidence evidence_;
};

}  // namespace

Evidence weigh_evidence(const Cohort& cohort, std::span<const SingleRow> single,
                        std::vector<SnpSet> candidates, const EvidenceSettings& settings,
                        UnitRunner& runner) {
    return Grader(cohort, single, settings, runner).weigh(std::move(candidates));
}

}  // namespace interloci
