#pragma once

#include <QCheckBox>
#include <QGridLayout>

#include "ui/widgets/disclosure.h"
#include "ui/widgets/message_bar.h"
#include "ui/wizard/wizard_page.h"

namespace interloci::ui {

class CovariatesPage : public WizardPage {
    Q_OBJECT
public:
    CovariatesPage(PlanDraft& draft, const InputPreview& preview);

    QString name() const override { return tr("Covariates"); }
    QString question() const override { return tr("What else could explain the trait?"); }
    OptionList options() const override {
        return {option::covar,  option::covar_name, option::categorical, option::continuous,
                option::adjust, option::pcs,        option::condition,   option::batch};
    }
    bool is_complete() const override;
    FactList::Facts summary() const override;
    void refresh() override;
    bool takes_files() const override { return true; }
    void take_file(const QString& path) override { draft().set(option::covar, path); }

private:
    QString adjustment() const;
    QString structure() const;
    void list_columns();
    void enter_columns();

    QString columns_file_;  ///< The file in which columns were ticked.
    bool is_none_ticked_ = false;
    FactList::Facts listed_;
    std::vector<QCheckBox*> boxes_;
    QGridLayout* grid_;
    QFrame* columns_;
    MessageBar* problem_;
    MessageBar* warnings_;
    FactList* facts_;
    Disclosure* reading_;
};

}  // namespace interloci::ui
