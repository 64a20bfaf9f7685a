#pragma once

#include <span>
#include <vector>

#include "core/exposure/exposure_row.h"
#include "core/exposure/exposure_terms.h"
#include "core/exposure/product_tests.h"
#include "core/stats/group_effect.h"

namespace interloci {

/// The model of an exposure's interaction with any SNP of one part of the genome. Threads may share one.
class ExposureModel {
public:
    /// `background` may be null. It and the cohort must outlive this. `typical` are SNPs that will be tested.
    ExposureModel(const Cohort& cohort, Exposure exposure, ExposureTerms terms, RegressionModel model,
                  const Background* background, std::span<const Index> typical);

    /// The covariates of that model, to which the background must have been fitted.
    static std::vector<Covariate> covariates_of(const Cohort& cohort, const Exposure& exposure,
                                                const ExposureTerms& terms);

    /// A row for each SNP, without its `p_adjusted`.
    std::vector<ExposureRow> test(std::span<const Index> snps) const;

    /// Each SNP's effect for a copy of its allele, in each of the exposure's strata.
    std::vector<GroupEffect> effects_by_stratum(std::span<const Index> snps) const;

private:
    using Multipliers = std::vector<std::vector<double>>;

    /// The SNP is multiplied by the confounders, and then by these.
    ProductFitter fitter_of(const AdjustedModel& null, std::span<const std::vector<double>> tested) const;
    Multipliers snp_and_exposure() const;
    Shrinkage shrinkage_of(std::span<const Index> snps, const Multipliers& multipliers) const;
    ExposureRow row_of(Index snp, const ProductFit& fit, const Shrinkage& shrinkage,
                       const ProductFit* additive, const ProductFit* without_snp) const;
    bool needs_care(const ProductFit& fit) const;
    bool is_logistic() const { return null_.model() == RegressionModel::Logistic; }

    const Cohort& cohort_;
    Exposure exposure_;
    ExposureTerms terms_;
    AdjustedModel null_;
    Multipliers multipliers_;            ///< 1 for the SNP itself, and then the exposure's columns.
    std::vector<Index> joint_products_;  ///< Their places.
    ProductFitter full_;
    ProductFitter additive_;
    ProductFitter without_snp_;
    Shrinkage typical_;
};

}  // namespace interloci
