#include "ui/forms/option_forms.h"

#include <algorithm>

#include "core/io/formats/genotype_formats.h"
#include "ui/forms/option_field.h"
#include "ui/language/core_text.h"
#include "ui/models/plain_text.h"
#include "ui/widgets/controls.h"

namespace interloci::ui {
namespace {

QWidget* make_format_field(PlanDraft& draft) {
    QComboBox* combo = make_combo("format");
    ignore_wheel(combo);
    combo->addItem(OptionField::tr("Detect it"), to_qstring(option::input.name));
    for (const GenotypeFormat& format : genotype_formats()) {
        const QString name = core_text(format.name);
        combo->addItem(name.left(1).toUpper() + name.mid(1), to_qstring(format.flag));
    }
    QObject::connect(combo, &QComboBox::activated, &draft, [combo, &draft] {
        draft.set_input_option(option_declaration(combo->currentData().toString().toStdString()));
    });
    const auto follow = [combo, &draft] {
        combo->setCurrentIndex(combo->findData(to_qstring(draft.input_option().name)));
    };
    QObject::connect(&draft, &PlanDraft::changed, combo, follow);
    follow();

    QLabel* title = make_caption(OptionField::tr("Format"), combo);
    title->setProperty("role", "heading");
    const QString help = OptionField::tr("Name it only if the files are taken for something else.");
    combo->setAccessibleDescription(help);
    auto* field = new QWidget;
    field->setLayout(make_column({title, combo, make_label(help, TextRole::Muted), {}}, 4));
    return field;
}

}  // namespace

QGridLayout* make_option_grid(PlanDraft& draft, const OptionList& options, int columns) {
    auto* grid = new QGridLayout;
    grid->setHorizontalSpacing(24);
    grid->setVerticalSpacing(14);
    for (int column = 0; column < columns; ++column) {
        grid->setColumnStretch(column, 1);
    }
    for (const OptionDeclaration& option : options) {
        QWidget* field = draft.is_format(option) ? make_format_field(draft) : new OptionField(draft, option);
        const int place = grid->count();
        grid->addWidget(field, place / columns, place % columns);
    }
    return grid;
}

Disclosure* make_more_options(PlanDraft& draft, const OptionList& options) {
    return new Disclosure(OptionField::tr("More &options"), "all_options",
                          make_column({make_card(make_option_grid(draft, options))}));
}

Disclosure* make_other_options(PlanDraft& draft, const OptionList& taken) {
    const OptionList passed = joined(taken, {option::dry_run, option::progress});
    std::vector<std::pair<Message, OptionList>> groups;
    for (const OptionDeclaration& option : option_declarations()) {
        const OptionDeclaration& field = draft.is_format(option) ? option::bfile : option;
        if (!option.applies_to(draft.command()) || contains(passed, field)) {
            continue;
        }
        if (groups.empty() || groups.back().first != option.group->title) {
            groups.push_back({option.group->title, {}});
        }
        if (!contains(groups.back().second, field)) {
            groups.back().second.emplace_back(field);
        }
    }
    QBoxLayout* cards = make_column({}, 14);
    for (const auto& [title, options] : groups) {
        cards->addWidget(make_card(
            make_column({make_label(core_text(title), TextRole::Title), make_option_grid(draft, options)})));
    }
    return new Disclosure(OptionField::tr("More &options"), "all_options", cards);
}

OptionList options_in_groups(const std::vector<const OptionGroup*>& groups, const OptionList& except) {
    OptionList options;
    for (const OptionGroup* group : groups) {
        std::ranges::copy_if(group->options, std::back_inserter(options),
                             [&](const OptionDeclaration& option) {
                                 return option.applies_to(Command::Run) && !contains(except, option);
                             });
    }
    return options;
}

OptionList joined(OptionList first, const OptionList& second) {
    first.insert(first.end(), second.begin(), second.end());
    return first;
}

}  // namespace interloci::ui
