#include "ui/forms/option_forms.h"

#include <algorithm>

#include "core/io/formats/format_names.h"
#include "ui/forms/option_field.h"
#include "ui/language/core_text.h"
#include "ui/models/plain_text.h"
#include "ui/widgets/controls.h"

namespace interloci::ui {
namespace {

QWidget* make_format_field(PlanDraft& draft) {
    QComboBox* combo = make_combo("format");
    ignore_wheel(combo);
    combo->addItem(OptionField::tr("Detect it"), "input");
    for (const FormatNames& format : genotype_formats()) {
        const QString name = core_text(format.name);
        combo->addItem(name.left(1).toUpper() + name.mid(1), to_qstring(format.option));
    }
    QObject::connect(combo, &QComboBox::activated, &draft, [combo, &draft] {
        draft.set_input_option(combo->currentData().toString().toStdString());
    });
    const auto follow = [combo, &draft] {
        combo->setCurrentIndex(combo->findData(to_qstring(draft.input_option())));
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

QString group_title(const std::string& group) {
    const std::pair<std::string_view, QString> titles[] = {
        {"Input and output", OptionField::tr("Input and output")},
        {"Traits", OptionField::tr("Traits")},
        {"Covariates", OptionField::tr("Covariates")},
        {"Filters", OptionField::tr("Filters")},
        {"Ranking", OptionField::tr("Ranking")},
        {transformer_group, OptionField::tr("Transformer")},
        {"Regression", OptionField::tr("Regression")},
        {"Pairs", OptionField::tr("Pairs")},
        {"Refinement", OptionField::tr("Combinations")},
        {"Interaction", OptionField::tr("Interaction")},
        {"Study", OptionField::tr("Study")},
        {cluster_group, OptionField::tr("Clusters")},
        {"Running", OptionField::tr("Running")}};
    for (const auto& [name, title] : titles) {
        if (name == group) {
            return title;
        }
    }
    return to_qstring(group);
}

}  // namespace

QGridLayout* make_option_grid(PlanDraft& draft, const OptionNames& names, int columns) {
    auto* grid = new QGridLayout;
    grid->setHorizontalSpacing(24);
    grid->setVerticalSpacing(14);
    for (int column = 0; column < columns; ++column) {
        grid->setColumnStretch(column, 1);
    }
    for (const std::string& name : names) {
        QWidget* field = name == "format" ? make_format_field(draft) : new OptionField(draft, name);
        const int place = grid->count();
        grid->addWidget(field, place / columns, place % columns);
    }
    return grid;
}

Disclosure* make_more_options(PlanDraft& draft, const OptionNames& names) {
    return new Disclosure(OptionField::tr("More &options"), "all_options",
                          make_column({make_card(make_option_grid(draft, names))}));
}

Disclosure* make_other_options(PlanDraft& draft, const OptionNames& taken) {
    const OptionNames passed = joined(taken, {"dry-run", "progress"});
    std::vector<std::pair<std::string, OptionNames>> groups;
    for (const OptionDeclaration& option : option_declarations()) {
        const std::string name = draft.is_format(option.name) ? "format" : option.name;
        if (!option.applies_to(draft.command()) || std::ranges::count(passed, name) > 0) {
            continue;
        }
        auto group = std::ranges::find(groups, option.group, &decltype(groups)::value_type::first);
        if (group == groups.end()) {
            group = groups.insert(group, {option.group, {}});
        }
        if (std::ranges::count(group->second, name) == 0) {
            group->second.push_back(name);
        }
    }
    QBoxLayout* cards = make_column({}, 14);
    for (const auto& [group, names] : groups) {
        cards->addWidget(make_card(
            make_column({make_label(group_title(group), TextRole::Title), make_option_grid(draft, names)})));
    }
    return new Disclosure(OptionField::tr("More &options"), "all_options", cards);
}

OptionNames options_in_groups(const std::vector<std::string_view>& groups, const OptionNames& except) {
    OptionNames names;
    for (const OptionDeclaration& option : option_declarations()) {
        if (option.applies_to(Command::Run) && std::ranges::count(groups, option.group) > 0 &&
            std::ranges::count(except, option.name) == 0) {
            names.push_back(option.name);
        }
    }
    return names;
}

OptionNames joined(OptionNames first, const OptionNames& second) {
    first.insert(first.end(), second.begin(), second.end());
    return first;
}

}  // namespace interloci::ui
