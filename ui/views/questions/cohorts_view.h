#pragma once

#include "ui/views/parts/plot_panel.h"
#include "ui/views/parts/result_table.h"
#include "ui/views/parts/study_view.h"

namespace interloci::ui {

/// The sets of a meta-analysis, and the marked one's effect in each cohort.
class CohortsView : public StudyView {
    Q_OBJECT
public:
    explicit CohortsView(Selection& selection);

protected:
    QString why_empty() const override;
    void fill() override;

private:
    void show_cohorts(std::size_t record);

    MessageBar* verdict_;
    ResultTable* table_;
    QLabel* shown_;
    PlotPanel* forest_;
};

}  // namespace interloci::ui
