#include "core/marginal/centring.h"

#include <algorithm>

namespace interloci {

Centring::Centring(const GenotypeMatrix& genotypes, std::span<const Index> snps,
                   std::span<const Index> subsample, const FloatMatrix& correlations)
    : genotypes_(genotypes), snps_(snps) {
    samples_ = subsample.first(correlations.rows());
    members_ = FloatMatrix(3 * snps.size(), samples_.size());
    for (std::size_t row = 0; row < snps.size(); ++row) {
        for (std::size_t place = 0; place < samples_.size(); ++place) {
            if (const std::uint8_t call = genotypes.call(snps[row], samples_[place]); call != missing_call) {
                members_[3 * row + call][place] = 1;
            }
        }
    }
    // What is left of all samples' sums is the first genotype's, and the few missing calls'. It saves a
    // product.
    FloatMatrix multiplied(2 * snps.size() + 1, samples_.size());
    for (std::size_t row = 0; row < snps.size(); ++row) {
        for (const std::size_t call : {1, 2}) {
            std::ranges::copy(members_[3 * row + call], multiplied[2 * row + call].begin());
        }
    }
    std::ranges::fill(multiplied[0], 1);
    const FloatMatrix sums = row_products(multiplied, correlations);
    likeness_ = FloatMatrix(members_.rows(), samples_.size());
    for (std::size_t row = 0; row < snps.size(); ++row) {
        std::ranges::copy(sums[0], likeness_[3 * row].begin());
        for (const std::size_t call : {1, 2}) {
            std::ranges::copy(sums[2 * row + call], likeness_[3 * row + call].begin());
            add_multiple(-1, sums[2 * row + call], likeness_[3 * row]);
        }
        for (std::size_t place = 0; place < samples_.size(); ++place) {
            if (members_[3 * row][place] + members_[3 * row + 1][place] + members_[3 * row + 2][place] == 0) {
                add_multiple(-1, correlations[place], likeness_[3 * row]);
            }
        }
    }
}

Centring::Effect Centring::changes(std::size_t row, std::span<const float> squares,
                                   double mean_square) const {
    constexpr double pairs_without_likeness = 10;  // They draw a mean over few pairs to 0.
    // Carriers from a few families also make the tail heavier, so not all of the lost variance is counted.
    constexpr double share_counted = 2.0 / 3;
    constexpr double most_lost = 0.2;
    const std::vector<std::uint8_t> calls = genotypes_.unpack(snps_[row]);
    std::array<std::array<double, 4>, 4> lanes{};  // So that an addition need not wait for the one before.
    for (std::size_t sample = 0; sample < calls.size(); ++sample) {
        lanes[calls[sample]][sample % 4] += squares[sample];
    }
    std::array<double, 4> by_call{};
    std::ranges::transform(lanes, by_call.begin(),
                           [](const auto& sums) { return sums[0] + sums[1] + sums[2] + sums[3]; });
    const double total = by_call[0] + by_call[1] + by_call[2] + by_call[3];
    Effect effect;
    for (std::size_t call = 0; call < 3; ++call) {
        const std::span members = members_[3 * row + call];
        const std::span likeness = likeness_[3 * row + call];
        const double count = dot_product(members, members);
        const double pairs = count * (count - 1) + pairs_without_likeness;
        const double within = dot_product(members, likeness) / pairs;
        // The mean product of any sample's correlations with two carriers.
        double shared = 0;
        double weight = 0;
        for (std::size_t place = 0; place < samples_.size(); ++place) {
            shared +=
                squares[samples_[place]] * (likeness[place] * likeness[place] - count * mean_square) / pairs;
            weight += squares[samples_[place]];
        }
        const double share = by_call.at(call) / total;
        effect.mean -= share * within;
        effect.mean_square += weight > 0 ? share * (share * within * within - 2 * shared / weight) : 0;
    }
    effect.mean_square =
        std::clamp(share_counted * effect.mean_square, -most_lost * mean_square, most_lost * mean_square);
    return effect;
}

}  // namespace interloci
