#include "core/steps/marginal_step.h"

#include <fmt/core.h>

#include <algorithm>

#include "core/base/memory_budget.h"
#include "core/kernels/device.h"
#include "core/loading/snp_choice.h"
#include "core/marginal/marginal_scan.h"
#include "core/plan/step_settings.h"
#include "core/steps/qc_step.h"
#include "core/study/tables/marginal_tables.h"
#include "core/study/tables/step_tables.h"

namespace interloci {
namespace {

/// `run` takes every SNP as a partner while that costs seconds. Beyond that it takes as few as a twelfth of
/// them, which costs a small share of its pair scan.
std::vector<Index> partners_of_a_run(const Cohort& cohort, std::size_t focal_snps) {
    constexpr double products_always_affordable = 1e12;
    constexpr double most_for_few_snps = 30'000;
    const std::size_t snps = cohort.variants.size();
    const double affordable =
        products_always_affordable / static_cast<double>(focal_snps * cohort.genotypes.sample_count());
    return evenly_spaced(
        first_indices(snps),
        std::max(static_cast<std::size_t>(std::min(affordable, most_for_few_snps)), (snps + 11) / 12));
}

Message describe_hubs(const MarginalScan& scan) {
    const auto loci_graded = [&](Grade grade) {
        return std::ranges::count_if(
            scan.rows, [=](const MarginalRow& row) { return row.is_lead() && row.grade == grade; });
    };
    const auto doubtful = loci_graded(Grade::ScaleDependent) + loci_graded(Grade::LikelyArtefact);
    const auto best = std::ranges::find(scan.rows, Grade::Significant, &MarginalRow::grade);
    return Message::sentences(
        {Message::tr("Marginal epistasis was tested at %n SNPs, with an inflation (λ) of %1.",
                     "Marginal epistasis was tested at %n SNP, with an inflation (λ) of %1.",
                     scan.summary.tests)
             .arg(fmt::format("{:.2f}", scan.summary.inflation)),
         best == scan.rows.end() ? Message::tr("No locus is a significant hub.")
                                 : Message::sentences({Message::tr("%n loci are significant hubs.",
                                                                   "%n locus is a significant hub.",
                                                                   loci_graded(Grade::Significant)),
                                                       Message::tr("The strongest is %1 (adjusted P %2).")
                                                           .arg(best->snp, best->p_adjusted.text(2))}),
         doubtful == 0
             ? Message()
             : Message::tr("%n loci pass the threshold, but depend on the scale or fail a check.",
                           "%n locus passes the threshold, but depends on the scale or fails a check.",
                           doubtful)});
}

class MarginalStep final : public AnalysisStep {
public:
    using AnalysisStep::AnalysisStep;

    void check() override {
        require_two_snps(context_);
        const std::vector<Index> all = first_indices(cohort().variants.size());
        settings_ = {.model = regression_model(plan_, cohort().trait),
                     .kernels = &choose_kernels(plan_[option::device]),
                     .snps = all,
                     .partners = all,
                     .traits = plan_[option::trait_count],
                     .samples = context_.cohorts.samples(),
                     .may_add_background = plan_[option::adjust] != AdjustFor::Nothing};
        if (handover_.declared) {
            settings_.snps = handover_.declared->first;
        }
        if (plan_.is_set(option::partners)) {
            settings_.partners =
                read_listed_snps(plan_, option::partners, cohort().variants, context_.input, runner_);
        } else if (handover_.declared && plan_.is_set(option::set_b)) {
            settings_.partners = handover_.declared->second;
        } else if (plan_.command() == Command::Run) {
            settings_.partners = partners_of_a_run(cohort(), settings_.snps.size());
        }
        if (plan_.command() == Command::Marginal && parse_device(plan_[option::device])->names_gpus()) {
            runner_.report(Notice{
                true,
                Message::tr("Marginal epistasis has no kernels for a GPU, so the processor counts it.")});
        }
        if (context_.role != ProcessRole::DryRun && context_.role != ProcessRole::Submitter) {
            // A run still holds its single-SNP tests and its ranking when it comes to this step.
            const double handed_over =
                plan_.command() == Command::Run
                    ? static_cast<double>(all.size() * (sizeof(SingleRow) + sizeof(RankingRow)))
                    : 0;
            MemoryBudget::require(
                marginal_memory(cohort(), settings_, runner_.worker_count()).memory_bytes + handed_over,
                Message::tr("The scan for marginal epistasis"));
        }
    }

    Estimate estimate() override {
        constexpr double row_bytes = 2 * 120;  // In the run's folder, and at the top of the study.
        Estimate estimate = estimate_marginal(cohort(), settings_, runner_.worker_count());
        estimate.disk_bytes = estimate.tests * row_bytes;
        return estimate;
    }

    void contribute() override { contribute_to_marginal(cohort(), settings_, runner_); }

    void run(StudyWriter& study, const SecondsByTask& /*earlier_seconds*/) override {
        settings_.single = handover_.single.rows;
        MarginalScan scan = scan_marginal(cohort(), settings_, runner_);
        scan.summary.has_listed_partners = plan_.is_set(option::partners) || plan_.is_set(option::set_b);
        scan.summary.has_thinned_partners =
            !scan.summary.has_listed_partners && settings_.partners.size() < cohort().variants.size();
        write_marginal_tables(study.folder(), scan.rows, scan.partners, context_.input.gene_table());
        study.record().marginal = scan.summary;
        if (scan.summary.has_own_background) {
            runner_.report(
                Notice{false, Message::tr("The samples are widely related, so the test of marginal epistasis "
                                          "alone allowed for a polygenic background.")});
        }
        if (scan.summary.has_thinned_partners) {
            runner_.report(Notice{
                false,
                Message::tr("The partners for marginal epistasis were %n evenly spaced SNPs. The marginal "
                            "command takes all.",
                            "The partner for marginal epistasis was %n SNP. The marginal command takes all.",
                            scan.summary.partners)});
        }
        if (scan.summary.tests > 0) {
            runner_.report(Notice{false, describe_hubs(scan)});
        } else {
            runner_.report(Notice{plan_.command() == Command::Marginal,
                                  Message::tr("No SNP could be tested for marginal epistasis. It needs ten "
                                              "carriers, and a partner on another chromosome.")});
        }
    }

private:
    MarginalSettings settings_;
};

}  // namespace

StepDefinition marginal_step() {
    return {.step = Step::Marginal,
            .number = 7,
            .commands = {Command::Run, Command::Marginal},
            .tables = step_declaration(Step::Marginal).tables,
            .make = make_step<MarginalStep>};
}

}  // namespace interloci
