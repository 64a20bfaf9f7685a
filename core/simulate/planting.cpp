#include <fmt/core.h>

#include <algorithm>
#include <cmath>
#include <numeric>
#include <utility>

#include "core/simulate/draws.h"
#include "core/simulate/liability.h"
#include "core/simulate/simulation.h"

namespace interloci {
namespace {

constexpr std::uint64_t planting_stream = 3;
/// How far from the frequency that was asked for a drawn one may be, as a share of it.
constexpr double frequency_tolerance = 0.1;

bool varies(const CallCounts& counts) {
    return std::max({counts[0], counts[1], counts[2]}) < counts[0] + counts[1] + counts[2];
}

GenotypeFrequencies observed_frequencies(const Dataset& dataset, Index snp) {
    const CallCounts counts = dataset.genotypes.count_calls(snp);
    const double called = counts[0] + counts[1] + counts[2];
    if (!varies(counts)) {
        throw UsageError(Message::tr("The SNP %1 does not vary.").arg(dataset.variants[snp].id),
                         Message::tr("Choose other causal SNPs."));
    }
    return {counts[0] / called, counts[1] / called, counts[2] / called};
}

std::vector<GenotypeFrequencies> observed_frequencies(const Dataset& dataset, std::span<const Index> snps) {
    std::vector<GenotypeFrequencies> frequencies(snps.size());
    std::ranges::transform(snps, frequencies.begin(),
                           [&](Index snp) { return observed_frequencies(dataset, snp); });
    return frequencies;
}

std::vector<Index> named_snps(const Dataset& dataset, const std::vector<std::string>& names) {
    std::vector<Index> snps;
    for (const std::string& name : names) {
        const auto found = std::ranges::find(dataset.variants, name, &Variant::id);
        const auto snp = static_cast<Index>(found - dataset.variants.begin());
        if (found == dataset.variants.end()) {
            throw UsageError(Message::tr("The causal SNP %1 is not in the data.").arg(name),
                             Message::tr("Give IDs as the second column of the .bim file has them."));
        }
        if (std::ranges::count(snps, snp) > 0) {
            throw UsageError(Message::tr("The causal SNP %1 is named twice.").arg(name),
                             Message::tr("Name each once."));
        }
        snps.push_back(snp);
    }
    return snps;
}

/// Draws each SNP from those near its frequency, and on a chromosome of its own where it can: the table's
/// heritability holds for SNPs that are not in LD.
std::vector<Index> drawn_snps(const Dataset& dataset, const Interaction& interaction, Random& random) {
    const std::size_t members = interaction.minor_allele_frequencies.size();
    std::vector<Index> order = first_indices(dataset.variants.size());
    random.shuffle(order);
    std::vector<double> frequencies(order.size());
    for (const Index snp : order) {
        frequencies[snp] = counted_allele_frequency(dataset.genotypes.count_calls(snp));
    }
    std::vector<Index> snps;
    for (const double frequency : interaction.causal_frequencies()) {
        const auto fits = [&](Index snp) {
            return std::abs(frequencies[snp] - frequency) <= frequency_tolerance * frequency &&
                   std::ranges::count(snps, snp) == 0;
        };
        const auto first_apart_from = [&](std::span<const Index> others) {
            return std::ranges::find_if(order, [&](Index snp) {
                return fits(snp) && std::ranges::none_of(others, [&](Index other) {
                           return dataset.variants[other].chrom == dataset.variants[snp].chrom;
                       });
            });
        };
        auto found = first_apart_from(snps);
        if (found == order.end() && interaction.model == InteractionModel::Hub && snps.size() % members > 0) {
            found = first_apart_from({&snps[snps.size() / members * members], 1});  // From its hub, at least.
        }
        if (found == order.end()) {
            found = std::ranges::find_if(order, fits);
        }
        if (found == order.end()) {
            std::erase_if(frequencies, [](double value) { return std::isnan(value); });
            frequencies.resize(std::max<std::size_t>(frequencies.size(), 1));
            const auto [lowest, highest] = std::ranges::minmax(frequencies);
            throw UsageError(
                Message::tr("Too few SNPs have a MAF within a tenth of %1: the data's run from %2 to %3.")
                    .arg(frequency, fmt::format("{:.3g}", lowest), fmt::format("{:.3g}", highest)),
                Message::tr("Choose another MAF, or name the SNPs (--causal-snps)."));
        }
        snps.push_back(*found);
    }
    return snps;
}

/// Draws genes whose SNPs all vary, and have about the frequency that was asked for on average.
std::vector<Index> drawn_genes(const Dataset& dataset, std::span<const PlantedGene> genes,
                               const Interaction& interaction, Random& random) {
    const auto fits = [&](const PlantedGene& gene, std::span<const double> frequencies) {
        const double wanted = std::accumulate(frequencies.begin(), frequencies.end(), 0.0);
        double sum = 0;
        for (const Index snp : gene.snps) {
            const CallCounts counts = dataset.genotypes.count_calls(snp);
            if (!varies(counts)) {
                return false;
            }
            sum += counted_allele_frequency(counts);
        }
        return std::abs(sum - wanted) <= frequency_tolerance * wanted;
    };
    std::vector<Index> snps = draw_gene_pairs(genes, dataset.variants, interaction, fits, random);
    if (snps.empty()) {
        throw UsageError(
            Message::tr("Too few runs of neighbouring SNPs have a mean MAF within a tenth of %1.")
                .arg(interaction.minor_allele_frequencies.front()),
            Message::tr("Choose another MAF, or name the SNPs (--causal-snps)."));
    }
    return snps;
}

/// A sample with a missing call still has a genotype, which is drawn from the SNP's frequencies.
std::vector<std::size_t> cells_of_samples(const SimulatedStudy& study, Random& random) {
    std::vector<std::size_t> cells(study.dataset.samples.size());
    for (std::size_t member = 0; member < study.causal.size(); ++member) {
        const WeightedDraw draw(study.table.snps[member]);
        for (std::size_t sample = 0; sample < cells.size(); ++sample) {
            const std::uint8_t call = study.dataset.genotypes.call(study.causal[member], sample);
            cells[sample] = 3 * cells[sample] + (call == missing_call ? draw(random) : call);
        }
    }
    return cells;
}

Trait checked_status(std::vector<double> status, double prevalence) {
    constexpr std::size_t fewest = 10;
    const auto cases = static_cast<std::size_t>(std::ranges::count(status, 1));
    if (std::min(cases, status.size() - cases) < fewest) {
        throw UsageError(
            Message::tr("At prevalence %1 these samples hold %2 and %3, and at least %4 of each are needed.")
                .arg(fmt::format("{:.3g}", prevalence), Message::tr("%n cases", "%n case", cases),
                     Message::tr("%n controls", "%n control", status.size() - cases), fewest),
            Message::tr("Give a prevalence nearer 0.5 (--prevalence), or plant a quantitative trait."));
    }
    return case_control_trait(std::move(status));
}

Trait draw_from_table(SimulatedStudy& study, const Interaction& interaction, const Planting& planting,
                      Random& random) {
    study.causal_frequencies = observed_frequencies(study.dataset, study.causal);
    study.table = make_table(interaction, study.causal_frequencies, planting.kind, planting.seed);
    study.heritability = interaction.heritability.value_or(study.table.heritability());
    study.prevalence = study.table.prevalence();
    const std::vector<std::size_t> cells = cells_of_samples(study, random);
    if (planting.kind == TraitKind::Quantitative) {
        return quantitative_trait(study.table, cells, study.heritability, random);
    }
    std::vector<double> status(cells.size());
    std::ranges::transform(cells, status.begin(), [&](std::size_t cell) {
        return random.uniform() < study.table.values[cell] ? 1 : 0;
    });
    return checked_status(std::move(status), study.prevalence);
}

/// The causal SNPs, and then a random choice of the others that vary.
std::vector<Index> with_polygenic_snps(const SimulatedStudy& study, const Interaction& interaction,
                                       Random& random) {
    std::vector<Index> others = first_indices(study.dataset.variants.size());
    std::erase_if(others, [&](Index snp) {
        return !varies(study.dataset.genotypes.count_calls(snp)) || std::ranges::count(study.causal, snp) > 0;
    });
    random.shuffle(others);
    others.resize(Liability::polygenic_count(interaction, others.size()));
    others.insert(others.begin(), study.causal.begin(), study.causal.end());
    return others;
}

Trait draw_from_liability(SimulatedStudy& study, const Interaction& interaction, const Planting& planting,
                          Random& random) {
    if (study.causal.size() != interaction.causal_count()) {
        throw UsageError(
            Message::tr("The number of causal SNPs that are named, %1, does not fit the interactions.")
                .arg(study.causal.size()),
            Message::tr("Name equally many for each, one interaction after the other."));
    }
    const std::vector<Index> snps = with_polygenic_snps(study, interaction, random);
    const GenotypeMatrix causal_calls = study.dataset.genotypes.select_snps(study.causal);
    const Liability liability(interaction, observed_frequencies(study.dataset, snps), planting.kind,
                              planting.seed, &causal_calls);
    liability.describe(study);
    std::vector<double> values(study.dataset.samples.size());
    std::vector<std::uint8_t> calls(snps.size());
    for (std::size_t sample = 0; sample < values.size(); ++sample) {
        liability.draw_calls(calls, random);  // These stand in for the missing ones.
        for (std::size_t place = 0; place < snps.size(); ++place) {
            const std::uint8_t call = study.dataset.genotypes.call(snps[place], sample);
            calls[place] = call == missing_call ? calls[place] : call;
        }
        values[sample] = liability.draw_trait(calls, random);
    }
    return planting.kind == TraitKind::Quantitative ? simulated_trait(planting.kind, std::move(values))
                                                    : checked_status(std::move(values), study.prevalence);
}

}  // namespace

SimulatedStudy plant_interaction(Dataset dataset, const Interaction& interaction, const Planting& planting) {
    Random random(planting.seed, planting_stream);
    dataset.count_minor_alleles();
    SimulatedStudy study;
    if (!planting.causal_snps.empty()) {
        study.causal = named_snps(dataset, planting.causal_snps);
    } else if (interaction.model == InteractionModel::GenePair) {
        study.genes = cut_into_genes(dataset.variants, interaction.first_factor_size());
        study.causal = drawn_genes(dataset, study.genes, interaction, random);
    } else {
        study.causal = drawn_snps(dataset, interaction, random);
    }
    study.dataset = std::move(dataset);
    study.dataset.traits = {interaction.is_liability()
                                ? draw_from_liability(study, interaction, planting, random)
                                : draw_from_table(study, interaction, planting, random)};
    for (std::size_t snp = 0; snp < study.dataset.variants.size(); ++snp) {
        drop_calls(study.dataset.genotypes, snp, planting.missing_rate, random);
    }
    return study;
}

}  // namespace interloci
