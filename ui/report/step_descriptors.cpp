#include "ui/report/step_descriptors.h"

#include <algorithm>

#include "ui/report/sections.h"
#include "ui/wording/wording.h"

namespace interloci::ui {

std::vector<StepDescriptor> step_descriptors() {
    using namespace report;
    // The best pairs and combinations are shown within the section of the findings.
    return {
        {Step::Qc, Words::tr("Quality control"), {add_data_and_quality, add_search_coverage}},
        {Step::Rank, Words::tr("Ranking"), {add_training, add_genome_and_rankings}},
        {Step::Pairs, Words::tr("Pair scan"), {}},
        {Step::Refine, Words::tr("Combination search"), {}},
        {Step::Evidence, Words::tr("Findings"), {add_findings, add_finding_details}},
        {Step::Gxe, Words::tr("Exposure scan"), {add_exposure_scan}},
        {Step::Meta, Words::tr("Meta-analysis"), {add_meta_analysis}},
    };
}

QString step_label(Step step) {
    const std::vector<StepDescriptor> steps = step_descriptors();
    const auto found = std::ranges::find(steps, step, &StepDescriptor::step);
    return found != steps.end() ? found->label : QString::fromStdString(step.name());
}

}  // namespace interloci::ui
