#include "core/plan/simulation_settings.h"

#include <fmt/core.h>

#include <algorithm>

#include "core/base/text.h"
#include "core/plan/option_values.h"
#include "core/plan/step_settings.h"
#include "core/ranking/model_settings.h"

namespace interloci {
namespace {

constexpr double usual_heritability = 0.1;

std::vector<double> numbers_in(const AnalysisPlan& plan, std::string_view option) {
    return parse_numbers(plan.text(option)).value_or(std::vector<double>{});
}

/// An option's choices are declared in the order of its enumeration.
template <class Enum>
std::vector<Named<Enum>> chosen_list(const AnalysisPlan& plan, std::string_view option) {
    const std::vector<std::string>& choices = option_declaration(option, plan.command()).choices;
    std::vector<Named<Enum>> values;
    for (const std::string& name : names_in(plan, option)) {
        values.push_back({static_cast<Enum>(std::ranges::find(choices, name) - choices.begin()), name});
    }
    return values;
}

void refuse_any(const AnalysisPlan& plan, std::initializer_list<std::string_view> options,
                std::string_view reason) {
    for (const std::string_view option : options) {
        if (plan.is_set(option)) {
            throw UsageError(Message::tr("--%1 has no effect: %2.").arg(option, reason),
                             Message::tr("Leave it out."));
        }
    }
}

void validate_study(const AnalysisPlan& plan) {
    if (plan.is_set("bfile") && plan.is_set("example")) {
        throw UsageError(Message::tr("Two inputs are given."),
                         Message::tr("Give either --bfile PREFIX or --example NAME."));
    }
    if (plan.is_set("bfile") || plan.is_set("example")) {
        refuse_any(plan, {"cases", "controls", "samples", "snps", "chromosomes", "other-maf"},
                   "the input's own samples and SNPs are used");
    } else {
        refuse_any(plan, {"causal-snps"}, "it names SNPs of an input (--bfile), and none is given");
    }
    if (plan.is_set("quantitative")) {
        refuse_any(plan, {"cases", "controls"}, "a quantitative trait has --samples");
    } else {
        refuse_any(plan, {"samples"}, "a case-control study has --cases and --controls");
    }
    if (numbers_in(plan, "other-maf").size() > 2) {
        throw UsageError(Message::tr("--other-maf has more than two values."),
                         Message::tr("Give one frequency, or the ends of a range."));
    }
    if (plan.is_set("penetrance")) {
        refuse_any(plan, {"model", "order"}, "--penetrance gives the table");
    }
    if (plan.is_set("causal-snps")) {
        refuse_any(plan, {"order", "maf"}, "--causal-snps names the SNPs");
    }
}

void validate_rankers(const AnalysisPlan& plan) {
    for (const OptionDeclaration& option : option_declarations()) {
        if (option.is_list && option.group != "Study" && plan.is_set(option.name) &&
            !parse_names(plan.text(option.name))) {
            throw UsageError(Message::tr("--%1 lists a value twice.").arg(option.name),
                             Message::tr("List each once."));
        }
    }
    const std::vector<std::string> methods = names_in(plan, "method");
    if (std::ranges::count(methods, "combined") == 0) {
        refuse_any(plan, {"budget"}, "only --method combined searches");
    }
    for (const OptionDeclaration& option : option_declarations()) {
        if (option.group == transformer_group && methods == std::vector<std::string>{"single-snp"}) {
            refuse_any(plan, {option.name}, "--method single-snp trains no model");
        }
    }
    if (plan.is_set("grid")) {
        refuse_any(plan, {"penetrance", "prevalence", "marginal-share"}, "--grid gives the tables");
    }
}

/// With the strength that the options give it, but for a list of heritabilities.
Interaction plain_interaction(const AnalysisPlan& plan) {
    Interaction interaction{.prevalence = plan.number("prevalence"),
                            .marginal_share = plan.number("marginal-share")};
    if (plan.is_set("penetrance")) {
        interaction.model = InteractionModel::Own;
        interaction.own_values = read_table_values(plan.text("penetrance"));
    }
    if (plan.is_set("quantitative") || (!plan.is_set("penetrance") && !plan.is_set("prevalence"))) {
        interaction.heritability = usual_heritability;
    }
    return interaction;
}

OrderRange orders_of(const AnalysisPlan& plan, const Interaction& interaction) {
    const auto fixed =
        static_cast<int>(plan.is_set("penetrance") ? order_of_table(interaction.own_values.size())
                                                   : names_in(plan, "causal-snps").size());
    return fixed > 0 ? OrderRange{fixed, fixed} : parse_orders(plan.text("order")).value();
}

Interaction one_interaction(const AnalysisPlan& plan) {
    Interaction interaction = plain_interaction(plan);
    if (!plan.is_set("penetrance")) {
        interaction.model = parse_model(plan.text("model")).value();
    }
    if (plan.is_set("heritability")) {
        interaction.heritability = plan.number("heritability");
    }
    std::vector<double>& frequencies = interaction.minor_allele_frequencies = numbers_in(plan, "maf");
    const std::size_t order = orders_of(plan, interaction).first;
    if (frequencies.size() == 1) {
        frequencies = std::vector(order, frequencies.front());
    } else if (frequencies.size() != order && (plan.is_set("order") || plan.is_set("penetrance"))) {
        throw UsageError(
            Message::tr("--maf has %1 values for %2 causal SNPs.").arg(frequencies.size(), order),
            Message::tr("Give one for all of them, or one for each."));
    }
    return interaction;
}

/// Whether there are cells, and one at least for each value listed.
bool covers_lists(const std::vector<Interaction>& cells, const AnalysisPlan& plan) {
    const auto covers = [&](std::string_view option, const auto& listed, const auto& value_of) {
        return !plan.is_set(option) || std::ranges::all_of(listed, [&](const auto& value) {
            return std::ranges::count(cells, value, value_of) > 0;
        });
    };
    return !cells.empty() && covers("model", names_in(plan, "model"), [](const Interaction& cell) {
        return model_name(cell.model);
    }) && covers("maf", numbers_in(plan, "maf"), [](const Interaction& cell) {
        return cell.minor_allele_frequencies.front();
    }) && covers("heritability", numbers_in(plan, "heritability"), [](const Interaction& cell) {
        return *cell.heritability;
    });
}

/// The paper's cells that have the values listed.
std::vector<Interaction> grid_interactions(const AnalysisPlan& plan) {
    const auto leaves_out = [&](std::string_view option, double value) {
        return plan.is_set(option) && std::ranges::count(numbers_in(plan, option), value) == 0;
    };
    const OrderRange orders = parse_orders(plan.text("order")).value();
    std::vector<Interaction> grid = paper_grid();
    std::erase_if(grid, [&](const Interaction& cell) {
        const auto order = std::ssize(cell.minor_allele_frequencies);
        return (plan.is_set("model") &&
                std::ranges::count(names_in(plan, "model"), model_name(cell.model)) == 0) ||
               (plan.is_set("order") && (order < orders.first || order > orders.last)) ||
               leaves_out("maf", cell.minor_allele_frequencies.front()) ||
               leaves_out("heritability", *cell.heritability);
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
    const std::vector<double> listed = numbers_in(plan, "heritability");
    std::vector<std::optional<double>> heritabilities(listed.begin(), listed.end());
    if (listed.empty()) {
        heritabilities = {interaction.heritability};
    }
    const OrderRange orders = orders_of(plan, interaction);
    std::vector<Interaction> interactions;
    for (const std::string& model : names_in(plan, "model")) {
        interaction.model = plan.is_set("penetrance") ? InteractionModel::Own : parse_model(model).value();
        for (int order = orders.first; order <= orders.last; ++order) {
            for (const double frequency : numbers_in(plan, "maf")) {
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
    const std::vector<double> counts = numbers_in(plan, "partitions");
    const std::vector<double> sizes = numbers_in(plan, "combination-size");
    // Each value listed must be of use, or it would be ignored.
    partition_combinations(static_cast<int>(std::ranges::max(counts)),
                           static_cast<int>(std::ranges::max(sizes)));
    partition_combinations(static_cast<int>(std::ranges::min(counts)),
                           static_cast<int>(std::ranges::min(sizes)));
    std::vector<Partitioning> partitionings;
    for (const double count : counts) {
        for (const double size : sizes) {
            if (size <= count) {
                partitionings.push_back({static_cast<int>(count), static_cast<int>(size)});
            }
        }
    }
    return partitionings;
}

}  // namespace

void validate_simulation(const AnalysisPlan& plan) {
    if (!plan.is_set("out") || !std::filesystem::path(plan.text("out")).has_filename()) {
        throw UsageError(Message::tr("The files to write have no name."),
                         Message::tr("Give --out PREFIX, such as --out results/trial."));
    }
    validate_study(plan);
    if (plan.command() == Command::Power) {
        validate_rankers(plan);
    }
}

std::vector<Interaction> planned_interactions(const AnalysisPlan& plan) {
    if (plan.command() == Command::Simulate) {
        return {one_interaction(plan)};
    }
    return plan.is_set("grid") ? grid_interactions(plan) : swept_interactions(plan);
}

StudyDesign planned_design(const AnalysisPlan& plan) {
    const auto count = [&](std::string_view option) {
        return static_cast<std::size_t>(plan.number(option).value());
    };
    const bool is_quantitative = plan.is_set("quantitative");
    const auto [lowest, highest] = std::ranges::minmax(numbers_in(plan, "other-maf"));
    return {.kind = is_quantitative ? TraitKind::Quantitative : TraitKind::CaseControl,
            .samples = is_quantitative ? count("samples") : count("cases") + count("controls"),
            .cases = count("cases"),
            .snps = count("snps"),
            .chromosomes = count("chromosomes"),
            .lowest_frequency = lowest,
            .highest_frequency = highest,
            .missing_rate = plan.number("missing").value()};
}

PowerStudy planned_power_study(const AnalysisPlan& plan) {
    return {.interactions = planned_interactions(plan),
            .datasets = static_cast<int>(plan.number("datasets").value()),
            .simulate = {},
            .methods = chosen_list<RankMethod>(plan, "method"),
            .metrics = chosen_list<Metric>(plan, "metric"),
            .partitionings = partitionings_of(plan),
            .settings = training_settings(plan)};
}

}  // namespace interloci
