#pragma once

#include "ui/forms/option_field.h"
#include "ui/widgets/message_bar.h"
#include "ui/wizard/wizard_page.h"

namespace interloci::ui {

class GenomePage : public WizardPage {
    Q_OBJECT
public:
    GenomePage(PlanDraft& draft, const InputPreview& preview);

    QString name() const override { return tr("Genome"); }
    QString question() const override { return tr("Which genome are the positions on?"); }
    OptionList options() const override {
        return {option::chr_set,    option::build,      option::genes,
                option::update_map, option::update_sex, option::sex_column};
    }
    bool is_complete() const override;
    FactList::Facts summary() const override;
    void refresh() override;
    bool takes_files() const override { return true; }
    void take_file(const QString& path) override { draft().set(option::genes, path); }

private:
    FactList::Facts consequences() const;

    OptionField* species_;
    OptionField* build_;
    MessageBar* message_;
    FactList* facts_;
    QFrame* card_;
};

}  // namespace interloci::ui
