#include "ui/wording/question_wording.h"

#include <algorithm>

#include "ui/language/core_text.h"
#include "ui/wording/finding_wording.h"

namespace interloci::ui {
Verdict exposure_verdict(const StudyResults& study) {
    const ExposureSummary summary = study.run_of(Step::Gxe)->exposure.value_or(ExposureSummary());
    const QString name = summary.is_polygenic ? Words::tr("the polygenic score") : name_text(summary.name);
    const long significant = std::ranges::count_if(study.exposure_rows, [](const ExposureRow& row) {
        return row.p_adjusted < PValue::from_probability(significance_level);
    });
    QStringList text{Words::tr("SNPs tested: %1. Their tests have an inflation (λ) of %2.")
                         .arg(count_text(summary.tests), number_text(summary.inflation))};
    if (significant == 0) {
        return {false, Words::tr("No SNP's effect was shown to depend on %1").arg(name), text.front()};
    }
    const ExposureRow& best = study.exposure_rows.front();
    text << Words::tr("The strongest is %1, with P = %2 after correction.")
                .arg(name_text(best.snp), p_text(best.p_adjusted))
         << Words::tr(
                "Whether an effect differs can depend on the trait's scale, and the SNP may only mark the "
                "variant that matters.");
    return {true, Words::tr("SNPs whose effect depends on %1: %2").arg(name, count_text(significant)),
            text.join(u' ')};
}

Verdict meta_verdict(const StudyResults& study) {
    const MetaSummary summary = study.run_of(Step::Meta)->meta.value_or(MetaSummary());
    const long significant = std::ranges::count_if(study.meta.rows, &MetaRow::is_significant);
    const long passing = std::ranges::count_if(study.meta.rows, &MetaRow::passes_correction);
    QStringList text{Words::tr("Cohorts: %1. Sets joined: %2.")
                         .arg(count_text(summary.cohorts.size()), count_text(study.meta.rows.size()))};
    if (passing > significant) {
        text << core_text(describe_doubted_sets(passing - significant));
    }
    if (significant == 0) {
        return {false, Words::tr("No set is significant in the cohorts together"), text.join(u' ')};
    }
    const MetaRow& best = *std::ranges::find_if(study.meta.rows, &MetaRow::is_significant);
    text << Words::tr("The strongest is %1, with P = %2 after correction.")
                .arg(snp_set_text(best.snps), p_text(best.p_adjusted));
    if (best.p_heterogeneity < PValue::from_probability(significance_level)) {
        text << Words::tr("Its effect differs among the cohorts (P = %1).").arg(p_text(best.p_heterogeneity));
    }

    return {true,
            Words::tr("Sets that are significant in the cohorts together: %1").arg(count_text(significant)),
            text.join(u' ')};
}

}  // namespace interloci::ui
