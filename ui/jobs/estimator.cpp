#include "ui/jobs/estimator.h"

#include "ui/jobs/cluster_plans.h"

namespace interloci::ui {

Estimator::Estimator() {
    pause_.setSingleShot(true);
    pause_.setInterval(700);
    connect(&pause_, &QTimer::timeout, this, &Estimator::measure);
    connect(&job_, &AnalysisJob::estimated, this, [this](const RunEstimate& estimate) {
        if (is_job_current_) {
            estimate_ = estimate;
            Q_EMIT changed();
        }
    });
    connect(&job_, &AnalysisJob::ended, this, [this](const JobOutcome& outcome) {
        if (is_job_current_ && outcome.kind == JobOutcome::Kind::Failed) {
            problem_ = outcome.problem;
            Q_EMIT changed();
        } else if (!is_job_current_ && plan_) {
            pause_.start();
        }
    });
}

void Estimator::follow(std::optional<AnalysisPlan> plan) {
    if (plan) {
        for (const OptionDeclaration& option : cluster_options(plan->command())) {
            plan->unset(option);
        }
        plan->unset(option::out);
        plan->set(option::dry_run);
    }
    if (plan ? plan_ && plan->arguments() == plan_->arguments() : !plan_) {
        return;
    }
    plan_ = std::move(plan);
    is_job_current_ = false;
    estimate_.reset();
    problem_.reset();
    job_.cancel();
    pause_.start();
    Q_EMIT changed();
}

void Estimator::measure() {
    if (plan_ && !job_.is_running()) {
        is_job_current_ = true;
        job_.start(*plan_);
    }
}

}  // namespace interloci::ui
