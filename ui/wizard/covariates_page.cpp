#include "ui/wizard/covariates_page.h"

#include "core/io/samples/table_options.h"
#include "ui/forms/option_field.h"
#include "ui/forms/option_forms.h"
#include "ui/language/core_text.h"
#include "ui/models/plain_text.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/option_wording.h"
#include "ui/wording/wording.h"

namespace interloci::ui {
namespace {

QString describe_column(const CovariateOutline& column) {
    constexpr qsizetype most_named = 4;
    if (column.problem) {
        return without_flags(core_text(column.problem->cause));
    }
    const QStringList levels = to_qstrings(column.levels);
    const QString kind =
        levels.isEmpty()
            ? CovariatesPage::tr("Numbers from %1 to %2")
                  .arg(QString::number(column.lowest, 'g', 4), QString::number(column.highest, 'g', 4))
            : CovariatesPage::tr("%1 groups: %2")
                  .arg(count_text(levels.size()), first_few(levels, most_named));
    return column.missing == 0
               ? kind
               : CovariatesPage::tr("%1; missing for %2").arg(kind, count_text(column.missing));
}

/// The trait's page has the last four too, so their editors here get names of their own.
Disclosure* make_reading_options(PlanDraft& draft) {
    const OptionList shared{option::missing_value, option::real_value, option::id_column, option::encoding};
    QFrame* card =
        make_card(make_option_grid(draft, joined({option::categorical, option::continuous}, shared)));
    for (const OptionDeclaration& option : shared) {
        card->findChild<QWidget*>(to_qstring(option.name))->setObjectName("covar-" + to_qstring(option.name));
    }
    return new Disclosure(CovariatesPage::tr("How to &read the table"), "covariate_reading",
                          make_column({card}));
}

}  // namespace

CovariatesPage::CovariatesPage(PlanDraft& draft, const InputPreview& preview)
    : WizardPage(draft, preview),
      grid_(new QGridLayout),
      columns_(make_card(grid_, option_label(option::covar_name))),
      problem_(new MessageBar("covariate_problem")),
      warnings_(new MessageBar("covariate_warnings")),
      facts_(new FactList("covariate_facts")),
      reading_(make_reading_options(draft)) {
    auto* file =
        new OptionField(draft, option::covar, tr("Drop a &covariate file here, or choose it (optional)"));
    file->set_help(
        tr("Age, sex, study centre and the like, as numbers or as text. Every test is adjusted for them. "
           "It may be the trait file: then untick the trait."));
    columns_->setObjectName("covar-name");
    grid_->setHorizontalSpacing(24);
    grid_->setColumnStretch(1, 1);
    setLayout(
        make_column({make_frame("target", make_column({file}, 0, {18, 16, 18, 14})),
                     columns_,
                     problem_,
                     reading_,
                     make_option_grid(draft, {option::adjust, option::pcs, option::condition, option::batch}),
                     make_card(make_column({facts_})),
                     warnings_,
                     {}},
                    12));
    connect(&draft, &PlanDraft::changed, this, [this](const OptionDeclaration& option) {
        const QString chosen = this->draft().entered(option::covar);
        if (option == option::covar && std::exchange(columns_file_, chosen) != chosen) {
            is_none_ticked_ = false;
            this->draft().set(option::covar_name, {});
        }
    });
}

/// "age, sex, PC1 to PC5".
QString CovariatesPage::adjustment() const {
    const InputFacts& facts = preview().facts();
    QStringList names;
    for (const CovariateOutline& column : facts.covariate_columns) {
        // A category has become one covariate for each group but its commonest.
        if (std::ranges::any_of(facts.covariates, [&](const std::string& used) {
                return used == column.name || used.starts_with(column.name + '=');
            })) {
            names << to_qstring(column.name);
        }
    }
    names << to_qstrings(draft().plan_so_far()[option::condition]);
    if (const int count = draft().value(option::pcs).toInt(); count > 0) {
        names << (count == 1 ? tr("PC1") : tr("PC1 to PC%1").arg(count));
    }
    return names.isEmpty() ? tr("None") : names.join(", ");
}

QString CovariatesPage::structure() const {
    return choice_label(option::adjust, draft().value(option::adjust));
}

bool CovariatesPage::is_complete() const {
    return !preview().is_reading(InputPreview::Covariates) && !preview().facts().covariate_problem &&
           !is_none_ticked_ && !problem();
}

FactList::Facts CovariatesPage::summary() const {
    return {{tr("Covariates"), adjustment()}, {option_label(option::adjust), structure()}};
}

void CovariatesPage::list_columns() {
    FactList::Facts columns;
    for (const CovariateOutline& column : preview().facts().covariate_columns) {
        columns.emplace_back(to_qstring(column.name), describe_column(column));
    }
    if (std::exchange(listed_, columns) == columns) {
        return;
    }
    clear_layout(grid_);
    boxes_.clear();
    for (const auto& [column, description] : columns) {
        auto* box = new QCheckBox(QString(column).replace('&', "&&"));
        box->setObjectName("covariate-" + column);
        box->setAccessibleDescription(description);
        connect(box, &QCheckBox::clicked, this, &CovariatesPage::enter_columns);
        const int row = static_cast<int>(boxes_.size());
        grid_->addWidget(box, row, 0);
        grid_->addWidget(make_label(description, TextRole::Muted), row, 1);
        boxes_.push_back(box);
    }
}

void CovariatesPage::enter_columns() {
    QStringList ticked;
    for (std::size_t place = 0; place < boxes_.size(); ++place) {
        if (boxes_[place]->isChecked()) {
            ticked.append(listed_[place].first);
        }
    }
    is_none_ticked_ = ticked.isEmpty();
    draft().set(option::covar_name, ticked.join(','));
}

void CovariatesPage::refresh() {
    if (preview().is_reading(InputPreview::Covariates)) {
        return;
    }
    const InputFacts& facts = preview().facts();
    list_columns();
    columns_->setVisible(!boxes_.empty());
    std::vector<std::string> names;
    names.reserve(facts.covariate_columns.size());
    for (const CovariateOutline& column : facts.covariate_columns) {
        names.push_back(column.name);
    }
    const QStringList chosen =
        to_qstrings(expand_column_ranges(draft().plan_so_far()[option::covar_name], names));
    for (std::size_t place = 0; place < boxes_.size(); ++place) {
        boxes_[place]->setChecked(
            !is_none_ticked_ && (chosen.isEmpty() ? listed_[place].first.compare(draft().value(option::batch),
                                                                                 Qt::CaseInsensitive) != 0
                                                  : chosen.contains(listed_[place].first)));
    }
    if (is_none_ticked_) {
        problem_->show_message(MessageBar::Tone::Warning,
                               tr("Tick at least one column, or do without the file."));
        problem_->offer(tr("Do without it"), [this] { draft().set(option::covar, {}); });
    } else {
        problem_->show_problem(facts.covariate_problem);
        if (facts.covariate_problem && facts.covariate_problem->line > 0) {
            reading_->open();
        }
    }
    warnings_->show_message(MessageBar::Tone::Warning,
                            is_complete() ? core_texts(facts.covariate_warnings).join('\n') : QString());
    facts_->set_facts({{tr("Covariates"), adjustment()},
                       {tr("Known for"),
                        facts.covariates.empty()
                            ? QString()
                            : tr("%1 samples that have the trait").arg(count_text(facts.adjusted_samples))}});
    facts_->parentWidget()->setVisible(is_complete());
}

}  // namespace interloci::ui
