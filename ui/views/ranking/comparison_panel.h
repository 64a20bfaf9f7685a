#pragma once

#include <QComboBox>

#include "ui/models/result_tables.h"
#include "ui/views/parts/plot_panel.h"
#include "ui/views/parts/result_table.h"

namespace interloci::ui {

/// The study's ranking against an earlier run's, or against the single-SNP tests.
class ComparisonPanel : public QWidget {
    Q_OBJECT
public:
    /// `rank_again` is placed beside the choice of run.
    ComparisonPanel(Selection& selection, QWidget* rank_again);

    /// It reads nothing until it is shown.
    void set_study(SharedStudy study);

protected:
    void showEvent(QShowEvent* showing) override;

private:
    void list_runs();
    void compare();

    SharedStudy study_;
    bool has_listed_ = false;
    BackgroundTask reading_;
    QComboBox* other_;
    QLabel* summary_;
    PlotPanel* plot_;
    ResultTable* table_;
};

}  // namespace interloci::ui
