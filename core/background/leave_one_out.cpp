#include "core/background/leave_one_out.h"

#include <algorithm>
#include <iterator>
#include <utility>

#include "core/background/markers.h"
#include "core/background/polygenic_fit.h"
#include "core/work/for_each_unit.h"
#include "core/work/quiet_runner.h"

namespace interloci {
namespace {

/// Evenly spaced ones of the SNPs that will be tested.
VectorBlock typical_snps(const GenotypeMatrix& genotypes, std::span<const Index> snps) {
    VectorBlock block(genotypes.sample_count());
    for (std::size_t lane = 1; lane < band_width; ++lane) {
        set_lane(block, lane, centred_calls(genotypes, snps[lane * snps.size() / band_width]));
    }
    return block;
}

/// The families' likeness has a diagonal, which predicts each sample's own noise. That is taken off.
std::vector<double> without_own_noise(std::vector<double> predicted, const AdjustedModel& fitted) {
    const Background* background = fitted.background();
    const double share = background != nullptr ? background->variance * background->family_weight : 0;
    std::ranges::transform(
        predicted, fitted.samples(), predicted.begin(),
        [&](double value, const NullTerms& terms) { return value - share * fitted.unit() * terms.residual; });
    return predicted;
}

/// The trait less the residuals of a model, or that model's log odds: all that it predicts.
std::vector<double> fitted_values(const Cohort& cohort, RegressionModel model, const Background* background) {
    const AdjustedModel fitted(cohort.trait, cohort.covariates, model, {}, background);
    if (model == RegressionModel::Logistic) {
        return without_own_noise({fitted.log_odds().begin(), fitted.log_odds().end()}, fitted);
    }
    std::vector<double> values = cohort.trait.values;
    std::ranges::transform(
        values, fitted.samples(), values.begin(),
        [&](double value, const NullTerms& terms) { return value - fitted.unit() * terms.residual; });
    return without_own_noise(std::move(values), fitted);
}

}  // namespace

std::span<const double> LeftOutPredictions::for_snps(std::span<const Index> snps) const {
    const bool has_one_part = !by_part.empty() && !snps.empty() && std::ranges::all_of(snps, [&](Index snp) {
        return parts[snp] == parts[snps.front()];
    });
    return has_one_part ? by_part[parts[snps.front()]] : whole;
}

std::unique_ptr<Background> background_without(const Cohort& cohort, std::span<const Covariate> covariates,
                                               RegressionModel model, std::span<const Index> markers,
                                               std::span<const Index> left_out, UnitRunner& runner) {
    constexpr int most_rounds = 3;
    std::vector<Index> others;
    std::ranges::set_difference(markers, left_out, std::back_inserter(others));
    if (others.empty()) {
        return nullptr;
    }
    const Background& whole = *cohort.background;
    Background start;
    start.prediction = whole.prediction;
    for (std::size_t locus = 0; locus < whole.loci.size(); ++locus) {
        if (!std::ranges::binary_search(left_out, whole.locus_snps[locus])) {
            start.locus_snps.push_back(whole.locus_snps[locus]);
            start.loci.push_back(whole.loci[locus]);
        }
    }
    Relationships relationships(cohort.genotypes, others, runner);
    relationships.weigh_like(whole);
    return std::make_unique<Background>(fit_polygenic({cohort.trait, covariates, model}, relationships,
                                                      std::move(start), most_rounds,
                                                      BasisSize::CompleteIfAffordable)
                                            ->finish(typical_snps(cohort.genotypes, left_out)));
}

SingleSnpScan scan_single_snps(const Cohort& cohort, UnitRunner& runner, const SingleSnpSettings& settings) {
    if (cohort.background == nullptr) {
        return {test_single_snps(cohort, runner, settings), {}};
    }
    const RegressionModel model = settings.model.value_or(usual_model(cohort.trait.kind));
    const std::vector<Index> markers = background_markers(cohort.genotypes, cohort.variants);
    SingleSnpScan scan{std::vector<SingleRow>(cohort.variants.size()),
                       {genome_parts(cohort.variants),
                        {},
                        without_own_noise(cohort.background->prediction, AdjustedModel(cohort, model))}};
    const std::vector<int>& parts = scan.predictions.parts;
    scan.predictions.by_part.resize(std::ranges::max(parts) + 1);
    for_each_unit(
        runner, Message::tr("Testing single SNPs"), scan.predictions.by_part.size(), [&](std::size_t part) {
            std::vector<Index> snps = first_indices(parts.size());
            std::erase_if(snps, [&](Index snp) { return std::cmp_not_equal(parts[snp], part); });
            if (snps.empty()) {
                return;
            }
            QuietRunner quiet(runner.cancellation());
            const std::unique_ptr<Background> others =
                background_without(cohort, cohort.covariates, model, markers, snps, quiet);
            std::vector<SingleRow> rows = test_single_snps(cohort, snps, others.get(), quiet, settings);
            for (std::size_t place = 0; place < snps.size(); ++place) {
                scan.rows[snps[place]] = std::move(rows[place]);
            }
            scan.predictions.by_part[part] = fitted_values(cohort, model, others.get());
        });
    return scan;
}

}  // namespace interloci
