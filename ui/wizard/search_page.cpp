#include "ui/wizard/search_page.h"

#include "ui/forms/estimate_card.h"
#include "ui/forms/option_forms.h"
#include "ui/widgets/card_button.h"
#include "ui/widgets/controls.h"
#include "ui/wording/wording.h"

namespace interloci::ui {
namespace {

OptionList main_search_options() {
    return {option::order, option::budget, option::holdout, option::device};
}

OptionList others() {
    return options_in_groups(
        {&option::regression_group, &option::pair_group, &option::refinement_group, &option::evidence_group},
        main_search_options());
}

}  // namespace

SearchPage::SearchPage(PlanDraft& draft, const InputPreview& preview, const Estimator& estimator)
    : WizardPage(draft, preview),
      presets_{
          {"preset_quick",
           tr("Quick look"),
           tr("Short training, every pair under the additive model, and a minute for sets of up to 3."),
           {{option::epochs, "5"},
            {option::coding, "additive"},
            {option::order, "2-3"},
            {option::budget, "1m"}}},
          {"preset_standard",
           tr("Standard"),
           tr("Every pair under two models, and ten minutes for sets of up to 4. Right for most studies."),
           {}},
          {"preset_thorough",
           tr("Thorough"),
           tr("Three trainings averaged, every pair, and two hours for sets of up to 5."),
           {{option::seeds, "3"}, {option::order, "2-5"}, {option::budget, "2h"}}},
          {"preset_candidates",
           tr("Candidate genes"),
           tr("Only the genes, regions or SNPs that you name. Fewer tests give more power."),
           {{option::scope, "genome"}}}},
      candidates_(new SnpListField(draft, option::extract, tr("&Genes, regions or SNPs to search"), 2)),
      message_(new MessageBar("search_message")) {
    QBoxLayout* cards = make_row({}, 12);
    for (const Preset& preset : presets_) {
        auto* card = new CardButton(preset.name, preset.title, preset.description);
        card->setCheckable(true);
        buttons_.addButton(card, cards->count());
        cards->addWidget(card, 1);
    }
    buttons_.button(chosen_)->setChecked(true);
    setLayout(make_column({cards,
                           candidates_,
                           make_option_grid(draft, main_search_options()),
                           message_,
                           new EstimateCard(estimator, Command::Run),
                           make_more_options(draft, others()),
                           {}},
                          12));
    connect(&buttons_, &QButtonGroup::idToggled, this, [this](int preset, bool is_on) {
        if (is_on) {
            choose(preset);
        }
    });
    connect(buttons_.buttons().back(), &QAbstractButton::released, candidates_,
            qOverload<>(&QWidget::setFocus), Qt::QueuedConnection);
    connect(candidates_, &SnpListField::changed, this, &WizardPage::changed);
    connect(&preview, &InputPreview::changed, this, &SearchPage::follow_snps);
}

OptionList SearchPage::options() const {
    return joined(main_search_options(), others());
}

bool SearchPage::wants_candidates() const {
    return chosen_ + 1 == std::ssize(presets_);
}

void SearchPage::choose(int preset) {
    // What the user has changed since is theirs, and stays unless the new preset sets it.
    for (const auto& [option, value] : presets_[std::exchange(chosen_, preset)].values) {
        if (draft().entered(option) == value) {
            draft().set(option, {});
        }
    }
    for (const auto& [option, value] : presets_[preset].values) {
        draft().set(option, value);
    }
    if (!wants_candidates()) {
        candidates_->set_names({});
    }
    Q_EMIT changed();
}

void SearchPage::follow_snps() {
    const InputFacts& facts = preview().facts();
    if (std::exchange(snps_, facts.snps) == facts.snps) {
        return;
    }
    if (!snps_) {
        candidates_->set_source({});
    } else if (facts.fileset->is_partial) {
        candidates_->set_source([plan = draft().plan_so_far()](const Cancellation& stop) {
            return read_whole_catalogue(plan, stop);
        });
    } else {
        candidates_->set_source([snps = snps_](const Cancellation&) { return snps; });
    }
}

bool SearchPage::is_complete() const {
    return !problem() && (!wants_candidates() || candidates_->is_settled());
}

FactList::Facts SearchPage::summary() const {
    const QString among = wants_candidates() ? tr("%1, %2").arg(presets_[chosen_].title,
                                                                snp_count_text(candidates_->snp_count()))
                                             : presets_[chosen_].title;
    const QString pairs =
        draft().entered(option::set_a).isEmpty() ? tr("every pair") : tr("the pairs of a list");
    const QString holdout = draft().value(option::holdout);
    return {
        {tr("Search"), tr("%1: %2, and sets of %3 SNPs within a budget of %4")
                           .arg(among, pairs, draft().value(option::order), draft().value(option::budget))},
        {tr("Held out"),
         holdout.isEmpty() ? QString() : tr("%1 of the samples").arg(percent_text(holdout.toDouble()))}};
}

void SearchPage::refresh() {
    candidates_->setVisible(wants_candidates());
    if (const std::optional<Problem> wrong = problem()) {
        message_->show_problem(wrong);
    } else {
        QString doubt;
        if (wants_candidates() && draft().value(option::pcs).toInt() > 0) {
            doubt =
                tr("The principal components would come from these few SNPs, and could hide their effects. "
                   "Give the pcs.tsv of a genome-wide study as covariates instead.");
        } else if (wants_candidates() && draft().plan_so_far()[option::adjust] != AdjustFor::Nothing) {
            doubt =
                tr("Ancestry and relatives are judged from the chosen SNPs alone, and a few SNPs show little "
                   "of either.");
        }
        message_->show_message(MessageBar::Tone::Warning, doubt);
    }
}

}  // namespace interloci::ui
