#include "core/exposure/polygenic_score.h"

#include <algorithm>
#include <cmath>
#include <numeric>

#include "core/background/markers.h"
#include "core/background/weighted_relationships.h"
#include "core/base/random.h"
#include "core/exposure/exposure_terms.h"
#include "core/work/quiet_runner.h"

namespace interloci {
namespace {

/// Solves (I + τK) x = y by conjugate gradients, in each lane without the samples of that lane's fold.
VectorBlock solve_by_folds(const Relationships& relationships, double variance, std::span<const Index> folds,
                           std::span<const double> trait) {
    constexpr int most_steps = 40;
    constexpr double tolerance = 1e-4;
    VectorBlock left(trait.size());
    for (std::size_t sample = 0; sample < left.size(); ++sample) {
        left[sample].fill(trait[sample]);
        left[sample][folds[sample]] = 0;
    }
    VectorBlock solution(left.size());
    VectorBlock direction = left;
    BlockRow squares = lane_products(left, left);
    const double enough = tolerance * std::ranges::max(squares);
    for (int step = 0; step < most_steps && std::ranges::max(squares) > enough; ++step) {
        VectorBlock image = relationships.times(direction);
        for (std::size_t sample = 0; sample < left.size(); ++sample) {
            for (std::size_t lane = 0; lane < band_width; ++lane) {
                image[sample][lane] =
                    lane == folds[sample] ? 0 : direction[sample][lane] + variance * image[sample][lane];
            }
        }
        const BlockRow curvatures = lane_products(direction, image);
        for (std::size_t sample = 0; sample < left.size(); ++sample) {
            for (std::size_t lane = 0; lane < band_width; ++lane) {
                const double length = curvatures[lane] > 0 ? squares[lane] / curvatures[lane] : 0;
                solution[sample][lane] += length * direction[sample][lane];
                left[sample][lane] -= length * image[sample][lane];
            }
        }
        const BlockRow before = std::exchange(squares, lane_products(left, left));
        for (std::size_t sample = 0; sample < left.size(); ++sample) {
            for (std::size_t lane = 0; lane < band_width; ++lane) {
                direction[sample][lane] =
                    left[sample][lane] +
                    (before[lane] > 0 ? squares[lane] / before[lane] : 0) * direction[sample][lane];
            }
        }
    }
    return solution;
}

}  // namespace

PolygenicScores::PolygenicScores(const Cohort& cohort, std::span<const int> parts, long seed,
                                 UnitRunner& runner)
    : by_part_(std::ranges::max(parts) + 1, std::vector<double>(cohort.trait.values.size())) {
    const AdjustedModel fixed(cohort.trait, cohort.covariates, RegressionModel::Linear);
    std::vector<double> residuals(fixed.samples().size());
    std::ranges::transform(fixed.samples(), residuals.begin(), &NullTerms::residual);
    std::vector<Index> folds = first_indices(residuals.size());
    Random(seed).shuffle(folds);
    for (Index& fold : folds) {
        fold %= band_width;
    }
    std::vector<Index> markers = background_markers(cohort.genotypes, cohort.variants);
    if (cohort.background) {
        markers.insert(markers.end(), cohort.background->locus_snps.begin(),
                       cohort.background->locus_snps.end());
        std::ranges::sort(markers);
        markers.erase(std::ranges::unique(markers).begin(), markers.end());
    }
    if (markers.empty()) {
        return;
    }
    // The score changes little with the penalty, as long as that is of the right order.
    const double heritability = std::clamp(cohort.background ? cohort.background->heritability : 0, 0.2, 0.8);
    const VectorBlock weights =
        solve_by_folds(Relationships(cohort.genotypes, markers, runner), heritability / (1 - heritability),
                       folds, about_mean(residuals));
    QuietRunner quiet(runner.cancellation());
    for (std::size_t part = 0; part < by_part_.size(); ++part) {
        std::vector<Index> own = markers;
        std::erase_if(own, [&](Index snp) { return std::cmp_not_equal(parts[snp], part); });
        if (!own.empty()) {
            const VectorBlock scores = Relationships(cohort.genotypes, own, quiet).times(weights);
            for (std::size_t sample = 0; sample < scores.size(); ++sample) {
                by_part_[part][sample] = scores[sample][folds[sample]] * static_cast<double>(own.size());
            }
        }
    }
}

std::vector<double> PolygenicScores::without(int part) const {
    std::vector<double> scores(by_part_.front().size());
    for (std::size_t other = 0; other < by_part_.size(); ++other) {
        if (std::cmp_not_equal(other, part)) {
            std::ranges::transform(scores, by_part_[other], scores.begin(), std::plus<>());
        }
    }
    scores = about_mean(std::move(scores));
    const double deviation = std::sqrt(std::inner_product(scores.begin(), scores.end(), scores.begin(), 0.0) /
                                       static_cast<double>(scores.size()));
    for (double& score : scores) {
        score = deviation > 0 ? score / deviation : 0;
    }
    return scores;
}

}  // namespace interloci
