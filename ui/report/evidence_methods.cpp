#include "ui/report/evidence_methods.h"

#include <algorithm>

#include "ui/report/shared_parts.h"
#include "ui/results/study_queries.h"
#include "ui/wording/finding_wording.h"
#include "ui/wording/wording.h"

namespace interloci::ui::report {
namespace {

QString guards_text(bool is_logistic) {
    return Words::tr(
               "Larger sets were also tested with product, all-of and parity terms, and corrected for the "
               "choice. %1")
        .arg(is_logistic ? Words::tr("The statistics were discounted in sparse cells.")
                         : Words::tr("Each test also had to hold with a variance for each cell."));
}

QString correction_text(const RunRecord& run) {
    if (run.evidence && run.evidence->held_out_samples > 0) {
        return holdout_text(*run.evidence);
    }
    const bool favours_pairs =
        !run.data.adjustment.empty() && !run.corrections.empty() && run.corrections.back().order > 2;
    return (favours_pairs
                ? Words::tr("P values were Bonferroni-corrected for all possible sets of that size. Of α = "
                            "%1, pairs had four fifths, and the larger sizes shared the rest equally.")
                : Words::tr(
                      "P values were Bonferroni-corrected for all possible sets of that size, with α = %1 "
                      "shared equally among the sizes."))
        .arg(number_text(significance_level, 1));
}

QStringList checks_text(const RunRecord& run) {
    QStringList text{
        Words::tr("A significant candidate was graded a likely artefact if two of its SNPs were linked and "
                  "in LD, or if it "
                  "faded without its sparse cells or extreme values, given the strongest single SNPs nearby, "
                  "or, on a sex "
                  "chromosome, given sex. Dependence on the trait's scale was flagged.")};
    if (run.evidence) {
        text << Words::tr(
            "Shared haplotypes, failed genotyping and stratification also counted as artefacts.");
    }
    const double inflation = run.interaction_inflation.value_or(1);
    if (run.evidence && run.evidence->heritability) {
        text << (run.evidence->has_sparse_relationships
                     ? Words::tr("The samples seemed related, so findings were retested under a linear mixed "
                                 "model with a sparse matrix of close relatives (%1 of the variance).")
                     : Words::tr("The samples seemed related, so findings were retested under a linear mixed "
                                 "model with a genomic relationship matrix (%1 of the variance)."))
                    .arg(percent_text(*run.evidence->heritability))
             << Words::tr("Its statistics were divided by %1, their inflation in random pairs.")
                    .arg(number_text(run.evidence->mixed_inflation));
        return text;
    }
    text << (inflation > 1 ? Words::tr("Random pairs' statistics were inflated %1 times, so a finding also "
                                       "had to stay significant with its statistic divided by that.")
                                 .arg(number_text(inflation, 2))
             : run.data.adjustment.empty()
                 ? Words::tr("The interaction statistics of random pairs were not inflated.")
                 : Words::tr("Random pairs gave no evidence of inflation, so no statistic was rescaled."));
    // The first release kept no record of it, and fitted one in any such study.
    if (!run.evidence && inflation > 1 && run.data.samples <= 6000) {
        text << Words::tr(
            "It also had to stay so under a linear mixed model with a genomic relationship matrix.");
    }
    return text;
}

}  // namespace

QStringList evidence_methods(const StudyResults& study) {
    const RunRecord& run = *study.run_of(Step::Evidence);
    const std::string model = option_of(study, Step::Evidence, option::model);
    const bool is_logistic =
        model.empty() ? run.data.trait_kind == TraitKind::CaseControl : model == "logistic";
    QStringList text{
        Words::tr("The best pairs and sets were candidates. From sets of three or more, SNPs that did not "
                  "interact with the rest were dropped, and candidates at the same loci were merged."),
        Words::tr(
            "Each candidate's genotype table was tested against its SNPs' genotypic main effects by %1. "
            "Pairs were also tested with one product term, and the better P was doubled.")
            .arg(is_logistic ? Words::tr("a likelihood-ratio test") : Words::tr("an F test"))};
    if (run.evidence) {
        text << guards_text(is_logistic);
    }
    text << correction_text(run) << checks_text(run);
    if (run.evidence && run.evidence->permutations > 0) {
        text << Words::tr(
                    "Pairs were compared with the best pair in each of %1 permutations of the trait, which "
                    "tests the null hypothesis of no association, not of no interaction.")
                    .arg(count_text(run.evidence->permutations));
    }
    if (run.replication) {
        text << Words::tr(
                    "The findings were tested one-sidedly in a second cohort (%1, %2 samples), with α shared "
                    "among the %3 that were significant.")
                    .arg(name_text(run.replication->title), count_text(run.replication->samples),
                         count_text(run.replication->tests));
    }
    if (std::ranges::any_of(study.findings, [](const Finding& finding) { return !finding.genes.empty(); })) {
        text << Words::tr("Each SNP was assigned the gene that holds it, or else the nearest within 50 kb.");
    }
    return text;
}

}  // namespace interloci::ui::report
