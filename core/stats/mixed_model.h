#pragma once

#include <span>
#include <vector>

#include "core/base/cancellation.h"
#include "core/genotype/genotype_matrix.h"
#include "core/stats/p_value.h"

namespace interloci {

/// One block of a block-diagonal relationship matrix: samples that may be related to each other, and to no
/// others.
struct RelationshipBlock {
    std::vector<Index> samples;
    std::vector<float> relationships;  ///< Samples × samples.
};

/// A linear mixed model: the trait's covariance is proportional to h × the relationship matrix + (1 − h) ×
/// the identity. The heritability h is estimated once, by restricted maximum likelihood (Patterson and
/// Thompson 1971) with no SNP in the model, and is then fixed for every test, as in EMMAX (Kang et al. 2010).
///
/// Each block is reduced once to tridiagonal form, after which the likelihood of any h takes linear time. A
/// full eigendecomposition would cost several times as much.
class MixedModel {
public:
    /// Columns with one value a sample.
    using Design = std::vector<std::vector<double>>;

    /// Time grows with the cube of a block's samples, and memory with their square. At this many it is
    /// about a minute and 150 MB.
    static constexpr std::size_t largest_block = 6000;

    /// A sample in no block is related to nobody. `fixed` includes the intercept.
    MixedModel(std::vector<RelationshipBlock> blocks, std::span<const double> values, const Design& fixed,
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

    /// Transforms rotated columns to identity covariance. Returns the log-determinant of their former
    /// covariance, or NaN if that is not positive definite at this h.
    double whiten(std::span<double> columns, double heritability) const;

    /// After construction each holds its Householder vectors, below the diagonal, in place of its
    /// relationships.
    std::vector<RelationshipBlock> blocks_;
    std::vector<Index> order_;  ///< The blocks' samples, then the rest.
    /// These three follow that order.
    std::vector<double> reflection_scales_;
    std::vector<double> diagonal_;
    std::vector<double> below_diagonal_;
    double heritability_ = 0;
};

}  // namespace interloci
