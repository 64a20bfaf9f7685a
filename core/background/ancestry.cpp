#include "core/background/ancestry.h"

#include <algorithm>
#include <array>
#include <cmath>
#include <numeric>

#include "core/background/krylov_basis.h"
#include "core/background/markers.h"
#include "core/qc/ld_pruning.h"
#include "core/work/for_each_unit.h"

namespace interloci {
namespace {

/// The largest eigenvalue that independent samples and SNPs would give (Marchenko and Pastur 1967).
double noise_edge(std::size_t samples, std::size_t snps, double trace) {
    const double root = 1 + std::sqrt(static_cast<double>(samples) / static_cast<double>(snps));
    return root * root * trace / static_cast<double>(samples);
}

/// A quick look for an eigenvalue well beyond that. Most simulated studies end here.
bool has_outlying_eigenvalue(const GenotypeMatrix& genotypes, std::span<const Index> markers,
                             UnitRunner& runner) {
    constexpr std::size_t steps = 5;
    constexpr double beyond = 1.15;
    const std::size_t samples = genotypes.sample_count();
    const Relationships relationships(genotypes, markers, runner);
    const std::vector<double> zeros(samples);
    const WeightedRelationships matrix(
        relationships,
        AdjustedModel({{}, TraitKind::Quantitative, zeros, {}, {}}, {}, RegressionModel::Linear));
    KrylovBasis basis(matrix, zeros);
    basis.grow_to(steps * band_width);
    const double edge = noise_edge(samples, markers.size(), matrix.trace());
    return std::isnan(factor_beside_identity(basis.band(), -1 / (beyond * edge)).back()[0]);
}

/// What the other samples' values of each component predict for a sample, through these SNPs.
std::vector<std::vector<double>> seen_through(const GenotypeMatrix& genotypes, std::span<const Index> snps,
                                              std::span<const Covariate> components, UnitRunner& runner) {
    const Relationships relationships(genotypes, snps, runner);
    std::vector<std::vector<double>> seen;
    for (std::size_t first = 0; first < components.size(); first += band_width) {
        const std::span some = components.subspan(first, std::min(band_width, components.size() - first));
        VectorBlock block(genotypes.sample_count());
        for (std::size_t lane = 0; lane < some.size(); ++lane) {
            set_lane(block, lane, some[lane].values);
        }
        const VectorBlock image = relationships.times(block);
        for (std::size_t lane = 0; lane < some.size(); ++lane) {
            std::vector<double>& values = seen.emplace_back(lane_of(image, lane));
            for (std::size_t sample = 0; sample < values.size(); ++sample) {
                values[sample] -= relationships.diagonal()[sample] * block[sample][lane];
            }
        }
    }
    return seen;
}

/// How many of the leading components both halves of the genome agree on. Chance alone gives a correlation of
/// up to 0.6.
std::size_t count_genome_wide(const GenotypeMatrix& genotypes, std::span<const Variant> variants,
                              std::span<const Index> snps, std::span<const Covariate> components,
                              UnitRunner& runner) {
    constexpr double least_correlation = 0.7;
    const std::vector<int> parts = genome_parts(variants);
    std::array<std::vector<Index>, 2> halves;
    for (const Index snp : snps) {
        halves.at(parts[snp] % 2).push_back(snp);
    }
    if (halves[0].empty() || halves[1].empty()) {
        return 0;
    }
    const auto one = seen_through(genotypes, halves[0], components, runner);
    const auto other = seen_through(genotypes, halves[1], components, runner);
    const auto dot = [](const std::vector<double>& first, const std::vector<double>& second) {
        return std::inner_product(first.begin(), first.end(), second.begin(), 0.0);
    };
    std::size_t count = 0;
    while (count < components.size() &&
           dot(one[count], other[count]) >
               least_correlation * std::sqrt(dot(one[count], one[count]) * dot(other[count], other[count]))) {
        ++count;
    }
    return count;
}

/// The SNPs but for the few that correlate most with each component, in up to 2,000 samples.
std::vector<Index> without_leading_snps(const GenotypeMatrix& genotypes, std::vector<Index> snps,
                                        std::span<const Covariate> components, UnitRunner& runner) {
    constexpr std::size_t leading = 10;
    const std::vector<Index> samples = evenly_spaced(first_indices(genotypes.sample_count()), 2000);
    std::vector loadings(components.size(), std::vector<double>(genotypes.snp_count()));
    for_each_range(runner, Message::tr("Gathering SNPs for the relationships"), snps.size(), 1024,
                   [&](std::size_t begin, std::size_t end) {
                       std::vector<double> calls(samples.size());
                       for (const Index snp : std::span(snps).subspan(begin, end - begin)) {
                           const double mean = 2 * counted_allele_frequency(genotypes.count_calls(snp));
                           std::ranges::transform(samples, calls.begin(), [&](Index sample) {
                               const std::uint8_t call = genotypes.call(snp, sample);
                               return call == missing_call ? 0 : call - mean;
                           });
                           for (std::size_t component = 0; component < components.size(); ++component) {
                               double sum = 0;
                               for (std::size_t place = 0; place < samples.size(); ++place) {
                                   sum += calls[place] * components[component].values[samples[place]];
                               }
                               loadings[component][snp] = sum * sum / (mean * (2 - mean));
                           }
                       }
                   });
    // Many components must not use up a small panel.
    const std::size_t each = std::min(leading, snps.size() / 8 / components.size());
    for (const std::vector<double>& by_snp : loadings) {
        std::ranges::stable_sort(snps, {}, [&](Index snp) { return by_snp[snp]; });
        snps.resize(snps.size() - each);
    }
    std::ranges::sort(snps);
    return snps;
}

}  // namespace

PrincipalComponents ancestry_components(const GenotypeMatrix& genotypes, std::span<const Variant> variants,
                                        UnitRunner& runner) {
    constexpr std::size_t most_snps = 50'000;
    constexpr std::size_t samples_per_component = 20;
    constexpr std::size_t candidates = 24;
    constexpr double gap = 2;
    const std::size_t most = std::min(candidates, genotypes.sample_count() / samples_per_component);
    const std::vector<Index> markers = background_markers(genotypes, variants);
    if (most == 0 || markers.size() < fewest_ancestry_markers ||
        !has_outlying_eigenvalue(genotypes, markers, runner)) {
        return {};
    }
    const std::vector<Index> snps = ancestry_snps(genotypes, variants, most_snps, runner);
    if (snps.size() < fewest_ancestry_markers) {
        return {};
    }
    PrincipalComponents found = principal_components_of(genotypes, snps, most, runner);
    std::size_t count = count_genome_wide(genotypes, variants, snps, found.components, runner);
    if (count > 0) {
        // A few strong loci go together among cases and controls, and can make a component by themselves. To
        // adjust for that would hide them.
        const std::span agreed = std::span(found.components).first(count);
        count = count_genome_wide(genotypes, variants, without_leading_snps(genotypes, snps, agreed, runner),
                                  agreed, runner);
    }
    const bool goes_on = count == found.eigenvalues.size() ||
                         found.eigenvalues[count] >
                             gap * noise_edge(genotypes.sample_count(), snps.size(), found.total_variance);
    if (goes_on) {
        const auto ends_at_gap = [&] {
            return count < found.eigenvalues.size() &&
                   found.eigenvalues[count - 1] > gap * found.eigenvalues[count];
        };
        while (count > 0 && !ends_at_gap()) {
            --count;
        }
    }
    found.components.resize(count);
    found.eigenvalues.resize(count);
    return found;
}

}  // namespace interloci
