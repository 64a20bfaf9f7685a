#include "core/simulate/interaction.h"

#include <fmt/core.h>

#include <algorithm>
#include <array>
#include <cmath>
#include <functional>
#include <utility>

#include "core/base/error.h"
#include "core/simulate/random_table.h"

namespace interloci {
namespace {

constexpr std::array<std::string_view, 9> model_names{
    "additive", "multiplicative", "threshold", "xor", "random", "pure", "own", "hub", "gene-pair"};

/// ln(1 + y). Beyond this a table no longer changes within the precision of a double.
constexpr double steepest = 60;

unsigned exponent(InteractionModel model, std::size_t cell, std::size_t order) {
    unsigned sum = 0;
    unsigned product = 1;
    for (std::size_t snp = 0; snp < order; ++snp) {
        sum += copies_in_cell(cell, snp, order);
        product *= copies_in_cell(cell, snp, order);
    }
    switch (model) {
        case InteractionModel::Multiplicative:
            return product;
        case InteractionModel::Threshold:
            return product > 0 ? 1 : 0;
        case InteractionModel::Xor:
            return sum % 2;
        default:
            return sum;
    }
}

PenetranceTable exponent_table(InteractionModel model, std::vector<GenotypeFrequencies> snps) {
    PenetranceTable table{std::move(snps), {}};
    for (std::size_t cell = 0; cell < cell_count(table.order()); ++cell) {
        table.values.push_back(exponent(model, cell, table.order()));
    }
    if (table.variance() <= 0) {
        throw UsageError(
            Message::tr("Under the %1 model every genotype of these SNPs has the same risk.")
                .arg(model_name(model)),
            Message::tr("Choose another model. Inbred lines, for one, have no odd number of copies."));
    }
    return table;
}

/// The steepness below `limit` at which `rising` reaches `target`.
double steepness_at(const std::function<double(double)>& rising, double target, double limit) {
    double low = 0;
    double high = limit;
    for (int halving = 0; halving < 64; ++halving) {
        const double middle = (low + high) / 2;
        (rising(middle) < target ? low : high) = middle;
    }
    return high;
}

/// The tables x (1 + y)^e of one model.
class TableFamily {
public:
    explicit TableFamily(PenetranceTable exponents) : exponents_(std::move(exponents)) {
        const std::vector<double> frequencies = exponents_.cell_frequencies();
        for (std::size_t cell = 0; cell < frequencies.size(); ++cell) {
            highest_ = std::max(highest_, frequencies[cell] > 0 ? exponents_.values[cell] : 0);
        }
    }

    /// With no prevalence, the highest penetrance is 1.
    PenetranceTable at(double steepness, std::optional<double> prevalence = {}) const {
        PenetranceTable table = exponents_;
        for (double& value : table.values) {
            value = std::exp(steepness * std::min(value - highest_, 0.0));
        }
        const double scale = prevalence ? std::min(*prevalence / table.prevalence(), 1.0) : 1;
        for (double& value : table.values) {
            value *= scale;
        }
        return table;
    }

