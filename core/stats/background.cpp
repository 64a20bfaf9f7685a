#include "core/stats/background.h"

#include <algorithm>
#include <cmath>
#include <utility>

#include "core/stats/table_tests.h"
#include "core/stats/tails.h"

namespace interloci {

void Background::spread(std::span<const Index> places, std::size_t count) {
    const auto renumber = [&](std::vector<double>& values) {
        const std::vector<double> before = std::exchange(values, std::vector<double>(count));
        for (std::size_t sample = 0; sample < places.size(); ++sample) {
            values[places[sample]] = before[sample];
        }
    };
    renumber(prediction);
    for (Covariate& locus : loci) {
        renumber(locus.values);
    }
    for (Index& sample : covariance.samples) {
        sample = places[sample];
    }
    for (Family& family : families) {
        std::ranges::transform(family, family.begin(), [&](Index sample) { return places[sample]; });
    }
}

CellColumns columns_with_missing(const CellTerms& terms) {
    CellColumns columns{1 + terms.count,
                        std::vector<ColumnProducts::Row>(terms.values.size() / terms.count + 1)};
    for (std::size_t place = 0; place < terms.values.size(); ++place) {
        columns.by_cell[place / terms.count][1 + place % terms.count] = terms.values[place];
    }
    columns.by_cell.back()[0] = 1;
    return columns;
}

TermFit test_by_generalised_squares(const Background& background, const SampleCells& cells,
                                    std::span<const NullTerms> sums, const CellTerms& terms, double unit) {
    const CellColumns columns = columns_with_missing(terms);
    MixedProducts products = background.covariance.products(cells, columns);
    double n = 0;
    for (std::size_t cell = 0; cell < cells.count; ++cell) {
        n += sums[cell].count;
        // All residuals add up to 0, so the samples without a cell hold the negative of the others'.
        for (std::size_t column = 0; column < columns.count; ++column) {
            products.mixed.scores[column] +=
                (columns.by_cell[cell][column] - columns.by_cell.back()[column]) * sums[cell].residual;
        }
    }
    return test_by_generalised_squares(background, products, n, terms, unit);
}

TermFit test_by_generalised_squares(const Background& background, MixedProducts products, double n,
                                    const CellTerms& terms, double unit) {
    auto& [lengths, plain, mixed] = products;
    TermFit fit{.n = n, .p = {}};
    plain.orthogonalise(lengths, mixed);
    const double total = background.residual_squares / (unit * unit);
    double residual = total;
    double residual_df = background.residual_df;
    double gain = 0;
    for (std::size_t column = 0; column < mixed.size; ++column) {
        if (mixed.information(column) > 0) {
            mixed.eliminate(column);
            residual -= mixed.gain(column);
            --residual_df;
            if (column >= mixed.size - terms.tested) {
                gain += mixed.gain(column);
                ++fit.df;
            }
        }
    }
    if (fit.df == 0) {
        return TermFit::failed(fit.n, FitFailure::Collinear);
    }
    if (residual_df < 1 || !(residual > residual_floor * total)) {
        return TermFit::failed(fit.n, FitFailure::NoResidual);
    }
    fit.stat = gain / fit.df / (residual / residual_df);
    fit.p = f_tail(fit.stat, fit.df, residual_df);
    if (terms.test == CellTerms::Test::Wald) {
        const double information = mixed.information(mixed.size - 1);
        fit.beta = mixed.scores[mixed.size - 1] / information;
        fit.se = std::sqrt(residual / residual_df / information);
    }
    return fit;
}

TermFit with_mixed_variance(TermFit fit, const Background& background, const SampleCells& cells,
                            const CellTerms& terms) {
    if (fit.failure != FitFailure::None) {
        return fit;
    }
    return with_variance_ratio(
        fit, variance_ratio(background.covariance.products(cells, columns_with_missing(terms)),
                            1 + terms.count - terms.tested));
}

TermFit with_variance_ratio(TermFit fit, double ratio) {
    fit.beta /= ratio;
    fit.se /= std::sqrt(ratio);
    fit.stat /= ratio;
    fit.p = chi_square_tail(fit.stat, fit.df);
    return fit;
}

}  // namespace interloci
