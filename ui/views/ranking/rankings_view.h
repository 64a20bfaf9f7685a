#pragma once

#include "ui/views/parts/chromosome_picker.h"
#include "ui/views/parts/plot_panel.h"
#include "ui/views/parts/result_table.h"
#include "ui/views/parts/study_view.h"

namespace interloci::ui {

class ComparisonPanel;

/// The SNPs' scores along a chromosome and as a table, under any of the metrics, and beside another ranking.
class RankingsView : public StudyView {
    Q_OBJECT
public:
    explicit RankingsView(Selection& selection);

protected:
    void fill() override;
    void fill_from_index() override;
    void study_changed() override;

private:
    std::optional<Metric> chosen_metric() const;
    void draw(bool keeps_zoom);
    void tabulate();

    ChromosomePicker* chromosome_;
    QComboBox* metric_;
    QLabel* stability_;
    PlotPanel* track_;
    ResultTable* table_;
    ComparisonPanel* comparison_;
};

}  // namespace interloci::ui
