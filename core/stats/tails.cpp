#include "core/stats/tails.h"

#include <algorithm>
#include <boost/math/special_functions/beta.hpp>
#include <boost/math/special_functions/erf.hpp>
#include <boost/math/special_functions/gamma.hpp>
#include <cmath>
#include <limits>
#include <numbers>

namespace interloci {
namespace {

namespace math = boost::math;

/// Long double differs between CPUs, and is slow. Errors give infinity or NaN, and no exception: a statistic
/// near 0 with over 340 degrees of freedom overflows Γ on the way to its right tail of 1.
using InDouble = math::policies::policy<math::policies::promote_double<false>,
                                        math::policies::domain_error<math::policies::ignore_error>,
                                        math::policies::pole_error<math::policies::ignore_error>,
                                        math::policies::overflow_error<math::policies::ignore_error>,
                                        math::policies::evaluation_error<math::policies::ignore_error>,
                                        math::policies::rounding_error<math::policies::ignore_error>>;

constexpr double infinite = std::numeric_limits<double>::infinity();

/// Boost's tails lose digits as they near underflow. Below this, series in log space take over.
constexpr double smallest_direct_tail = 1e-250;
constexpr double negligible_term = 1e-17;

bool is_valid_df(double df) {
    return df >= 1 && df <= most_degrees_of_freedom;
}

/// The upper tail of a statistic, from Boost's `direct` function or from the series for the far tail's log.
/// Above the mean it is at most exp(−`rate`), by Chernoff's bound (1952). That keeps the largest statistics
/// from Boost, whose intermediate values would overflow.
PValue upper_tail(bool is_above_mean, double rate, const auto& direct, const auto& log_far_tail) {
    constexpr double rate_of_far_tail = 600;
    const double tail = is_above_mean && rate > rate_of_far_tail ? 0 : direct();
    return tail <= smallest_direct_tail ? PValue::from_log(log_far_tail()) : PValue::from_probability(tail);
}

/// ln Q(a, x) from its asymptotic series (Abramowitz and Stegun 1964, 6.5.32), for x far above a.
double log_far_gamma_tail(double a, double x) {
    double sum = 1;
    double term = 1;
    for (int k = 1; std::abs(term) > negligible_term; ++k) {
        term *= (a - k) / x;
        sum += term;
    }
    return (a - 1) * std::log(x) - x - log_gamma(a) + std::log(sum);
}

/// ln I_x(a, b) from its hypergeometric series (Abramowitz and Stegun 1964, 26.5.4), whose terms shrink from
/// the start when x is in the lower tail. `log_x` holds x where that underflows.
double log_far_beta_tail(double a, double b, double x, double log_x) {
    double sum = 1;
    double term = 1;
    for (int k = 0; term > negligible_term * sum; ++k) {
        term *= (a + b + k) / (a + 1 + k) * x;
        sum += term;
    }
    const double log_beta = log_gamma(a) + log_gamma(b) - log_gamma(a + b);
    return a * log_x + b * std::log1p(-x) - std::log(a) - log_beta + std::log(sum);
}

/// Inverts a tail by bisection.
template <class Tail>
double critical_value(PValue p, const Tail& tail) {
    constexpr double tolerance = 1e-6;
    constexpr double largest = 1e300;
    if (p.is_missing() || tail(0).is_missing()) {
        return not_a_number;
    }
    double low = 0;
    double high = 1;
    while (high < largest && p < tail(high)) {
        low = high;
        high *= 2;
    }
    while (high - low > tolerance * std::max(high, 1.0)) {
        const double middle = (low + high) / 2;
        (p < tail(middle) ? low : high) = middle;
    }
    return low;
}

}  // namespace

PValue chi_square_tail(double statistic, double df) {
    if (!std::isfinite(statistic) || !is_valid_df(df)) {
        return {};
    }
    const double a = df / 2;
    const double x = std::max(statistic, 0.0) / 2;
    return upper_tail(
        x > a, x - a - a * std::log(x / a), [=] { return math::gamma_q(a, x, InDouble()); },
        [=] { return log_far_gamma_tail(a, x); });
}

PValue f_tail(double statistic, double numerator_df, double denominator_df) {
    if (!std::isfinite(statistic) || !is_valid_df(numerator_df) || !is_valid_df(denominator_df)) {
        return {};
    }
    const double a = denominator_df / 2;
    const double b = numerator_df / 2;
    const double f = std::max(statistic, 0.0);
    const double explained = b * f;
    const double x = a / (a + explained);
    // Each form is given whichever of x and 1 − x is small, and so known to full precision.
    const auto direct = [=] {
        return x < 0.5 ? math::ibeta(a, b, x, InDouble())
                       : math::ibetac(b, a, explained / (a + explained), InDouble());
    };
    const auto log_far_tail = [=] {
        return log_far_beta_tail(a, b, x, std::isnormal(x) ? std::log(x) : std::log(a / b) - std::log(f));
    };
    return upper_tail(f > 1, (a + b) * std::log1p(b / (a + b) * (f - 1)) - b * std::log(f), direct,
                      log_far_tail);
}

double chi_square_critical(PValue p, double df) {
    return critical_value(p, [&](double statistic) { return chi_square_tail(statistic, df); });
}

double f_critical(PValue p, double numerator_df, double denominator_df) {
    return critical_value(p,
                          [&](double statistic) { return f_tail(statistic, numerator_df, denominator_df); });
}

double normal_quantile(double probability) {
    return probability >= 0 && probability <= 1
               ? -std::numbers::sqrt2 * math::erfc_inv(2 * probability, InDouble())
               : not_a_number;
}

double log_gamma(double x) {
    if (x == 0 || x == infinite) {
        return infinite;
    }
    return x > 0 ? math::lgamma(x, InDouble()) : not_a_number;
}

double log_choose(double count, double chosen) {
    if (chosen < 0 || chosen > count) {
        return -infinite;
    }
    return log_gamma(count + 1) - log_gamma(chosen + 1) - log_gamma(count - chosen + 1);
}

double choose(double count, int chosen) {
    double ways = count < chosen ? 0 : 1;
    for (int taken = 0; taken < chosen && ways > 0; ++taken) {
        ways = ways * (count - taken) / (taken + 1);
    }
    return ways;
}

}  // namespace interloci
