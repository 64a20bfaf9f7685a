#pragma once

#include <span>
#include <vector>

#include "core/ranking/learned_set.h"
#include "core/ranking/ranking.h"
#include "core/ranking/validation.h"

namespace interloci {

/// The samples that the second stage can afford, split into training and test. All else in the stage numbers
/// samples by their place here, and `split` does too.
struct SplitStudy {
    SplitStudy(const Cohort& whole, const RankingSettings& settings, long seed);

    /// The best-guess calls of some SNPs in the samples at these places.
    GenotypeMatrix calls_of(std::span<const Index> snps, std::span<const Index> places) const;

    const Cohort& cohort;
    std::vector<Index> samples;   ///< Their numbers in the cohort.
    std::vector<Index> families;  ///< A label for each.
    std::vector<Covariate> covariates;
    SampleSplit split;
    /// Its baselines come from the covariates. A measurement enters as normal scores, so that a few extreme
    /// values decide neither the fit nor its score.
    Outcome outcome;
    /// The outcome's targets, with NaN for the test samples. Whatever fits or chooses reads only this.
    Trait known;
};

/// Each row, a byte a call.
SetCalls unpacked_calls(const GenotypeMatrix& genotypes);

}  // namespace interloci
