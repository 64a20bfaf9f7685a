#pragma once

#include "ui/views/parts/plot_panel.h"
#include "ui/views/parts/result_table.h"
#include "ui/views/parts/study_view.h"

namespace interloci::ui {

/// Each SNP's interaction with an exposure, and the selected one's effect by stratum.
class ExposureView : public StudyView {
    Q_OBJECT
public:
    explicit ExposureView(Selection& selection);

protected:
    QString why_empty() const override;
    void fill() override;

private:
    void show_strata();

    Selection& selection_;
    MessageBar* verdict_;
    ResultTable* table_;
    QLabel* shown_;
    PlotPanel* forest_;
    PlotPanel* genome_;
};

}  // namespace interloci::ui
