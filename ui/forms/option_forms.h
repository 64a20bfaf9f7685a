#pragma once

#include <QGridLayout>
#include <vector>

#include "ui/forms/plan_draft.h"
#include "ui/widgets/disclosure.h"

// Groups of option fields.
namespace interloci::ui {

/// A field for each, row by row. The option of any genotype format stands for the choice of the genotypes'
/// format.
QGridLayout* make_option_grid(PlanDraft& draft, const OptionList& options, int columns = 2);

/// The same in a card, behind "More options".
Disclosure* make_more_options(PlanDraft& draft, const OptionList& options);

/// Every option of the draft's command that is not `taken`, in a card for each group, behind one button.
/// The job itself decides on a dry run and on how progress is reported.
Disclosure* make_other_options(PlanDraft& draft, const OptionList& taken);

/// Those of `run` in any of these groups, but for `except`.
OptionList options_in_groups(const std::vector<const OptionGroup*>& groups, const OptionList& except);

OptionList joined(OptionList first, const OptionList& second);

}  // namespace interloci::ui
