#pragma once

#include <QTabWidget>
#include <QTimer>

#include "core/ranking/epoch_attention.h"
#include "ui/plots/plots.h"
#include "ui/views/parts/chromosome_picker.h"
#include "ui/views/parts/plot_panel.h"
#include "ui/views/parts/study_view.h"

namespace interloci::ui {

class EpochChart;

/// Heatmaps of the models' attention above their losses and test score, all live while they train. The last
/// tab is the second stage's.
class TrainingView : public StudyView {
    Q_OBJECT
public:
    explicit TrainingView(Selection& selection);

    /// Live epochs are shown in place of the saved ones until end_live().
    void add_live_epoch(const TrainingEpoch& epoch);
    void end_live();

protected:
    bool has_contents() const override { return is_live() || StudyView::has_contents(); }
    bool is_stale() const override { return !is_live() && StudyView::is_stale(); }
    QString nothing_found(const RunRecord& run) const override;
    void fill() override;

private:
    /// One for each tab of the first stage.
    struct Heatmap {
        AttentionAxis rows;
        PlotPanel* panel;
    };

    void add_heatmap(Selection& selection, AttentionAxis rows, const char* name, const QString& title,
                     const QString& how_to_read);
    bool is_live() const { return !live_.empty() || live_second_stage_; }
    /// Null if there is none, or none yet.
    const LearnedInteractions* second_stage() const;
    bool shows_second_stage() const { return tabs_->currentIndex() == std::ssize(heatmaps_); }
    void offer_second_stage();
    const std::vector<TrainingEpoch>& epochs() const;
    std::vector<TrainingEpoch> shown_epochs() const;
    std::vector<std::string> chromosomes(const AttentionTable& attention) const;
    std::optional<TraitKind> trait_kind() const;
    void draw_heatmap(std::shared_ptr<const AttentionTable> attention);
    void draw_curves();
    void say_what_was_learned();
    void say_what_interactions_add();

    std::vector<TrainingEpoch> live_;  ///< Without their attention.
    LiveAttention live_attention_;
    std::optional<LearnedInteractions> live_second_stage_;
    bool has_user_chosen_tab_ = false;
    QTimer redraw_;
    ChromosomePicker* chromosome_;
    QTabWidget* tabs_;
    std::vector<Heatmap> heatmaps_;
    PlotPanel* map_;
    QLabel* scope_;
    MessageBar* verdict_;
    EpochChart* loss_;
    EpochChart* score_;
};

}  // namespace interloci::ui
