#pragma once

#include <QListWidget>
#include <vector>

#include "core/study/run_record.h"

namespace interloci::ui {

/// A study's runs, newest first, each with how it ended.
class RunList : public QWidget {
    Q_OBJECT
public:
    RunList();

    /// While a job runs, the last run is its own unless that has ended.
    void set_runs(const std::vector<RunRecord>& runs, bool is_job_running);

Q_SIGNALS:
    void run_chosen(const QString& description, const QString& command);

private:
    QListWidget* list_;
};

}  // namespace interloci::ui
