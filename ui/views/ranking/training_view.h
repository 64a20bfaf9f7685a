#pragma once

#include <QTimer>

#include "ui/views/parts/chromosome_picker.h"
#include "ui/views/parts/plot_panel.h"
#include "ui/views/parts/study_view.h"

namespace interloci::ui {

class EpochChart;

/// The models' losses and test score, live while they train, and afterwards their attention.
class TrainingView : public StudyView {
    Q_OBJECT
public:
    explicit TrainingView(Selection& selection);

    /// Live epochs are shown in place of the saved ones until end_live().
    void add_live_epoch(const TrainingEpoch& epoch);
    void end_live();

protected:
    bool has_contents() const override { return !live_.empty() || StudyView::has_contents(); }
    bool is_stale() const override { return live_.empty() && StudyView::is_stale(); }
    QString nothing_found(const RunRecord& run) const override;
    void fill() override;

private:
    const std::vector<TrainingEpoch>& epochs() const;
    std::vector<TrainingEpoch> shown_epochs() const;
    std::vector<std::string> chromosomes() const;
    std::optional<TraitKind> trait_kind() const;
    void draw_curves();
    void draw_attention();

    std::vector<TrainingEpoch> live_;
    QTimer redraw_;
    ChromosomePicker* chromosome_;
    QLabel* scope_;
    MessageBar* verdict_;
    EpochChart* loss_;
    EpochChart* score_;
    QWidget* heatmaps_;
    PlotPanel* by_epoch_;
    PlotPanel* by_combination_;
};

}  // namespace interloci::ui
