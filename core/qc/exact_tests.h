#pragma once

#include "core/genotype/genotype_matrix.h"

// Both tests are two-sided: P is the chance of the tables that are no likelier than the one seen. A P below
// 1e-290 may be given as 0. A filter only needs to know whether P is under its threshold, so once P is
// certain to reach `enough` they stop and return `enough`.
namespace interloci {

/// Hardy-Weinberg equilibrium, by the exact test of Wigginton, Cutler and Abecasis (2005).
double hardy_weinberg_p(const CallCounts& counts, double enough = 1);

/// The same with half the chance of the tables that are as likely as the one seen (Graffelman and Moreno
/// 2013).
double hardy_weinberg_mid_p(const CallCounts& counts, double enough = 1);

/// Fisher's exact test that calls are missing as often in cases as in controls.
double differential_missingness_p(const CallCounts& cases, const CallCounts& controls, double enough = 1);

}  // namespace interloci
