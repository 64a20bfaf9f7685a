#include "core/marginal/related_samples.h"

#include <algorithm>
#include <cmath>
#include <functional>
#include <iterator>

#include "core/work/for_each_unit.h"

namespace interloci {
namespace {

/// The calls with a row for each of these samples and a column for each of these SNPs.
GenotypeMatrix calls_by_sample(const GenotypeMatrix& genotypes, std::span<const Index> snps,
                               std::span<const Index> samples, const Cancellation& cancellation) {
    constexpr std::size_t per_word = GenotypeMatrix::calls_per_word;
    GenotypeMatrix turned(samples.size(), snps.size());
    std::vector<float> calls(genotypes.sample_count());
    std::vector<GenotypeMatrix::Word> words(samples.size());
    for (std::size_t marker = 0; marker < snps.size(); ++marker) {
        cancellation.throw_if_requested();
        filled_calls(genotypes, snps[marker], calls);
        for (std::size_t sample = 0; sample < samples.size(); ++sample) {
            words[sample] |= GenotypeMatrix::Word{static_cast<std::uint8_t>(calls[samples[sample]])}
                             << (2 * (marker % per_word));
        }
        if ((marker + 1) % per_word == 0 || marker + 1 == snps.size()) {
            for (std::size_t sample = 0; sample < samples.size(); ++sample) {
                turned.row(sample)[marker / per_word] = std::exchange(words[sample], 0);
            }
        }
    }
    return turned;
}

FloatMatrix columns_at(const FloatMatrix& matrix, std::span<const Index> columns) {
    FloatMatrix chosen(matrix.rows(), columns.size());
    for (std::size_t row = 0; row < matrix.rows(); ++row) {
        std::ranges::transform(columns, chosen[row].begin(),
                               [&](Index column) { return matrix[row][column]; });
    }
    return chosen;
}

/// The correlations of samples over some SNPs. CallSums counts them with SNPs and samples exchanged. Samples
/// are numbered by their place in the list given.
class SampleLikeness {
public:
    SampleLikeness(const GenotypeMatrix& genotypes, const FloatMatrix& basis, const CallRegression& markers,
                   std::span<const Index> samples, const KernelSet& kernels, UnitRunner& runner)
        : turned_(calls_by_sample(genotypes, markers.snps, samples, runner.cancellation())),
          samples_(turned_, first_indices(samples.size()), markers.loadings, columns_at(basis, samples),
                   kernels, runner),
          weights_(markers.scales.size()),
          inverse_lengths_(samples.size()) {
        multiply_entries(markers.scales, markers.scales, weights_);
        std::vector<float> calls(weights_.size());
        for (std::size_t sample = 0; sample < inverse_lengths_.size(); ++sample) {
            samples_.row(sample, calls);
            multiply_entries(calls, calls, calls);
            inverse_lengths_[sample] = static_cast<float>(1 / std::sqrt(dot_product(calls, weights_) + 1e-6));
        }
    }

    /// Calls `visit(row, first, values, unit)` for each listed sample, with stretches of the samples before
    /// it. Its correlation with sample `first` + k is `values[k]` × `unit`.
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
            rows, listed.back(), inverse_lengths_.size(), [&](std::size_t first, FloatMatrix& scores) {
                for (std::size_t row = 0; row < listed.size(); ++row) {
                    const std::size_t end =
                        std::clamp<std::size_t>(listed[row], first, first + scores.columns());
                    const std::span values = scores[row].first(end - first);
                    multiply_entries(values, std::span(inverse_lengths_).subspan(first), values);
                    visit(row, first, values, units[row]);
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
                           [&](std::size_t, std::size_t, std::span<const float> values, float unit) {
                               std::ranges::transform(values, std::back_inserter(sizes),
                                                      [=](float value) { return std::abs(value * unit); });
                           });
    if (sizes.empty()) {
        return 1;
    }
    const auto middle = sizes.begin() + std::ssize(sizes) / 2;
    std::ranges::nth_element(sizes, middle);
    return *middle / median_size_of_normal;
}

}  // namespace

std::size_t markers_for_relatives(const GenotypeMatrix& genotypes, std::size_t focal_snps,
                                  std::size_t partners) {
    constexpr double most = 4096;
    constexpr double enough = 1024;
    constexpr double fewest = 100;
    constexpr double products_always_affordable = 2e12;
    const auto samples = static_cast<double>(genotypes.sample_count());
    const double pairs = samples * samples / 2;
    const double products_of_scan = samples * static_cast<double>(focal_snps) * static_cast<double>(partners);
    const double markers =
        std::min({most, static_cast<double>(genotypes.snp_count()),
                  std::max(products_always_affordable / pairs, std::min(products_of_scan / pairs, enough))});
    return markers < fewest ? 0 : static_cast<std::size_t>(markers);
}

std::vector<SamplePair> find_related_samples(const GenotypeMatrix& genotypes, const FloatMatrix& basis,
                                             const RelativeSearch& search, const KernelSet& kernels,
                                             UnitRunner& runner) {
    constexpr std::size_t most_of_a_sample = 64;
    const std::vector<Index>& markers = search.markers;
    if (markers.empty() || search.samples.empty()) {
        return {};
    }
    const SampleLikeness likeness(genotypes, basis, {genotypes, markers, basis, runner}, search.samples,
                                  kernels, runner);
    const std::vector<Index> samples = first_indices(search.samples.size());
    // Rare alleles bunch the correlations near 0, but no fewer markers can tell them more finely.
    const float deviation = std::max(usual_deviation(likeness, samples.size()),
                                     1 / std::sqrt(static_cast<float>(markers.size())));
    const float least = std::max(5 * deviation, search.least_correlation);
    std::vector<std::vector<std::pair<float, Index>>> closest(samples.size());
    const auto compare = [&](std::size_t begin, std::size_t end) {
        likeness.for_each_pair(
            std::span(samples).subspan(begin, end - begin),
            [&](std::size_t row, std::size_t first, std::span<const float> values, float unit) {
                // Nearly all stretches have none, and counting is vectorised.
                const auto is_close = [=](float value) { return value * unit > least; };
                if (std::count_if(values.begin(), values.end(), is_close) == 0) {
                    return;
                }
                for (std::size_t place = 0; place < values.size(); ++place) {
                    if (is_close(values[place])) {
                        closest[begin + row].emplace_back(values[place] * unit, first + place);
                    }
                }
            });
        for (auto& found : std::span(closest).subspan(begin, end - begin)) {
            std::ranges::sort(found, std::greater<>());
            found.resize(std::min(found.size(), most_of_a_sample));
            found.shrink_to_fit();
        }
    };
    for_each_range(runner, Message::tr("Looking for relatives"), samples.size(), samples_compared_at_once,
                   compare);
    std::vector<SamplePair> pairs;
    for (const Index sample : samples) {
        for (const auto& [value, other] : closest[sample]) {
            pairs.emplace_back(search.samples[sample], search.samples[other]);
        }
    }
    return pairs;
}

}  // namespace interloci
