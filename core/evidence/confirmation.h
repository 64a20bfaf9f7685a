#pragma once

#include <span>
#include <vector>

#include "core/evidence/candidate_tests.h"
#include "core/evidence/description.h"
#include "core/evidence/tested_cohort.h"

namespace interloci {

/// A finding, and the indices of its SNPs in an independent sample, where they must count the same alleles.
struct Claim {
    const Finding* finding = nullptr;
    SnpSet members;
};

/// A finding's test in the independent sample.
struct Confirmation {
    long n = 0;
    PValue p;  ///< Missing if these samples cannot test the pattern.
    TermEstimate estimate;
};

/// The independent sample, whose inflation is measured apart from the claims.
TestedCohort tested_for(const Cohort& cohort, RegressionModel model, long seed, std::span<const Claim> claims,
                        UnitRunner& runner);

/// Tests each finding in independent samples: one-sidedly and with one degree of freedom, for the pattern
/// that was seen at discovery. In a set of three or more, every member must contribute given the others (an
/// intersection-union test; Berger 1982).
std::vector<Confirmation> confirm(const TestedCohort& tested, std::span<const Claim> claims,
                                  UnitRunner& runner);

}  // namespace interloci
