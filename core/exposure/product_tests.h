#pragma once

#include <optional>
#include <span>

#include "core/exposure/product_fits.h"

// Tests of some products of a fit, given the others. docs/exposures.md gives the reasons.
namespace interloci {

/// What a background's prediction, which a fit holds fixed, has done to it.
struct Shrinkage {
    std::vector<double> of_products{};  ///< The share of each one's effect that is left. Empty for none.
    double of_residuals = 1;            ///< The same for their variance.
};

/// Undoes the shrinkage in the estimates and their variances.
ProductFit unshrunk(ProductFit fit, const Shrinkage& shrinkage, bool is_logistic);

/// The test that some products have no effect.
class ProductTest {
public:
    /// Those of `products` that cannot be estimated are left out. The fit must outlive this.
    ProductTest(const ProductFit& fit, std::span<const Index> products, bool is_logistic);

    int df() const { return static_cast<int>(tested_.size()); }
    /// Wald's test with the model's own variance.
    PValue plain() const { return tail(plain_statistic_, fit_.residual_df); }

    /// Whether a logistic test needs the fit without these products.
    bool needs_likelihoods() const;
    /// `ratio` is the mean of their Shrinkage.
    void compare_with(const ProductFit& without, double ratio);

    /// The P value to report.
    PValue robust() const;

private:
    PValue tail(double statistic, double residual_df) const;
    bool is_sparse() const;

    const ProductFit& fit_;
    bool is_logistic_;
    std::vector<Eigen::Index> tested_;
    double carriers_;
    double plain_statistic_ = not_a_number;
    double robust_statistic_ = not_a_number;
    std::optional<PValue> by_likelihoods_;
};

}  // namespace interloci
