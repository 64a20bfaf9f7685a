#pragma once

#include <vector>

#include "core/marginal/focal_weights.h"

namespace interloci {

/// Weighted least squares of a trait's residuals, which grows by one column at a time.
class ForwardFit {
public:
    /// The trait must outlive this.
    ForwardFit(const NullResiduals& trait, std::size_t most_columns);

    bool is_full() const { return columns_ == basis_.rows(); }

    /// The score test of adding the column.
    double chi_square_of(std::vector<float> column) const;
    void add(std::vector<float> column);

    /// What the columns leave of the trait.
    NullResiduals rest() const;

private:
    void make_orthonormal(std::vector<float>& column) const;

    const NullResiduals& trait_;
    std::vector<float> roots_;  ///< Of the weights. The two below are multiplied by them.
    std::vector<float> left_;
    FloatMatrix basis_;
    std::size_t columns_ = 0;
};

}  // namespace interloci
