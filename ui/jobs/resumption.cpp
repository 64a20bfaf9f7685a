#include "ui/jobs/resumption.h"

#include "core/base/error.h"
#include "core/pipeline/job_plan.h"
#include "core/study/manifest.h"

namespace interloci::ui {

std::vector<std::string> resumption_arguments(const std::filesystem::path& study) {
    const std::vector<RunRecord> runs = read_manifest(study).runs;
    if (runs.empty() || runs.back().state == RunState::Finished) {
        throw InputError(study, Message::tr("The study's last run has finished."),
                         Message::tr("There is nothing to resume."));
    }
    const Job job = job_of(runs.back());
    AnalysisPlan plan = plan_of(job, study);
    require_same_inputs(job, plan);
    plan.unset(option::progress);
    return plan.arguments();
}

}  // namespace interloci::ui
