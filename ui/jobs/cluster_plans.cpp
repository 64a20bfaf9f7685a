#include "ui/jobs/cluster_plans.h"

#include <algorithm>

namespace interloci::ui {

std::vector<std::string> cluster_option_names(Command command) {
    std::vector<std::string> names;
    for (const OptionDeclaration& option : option_declarations()) {
        if (option.group == "Clusters" && option.applies_to(command)) {
            names.push_back(option.name);
        }
    }
    std::ranges::stable_partition(names, [](const std::string& name) { return name != "shard"; });
    return names;
}

bool is_for_a_cluster(const AnalysisPlan& plan) {
    return std::ranges::any_of(cluster_option_names(plan.command()),
                               [&](const std::string& name) { return plan.is_set(name); });
}

}  // namespace interloci::ui
