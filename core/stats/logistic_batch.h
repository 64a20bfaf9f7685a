#pragma once

#include <array>
#include <cmath>
#include <span>

#include "core/stats/four_doubles.h"
#include "core/stats/sample_sums.h"
#include "core/stats/vector_exponential.h"

namespace interloci {

/// Some samples of a logistic model. Each stage takes them all, which keeps the CPU's pipeline full.
struct LogisticBatch {
    static constexpr std::size_t most = 64;
    static constexpr double farthest = 700;

    std::size_t size = 0;
    std::array<const double*, most> rows{};
    std::array<std::size_t, most> cells{};
    std::array<double, most> outcomes{};
    std::array<double, most> log_odds{};
    std::array<double, most> weights{};
    std::array<double, most> residuals{};

    /// Takes the next samples from `sample` on that have a cell and a weight, and returns where it stopped.
    /// `slopes` may be null for none.
    [[gnu::always_inline]] std::size_t fill(std::size_t sample, const SampleCells& given,
                                            std::span<const NullTerms> samples, const double* first_row,
                                            std::size_t stride, const double* offsets,
                                            const double* cell_shifts, const double* slopes) {
        const std::size_t cell_count = given.count;
        const std::uint16_t* numbers = given.numbers.data();
        std::size_t taken = 0;
        for (; sample < samples.size() && taken < most; ++sample) {
            if (const std::size_t cell = numbers[sample]; cell < cell_count && samples[sample].weight != 0) {
                const double* row = first_row + sample * stride;
                rows[taken] = row;
                cells[taken] = cell;
                outcomes[taken] = samples[sample].outcome;
                log_odds[taken++] =
                    offsets[sample] + cell_shifts[cell] + (slopes != nullptr ? dot(row, slopes, stride) : 0);
            }
        }
        size = taken;
        return sample;
    }

    /// A control who has no risk adds nothing to the likelihood.
    void leave_out(std::size_t place) {
        outcomes[place] = 0;
        log_odds[place] = -farthest;
    }

    /// Fills the weights and residuals, and returns minus the log-likelihood.
    [[gnu::always_inline]] double evaluate() {
        using Aligned [[gnu::vector_size(32)]] = double;  // A template would forget that a Four is not.
        for (std::size_t place = size; place % 4 != 0; ++place) {
            leave_out(place);
        }
        // All is computed from the less likely outcome, whose probability keeps its precision near 0. Its
        // odds wait among the weights.
        for (std::size_t place = 0; place < size; place += 4) {
            const Four given = four_at(&log_odds[place]);
            const Four lower = given > 0 ? -given : given;
            Aligned smaller_odds = lower < -farthest ? Four{} - farthest : lower;
            exponentiate<double>(smaller_odds);
            four_at(&weights[place]) = smaller_odds;
        }
        Four loss{};
        Four odds_product = Four{} + 1;  // One logarithm serves the batch.
        for (std::size_t place = 0; place < size; place += 4) {
            const Four given = four_at(&log_odds[place]);
            const Four sign = given > 0 ? Four{} - 1 : Four{} + 1;
            const Four lower = sign * given;
            const Four smaller_odds = four_at(&weights[place]);
            const Four rarer = smaller_odds / (1 + smaller_odds);
            const Four is_rarer = 0.5 + sign * (*reinterpret_cast<const Four*>(&outcomes[place]) - 0.5);
            *reinterpret_cast<Four*>(&weights[place]) = rarer * (1 - rarer);
            *reinterpret_cast<Four*>(&residuals[place]) = sign * (is_rarer - rarer);
            loss -= is_rarer * lower;
            odds_product *= 1 + smaller_odds;
        }
        return (loss[0] + loss[1]) + (loss[2] + loss[3]) +
               std::log((odds_product[0] * odds_product[1]) * (odds_product[2] * odds_product[3]));
    }

    /// Adds residual × row to the scores, four samples at a time.
    [[gnu::always_inline]] void add_scores(double* scores, std::size_t stride) const {
        std::size_t first = 0;
        for (; first + 4 <= size; first += 4) {
#pragma GCC unroll 4
            for (std::size_t column = 0; column < stride; column += 4) {
                *reinterpret_cast<Four*>(scores + column) +=
                    (residuals[first] * *reinterpret_cast<const Four*>(rows[first] + column) +
                     residuals[first + 1] * *reinterpret_cast<const Four*>(rows[first + 1] + column)) +
                    (residuals[first + 2] * *reinterpret_cast<const Four*>(rows[first + 2] + column) +
                     residuals[first + 3] * *reinterpret_cast<const Four*>(rows[first + 3] + column));
            }
        }
        for (; first < size; ++first) {
            add_multiple(scores, residuals[first], rows[first], stride);
        }
    }
};

}  // namespace interloci
