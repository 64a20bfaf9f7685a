#pragma once

#include "ui/jobs/analysis_job.h"
#include "ui/models/selection.h"
#include "ui/widgets/message_bar.h"

namespace interloci::ui {

class PlotView;

/// Runs a plan that leaves files and no study to look at: `power`, `simulate`, `import`, or a job for a
/// cluster. Then it shows what came of it.
class JobPage : public QWidget {
    Q_OBJECT
public:
    explicit JobPage(const AnalysisPlan& plan);
    ~JobPage() override;

    static bool suits(const AnalysisPlan& plan);

    AnalysisJob& job() { return job_; }

Q_SIGNALS:
    void closed();
    void revision_wanted();
    /// The fileset that was written, or the study that a cluster is to write.
    void opening_wanted(const QString& path);

private:
    QString title() const;
    void show_running();
    void show_outcome(const JobOutcome& outcome);
    void show_result();

    AnalysisPlan plan_;
    QStringList notices_;
    Selection selection_;
    AnalysisJob job_;
    BackgroundTask reading_;
    MessageBar* message_;
    PlotView* plot_;

    QFrame* footer_;
};

}  // namespace interloci::ui
