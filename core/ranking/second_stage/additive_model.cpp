#include "core/ranking/second_stage/additive_model.h"

#include <algorithm>
#include <array>
#include <iterator>
#include <utility>

#include "core/background/fit_background.h"
#include "core/background/markers.h"
#include "core/stats/adjusted_model.h"
#include "core/stats/covariate_fit.h"

namespace interloci {
namespace {

/// A training sample's own trait has drawn its predicted random effect towards it, and would hide part of any
/// effect that is fitted later. This undoes that on average, as if each sample had been left out in turn.
std::vector<double> as_if_left_out(const Cohort& cohort, const Background& background) {
    const AdjustedModel fitted(cohort.trait, cohort.covariates, usual_model(cohort.trait.kind), {},
                               &background);
    double weight = 0;
    double count = 0;
    for (const NullTerms& sample : fitted.samples()) {
        weight += sample.weight;
        count += sample.count;
    }
    const double pull = (1 / background.typical_ratio - 1) * fitted.unit() * count / weight;
    std::vector<double> prediction = background.prediction;
    std::ranges::transform(
        prediction, fitted.samples(), prediction.begin(),
        [=](double value, const NullTerms& sample) { return value - pull * sample.residual; });
    return prediction;
}

}  // namespace

AdditiveModel::AdditiveModel(const SplitStudy& study, UnitRunner& runner) : study_(study) {
    if (study.cohort.background == nullptr) {
        return;
    }
    const std::vector<Index> markers = background_markers(study.cohort.genotypes, study.cohort.variants);
    const Cohort at_markers{study.calls_of(markers, first_indices(study.samples.size())),
                            values_at(study.cohort.variants, markers), study.known, study.covariates};
    if (const auto background =
            fit_background(at_markers, usual_model(study.known.kind), AdjustFor::Background, runner)) {
        loci_ = values_at(markers, background->locus_snps);
        polygenic_ = as_if_left_out(at_markers, *background);
    }
}

AdditivePredictions AdditiveModel::predict(std::span<const Index> snps) const {
    std::vector<Covariate> columns =
        genotype_columns(study_.calls_of(snps, first_indices(study_.samples.size())));
    std::ranges::copy(study_.covariates, std::back_inserter(columns));
    const CovariateFit fit = fit_covariates(study_.known.values, study_.known.kind, columns,
                                            study_.split.training, {.offsets = polygenic_, .ridge = 1});
    if (!study_.outcome.is_binary) {
        return {fit.predictions, fit.predictions};  // Its targets are residuals already.
    }
    // An AUC heeds the least difference, so samples with the same calls must get the same bits.
    std::vector<double> by_snps = polygenic_;
    by_snps.resize(study_.samples.size());
    for (std::size_t column = 0; column < 2 * snps.size(); ++column) {
        std::ranges::transform(
            by_snps, columns[column].values, by_snps.begin(),
            [effect = fit.effects[column]](double sum, double value) { return sum + effect * value; });
    }
    return {fit.predictions, std::move(by_snps)};
}

std::vector<Covariate> genotype_columns(const GenotypeMatrix& genotypes) {
    std::vector<Covariate> columns;
    for (std::size_t snp = 0; snp < genotypes.snp_count(); ++snp) {
        const CallCounts counts = genotypes.count_calls(snp);
        const double called = std::max(counts[0] + counts[1] + counts[2], 1U);
        const std::vector<std::uint8_t> calls = genotypes.unpack(snp);
        for (const std::array<double, 4>& by_call :
             {std::array<double, 4>{0, 1, 2, (counts[1] + 2.0 * counts[2]) / called},
              std::array<double, 4>{0, 1, 0, counts[1] / called}}) {
            Covariate column{{}, std::vector<double>(calls.size())};
            std::ranges::transform(calls, column.values.begin(),
                                   [&](std::uint8_t call) { return by_call[call]; });
            columns.push_back(std::move(column));
        }
    }
    return columns;
}

}  // namespace interloci
