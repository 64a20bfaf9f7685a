#pragma once

#include <span>
#include <vector>

#include "core/genotype/dataset.h"
#include "core/qc/relatedness.h"
#include "core/ranking/validation.h"

// A relative among the training samples makes a test sample easier to predict than a stranger would be. So
// whole families are held out.
namespace interloci {

/// For each sample, the first sample of its family. Samples are joined by their family ID, and by `pairs`,
/// which index `compared`. No family grows beyond a twentieth of the samples, since then it could not be held
/// out: an ID that more share counts for nothing, and in one large pedigree the closest pairs are joined
/// first.
std::vector<Index> find_families(std::span<const Sample> samples, std::span<const Sample> compared,
                                 std::span<const RelatedPair> pairs);

/// As split_samples(), but it parts no family, and so may hold out somewhat fewer. `families` has a label for
/// each sample.
SampleSplit split_families(std::span<const double> trait, TraitKind kind, std::span<const Index> families,
                           double test_fraction, Random& random);

}  // namespace interloci
