#include "ui/forms/wtccc_panel.h"

#include <algorithm>

#include "ui/forms/option_field.h"
#include "ui/models/plain_text.h"
#include "ui/widgets/controls.h"
#include "ui/wording/wording.h"

namespace interloci::ui {
namespace {

QString cohort_title(const std::string& cohort) {
    const std::pair<const char*, QString> known[] = {
        {"58C", WtcccPanel::tr("1958 birth cohort")},   {"NBS", WtcccPanel::tr("blood donors")},
        {"BD", WtcccPanel::tr("bipolar disorder")},     {"CAD", WtcccPanel::tr("coronary artery disease")},
        {"CD", WtcccPanel::tr("Crohn's disease")},      {"HT", WtcccPanel::tr("hypertension")},
        {"RA", WtcccPanel::tr("rheumatoid arthritis")}, {"T1D", WtcccPanel::tr("type 1 diabetes")},
        {"T2D", WtcccPanel::tr("type 2 diabetes")}};
    for (const auto& [name, meaning] : known) {
        if (cohort == name) {
            return WtcccPanel::tr("%1, %2").arg(name, meaning);
        }
    }
    return name_text(cohort, 24).replace('&', "&&");
}

QComboBox* make_menu(const std::string& name,
                     std::initializer_list<std::pair<QString, const char*>> entries) {
    QComboBox* combo = make_combo(name.c_str());
    combo->setMinimumContentsLength(7);
    ignore_wheel(combo);
    for (const auto& [label, value] : entries) {
        combo->addItem(label, value);
    }
    return combo;
}

}  // namespace

WtcccPanel::WtcccPanel(PlanDraft& draft)
    : draft_(draft),
      cohort_grid_(new QGridLayout),
      column_grid_(new QGridLayout),
      cohort_card_(
          make_card(make_column({cohort_grid_, {}}), tr("Which cohorts are cases, and which controls?"))),
      column_refusal_(make_label({}, TextRole::Error)),
      column_card_(
          make_card(make_column({column_grid_, column_refusal_, {}}), tr("What does each column hold?"))) {
    cohort_grid_->setVerticalSpacing(4);
    column_grid_->setVerticalSpacing(4);
    setLayout(make_row({{cohort_card_, 2}, {column_card_, 3}}, 14));
}

void WtcccPanel::list_cohorts() {
    clear_layout(cohort_grid_);
    roles_.clear();
    for (const std::string& cohort : shown_.cohorts) {
        QComboBox* role = make_menu(
            "role-" + cohort, {{tr("Cases"), "cases"}, {tr("Controls"), "controls"}, {tr("Left out"), ""}});
        connect(role, &QComboBox::activated, this, &WtcccPanel::enter_roles);
        const int row = static_cast<int>(roles_.size());
        cohort_grid_->addWidget(make_caption(cohort_title(cohort), role), row, 0);
        cohort_grid_->addWidget(role, row, 1);
        roles_.push_back(role);
    }
}

void WtcccPanel::list_columns() {
    constexpr std::size_t most_columns = 12;
    clear_layout(column_grid_);
    meanings_.clear();
    const std::size_t width =
        shown_.first_lines.empty() ? 0 : std::min(shown_.first_lines.back().size(), most_columns);
    for (std::size_t column = 0; column < width; ++column) {
        QComboBox* meaning = make_menu("column-" + std::to_string(column + 1), {{tr("Unused"), "skip"},
                                                                                {tr("SNP"), "snp"},
                                                                                {tr("Sample"), "sample"},
                                                                                {tr("Call"), "call"},
                                                                                {tr("Allele 1"), "allele1"},
                                                                                {tr("Allele 2"), "allele2"},
                                                                                {tr("Score"), "score"}});
        meaning->setAccessibleName(tr("Column %1").arg(column + 1));
        connect(meaning, &QComboBox::activated, this, &WtcccPanel::enter_columns);
        column_grid_->addWidget(meaning, 0, static_cast<int>(column));
        meanings_.push_back(meaning);
        int row = 0;
        for (const std::vector<std::string>& line : shown_.first_lines) {
            QLabel* cell =
                make_label(column < line.size() ? name_text(line[column], 16) : QString(), TextRole::Muted);
            cell->setIndent(8);
            cell->setWordWrap(false);
            column_grid_->addWidget(cell, ++row, static_cast<int>(column));
        }
    }
}

void WtcccPanel::show_outline(const WtcccOutline& outline) {
    const WtcccOutline before = std::exchange(shown_, outline);
    if (before.cohorts != shown_.cohorts) {
        list_cohorts();
    }
    if (before.first_lines != shown_.first_lines) {
        list_columns();
    }
    cohort_card_->setVisible(!roles_.empty());
    column_card_->setVisible(!meanings_.empty());
    for (std::size_t place = 0; place < roles_.size() && !is_marked_; ++place) {
        const auto is_among = [&](const auto& cohorts) {
            return std::ranges::count(cohorts, shown_.cohorts[place]) > 0;
        };
        const char* role =
            is_among(shown_.choice.cases) ? "cases" : (is_among(shown_.choice.controls) ? "controls" : "");
        roles_[place]->setCurrentIndex(roles_[place]->findData(role));
    }
    const QString entered = draft_.entered(option::columns);
    const QStringList columns =
        (entered.isEmpty() ? to_qstring(shown_.detected_columns) : entered).split(',');
    for (int place = 0; place < std::ssize(meanings_); ++place) {
        meanings_[place]->setCurrentIndex(std::max(0, meanings_[place]->findData(columns.value(place))));
    }
    set_optional_text(
        column_refusal_,
        draft_.problem_with(option::columns)
            ? tr("Mark one column each as the SNP, the sample, and the call or its two alleles.")
            : QString());
}

std::vector<std::string> WtcccPanel::cohorts_marked(const char* role) const {
    std::vector<std::string> cohorts;
    for (std::size_t place = 0; place < roles_.size(); ++place) {
        if (roles_[place]->currentData() == role) {
            cohorts.push_back(shown_.cohorts[place]);
        }
    }
    return cohorts;
}

bool WtcccPanel::lacks_a_role() const {
    return is_marked_ && (cohorts_marked("cases") != shown_.choice.cases ||
                          cohorts_marked("controls") != shown_.choice.controls);
}

void WtcccPanel::enter_roles() {
    is_marked_ = true;
    for (const OptionDeclaration& role : OptionList{option::cases, option::controls}) {
        draft_.set(role, to_qstrings(cohorts_marked(role.name.c_str())).join(','));
    }
}

void WtcccPanel::enter_columns() {
    QStringList columns;
    for (const QComboBox* meaning : meanings_) {
        columns.append(meaning->currentData().toString());
    }
    draft_.set(option::columns,
               columns.join(',') == to_qstring(shown_.detected_columns) ? QString() : columns.join(','));
}

}  // namespace interloci::ui
