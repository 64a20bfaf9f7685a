#pragma once

#include <QTimer>
#include <optional>

#include "ui/jobs/analysis_job.h"

namespace interloci::ui {

/// Measures what a plan would take on this machine, by a dry run that follows the plan as it changes.
class Estimator : public QObject {
    Q_OBJECT
public:
    Estimator();

    /// Forgets the last answer, unless it is for this very plan. With no plan it only stops.
    void follow(std::optional<AnalysisPlan> plan);

    bool is_measuring() const { return plan_ && !estimate_ && !problem_; }
    const std::optional<RunEstimate>& estimate() const { return estimate_; }
    /// Why the plan would be refused.
    const std::optional<Problem>& problem() const { return problem_; }

Q_SIGNALS:
    void changed();

private:
    void measure();

    AnalysisJob job_;
    QTimer pause_;  ///< So that typing does not start a process at every key.
    std::optional<AnalysisPlan> plan_;
    bool is_job_current_ = false;
    std::optional<RunEstimate> estimate_;
    std::optional<Problem> problem_;
};

}  // namespace interloci::ui
