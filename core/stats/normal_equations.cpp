#include "core/stats/normal_equations.h"

#include <algorithm>

#include "core/stats/four_doubles.h"

namespace interloci {

void CellMoments::clear(std::size_t cells, std::size_t covariate_count, std::size_t row_stride) {
    covariates = covariate_count;
    stride = row_stride;
    weights.assign(cells, 0);
    residuals.assign(cells, 0);
    covariate_sums.assign(cells * stride, 0);
    products.assign(covariates * stride, 0);
    scores.assign(stride, 0);
    deviance = 0;
}

void NormalEquations::assemble(const CellMoments& moments, const CellTerms& terms, std::size_t term_count) {
    const std::size_t covariates = moments.covariates;
    size_ = 1 + covariates + term_count;
    matrix_.assign(size_ * size_, 0);
    right_.assign(size_, 0);
    for (std::size_t covariate = 0; covariate < covariates; ++covariate) {
        std::copy_n(&moments.products[covariate * moments.stride], covariate + 1,
                    &matrix_[(1 + covariate) * size_ + 1]);
        right_[1 + covariate] = moments.scores[covariate];
    }
    for (std::size_t cell = 0; cell < moments.weights.size(); ++cell) {
        const double weight = moments.weights[cell];
        const double* sums = moments.covariate_sums.data() + cell * moments.stride;
        const double* values = terms.values.data() + cell * terms.count;
        matrix_[0] += weight;
        right_[0] += moments.residuals[cell];
        for (std::size_t covariate = 0; covariate < covariates; ++covariate) {
            matrix_[(1 + covariate) * size_] += sums[covariate];
        }
        for (std::size_t term = 0; term < term_count; ++term) {
            const double value = values[term];
            if (value == 0) {
                continue;
            }
            double* row = &matrix_[(1 + covariates + term) * size_];
            right_[1 + covariates + term] += value * moments.residuals[cell];
            row[0] += value * weight;
            for (std::size_t covariate = 0; covariate < covariates; ++covariate) {
                row[1 + covariate] += value * sums[covariate];
            }
            for (std::size_t other = 0; other <= term; ++other) {
                row[1 + covariates + other] += value * weight * values[other];
            }
        }
    }
}

/// An LDLᵀ factorisation with no pivoting: the order of the columns says which of two copies is dropped.
void NormalEquations::solve(const CellMoments& moments, const CellTerms& terms, std::size_t term_count) {
    constexpr double smallest_new_share = 1e-10;
    assemble(moments, terms, term_count);
    pivots_.resize(size_);
    for (std::size_t column = 0; column < size_; ++column) {
        double* row = &matrix_[column * size_];
        // A basis column has length 1, and what is left of it here may be nothing but rounding error.
        const bool is_covariate = column > 0 && column <= moments.covariates;
        const double least = smallest_new_share * (is_covariate ? std::max(row[column], 1.0) : row[column]);
        for (std::size_t earlier = 0; earlier < column; ++earlier) {
            // A long sum is quicker in four parts.
            const std::size_t in_fours = earlier < 16 ? 0 : earlier / 4 * 4;
            row[earlier] -= dot(row, &matrix_[earlier * size_], in_fours);
            for (std::size_t place = in_fours; place < earlier; ++place) {
                row[earlier] -= row[place] * matrix_[earlier * size_ + place];
            }
        }
        for (std::size_t earlier = 0; earlier < column; ++earlier) {
            const double factor = pivots_[earlier] > 0 ? row[earlier] / pivots_[earlier] : 0;
            row[column] -= factor * row[earlier];
            right_[column] -= factor * right_[earlier];
            row[earlier] = factor;
        }
        pivots_[column] = row[column] > least ? row[column] : 0;
    }
    coefficients_.assign(size_, 0);
    for (std::size_t column = size_; column-- > 0;) {
        if (pivots_[column] > 0) {
            coefficients_[column] += right_[column] / pivots_[column];
            for (std::size_t earlier = 0; earlier < column; ++earlier) {
                coefficients_[earlier] -= matrix_[column * size_ + earlier] * coefficients_[column];
            }
        }
    }
}

int NormalEquations::rank(std::size_t first_column) const {
    return static_cast<int>(std::ranges::count_if(std::span(pivots_).subspan(first_column),
                                                  [](double pivot) { return pivot > 0; }));
}

double NormalEquations::explained(std::size_t first_column) const {
    double sum = 0;
    for (std::size_t column = first_column; column < size_; ++column) {
        sum += pivots_[column] > 0 ? right_[column] * right_[column] / pivots_[column] : 0;
    }
    return sum;
}

}  // namespace interloci
