#include "core/pipeline/several_traits.h"

#include <fmt/core.h>

#include <algorithm>
#include <cctype>
#include <utility>

#include "core/base/checksum.h"
#include "core/loading/genotype_input.h"
#include "core/pipeline/job_plan.h"
#include "core/study/tables/evidence_tables.h"
#include "core/study/tables/question_tables.h"
#include "core/work/quiet_runner.h"

namespace interloci {
namespace {

namespace fs = std::filesystem;

/// Its number keeps apart two names that differ only in what a file's name cannot hold.
std::string folder_of_trait(std::size_t place, std::string name) {
    constexpr std::size_t longest = 40;
    std::ranges::replace_if(
        name, [](unsigned char letter) { return std::isalnum(letter) == 0 && letter != '-'; }, '_');
    return fmt::format("traits/{:02}-{}", place + 1, name.substr(0, longest));
}

AnalysisPlan plan_of_trait(AnalysisPlan plan, const std::vector<std::string>& traits, std::size_t place) {
    plan.unset(option::all_pheno);
    plan.set(option::pheno_name, traits[place]);
    if (plan[option::trait_count] < std::ssize(traits)) {
        plan.set(option::trait_count, std::to_string(traits.size()));
    }
    if (plan.is_set(option::out)) {
        plan.set(option::out, (plan[option::out] / folder_of_trait(place, traits[place])).string());
    }
    return plan;
}

/// Equal for runs with the same options and files.
std::string job_of_traits(const AnalysisPlan& plan, const std::vector<InputRecord>& files,
                          const Cancellation& cancellation) {
    std::string facts;
    for (const InputRecord& file : files) {
        facts += file.checksum;
    }
    for (const OptionDeclaration& option : option_declarations()) {
        if (!option.applies_to(plan.command()) || !plan.is_set(option) || option.is_incidental) {
            continue;
        }
        facts += ' ' + option.name + ' ';
        if (!option.names_file(plan.text(option))) {
            facts += plan.text(option);
        } else if (fs::is_regular_file(plan.text(option))) {
            facts += record_of(plan.text(option), cancellation).checksum;
        }
    }
    Checksum checksum;
    checksum.add(std::as_bytes(std::span(facts)));
    return checksum.digest();
}

bool has_finished_since(const fs::path& study, const RunRecord& whole) {
    if (!fs::exists(manifest_path(study))) {
        return false;
    }
    const std::vector<RunRecord> runs = read_manifest(study).runs;
    return !runs.empty() && runs.back().state == RunState::Finished && runs.back().command == whole.command &&
           runs.back().started >= whole.started && fs::exists(study / report_file);
}

struct JoinedFindings {
    std::vector<Finding> findings;
    std::vector<GroupEffect> strata;
};

/// Joins the traits' findings, and describes them in the record.
JoinedFindings join_findings(const fs::path& study, const std::vector<std::string>& traits,
                             RunRecord& record) {
    std::vector<Finding> findings;
    std::vector<GroupEffect> strata;
    std::map<std::string, std::vector<TestFamily>> corrections;
    std::vector<TraitStudy> parts;
    std::vector<std::pair<std::string, Message>> warnings;
    record.warnings.clear();
    for (std::size_t place = 0; place < traits.size(); ++place) {
        const StudyResults part = read_study(study / folder_of_trait(place, traits[place]), Step::Evidence);
        const RunRecord& run = *part.run_of(Step::Evidence);
        if (place == 0) {
            record.data = run.data;
            record.inputs = run.inputs;
            record.corrections = run.corrections;
            record.evidence = run.evidence;
        }
        corrections[run.data.trait] = run.corrections;
        parts.push_back({run.data.trait, folder_of_trait(place, traits[place]),
                         run.data.trait_kind == TraitKind::CaseControl, run.data.samples});
        findings.insert(findings.end(), part.findings.begin(), part.findings.end());
        strata.insert(strata.end(), part.finding_strata.begin(), part.finding_strata.end());
        for (const Message& warning : run.warnings) {
            warnings.emplace_back(run.data.trait, warning);
        }
    }
    for (const auto& [trait, warning] : warnings) {
        const bool is_of_all = std::ranges::count(warnings, warning.english(), [](const auto& each) {
                                   return each.second.english();
                               }) >= std::ssize(traits);
        if (!is_of_all || trait == warnings.front().first) {
            record.warnings.push_back(is_of_all ? warning
                                                : Message::list({Message::verbatim(trait), warning}, ": "));
        }
    }
    record.evidence.value().trait_studies = std::move(parts);
    record.evidence.value().suspect_samples = 0;
    record.evidence.value().leads.clear();
    record.data.trait = join(traits, ", ");
    record.data.fingerprint = record.job;
    record.data.adjustment =
        Message::tr("Each trait has a null model and a study of its own, under traits/.");
    sort_findings(findings);
    set_false_discovery_rates(
        findings, [&](const Finding& finding) { return std::span(corrections.at(finding.trait)); });
    return {std::move(findings), std::move(strata)};
}

/// Passes over the traits that the run `begun` has finished.
void run_each(const AnalysisPlan& plan, const std::vector<std::string>& traits,
              const std::optional<RunRecord>& begun, const ProgressSink& sink,
              const std::function<void(const AnalysisPlan&, const ProgressSink&)>& run) {
    // A step that is saved is no news of the study above.
    const ProgressSink passed_on = [&](const ProgressEvent& event) {
        if (!std::holds_alternative<StepSaved>(event)) {
            sink(event);
        }
    };
    for (std::size_t place = 0; place < traits.size(); ++place) {
        const AnalysisPlan own = plan_of_trait(plan, traits, place);
        if (!begun || !has_finished_since(own[option::out], *begun)) {
            sink(Notice{false,
                        Message::tr("Trait %1 of %2: %3.").arg(place + 1, traits.size(), traits[place])});
            run(own, passed_on);
        }
    }
}

}  // namespace

bool runs_several_traits(const AnalysisPlan& plan) {
    return plan.command() == Command::Run && (plan[option::all_pheno] || plan[option::pheno_name].size() > 1);
}

std::vector<fs::path> run_several_traits(const AnalysisPlan& plan, const Cancellation& cancellation,
                                         const ProgressSink& sink, const ReportWriter& write_report,
                                         const AnalysisContext& context) {
    if (plan.is_set(option::submit) || plan.is_set(option::shard) || context.coordinator != nullptr) {
        throw UsageError(Message::tr("A run of several traits cannot be divided among processes."),
                         Message::tr("Make a job for each trait, with --pheno-name and --trait-count."));
    }
    QuietRunner quiet(cancellation);
    const ChosenTraits chosen = choose_traits(plan, quiet);
    RunRecord record = new_run_record(plan);
    record.inputs = chosen.files;
    record.job = job_of_traits(plan, chosen.files, cancellation);
    const fs::path folder = plan[option::out];
    std::optional<RunRecord> begun;
    if (fs::exists(manifest_path(folder))) {
        if (const std::vector<RunRecord> runs = read_manifest(folder).runs;
            !runs.empty() && runs.back().is_continued_by(record.job)) {
            begun = runs.back();
        }
    }
    StudyWriter study(folder, std::move(record), sink);
    try {
        run_each(plan, chosen.names, begun, sink, [&](const AnalysisPlan& own, const ProgressSink& own_sink) {
            run_analysis(own, cancellation, own_sink, write_report, {.steps = context.steps});
        });
    } catch (const Interrupted&) {
        study.finish(RunState::Interrupted);
        throw;
    } catch (const std::exception&) {
        study.finish(RunState::Failed);
        throw;
    }
    const auto [findings, strata] = join_findings(folder, chosen.names, study.record());
    write_findings(study.folder(), findings);
    write_finding_strata(study.folder(), strata);
    study.publish(Step::Evidence);
    study.finish(RunState::Finished);
    sink(StepSaved{Step::Evidence.name()});
    sink(Notice{false, Message::tr("All traits together have %n significant interactions.",
                                   "All traits together have %n significant interaction.",
                                   std::ranges::count(findings, Grade::Significant, &Finding::grade))});
    write_report(read_study(folder), study.folder() / StudyWriter::report_name);
    study.publish_report();
    return {folder / finding_table, folder / StudyWriter::report_name};
}

RunEstimate estimate_several_traits(const AnalysisPlan& plan, const Cancellation& cancellation,
                                    const ProgressSink& sink, const StepList& steps) {
    QuietRunner quiet(cancellation);
    const std::vector<std::string> traits = choose_traits(plan, quiet).names;
    RunEstimate estimate = estimate_analysis(plan_of_trait(plan, traits, 0), cancellation, sink, steps);
    const auto count = static_cast<double>(traits.size());
    estimate.tests *= count;
    estimate.seconds *= count;
    estimate.disk_bytes *= count;
    for (StepTime& step : estimate.steps) {
        step.seconds *= count;
    }
    return estimate;
}

}  // namespace interloci
