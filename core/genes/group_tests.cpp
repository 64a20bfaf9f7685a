#include "core/genes/group_tests.h"

#include <algorithm>
#include <cmath>
#include <numbers>

#include "core/stats/background.h"
#include "core/stats/chi_square_mixture.h"
#include "core/stats/tails.h"

namespace interloci::genes {
namespace {

/// What a test is made from. Both statistics are free of the model's inflation.
struct GroupStatistics {
    double excess = 0;  ///< Of the sum of z² over its mean.
    double best_square = -1;
    std::size_t best_row = 0;
    std::size_t best_column = 0;

    void offer(double square, std::size_t row, std::size_t column) {
        if (square > best_square) {
            best_square = square;
            best_row = row;
            best_column = column;
        }
    }
};

/// The weights are the products of the groups' eigenvalues, as far as the mask's totals have room for them.
ChiSquareMixture mixture_of(const GroupPair& pair) {
    constexpr double rounding = 1 + 1e-9;
    const std::vector<double>& of_first = pair.first.eigenvalues();
    const std::vector<double>& of_second = pair.second.eigenvalues();
    std::vector<double> leading;
    double room = pair.mask.pairs * rounding;
    double room_in_squares = pair.mask.spread * rounding;
    // A weight of small rank in both groups is among the largest. The others differ too little to matter.
    for (std::size_t row = 0; row < of_first.size(); ++row) {
        for (std::size_t column = pair.mask.is_within_group ? row : 0;
             column < of_second.size() && (row + 1) * (column + 1) <= 16; ++column) {
            if (const double weight = of_first[row] * of_second[column];
                weight <= room && weight * weight <= room_in_squares) {
                leading.push_back(weight);
                room -= weight;
                room_in_squares -= weight * weight;
            }
        }
    }
    return ChiSquareMixture::with_totals(std::move(leading), pair.mask.pairs, pair.mask.spread);
}

GroupTest test_from(const GroupPair& pair, const GroupStatistics& statistics) {
    const PairMask& mask = pair.mask;
    GroupTest test{.p = {},
                   .p_sum = {},
                   .p_best = {},
                   .best_first = pair.first.snps()[statistics.best_row],
                   .best_second = pair.second.snps()[statistics.best_column],
                   .pairs = mask.pairs};
    // Over very many pairs, the error of the measured inflation is a part of the sum's own.
    const double mean_error = mask.pairs * pair.model.inflation_error;
    const double widening = std::sqrt(1 + mean_error * mean_error / (2 * mask.spread));
    test.p_sum = mixture_tail(mask.pairs + statistics.excess / widening, mixture_of(pair));

    const double z = std::sqrt(statistics.best_square);
    const double tries = std::max(pair.first.effective_snps(z) * pair.second.effective_snps(z) * mask.pairs /
                                      static_cast<double>(pair.first.size() * pair.second.size()),
                                  1.0);
    const PValue alone = chi_square_tail(statistics.best_square, 1);
    test.p_best = alone.log() < -30
                      ? alone.corrected(std::log(tries))
                      : PValue::from_probability(-std::expm1(tries * std::log1p(-alone.probability())));
    test.p = pair.kind == GroupKind::Genes ? cauchy_combination(test.p_sum, test.p_best) : test.p_sum;
    return test;
}

/// A score's variance as two thirds of the model's and one third of the sum of its terms' squares. That
/// allows for their skewness to the first order, which is enough to pick the best pair.
double guarded_variance(double observed_share) {
    return (2 + observed_share) / 3;
}

/// The sums over the samples behind the robust test.
class SampleSums {
public:
    explicit SampleSums(const GroupPair& pair)
        : pair_(pair),
          scores_(pair.first.size(), pair.second.size()),
          squares_(scores_),
          of_first_(pair.first.size(), pair.first.size()),
          of_second_(pair.second.size(), pair.second.size()) {
        for (std::size_t start = 0; start < pair.model.sample_count(); start += samples_per_chunk) {
            const DoubleMatrix first =
                pair.first.columns(pair.model, start).with_rows_times(residuals(start));
            const DoubleMatrix second = pair.second.columns(pair.model, start);
            const DoubleMatrix weighted = second.with_rows_times(residuals(start));
            add_cross_product(first, second, scores_);
            add_cross_product(first.squared(), second.squared(), squares_);
            add_cross_product(first, first, of_first_);
            add_cross_product(weighted, weighted, of_second_);
        }
        for (DoubleMatrix* linkage : {&of_first_, &of_second_}) {
            for (std::size_t snp = 0; snp < linkage->rows(); ++snp) {
                (*linkage)[snp][snp] = 1;  // As the mixture takes it.
            }
        }
    }

    GroupStatistics statistics() {
        GroupStatistics statistics;
        double sum = 0;
        double own_parts = 0;
        for (std::size_t row = 0; row < scores_.rows(); ++row) {
            for (std::size_t column = 0; column < scores_.columns(); ++column) {
                if (!pair_.mask.holds(row, column)) {
                    scores_[row][column] = 0;
                    continue;
                }
                const double square = scores_[row][column] * scores_[row][column];
                sum += square;
                own_parts += squares_[row][column];
                statistics.offer(square / guarded_variance(squares_[row][column]), row, column);
            }
        }
        const double inflation = pair_.model.inflation;
        // What one sample adds to z² by itself says nothing of an interaction, and takes the place of the
        // mean.
        statistics.excess = sum / inflation - own_parts;
        Directions directions = directions_of(statistics);
        const std::span<const double> all = pair_.model.weights(Layer::Residuals).values;
        const double along_sum = dot_product(all, directions.of_sum);
        pair_.model.related_cases.count_once(all, directions.of_best);
        pair_.model.related_cases.count_once(all, directions.of_sum);
        const ScoreTail& tail = pair_.model.tail();
        statistics.best_square = tail.chi_square(directions.of_best) / inflation;
        statistics.excess *= excess_factor(along_sum, tail.chi_square(directions.of_sum),
                                           variance_of_direction(sum, own_parts), pair_.mask.spread);
        return statistics;
    }

private:
    const double* residuals(std::size_t start) const {
        return &pair_.model.weights(Layer::Residuals).values[start];
    }

