#include "core/pipeline/analysis.h"

#include <fmt/core.h>

#include <algorithm>
#include <iterator>
#include <optional>
#include <utility>

#include "core/cluster/checkpoint_files.h"
#include "core/cluster/checkpointed_tasks.h"
#include "core/pipeline/prepared_analysis.h"
#include "core/pipeline/scheduler_submit.h"
#include "core/pipeline/shard_worker.h"
#include "core/plan/step_settings.h"
#include "core/steps/input_table_writers.h"
#include "core/steps/refine_step.h"
#include "core/study/tables/step_tables.h"

namespace interloci {
namespace {

namespace fs = std::filesystem;

/// One run of a plan: the order in which its steps go, and what they save.
class Analysis {
public:
    Analysis(const AnalysisContext& context, const AnalysisPlan& plan, const Cancellation& cancellation,
             const ProgressSink& sink)
        : context_(context),
          plan_(plan),
          data_(plan, cancellation,
                [this, &sink](const ProgressEvent& event) {
                    if (const auto* notice = std::get_if<Notice>(&event);
                        notice != nullptr && notice->is_warning) {
                        (study_ ? study_->record().warnings : early_warnings_).push_back(notice->text);
                    }
                    sink(event);
                }),
          runner_(data_.runner) {}

    std::vector<fs::path> run(const ReportWriter& write_report) {
        open_study();
        try {
            open_checkpoint();
            run_first_stage();
            if (context_.stops_before_refinement) {
                return outputs_;
            }
            run_second_stage();
        } catch (const Interrupted&) {
            stop_as(RunState::Interrupted);
            throw;
        } catch (const std::exception&) {
            stop_as(RunState::Failed);
            throw;
        }
        study_->finish(RunState::Finished);
        if (plan_.command() == Command::Run) {
            report(write_report);
        }
        remove_checkpoints(study_->study(), data_.job.id());
        return outputs_;
    }

private:
    const Cohort& cohort() const { return data_.cohort(); }

    void open_study() {
        if (context_.check_job) {
            context_.check_job(data_.job, runner_);
        }
        if (data_.pairs) {
            data_.pairs->require_room();
        }
        data_.record.warnings = early_warnings_;
        study_.emplace(plan_.text(option::out), data_.record);
        if (const RunRecord* before = study_->run_before();
            before != nullptr && before->data.title != data_.record.data.title) {
            runner_.report(Notice{
                true, Message::tr("The folder held a study of other data (%1). Its tables stay under runs/.")
                          .arg(before->data.title)});
        }
    }

    void open_checkpoint() {
        checkpoint_.emplace(study_->study(), JobPart{data_.job}, data_.threads);
        if (checkpoint_->has_records()) {
            runner_.report(
                Notice{false, Message::tr("Going on from the work that is saved in checkpoints/.")});
        }
        if (context_.leader != nullptr) {
            context_.leader->begin_job(data_.job.id());
        }
        tasks_.emplace(*checkpoint_, data_.threads, context_.leader);
    }

    void run_first_stage() {
        write_ancestry_tables(study_->folder(), data_.input);
        if (data_.has(Command::Qc)) {
            run_step(Step::Qc, [&] { save_quality(); });
        }
        if (data_.has(Command::Rank)) {
            run_step(Step::Rank, [&] { rank(); });
        }
        if (data_.has(Command::Pairs)) {
            run_step(Step::Pairs, [&] { scan_pairs(); });
        }
    }

    void run_second_stage() {
        if (data_.has(Command::Refine)) {
            run_step(Step::Refine, [&] { refine(); });
        }
        if (plan_.command() == Command::Run) {
            run_step(Step::Evidence,
                     [&] { data_.evidence->run(*data_.cohorts, single(), *study_, runner_); });
        }
    }

    void run_step(Step step, const std::function<void()>& write_tables) {
        const StepDeclaration& declaration = step_declaration(step);
        data_.begin_step(step, &*tasks_);
        write_tables();
        study_->publish(step);
        outputs_.push_back(study_->study() / declaration.tables.front());
        runner_.report(StepSaved{step.name()});
    }

