#pragma once

#include <span>
#include <vector>

#include "core/exposure/lanes.h"
#include "core/stats/adjusted_model.h"

// The passes over the samples in regressions on a null model's covariates and a SNP's products with some
// columns, the multipliers. A regression's coefficients are those of the covariates, and then the products'.
// Symmetric matrices use their lower triangles.
namespace interloci::lanes {

/// How exact a pass is.
enum class Effort {
    /// In single precision. A logistic pass leaves the information among the covariates as it is: a SNP of
    /// small
    /// effect hardly changes it, and it is most of the work.
    Quick,
    Whole,
};

/// A null model's numbers for one block. All are 0 for a sample that takes no part.
template <class Real>
struct NullBlock {
    Column<Real> weight{};
    Column<Real> residual{};
    Column<Real> is_active{};
    Column<Real> sign{};  ///< 1 for a control, and −1 for a case.
    Column<Real> log_odds{};
    Column<Real> squared_length{};  ///< Of the sample's row of covariates.
    bool has_high_leverage = false;
};

template <class Real>
struct BlockedDesign {
    std::vector<NullBlock<Real>> blocks;
    std::vector<Column<Real>> columns;  ///< For each block, the covariates and then the multipliers.
};

struct ProductDesign {
    /// The null model must outlive this.
    ProductDesign(const AdjustedModel& null_model, std::span<const std::vector<double>> multipliers);

    const AdjustedModel& null;
    bool is_logistic;
    std::size_t covariates;  ///< With the intercept. They are orthonormal under the null model's weights.
    std::size_t products;
    double total_weight = 0;
    BlockedDesign<float> quick;
    BlockedDesign<double> whole;

    std::size_t size() const { return covariates + products; }
};

/// The calls of one SNP a lane, which are centred on `means`.
struct SnpGroup {
    std::array<std::span<const GenotypeMatrix::Word>, width> rows;
    std::array<double, width> means{};
};

/// What a step of Newton's method needs.
struct NewtonSums {
    Grid<double> matrix;                   ///< The information, and below it a row of scores.
    std::array<double, width> deviance{};  ///< Only from a logistic update of whole effort.

    const Precise* scores() const { return matrix[matrix.columns()]; }
};

/// At the null fit, without the samples that lack a call.
NewtonSums sums_at_null(const ProductDesign& design, const SnpGroup& snps, Effort effort);

/// Moves a logistic model's sums to a row of coefficients, which are changes from the null fit.
void update_logistic_sums(const ProductDesign& design, const SnpGroup& snps, const Grid<double>& coefficients,
                          Effort effort, NewtonSums& sums);

/// The rows of sandwich_sums(), each with an entry for a product. u is the product as it is left after each
/// column before it, with an information of 1, and e is a sample's residual over 1 less its leverage.
struct SandwichRows {
    static constexpr std::size_t scores = 0;               ///< Σ residual × u
    static constexpr std::size_t equal_concentration = 1;  ///< Σ w² u⁴
    static constexpr std::size_t seen_concentration = 2;   ///< Σ e⁴ u⁴
    static constexpr std::size_t squares = 3;              ///< Σ residual², in its first entry.
    /// Σ w u uᵀ and Σ e² u uᵀ.
    static constexpr std::size_t information(std::size_t product) { return 4 + 2 * product; }
    static constexpr std::size_t meat(std::size_t product) { return 5 + 2 * product; }
};

/// `whitening` is the inverse of the information's Cholesky factor. The products before `first_tested` are
/// nuisances, and get no sums.
Grid<double> sandwich_sums(const ProductDesign& design, const SnpGroup& snps,
                           const Grid<double>& coefficients, const Grid<double>& whitening,
                           std::size_t first_tested, Effort effort);

}  // namespace interloci::lanes
