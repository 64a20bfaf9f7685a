#pragma once

#include <span>
#include <vector>

#include "core/ranking/second_stage/split_study.h"

namespace interloci {

/// A value for each sample: log odds, or the target.
struct AdditivePredictions {
    std::vector<double> whole;
    std::vector<double> by_snps;  ///< What a test score judges: the covariates do not help it.
};

/// The model without interactions, which the second stage adds to and is compared with: the covariates, an
/// effect for each genotype of some SNPs, and a polygenic background if the cohort's null model has one. That
/// background is fitted again, since the null model's has seen the test samples.
class AdditiveModel {
public:
    AdditiveModel(const SplitStudy& study, UnitRunner& runner);

    /// The background's strong loci, with which the SNPs should begin.
    const std::vector<Index>& loci() const { return loci_; }

    /// Fits the training samples with these SNPs, and predicts all samples.
    AdditivePredictions predict(std::span<const Index> snps) const;

private:
    const SplitStudy& study_;
    std::vector<Index> loci_;
    std::vector<double> polygenic_;  ///< Empty with no background.
};

/// Two columns for each SNP, which together give each genotype an effect of its own: the copies, and whether
/// the call is heterozygous. A missing call gets the mean.
std::vector<Covariate> genotype_columns(const GenotypeMatrix& genotypes);

}  // namespace interloci
