#pragma once

#include <QCheckBox>

#include "ui/views/parts/plot_panel.h"
#include "ui/views/parts/result_table.h"
#include "ui/views/parts/study_view.h"

namespace interloci::ui {

/// The best pairs of the regression scan, as a table and as a map of the genome against itself.
class PairsView : public StudyView {
    Q_OBJECT
public:
    explicit PairsView(Selection& selection);

protected:
    QString nothing_found(const RunRecord& run) const override;
    void fill() override;
    void fill_from_index() override;

private:
    void apply_conditions();

    QLabel* coverage_;
    QCheckBox* beyond_chance_;
    QCheckBox* far_apart_;
    ResultTable* table_;
    PlotPanel* map_;
};

}  // namespace interloci::ui
