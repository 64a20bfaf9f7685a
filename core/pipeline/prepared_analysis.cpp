#include "core/pipeline/prepared_analysis.h"

#include <algorithm>
#include <utility>

#include "core/cluster/checkpoint_files.h"
#include "core/loading/snp_choice.h"
#include "core/loading/structure_adjustment.h"
#include "core/pipeline/job_plan.h"
#include "core/plan/step_settings.h"

namespace interloci {
namespace {

Message describe_data(const DataSummary& data) {
    const Message wording = data.trait_kind == TraitKind::CaseControl
                                ? Message::tr("Analysing %1 in %2 (%4, %5) at %3.")
                                : Message::tr("Analysing %1 in %2 at %3.");
    return Message::sentences(
        {wording.arg(data.trait, Message::tr("%n samples", "%n sample", data.samples),
                     Message::tr("%n SNPs", "%n SNP", data.snps),
                     Message::tr("%n cases", "%n case", data.cases),
                     Message::tr("%n controls", "%n control", data.samples - data.cases)),
         data.trait_coding});
}

}  // namespace

PreparedAnalysis::PreparedAnalysis(const AnalysisPlan& plan, const StepList& all_steps, ProcessRole role,
                                   const Cancellation& cancellation, ProgressSink sink)
    : budget_(plan[option::memory], plan.text(option::out),
              [this](const ProgressEvent& event) { threads_.report(event); }),
      steps_(steps_of(plan.command(), all_steps)),
      record_(new_run_record(plan)),
      threads_(static_cast<std::size_t>(plan[option::threads].value_or(0)), cancellation, std::move(sink)),
      router_(threads_),
      structure_(plan,
                 role == ProcessRole::DryRun ? StructureWork::Extent::Sampled : StructureWork::Extent::Whole,
                 router_) {
    const Stopwatch stopwatch;
    threads_.begin_step(Step::Qc.name());
    router_.report(TaskProgress{Step::Qc.name(), Message::tr("Reading the data"), 0, std::nullopt});
    input_ = load_input(plan, router_, structure_);
    if (plan.command() == Command::Run && input_.dataset.traits.size() > 1) {
        throw UsageError(
            Message::tr("run takes a range of traits only within a list."),
            Message::tr("Name the traits one by one, with commas between them, or give --all-pheno."));
    }
    cohorts_.emplace(std::move(input_.dataset), background_fitter(plan));
    context_.emplace(StepContext{plan, role, input_, *cohorts_, router_});
    context_->handover.declared = read_declared_search(plan, cohorts_->first().variants, input_, router_);
    for (const StepDefinition& step : steps_) {
        implementations_.push_back(step.make(*context_));
        implementations_.back()->check();
    }
    record_.inputs = input_.files;
    record_.data = summarise(plan, input_, cohorts_->first());
    job_ = identify_job(plan, record_, context_->handover.ranked);
    if (plan.is_set(option::out)) {
        job_ = as_begun_in(plan[option::out], std::move(job_));
    }
    record_.job = job_.id();
    router_.report(Notice{false, describe_data(record_.data)});
    if (!structure_.has_stand_ins) {
        router_.report(Notice{false, record_.data.adjustment});
    }
    cancellation.throw_if_requested();
    record_.seconds = stopwatch.seconds();
}

/// The first trait's background is described with the data, and any other's as it is fitted.
Cohorts::BackgroundFitter PreparedAnalysis::background_fitter(const AnalysisPlan& plan) {
    if (plan[option::adjust] == AdjustFor::Nothing) {
        return {};
    }
    return [this, &plan](const Cohort& cohort) {
        std::shared_ptr<Background> background =
            structure_.background(cohort, regression_model(plan, cohort.trait));
        if (background && context_) {
            router_.report(Notice{false, describe_background(cohort.trait, *background)});
        }
        return background;
    };
}

AnalysisStep& PreparedAnalysis::begin_step(const StepDefinition& step, TaskHandler* handler) {
    AnalysisStep& implementation = *implementations_.at(&step - steps_.data());
    threads_.begin_step(step.step.name());
    router_.begin_step(step.number, handler, implementation.subject());
    return implementation;
}

JobEstimate PreparedAnalysis::estimate() {
    const ProcessMemory loaded = process_memory();
    JobEstimate estimate;
    const auto add = [&](std::string step, const Estimate& part) {
        estimate.whole += part;
        if (part.seconds > 0 || part.tests > 0) {
            estimate.whole.steps.push_back({std::move(step), part.seconds});
        }
    };
    add("input", {.seconds = record_.seconds - structure_.on_relatives.seconds_spent -
                             structure_.on_ancestry.seconds_spent - structure_.on_background.seconds_spent});
    add("relatives", structure_.on_relatives);
    add("ancestry", structure_.on_ancestry);
    Estimate backgrounds = structure_.on_background;
    backgrounds.seconds *= static_cast<double>(cohorts_->all().traits.size());
    add("background", backgrounds);
    estimate.loading_seconds = estimate.whole.seconds;
    for (const StepDefinition& step : steps_) {
        const Estimate of_step = begin_step(step, nullptr).estimate();
        add(step.step.name(), of_step);
        estimate.of_steps.push_back(of_step);
        if (!step.divides_evenly) {
            estimate.of_steps.back().unshared_seconds = of_step.seconds;
        }
    }
    estimate.whole.memory_bytes = std::max(estimate.whole.memory_bytes + loaded.now, loaded.peak);
    estimate.whole.advice =
        advice_on(context_->plan, estimate.whole, cohorts_->first().background != nullptr);
    return estimate;
}

int PreparedAnalysis::stage_to_shard(const std::filesystem::path& study) const {
    const auto second_stage = std::ranges::find(steps_, 2, &StepDefinition::stage);
    if (second_stage == steps_.end() || !std::filesystem::exists(manifest_path(study))) {
        return 1;
    }
    Manifest manifest = read_manifest(study);
    if (manifest.runs.empty() || !manifest.runs.back().is_continued_by(job_.id())) {
        return 1;
    }
    const auto is_saved = [&](const StepDefinition& step) {
        return manifest.run_ids[step.step] == manifest.runs.back().id;
    };
    return std::all_of(steps_.begin(), second_stage, is_saved) ? 2 : 1;
}

void PreparedAnalysis::release_data() {
    implementations_.clear();
    context_.reset();
    cohorts_.reset();
}

}  // namespace interloci
