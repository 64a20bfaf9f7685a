#pragma once

#include <span>
#include <vector>

#include "core/background/family_likeness.h"
#include "core/stats/adjusted_model.h"

namespace interloci {

/// The genomic relationships among a cohort's samples, from some of its SNPs. The genotypes must outlive
/// them.
class Relationships {
public:
    Relationships(const GenotypeMatrix& genotypes, std::span<const Index> markers, UnitRunner& runner);

    /// The weight of dominance beside the additive relationships; 0 at first.
    double dominance() const { return dominance_; }
    void set_dominance(double weight);

    /// Likewise, that of the families' likeness.
    double family_weight() const { return family_weight_; }
    void set_family_weight(double weight);
    const std::vector<Family>& families() const { return likeness_.families(); }
    void set_families(std::vector<Family> families);

    /// Takes the families and both weights from a fit of the same samples.
    void weigh_like(const Background& fitted);

    std::size_t most_rank() const;

    VectorBlock times(const VectorBlock& block) const;
    const std::vector<double>& diagonal() const { return diagonal_; }
    std::size_t marker_count() const { return markers_.size(); }
    const Cancellation& cancellation() const { return runner_.cancellation(); }

private:
    void sum_diagonal();

    const GenotypeMatrix& genotypes_;
    UnitRunner& runner_;
    std::vector<Index> markers_;
    RelationshipProduct<double> product_;
    FamilyLikeness likeness_;
    std::vector<double> diagonal_;
    double dominance_ = 0;
    double family_weight_ = 0;
};

/// The matrix K of a mixed model: the relationships, with each sample scaled by the root of its weight in a
/// regression, and that regression's fixed effects projected out. Vectors lie in the space that is left.
class WeightedRelationships {
public:
    /// The relationships must outlive this.
    WeightedRelationships(const Relationships& relationships, const AdjustedModel& fixed);

    VectorBlock times(const VectorBlock& block) const;

    /// The same with neither the last scaling nor the projection: genetic values on the trait's scale.
    VectorBlock genetic_values(VectorBlock block) const;

    /// Brings columns of the design into the space.
    VectorBlock scaled_and_projected(VectorBlock block) const;

    /// The orthonormal basis of the fixed effects, padded with zeros.
    std::span<const VectorBlock> fixed() const { return fixed_; }
    const std::vector<double>& roots() const { return roots_; }
    std::size_t dimensions() const { return dimensions_; }
    double trace() const { return trace_; }
    const Relationships& relationships() const { return relationships_; }

private:
    VectorBlock scaled(VectorBlock block) const;

    const Relationships& relationships_;
    std::vector<double> roots_;  ///< Of the weights.
    std::vector<VectorBlock> fixed_;
    std::size_t dimensions_ = 0;
    double trace_ = 0;
};

}  // namespace interloci
