#include "ui/views/overview/overview_view.h"

#include <QGridLayout>
#include <QLabel>
#include <QScrollBar>
#include <algorithm>
#include <ranges>

#include "core/study/kept_model.h"
#include "ui/results/concerns.h"
#include "ui/results/learning.h"
#include "ui/results/study_index.h"
#include "ui/results/study_queries.h"
#include "ui/results/study_verdict.h"
#include "ui/widgets/card_button.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/disclosure.h"
#include "ui/widgets/message_bar.h"
#include "ui/wording/adjustment_wording.h"
#include "ui/wording/effect_wording.h"
#include "ui/wording/finding_wording.h"
#include "ui/wording/prediction_wording.h"

namespace interloci::ui {
namespace {

constexpr std::size_t most_listed_findings = 10;
constexpr std::size_t most_listed_loci = 6;

FollowUp settings_change(std::string option, std::string value = {}) {
    return {.kind = FollowUp::Kind::ChangeSettings, .option = std::move(option), .value = std::move(value)};
}

CardButton* make_compact_card(const char* name, const QString& title, const QString& details) {
    auto* card = new CardButton(name, title, details);
    card->layout()->setContentsMargins(12, 7, 12, 7);
    card->layout()->setSpacing(1);
    return card;
}

}  // namespace

OverviewView::OverviewView(Selection& selection)
    : StudyView(tr("Overview"), Step::Qc),
      selection_(selection),
      verdicts_(make_column({}, 6)),
      findings_(make_column({}, 6)),
      asked_(make_column({}, 6)),
      loci_(make_column({}, 6)),
      prediction_(make_column({}, 4)),
      adjustment_(make_label()),
      warnings_(new QWidget),
      next_(make_column({}, 6)) {
    adjustment_->setObjectName("adjustment");
    warnings_->setObjectName("warnings");
    warnings_->setLayout(make_column({}, 6));
    area_ = make_scroll_area(
        make_column({verdicts_,
                     findings_,
                     asked_,
                     loci_,
                     prediction_,
                     make_column({make_label(tr("What was allowed for"), TextRole::Heading), adjustment_}, 4),
                     warnings_,
                     next_,
                     {}},
                    12, {0, 0, 6, 6}));
    area_->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    area_->setAccessibleName(title());
    set_contents(make_column({area_}));
}

void OverviewView::set_questions(std::vector<Finding> questions) {
    questions_ = std::move(questions);
    list_questions();
}

void OverviewView::show_warnings() {
    QCoreApplication::sendPostedEvents(nullptr, QEvent::LayoutRequest);
    area_->verticalScrollBar()->setValue(warnings_->y());
}

void OverviewView::fill() {
    clear_layout(verdicts_);
    for (const Verdict& verdict : study_verdicts(*study())) {
        QLabel* headline = make_label(verdict.headline, TextRole::Title);
        headline->setObjectName("verdict");
        verdicts_->addLayout(make_column({headline, make_label(verdict.text)}, 2));
    }
    const RunRecord& run = study()->origin_of(*study()->newest_run());
    adjustment_->setText(run.meta ? tr("Each cohort's tests had that cohort's own adjustments.")
                                  : adjustment_caveat(run) + u' ' + adjustment_text(run.data));
    list_findings();
    list_questions();
    list_loci();
    show_prediction();
    list_warnings();
    list_next_steps();
}

QWidget* OverviewView::finding_button(const Finding& finding, const char* name) {
    QStringList members;
    for (std::size_t member = 0; member < finding.snps.size(); ++member) {
        members << member_label(finding, member);
    }
    const QStringList grade = QStringList(grade_label(finding.grade)) + flag_labels(finding);
    QString title = members.join(QStringLiteral(" × "));
    if (!trait_studies_of(*study()).empty()) {
        title = tr("%1 for %2").arg(title, name_text(finding.trait));
    }
    QString standing = tr("%1. Interaction P, for any pattern: %2.")
                           .arg(grade.join(QStringLiteral(", ")), interaction_p_text(finding));
    if (!finding.family.empty() && finding.family != test_family::listed) {
        standing += u' ' + tr("Corrected for: %1.").arg(family_text(finding));
    }
    const QString effect = term_effect_text(finding);
    CardButton* card =
        make_compact_card(name, title, effect.isEmpty() ? standing : tr("%1.\n%2").arg(effect, standing));
    connect(card, &QPushButton::clicked, this,
            [this, snps = SnpSet(finding.snps.begin(), finding.snps.end()), trait = finding.trait] {
                selection_.set_trait(trait);
                selection_.select(snps);
            });
    return card;
}

void OverviewView::list_findings() {
    clear_layout(findings_);
    if (!is_current(*study(), Step::Evidence)) {
        return;
    }
    const auto list = [this](QBoxLayout* column, std::span<const Finding> findings, const char* name) {
        for (const Finding& finding : findings | std::views::take(most_listed_findings)) {
            column->addWidget(finding_button(finding, name));
        }
        if (findings.size() > most_listed_findings) {
            column->addWidget(make_label(
                tr("The Findings view has %1 more.").arg(count_text(findings.size() - most_listed_findings)),
                TextRole::Muted));
        }
    };
    const std::span<const Finding> significant = main_findings(*study());
    list(findings_, significant, "overview_finding");
    if (const std::span others = std::span(study()->findings).subspan(significant.size()); !others.empty()) {
        QBoxLayout* folded = make_column({}, 6);
        list(folded, others, "overview_other");
        findings_->addWidget(new Disclosure(
            tr("Sets that are not significant (%1)").arg(count_text(others.size())), "other_sets", folded));
    }
}

void OverviewView::list_questions() {
    clear_layout(asked_);
    if (has_contents() && !questions_.empty()) {
        asked_->addWidget(make_label(tr("Your questions"), TextRole::Heading));
        for (const Finding& question : questions_) {
            asked_->addWidget(finding_button(question, "overview_question"));
        }
    }
}

void OverviewView::list_loci() {
    clear_layout(loci_);
    const QString verdict = single_snp_verdict(*study());
    if (verdict.isEmpty()) {
        return;
    }
    loci_->addWidget(make_label(tr("SNPs with effects of their own"), TextRole::Heading));
    loci_->addWidget(make_label(verdict));
    auto* grid = new QGridLayout;
    grid->setSpacing(6);
    loci_->addLayout(grid);
    const std::vector<const SingleRow*> leads = lead_loci(*study());
    for (const SingleRow* lead : leads | std::views::take(most_listed_loci)) {
        QStringList place{name_text(lead->snp), locus_text(lead->chrom, lead->pos, position_unit(*study()))};
        if (const Region* gene = index() && index()->genes() != nullptr
                                     ? index()->genes()->closest(lead->chrom, lead->pos)
                                     : nullptr) {
            place << gene_distance_text(gene->name, distance_from(*gene, lead->pos));
        }
        CardButton* card = make_compact_card("overview_locus", place.join(QStringLiteral(" · ")),
                                             single_effect_text(*lead, has_single_odds_ratios(*study())));
        connect(card, &QPushButton::clicked, this, [this, snp = lead->snp] { selection_.select({snp}); });
        grid->setColumnStretch(grid->count() % 2, 1);
        grid->addWidget(card, grid->count() / 2, grid->count() % 2);
    }
    if (leads.size() > most_listed_loci) {
        loci_->addWidget(make_label(
            tr("Further loci, in the Single SNPs view: %1.").arg(count_text(leads.size() - most_listed_loci)),
            TextRole::Muted));
    }
}

void OverviewView::show_prediction() {
    clear_layout(prediction_);
    if (const PredictionGain* prediction = prediction_gain_of(*study());
        prediction != nullptr && is_current(*study(), Step::Rank)) {
        QLabel* text = make_label(gain_text(*study(), *prediction) + caveat_on_structure(*study()));
        text->setObjectName("prediction_gain");
        prediction_->addWidget(make_label(gain_headline(*prediction), TextRole::Heading));
        prediction_->addWidget(text);
    }
}

void OverviewView::list_warnings() {
    clear_layout(warnings_->layout());
    const std::vector<Concern> concerns = concerns_of(*study());
    warnings_->layout()->addWidget(make_label(tr("Warnings"), TextRole::Heading));
    warnings_->setVisible(!concerns.empty());
    for (const Concern& concern : concerns) {
        using Tone = MessageBar::Tone;
        const QString text =
            concern.earlier_run == 0
                ? core_text(concern.text)
                : tr("In run %1: %2").arg(count_text(concern.earlier_run), core_text(concern.text));
        auto* bar = new MessageBar("warning");
        // What may make the results wrong stands with the verdict.
        (concern.severity == Concern::Severity::Serious ? verdicts_ : warnings_->layout())->addWidget(bar);
        bar->show_message(
            std::array{Tone::Error, Tone::Warning, Tone::Info}.at(static_cast<std::size_t>(concern.severity)),
            tr("%1. %2").arg(concern.severity_label(), text));
        if (concern.remedy != Concern::Remedy::None) {
            bar->offer(concern.remedy_label(), [this, concern] {
                selection_.request(concern.remedy == Concern::Remedy::RemoveSuspects
                                       ? FollowUp{FollowUp::Kind::RunWithoutSuspects}
                                       : settings_change(concern.option, concern.value));
            });
        }
    }
    warnings_->setVisible(warnings_->layout()->count() > 1);
}

void OverviewView::list_next_steps() {
    clear_layout(next_);
    const RunRecord& run = study()->origin_of(*study()->newest_run());
    auto* grid = new QGridLayout;
    grid->setSpacing(6);
    const auto offer = [&](const char* name, const QString& title, const QString& details,
                           const std::optional<FollowUp>& wanted) {
        CardButton* card = make_compact_card(name, title, details);
        connect(card, &QPushButton::clicked, this, [this, wanted] {
            if (wanted) {
                selection_.request(*wanted);
            } else {
                Q_EMIT search_wanted();
            }
        });
        grid->setColumnStretch(grid->count() % 2, 1);
        grid->addWidget(card, grid->count() / 2, grid->count() % 2);
    };
    next_->addWidget(make_label(tr("What to do next"), TextRole::Heading));
    next_->addLayout(grid);
    if (!is_current(*study(), Step::Evidence) && !run.meta) {
        offer("next_run", tr("Run the whole analysis"), tr("It searches, checks and grades."),
              settings_change({}));
    } else if (!main_findings(*study()).empty()) {
        offer("next_replicate", tr("Test them in a second cohort"), tr("Most interactions fail to recur."),
              FollowUp{FollowUp::Kind::Replicate});
    } else {
        offer("next_power", tr("Estimate the power"), tr("What could a larger study find?"),
              FollowUp{FollowUp::Kind::Power});
    }
    if (run_with_kept_model(*study()) != nullptr) {
        offer("next_question", tr("Ask about SNPs of your own"), tr("Type two or more in the search."),
              std::nullopt);
    }
    if (!run.data.exposures.empty() && study()->run_of(Step::Gxe) == nullptr) {
        offer("next_exposure", tr("Scan an exposure"), tr("Does any SNP's effect depend on a covariate?"),
              FollowUp{FollowUp::Kind::ScanExposure});
    }
    const bool has_positions = std::ranges::any_of(
        run.data.chromosomes, [](const ChromosomeSummary& each) { return each.last_position > 0; });
    if (has_positions && run.data.build.empty() && !run.options.contains(option::genes.name) &&
        position_unit(*study()) == PositionUnit::BasePairs) {
        offer("next_build", tr("Choose the genome build"), tr("Genes are named only once it is known."),
              settings_change(option::build.name));
    }
}

}  // namespace interloci::ui
