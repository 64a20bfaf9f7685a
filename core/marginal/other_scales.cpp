#include "core/marginal/other_scales.h"

#include <algorithm>
#include <cmath>
#include <iterator>
#include <numeric>

#include "core/evidence/checks/confounders.h"
#include "core/evidence/checks/scale_fits.h"
#include "core/evidence/lead_snps.h"
#include "core/marginal/decorrelation.h"
#include "core/stats/background.h"

namespace interloci {
namespace {

std::vector<Covariate> effects_to_fit(const Cohort& cohort, RegressionModel model,
                                      const Background* background, std::span<const SingleRow> single,
                                      std::span<const Index> hubs, UnitRunner& runner) {
    constexpr std::size_t most_loci = 20;
    constexpr std::size_t most_hubs = 10;
    std::vector<Index> snps;
    if (background != nullptr) {
        snps = background->locus_snps;
    } else {
        const std::vector<SingleRow> made =
            single.empty() ? test_single_snps(cohort, runner, {.model = model}) : std::vector<SingleRow>();
        single = single.empty() ? made : single;
        snps = choose_lead_snps(cohort, single);
        std::ranges::stable_sort(snps, std::less<>(), [&](Index snp) { return single[snp].p; });
    }
    snps.resize(std::min(snps.size(), most_loci));
    std::ranges::copy(hubs.first(std::min(hubs.size(), most_hubs)), std::back_inserter(snps));
    std::vector<Covariate> effects = snp_covariates(cohort.genotypes, snps);
    effects.insert(effects.end(), cohort.covariates.begin(), cohort.covariates.end());
    return effects;
}

/// The trait has only the values 0 and 1.
std::vector<ScaledTrait> status_on_scales(const AdditiveFits& fits, std::span<const double> status,
                                          RegressionModel model) {
    constexpr double least_risk = 1e-4;
    std::vector<ScaledTrait> scales;
    for (const auto& [scale, link] : {std::pair(Scale::LogOdds, Link::Logit),
                                      {Scale::Risk, Link::Identity},
                                      {Scale::LogRisk, Link::Log},
                                      {Scale::IndependentCauses, Link::ComplementaryLog},
                                      {Scale::Latent, Link::Probit}}) {
        NullResiduals trait{fits.residuals(status, link), {}};
        const double unit = link == Link::Log ? static_cast<double>(std::ranges::count(status, 1)) /
                                                    static_cast<double>(status.size())
                                              : 1;
        for (std::size_t sample = 0; sample < status.size(); ++sample) {
            const double risk =
                std::clamp(status[sample] - unit * trait.residuals[sample], least_risk, 1 - least_risk);
            trait.slopes.push_back(binomial_weight(link, risk) * risk * (1 - risk));
        }
        scales.push_back({scale, std::move(trait)});
    }
    if (model == RegressionModel::Linear) {
        std::swap(scales[0], scales[1]);
    }
    return scales;
}

std::vector<ScaledTrait> measurement_on_scales(const AdditiveFits& fits, const std::vector<double>& values) {
    const std::vector<double> ones(values.size(), 1);
    std::vector<ScaledTrait> scales{{Scale::AsGiven, {fits.residuals(values, Link::Identity), ones}}};
    if (std::vector<double> residuals = fits.latent_residuals(values); !residuals.empty()) {
        scales.push_back({Scale::Latent, {std::move(residuals), ones}});
    }
    const double lowest = std::ranges::min(values);
    if (lowest > 0) {
        std::vector<double> logarithms(values.size());
        std::ranges::transform(values, logarithms.begin(), [](double value) { return std::log(value); });
        scales.push_back({Scale::Log, {fits.residuals(logarithms, Link::Identity), ones}});
    }
    if (lowest >= 0) {
        constexpr double least_mean = 1e-4;
        const double mean = std::accumulate(values.begin(), values.end(), 0.0) / std::ssize(values);
        NullResiduals trait{fits.residuals(values, Link::Log), ones};
        std::ranges::transform(
            values, trait.residuals, trait.slopes.begin(),
            [=](double value, double residual) { return std::max(value / mean - residual, least_mean); });
        scales.push_back({Scale::LogMean, std::move(trait)});
    }
    return scales;
}

}  // namespace

std::vector<ScaledTrait> trait_on_scales(const Cohort& cohort, RegressionModel model,
                                         const Background* background, std::span<const SingleRow> single,
                                         std::span<const Index> hubs, UnitRunner& runner) {
    const std::vector<double>& values = cohort.trait.values;
    const AdditiveFits fits(effects_to_fit(cohort, model, background, single, hubs, runner),
                            first_indices(values.size()), values.size());
    const auto [lowest, highest] = std::ranges::minmax(values);
    std::vector<double> status(values.size());
    std::ranges::transform(values, status.begin(),
                           [top = highest](double value) { return value == top ? 1 : 0; });
    const bool has_two_values =
        std::ranges::count(values, lowest) + std::ranges::count(values, highest) == std::ssize(values);
    std::vector<ScaledTrait> scales =
        has_two_values ? status_on_scales(fits, status, model) : measurement_on_scales(fits, values);
    if (background != nullptr) {
        // The background is taken to have the same share of the variance on every scale.
        for (ScaledTrait& scaled : scales) {
            scaled.trait.residuals =
                decorrelated(background->covariance, std::move(scaled.trait.residuals), -0.5);
        }
    }
    return scales;
}

}  // namespace interloci
