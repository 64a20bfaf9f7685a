#include "core/stats/column_model.h"

#include <algorithm>
#include <array>
#include <cmath>

#include "core/base/cpu_clones.h"
#include "core/stats/logistic_batch.h"
#include "core/stats/outer_products.h"

namespace interloci {
namespace {

constexpr std::size_t most_columns = ColumnModel::most_columns;

constexpr std::size_t batch_size = LogisticBatch::most;

using BatchValues = std::array<double, batch_size>;
using BatchColumns = std::array<const double*, most_columns>;

/// Goes through the samples in batches. Beyond the last sample all values are 0.
class Batches {
public:
    Batches(const AdjustedModel& model, std::span<const std::vector<double>> given)
        : model_(model), all_columns_(given) {}

    /// Moves to the next batch, if there is one.
    [[gnu::always_inline]] bool next() {
        first += size;
        size = std::min(batch_size, model_.samples().size() - first);
        if (size == 0) {
            return false;
        }
        left_out = padded(&all_columns_.front()[first], last_columns_.front());
        for (std::size_t column = 1; column < all_columns_.size(); ++column) {
            columns[column - 1] = padded(&all_columns_[column][first], last_columns_[column]);
        }
        samples = padded(&model_.samples()[first], last_samples_);
        offsets = model_.log_odds().empty() ? nullptr : padded(&model_.log_odds()[first], last_offsets_);
        return true;
    }

    /// One of the terms of four samples, and 0 for those that are left out.
    [[gnu::always_inline]] void take(std::size_t place, double NullTerms::* term, double* values) const {
        const NullTerms* own = samples + place;
        four_at(values) = four_at(left_out + place) > 0
                              ? Four{}
                              : Four{own[0].*term, own[1].*term, own[2].*term, own[3].*term};
    }

    std::size_t first = 0;
    std::size_t size = 0;
    const double* left_out = nullptr;
    BatchColumns columns{zeros.data(), zeros.data(), zeros.data()};
    const NullTerms* samples = nullptr;
    const double* offsets = nullptr;

private:
    static constexpr BatchValues zeros{};

    template <class Value>
    const Value* padded(const Value* values, std::array<Value, batch_size>& last) const {
        if (size == batch_size) {
            return values;
        }
        std::copy_n(values, size, last.begin());
        return last.data();
    }

    const AdjustedModel& model_;
    std::span<const std::vector<double>> all_columns_;
    std::array<BatchValues, 1 + most_columns> last_columns_{};
    std::array<NullTerms, batch_size> last_samples_{};
    BatchValues last_offsets_{};
};

/// The columns' moments, a lane for every fourth sample.
class ColumnSums {
public:
    /// Two loops, since all the sums would not fit the registers.
    [[gnu::always_inline]] void add(const BatchColumns& columns, const double* weights,
                                    const double* residuals) {
        Four products[product_count]{};
        Four sums[1 + most_columns]{};
        for (std::size_t place = 0; place < batch_size; place += 4) {
            sums[0] += four_at(weights + place);
#pragma GCC unroll 3
            for (std::size_t column = 0; column < most_columns; ++column) {
                const Four weighted = four_at(weights + place) * four_at(columns[column] + place);
                sums[1 + column] += weighted;
#pragma GCC unroll 3
                for (std::size_t other = 0; other <= column; ++other) {
                    products[product_at(column, other)] += weighted * four_at(columns[other] + place);
                }
            }
        }
        Four scores[1 + most_columns]{};
        for (std::size_t place = 0; place < batch_size; place += 4) {
            scores[0] += four_at(residuals + place);
#pragma GCC unroll 3
            for (std::size_t column = 0; column < most_columns; ++column) {
                scores[1 + column] += four_at(residuals + place) * four_at(columns[column] + place);
            }
        }
#pragma GCC unroll 6
        for (std::size_t place = 0; place < product_count; ++place) {
            products_[place] += products[place];
        }
#pragma GCC unroll 4
        for (std::size_t place = 0; place <= most_columns; ++place) {
            sums_[place] += sums[place];
            scores_[place] += scores[place];
        }
    }

