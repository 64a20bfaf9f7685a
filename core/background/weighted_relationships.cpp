#include "core/background/weighted_relationships.h"

#include <algorithm>
#include <cmath>
#include <numeric>
#include <utility>

#include "core/work/quiet_runner.h"

namespace interloci {

Relationships::Relationships(const GenotypeMatrix& genotypes, std::span<const Index> markers,
                             UnitRunner& runner)
    : genotypes_(genotypes),
      runner_(runner),
      markers_(markers.begin(), markers.end()),
      product_(genotypes, markers, runner),
      diagonal_(product_.diagonal()) {}

void Relationships::set_dominance(double weight) {
    if (std::exchange(dominance_, weight) != weight) {
        product_.set_dominance(weight);
        sum_diagonal();
    }
}

void Relationships::set_family_weight(double weight) {
    if (std::exchange(family_weight_, weight) != weight) {
        sum_diagonal();
    }
}

void Relationships::set_families(std::vector<Family> families) {
    likeness_ = FamilyLikeness(genotypes_, markers_, std::move(families), runner_);
}

void Relationships::weigh_like(const Background& fitted) {
    set_dominance(fitted.dominance);
    set_families(fitted.families);
    set_family_weight(fitted.family_weight);
}

void Relationships::sum_diagonal() {
    diagonal_ = product_.diagonal();
    for (double& entry : diagonal_) {
        entry += family_weight_;
    }
}

std::size_t Relationships::most_rank() const {
    return family_weight_ > 0 ? diagonal_.size() : markers_.size() * (dominance_ > 0 ? 2 : 1);
}

VectorBlock Relationships::times(const VectorBlock& block) const {
    // A smaller product takes under a tenth of a second, which is worth neither threads nor a progress
    // report.
    constexpr std::size_t fewest_calls_for_threads = 100'000'000;
    QuietRunner quiet(runner_.cancellation());
    VectorBlock image =
        product_.times(block, Message::tr("Fitting the genetic background"),
                       markers_.size() * block.size() < fewest_calls_for_threads ? quiet : runner_);
    if (family_weight_ > 0) {
        likeness_.add_product(family_weight_, block, image);
    }
    return image;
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
