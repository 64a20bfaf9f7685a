#include "core/plan/input_options.h"

#include "core/base/error.h"
#include "core/io/formats/format_names.h"

namespace interloci {

void require_one_input(const AnalysisPlan& plan) {
    OptionList inputs{option::input, option::example};
    for (const FormatNames& names : genotype_formats()) {
        inputs.emplace_back(option_declaration(names.option));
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

bool may_hold_many_traits(const AnalysisPlan& plan) {
    return plan.is_set(option::input) || plan.is_set(option::pfile) || plan.is_set(option::gen) ||
           plan.is_set(option::table);
}

}  // namespace interloci
