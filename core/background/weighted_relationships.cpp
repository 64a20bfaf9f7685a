#include "core/background/weighted_relationships.h"

#include <algorithm>
#include <cmath>
#include <numeric>
#include <utility>

#include "core/work/quiet_runner.h"

namespace interloci {

Relationships::Relationships(const GenotypeMatrix& genotypes, std::span<const Index> markers,
                             UnitRunner& runner)
    : runner_(runner),
      marker_count_(markers.size()),
      product_(genotypes, markers, runner),
      diagonal_(product_.diagonal()) {}

void Relationships::set_dominance(double weight) {
    if (std::exchange(dominance_, weight) != weight) {
        product_.set_dominance(weight);
        diagonal_ = product_.diagonal();
    }
}

VectorBlock Relationships::times(const VectorBlock& block) const {
    // A smaller product takes under a tenth of a second, which is worth neither threads nor a progress
    // report.
    constexpr std::size_t fewest_calls_for_threads = 100'000'000;
    QuietRunner quiet(runner_.cancellation());
    return product_.times(block, Message::tr("Fitting the genetic background"),
                          marker_count_ * block.size() < fewest_calls_for_threads ? quiet : runner_);
}

WeightedRelationships::WeightedRelationships(const Relationships& relationships, const AdjustedModel& fixed)
    : relationships_(relationships) {
    double total_weight = 0;
    for (const NullTerms& sample : fixed.samples()) {
        trace_ += sample.weight * relationships.diagonal()[roots_.size()];
        roots_.push_back(std::sqrt(sample.weight));
        total_weight += sample.weight;
        dimensions_ += sample.weight > 0 ? 1 : 0;
    }
    const std::size_t columns = 1 + fixed.basis().size();
    dimensions_ -= std::min(columns, dimensions_);
    fixed_.assign((columns + band_width - 1) / band_width, VectorBlock(roots_.size()));
    for (std::size_t column = 0; column < columns; ++column) {
        for (std::size_t sample = 0; sample < roots_.size(); ++sample) {
            fixed_[column / band_width][sample][column % band_width] =
                roots_[sample] *
                (column == 0 ? 1 / std::sqrt(total_weight) : fixed.basis().row(sample)[column - 1]);
        }
    }
    for (const VectorBlock& block : fixed_) {
        const BlockRow within = lane_products(block, scaled(genetic_values(block)));
        trace_ -= std::accumulate(within.begin(), within.end(), 0.0);
    }
}

VectorBlock WeightedRelationships::scaled(VectorBlock block) const {
    for (std::size_t sample = 0; sample < block.size(); ++sample) {
        for (double& value : block[sample]) {
            value *= roots_[sample];
        }
    }
    return block;
}

VectorBlock WeightedRelationships::genetic_values(VectorBlock block) const {
    return relationships_.times(scaled(std::move(block)));
}

VectorBlock WeightedRelationships::scaled_and_projected(VectorBlock block) const {
    block = scaled(std::move(block));
    project_out(fixed_, block);
    return block;
}

VectorBlock WeightedRelationships::times(const VectorBlock& block) const {
    return scaled_and_projected(genetic_values(block));
}

}  // namespace interloci
