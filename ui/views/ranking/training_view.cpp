#include "ui/views/ranking/training_view.h"

#include <cmath>

#include "ui/plots/plots.h"
#include "ui/results/learning.h"
#include "ui/results/study_queries.h"
#include "ui/views/parts/saving.h"
#include "ui/views/parts/view_parts.h"
#include "ui/views/ranking/epoch_chart.h"
#include "ui/widgets/controls.h"
#include "ui/wording/wording.h"

namespace interloci::ui {
namespace {

/// By epoch, the mean over the models that have reached it.
QList<QPointF> mean_points(const std::vector<TrainingEpoch>& epochs, double TrainingEpoch::* value) {
    QList<QPointF> curve;
    for (const auto& [epoch, mean] : mean_curve(epochs, value)) {
        curve.emplace_back(epoch, mean);
    }
    return curve;
}

}  // namespace

TrainingView::TrainingView(Selection& selection)
    : StudyView(tr("Training"), Step::Rank, Command::Rank),
      chromosome_(new ChromosomePicker("training_chromosome")),
      scope_(make_label({}, TextRole::Muted)),
      verdict_(new MessageBar("learning")),
      loss_(new EpochChart("loss_chart", {tr("Training samples"), tr("Test samples")})),
      score_(new EpochChart("score_chart", {tr("Test samples")})),
      heatmaps_(new QWidget),
      by_epoch_(new PlotPanel(selection, "attention_by_epoch", tr("Attention by epoch"))),
      by_combination_(new PlotPanel(selection, "attention_by_combination", tr("Attention by partitions"))) {
    setAccessibleName(tr("Training curves"));
    loss_->set_value_title(tr("Loss"));
    heatmaps_->setLayout(make_row({{by_epoch_, 1}, {by_combination_, 1}}));
    QToolButton* save =
        make_tool_button(tr("Export"), "export_curves", tr("Export the curves or their data"));
    save->setMenu(Saving::figure_menu(this, [this] {
        return Saving::Figure{training_plot(shown_epochs(), trait_kind().value_or(TraitKind::Quantitative)),
                              {720, 260}};
    }));
    offer_when_empty(follow_up_button(tr("Rank the SNPs…"), "train", selection, FollowUp::Kind::Rerank));
    set_contents(
        make_column({make_row({make_caption(tr("&Show"), chromosome_), chromosome_, {scope_, 1}, save}),
                     verdict_,
                     {make_row({{loss_, 1}, {score_, 1}}), 4},
                     {heatmaps_, 5}}));

    // Small models finish hundreds of epochs a second.
    redraw_.setSingleShot(true);
    redraw_.setInterval(100);
    connect(&redraw_, &QTimer::timeout, this, [this] {
        if (has_contents()) {
            draw_curves();
        }
    });
    connect(chromosome_, &QComboBox::activated, this, &TrainingView::fill);
}

void TrainingView::add_live_epoch(const TrainingEpoch& epoch) {
    live_.push_back(epoch);
    if (live_.size() == 1) {
        update_state();
        fill();
    } else if (!redraw_.isActive()) {
        redraw_.start();
    }
}

void TrainingView::end_live() {
    if (!live_.empty()) {
        live_.clear();
        update_state();
        if (has_contents()) {
            fill();
        }
    }
}

QString TrainingView::nothing_found(const RunRecord& /*run*/) const {
    return study()->ranking.training.empty() ? assess_learning(*study()).text : QString();
}

const std::vector<TrainingEpoch>& TrainingView::epochs() const {
    return live_.empty() ? study()->ranking.training : live_;
}

std::vector<std::string> TrainingView::chromosomes() const {
    std::vector<std::string> names;
    const auto add = [&](const std::string& chrom) {
        if (chrom != "all" && std::ranges::find(names, chrom) == names.end()) {
            names.push_back(chrom);
        }
    };
    for (const TrainingEpoch& epoch : epochs()) {
        add(epoch.chrom);
    }
    // A model of the whole genome has one curve, and still a heatmap for each chromosome.
    if (live_.empty()) {
        for (const AttentionRow& row : study()->ranking.attention.rows) {
            add(row.chrom);
        }
    }
    return names;
}

std::optional<TraitKind> TrainingView::trait_kind() const {
    const RunRecord* run = nullptr;
    if (study()) {
        run = live_.empty() ? study()->run_of(Step::Rank) : study()->newest_run();
    }
    return run == nullptr ? std::nullopt : std::optional(run->data.trait_kind);
}

void TrainingView::fill() {
    draw_curves();
    heatmaps_->setVisible(live_.empty());
    if (!live_.empty()) {
        verdict_->show_message(
            MessageBar::Tone::Info,
            tr("The models are being trained. The attention heatmaps appear when all have finished."));
        return;
    }
    draw_attention();
    const Learning learning = assess_learning(*study());
    verdict_->show_message(learning.chromosomes.empty() ? MessageBar::Tone::Warning : MessageBar::Tone::Info,
                           learning.text);
}

std::vector<TrainingEpoch> TrainingView::shown_epochs() const {
    const std::string chrom = chromosome_->chosen();
    std::vector<TrainingEpoch> shown = epochs();
    std::erase_if(shown, [&](const TrainingEpoch& epoch) {
        return !chrom.empty() && epoch.chrom != chrom && epoch.chrom != "all";
    });
    return shown;
}

void TrainingView::draw_curves() {
    chromosome_->offer(chromosomes());
    const std::vector<TrainingEpoch> shown = shown_epochs();
    const auto models = std::ranges::count(shown, 1, &TrainingEpoch::epoch);
    scope_->setText(models > 1 ? tr("The curves are the mean of %1 models.").arg(models) : QString());

    loss_->set_curves(
        {mean_points(shown, &TrainingEpoch::train_loss), mean_points(shown, &TrainingEpoch::test_loss)});
    const std::optional<TraitKind> kind = trait_kind();
    const std::optional<double> chance = kind ? std::optional(chance_score(*kind)) : std::nullopt;
    score_->set_value_title(kind ? test_score_label(*kind) : tr("Test score"));
    score_->set_curves({mean_points(shown, &TrainingEpoch::test_score)}, chance);
}

void TrainingView::draw_attention() {
    const Ranking& ranking = study()->ranking;
    const std::string chrom = chromosome_->chosen().empty() && !ranking.rows.empty()
                                  ? ranking.rows.front().chrom
                                  : chromosome_->chosen();
    const PositionUnit unit = position_unit(*study());
    by_epoch_->view().set_plot(attention_plot(ranking.attention, chrom, AttentionAxis::Epoch, unit));
    by_combination_->view().set_plot(
        attention_plot(ranking.attention, chrom, AttentionAxis::Combination, unit));
}

}  // namespace interloci::ui
