#include "core/marginal/related_samples.h"

#include <algorithm>
#include <cmath>
#include <functional>

#include "core/work/for_each_unit.h"

namespace interloci {
namespace {

/// The calls with a row for each sample and a column for each of these partners.
GenotypeMatrix calls_by_sample(const GenotypeMatrix& genotypes, const ClearedCalls& partners,
                               std::span<const Index> places) {
    constexpr std::size_t per_word = GenotypeMatrix::calls_per_word;
    GenotypeMatrix turned(genotypes.sample_count(), places.size());
    std::vector<float> calls(genotypes.sample_count());
    std::vector<GenotypeMatrix::Word> words(calls.size());
    for (std::size_t marker = 0; marker < places.size(); ++marker) {
        filled_calls(genotypes, partners.snps()[places[marker]], calls);
        for (std::size_t sample = 0; sample < calls.size(); ++sample) {
            words[sample] |= GenotypeMatrix::Word{static_cast<std::uint8_t>(calls[sample])}
                             << (2 * (marker % per_word));
        }
        if ((marker + 1) % per_word == 0 || marker + 1 == places.size()) {
            for (std::size_t sample = 0; sample < calls.size(); ++sample) {
                turned.row(sample)[marker / per_word] = std::exchange(words[sample], 0);
            }
        }
    }
    return turned;
}

FloatMatrix loadings_at(const FloatMatrix& loadings, std::span<const Index> places) {
    FloatMatrix chosen(loadings.rows(), places.size());
    for (std::size_t row = 0; row < loadings.rows(); ++row) {
        std::ranges::transform(places, chosen[row].begin(),
                               [&](Index place) { return loadings[row][place]; });
    }
    return chosen;
}

/// The correlations of samples over some partners. CallSums counts them with SNPs and samples exchanged.
class SampleLikeness {
public:
    SampleLikeness(const GenotypeMatrix& genotypes, const ClearedCalls& partners,
                   std::span<const float> scales, std::span<const Index> places, const KernelSet& kernels)
        : turned_(calls_by_sample(genotypes, partners, places)),
          samples_(turned_, first_indices(genotypes.sample_count()), loadings_at(partners.loadings(), places),
                   partners.basis(), kernels),
          weights_(places.size()),
          inverse_lengths_(genotypes.sample_count()) {
        std::ranges::transform(places, weights_.begin(),
                               [&](Index place) { return scales[place] * scales[place]; });
        std::vector<float> calls(places.size());
        for (std::size_t sample = 0; sample < inverse_lengths_.size(); ++sample) {
            samples_.row(sample, calls);
            multiply_entries(calls, calls, calls);
            inverse_lengths_[sample] = static_cast<float>(1 / std::sqrt(dot_product(calls, weights_) + 1e-6));
        }
    }

    /// Calls `visit(row, other sample, correlation)` for each listed sample and each sample before it.
    void for_each_pair(std::span<const Index> listed, const auto& visit) const {
        FloatMatrix rows(listed.size(), weights_.size());
        std::vector<float> units(listed.size());
        for (std::size_t row = 0; row < listed.size(); ++row) {
            samples_.row(listed[row], rows[row]);
            multiply_entries(rows[row], weights_, rows[row]);
            const double factor = round_to_bytes(rows[row]);
            units[row] = factor > 0 ? static_cast<float>(inverse_lengths_[listed[row]] / factor) : 0;
        }
        samples_.for_each_tile(
            rows, listed.back(), inverse_lengths_.size(), [&](std::size_t first, const FloatMatrix& scores) {
                for (std::size_t row = 0; row < listed.size(); ++row) {
                    const std::size_t end = std::min<std::size_t>(first + scores.columns(), listed[row]);
                    for (std::size_t other = first; other < end; ++other) {
                        visit(row, other, scores[row][other - first] * units[row] * inverse_lengths_[other]);
                    }
                }
            });
    }

private:
    GenotypeMatrix turned_;
    ClearedCalls samples_;
    std::vector<float> weights_;
    std::vector<float> inverse_lengths_;
};

constexpr std::size_t samples_compared_at_once = 2 * CallSums::rows_at_once;

/// From the median size of the correlations, which relatives do not move.
float usual_deviation(const SampleLikeness& likeness, std::size_t samples) {
    constexpr float median_size_of_normal = 0.6745F;
    std::vector<float> sizes;
    likeness.for_each_pair(evenly_spaced(first_indices(samples), samples_compared_at_once),
                           [&](std::size_t, std::size_t, float value) { sizes.push_back(std::abs(value)); });
    if (sizes.empty()) {
        return 1;
    }
    const auto middle = sizes.begin() + std::ssize(sizes) / 2;
    std::ranges::nth_element(sizes, middle);
    return *middle / median_size_of_normal;
}

}  // namespace

std::size_t markers_for_relatives(std::size_t samples, std::size_t focal_snps, std::size_t partners) {
    constexpr double most = 4096;
    constexpr double fewest = 100;
    constexpr double products_always_affordable = 2e12;
    const auto n = static_cast<double>(samples);
    const double products = std::max(n * static_cast<double>(focal_snps) * static_cast<double>(partners),
                                     products_always_affordable);
    const double markers = std::min({most, static_cast<double>(partners), products / (n * n / 2)});
    return markers < fewest ? 0 : static_cast<std::size_t>(markers);
}

std::vector<SamplePair> find_related_samples(const GenotypeMatrix& genotypes, const ClearedCalls& partners,
                                             std::span<const float> scales, std::size_t markers,
                                             const KernelSet& kernels, UnitRunner& runner) {
    constexpr std::size_t most_of_a_sample = 64;
    if (markers == 0) {
        return {};
    }
    const SampleLikeness likeness(genotypes, partners, scales,
                                  evenly_spaced(first_indices(scales.size()), markers), kernels);
    const std::vector<Index> samples = first_indices(genotypes.sample_count());
    // Rare alleles bunch the correlations near 0, but no fewer markers can tell them more finely.
    const float least =
        5 * std::max(usual_deviation(likeness, samples.size()), 1 / std::sqrt(static_cast<float>(markers)));
    std::vector<std::vector<std::pair<float, Index>>> closest(samples.size());
    for_each_range(runner, Message::tr("Looking for relatives"), samples.size(), samples_compared_at_once,
                   [&](std::size_t begin, std::size_t end) {
                       likeness.for_each_pair(std::span(samples).subspan(begin, end - begin),
                                              [&](std::size_t row, std::size_t other, float value) {
                                                  if (value > least) {
                                                      closest[begin + row].emplace_back(value, other);
                                                  }
                                              });
                       for (auto& found : std::span(closest).subspan(begin, end - begin)) {
                           std::ranges::sort(found, std::greater<>());
                           found.resize(std::min(found.size(), most_of_a_sample));
                           found.shrink_to_fit();
                       }
                   });
    std::vector<SamplePair> pairs;
    for (const Index sample : samples) {
        for (const auto& [value, other] : closest[sample]) {
            pairs.emplace_back(sample, other);
        }
    }
    return pairs;
}

}  // namespace interloci
