#include "core/plan/simulation_settings.h"

#include <algorithm>

#include "core/base/text.h"
#include "core/plan/option_values.h"
#include "core/plan/step_settings.h"
#include "core/ranking/model_settings.h"

namespace interloci {
namespace {

constexpr double usual_heritability = 0.1;

/// The values of a list of choices, each with its name.
template <class Enum>
std::vector<Named<Enum>> named_values(const AnalysisPlan& plan, const Option<std::vector<Enum>>& option) {
    const std::string names = plan.text(option);
    std::vector<Named<Enum>> values;
    for (const std::string_view name : split(names, ',')) {
        values.push_back({option.read(name).front(), std::string(name)});
    }
    return values;
}

void refuse_repeated_values(const AnalysisPlan& plan) {
    for (const OptionDeclaration& option : option_declarations()) {
        if (option.is_list && option != option::other_maf && plan.is_set(option) &&
            !parse_names(plan.text(option))) {
            throw UsageError(Message::tr("--%1 lists a value twice.").arg(option.name),
                             Message::tr("List each once."));
        }
    }
}

/// With the strength that the options give it, but for a list of heritabilities.
Interaction plain_interaction(const AnalysisPlan& plan) {
    Interaction interaction{.prevalence = plan[option::prevalence],
                            .marginal_share = plan[option::marginal_share],
                            .copies = static_cast<std::size_t>(plan[option::interaction_count]),
                            .polygenic = plan[option::polygenic]};
    if (plan.is_set(option::penetrance)) {
        interaction.model = InteractionModel::Own;
        interaction.own_values = read_table_values(plan.text(option::penetrance));
    }
    if (plan[option::quantitative] ||
        (!plan.is_set(option::penetrance) && !plan.is_set(option::prevalence))) {
        interaction.heritability = usual_heritability;
    }
    return interaction;
}

OrderRange orders_of(const AnalysisPlan& plan, const Interaction& interaction) {
    const auto fixed = static_cast<int>(plan.is_set(option::penetrance)
                                            ? order_of_table(interaction.own_values.size())
                                            : plan[option::causal_snps].size() / interaction.copies);
    if (fixed == 0 && interaction.model == InteractionModel::Hub) {
        return {plan[option::hub_partners] + 1, plan[option::hub_partners] + 1};
    }
    if (fixed == 0 && interaction.model == InteractionModel::GenePair) {
        return {2 * plan[option::gene_snps], 2 * plan[option::gene_snps]};
    }
    return fixed > 0 ? OrderRange{fixed, fixed} : plan[option::compared_orders];
}

Interaction one_interaction(const AnalysisPlan& plan) {
    Interaction interaction = plain_interaction(plan);
    if (!plan.is_set(option::penetrance)) {
        interaction.model = plan[option::simulated_model];
    }
    if (plan.is_set(option::heritability)) {
        interaction.heritability = plan[option::heritability];
    }
    std::vector<double>& frequencies = interaction.minor_allele_frequencies = plan[option::causal_maf];
    const std::size_t order = orders_of(plan, interaction).first;
    if (frequencies.size() == 1) {
        frequencies = std::vector(order, frequencies.front());
    } else if (frequencies.size() != order &&
               (plan.is_set(option::simulated_order) || plan.is_set(option::penetrance) ||
                !has_table(interaction.model))) {
        throw UsageError(
            Message::tr("--maf has %1 values for %2 causal SNPs.").arg(frequencies.size(), order),
            Message::tr("Give one for all of them, or one for each."));
    }
    return interaction;
}

/// Whether there are cells, and one at least for each value listed.
bool covers_lists(const std::vector<Interaction>& cells, const AnalysisPlan& plan) {
    const auto covers = [&](const auto& option, const auto& value_of) {
        return !plan.is_set(option) || std::ranges::all_of(plan[option], [&](const auto& value) {
            return std::ranges::count(cells, value, value_of) > 0;
        });
    };
    return !cells.empty() && covers(option::compared_models, &Interaction::model) &&
           covers(option::compared_mafs,
                  [](const Interaction& cell) { return cell.minor_allele_frequencies.front(); }) &&
           covers(option::compared_heritabilities,
                  [](const Interaction& cell) { return *cell.heritability; });
}

/// The paper's cells that have the values listed.
std::vector<Interaction> grid_interactions(const AnalysisPlan& plan) {
    const auto leaves_out = [&](const auto& option, const auto& value) {
        return plan.is_set(option) && std::ranges::count(plan[option], value) == 0;
    };
    const OrderRange orders = plan[option::compared_orders];
    std::vector<Interaction> grid = paper_grid();
    std::erase_if(grid, [&](const Interaction& cell) {
        const auto order = std::ssize(cell.minor_allele_frequencies);
        return leaves_out(option::compared_models, cell.model) ||
               (plan.is_set(option::compared_orders) && (order < orders.first || order > orders.last)) ||
               leaves_out(option::compared_mafs, cell.minor_allele_frequencies.front()) ||
               leaves_out(option::compared_heritabilities, *cell.heritability);
    });
    if (!covers_lists(grid, plan)) {
        throw UsageError(Message::tr("No cell of the paper's grid has one of the values listed."),
                         Message::tr("Its MAFs are 0.05, 0.1, 0.2 and 0.5, and its heritabilities 0.01, "
                                     "0.05, 0.2 and 0.4. For others, leave out --grid."));
    }
    return grid;
}

std::vector<Interaction> swept_interactions(const AnalysisPlan& plan) {
    Interaction interaction = plain_interaction(plan);
    const std::vector<double> listed = plan[option::compared_heritabilities];
    std::vector<std::optional<double>> heritabilities(listed.begin(), listed.end());
    if (listed.empty()) {
        heritabilities = {interaction.heritability};
    }
    std::vector<Interaction> interactions;
    for (const InteractionModel model : plan[option::compared_models]) {
        interaction.model = plan.is_set(option::penetrance) ? InteractionModel::Own : model;
        const OrderRange orders = orders_of(plan, interaction);
        for (int order = orders.first; order <= orders.last; ++order) {
            for (const double frequency : plan[option::compared_mafs]) {
                for (const std::optional<double>& heritability : heritabilities) {
                    interaction.minor_allele_frequencies.assign(order, frequency);
                    interaction.heritability = heritability;
                    interactions.push_back(interaction);
                }
            }
        }
    }
    return interactions;
}

/// Every pair of the two lists in which the combination fits.
std::vector<Partitioning> partitionings_of(const AnalysisPlan& plan) {
    const std::vector<int> counts = plan[option::compared_partitions];
    const std::vector<int> sizes = plan[option::compared_combination_sizes];
    // Each value listed must be of use, or it would be ignored.
    partition_combinations(std::ranges::max(counts), std::ranges::max(sizes));
    partition_combinations(std::ranges::min(counts), std::ranges::min(sizes));
    std::vector<Partitioning> partitionings;
    for (const int count : counts) {
        for (const int size : sizes) {
            if (size <= count) {
                partitionings.push_back({count, size});
            }
        }
    }
    return partitionings;
}

}  // namespace

void validate_simulation(const AnalysisPlan& plan) {
    if (!plan[option::simulation_out].has_filename()) {
        throw UsageError(Message::tr("The files to write have no name."),
                         Message::tr("Give --out PREFIX, such as --out results/trial."));
    }
    if (plan[option::other_maf].size() > 2) {
        throw UsageError(Message::tr("--other-maf has more than two values."),
                         Message::tr("Give one frequency, or the ends of a range."));
    }
    if (plan.command() == Command::Power) {
        refuse_repeated_values(plan);
    }
}

std::vector<Interaction> planned_interactions(const AnalysisPlan& plan) {
    if (plan.command() == Command::Simulate) {
        return {one_interaction(plan)};
    }
    return plan.is_set(option::grid) ? grid_interactions(plan) : swept_interactions(plan);
}

StudyDesign planned_design(const AnalysisPlan& plan) {
    const auto count = [&](const Option<int>& option) { return static_cast<std::size_t>(plan[option]); };
    const bool is_quantitative = plan[option::quantitative];
    const auto [lowest, highest] = std::ranges::minmax(plan[option::other_maf]);
    return {.kind = is_quantitative ? TraitKind::Quantitative : TraitKind::CaseControl,
            .samples = is_quantitative ? count(option::samples)
                                       : count(option::simulated_cases) + count(option::simulated_controls),
            .cases = count(option::simulated_cases),
            .snps = count(option::snps),
            .chromosomes = count(option::chromosomes),
            .lowest_frequency = lowest,
            .highest_frequency = highest,
            .missing_rate = plan[option::missing]};
}

PowerStudy planned_power_study(const AnalysisPlan& plan) {
    return {.interactions = planned_interactions(plan),
            .datasets = static_cast<int>(plan[option::datasets]),
            .simulate = {},
            .methods = named_values(plan, option::compared_methods),
            .metrics = named_values(plan, option::compared_metrics),
            .partitionings = partitionings_of(plan),
            .settings = training_settings(plan)};
}

}  // namespace interloci
