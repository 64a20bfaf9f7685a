#pragma once

#include <string>
#include <vector>

#include "core/genotype/dataset.h"
#include "core/work/work_units.h"

namespace interloci {

/// A set of SNPs whose evidence exceeds the cost of having searched for it, and which needs every member.
struct GuidedSet {
    std::vector<Index> snps;  ///< In file order.
    std::vector<std::string> ids;
    std::string form;     ///< "table", "all-of" or "parity".
    double evidence = 0;  ///< The natural log of the Bayes factor against no association.
    double log_odds = 0;  ///< The same, less the cost of the search.
};

struct GuidedSearch {
    /// For each SNP in file order, the log posterior odds that it has an effect of its own,
    std::vector<double> log_odds_alone;
    /// and that it belongs to a set with an effect: minus infinity where it is in no set worth weighing.
    std::vector<double> log_odds_in_set;
    std::vector<GuidedSet> sets;  ///< The best few of each order, highest odds first.
    std::size_t snps_searched = 0;
    std::size_t snps_paired = 0;  ///< The best of those, each of which was paired with all the others.
};

/// Looks for sets of 2 to 8 SNPs that go with the trait, given the covariates, whether or not their members
/// do alone. The search is sized to take at most about `core_seconds` of processor time; its result depends
/// on nothing but the arguments' data.
GuidedSearch guided_search(const Cohort& cohort, double core_seconds, UnitRunner& runner);

}  // namespace interloci
