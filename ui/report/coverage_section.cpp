#include <algorithm>

#include "ui/language/core_text.h"
#include "ui/report/sections.h"
#include "ui/report/shared_parts.h"
#include "ui/results/study_queries.h"
#include "ui/wording/finding_wording.h"
#include "ui/wording/wording.h"

namespace interloci::ui::report {
namespace {

/// The searches of the newest run's data.
struct Searches {
    std::optional<PairSearch> pairs;
    std::vector<OrderSearch> orders;
};

Searches current_searches(const StudyResults& study) {
    Searches searches;
    if (is_current(study, Step::Pairs)) {
        searches.pairs = study.run_of(Step::Pairs)->pair_search;
    }
    if (is_current(study, Step::Refine)) {
        searches.orders = study.run_of(Step::Refine)->order_searches;
    }
    return searches;
}

bool has_guided_search(const StudyResults& study) {
    return is_current(study, Step::Rank) && (is_ranking_combined(study) || study.ranking.interactions);
}

Table searches_table(const Searches& searches, long snps) {
    Table table{{{Words::tr("Search")},
                 number_column(Words::tr("SNPs")),
                 number_column(Words::tr("Searched")),
                 number_column(Words::tr("Possible")),
                 number_column(Words::tr("Share"))}};
    if (searches.pairs) {
        const QString model =
            searches.pairs->model == "logistic" ? Words::tr("Logistic regression, %1 coding")
            : searches.pairs->model == "linear" ? Words::tr("Linear regression, %1 coding")
                                                : Words::tr("Linear and logistic regression, %1 coding");
        // With several traits every pair is tested more than once.
        const double possible =
            std::max(searches.pairs->tests, static_cast<double>(snps) * static_cast<double>(snps - 1) / 2);
        const QString coding = searches.pairs->coding == "genotypic"  ? Words::tr("genotypic")
                               : searches.pairs->coding == "additive" ? Words::tr("additive")
                                                                      : Words::tr("additive and genotypic");
        table.rows.push_back({{order_label(2), model.arg(coding)},
                              count_text(snps),
                              count_text(searches.pairs->tests),
                              count_text(possible),
                              percent_text(searches.pairs->tests / possible)});
    }
    for (const OrderSearch& search : searches.orders) {
        table.rows.push_back(
            {{order_label(search.order),
              Words::tr("Genotype table, scored by %1").arg(combination_score_label(search.score))},
             count_text(search.shortlist),
             count_text(search.sets_searched),
             count_text(search.sets_possible),
             percent_text(search.sets_searched / search.sets_possible)});
    }
    return table;
}

QStringList blind_spots(const StudyResults& study, const Searches& searches) {
    const auto is_partial = [](const OrderSearch& search) {
        return search.sets_searched < search.sets_possible;
    };
    const bool was_guided = has_guided_search(study);
    QStringList gaps;
    if (searches.pairs && !option_of(study, Step::Pairs, option::network).empty()) {
        gaps << Words::tr("Every interaction between SNPs that the network does not connect.");
    }
    if (std::ranges::any_of(searches.orders, is_partial)) {
        gaps << (was_guided
                     ? Words::tr(
                           "Most sets with a SNP outside the shortlist, wherever the share above is under "
                           "100%. The guided search can miss a set whose smaller parts show no effect.")
                     : Words::tr("Sets with a SNP outside the shortlist, wherever the share above is under "
                                 "100%. A SNP with no effect of its own seldom ranks high, so a pure "
                                 "interaction is easily missed there."));
        if (!was_guided && is_current(study, Step::Rank) && !study.ranking.training.empty() &&
            option_of(study, Step::Rank, option::scope) == "chromosome" &&
            data_of(study, Step::Rank).chromosomes.size() > 1) {
            gaps << Words::tr(
                "The ranking models saw one chromosome each, so no SNP was shortlisted for an effect that "
                "shows only with a partner on another chromosome.");
        }
    }
    const auto table_pairs = std::ranges::find(searches.orders, 2, &OrderSearch::order);
    const bool has_all_tables = table_pairs != searches.orders.end() && !is_partial(*table_pairs);
    if (searches.pairs && searches.pairs->coding == "additive" && !has_all_tables && !was_guided) {
        gaps << Words::tr(
            "The regression counts copies of an allele. It can miss a pair whose effect does not grow "
            "with that count, such as one that lies in heterozygotes alone.");
    }
    if (searches.pairs && searches.pairs->failed > 0) {
        gaps << Words::tr(
                    "For at least %1 of the pairs the regression could not be fitted, as when two SNPs have "
                    "nearly the same genotypes, or when some genotypes occur only in cases or only in "
                    "controls.")
                    .arg(count_text(searches.pairs->failed));
    }
    gaps << (was_guided
                 ? Words::tr("Sets of other sizes than those in the table, except by the guided search.")
                 : Words::tr("Sets of other sizes than those in the table."))
         << Words::tr(
                "Variants that were not typed or did not pass the filters, and interactions with the "
                "environment.");
    return gaps;
}

void add_corrections(Document& document, const std::vector<TestFamily>& corrections) {
    document.subheading(Words::tr("The bar for significance"));
    document.lead_in(
        Words::tr("The 5% chance of a false finding was shared beforehand among these families of tests. The "
                  "adjusted P allows for every set of a finding's family, searched or not."));
    Table table{{{Words::tr("Family")},
                 number_column(Words::tr("Sets allowed for")),
                 number_column(Words::tr("Share of the 5%")),
                 number_column(Words::tr("Interaction P needed"))}};
    for (const TestFamily& family : corrections) {
        table.rows.push_back({family_label(family.family, family.order), count_text(family.sets),
                              percent_text(family.share > 0 ? family.share : 1.0 / corrections.size()),
                              p_text(PValue::from_probability(family.p_threshold))});
    }
    document.table(table);
}

}  // namespace

void add_search_coverage(Document& document, const StudyResults& study) {
    document.section(Words::tr("Appendix: what was and was not searched"));
    const Searches searches = current_searches(study);
    if (has_guided_search(study)) {
        document.paragraph(
            Words::tr("The ranking included a guided search for sets of 2 to 8 SNPs across the genome. It "
                      "grows the most promising sets one SNP at a time, and does not try them all."));
    }
    if (!searches.pairs && searches.orders.empty()) {
        document.paragraph(
            Words::tr("No pairs or larger sets of SNPs have been searched exhaustively in these data."));
        return;
    }
    document.table(searches_table(searches, study.newest_run()->data.snps));
    document.subheading(Words::tr("Not searched"));
    document.bullets(blind_spots(study, searches));
    if (is_current(study, Step::Evidence) && !study.run_of(Step::Evidence)->corrections.empty()) {
        add_corrections(document, study.run_of(Step::Evidence)->corrections);
    } else if (is_current(study, Step::Evidence) && study.run_of(Step::Evidence)->evidence) {
        document.subheading(Words::tr("The bar for significance"));
        document.paragraph(holdout_text(*study.run_of(Step::Evidence)->evidence));
    }
}

}  // namespace interloci::ui::report
