#pragma once

#include <vector>

#include "core/guided/trait_scores.h"
#include "core/work/work_units.h"

namespace interloci::guided {

/// The log prior odds that one of so many SNPs has a marginal effect.
double log_prior_alone(std::size_t snps);

/// The log Bayes factor of one SNP's marginal effect, with nothing learned from the others.
double evidence_alone(const GenotypeMatrix& genotypes, Index snp, const TraitScores& trait);

/// For each SNP, the log posterior odds that it has a marginal effect. SNPs that act on one trait often act
/// alike, so the prior on an effect's shape, size and direction is partly learned from the other SNPs
/// (empirical Bayes). That can lower a SNP's odds by at most a factor of 4.
std::vector<double> marginal_log_odds(const GenotypeMatrix& genotypes, const TraitScores& trait,
                                      UnitRunner& runner);

}  // namespace interloci::guided
