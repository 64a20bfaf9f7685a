#include "core/stats/covariate_basis.h"

#include <cmath>
#include <utility>

namespace interloci {
namespace {

using Column = std::vector<double>;

double weighted_product(const Column& first, const Column& second, std::span<const double> weights) {
    double sum = 0;
    for (std::size_t sample = 0; sample < weights.size(); ++sample) {
        sum += weights[sample] * first[sample] * second[sample];
    }
    return sum;
}

/// Two passes of Gram-Schmidt, for accuracy. Returns the norm of the remainder.
double remove_projection(Column& column, std::span<const Column> basis, std::span<const double> weights) {
    for (std::size_t pass = 0; pass < 2 * basis.size(); ++pass) {
        const Column& earlier = basis[pass % basis.size()];
        const double share = weighted_product(column, earlier, weights);
        for (std::size_t sample = 0; sample < column.size(); ++sample) {
            column[sample] -= share * earlier[sample];
        }
    }
    return std::sqrt(weighted_product(column, column, weights));
}

Column divided(Column column, double divisor) {
    for (double& value : column) {
        value /= divisor;
    }
    return column;
}

}  // namespace

CovariateBasis::CovariateBasis(std::span<const Covariate> covariates, std::span<const double> weights) {
    constexpr double smallest_new_share = 1e-7;
    if (covariates.empty()) {
        return;
    }
    Column ones(weights.size());
    std::size_t first_sample = 0;
    for (std::size_t sample = weights.size(); sample-- > 0;) {
        if (weights[sample] > 0) {
            ones[sample] = 1;
            first_sample = sample;
        }
    }
    std::vector<Column> basis{divided(ones, std::sqrt(weighted_product(ones, ones, weights)))};
    for (const Covariate& covariate : covariates) {
        // Subtracting one of its own values makes a constant exactly 0, and a large offset harmless.
        Column column(weights.size());
        for (std::size_t sample = 0; sample < column.size(); ++sample) {
            column[sample] =
                weights[sample] > 0 ? covariate.values[sample] - covariate.values[first_sample] : 0;
        }
        const double spread = remove_projection(column, std::span(basis).first(1), weights);
        if (const double length = remove_projection(column, basis, weights);
            length > smallest_new_share * spread) {
            basis.push_back(divided(std::move(column), length));
        }
    }
    size_ = basis.size() - 1;
    rows_.resize(weights.size() * stride());
    for (std::size_t column = 0; column < size_; ++column) {
        for (std::size_t sample = 0; sample < weights.size(); ++sample) {
            rows_[sample * stride() + column] = basis[column + 1][sample];
        }
    }
}

}  // namespace interloci
