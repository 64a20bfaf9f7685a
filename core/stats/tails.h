#pragma once

#include "core/stats/p_value.h"

namespace interloci {

// Tails and quantiles of the usual distributions. Each takes any doubles, and none throws.
//
// A tail is accurate however small it is. A statistic of 0 or less has P = 1. The P value is missing if the
// statistic is NaN or infinite, as a division by zero leaves it, or if degrees of freedom are out of range.

/// Degrees of freedom run from 1 to this, which is more than any study has samples.
inline constexpr double most_degrees_of_freedom = 1e9;

PValue chi_square_tail(double statistic, double df);

/// With one numerator degree of freedom, this is the two-sided t test of sqrt(statistic).
PValue f_tail(double statistic, double numerator_df, double denominator_df);

/// The statistic whose upper tail is `p`, erring low by at most a millionth, and no more than about 1e300.
/// NaN if `p` is missing or degrees of freedom are out of range.
double chi_square_critical(PValue p, double df);
double f_critical(PValue p, double numerator_df, double denominator_df);

/// The z with `probability` below it: infinite at 0 and 1, and NaN beyond them.
double normal_quantile(double probability);

/// ln Γ(x), or NaN for a negative x. Unlike std::lgamma it writes no global, so threads may call it.
double log_gamma(double x);

/// ln of the binomial coefficient: the number of ways to choose `chosen` of `count`.
double log_choose(double count, double chosen);

/// The coefficient itself: exact while it fits a double's 53 bits, and 0 if `chosen` exceeds `count`.
double choose(double count, int chosen);

}  // namespace interloci
