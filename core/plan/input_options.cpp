#include "core/plan/input_options.h"

#include <algorithm>
#include <iterator>

#include "core/base/error.h"
#include "core/io/formats/genotype_formats.h"

namespace interloci {

void require_one_input(const AnalysisPlan& plan) {
    OptionList inputs{option::input, option::example};
    for (const GenotypeFormat& format : genotype_formats()) {
        inputs.emplace_back(option::of_format(format));
    }
    std::erase_if(inputs, [&](const OptionDeclaration& input) { return !plan.is_set(input); });
    if (inputs.empty()) {
        throw UsageError(Message::tr("No input is given."),
                         Message::tr("Give --input PATH, --bfile PREFIX or the like, or --example NAME."));
    }
    if (inputs.size() > 1) {
        throw UsageError(
            Message::tr("Two inputs are given."),
            Message::tr("Give either --%1 or --%2.").arg(inputs[0].get().name, inputs[1].get().name));
    }
}

OptionList null_model_options() {
    using namespace option;
    OptionList options{model, seed};
    for (const OptionGroup* group :
         {&genotype_group, &input_group, &trait_group, &covariate_group, &selection_group, &filter_group}) {
        std::ranges::copy_if(group->options, std::back_inserter(options), [](const OptionDeclaration& each) {
            return each.applies_to(Command::Test) && each != out;
        });
    }
    return options;
}

bool may_hold_many_traits(const AnalysisPlan& plan) {
    return plan.is_set(option::input) ||
           std::ranges::any_of(genotype_formats(), [&](const GenotypeFormat& format) {
               return format.may_hold_many_traits && plan.is_set(option::of_format(format));
           });
}

}  // namespace interloci
