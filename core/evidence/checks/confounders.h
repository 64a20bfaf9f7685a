#pragma once

#include <span>
#include <vector>

#include "core/base/cancellation.h"
#include "core/genotype/dataset.h"
#include "core/work/work_units.h"

// Covariates for the artefact checks. A real interaction should remain when they are added.
namespace interloci {

/// Adds each covariate's product with each member: one member's effect may differ between groups that another
/// happens to mark, and the covariate alone does not adjust for that. Missing calls do not matter, since
/// their samples are left out of the set's table.
std::vector<Covariate> with_products(std::vector<Covariate> covariates, const GenotypeMatrix& genotypes,
                                     std::span<const Index> members);

/// For the covariates that depend on a member: a spline of each, and their products with each other and with
/// the members. A curved effect of a heritable covariate otherwise looks like an interaction of its loci.
std::vector<Covariate> curved_covariates(const Cohort& cohort, std::span<const Index> members);

/// Indicators of each SNP's genotypes and of its missing calls.
std::vector<Covariate> snp_covariates(const GenotypeMatrix& genotypes, std::span<const Index> snps);

/// Sex, and its product with each member.
std::vector<Covariate> sex_covariates(const GenotypeMatrix& genotypes, std::span<const Index> members,
                                      std::span<const Sex> sexes);

/// The leading principal components (Price et al. 2006) of these SNPs. Empty if too few of them are common.
std::vector<Covariate> ancestry_shown_by(const Cohort& cohort, std::span<const Index> snps,
                                         UnitRunner& runner);
/// The memory that this takes.
double ancestry_bytes(const Cohort& cohort, std::size_t workers);

/// Those of the SNPs that are not linked to the members, and their products with each member (Keller 2014).
std::vector<Covariate> ancestry_covariates(const Cohort& cohort, std::span<const Index> members,
                                           bool is_cross, const Cancellation& cancellation);

}  // namespace interloci
