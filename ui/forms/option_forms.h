#pragma once

#include <QGridLayout>
#include <string>
#include <vector>

#include "ui/forms/plan_draft.h"
#include "ui/widgets/disclosure.h"

// Groups of option fields.
namespace interloci::ui {

using OptionNames = std::vector<std::string>;

/// A field for each, row by row. The name "format" stands for the choice of the genotypes' format.
QGridLayout* make_option_grid(PlanDraft& draft, const OptionNames& names, int columns = 2);

/// The same in a card, behind "More options".
Disclosure* make_more_options(PlanDraft& draft, const OptionNames& names);

/// Every option of the draft's command that is not `taken`, in a card for each group, behind one button.
/// The job itself decides on a dry run and on how progress is reported.
Disclosure* make_other_options(PlanDraft& draft, const OptionNames& taken);

/// Those of `run` in any of these groups, but for `except`.
OptionNames options_in_groups(const std::vector<std::string_view>& groups, const OptionNames& except);

OptionNames joined(OptionNames first, const OptionNames& second);

}  // namespace interloci::ui