    [[gnu::always_inline]] void store(CellMoments& moments) const {
        moments.weights[0] = sum_of_lanes(sums_[0]);
        moments.residuals[0] = sum_of_lanes(scores_[0]);
        for (std::size_t column = 0; column < moments.covariates; ++column) {
            moments.covariate_sums[column] = sum_of_lanes(sums_[1 + column]);
            moments.scores[column] = sum_of_lanes(scores_[1 + column]);
            for (std::size_t other = 0; other <= column; ++other) {
                moments.products[column * moments.stride + other] =
                    sum_of_lanes(products_[product_at(column, other)]);
            }
        }
    }

private:
    static constexpr std::size_t product_count = most_columns * (most_columns + 1) / 2;
    static std::size_t product_at(std::size_t column, std::size_t other) {
        return column * (column + 1) / 2 + other;
    }

    Four products_[product_count]{};
    Four sums_[1 + most_columns]{};  ///< Of the weights, and then of the weighted columns.
    Four scores_[1 + most_columns]{};
};

/// The moments of the columns, those of the covariates, and the products of the one with the other.
struct MomentParts {
    MomentParts(const CovariateBasis& basis, std::size_t columns) : cross(most_columns * basis.stride()) {
        own.clear(1, columns, 4);
        of_covariates.clear(1, basis.size(), basis.stride());
    }

    /// Adds all but the covariates' products with each other.
    [[gnu::always_inline]] void add(const Batches& batch, const CovariateBasis& basis, const double* weights,
                                    const double* residuals) {
        sums.add(batch.columns, weights, residuals);
        const std::size_t stride = basis.stride();
        for (std::size_t first = 0; first < stride; first += 4) {
            Four products[most_columns]{};
            Four sum{};
            Four score{};
            const double* row = basis.row(batch.first) + first;
            for (std::size_t place = 0; place < batch.size; ++place, row += stride) {
                const Four weighted = weights[place] * four_at(row);
                sum += weighted;
                score += residuals[place] * four_at(row);
#pragma GCC unroll 3
                for (std::size_t column = 0; column < most_columns; ++column) {
                    products[column] += batch.columns[column][place] * weighted;
                }
            }
            four_at(&of_covariates.covariate_sums[first]) += sum;
            four_at(&of_covariates.scores[first]) += score;
#pragma GCC unroll 3
            for (std::size_t column = 0; column < most_columns; ++column) {
                four_at(&cross[column * stride + first]) += products[column];
            }
        }
    }

    [[gnu::always_inline]] CellMoments joined() {
        sums.store(own);
        const std::size_t first = of_covariates.covariates;
        CellMoments all;
        all.clear(1, first + own.covariates, (first + own.covariates + 3) / 4 * 4);
        all.weights = own.weights;
        all.residuals = own.residuals;
        all.deviance = own.deviance;
        for (std::size_t row = 0; row < all.covariates; ++row) {
            const CellMoments& part = row < first ? of_covariates : own;
            const std::size_t start = row < first ? 0 : first;
            all.covariate_sums[row] = part.covariate_sums[row - start];
            all.scores[row] = part.scores[row - start];
            if (row >= first) {
                std::copy_n(cross.data() + (row - first) * of_covariates.stride, first,
                            &all.products[row * all.stride]);
            }
            std::copy_n(&part.products[(row - start) * part.stride], row - start + 1,
                        &all.products[row * all.stride + start]);
        }
        return all;
    }

