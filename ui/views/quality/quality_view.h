#pragma once

#include <QLabel>

#include "ui/views/parts/plot_panel.h"
#include "ui/views/parts/result_table.h"
#include "ui/views/parts/study_view.h"

namespace interloci::ui {

/// What was adjusted for, what each filter removed, the single-SNP tests, and the samples' principal
/// components.
class QualityView : public StudyView {
    Q_OBJECT
public:
    explicit QualityView(Selection& selection);

protected:
    void fill() override;

private:
    QLabel* adjustment_;
    PlotPanel* manhattan_;
    PlotPanel* qq_;
    PlotPanel* components_;
    ResultTable* filters_;
    ResultTable* single_snps_;
};

}  // namespace interloci::ui