    /// The first trait's tests, made when first needed.
    const std::vector<SingleRow>& single() {
        if (single_.empty()) {
            single_ = test_single_snps(cohort(), runner_, single_snp_settings(plan_));
            const double inflation = genomic_inflation(single_);
            study_->record().data.inflation = std::isnan(inflation) ? std::nullopt : std::optional(inflation);
            if (is_inflated(inflation, static_cast<double>(single_.size()))) {
                runner_.report(
                    Notice{true, Message::tr("The single-SNP tests are inflated (λ = %1). Relatives, "
                                             "population structure or many true effects cause that. The "
                                             "tests assume unrelated samples, so P values may be too small.")
                                     .arg(fmt::format("{:.2f}", inflation))});
            }
        }
        return single_;
    }

    void save_quality() {
        std::vector<SingleRow> rows;
        data_.cohorts->for_each([&](const Cohort& each) {
            std::ranges::copy(
                &each == &cohort() ? single() : test_single_snps(each, runner_, single_snp_settings(plan_)),
                std::back_inserter(rows));
        });
        write_qc_tables(study_->folder(), data_.input.steps, std::move(rows), data_.input.gene_table());
        write_qc_detail_tables(study_->folder(), data_.input);
    }

    void rank() {
        Ranking ranking = rank_snps(cohort(), single(), ranking_settings(plan_), runner_);
        write_rank_tables(study_->folder(), ranking, data_.input.gene_table());
        data_.ranked = in_ranked_order(cohort(), ranking.rows);
        data_.evidence->take_ranking(std::move(ranking));
    }

    void scan_pairs() {
        data_.evidence->nominate(data_.pairs->run(*study_));
        for (const auto& [task, seconds] : checkpoint_->recalled_seconds(2)) {
            study_->record().pair_search->seconds += seconds;
        }
    }

    /// Each order is one task.
    void refine() {
        data_.evidence->nominate(run_refine_step(plan_, cohort(), data_.ranked, *study_, runner_));
        for (const auto& [task, seconds] : checkpoint_->recalled_seconds(3)) {
            study_->record().order_searches.at(task).seconds += seconds;
        }
    }

    void report(const ReportWriter& write_report) {
        data_.pairs.reset();
        data_.cohorts.reset();
        runner_.report(TaskProgress{"report", "Writing the report", 0, std::nullopt});
        write_report(read_study(study_->study()), study_->folder() / StudyWriter::report_name);
        study_->publish_report();
        outputs_.push_back(study_->study() / StudyWriter::report_name);
    }

    void stop_as(RunState state) {
        try {
            study_->finish(state);
        } catch (const Error& error) {
            // The run then stays unfinished in study.json, and the user still gets the error that stopped it.
            runner_.report(Notice{true, error.what()});
        }
    }

    const AnalysisContext& context_;
    const AnalysisPlan& plan_;
    std::vector<Message> early_warnings_;  ///< From before the study is open.
    std::optional<StudyWriter> study_;
    PreparedAnalysis data_;
    UnitRunner& runner_;
    std::optional<Checkpoint> checkpoint_;
    std::optional<CheckpointedTasks> tasks_;
    std::vector<SingleRow> single_;
    std::vector<fs::path> outputs_;
};

}  // namespace

std::vector<fs::path> run_analysis(const AnalysisPlan& plan, const Cancellation& cancellation,
                                   const ProgressSink& sink, const ReportWriter& write_report) {
    return run_analysis_within({}, plan, cancellation, sink, write_report);
}

std::vector<fs::path> run_analysis_within(const AnalysisContext& context, const AnalysisPlan& plan,
                                          const Cancellation& cancellation, const ProgressSink& sink,
                                          const ReportWriter& write_report) {
    plan.validate();
    if (plan.is_set(option::submit)) {
        return {submit_analysis(plan, cancellation, sink)};
    }
    if (plan.is_set(option::shard)) {
        return {run_shard(plan, cancellation, sink)};
    }
    return Analysis(context, plan, cancellation, sink).run(write_report);
}

Estimate estimate_analysis(const AnalysisPlan& plan, const Cancellation& cancellation,
                           const ProgressSink& sink) {
    plan.validate();
    return PreparedAnalysis(plan, cancellation, sink).estimate().whole;
}

}  // namespace interloci
