#include "ui/jobs/cluster_plans.h"

#include <algorithm>

namespace interloci::ui {

OptionList cluster_options(Command command) {
    OptionList options = option::cluster_group.options;
    std::erase_if(options, [&](const OptionDeclaration& each) { return !each.applies_to(command); });
    std::ranges::stable_partition(options,
                                  [](const OptionDeclaration& each) { return each != option::shard; });
    return options;
}

bool is_for_a_cluster(const AnalysisPlan& plan) {
    return std::ranges::any_of(option::cluster_group.options,
                               [&](const OptionDeclaration& each) { return plan.is_set(each); });
}

}  // namespace interloci::ui
