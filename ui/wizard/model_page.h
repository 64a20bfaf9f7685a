#pragma once

#include "ui/forms/partition_diagram.h"
#include "ui/widgets/message_bar.h"
#include "ui/wizard/wizard_page.h"

namespace interloci::ui {

class ModelPage : public WizardPage {
    Q_OBJECT
public:
    ModelPage(PlanDraft& draft, const InputPreview& preview);

    QString name() const override { return tr("Model"); }
    QString question() const override { return tr("How should the SNPs be ranked?"); }
    OptionList options() const override;
    FactList::Facts summary() const override;
    void refresh() override;

private:
    MessageBar* problem_;
};

}  // namespace interloci::ui
