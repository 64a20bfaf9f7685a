#include "core/stats/column_model.h"

#include <algorithm>

#include "core/base/cpu_clones.h"
#include "core/stats/logistic_batch.h"
#include "core/stats/outer_products.h"

namespace interloci {
namespace {

constexpr std::size_t most_columns = ColumnModel::most_columns;

/// Some samples' values in each column, with 0 beyond the last sample and the last column.
using ColumnBatch = std::array<std::array<double, LogisticBatch::most>, most_columns>;

/// Returns how many samples it took.
[[gnu::always_inline]] inline std::size_t take_batch(std::span<const std::vector<double>> columns,
                                                     std::size_t first, ColumnBatch& batch) {
    const std::size_t size = std::min(LogisticBatch::most, columns.front().size() - first);
    for (std::size_t column = 0; column < columns.size(); ++column) {
        std::fill(std::copy_n(&columns[column][first], size, batch[column].begin()), batch[column].end(), 0);
    }
    return size;
}

/// Adds a whole batch.
[[gnu::always_inline]] inline void add_column_moments(const ColumnBatch& values, const double* weights,
                                                      const double* residuals, CellMoments& moments) {
    Four weight{};
    Four residual{};
    for (std::size_t place = 0; place < LogisticBatch::most; place += 4) {
        weight += four_at(weights + place);
        residual += four_at(residuals + place);
    }
    moments.weights[0] += sum_of_lanes(weight);
    moments.residuals[0] += sum_of_lanes(residual);
    for (std::size_t column = 0; column < moments.covariates; ++column) {
        Four sum{};
        Four score{};
        Four products[most_columns]{};
        for (std::size_t place = 0; place < LogisticBatch::most; place += 4) {
            const Four weighted = four_at(weights + place) * four_at(&values[column][place]);
            sum += weighted;
            score += four_at(residuals + place) * four_at(&values[column][place]);
#pragma GCC unroll 3
            for (std::size_t other = 0; other < most_columns; ++other) {
                products[other] += weighted * four_at(&values[other][place]);
            }
        }
        moments.covariate_sums[column] += sum_of_lanes(sum);
        moments.scores[column] += sum_of_lanes(score);
#pragma GCC unroll 3
        for (std::size_t other = 0; other < most_columns; ++other) {
            moments.products[column * moments.stride + other] += sum_of_lanes(products[other]);
        }
    }
}

/// Adds the columns' products with the covariates, a row of the basis's stride for each column.
[[gnu::always_inline]] inline void add_cross_products(const ColumnBatch& values, const double* weights,
                                                      std::size_t size, const double* rows,
                                                      std::size_t stride, double* products) {
    for (std::size_t first = 0; first < stride; first += 4) {
        Four sums[most_columns]{};
        for (std::size_t place = 0; place < size; ++place) {
            const Four weighted = weights[place] * four_at(rows + place * stride + first);
#pragma GCC unroll 3
            for (std::size_t column = 0; column < most_columns; ++column) {
                sums[column] += values[column][place] * weighted;
            }
        }
#pragma GCC unroll 3
        for (std::size_t column = 0; column < most_columns; ++column) {
            four_at(products + column * stride + first) += sums[column];
        }
    }
}

INTERLOCI_AVX2_CLONES
void sum_columns_at_null(const AdjustedModel& model, const std::uint16_t* cells,
                         std::span<const std::vector<double>> columns, CellMoments& moments,
                         double* cross_products) {
    const std::span samples = model.samples();
    ColumnBatch values{};
    std::array<double, LogisticBatch::most> weights{};
    std::array<double, LogisticBatch::most> residuals{};
    double outcomes = 0;
    for (std::size_t first = 0; first < samples.size(); first += LogisticBatch::most) {
        const std::size_t size = take_batch(columns, first, values);
        for (std::size_t place = 0; place < LogisticBatch::most; ++place) {
            const NullTerms own =
                place < size && cells[first + place] == 0 ? samples[first + place] : NullTerms();
            weights[place] = own.weight;
            residuals[place] = own.residual;
            outcomes += own.outcome;
        }
        add_column_moments(values, weights.data(), residuals.data(), moments);
        add_cross_products(values, weights.data(), size, model.basis().row(first), model.basis().stride(),
                           cross_products);
    }
    moments.deviance = model.model() == RegressionModel::Linear ? outcomes : 0;
}

/// The basis is orthonormal, and orthogonal to the intercept and the residuals. So its moments follow from
/// the samples that are left out.
CellMoments covariate_moments(const AdjustedModel& model, const SampleCells& cell) {
    const CovariateBasis& basis = model.basis();
    CellMoments moments;
    moments.clear(1, basis.size(), basis.stride());
    for (std::size_t covariate = 0; covariate < basis.size(); ++covariate) {
        moments.products[covariate * basis.stride() + covariate] = 1;
    }
    OuterProducts products(moments);
    for (auto next = cell.numbers.begin();
         (next = std::find(next, cell.numbers.end(), SampleCells::left_out)) != cell.numbers.end(); ++next) {
        const auto sample = static_cast<std::size_t>(next - cell.numbers.begin());
        const NullTerms& terms = model.samples()[sample];
        products.add(-terms.weight, basis.row(sample));
        add_multiple(moments.covariate_sums.data(), -terms.weight, basis.row(sample), basis.stride());
        add_multiple(moments.scores.data(), -terms.residual, basis.row(sample), basis.stride());
    }
    products.flush();
    return moments;
}

/// With no covariates.
INTERLOCI_AVX2_CLONES
void sum_logistic_columns(const AdjustedModel& model, const std::uint16_t* cells,
                          std::span<const std::vector<double>> columns, double shift,
                          std::array<double, most_columns> slopes, CellMoments& moments) {
    const std::span samples = model.samples();
    const std::span offsets = model.log_odds();
    ColumnBatch values{};
    LogisticBatch batch;
    batch.size = LogisticBatch::most;
    for (std::size_t first = 0; first < samples.size(); first += LogisticBatch::most) {
        const std::size_t size = take_batch(columns, first, values);
        for (std::size_t place = 0; place < LogisticBatch::most; place += 4) {
            four_at(&batch.log_odds[place]) =
                (shift + slopes[0] * four_at(&values[0][place])) +
                (slopes[1] * four_at(&values[1][place]) + slopes[2] * four_at(&values[2][place]));
        }
        std::array<std::uint8_t, LogisticBatch::most> absent{};
        std::size_t absent_count = 0;
        for (std::size_t place = 0; place < LogisticBatch::most; ++place) {
            if (place < size && cells[first + place] == 0 && samples[first + place].weight != 0) {
                batch.outcomes[place] = samples[first + place].outcome;
                batch.log_odds[place] += offsets[first + place];
            } else {
                batch.leave_out(place);
                absent[absent_count++] = static_cast<std::uint8_t>(place);
            }
        }
        moments.deviance += 2 * batch.evaluate();
        for (const std::uint8_t place : std::span(absent).first(absent_count)) {
            batch.weights[place] = batch.residuals[place] = 0;
        }
        add_column_moments(values, batch.weights.data(), batch.residuals.data(), moments);
    }
}

}  // namespace

ColumnModel::ColumnModel(const AdjustedModel& model, const SampleCells& cell,
                         std::span<const std::vector<double>> columns)
    : model_(model), cell_(cell), columns_(columns) {}

CellMoments ColumnModel::at_null() const {
    const CovariateBasis& basis = model_.basis();
    CellMoments own;
    own.clear(1, columns_.size(), 4);
    std::vector<double> cross_products(most_columns * basis.stride());
    sum_columns_at_null(model_, cell_.numbers.data(), columns_, own, cross_products.data());
    const std::size_t first = basis.size();
    if (first == 0) {
        return own;
    }
    const CellMoments narrow = covariate_moments(model_, cell_);
    CellMoments all;
    all.clear(1, first + columns_.size(), (first + columns_.size() + 3) / 4 * 4);
    all.weights = own.weights;
    all.residuals = own.residuals;
    all.deviance = own.deviance;
    for (std::size_t row = 0; row < all.covariates; ++row) {
        const CellMoments& part = row < first ? narrow : own;
        const std::size_t start = row < first ? 0 : first;
        all.covariate_sums[row] = part.covariate_sums[row - start];
        all.scores[row] = part.scores[row - start];
        if (row >= first) {
            std::copy_n(&cross_products[(row - first) * basis.stride()], first,
                        &all.products[row * all.stride]);
        }
        std::copy_n(&part.products[(row - start) * part.stride], row - start + 1,
                    &all.products[row * all.stride + start]);
    }
    return all;
}

void ColumnModel::operator()(std::span<const double> shift, std::span<const double> slopes,
                             CellMoments& moments) {
    if (model_.basis().size() > 0) {
        const CovariateBasis& rows =
            widened_ ? *widened_ : widened_.emplace(model_.basis().widened(columns_));
        sum_logistic(cell_, model_.samples(), rows, model_.log_odds(), shift, slopes, moments);
        return;
    }
    std::array<double, most_columns> all_slopes{};
    std::ranges::copy(slopes, all_slopes.begin());
    moments.clear(1, columns_.size(), 4);
    sum_logistic_columns(model_, cell_.numbers.data(), columns_, shift.front(), all_slopes, moments);
}

}  // namespace interloci