    ColumnSums sums;
    CellMoments own;
    CellMoments of_covariates;
    std::vector<double> cross;  ///< A row of the basis's stride for each column.
};

/// The basis is orthonormal at the null fit. So its products there follow from the samples that are left out.
void set_null_products(const AdjustedModel& model, std::span<const double> left_out, CellMoments& moments) {
    const CovariateBasis& basis = model.basis();
    for (std::size_t covariate = 0; covariate < basis.size(); ++covariate) {
        moments.products[covariate * basis.stride() + covariate] = 1;
    }
    OuterProducts products(moments);
    for (std::size_t sample = 0; sample < left_out.size() && basis.size() > 0; ++sample) {
        if (left_out[sample] > 0) {
            products.add(-model.samples()[sample].weight, basis.row(sample));
        }
    }
    products.flush();
}

INTERLOCI_AVX2_CLONES
CellMoments sum_columns_at_null(const AdjustedModel& model, std::span<const std::vector<double>> columns) {
    const bool is_linear = model.model() == RegressionModel::Linear;
    BatchValues weights{};
    BatchValues residuals{};
    MomentParts parts(model.basis(), columns.size() - 1);
    for (Batches batch(model, columns); batch.next();) {
        Four squares{};
        // One less the size of a logistic residual is the chance of the status. So few cannot underflow.
        Four likelihood = Four{} + 1;
        for (std::size_t place = 0; place < batch_size; place += 4) {
            batch.take(place, &NullTerms::weight, &weights[place]);
            batch.take(place, &NullTerms::residual, &residuals[place]);
            const Four residual = four_at(&residuals[place]);
            squares += residual * residual;
            likelihood *= 1 - (residual < 0 ? -residual : residual);
        }
        parts.own.deviance +=
            is_linear
                ? sum_of_lanes(squares)
                : -2 * (std::log(likelihood[0] * likelihood[1]) + std::log(likelihood[2] * likelihood[3]));
        parts.add(batch, model.basis(), weights.data(), residuals.data());
    }
    set_null_products(model, columns.front(), parts.of_covariates);
    return parts.joined();
}

/// With `has_products` false, the covariates' products with each other are left at 0.
INTERLOCI_AVX2_CLONES
CellMoments sum_logistic_columns(const AdjustedModel& model, std::span<const std::vector<double>> columns,
                                 double shift, std::span<const double> all_slopes, bool has_products) {
    const CovariateBasis& basis = model.basis();
    std::vector<double> covariate_slopes(basis.stride());
    std::ranges::copy(all_slopes.first(basis.size()), covariate_slopes.begin());
    std::array<double, most_columns> slopes{};
    std::ranges::copy(all_slopes.subspan(basis.size()), slopes.begin());
    LogisticBatch fitted;
    fitted.size = batch_size;
    BatchValues null_weights{};
    BatchValues by_covariates{};
    MomentParts parts(basis, columns.size() - 1);
    OuterProducts products(parts.of_covariates);
    for (Batches batch(model, columns); batch.next();) {
        for (std::size_t place = 0; place < batch.size && basis.size() > 0; ++place) {
            fitted.rows[place] = basis.row(batch.first + place);
            by_covariates[place] = dot(fitted.rows[place], covariate_slopes.data(), basis.stride());
        }
        const auto [one, other, third] = batch.columns;
        for (std::size_t place = 0; place < batch_size; place += 4) {
            batch.take(place, &NullTerms::weight, &null_weights[place]);
            batch.take(place, &NullTerms::outcome, &fitted.outcomes[place]);
            const Four log_odds =
                ((shift + slopes[0] * four_at(one + place)) +
                 (slopes[1] * four_at(other + place) + slopes[2] * four_at(third + place))) +
                (four_at(batch.offsets + place) + four_at(&by_covariates[place]));
            // The others become controls with no risk.
            const auto takes_part = four_at(&null_weights[place]) > 0;
            four_at(&fitted.log_odds[place]) = takes_part ? log_odds : Four{} - LogisticBatch::farthest;
            four_at(&fitted.outcomes[place]) = takes_part ? four_at(&fitted.outcomes[place]) : Four{};
        }
        parts.own.deviance += 2 * fitted.evaluate();
        for (std::size_t place = 0; place < batch_size; place += 4) {
            const auto takes_part = four_at(&null_weights[place]) > 0;
            four_at(&fitted.weights[place]) = takes_part ? four_at(&fitted.weights[place]) : Four{};
            four_at(&fitted.residuals[place]) = takes_part ? four_at(&fitted.residuals[place]) : Four{};
        }
        parts.add(batch, basis, fitted.weights.data(), fitted.residuals.data());
        if (has_products && basis.size() > 0) {
            products.add(std::span(fitted.weights).first(batch.size), fitted.rows.data());
        }
    }
    products.flush();
    return parts.joined();
}

}  // namespace

ColumnModel::ColumnModel(const AdjustedModel& model, std::span<const std::vector<double>> columns)
    : model_(model), columns_(columns) {}

CellMoments ColumnModel::at_null() const {
    return sum_columns_at_null(model_, columns_);
}

CellMoments ColumnModel::at(double shift, std::span<const double> slopes) const {
    return sum_logistic_columns(model_, columns_, shift, slopes, true);
}

CellMoments ColumnModel::roughly_at(double shift, std::span<const double> slopes, const CellMoments& earlier,
                                    double growth) const {
    CellMoments moments = sum_logistic_columns(model_, columns_, shift, slopes, false);
    for (std::size_t place = 0; place < model_.basis().size() * moments.stride; ++place) {
        moments.products[place] = growth * earlier.products[place];
    }
    return moments;
}

}  // namespace interloci
