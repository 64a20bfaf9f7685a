#pragma once

#include <span>
#include <vector>

#include "core/stats/background.h"
#include "core/stats/single_snp.h"

// A SNP that is in the background competes with itself. So its own test and its rank use a background without
// its chromosome (Yang et al. 2014); see genome_parts().
namespace interloci {

/// What the background predicts for each sample, without each part of the genome in turn.
struct LeftOutPredictions {
    std::vector<int> parts;  ///< By SNP.
    std::vector<std::vector<double>> by_part;
    std::vector<double> whole;  ///< The random effect of the whole genome, with no strong locus.

    /// The covariate for a model of these SNPs: the prediction without them if they lie in one part. Empty
    /// with no background.
    std::span<const double> for_snps(std::span<const Index> snps) const;
};

struct SingleSnpScan {
    std::vector<SingleRow> rows;  ///< In file order.
    LeftOutPredictions predictions;
};

/// Tests each SNP given the cohort's covariates and background.
SingleSnpScan scan_single_snps(const Cohort& cohort, UnitRunner& runner,
                               const SingleSnpSettings& settings = {});

/// The cohort's background, fitted again with these covariates and without these SNPs. Null if it has no
/// other.
std::unique_ptr<Background> background_without(const Cohort& cohort, std::span<const Covariate> covariates,
                                               RegressionModel model, std::span<const Index> markers,
                                               std::span<const Index> left_out, UnitRunner& runner);

}  // namespace interloci
