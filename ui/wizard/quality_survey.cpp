#include "ui/wizard/quality_survey.h"

#include "core/work/thread_runner.h"

namespace interloci::ui {
namespace {

void ignore(const ProgressEvent& /*event*/) {}

}  // namespace

QualitySurvey::QualitySurvey(const PlanDraft& draft) : draft_(draft) {
    pause_.setSingleShot(true);
    pause_.setInterval(120);
    connect(&pause_, &QTimer::timeout, this, &QualitySurvey::survey);
    connect(&draft, &PlanDraft::changed, this, &QualitySurvey::follow);
    connect(&task_, &BackgroundTask::failed, this, [this](const Problem& problem) {
        problem_ = problem;
        is_current_ = true;
        Q_EMIT changed();
    });
}

void QualitySurvey::set_wanted(bool is_wanted) {
    is_wanted_ = is_wanted;
    if (!is_wanted) {
        task_.stop();
    }
    pause_.start();
}

void QualitySurvey::follow(const OptionDeclaration& option) {
    if (shapes_unfiltered_data(option)) {
        data_.reset();
        preview_.reset();
    } else if (!option.is_in(option::filter_group)) {
        return;
    }
    // A read in hand is of use whatever the thresholds are.
    if (data_ || shapes_unfiltered_data(option)) {
        task_.stop();
    }
    is_current_ = false;
    problem_.reset();
    pause_.start();
    Q_EMIT changed();
}

void QualitySurvey::survey() {
    if (!is_wanted_ || is_current_ || task_.is_busy()) {
        return;
    }
    if (!data_) {
        task_.restart(
            [plan = draft_.plan_so_far()](const Cancellation& stop) {
                ThreadRunner runner(1, stop, ignore);
                return std::make_shared<const UnfilteredData>(read_unfiltered(plan, runner));
            },
            [this](std::shared_ptr<const UnfilteredData> data) {
                data_ = std::move(data);
                survey();
            });
        return;
    }
    task_.restart(
        [plan = draft_.plan_so_far(), data = data_](const Cancellation& stop) {
            ThreadRunner runner(1, stop, ignore);
            return preview_quality(*data, plan, runner);
        },
        [this](QualityPreview preview) {
            preview_ = std::move(preview);
            is_current_ = true;
            Q_EMIT changed();
        });
}

}  // namespace interloci::ui
