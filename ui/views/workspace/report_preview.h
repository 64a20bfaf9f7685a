#pragma once

#include <QBoxLayout>
#include <QComboBox>
#include <QDialog>
#include <QLabel>
#include <QPushButton>

#include "ui/jobs/background_task.h"
#include "ui/models/result_tables.h"
#include "ui/report/report.h"

namespace interloci::ui {

/// The paper of the user's locale.
Paper local_paper();

/// The report's pages as they will print, with the choice of paper, and a button that saves just what is
/// shown.
class ReportPreview : public QDialog {
    Q_OBJECT
public:
    ReportPreview(SharedStudy study, QWidget* parent);

private:
    void draft();
    void show_pages(ReportDraft draft);

    SharedStudy study_;
    std::shared_ptr<const std::string> pdf_;
    BackgroundTask drafting_;
    QComboBox* paper_;
    QLabel* status_;
    QPushButton* save_;
    QBoxLayout* pages_;
};

}  // namespace interloci::ui