    /// The steepness at which a table whose highest penetrance is 1 has this prevalence.
    double steepness_of(double prevalence) const {
        return steepness_at([&](double steepness) { return -at(steepness).prevalence(); }, -prevalence,
                            steepest);
    }

private:
    PenetranceTable exponents_;
    double highest_ = 0;
};

PenetranceTable solved_table(const Interaction& interaction, std::vector<GenotypeFrequencies> snps) {
    const TableFamily family(exponent_table(interaction.model, std::move(snps)));
    const std::optional<double> prevalence = interaction.prevalence;
    const std::string_view name = model_name(interaction.model);
    const double limit = prevalence ? family.steepness_of(*prevalence) : steepest;
    if (!interaction.heritability) {
        if (const double lowest = family.at(steepest).prevalence(); *prevalence <= lowest) {
            throw UsageError(Message::tr("No %1 table whose highest penetrance is 1 has prevalence %2: with "
                                         "these SNPs it lies between %3 and 1.")
                                 .arg(name, *prevalence, fmt::format("{:.4g}", lowest)),
                             Message::tr("Choose a prevalence in that range, or give --heritability too."));
        }
        return family.at(limit);
    }
    const auto heritability = [&](double steepness) {
        return family.at(steepness, prevalence).heritability();
    };
    if (*interaction.heritability > heritability(limit)) {
        const Message cause =
            prevalence
                ? Message::tr(
                      "No %1 table has heritability %2: with these SNPs and this prevalence it lies between "
                      "0 and %3.")
                : Message::tr("No %1 table has heritability %2: with these SNPs it lies between 0 and %3.");
        throw UsageError(
            cause.arg(name, *interaction.heritability, fmt::format("{:.4g}", heritability(limit))),
            Message::tr("Choose a heritability in that range, or change the prevalence or the MAF."));
    }
    return family.at(steepness_at(heritability, *interaction.heritability, limit), prevalence);
}

PenetranceTable own_table(const Interaction& interaction, std::vector<GenotypeFrequencies> snps,
                          TraitKind kind) {
    PenetranceTable table{std::move(snps), interaction.own_values};
    if (table.values.size() != cell_count(table.order())) {
        throw UsageError(Message::tr("The table has %1 values, and %2 SNPs need %3.")
                             .arg(table.values.size(), table.order(), cell_count(table.order())),
                         Message::tr("Give as many causal SNPs as the table has."));
    }
    if (kind == TraitKind::Quantitative) {
        return table;
    }
    if (interaction.heritability || interaction.prevalence) {
        throw UsageError(Message::tr("A table of penetrances fixes the heritability and the prevalence."),
                         Message::tr("Leave out --heritability and --prevalence."));
    }
    const auto [lowest, highest] = std::ranges::minmax(table.values);
    if (lowest < 0 || highest > 1 || highest == 0 || lowest == 1) {
        throw UsageError(Message::tr("The table's penetrances run from %1 to %2.").arg(lowest, highest),
                         Message::tr("Give chances between 0 and 1 that allow both cases and controls."));
    }
    return table;
}

void check_request(const Interaction& interaction, std::size_t order, TraitKind kind) {
    if (order < lowest_simulated_order || order > highest_simulated_order) {
        throw UsageError(Message::tr("An interaction of order %1 cannot be simulated.").arg(order),
                         Message::tr("Choose an order from 2 to 8."));
    }
    for (const std::optional<double>& share : {interaction.heritability, interaction.prevalence}) {
        if (share && (*share <= 0 || *share >= 1 || std::isnan(*share))) {
            throw UsageError(Message::tr("A heritability or prevalence of %1 cannot be reached.").arg(*share),
                             Message::tr("Choose one above 0 and below 1."));
        }
    }
    if (interaction.marginal_share && interaction.model != InteractionModel::Random) {
        throw UsageError(Message::tr("Only a random table has a free share of single-SNP effects."),
                         Message::tr("Choose --model random, or leave out --marginal-share."));
    }
    if (kind == TraitKind::Quantitative && (!interaction.heritability || interaction.prevalence)) {
        throw UsageError(Message::tr("A quantitative trait has a heritability and no prevalence."),
                         Message::tr("Give --heritability, and leave out --prevalence."));
    }
    if (interaction.model != InteractionModel::Own && !interaction.heritability && !interaction.prevalence) {
        throw UsageError(Message::tr("The strength of the interaction is not given."),
                         Message::tr("Give --heritability, --prevalence or both."));
    }
}

/// The paper has ten of the sixteen multiplicative tables of order 5, and none above.
bool is_in_paper(InteractionModel model, std::size_t order, double frequency, double heritability) {
    if (model != InteractionModel::Multiplicative || order < 5) {
        return true;
    }
    if (frequency == 0.05) {
        return order == 5 && heritability == 0.2;
    }
    return order == 5 && (frequency == 0.1 ? heritability != 0.2 : heritability != 0.05);
}

}  // namespace

std::vector<double> Interaction::causal_frequencies() const {
    std::vector<double> all;
    for (std::size_t copy = 0; copy < copies; ++copy) {
        all.insert(all.end(), minor_allele_frequencies.begin(), minor_allele_frequencies.end());
    }
    return all;
}

std::string_view model_name(InteractionModel model) {
    return model_names.at(static_cast<std::size_t>(model));
}

std::optional<InteractionModel> parse_model(std::string_view name) {
    const auto* const found = std::ranges::find(model_names, name);
    if (found == model_names.end()) {
        return std::nullopt;
    }
    return static_cast<InteractionModel>(found - model_names.begin());
}

PenetranceTable make_table(const Interaction& interaction, std::vector<GenotypeFrequencies> snps,
                           TraitKind kind, std::uint64_t seed) {
    check_request(interaction, snps.size(), kind);
    if (interaction.model == InteractionModel::Own) {
        return own_table(interaction, std::move(snps), kind);
    }
    if (interaction.model == InteractionModel::Random || interaction.model == InteractionModel::Pure) {
        return random_table(interaction, std::move(snps), kind, seed);
    }
    return kind == TraitKind::Quantitative ? exponent_table(interaction.model, std::move(snps))
                                           : solved_table(interaction, std::move(snps));
}

PenetranceTable make_table(const Interaction& interaction, TraitKind kind, std::uint64_t seed) {
    std::vector<GenotypeFrequencies> snps;
    for (const double frequency : interaction.minor_allele_frequencies) {
        if (frequency <= 0 || frequency > 0.5 || std::isnan(frequency)) {
            throw UsageError(Message::tr("%1 is no minor allele frequency.").arg(frequency),
                             Message::tr("Choose one above 0 and at most 0.5."));
        }
        snps.push_back(hardy_weinberg(frequency));
    }
    return make_table(interaction, std::move(snps), kind, seed);
}

std::vector<Interaction> paper_grid() {
    using enum InteractionModel;
    std::vector<Interaction> grid;
    for (const InteractionModel model : {Additive, Multiplicative, Threshold, Xor}) {
        for (std::size_t order = lowest_simulated_order; order <= highest_simulated_order; ++order) {
            for (const double frequency : {0.05, 0.1, 0.2, 0.5}) {
                for (const double heritability : {0.01, 0.05, 0.2, 0.4}) {
                    if (is_in_paper(model, order, frequency, heritability)) {
                        grid.push_back({model, std::vector(order, frequency), heritability});
                    }
                }
            }
        }
    }
    return grid;
}

}  // namespace interloci
