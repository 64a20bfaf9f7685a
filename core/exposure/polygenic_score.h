#pragma once

#include <vector>

#include "core/genotype/dataset.h"
#include "core/work/work_units.h"

namespace interloci {

/// Each sample's polygenic score for the trait, from a ridge regression in the other seven of eight folds of
/// the samples. So no sample's trait is in its own score.
class PolygenicScores {
public:
    /// `parts` are those of genome_parts().
    PolygenicScores(const Cohort& cohort, std::span<const int> parts, long seed, UnitRunner& runner);

    /// From all parts of the genome but this one, in standard deviations.
    std::vector<double> without(int part) const;
    std::vector<double> whole() const { return without(-1); }

private:
    std::vector<std::vector<double>> by_part_;
};

}  // namespace interloci
