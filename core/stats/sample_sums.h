#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "core/stats/covariate_basis.h"
#include "core/stats/normal_equations.h"

// The loops over samples in a regression with covariates. They add in the same order on every CPU, so results
// do not depend on the instruction set.
namespace interloci {

/// Each sample's cell, numbered as in a CellTable.
struct SampleCells {
    /// A sample with this number, or any other that is no cell's, takes no part.
    static constexpr std::uint16_t left_out = 0xffff;

    /// At most `most_tabulated_snps`. A sample that lacks a call at any of them is left out.
    SampleCells(const GenotypeMatrix& genotypes, std::span<const Index> snps);
    SampleCells(std::size_t cells, std::vector<std::uint16_t> cell_of_sample);

    std::size_t count = 1;
    std::vector<std::uint16_t> numbers;
};

/// One sample's terms under the null model, or their sums over several. All are 0 for a sample with no trait.
struct NullTerms {
    double weight = 0;    ///< 1 (linear), or risk × (1 − risk).
    double residual = 0;  ///< The response less its fitted value.
    double outcome = 0;   ///< The squared residual (linear), or the status.
    double count = 0;
};

/// The sums of the samples' terms in each cell.
std::vector<NullTerms> sum_null_terms(const SampleCells& cells, std::span<const NullTerms> samples);

/// Computes the covariates' moments at the null fit. The basis is orthonormal there, so the products and
/// scores over all samples are known, and only the samples that are left out need subtracting.
void sum_covariates(const SampleCells& cells, std::span<const NullTerms> samples, const CovariateBasis& basis,
                    CellMoments& moments);

/// Fills the moments of a logistic model, whose log odds are `offsets` and the shifts together.
void sum_logistic(const SampleCells& cells, std::span<const NullTerms> samples, const CovariateBasis& basis,
                  std::span<const double> offsets, std::span<const double> cell_shifts,
                  std::span<const double> covariate_shifts, CellMoments& moments);

}  // namespace interloci
