#pragma once

#include "ui/views/parts/plot_panel.h"
#include "ui/views/parts/result_table.h"
#include "ui/views/parts/study_view.h"

namespace interloci::ui {

/// What each filter removed, the single-SNP tests, and the samples' principal components.
class QualityView : public StudyView {
    Q_OBJECT
public:
    explicit QualityView(Selection& selection);

protected:
    void fill() override;

private:
    PlotPanel* manhattan_;
    PlotPanel* qq_;
    PlotPanel* components_;
    ResultTable* filters_;
    ResultTable* single_snps_;
};

}  // namespace interloci::ui
