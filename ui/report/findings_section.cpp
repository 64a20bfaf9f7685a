#include <algorithm>
#include <cmath>
#include <set>

#include "ui/plots/genome_picture.h"
#include "ui/plots/network_plot.h"
#include "ui/plots/replication_plot.h"
#include "ui/report/sections.h"
#include "ui/report/shared_parts.h"
#include "ui/results/study_queries.h"
#include "ui/wording/adjustment_wording.h"
#include "ui/wording/wording.h"

namespace interloci::ui::report {
namespace {

constexpr auto most_rows = GenomePicture::most_links;

/// Counts and explains the grades of all findings, and explains the flags of those shown.
Table key_table(const std::vector<Finding>& findings) {
    std::set<Grade> grades;
    for (const Finding& finding : findings) {
        grades.insert(finding.grade);
    }
    std::set<Flag> flags;
    for (const Finding& finding : std::span(findings).first(std::min(most_rows, findings.size()))) {
        flags.insert(finding.flags.begin(), finding.flags.end());
    }
    Table table{{{Words::tr("Grade (count) or flag")}, {Words::tr("Meaning")}}};
    for (const Grade grade : grades) {
        const long count = std::ranges::count(findings, grade, &Finding::grade);
        table.rows.push_back({{Words::tr("%1 (%2)").arg(grade_label(grade), count_text(count)),
                               {},
                               Theme::light().grade_colour(grade)},
                              grade_meaning(grade)});
    }
    for (const Flag flag : flags) {
        table.rows.push_back({flag_label(flag), flag_meaning(flag)});
    }
    return table;
}

void add_graded_findings(Document& document, const StudyResults& study) {
    if (study.run_of(Step::Evidence) == nullptr) {
        document.paragraph(
            Words::tr("No findings were graded: only the whole analysis (interloci run) does that."));
        return;
    }
    warn_if_stale(document, study, Step::Evidence);
    if (study.findings.empty()) {
        document.paragraph(Words::tr("The search gave no candidate to grade."));
        return;
    }
    QStringList text{
        has_listed_findings(study)
            ? Words::tr("Each set of the list has a row. Its interaction P asks whether the SNPs do more "
                        "together than apart; the adjusted P allows for the whole list.")
            : Words::tr(
                  "A finding is the best set of SNPs among those that tag the same loci. Its interaction "
                  "P asks whether the SNPs do more together than apart; the adjusted P "
                  "allows for the whole search.")};
    if (study.findings.size() > most_rows) {
        text << Words::tr("These are the first %1 of the %2 in findings.tsv.")
                    .arg(count_text(most_rows), count_text(study.findings.size()));
    }
    document.lead_in(text.join(u' '));
    document.table(findings_table(study.findings, most_rows, position_unit(study)));
    document.table(key_table(study.findings));
    if (const std::optional<ReplicationSummary>& second = study.run_of(Step::Evidence)->replication) {
        document.subheading(Words::tr("The second cohort"));
        document.figure(
            Words::tr(
                "The first findings' effects here, and in %1 (%2 samples). The best of a search is usually "
                "overestimated, so a smaller effect there is to be expected.")
                .arg(name_text(second->title), count_text(second->samples)),
            replication_plot(study.findings));
    }
}

Table pairs_table(const StudyResults& study, const PairSearch& search, std::size_t most) {
    const bool is_logistic = search.model == "logistic";
    Table table{{number_column(Words::tr("#")),
                 {Words::tr("SNPs")},
                 {Words::tr("Trait")},
                 {Words::tr("Alleles")},
                 number_column(Words::tr("Samples")),
                 number_column(is_logistic ? Words::tr("Odds ratio") : Words::tr("Effect")),
                 number_column(Words::tr("P")),
                 number_column(Words::tr("Corrected P"))}};
    for (std::size_t index = 0; index < std::min(most, study.pairs.size()); ++index) {
        const PairRow& row = study.pairs[index];
        QStringList flags;
        for (const Flag flag : row.flags) {
            flags << flag_label(flag);
        }
        const auto effect = [&](double errors) {
            return effect_text(row.beta + errors * row.se, is_logistic);
        };
        table.rows.push_back(
            {count_text(index + 1),
             {snp_set_text({row.snp1, row.snp2}),
              loci_text({row.chrom1, row.chrom2}, {row.pos1, row.pos2}, position_unit(study))},
             name_text(row.trait),
             name_text(row.allele1, 6) + QStringLiteral(", ") + name_text(row.allele2, 6),
             count_text(row.n),
             {effect(0), Words::tr("%1 to %2").arg(effect(-1.96), effect(1.96))},
             {p_text(row.p), flags.join(u'\n')},
             p_text(row.p.corrected(std::log(search.tests)))});
    }
    if (search.coding == "genotypic") {
        table.remove_column(5);
    }
    if (!has_several_traits(study)) {
        table.remove_column(2);
    }
    return table;
}

void add_pairs(Document& document, const StudyResults& study, std::size_t most) {
    const RunRecord* run = study.run_of(Step::Pairs);
    if (run == nullptr || !run->pair_search) {
        return;
    }
    const PairSearch& search = *run->pair_search;
    document.subheading(Words::tr("The best pairs of the regression scan"));
    warn_if_stale(document, study, Step::Pairs);
    if (study.pairs.empty()) {
        document.paragraph(
            Words::tr("No pair reached P ≤ %1.").arg(p_text(PValue::from_probability(search.p_max))));
        return;
    }
    QStringList text{Words::tr("These are rows of pairs.tsv (%1 in all), before any check for artefacts.")
                         .arg(count_text(search.reported))};
    if (const QString chance = pair_chance_text(*run); !chance.isEmpty()) {
        text << chance;
    }
    if (search.coding != "genotypic") {
        text << Words::tr(
            "The effect is that of the product of the two alleles' counts, with its 95% interval.");
    }
    text << core_text(Message::tr("The correction is for the scan's %n tests.",
                                  "The correction is for the scan's %n test.", search.tests));
    document.lead_in(text.join(u' '));
    document.table(pairs_table(study, search, most));
}

void add_combinations(Document& document, const StudyResults& study, long most_per_order) {
    const RunRecord* run = study.run_of(Step::Refine);
    if (run == nullptr || run->order_searches.empty() || study.combinations.empty()) {
        return;
    }
    document.subheading(Words::tr("The best combinations of each size"));
    warn_if_stale(document, study, Step::Refine);
    document.lead_in(
        Words::tr("These are rows of combinations.tsv, scored by %1; higher is better. The score measures "
                  "joint association, so SNPs with strong effects of their own lead even if they do not "
                  "interact.")
            .arg(combination_score_label(run->order_searches.front().score)));
    Table table{{number_column(Words::tr("Size")),
                 number_column(Words::tr("Rank")),
                 {Words::tr("SNPs")},
                 number_column(Words::tr("Samples")),
                 number_column(Words::tr("Score"))}};
    for (const CombinationRow& row : study.combinations) {
        if (row.rank <= most_per_order) {
            table.rows.push_back({count_text(row.order), count_text(row.rank), snp_set_text(row.snps),
                                  count_text(row.n), number_text(row.score, 4)});
        }
    }
    document.table(table);
}

}  // namespace

void add_findings(Document& document, const StudyResults& study) {
    document.section(Words::tr("Findings"));
    add_graded_findings(document, study);
    // Without findings, the searches' own tables are the result.
    const bool are_background = is_current(study, Step::Evidence) && !study.findings.empty();
    add_pairs(document, study, are_background ? 5 : most_rows);
    add_combinations(document, study, are_background ? 3 : 10);
    if (are_background && study.findings.size() > 1 && !has_listed_findings(study)) {
        document.figure(
            Words::tr(
                "The first findings as a network. A SNP with many partners of the grade “Main effects” is "
                "usually just strong on its own."),
            network_plot(leading_links(study, most_rows), position_unit(study)), Document::Leeway{0.55, 1.4});
    }
}

}  // namespace interloci::ui::report
