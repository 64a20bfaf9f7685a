#pragma once

#include <QElapsedTimer>
#include <QLabel>
#include <QPlainTextEdit>
#include <QProgressBar>
#include <QPushButton>

#include "ui/jobs/analysis_job.h"

namespace interloci::ui {

/// A job's step, progress, time left and log, with Cancel and Resume. It is hidden until the job starts.
class JobPanel : public QWidget {
    Q_OBJECT
public:
    explicit JobPanel(AnalysisJob& job);

private:
    void begin(const QString& command);
    void show_progress(const TaskProgress& progress);
    void end(const JobOutcome& outcome);
    void log(const QString& line);

    const AnalysisJob& job_;
    QElapsedTimer clock_;
    QTimer ticks_;
    Message task_;
    QLabel* step_;
    QLabel* detail_;
    QLabel* elapsed_;
    QProgressBar* bar_;
    QPushButton* show_log_;
    QPushButton* cancel_;
    QPushButton* resume_;
    QPlainTextEdit* log_;
};

}  // namespace interloci::ui
