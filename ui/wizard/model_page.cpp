#include "ui/wizard/model_page.h"

#include "ui/forms/option_forms.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/option_wording.h"

namespace interloci::ui {
namespace {

OptionList main_model_options() {
    return {option::method, option::metric, option::partitions, option::combination_size};
}

}  // namespace

ModelPage::ModelPage(PlanDraft& draft, const InputPreview& preview)
    : WizardPage(draft, preview), problem_(new MessageBar("model_problem")) {
    QLabel* introduction = make_label(
        tr("A transformer learns the trait from the genotypes, and the SNPs that it relies on rank "
           "high. So do those that stand out alone or in a quick search of sets. The best are then searched "
           "in full. If in doubt, keep these settings."));
    setLayout(make_column(
        {introduction,
         make_option_grid(draft, main_model_options()),
         problem_,
         make_partition_card(draft),
         make_more_options(draft, options_in_groups({&option::transformer_group}, main_model_options())),
         {}},
        12));
}

OptionList ModelPage::options() const {
    return joined(main_model_options(),
                  options_in_groups({&option::transformer_group}, main_model_options()));
}

FactList::Facts ModelPage::summary() const {
    if (draft().value(option::method) == "single-snp") {
        return {{tr("Model"), tr("None: each SNP is ranked by its own test")}};
    }
    return {{tr("Model"), tr("%1 partitions in combinations of %2; metric: %3")
                              .arg(draft().value(option::partitions), draft().value(option::combination_size),
                                   choice_label(option::metric, draft().value(option::metric)))}};
}

void ModelPage::refresh() {
    problem_->show_problem(problem());
}

}  // namespace interloci::ui
