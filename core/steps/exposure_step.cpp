#include "core/steps/exposure_step.h"

#include <fmt/core.h>

#include <algorithm>

#include "core/background/markers.h"
#include "core/base/text.h"
#include "core/exposure/exposure_scan.h"
#include "core/loading/exposure_choice.h"
#include "core/loading/structure_cost.h"
#include "core/plan/step_settings.h"
#include "core/study/tables/question_tables.h"

namespace interloci {
namespace {

void report_model(const ExposureSummary& summary, UnitRunner& runner) {
    if (summary.levels.size() == 2) {
        runner.report(
            Notice{false, Message::tr("beta is an allele's effect where %1 is %2, less that where it is %3.")
                              .arg(summary.name, summary.levels[1], summary.levels[0])});
    }
    if (!summary.added_terms.empty()) {
        runner.report(
            Notice{false, Message::tr("The trait shows these terms, so they are adjusted for too: %1.")
                              .arg(join(summary.added_terms, ", "))});
    }
    if (!summary.snp_products.empty()) {
        runner.report(Notice{
            false,
            Message::tr("Each SNP's effect may also change with %1.").arg(join(summary.snp_products, ", "))});
    }
    if (summary.is_polygenic) {
        runner.report(Notice{
            true, Message::tr("A strong SNP interacts with a polygenic score on any scale but one. "
                              "Repeat the scan with another --transform or --model before you believe it.")});
    }
}

void report_outcome(const ExposureScan& scan, UnitRunner& runner) {
    const ExposureSummary& summary = scan.summary;
    runner.report(
        Notice{is_inflated(summary.inflation, static_cast<double>(summary.tests)) && summary.inflation > 1.25,
               Message::tr("The tests of interaction have an inflation (λ) of %1.")
                   .arg(fmt::format("{:.2f}", summary.inflation))});
    const auto significant = std::ranges::count_if(scan.rows, [](const ExposureRow& row) {
        return row.p_adjusted < PValue::from_probability(significance_level);
    });
    runner.report(Notice{
        false,
        Message::sentences(
            {Message::tr("Of %n SNPs tested against %1, %2 are significant after correction.",
                         "Of %n SNP tested against %1, %2 is significant after correction.", summary.tests)
                 .arg(summary.name, significant),
             significant == 0 ? Message()
                              : Message::tr("The strongest is %1 (adjusted P %2).")
                                    .arg(scan.rows[0].snp, scan.rows[0].p_adjusted.text(2))})});
}

class ExposureStep final : public AnalysisStep {
public:
    using AnalysisStep::AnalysisStep;

    void check() override {
        const std::vector<Exposure>& exposures = context_.input.exposures;
        settings_ = {.model = regression_model(plan_, cohort().trait), .seed = plan_[option::seed]};
        settings_.products = plan_[option::products].value_or(plan_[option::adjust] == AdjustFor::Nothing
                                                                  ? ConfounderProducts::None
                                                                  : ConfounderProducts::WhatDataShow);
        const std::string name = plan_[option::exposure];
        if (to_lower(name) != polygenic_exposure || find_exposure(exposures, name) != nullptr) {
            settings_.exposure =
                chosen_exposure(plan_, option::exposure, exposures, context_.cohorts.places());
        } else if (background_markers(cohort().genotypes, cohort().variants).size() < fewest_for_score) {
            throw UsageError(
                Message::tr("A polygenic score needs %1 common SNPs or more.").arg(fewest_for_score),
                Message::tr("Give more SNPs, or a score of your own as a covariate."));
        } else if (group_by_chromosome(cohort().variants).size() < 2) {
            throw UsageError(Message::tr("A SNP is tested against the score of the other chromosomes, and "
                                         "these data have only one."),
                             Message::tr("Give more SNPs, or a score of your own as a covariate."));
        }
    }

    Estimate estimate() override {
        constexpr double row_bytes = 2 * 190;  // In the run's folder, and at the top of the study.
        const auto snps = static_cast<double>(cohort().variants.size());
        Estimate fits;
        if (cohort().background || !settings_.exposure) {
            // A polygenic score takes about as long as one fit of a background.
            fits = StructureCost(cohort().genotypes, cohort().variants, runner_)
                       .left_out_fits(
                           settings_.model, cohort().covariates.size(),
                           cohort().background ? std::ranges::max(genome_parts(cohort().variants)) + 1 : 1);
        }
        return {.tests = snps,
                .seconds = fits.seconds + time_exposure_scan(cohort(), settings_) /
                                              static_cast<double>(runner_.worker_count()),
                .memory_bytes = fits.memory_bytes + 2 * snps * sizeof(ExposureRow),
                .disk_bytes = snps * row_bytes};
    }

    void run(StudyWriter& study, const SecondsByTask& /*earlier_seconds*/) override {
        const ExposureScan scan = scan_exposure(cohort(), settings_, runner_);
        write_exposure_tables(study.folder(), scan.rows, scan.strata, context_.input.gene_table());
        study.record().exposure = scan.summary;
        report_model(scan.summary, runner_);
        report_outcome(scan, runner_);
    }

private:
    static constexpr std::size_t fewest_for_score = 20;

    ExposureSettings settings_;
};

}  // namespace

StepDefinition exposure_step() {
    return {.step = Step::Gxe,
            .number = 6,
            .commands = {Command::Gxe},
            .tables = step_declaration(Step::Gxe).tables,
            .divides_evenly = false,
            .make = make_step<ExposureStep>};
}

}  // namespace interloci
