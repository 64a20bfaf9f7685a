#pragma once

#include <optional>
#include <string>
#include <vector>

#include "core/genotype/dataset.h"
#include "core/stats/flag.h"
#include "core/stats/term_fit.h"
#include "core/work/work_units.h"

namespace interloci {

/// One SNP's test against the trait: a row of single.tsv.
struct SingleRow {
    std::string trait;
    std::string snp;
    std::string chrom;
    std::int64_t pos = 0;
    std::string allele;  ///< The counted allele.
    double frequency = not_a_number;
    long n = 0;
    double beta = not_a_number;  ///< For each copy of the allele; a log odds ratio for a case-control trait.
    double se = not_a_number;
    double stat = not_a_number;
    PValue p;            ///< Of the regression, which is additive unless asked otherwise.
    PValue p_genotypic;  ///< The score test (Pearson's chi-square) or the F test over the occupied genotypes.
    std::vector<Flag> flags;
    int df = 1;
};

struct SingleSnpSettings {
    std::optional<RegressionModel> model{};  ///< Empty for the trait's usual one.
    Coding coding = Coding::Additive;
    NewtonSettings newton{};
};

/// One row a SNP, in file order, adjusted for the cohort's covariates alone. For its background, see
/// core/background/leave_one_out.h.
std::vector<SingleRow> test_single_snps(const Cohort& cohort, UnitRunner& runner,
                                        const SingleSnpSettings& settings = {});

/// One row for each of these SNPs, adjusted for the covariates and for `background`, if there is one.
std::vector<SingleRow> test_single_snps(const Cohort& cohort, std::span<const Index> snps,
                                        const Background* background, UnitRunner& runner,
                                        const SingleSnpSettings& settings);

/// The genomic inflation factor λ (Devlin and Roeder 1999): the median chi-square of the tests over its
/// expectation. NaN with no tests.
double genomic_inflation(std::vector<PValue> p_values);
double genomic_inflation(const std::vector<SingleRow>& rows);

/// Whether a λ from this many tests is both beyond chance and large enough to matter.
bool is_inflated(double inflation, double tests);

}  // namespace interloci
