#pragma once

// The exhaustive search on a GPU. It nominates the sets whose exact score may reach the threshold, with
// bounds on that score.
//
// Layout: each thread has 4 or 8 pairs of a tile (tile.h), and adds up their scores over the cells of the
// prefix in turn. So no table ever leaves its registers.

#include "tile.h"

namespace interloci::hip {

struct Range {
    float at_least;
    float at_most;
};

/// Covers the few roundings that finish a score.
INTERLOCI_DEVICE Range widened(float least, float most) {
    constexpr float share = 2e-6F;
    return {least - share * fabsf(least), most + share * fabsf(most)};
}

/// Of the samples that are called at all of a set's SNPs.
struct SetTotals {
    int32_t first = 0;
    int32_t second = 0;
};

struct SetPlaces {
    uint32_t prefix;
    uint32_t row;
    uint32_t column;
};

/// K2 or mutual information, from a fixed-point table of ln n! or n ln n.
class LookUpScore {
public:
    using Job = LookUpJob;
    using Sum = uint32_t;
    static constexpr bool has_digits = false;

    INTERLOCI_DEVICE LookUpScore(const Job& job, const Thread& thread, Quad* shared)
        : job_(job), near_(reinterpret_cast<uint32_t*>(shared)) {
        // It has arrived with the tile's first stage.
        for (uint32_t quad = thread.index; quad < job.shared_counts / 4; quad += thread.count) {
            start_copy(shared + quad, reinterpret_cast<const Quad*>(job.by_count) + quad);
        }
    }

    /// Calls `add_with` with a function that adds a table to a sum.
    template <class AddWith>
    INTERLOCI_DEVICE void add_cell(uint32_t entries, const AddWith& add_with) const {
        if (entries + 1 < job_.shared_counts) {
            add_with([&](const PairTable& first, const PairTable& second, Sum& sum) {
                sum += terms(near_, first, second);
            });
        } else {
            add_with([&](const PairTable& first, const PairTable& second, Sum& sum) {
                sum += terms(job_.by_count, first, second);
            });
        }
    }

    INTERLOCI_DEVICE Range finish(Sum sum, SetTotals totals, SetPlaces /*places*/) const {
        const auto fixed = static_cast<int32_t>(sum - term(job_.by_count, totals.first, totals.second));
        const float gain = static_cast<float>(fixed) * job_.unit;
        const float share = job_.is_per_sample ? look_up_weight * quick_reciprocal(static_cast<float>(greater(
                                                                      totals.first + totals.second, 1)))
                                               : 1;
        return widened((gain - job_.rounding_error) * share, (gain + job_.rounding_error) * share);
    }

private:
    INTERLOCI_DEVICE uint32_t term(const uint32_t* by_count, uint32_t controls, uint32_t cases) const {
        const auto at = [](const uint32_t* start, uint32_t bytes) {
            return *reinterpret_cast<const uint32_t*>(reinterpret_cast<const char*>(start) + bytes);
        };
        return at(by_count, controls) + at(by_count, cases) - at(by_count + job_.shift, controls + cases);
    }

    INTERLOCI_DEVICE uint32_t terms(const uint32_t* by_count, const PairTable& controls,
                                    const PairTable& cases) const {
        uint32_t sum = 0;
        INTERLOCI_UNROLL
        for (uint32_t cell = 0; cell < 9; ++cell) {
            sum += term(by_count, controls[cell], cases[cell]);
        }
        return sum;
    }

    const Job& job_;
    uint32_t* near_;
};

/// Both scores grow with the squares between cells. Cases are centred first, so that little cancels.
class SquareScore {
public:
    using Job = SquaresJob;
    struct Sum {
        float squares;
        float occupied;
    };
    static constexpr bool has_digits = true;

    INTERLOCI_DEVICE SquareScore(const Job& job, const Thread& /*thread*/, Quad* /*shared*/)
        : job_(job),
          second_counts_(job.is_f_test ? 0 : 1),
          mean_(job.is_f_test ? 0
                              : static_cast<float>(job.set.totals[1]) /
                                    static_cast<float>(job.set.totals[0] + job.set.totals[1])) {}

    template <class AddWith>
    INTERLOCI_DEVICE void add_cell(uint32_t /*entries*/, const AddWith& add_with) const {
        add_with([&](const PairTable& first, const PairTable& second, Sum& sum) {
            INTERLOCI_UNROLL
            for (uint32_t cell = 0; cell < 9; ++cell) {
                const float n = samples(first[cell], second[cell]);
                sum.squares += square(n, second[cell]);
                sum.occupied += fminf(n, 1);
            }
        });
    }