    /// Weights that make each statistic one score.
    struct Directions {
        std::vector<double> of_best;
        /// The sum of z² is a score whose weights are the z themselves. Each sample has the z of the other
        /// samples, which it cannot have swayed.
        std::vector<double> of_sum;
    };

    Directions directions_of(const GroupStatistics& statistics) const {
        Directions directions;
        for (std::size_t start = 0; start < pair_.model.sample_count(); start += samples_per_chunk) {
            const DoubleMatrix first = pair_.first.columns(pair_.model, start);
            const DoubleMatrix second = pair_.second.columns(pair_.model, start);
            const DoubleMatrix along = matrix_product(first, scores_);
            const bool has_mask = pair_.mask.is_tested.rows() > 0;
            const DoubleMatrix masked =
                has_mask ? matrix_product(first.squared(), pair_.mask.is_tested) : DoubleMatrix();
            const DoubleMatrix squares = has_mask ? second.squared() : DoubleMatrix();
            for (std::size_t row = 0; row < first.rows(); ++row) {
                const double own =
                    has_mask ? dot_product(masked[row], squares[row])
                             : dot_product(first[row], first[row]) * dot_product(second[row], second[row]);
                directions.of_sum.push_back(dot_product(along[row], second[row]) -
                                            residuals(start)[row] * own);
                directions.of_best.push_back(first[row][statistics.best_row] *
                                             second[row][statistics.best_column]);
            }
        }
        return directions;
    }

    /// Of that score, if the scores' covariance were the Kronecker product.
    double variance_of_direction(double sum, double own_parts) const {
        const DoubleMatrix left = matrix_product(of_first_, scores_);
        const DoubleMatrix right = matrix_product(scores_, of_second_);
        double expected = 0;
        for (std::size_t row = 0; row < left.rows(); ++row) {
            expected += dot_product(left[row], right[row]);
        }
        const PairMask& mask = pair_.mask;
        expected *= pair_.first.ld_kept_share() * pair_.second.ld_kept_share() * mask.spread /
                    (mask.spread - mask.mirrored_spread);
        // What the samples add with themselves gives way to its mean, as in the sum.
        expected += (1 - own_parts / mask.pairs) * mask.spread;
        // Among few cases the LD is inflated by the very samples that carry the sum, and the mixture's is
        // not.
        const double largest_weight = std::max(
            pair_.first.eigenvalues().front() * pair_.second.eigenvalues().front(), mask.spread / mask.pairs);
        return std::clamp(expected, mask.spread,
                          mask.spread + largest_weight * std::max(sum - own_parts, 0.0));
    }

    const GroupPair& pair_;
    DoubleMatrix scores_;
    DoubleMatrix squares_;   ///< Of each score's terms.
    DoubleMatrix of_first_;  ///< The groups' LD matrices.
    DoubleMatrix of_second_;
};

}  // namespace

std::optional<GroupTest> GroupPair::quick_test(const PairSums::Table& scores, std::size_t partner_place,
                                               double critical_z) const {
    GroupStatistics statistics;
    double sum = 0;
    for (std::size_t row = 0; row < first.size(); ++row) {
        const double* values = scores.row(row, partner_place);
        for (std::size_t column = 0; column < second.size(); ++column) {
            if (mask.holds(row, column)) {
                sum += values[column] * values[column];
                statistics.offer(values[column] * values[column], row, column);
            }
        }
    }
    statistics.best_square /= model.inflation;
    statistics.excess = sum / model.inflation - mask.mean;
    // Far out, a sum of squares has a longer tail than the normal. And at least as many pairs are independent
    // as the sum has degrees of freedom, whose best falls short of the z² that is taken off here.
    if (critical_z > 2 && statistics.excess < critical_z * std::sqrt(2 * mask.spread) &&
        (kind == GroupKind::Sets ||
         statistics.best_square <
             critical_z * critical_z + std::log(mask.pairs * mask.pairs / mask.spread))) {
        return std::nullopt;
    }
    return test_from(*this, statistics);
}

GroupTest GroupPair::robust_test() const {
    return test_from(*this, SampleSums(*this).statistics());
}

PValue cauchy_combination(PValue first, PValue second) {
    constexpr double least_exact = 1e-9;
    // A P value next to 1 would outweigh any other.
    constexpr double highest = 0.99;
    if (const auto [lower, higher] = std::minmax(first, second); lower.probability() < least_exact) {
        return lower.corrected(std::numbers::ln2 - std::log1p(std::exp(lower.log() - higher.log())));
    }
    const auto deviate = [&](PValue p) {
        return 1 / std::tan(std::numbers::pi * std::min(p.probability(), highest));
    };
    return PValue::from_probability(std::atan2(1, (deviate(first) + deviate(second)) / 2) / std::numbers::pi);
}

}  // namespace interloci::genes
