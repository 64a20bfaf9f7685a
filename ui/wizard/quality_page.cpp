#include "ui/wizard/quality_page.h"

#include <cmath>

#include "ui/forms/option_forms.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/option_wording.h"
#include "ui/wording/wording.h"

namespace interloci::ui {

QualityPage::QualityPage(PlanDraft& draft, const InputPreview& preview)
    : WizardPage(draft, preview),
      survey_(draft),
      outcome_(new MessageBar("quality_outcome")),
      steps_(new FactList("quality_steps")) {
    const std::pair<OptionRef, ThresholdCard::Measures> filters[] = {
        {option::mind, &QualityPreview::sample_missing_rates},
        {option::geno, &QualityPreview::snp_missing_rates},
        {option::maf, &QualityPreview::minor_allele_frequencies},
        {option::hwe, &QualityPreview::hardy_weinberg_p}};
    auto* grid = new QGridLayout;
    grid->setSpacing(12);
    OptionList drawn;
    for (const auto& [option, measures] : filters) {
        const int place = grid->count();
        cards_.push_back(new ThresholdCard(draft, survey_, option, measures));
        grid->addWidget(cards_.back(), place / 2, place % 2);
        grid->setColumnStretch(place % 2, 1);
        drawn.emplace_back(option);
    }
    QLabel* introduction =
        make_label(tr("The default thresholds adapt to the study. To change one, drag its line or type "
                      "it. What falls on the shaded side is left out."));
    Disclosure* more =
        make_more_options(draft, options_in_groups({&option::selection_group, &option::filter_group}, drawn));
    setLayout(make_column({introduction, grid, outcome_, steps_, more, {}}, 12));
    connect(&survey_, &QualitySurvey::changed, this, &QualityPage::refresh);
}

OptionList QualityPage::options() const {
    return options_in_groups({&option::selection_group, &option::filter_group}, {});
}

FactList::Facts QualityPage::summary() const {
    QStringList changed;
    for (const OptionDeclaration& option : options()) {
        const OptionKind kind = option.kind;
        const QString value = draft().value(option);
        if (!value.isEmpty()) {
            changed.append(kind == OptionKind::Switch
                               ? option_label(option)
                               : tr("%1: %2").arg(option_label(option), kind == OptionKind::Path
                                                                            ? QFileInfo(value).fileName()
                                                                            : value));
        }
    }
    if (draft().entered(option::no_qc).isEmpty()) {
        changed.append(changed.isEmpty() ? tr("The usual filters") : tr("otherwise the usual filters"));
    }
    return {{tr("Quality"), changed.join("; ")}};
}

QString QualityPage::describe_outcome() const {
    const QualityPreview* found = survey_.preview();
    if (found == nullptr) {
        return tr("Reading the genotypes… You need not wait for it.");
    }
    if (found->problem) {
        return tr("Counting…");
    }
    const UnfilteredData& whole = *survey_.data();
    const auto measured = static_cast<double>(whole.dataset.variants.size());
    const auto all = static_cast<double>(whole.all_snps);
    const QString samples = count_text(found->samples_left);
    const QString snps = count_text(std::round(static_cast<double>(found->snps_left) * all / measured));
    const QString sentence =
        whole.is_thinned()
            ? tr("About %1 of %2 samples and %3 of %4 SNPs pass, judged from %5 evenly spaced SNPs.")
                  .arg(samples, count_text(whole.dataset.samples.size()), snps, count_text(all),
                       count_text(measured))
            : tr("%1 of %2 samples and %3 of %4 SNPs pass.")
                  .arg(samples, count_text(whole.dataset.samples.size()), snps, count_text(all));
    QStringList sentences{sentence};
    if (whole.is_thinned() && !draft().entered(option::prune_ld).isEmpty()) {
        sentences << tr("Pruning will remove more than that shows.");
    }
    if (!draft().entered(option::drop_related).isEmpty()) {
        sentences << tr("Relatives are left out afterwards.");
    }
    return sentences.join(' ');
}

FactList::Facts QualityPage::describe_steps() const {
    FactList::Facts facts;
    if (const QualityPreview* found = survey_.preview()) {
        for (const FilterResult& step : found->steps) {
            const QString count = step.step == option::mind.name
                                      ? core_text(samples_phrase(step.sample_list.size()))
                                      : core_text(snps_phrase(step.snp_list.size()));
            facts.emplace_back(filter_label(step.step),
                               step.threshold ? tr("%1 left out. %2").arg(count, plain_text(step.note))
                                              : plain_text(step.note));
        }
    }
    return facts;
}

void QualityPage::refresh() {
    steps_->set_facts(describe_steps());
    for (ThresholdCard* card : cards_) {
        card->refresh();
    }
    const QualityPreview* found = survey_.preview();
    if (survey_.problem()) {
        outcome_->show_problem(survey_.problem());
    } else if (found != nullptr && found->problem && survey_.is_current()) {
        outcome_->show_problem(found->problem);
    } else {
        outcome_->show_message(MessageBar::Tone::Info, describe_outcome());
    }
}

void QualityPage::showEvent(QShowEvent* /*showing*/) {
    survey_.set_wanted(true);
}

void QualityPage::hideEvent(QHideEvent* /*hiding*/) {
    survey_.set_wanted(false);
}

}  // namespace interloci::ui
