#pragma once

#include <Eigen/Core>
#include <span>
#include <vector>

#include "core/exposure/product_passes.h"

namespace interloci {

/// The regression of a trait on its null model and one SNP's products with some columns. Every vector and
/// matrix has an entry for each product that is no nuisance.
struct ProductFit {
    long n = 0;
    double frequency = not_a_number;
    double residual_df = 0;
    std::vector<bool> is_estimable{};  ///< False for a product that is collinear with the columns before it.
    Eigen::VectorXd beta{};            ///< In the trait's unit, or log odds ratios.
    Eigen::MatrixXd model_variance{};
    Eigen::MatrixXd robust_variance{};  ///< The HC3 sandwich (MacKinnon and White 1985).
    /// About how many samples carry each product, given those before it: Satterthwaite's (1946) degrees of
    /// freedom of its robust variance.
    std::vector<double> carriers{};

    /// False where the steps ran out, or where a quick fit is too rough for this SNP.
    bool has_converged = true;

    // Of a logistic model, from a whole fit.
    bool is_separated = false;  ///< An odds ratio is infinite. The deviance is then its limit.
    double deviance = 0;
    double log_determinant = 0;  ///< Of the information.
};

/// Fits such regressions, sixteen SNPs at a time. Samples that lack a call are left out. Threads may share
/// one.
class ProductFitter {
public:
    using Effort = lanes::Effort;

    /// The genotypes and the null model must outlive this. The first `nuisances` products get no estimates.
    ProductFitter(const GenotypeMatrix& genotypes, const AdjustedModel& null,
                  std::span<const std::vector<double>> multipliers, std::size_t nuisances);

    std::vector<ProductFit> fit(std::span<const Index> snps, Effort effort = Effort::Whole) const;

private:
    void fit_group(std::span<const Index> snps, Effort effort, std::span<ProductFit> fits) const;

    const GenotypeMatrix& genotypes_;
    lanes::ProductDesign design_;
    std::size_t nuisances_;
    std::vector<GenotypeMatrix::Word> samples_;  ///< The mask of those in the null model.
};

}  // namespace interloci
