#include "core/ranking/second_stage/split_study.h"

#include <algorithm>

#include "core/genotype/packed_rows.h"
#include "core/ranking/families.h"
#include "core/ranking/training_samples.h"
#include "core/stats/normal_scores.h"

namespace interloci {
namespace {

/// The training samples' normal scores. Any other sample gets that of the next value up among them.
std::vector<double> as_normal_scores(std::vector<double> values, std::span<const Index> training) {
    Trait sorted{{}, TraitKind::Quantitative, values_at(values, training), {}, {}};
    std::ranges::sort(sorted.values);
    const std::vector<double> scores = rank_normalised(sorted).values;
    for (double& value : values) {
        value = scores[std::lower_bound(sorted.values.begin(), sorted.values.end() - 1, value) -
                       sorted.values.begin()];
    }
    return values;
}

}  // namespace

SplitStudy::SplitStudy(const Cohort& whole, const RankingSettings& settings, long seed)
    : cohort(whole),
      samples(training_samples(whole, settings)),
      families(settings.families.empty() ? samples : values_at(settings.families, samples)),
      known(whole.trait) {
    for (const Covariate& covariate : cohort.covariates) {
        covariates.push_back({covariate.name, values_at(covariate.values, samples)});
    }
    const std::vector<double> trait = values_at(cohort.trait.values, samples);
    Random random(seed, 1);
    split = split_families(trait, known.kind, families, settings.model.test_fraction, random);
    outcome = training_outcome(
        known.kind == TraitKind::Quantitative ? as_normal_scores(trait, split.training) : trait, known.kind,
        covariates, split.training);
    known.values.assign(outcome.targets.begin(), outcome.targets.end());
    for (const Index place : split.test) {
        known.values[place] = not_a_number;
    }
}

GenotypeMatrix SplitStudy::calls_of(std::span<const Index> snps, std::span<const Index> places) const {
    return calls_among(cohort.genotypes, snps, values_at(samples, places));
}

SetCalls unpacked_calls(const GenotypeMatrix& genotypes) {
    SetCalls calls(genotypes.snp_count());
    for (std::size_t row = 0; row < calls.size(); ++row) {
        calls[row] = genotypes.unpack(row);
    }
    return calls;
}

}  // namespace interloci
