#include "core/commands/test_command.h"

#include <algorithm>

#include "core/base/checksum.h"
#include "core/base/memory_budget.h"
#include "core/commands/follow_up_basis.h"
#include "core/commands/kept_study.h"
#include "core/loading/exposure_choice.h"
#include "core/loading/genotype_input.h"
#include "core/pipeline/job_plan.h"
#include "core/plan/input_options.h"
#include "core/steps/evidence_outputs.h"
#include "core/study/same_samples.h"
#include "core/study/tables/evidence_tables.h"
#include "core/work/thread_runner.h"

namespace interloci {
namespace {

namespace fs = std::filesystem;

/// The calls that are read from a large file are checked one SNP at a time.
bool is_unchanged(const InputRecord& file) {
    constexpr std::uintmax_t most_bytes_checked = 100 << 20;
    const bool holds_calls =
        file.path.ends_with(".bed") || file.path.ends_with(".pgen") || file.path.ends_with(".bgen");
    return fs::is_regular_file(file.path) && fs::file_size(file.path) == file.bytes &&
           ((file.bytes > most_bytes_checked && holds_calls) || has_checksum(file.path, file.checksum));
}

bool has_same_null_model(const RunRecord& run, const AnalysisPlan& plan) {
    const AnalysisPlan earlier = recorded_plan(run, Command::Test);
    const auto is_same = [&](const OptionDeclaration& option) {
        const auto value_in = [&](const AnalysisPlan& each) {
            return option.kind == OptionKind::Path && each.is_set(option)
                       ? fs::absolute(each.text(option)).lexically_normal().string()
                       : each.text(option);
        };
        return earlier.is_set(option) == plan.is_set(option) && value_in(earlier) == value_in(plan);
    };
    const auto is_list = [&](const InputRecord& file) {
        return earlier.is_set(option::sets) && file.path == earlier[option::sets].lexically_normal();
    };
    // The column of --split-by is adjusted for, even where --covar-name or --batch leaves it out.
    return !plan[option::export_samples] &&
           ((!plan.is_set(option::covar_name) && !plan.is_set(option::batch)) || is_same(option::split_by)) &&
           std::ranges::all_of(null_model_options(), is_same) &&
           std::ranges::all_of(run.inputs,
                               [&](const InputRecord& file) { return is_list(file) || is_unchanged(file); });
}

std::optional<StudyResults> study_with_null_model(const AnalysisPlan& plan) {
    if (plan.is_set(option::model_study)) {
        return read_study(plan[option::model_study], Step::Evidence);
    }
    if (!fs::exists(manifest_path(plan[option::out]))) {
        return std::nullopt;
    }
    StudyResults study = read_study(plan[option::out], Step(""));
    const RunRecord* run = run_with_kept_model(study);
    return run != nullptr && has_same_null_model(*run, plan) ? std::optional(std::move(study)) : std::nullopt;
}

/// This run's command, with the data and settings of the run that fitted the model.
RunRecord record_of_test(const AnalysisPlan& plan, const RunRecord& source) {
    RunRecord record = new_run_record(plan);
    const AnalysisPlan with_whole_paths = recorded_plan(source, Command::Test);
    for (const OptionDeclaration& option : null_model_options()) {
        if (const auto given = source.options.find(option.name); given != source.options.end()) {
            record.options[option.name] =
                with_whole_paths.is_set(option) ? with_whole_paths.text(option) : given->second;
        }
    }
    record.data = source.data;
    record.inputs = source.inputs;
    record.inputs.push_back(record_of(plan[option::sets], Cancellation()));
    return record;
}

}  // namespace

std::vector<fs::path> run_test(const AnalysisPlan& plan, const Cancellation& cancellation,
                               const ProgressSink& sink, const ReportWriter& write_report,
                               const AnalysisContext& context) {
    plan.validate();
    const Stopwatch stopwatch;
    const MemoryBudget budget(plan[option::memory], plan[option::out], sink);
    const std::vector<ListedSet> listed = read_set_list(plan[option::sets]);
    const std::optional<StudyResults> source = study_with_null_model(plan);
    if (!source) {
        return run_analysis(plan, cancellation, sink, write_report, context);
    }
    const KeptStudy kept(*source);
    RunRecord record = record_of_test(plan, kept.run());
    require_list_from_other_samples(plan[option::sets], record);
    std::vector<Message> warnings;
    ThreadRunner runner(static_cast<std::size_t>(plan[option::threads].value_or(0)), cancellation,
                        [&](const ProgressEvent& event) {
                            if (const auto* notice = std::get_if<Notice>(&event);
                                notice != nullptr && notice->is_warning) {
                                warnings.push_back(notice->text);
                            }
                            sink(event);
                        });
    runner.begin_step(Step::Evidence.name());
    runner.report(Notice{
        false,
        Message::tr("Using the null model of run %1 in %2.").arg(kept.run().id, source->folder.string())});
    runner.report(Notice{false, record.data.adjustment});
    const FoundSets found = kept.find(listed, plan[option::sets]);
    report_found_sets(found, plan[option::sets], runner);
    const std::optional<Exposure> split_by = chosen_exposure(plan, option::split_by, kept.model().exposures);
    std::vector<Sample> samples;
    Evidence evidence =
        kept.test(found, plan[option::trait_count], split_by ? &*split_by : nullptr, runner, &samples);
    record.seconds = stopwatch.seconds();

    StudyWriter study(plan[option::out], std::move(record), sink);
    save_evidence(std::move(evidence), samples, study, runner);
    study.record().warnings = warnings;
    study.publish(Step::Evidence);
    study.finish(RunState::Finished);
    runner.report(StepSaved{Step::Evidence.name()});
    write_report(read_study(study.study()), study.folder() / report_file);
    study.publish_report();
    return {study.study() / finding_table, study.study() / report_file};
}

}  // namespace interloci
