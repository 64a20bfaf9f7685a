#include "core/marginal/forward_fit.h"

#include <algorithm>
#include <cmath>
#include <functional>

namespace interloci {

ForwardFit::ForwardFit(const NullResiduals& trait, std::size_t most_columns)
    : trait_(trait), roots_(trait.slopes.size()), left_(roots_.size()), basis_(most_columns, roots_.size()) {
    for (std::size_t sample = 0; sample < roots_.size(); ++sample) {
        roots_[sample] = static_cast<float>(std::sqrt(trait.slopes[sample]));
        left_[sample] = roots_[sample] > 0 ? static_cast<float>(trait.residuals[sample] / roots_[sample]) : 0;
    }
}

double ForwardFit::chi_square_of(std::vector<float> column) const {
    make_orthonormal(column);
    const double score = dot_product(column, left_);
    return score * score * static_cast<double>(left_.size()) / dot_product(left_, left_);
}

void ForwardFit::add(std::vector<float> column) {
    make_orthonormal(column);
    add_multiple(-dot_product(column, left_), column, left_);
    std::ranges::copy(column, basis_[columns_++].begin());
}

NullResiduals ForwardFit::rest() const {
    NullResiduals rest{std::vector<double>(left_.size()), trait_.slopes};
    std::ranges::transform(left_, roots_, rest.residuals.begin(), std::multiplies<>());
    return rest;
}

/// A column that the others all but repeat becomes zeros.
void ForwardFit::make_orthonormal(std::vector<float>& column) const {
    constexpr double least_share_left = 1e-4;
    multiply_entries(column, roots_, column);
    const double whole = dot_product(column, column);
    clear_along(basis_, column);
    const double squares = dot_product(column, column);
    const auto factor = static_cast<float>(squares > least_share_left * whole ? 1 / std::sqrt(squares) : 0);
    std::ranges::transform(column, column.begin(), [=](float value) { return factor * value; });
}

}  // namespace interloci
