#pragma once

#include "ui/widgets/fact_list.h"
#include "ui/widgets/message_bar.h"
#include "ui/wizard/threshold_card.h"
#include "ui/wizard/wizard_page.h"

namespace interloci::ui {

class QualityPage : public WizardPage {
    Q_OBJECT
public:
    QualityPage(PlanDraft& draft, const InputPreview& preview);

    QString name() const override { return tr("Quality"); }
    QString question() const override { return tr("Which samples and SNPs are good enough?"); }
    OptionList options() const override;
    FactList::Facts summary() const override;
    void refresh() override;

protected:
    void showEvent(QShowEvent* showing) override;
    void hideEvent(QHideEvent* hiding) override;

private:
    QString describe_outcome() const;
    FactList::Facts describe_steps() const;

    QualitySurvey survey_;
    MessageBar* outcome_;
    FactList* steps_;
    std::vector<ThresholdCard*> cards_;
};

}  // namespace interloci::ui
