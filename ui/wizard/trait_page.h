#pragma once

#include <QComboBox>

#include "ui/widgets/disclosure.h"
#include "ui/widgets/histogram.h"
#include "ui/widgets/message_bar.h"
#include "ui/wizard/wizard_page.h"

namespace interloci::ui {

class TraitPage : public WizardPage {
    Q_OBJECT
public:
    TraitPage(PlanDraft& draft, const InputPreview& preview);

    QString name() const override { return tr("Trait"); }
    QString question() const override { return tr("Which trait do you want to explain?"); }
    OptionList options() const override {
        return {option::pheno,         option::pheno_name, option::trait_type,
                option::missing_value, option::real_value, option::id_column,
                option::encoding,      option::transform,  option::all_pheno};
    }
    bool is_complete() const override;
    FactList::Facts summary() const override;
    void refresh() override;
    bool takes_files() const override { return true; }
    void take_file(const QString& path) override { draft().set(option::pheno, path); }

private:
    FactList::Facts describe_trait(const Trait& trait) const;
    bool is_transformed() const;
    /// Those after the first.
    QStringList further_traits() const;
    void choose_traits(const QStringList& further);
    void offer_more_traits();
    void refresh_columns();

    QWidget* file_;
    QString columns_file_;  ///< The file whose columns are on offer.
    QComboBox* column_;
    QPushButton* more_;
    QWidget* column_field_;
    MessageBar* problem_;
    MessageBar* warnings_;
    FactList* facts_;
    Histogram* spread_;
    QFrame* card_;
    QWidget* scale_;
    Disclosure* reading_;
};

}  // namespace interloci::ui
