#include "core/steps/gene_step.h"

#include <algorithm>

#include "core/base/memory_budget.h"
#include "core/base/stopwatch.h"
#include "core/kernels/device.h"
#include "core/loading/gene_input.h"
#include "core/plan/step_settings.h"
#include "core/study/tables/gene_tables.h"
#include "core/study/tables/step_tables.h"
#include "core/work/trial_runner.h"

namespace interloci {
namespace {

/// Nothing if no row is significant.
Message describe_strongest(const std::vector<GeneTestRow>& rows) {
    const auto best = std::ranges::find_if(rows, &GeneTestRow::is_finding);
    const auto doubted = std::ranges::count_if(rows, &GeneTestRow::is_doubted);
    return Message::sentences(
        {best == rows.end() ? Message()
                            : Message::tr("The strongest is %1 (adjusted P %2).")
                                  .arg(best->title(), best->p_adjusted.text(2)),
         doubted == 0 ? Message()
                      : Message::tr("%n more passed the correction, and then failed a check.",
                                    "%n more passed the correction, and then failed a check.", doubted)});
}

void report_gene_tests(const GeneResults& results, UnitRunner& runner) {
    const GeneSummary& summary = results.summary;
    const auto say = [&](const Message& text) { runner.report(Notice{false, text}); };
    if (summary.linked_pairs > 0) {
        say(Message::tr("%n pairs of genes overlap or are in LD, and were not tested.",
                        "%n pair of genes overlaps or is in LD, and was not tested.", summary.linked_pairs));
    }
    if (summary.mhc_genes > 0) {
        say(Message::tr("%n genes of the MHC were left out.", "%n gene of the MHC was left out.",
                        summary.mhc_genes));
    }
    if (summary.thinned_groups > 0) {
        say(Message::tr("%n large genes or sets were tested by a part of their SNPs.",
                        "%n large gene or set was tested by a part of its SNPs.", summary.thinned_groups));
    }
    runner.report(Notice{
        summary.gene_pairs == 0,
        Message::sentences({Message::tr("Pairs of genes tested: %1. Significant, at distinct loci: %2.")
                                .arg(Message::number(summary.gene_pairs),
                                     std::ranges::count_if(results.pairs, &GeneTestRow::is_finding)),
                            describe_strongest(results.pairs)})});
    if (summary.sets > 0) {
        say(Message::sentences(
            {Message::tr(
                 "Tests within gene sets: %1, and between them: %2. Significant, at distinct loci: %3.")
                 .arg(Message::number(summary.tests_within_sets), Message::number(summary.tests_between_sets),
                      std::ranges::count_if(results.sets, &GeneTestRow::is_finding)),
             describe_strongest(results.sets)}));
    }
}

class GeneStep final : public AnalysisStep {
public:
    using AnalysisStep::AnalysisStep;

    void check() override {
        if (parse_device(plan_[option::device])->names_gpus()) {
            runner_.report(Notice{
                true,
                Message::tr("The tests of genes have no kernels for a GPU, so the processor counts them.")});
        }
        question_ = read_gene_question(plan_, cohort().variants, context_.input, runner_);
        question_.model = regression_model(plan_, cohort().trait);
        question_.p_max = plan_[option::gene_p_max];
        question_.traits = plan_[option::trait_count];
        question_.kernels = &choose_kernels(plan_[option::device]);
        question_.checks = {context_.cohorts.sexes(), context_.cohorts.samples(), context_.input.build};
        if (context_.role != ProcessRole::DryRun && context_.role != ProcessRole::Submitter) {
            MemoryBudget::require(memory_bytes(), Message::tr("Testing the genes"));
        }
    }

    /// No trial times the checks of the significant tests.
    Estimate estimate() override {
        constexpr double row_bytes = 2 * 170 + sizeof(genes::GroupHit);  // In two folders and the checkpoint.
        const Stopwatch stopwatch;
        GeneAnalysis analysis(cohort(), question_, runner_);
        const double preparing_seconds = stopwatch.seconds();
        TrialRunner trial(runner_);
        analysis.scan(trial);
        return {.tests = analysis.test_count(),
                .seconds = stopwatch.seconds() + trial.seconds_skipped(),
                .memory_bytes = memory_bytes(),
                .disk_bytes = analysis.likely_rows() * row_bytes,
                .unshared_seconds = preparing_seconds};
    }

    void run(StudyWriter& study, const SecondsByTask& /*earlier_seconds*/) override {
        GeneAnalysis analysis(cohort(), question_, runner_);
        analysis.scan(runner_);
        const GeneResults results = analysis.results(runner_);
        write_table(study.folder() / gene_pair_table, gene_pair_columns(), results.pairs);
        write_table(study.folder() / gene_set_table, gene_set_columns(), results.sets);
        study.record().genes = results.summary;
        report_gene_tests(results, runner_);
    }

    void contribute() override { GeneAnalysis(cohort(), question_, runner_).scan(runner_); }

private:
    double memory_bytes() const { return gene_analysis_bytes(cohort(), question_, runner_.worker_count()); }

    GeneQuestion question_;
};

}  // namespace

StepDefinition gene_step() {
    return {.step = Step::Genes,
            .number = 8,
            .commands = {Command::Genes},
            .tables = step_declaration(Step::Genes).tables,
            .make = make_step<GeneStep>};
}

}  // namespace interloci
