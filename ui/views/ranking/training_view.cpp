#include "ui/views/ranking/training_view.h"

#include <set>

#include "ui/results/learning.h"
#include "ui/results/study_queries.h"
#include "ui/views/parts/saving.h"
#include "ui/views/parts/view_parts.h"
#include "ui/views/ranking/epoch_chart.h"
#include "ui/widgets/controls.h"
#include "ui/wording/prediction_wording.h"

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
    : StudyView(tr("Training"), Step::Rank),
      chromosome_(new ChromosomePicker("training_chromosome")),
      tabs_(make_tabs("training_tabs")),
      map_(new PlotPanel(
          selection, "attention_map", tr("SNP × SNP attention"),
          make_row({make_label(attention_map_caption() + u' ' + tr("Click a cell for that pair's evidence."),
                               TextRole::Muted)}))),
      scope_(make_label({}, TextRole::Muted)),
      verdict_(new MessageBar("learning")),
      loss_(new EpochChart("loss_chart", {tr("Training"), tr("Test")})),
      score_(new EpochChart("score_chart", {tr("Test")})) {
    setAccessibleName(tr("Training curves"));
    chromosome_->setAccessibleName(tr("The chromosome to show"));
    tabs_->setCornerWidget(chromosome_);
    add_heatmap(
        selection, AttentionAxis::Epoch, "attention_by_epoch", tr("Attention by epoch"),
        tr("Each column is a SNP, and each row one more pass over the samples. A stripe that grows "
           "stronger downwards is a SNP that the model is learning to rely on: a lead, not yet evidence."));
    add_heatmap(
        selection, AttentionAxis::Combination, "attention_by_combination", tr("Attention by partitions"),
        tr("The SNPs are dealt at random into partitions, and each row is a few of these read together. "
           "A SNP that matters stands out in every row that holds its partition."));
    add_tab(tabs_, tr("SNP × SNP attention"), make_column({map_}));
    loss_->set_value_title(tr("Loss"));
    QToolButton* save =
        make_tool_button(tr("Export"), "export_curves", tr("Export the curves or their data"));
    save->setMenu(Saving::figure_menu(this, [this] {
        return Saving::Figure{training_plot(shown_epochs(), trait_kind().value_or(TraitKind::Quantitative)),
                              {720, 260}};
    }));
    offer_when_empty(follow_up_button(tr("Rank the SNPs…"), "train", selection, FollowUp::Kind::Rerank));
    QBoxLayout* remarks = make_column({{verdict_, 1}, make_row({{scope_, 1}, save})}, 2);
    set_contents(make_column({{tabs_, 1}, make_row({{loss_, 3}, {score_, 3}, {remarks, 4}}, 8)}, 8));

    // Small models finish hundreds of epochs a second.
    redraw_.setSingleShot(true);
    redraw_.setInterval(100);
    const auto refill = [this] {
        if (has_contents()) {
            fill();
        }
    };
    connect(&redraw_, &QTimer::timeout, this, refill);
    connect(chromosome_, &QComboBox::activated, this, refill);
    connect(tabs_, &QTabWidget::currentChanged, this, [this, refill] {
        has_user_chosen_tab_ = true;
        refill();
    });
}

void TrainingView::add_heatmap(Selection& selection, AttentionAxis rows, const char* name,
                               const QString& title, const QString& how_to_read) {
    auto* panel = new PlotPanel(selection, name, title, make_row({make_label(how_to_read, TextRole::Muted)}));
    heatmaps_.push_back({rows, panel});
    add_tab(tabs_, title, make_column({panel}));
}

void TrainingView::add_live_epoch(const TrainingEpoch& epoch) {
    const bool was_live = is_live();
    if (epoch.chrom == second_stage_model) {
        LearnedInteractions& learned =
            live_second_stage_ ? *live_second_stage_ : live_second_stage_.emplace();
        learned.epochs.emplace_back(epoch).attention_map.clear();
        if (!epoch.attention_map.empty()) {
            learned.map = epoch.attention_map;
        }
    } else {
        live_attention_.add(epoch);
        live_.emplace_back(epoch).attention.reset();
    }
    if (!was_live) {
        update_state();
        fill();
    } else if (!redraw_.isActive()) {
        redraw_.start();
    }
}

void TrainingView::end_live() {
    if (is_live()) {
        live_.clear();
        live_second_stage_.reset();
        live_attention_ = {};
        update_state();
        if (has_contents()) {
            fill();
        }
    }
}

QString TrainingView::nothing_found(const RunRecord& /*run*/) const {
    return study()->ranking.training.empty() ? assess_learning(*study()).text : QString();
}