    INTERLOCI_DEVICE Range finish(Sum sum, SetTotals totals, SetPlaces places) const {
        const float n = samples(totals.first, totals.second);
        const float of_total = square(n, totals.second);
        // Rounding n × mean moves a cell's deviation by up to 6e-8 n, and Σ |deviation| ≤ √(n × squares).
        const float error = job_.relative_error * sum.squares + 3e-7F * sqrtf(n * sum.squares) + 1e-13F * n;
        const float between = sum.squares - of_total;
        if (job_.is_f_test) {
            const float squares = job_.total_squares * (1 - 2e-6F) - job_.prefix_squares[places.prefix] -
                                  job_.missing_squares[places.row] - job_.missing_squares[places.column] -
                                  of_total;
            return {-INFINITY,
                    most_f_score(between + error, squares, totals.first, static_cast<int32_t>(sum.occupied))};
        }
        const float product = static_cast<float>(totals.first) * static_cast<float>(totals.second);
        const float factor = product > 0 ? n * n * quick_reciprocal(product) : 0;
        return widened((between - error) * factor, (between + error) * factor);
    }

private:
    INTERLOCI_DEVICE float samples(int32_t first, int32_t second) const {
        return static_cast<float>(first) + second_counts_ * static_cast<float>(second);
    }

    INTERLOCI_DEVICE float square(float n, int32_t sum) const {
        const float deviation = static_cast<float>(sum) - mean_ * n;
        return deviation * deviation * quick_reciprocal(fmaxf(n, 1));
    }

    /// P is I_x(a, b), where x is the share of the squares within cells, and the first term of its series
    /// bounds it from below. Rounding the trait moves the root of either sum by at most the errors' length.
    INTERLOCI_DEVICE float most_f_score(float between, float squares, int32_t n, int32_t groups) const {
        if (groups < 2 || n <= groups) {
            return 0;
        }
        const float root_within = sqrtf(fmaxf(squares - between, 0)) - job_.rounding_error;
        if (root_within <= 0) {
            return INFINITY;
        }
        const float root_ratio = (sqrtf(fmaxf(between, 0)) + job_.rounding_error) / root_within;
        const float a = static_cast<float>(n - groups) / 2;
        const float b = static_cast<float>(groups - 1) / 2;
        // Below b / a the term falls again, while P only rises.
        const float odds = fmaxf(root_ratio * root_ratio, b / a);
        const float powers = a * log1pf(odds) + (b >= 1 ? b - 1 : b) * log1pf(1 / odds);
        const double* log_gamma = job_.log_gamma_half;
        const auto beta =
            static_cast<float>(log_gamma[n - groups + 2] + log_gamma[groups - 1] - log_gamma[n - 1]);
        constexpr float log10_of_e = 0.4342945F;
        return (powers + beta + 1e-5F * (powers + fabsf(beta))) * log10_of_e;
    }

    const Job& job_;
    float second_counts_;  ///< 1 where the second layer holds samples that the first does not.
    float mean_;
};

/// The kernel: scores a tile's sets, and nominates those that may reach the threshold.
template <class Score, uint32_t Planes>
struct SetScores {
    using Job = typename Score::Job;
    static constexpr uint32_t pairs = Tile<Planes>::pairs;

    static INTERLOCI_DEVICE void run(const Job& job, const Thread& thread) {
        const SetJob& set = job.set;
        Tile<Planes> tile(set.tile, thread);
        if (tile.is_empty()) {
            return;
        }
        const Score score(job, thread, tile.spare_shared());
        typename Score::Sum sums[pairs] = {};
        SetTotals totals[pairs];
        for (uint32_t cell = 0; cell < set.tile.segments.cells; ++cell) {
            const uint32_t entries = tile.entries_in_next_cell();
            if (entries == 0) {
                tile.skip_cell();
                continue;
            }
            typename Tile<Planes>::Layer first;
            typename Tile<Planes>::Layer second;
            tile.count(cell, 0, 0, 1, first);
            tile.count(cell, 1, 1, Score::has_digits ? set.tile.segments.runs : 2, second);
            if (tile.team_has_pairs()) {
                score.add_cell(entries,
                               [&](const auto& add) { add_pairs(tile, first, second, add, sums, totals); });
            }
        }
        finish_copies();
        INTERLOCI_UNROLL
        for (uint32_t pair = 0; pair < pairs; ++pair) {
            if (!tile.holds(pair)) {
                continue;
            }
            const SetPlaces places{thread.block_y, set.tile.rows.first + tile.row(pair),
                                   set.tile.columns.first + tile.column(pair)};
            // Two planes are used only where no call is missing.
            const Range range = score.finish(
                sums[pair], Planes == 2 ? SetTotals{set.totals[0], set.totals[1]} : totals[pair], places);
            if (range.at_most >= set.threshold) {
                nominate(set.nominations,
                         {places.prefix, places.row, places.column, range.at_least, range.at_most});
            }
        }
    }

    template <class Layer, class Add, class Sums>
    static INTERLOCI_DEVICE void add_pairs(const Tile<Planes>& tile, const Layer& first, const Layer& second,
                                           const Add& add, Sums& sums, SetTotals (&totals)[pairs]) {
        INTERLOCI_UNROLL
        for (uint32_t pair = 0; pair < pairs; ++pair) {
            // With two planes the pairs share their margins' loads, which a branch would part.
            if (Planes == 2 || tile.holds(pair)) {
                PairTable first_table;
                PairTable second_table;
                tile.fill(first, pair, first_table);
                tile.fill(second, pair, second_table);
                add(first_table, second_table, sums[pair]);
                INTERLOCI_UNROLL
                for (uint32_t cell = 0; cell < 9; ++cell) {
                    totals[pair].first += first_table[cell];
                    totals[pair].second += second_table[cell];
                }
            }
        }
    }
};

}  // namespace interloci::hip
