#include "core/background/family_likeness.h"

#include <algorithm>
#include <array>
#include <cmath>
#include <utility>

#include "core/genotype/packed_rows.h"
#include "core/qc/family_joiner.h"
#include "core/qc/ld_pruning.h"
#include "core/work/for_each_unit.h"

namespace interloci {
namespace {

/// By call: less the mean, over √(2pq), and 0 if it is missing.
std::array<float, 4> standardised_calls(const CallCounts& counts) {
    const double mean = 2 * counted_allele_frequency(counts);
    std::array<float, 4> values{};
    for (int call = 0; call < missing_call; ++call) {
        values.at(call) = static_cast<float>((call - mean) / std::sqrt(mean * (1 - mean / 2)));
    }
    return values;
}

/// Replaces the lower half of a matrix of products by the squared correlations.
void square_correlations(FloatMatrix& products) {
    for (std::size_t row = 0; row < products.rows(); ++row) {
        for (std::size_t column = 0; column < row; ++column) {
            const float lengths = products[row][row] * products[column][column];
            float& entry = products[row][column];
            entry = lengths > 0 ? entry * entry / lengths : 0;
        }
    }
}

}  // namespace

std::vector<RelatedPair> close_pairs(const GenotypeMatrix& genotypes, std::span<const Variant> variants,
                                     UnitRunner& runner) {
    constexpr std::size_t longest_stretch = 20'000;
    const std::vector<Index> samples = first_indices(genotypes.sample_count());
    const std::vector<Index> snps = ancestry_snps(genotypes, variants, FamilyLikeness::most_markers, runner);
    const std::size_t stretches = (samples.size() + longest_stretch - 1) / longest_stretch;
    std::vector<RelatedPair> pairs;
    for (std::size_t number = 0; number < stretches; ++number) {
        const std::size_t first = number * samples.size() / stretches;
        const std::span stretch =
            std::span(samples).subspan(first, (number + 1) * samples.size() / stretches - first);
        const GenotypeMatrix calls = calls_among(genotypes, snps, stretch);
        for (const RelatedPair& pair : find_relatives_at(calls, first_indices(snps.size()), runner).pairs) {
            if (pair.kinship > 2 * related_kinship) {
                pairs.push_back(
                    {stretch[pair.first], stretch[pair.second], pair.snps, pair.kinship, pair.ibs0});
            }
        }
    }
    return pairs;
}

std::vector<Family> close_families(const GenotypeMatrix& genotypes, std::span<const Variant> variants,
                                   UnitRunner& runner) {
    constexpr std::size_t largest_family = 64;
    const std::vector<RelatedPair> pairs = close_pairs(genotypes, variants, runner);
    if (4 * pairs.size() < genotypes.sample_count()) {
        return {};
    }
    FamilyJoiner joiner(genotypes.sample_count(), largest_family);
    for (const RelatedPair& pair : pairs) {
        joiner.join(pair.first, pair.second);
    }
    std::vector<Family> families = members_by_family(joiner.labels());
    std::erase_if(families, [](const Family& family) { return family.size() == 1; });
    return families;
}

FamilyLikeness::FamilyLikeness(const GenotypeMatrix& genotypes, std::span<const Index> markers,
                               std::vector<Family> families, UnitRunner& runner)
    : families_(std::move(families)), squares_(families_.size()) {
    if (families_.empty()) {
        return;
    }
    const std::vector<Index> snps = evenly_spaced(markers, most_markers);
    std::vector<std::array<float, 4>> values(snps.size());
    std::ranges::transform(snps, values.begin(),
                           [&](Index snp) { return standardised_calls(genotypes.count_calls(snp)); });
    for_each_unit(runner, Message::tr("Gathering SNPs for the relationships"), families_.size(),
                  [&](std::size_t number) {
                      const Family& family = families_[number];
                      FloatMatrix calls(family.size(), snps.size());
                      for (std::size_t place = 0; place < snps.size(); ++place) {
                          for (std::size_t member = 0; member < family.size(); ++member) {
                              calls[member][place] =
                                  values[place][genotypes.call(snps[place], family[member])];
                          }
                      }
                      FloatMatrix& products = squares_[number] = FloatMatrix(family.size(), family.size());
                      add_lower_products(calls, products);
                      square_correlations(products);
                  });
}

void FamilyLikeness::add_product(double weight, const VectorBlock& block, VectorBlock& sums) const {
    const auto add = [&](std::size_t to, double factor, std::size_t from) {
        for (std::size_t lane = 0; lane < band_width; ++lane) {
            sums[to][lane] += factor * block[from][lane];
        }
    };
    for (std::size_t sample = 0; sample < block.size(); ++sample) {
        add(sample, weight, sample);
    }
    for (std::size_t number = 0; number < families_.size(); ++number) {
        const Family& family = families_[number];
        for (std::size_t row = 0; row < family.size(); ++row) {
            for (std::size_t column = 0; column < row; ++column) {
                const double entry = weight * squares_[number][row][column];
                add(family[row], entry, family[column]);
                add(family[column], entry, family[row]);
            }
        }
    }
}

}  // namespace interloci
