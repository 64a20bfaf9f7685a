#pragma once

#include <span>
#include <vector>

#include "core/base/cancellation.h"
#include "core/genotype/genotype_matrix.h"
#include "core/stats/p_value.h"

namespace interloci {

/// Samples that may be related to each other, and are related to no others.
struct RelationshipBlock {
    std::vector<Index> samples;
    std::vector<float> relationships;  ///< Samples × samples.
};

/// A linear mixed model: the trait's covariance is h × the relationship matrix + (1 − h) × the identity. h is
/// estimated once, by restricted maximum likelihood with no SNP in the model, and then held for every test.
///
/// Each kindred's matrix is decomposed once, by the first stage of an eigendecomposition: it is rotated until
/// it is tridiagonal. The later stage would cost several times as much, and any h already takes linear time.
class MixedModel {
public:
    /// Columns with one value a sample.
    using Design = std::vector<std::vector<double>>;

    /// Time grows with the cube of a kindred's samples, and memory with their square. At this many it is
    /// about a minute and 150 MB.
    static constexpr std::size_t largest_block = 6000;

    /// A sample in no kindred is related to nobody. `fixed` includes the intercept.
    MixedModel(std::vector<RelationshipBlock> kindreds, std::span<const double> values, const Design& fixed,
               const Cancellation& cancellation);

    double heritability() const { return heritability_; }

    /// F tests by generalised least squares. Each is missing if its columns add nothing.
    struct Tests {
        PValue first;  ///< Of the first tested column, given the fixed ones.
        PValue all;    ///< Of all the tested columns.
        int df = 0;    ///< Of `all`.
    };

    /// Columns may repeat each other.
    Tests test(std::span<const double> values, const Design& fixed, const Design& tested) const;

private:
    /// The columns and then the values, rotated, one after another.
    std::vector<double> rotated(std::span<const double> values, const Design& fixed,
                                const Design& tested) const;

    /// Gives rotated columns the identity as covariance. Returns the log-determinant of the covariance that
    /// they had, or NaN if there can be none with this h.
    double whiten(std::span<double> columns, double heritability) const;

    /// Each holds its reflections, below the diagonal, in place of its relationships.
    std::vector<RelationshipBlock> kindreds_;
    std::vector<Index> order_;  ///< The kindreds' samples, then the rest.
    /// These three follow that order.
    std::vector<double> reflection_scales_;
    std::vector<double> diagonal_;
    std::vector<double> below_diagonal_;
    double heritability_ = 0;
};

}  // namespace interloci
