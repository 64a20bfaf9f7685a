#include "core/background/strong_loci.h"

#include <algorithm>
#include <cmath>
#include <numeric>
#include <utility>

#include "core/background/markers.h"
#include "core/stats/tails.h"
#include "core/work/for_each_unit.h"

namespace interloci {
namespace {

/// Works on columns as the fit sees them: scaled by the weights, with the fixed effects taken out.
class LocusSelection {
public:
    LocusSelection(const Cohort& cohort, const PolygenicFit& fit)
        : genotypes_(cohort.genotypes),
          fit_(fit),
          critical_(chi_square_critical(
              PValue::from_probability(0.05 / static_cast<double>(genotypes_.snp_count())), 1)) {
        const VectorBlock solved = fit.rough_inverse_times(fit.response());
        squares_ = lane_products(solved, fit.response())[0];
        residuals_ = lane_of(solved, 0);
    }

    /// Each round scans the genome for candidates, and selects among them.
    std::vector<Index> select(std::size_t most, UnitRunner& runner) {
        for (bool has_grown = true; has_grown && chosen_.size() < most;) {
            const std::size_t before = chosen_.size();
            std::vector<Candidate> candidates = measured(best_snps(runner));
            while (chosen_.size() < most && take_best(candidates)) {
                runner.cancellation().throw_if_requested();
            }
            has_grown = chosen_.size() > before;
        }
        return chosen_;
    }

private:
    struct Candidate {
        Index snp;
        double length;       ///< Its sum of squares about the mean.
        double information;  ///< Given the fit and the chosen loci.
    };

    double product(Index snp, std::span<const double> vector) const {
        const std::vector<double> calls = centred_calls(genotypes_, snp);
        double sum = 0;
        for (std::size_t sample = 0; sample < calls.size(); ++sample) {
            sum += calls[sample] * fit_.matrix().roots()[sample] * vector[sample];
        }
        return sum;
    }

    /// The best SNPs by a plain score test of the residuals, and no two neighbours.
    std::vector<Index> best_snps(UnitRunner& runner) const {
        constexpr std::size_t most_candidates = 64;
        constexpr Index neighbourhood = 3;
        // The score test of a rarer allele is not to be trusted this far in the tail.
        constexpr double least_information = 10;
        std::vector<NullTerms> terms;
        for (const double root : fit_.matrix().roots()) {
            terms.push_back({.weight = root * root, .residual = root * residuals_[terms.size()]});
        }
        std::vector<double> statistics(genotypes_.snp_count());
        for_each_range(
            runner, Message::tr("Looking for strong loci"), statistics.size(), 256,
            [&](std::size_t begin, std::size_t end) {
                for (auto snp = static_cast<Index>(begin); snp < end; ++snp) {
                    const std::vector<NullTerms> sums = sum_null_terms({genotypes_, {&snp, 1}}, terms);
                    const double mean = (sums[1].weight + 2 * sums[2].weight) /
                                        (sums[0].weight + sums[1].weight + sums[2].weight);
                    double score = 0;
                    double information = 0;
                    for (int call = 0; call < missing_call; ++call) {
                        score += (call - mean) * sums[call].residual;
                        information += (call - mean) * (call - mean) * sums[call].weight;
                    }
                    statistics[snp] = information > least_information ? score * score / information : 0;
                }
            });
        std::vector<Index> order = first_indices(statistics.size());
        std::ranges::stable_sort(order, std::greater<>(), [&](Index snp) { return statistics[snp]; });
        std::vector<Index> best;
        for (const Index snp : order) {
            if (best.size() == most_candidates || statistics[snp] == 0) {
                break;
            }
            if (std::ranges::none_of(best, [&](Index other) {
                    return std::max(snp, other) - std::min(snp, other) <= neighbourhood;
                })) {
                best.push_back(snp);
            }
        }
        return best;
    }

    VectorBlock columns_of(std::span<const Index> snps) const {
        VectorBlock block(residuals_.size());
        for (std::size_t lane = 0; lane < snps.size(); ++lane) {
            set_lane(block, lane, centred_calls(genotypes_, snps[lane]));
        }
        return fit_.matrix().scaled_and_projected(std::move(block));
    }

    std::vector<Candidate> measured(std::span<const Index> snps) const {
        std::vector<Candidate> candidates;
        for (std::size_t first = 0; first < snps.size(); first += band_width) {
            const std::span some = snps.subspan(first, std::min(band_width, snps.size() - first));
            const VectorBlock columns = columns_of(some);
            const BlockRow lengths = lane_products(columns, columns);
            const BlockRow informations = lane_products(columns, fit_.rough_inverse_times(columns));
            for (std::size_t lane = 0; lane < some.size(); ++lane) {
                candidates.push_back({some[lane], lengths[lane], informations[lane]});
            }
        }
        for (const std::vector<double>& direction : directions_) {
            allow_for(direction, candidates);
        }
        return candidates;
    }

    void allow_for(std::span<const double> direction, std::vector<Candidate>& candidates) const {
        for (Candidate& candidate : candidates) {
            const double share = product(candidate.snp, direction);
            candidate.information -= share * share;
        }
    }

    bool take_best(std::vector<Candidate>& candidates) {
        // A trait that the loci would explain wholly leaves no background to fit.
        constexpr double least_share = 1e-3;
        const Candidate* best = nullptr;
        double best_score = 0;
        for (const Candidate& candidate : candidates) {
            if (candidate.information > least_share * candidate.length) {
                if (const double score =
                        product(candidate.snp, residuals_) / std::sqrt(candidate.information);
                    std::abs(score) > std::abs(best_score)) {
                    best = &candidate;
                    best_score = score;
                }
            }
        }
        const double gain = best_score * best_score;
        const double df =
            static_cast<double>(fit_.matrix().dimensions()) - static_cast<double>(chosen_.size());
        const double variance = fit_.model() == RegressionModel::Linear ? squares_ / df : 1;
        if (best == nullptr || gain < critical_ * variance || gain > (1 - least_share) * squares_) {
            return false;
        }
        std::vector<double> direction = lane_of(fit_.rough_inverse_times(columns_of({&best->snp, 1})), 0);
        for (const std::vector<double>& earlier : directions_) {
            const double share = product(best->snp, earlier);
            std::ranges::transform(direction, earlier, direction.begin(),
                                   [=](double value, double known) { return value - share * known; });
        }
        for (std::size_t sample = 0; sample < direction.size(); ++sample) {
            direction[sample] /= std::sqrt(best->information);
            residuals_[sample] -= best_score * direction[sample];
        }
        squares_ -= gain;
        chosen_.push_back(best->snp);
        allow_for(direction, candidates);
        directions_.push_back(std::move(direction));
        return true;
    }

    const GenotypeMatrix& genotypes_;
    const PolygenicFit& fit_;
    double critical_;
    double squares_;
    std::vector<double> residuals_;
    std::vector<Index> chosen_;
    /// For each chosen locus: (I + τK)⁻¹ times what it adds to the earlier ones, scaled to an information
    /// of 1.
    std::vector<std::vector<double>> directions_;
};

}  // namespace

Background select_strong_loci(const Cohort& cohort, const PolygenicFit& fit, std::size_t most,
                              UnitRunner& runner) {
    Background start;
    start.locus_snps = LocusSelection(cohort, fit).select(most, runner);
    for (const Index snp : start.locus_snps) {
        start.loci.push_back({cohort.variants[snp].id, centred_calls(cohort.genotypes, snp)});
    }
    return start;
}

}  // namespace interloci