const LearnedInteractions* TrainingView::second_stage() const {
    const std::optional<LearnedInteractions>& learned =
        is_live() ? live_second_stage_ : study()->ranking.interactions;
    return learned ? &*learned : nullptr;
}

/// Its tab comes to the front as soon as it has something to show, unless the user has picked one.
void TrainingView::offer_second_stage() {
    const QSignalBlocker quiet(tabs_);
    const int tab = static_cast<int>(heatmaps_.size());
    const LearnedInteractions* learned = second_stage();
    if (!has_user_chosen_tab_ || (learned == nullptr && shows_second_stage())) {
        tabs_->setCurrentIndex(learned != nullptr && !learned->map.empty() ? tab : 0);
    }
    tabs_->setTabVisible(tab, learned != nullptr);
    chromosome_->setEnabled(!shows_second_stage());
}

const std::vector<TrainingEpoch>& TrainingView::epochs() const {
    return is_live() ? live_ : study()->ranking.training;
}

std::vector<std::string> TrainingView::chromosomes(const AttentionTable& attention) const {
    std::vector<std::string> names;
    std::set<std::string_view> seen;
    const auto add = [&](const std::string& chrom) {
        if (chrom != "all" && seen.insert(chrom).second) {
            names.push_back(chrom);
        }
    };
    // A model of the whole genome has one curve, and still a heatmap for each chromosome.
    for (const AttentionRow& row : attention.rows) {
        add(row.chrom);
    }
    for (const TrainingEpoch& epoch : epochs()) {
        add(epoch.chrom);
    }
    return names;
}

std::optional<TraitKind> TrainingView::trait_kind() const {
    const RunRecord* run = nullptr;
    if (study()) {
        run = is_live() ? study()->newest_run() : study()->run_of(Step::Rank);
    }
    return run == nullptr ? std::nullopt : std::optional(run->data.trait_kind);
}

void TrainingView::fill() {
    offer_second_stage();
    if (shows_second_stage()) {
        const PositionUnit unit = study() ? position_unit(*study()) : PositionUnit::BasePairs;
        map_->view().set_plot(attention_map_plot(second_stage()->map, unit));
        draw_curves();
        say_what_interactions_add();
        return;
    }
    auto attention = is_live() ? std::make_shared<const AttentionTable>(live_attention_.table())
                               : std::shared_ptr<const AttentionTable>(study(), &study()->ranking.attention);
    chromosome_->offer(chromosomes(*attention));
    draw_heatmap(std::move(attention));
    draw_curves();
    say_what_was_learned();
}

void TrainingView::say_what_interactions_add() {
    using Tone = MessageBar::Tone;
    if (is_live()) {
        verdict_->show_message(Tone::Info,
                               tr("The second stage is being trained. Pairs light up as it learns "
                                  "them, and each round may bring in more SNPs."));
    } else if (const PredictionGain* prediction = prediction_gain_of(*study())) {
        verdict_->show_message(
            Tone::Info, tr("%1. %2").arg(gain_headline(*prediction), gain_text(*study(), *prediction)));
    } else {
        verdict_->show_message(Tone::Warning,
                               tr("Too few samples were held out to judge what interactions add."));
    }
}

void TrainingView::say_what_was_learned() {
    if (is_live()) {
        verdict_->show_message(
            MessageBar::Tone::Info,
            tr("The models are being trained. Until all have finished, a column shows the "
               "best of a few neighbouring SNPs, and grey rows are epochs still to come."));
        return;
    }
    const Learning learning = assess_learning(*study());
    verdict_->show_message(learning.chromosomes.empty() ? MessageBar::Tone::Warning : MessageBar::Tone::Info,
                           learning.text);
}

std::vector<TrainingEpoch> TrainingView::shown_epochs() const {
    if (shows_second_stage()) {
        return second_stage()->epochs;
    }
    const std::string chrom = chromosome_->chosen();
    std::vector<TrainingEpoch> shown = epochs();
    std::erase_if(shown, [&](const TrainingEpoch& epoch) {
        return !chrom.empty() && epoch.chrom != chrom && epoch.chrom != "all";
    });
    return shown;
}

void TrainingView::draw_curves() {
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

void TrainingView::draw_heatmap(std::shared_ptr<const AttentionTable> attention) {
    const Heatmap& shown = heatmaps_.at(tabs_->currentIndex());
    const PositionUnit unit = study() ? position_unit(*study()) : PositionUnit::BasePairs;
    const std::size_t snps = attention->rows.size();
    shown.panel->view().make_plot(
        snps, [table = std::move(attention), chrom = chromosome_->chosen(), rows = shown.rows, unit] {
            return attention_plot(*table, chrom, rows, unit);
        });
}

}  // namespace interloci::ui
