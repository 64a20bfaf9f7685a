#include "core/exposure/exposure_model.h"

#include <algorithm>
#include <cmath>
#include <iterator>

#include <utility>

#include "core/background/markers.h"
#include "core/base/random.h"

namespace interloci {
namespace {

/// The mean shrinkage of some products.
double mean_share(const Shrinkage& shrinkage, std::span<const Index> products) {
    double sum = 0;
    for (const Index product : products) {
        sum += shrinkage.of_products.empty() ? 1 : shrinkage.of_products[product];
    }
    return sum / static_cast<double>(products.size());
}

}  // namespace

ExposureModel::ExposureModel(const Cohort& cohort, Exposure exposure, ExposureTerms terms,
                             RegressionModel model, const Background* background,
                             std::span<const Index> typical)
    : cohort_(cohort),
      exposure_(std::move(exposure)),
      terms_(std::move(terms)),
      null_(cohort.trait, covariates_of(cohort, exposure_, terms_), model, {}, background),
      multipliers_(snp_and_exposure()),
      joint_products_(first_indices(multipliers_.size())),
      full_(fitter_of(null_, multipliers_)),
      additive_(fitter_of(null_, std::span(multipliers_).first(1))),
      without_snp_(fitter_of(null_, {})),
      typical_(shrinkage_of(evenly_spaced(typical, 16), multipliers_)) {}

std::vector<Covariate> ExposureModel::covariates_of(const Cohort& cohort, const Exposure& exposure,
                                                    const ExposureTerms& terms) {
    std::vector<Covariate> covariates = cohort.covariates;
    std::ranges::move(exposure.columns(), std::back_inserter(covariates));
    std::ranges::move(terms.added_columns(cohort, exposure), std::back_inserter(covariates));
    return covariates;
}

ProductFitter ExposureModel::fitter_of(const AdjustedModel& null,
                                       std::span<const std::vector<double>> tested) const {
    Multipliers columns;
    for (const Index covariate : terms_.times_snp) {
        columns.push_back(about_mean(cohort_.covariates[covariate].values));
    }
    columns.insert(columns.end(), tested.begin(), tested.end());
    return {cohort_.genotypes, null, columns, terms_.times_snp.size()};
}

ExposureModel::Multipliers ExposureModel::snp_and_exposure() const {
    Multipliers columns{std::vector<double>(exposure_.values.size(), 1.0)};
    for (Covariate& column : exposure_.columns()) {
        columns.push_back(about_mean(std::move(column.values)));
    }
    return columns;
}

Shrinkage ExposureModel::shrinkage_of(std::span<const Index> snps, const Multipliers& multipliers) const {
    constexpr int noise_columns = 8;
    Shrinkage shrinkage;
    if (null_.background() == nullptr) {
        return shrinkage;
    }
    const MixedCovariance& covariance = null_.background()->covariance;
    for (const std::vector<double>& multiplier : multipliers) {
        std::vector<std::vector<double>> columns;
        for (const Index snp : snps) {
            std::vector<double>& column = columns.emplace_back(centred_calls(cohort_.genotypes, snp));
            std::ranges::transform(column, multiplier, column.begin(), std::multiplies<>());
        }
        shrinkage.of_products.push_back(covariance.variance_ratio_of(columns));
    }
    if (!is_logistic()) {
        shrinkage.of_residuals = 1 / null_.dispersion();
        return shrinkage;
    }
    Random random(1);
    std::vector noise(noise_columns, std::vector<double>(exposure_.values.size()));
    for (std::vector<double>& column : noise) {
        std::ranges::generate(column, [&] { return random.uniform() < 0.5 ? -1 : 1; });
    }
    shrinkage.of_residuals = covariance.variance_ratio_of(noise);
    return shrinkage;
}

/// Whether the quick fit, or the typical shrinkage, is too rough for this SNP.
bool ExposureModel::needs_care(const ProductFit& fit) const {
    const ProductFit own = unshrunk(fit, typical_, is_logistic());
    const auto is_notable = [&](std::span<const Index> products) {
        const ProductTest test(own, products, is_logistic());
        return test.needs_likelihoods() ||
               test.plain() < PValue::from_probability(null_.background() != nullptr ? 0.01 : 0.001);
    };
    return !fit.has_converged || is_notable(joint_products_) ||
           is_notable(std::span(joint_products_).subspan(1));
}

ExposureRow ExposureModel::row_of(Index snp, const ProductFit& fit, const Shrinkage& shrinkage,
                                  const ProductFit* additive, const ProductFit* without_snp) const {
    const ProductFit own = unshrunk(fit, shrinkage, is_logistic());
    const std::span products = std::span(joint_products_).subspan(1);
    ProductTest interaction(own, products, is_logistic());
    ProductTest joint(own, joint_products_, is_logistic());
    if (additive != nullptr && interaction.needs_likelihoods()) {
        interaction.compare_with(*additive, mean_share(shrinkage, products));
    }
    if (without_snp != nullptr && joint.needs_likelihoods()) {
        joint.compare_with(*without_snp, mean_share(shrinkage, joint_products_));
    }
    const Variant& variant = cohort_.variants[snp];
    ExposureRow row{.snp = variant.id,
                    .chrom = variant.chrom,
                    .pos = variant.pos,
                    .exposure = exposure_.name,
                    .n = fit.n,
                    .allele = variant.counted_allele,
                    .frequency = fit.frequency,
                    .df = interaction.df()};
    if (interaction.df() == 0 || fit.residual_df < 1) {
        const bool varies = fit.frequency > 0 && fit.frequency < 1;
        row.flags = {fit.n == 0 ? Flag::NoCalls : varies ? Flag::Collinear : Flag::Monomorphic};
        return row;
    }
    row.p = interaction.robust();
    row.p_joint = joint.robust();
    if (!fit.has_converged || fit.is_separated) {
        row.flags = {fit.is_separated ? Flag::Separation : Flag::NotConverged};
        return row;
    }
    row.p_model = interaction.plain();
    if (products.size() == 1) {
        row.beta = own.beta(products[0]);
        row.se = std::sqrt(own.robust_variance(products[0], products[0]));
        row.se_model = std::sqrt(own.model_variance(products[0], products[0]));
    }
    return row;
}

std::vector<ExposureRow> ExposureModel::test(std::span<const Index> snps) const {
    std::vector<ProductFit> fits = full_.fit(snps, ProductFitter::Effort::Quick);
    std::vector<ExposureRow> rows(snps.size());
    std::vector<std::size_t> places;
    std::vector<Index> notable;
    for (std::size_t place = 0; place < snps.size(); ++place) {
        if (needs_care(fits[place])) {
            places.push_back(place);
            notable.push_back(snps[place]);
        } else {
            rows[place] = row_of(snps[place], fits[place], typical_, nullptr, nullptr);
        }
    }
    fits = full_.fit(notable);
    const std::span<const Index> compared = is_logistic() ? notable : std::span<const Index>();
    const std::vector<ProductFit> additive = additive_.fit(compared);
    const std::vector<ProductFit> without_snp = without_snp_.fit(compared);
    for (std::size_t each = 0; each < notable.size(); ++each) {
        rows[places[each]] =
            row_of(notable[each], fits[each], shrinkage_of({&notable[each], 1}, multipliers_),
                   is_logistic() ? &additive[each] : nullptr, is_logistic() ? &without_snp[each] : nullptr);
    }
    return rows;
}

std::vector<GroupEffect> ExposureModel::effects_by_stratum(std::span<const Index> snps) const {
    constexpr double fewest_for_sandwich = 100;
    const Exposure strata = exposure_.strata();
    std::vector<Covariate> covariates = covariates_of(cohort_, exposure_, terms_);
    Multipliers columns;
    std::vector<std::vector<GenotypeMatrix::Word>> masks;
    for (Covariate& indicator : strata.columns(0)) {
        covariates.push_back(indicator);
        std::vector<Index> members = first_indices(indicator.values.size());
        std::erase_if(members, [&](Index sample) { return indicator.values[sample] != 1; });
        masks.push_back(cohort_.genotypes.sample_mask(members));
        std::ranges::replace_if(indicator.values, [](double value) { return std::isnan(value); }, 0);
        columns.push_back(std::move(indicator.values));
    }
    const AdjustedModel null(cohort_.trait, covariates, null_.model(), {}, null_.background());
    const std::vector<ProductFit> fits = fitter_of(null, columns).fit(snps);
    std::vector<GroupEffect> effects;
    for (std::size_t place = 0; place < snps.size(); ++place) {
        const ProductFit fit =
            unshrunk(fits[place], shrinkage_of(snps.subspan(place, 1), columns), is_logistic());
        for (std::size_t level = 0; level < masks.size(); ++level) {
            const auto own = static_cast<Eigen::Index>(level);
            const CallCounts counts = cohort_.genotypes.count_calls(snps[place], masks[level]);
            const double variance =
                std::max(fit.robust_variance(own, own),
                         fit.carriers[own] < fewest_for_sandwich ? fit.model_variance(own, own) : 0);
            effects.push_back(
                {.snps = {cohort_.variants[snps[place]].id},
                 .by = strata.name,
                 .group = strata.levels[level],
                 .n = counts[0] + counts[1] + counts[2],
                 .effect = Coefficient{fit.beta(own), std::sqrt(variance)}.effect(is_logistic()),
                 .trait = cohort_.trait.name,
                 .carriers =
                     counts[0] + counts[1] + counts[2] - std::max({counts[0], counts[1], counts[2]})});
        }
    }
    return effects;
}

}  // namespace interloci
