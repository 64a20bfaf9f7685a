#include "core/simulate/random_table.h"

#include <fmt/core.h>

#include <algorithm>
#include <cmath>
#include <utility>

#include "core/base/error.h"
#include "core/base/random.h"

namespace interloci {
namespace {

constexpr std::uint64_t table_stream = 1;

void add(PenetranceTable& table, double factor, const std::vector<double>& values) {
    for (std::size_t cell = 0; cell < values.size(); ++cell) {
        table.values[cell] += factor * values[cell];
    }
}

void rescale(PenetranceTable& table, double factor, double offset) {
    for (double& value : table.values) {
        value = value * factor + offset;
    }
}

/// The nearest table with the model's margins, with mean 0 and variance 1.
PenetranceTable standard_effects(PenetranceTable table, const Interaction& interaction) {
    rescale(table, 1, -table.prevalence());
    if (interaction.model == InteractionModel::Pure) {
        for (std::size_t snp = 0; snp < table.order(); ++snp) {
            add(table, -1, table.averaged_over(snp));
        }
    } else if (const std::optional<double> share = interaction.marginal_share) {
        const PenetranceTable marginal{table.snps, table.marginal_effects()};
        add(table, -1, marginal.values);
        rescale(table, std::sqrt((1 - *share) / table.variance()), 0);
        add(table, std::sqrt(*share / marginal.variance()), marginal.values);
    }
    rescale(table, 1 / std::sqrt(table.variance()), 0);
    return table;
}

/// The largest multiple of the effects that keeps every penetrance between 0 and 1.
double widest_spread(const PenetranceTable& effects, double prevalence) {
    const auto [lowest, highest] = std::ranges::minmax(effects.values);
    return std::min(prevalence / -lowest, (1 - prevalence) / highest);
}

PenetranceTable penetrances(PenetranceTable effects, double spread, double prevalence) {
    rescale(effects, spread, prevalence);
    for (double& value : effects.values) {
        value = std::clamp(value, 0.0, 1.0);
    }
    return effects;
}

}  // namespace

PenetranceTable random_table(const Interaction& interaction, std::vector<GenotypeFrequencies> snps,
                             TraitKind kind, std::uint64_t seed) {
    constexpr int draws = 30;
    constexpr int trims = 40;
    constexpr double overshoot = 1.15;
    const double prevalence = interaction.prevalence.value_or(0.5);
    const double case_variance = prevalence * (1 - prevalence);
    Random random(seed, table_stream);
    PenetranceTable table{std::move(snps), {}};
    table.values.resize(cell_count(table.order()));
    double widest_seen = 0;
    for (int draw = 0; draw < draws; ++draw) {
        std::ranges::generate(table.values, [&] { return random.normal(); });
        // A few rare cells with extreme values cap the heritability. Trimming them and restoring the margins,
        // in turn, raises the cap.
        for (int trim = 0; trim < trims; ++trim) {
            table = standard_effects(std::move(table), interaction);
            if (kind == TraitKind::Quantitative) {
                return table;
            }
            const double widest = widest_spread(table, prevalence);
            const double wanted =
                interaction.heritability ? std::sqrt(*interaction.heritability * case_variance) : widest;
            if (wanted <= widest) {
                return penetrances(std::move(table), wanted, prevalence);
            }
            widest_seen = std::max(widest_seen, widest);
            table = penetrances(std::move(table), std::min(wanted, 2 * widest) * overshoot, prevalence);
        }
    }
    throw UsageError(Message::tr("No %1 table with heritability %2 was found: with these SNPs and prevalence "
                                 "%3, the tables drawn reach 0 to %4.")
                         .arg(model_name(interaction.model), interaction.heritability.value_or(0), prevalence,
                              fmt::format("{:.3g}", widest_seen * widest_seen / case_variance)),
                     Message::tr("Choose a heritability in that range, a higher MAF or a lower order."));
}

}  // namespace interloci
