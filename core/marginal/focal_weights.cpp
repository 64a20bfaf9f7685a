#include "core/marginal/focal_weights.h"

#include <algorithm>
#include <array>
#include <cmath>
#include <numeric>

#include "core/base/cpu_clones.h"
#include "core/marginal/cleared_calls.h"
#include "core/marginal/decorrelation.h"
#include "core/stats/adjusted_model.h"

namespace interloci {
namespace {

constexpr std::size_t genotype_count = 3;

/// A row for each genotype, with 1 for the samples that have it.
FloatMatrix genotype_indicators(const GenotypeMatrix& genotypes, Index snp) {
    const std::vector<std::uint8_t> calls = genotypes.unpack(snp);
    FloatMatrix rows(genotype_count, calls.size());
    for (std::size_t genotype = 0; genotype < genotype_count; ++genotype) {
        std::ranges::transform(
            calls, rows[genotype].begin(),
            [own = static_cast<std::uint8_t>(genotype)](std::uint8_t call) { return call == own; });
    }
    return rows;
}

/// For each sample the value of its genotype, and 0 with no call.
INTERLOCI_AVX2_CLONES
std::vector<float> by_genotype(const FloatMatrix& indicators,
                               const std::array<double, genotype_count>& values) {
    std::vector<float> spread(indicators.columns());
    const std::array rows{indicators[0].data(), indicators[1].data(), indicators[2].data()};
    const std::array factors{static_cast<float>(values[0]), static_cast<float>(values[1]),
                             static_cast<float>(values[2])};
    for (std::size_t sample = 0; sample < spread.size(); ++sample) {
        spread[sample] =
            factors[0] * rows[0][sample] + factors[1] * rows[1][sample] + factors[2] * rows[2][sample];
    }
    return spread;
}

}  // namespace

NullResiduals null_residuals(const Cohort& cohort, RegressionModel model, const Background* background) {
    const AdjustedModel null(cohort.trait, cohort.covariates, model, {}, background);
    NullResiduals trait;
    for (std::size_t sample = 0; sample < null.samples().size(); ++sample) {
        const NullTerms& terms = null.samples()[sample];
        trait.residuals.push_back(terms.residual);
        trait.slopes.push_back(terms.weight);
        if (model == RegressionModel::Logistic) {
            trait.risks.push_back(cohort.trait.values[sample] - terms.residual);
        }
    }
    if (background != nullptr) {
        trait.residuals = decorrelated(background->covariance, std::move(trait.residuals), 0.5);
    }
    return trait;
}

bool FocalWeights::can_test(const CallCounts& counts) {
    return counts[0] + counts[1] + counts[2] - std::max({counts[0], counts[1], counts[2]}) >= fewest_carriers;
}

FocalWeights::FocalWeights(const Cohort& cohort, const NullResiduals& trait)
    : genotypes_(cohort.genotypes),
      residuals_(trait.residuals.size()),
      slopes_(trait.slopes.begin(), trait.slopes.end()),
      risks_(trait.risks.begin(), trait.risks.end()),
      ones_(residuals_.size(), 1),
      basis_(basis_of_covariates(cohort.covariates, trait.slopes)) {
    if (!risks_.empty()) {
        status_.assign(cohort.trait.values.begin(), cohort.trait.values.end());
        std::ranges::copy(trait.residuals, residuals_.begin());
        return;
    }
    // Centred, and scaled so that the slopes are their variances, as in a logistic model.
    const double total = std::accumulate(trait.slopes.begin(), trait.slopes.end(), 0.0);
    const double shift = std::accumulate(trait.residuals.begin(), trait.residuals.end(), 0.0) / total;
    std::vector<double> centred(residuals_.size());
    std::ranges::transform(trait.residuals, trait.slopes, centred.begin(),
                           [=](double residual, double slope) { return residual - shift * slope; });
    const double squares = std::inner_product(centred.begin(), centred.end(), centred.begin(), 0.0);
    const double factor = squares > 0 ? std::sqrt(total / squares) : 0;
    std::ranges::transform(centred, residuals_.begin(), [=](double residual) { return factor * residual; });
}

/// Gives each genotype odds of its own. Without that, two main effects on the odds would interact as risks.
/// A few rounds with one more case and control in each genotype keep the odds of a rare one finite.
void FocalWeights::refit_risks(const FloatMatrix& genotypes, std::span<float> residuals,
                               std::span<float> slopes) const {
    constexpr int most_rounds = 4;
    constexpr double settled = 0.002;
    std::array<double, genotype_count> counts{};
    std::array<double, genotype_count> cases{};
    for (std::size_t genotype = 0; genotype < genotype_count; ++genotype) {
        counts.at(genotype) = dot_product(genotypes[genotype], ones_);
        cases.at(genotype) = dot_product(genotypes[genotype], status_);
    }
    std::vector<float> risks = risks_;
    for (int round = 0; round < most_rounds; ++round) {
        std::array<double, genotype_count> rises{};  // Of the odds, as a share of them.
        for (std::size_t genotype = 0; genotype < genotype_count; ++genotype) {
            const double expected = dot_product(genotypes[genotype], risks);
            rises.at(genotype) = (cases.at(genotype) + 1) / (expected + 1) *
                                     (counts.at(genotype) - expected + 1) /
                                     (counts.at(genotype) - cases.at(genotype) + 1) -
                                 1;
        }
        if (std::ranges::all_of(rises, [](double rise) { return std::abs(rise) < settled; })) {
            break;
        }
        std::ranges::transform(
            risks, by_genotype(genotypes, rises), risks.begin(),
            [](float risk, float rise) { return (risk + risk * rise) / (1 + risk * rise); });
    }
    add_multiple(1, risks_, residuals);
    add_multiple(-1, risks, residuals);
    std::ranges::transform(risks, slopes.begin(), [](float risk) { return risk * (1 - risk); });
}

/// They are centred under the slopes, so that a partner's own effect adds nothing to its score.
std::vector<float> FocalWeights::cleared_calls(const FloatMatrix& genotypes,
                                               std::span<const float> slopes) const {
    constexpr double least_share_left = 0.05;
    const std::vector<float> is_called = by_genotype(genotypes, {1, 1, 1});
    const double total = dot_product(is_called, slopes);
    const auto centre = [&](std::vector<float>& values) {
        add_multiple(total > 0 ? -dot_product(values, slopes) / total : 0, is_called, values);
    };
    std::vector<float> calls = by_genotype(genotypes, {0, 1, 2});
    centre(calls);
    if (basis_.rows() == 1) {
        return calls;
    }
    std::vector<float> weighted(calls.size());
    multiply_entries(calls, slopes_, weighted);
    std::vector<float> coefficients(basis_.rows());
    for (std::size_t column = 0; column < basis_.rows(); ++column) {
        coefficients[column] = static_cast<float>(dot_product(basis_[column], weighted));
    }
    if (dot_product(coefficients, coefficients) > (1 - least_share_left) * dot_product(calls, weighted)) {
        return calls;  // The SNP is itself a covariate, as with --condition.
    }
    subtract_rows(coefficients, basis_, 0, calls);
    multiply_entries(calls, is_called, calls);
    centre(calls);
    return calls;
}

double FocalWeights::fill(Index snp, std::span<float> weights) const {
    const FloatMatrix genotypes = genotype_indicators(genotypes_, snp);
    std::ranges::copy(residuals_, weights.begin());
    std::vector<float> slopes = slopes_;
    if (!risks_.empty()) {
        refit_risks(genotypes, weights, slopes);
    }
    std::array<double, genotype_count> effects{};
    for (std::size_t genotype = 0; genotype < genotype_count; ++genotype) {
        effects.at(genotype) =
            dot_product(genotypes[genotype], weights) / (dot_product(genotypes[genotype], slopes) + 1);
    }
    std::vector<float> fitted = by_genotype(genotypes, effects);
    multiply_entries(fitted, slopes, fitted);
    add_multiple(-1, fitted, weights);

    const std::vector<float> calls = cleared_calls(genotypes, slopes);
    multiply_entries(weights, calls, weights);
    multiply_entries(slopes, calls, slopes);
    return dot_product(slopes, calls);
}

}  // namespace interloci
