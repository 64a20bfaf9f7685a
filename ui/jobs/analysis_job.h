#pragma once

#include <QProcess>
#include <QTimer>
#include <optional>

#include "core/base/progress.h"
#include "core/pipeline/dry_run.h"
#include "core/plan/plan.h"
#include "ui/jobs/background_task.h"

namespace interloci::ui {

struct JobOutcome {
    enum class Kind { Finished, Cancelled, Failed };

    Kind kind = Kind::Finished;
    Problem problem{};  ///< Why it failed.
};

/// Runs plans, one at a time, in the `interloci` program. A crash there costs that job and nothing else.
class AnalysisJob : public QObject {
    Q_OBJECT
public:
    AnalysisJob();
    /// Stops a job that is still running.
    ~AnalysisJob() override;

    /// Every start is followed by exactly one ended().
    void start(AnalysisPlan plan);
    /// Resumes the last run of the study in `folder`. It too is followed by exactly one ended().
    void resume(const QString& folder);
    /// Resumes the job that this object last ran.
    void resume();
    void cancel();

    bool is_running() const {
        return is_starting_ || process_.state() != QProcess::NotRunning || preparing_.is_busy();
    }
    /// Whether the job is the whole analysis, with all of its steps.
    bool is_whole_run() const {
        return !arguments_.empty() && arguments_.front() == command_name(Command::Run);
    }
    /// 0 when no job runs.
    qint64 process_id() const { return process_.processId(); }

Q_SIGNALS:
    /// A resumed job has yet to find its command, which then comes through said().
    void started(const QString& command);
    void progressed(const interloci::TaskProgress& progress);
    void epoch_ended(const interloci::TrainingEpoch& epoch);
    void step_saved();
    /// The answer to a dry run.
    void estimated(const interloci::RunEstimate& estimate);
    /// A notice, a warning, or a line that is no event.
    void said(const QString& line);
    void cancelling();
    void ended(const interloci::ui::JobOutcome& outcome);

private:
    void launch(std::vector<std::string> arguments);
    void start_process();
    void read_events();
    void read_errors();
    void take(const ProgressEvent& reported);
    JobOutcome outcome(int status, QProcess::ExitStatus how) const;

    QProcess process_;
    QTimer patience_;
    BackgroundTask preparing_;
    std::vector<std::string> arguments_;
    QString study_;           ///< Empty for a job that writes none.
    bool has_saved_ = false;  ///< If not, the study may hold no record of the job.
    bool is_starting_ = false;
    bool is_cancelled_ = false;
    std::optional<Problem> problem_;
};

}  // namespace interloci::ui
