#pragma once

#include <cstddef>

#include "core/base/estimate.h"
#include "core/stats/background.h"
#include "core/work/work_units.h"

namespace interloci {

/// The time of the work on relationships: principal components, and the fits of a background. It is nearly
/// all products with the relationship matrix and projections on a basis. One of each is timed, on all the
/// samples and a few SNPs, and the work's usual numbers of them are counted.
class StructureCost {
public:
    StructureCost(const GenotypeMatrix& genotypes, std::span<const Variant> variants,
                  const UnitRunner& runner);

    /// Of the quick look that --adjust takes for ancestry.
    double ancestry_look_seconds() const;
    double component_seconds(std::size_t snps, int passes) const;

    /// Of finding out whether there is a background, and of fitting one.
    double background_look_seconds(std::size_t covariates) const;
    Estimate background_fit(RegressionModel model, std::size_t covariates) const;

    /// Of the fits without each of this many parts of the genome, with no test.
    Estimate left_out_fits(RegressionModel model, std::size_t covariates, std::size_t parts) const;

    /// How many vectors the basis of a background has.
    std::size_t basis_size() const;

private:
    std::size_t rank() const;
    double product_seconds(double snps, double workers) const;
    double basis_seconds(std::size_t size, std::size_t covariates, double workers) const;
    double fit_seconds(int rounds, std::size_t covariates, double workers) const;
    double fit_bytes() const;

    std::size_t samples_;
    double snps_;
    double markers_;
    double workers_;
    // In seconds of one core.
    double gathering_a_snp_ = 0;
    double product_a_snp_ = 0;
    double scan_a_snp_ = 0;
    double projection_ = 0;  ///< Of one block on another.
};

/// Pads or cuts the basis. The background then tests as slowly as one of that size, and is good for nothing
/// else.
Background with_basis_size(Background background, std::size_t size);

}  // namespace interloci
