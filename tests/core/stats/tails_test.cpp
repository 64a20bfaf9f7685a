#include "core/stats/tails.h"

#include <array>
#include <cmath>
#include <limits>
#include <vector>

#include "core/base/random.h"
#include "tests/support/test_support.h"

using namespace interloci;

namespace {

using Real = long double;

constexpr double inf = std::numeric_limits<double>::infinity();
constexpr double largest = std::numeric_limits<double>::max();
constexpr double tiniest = std::numeric_limits<double>::denorm_min();

/// ln of the integral of exp(log_density(t)) from `from` upwards, for a concave log density that peaks at
/// t = 0 with about the given width. Gauss-Legendre panels follow its slope, outwards from `from`.
Real log_upper_integral(const auto& log_density, Real from, Real width) {
    constexpr std::array<Real, 4> nodes{-0.86113631159405257522L, -0.33998104358485626480L,
                                        0.33998104358485626480L, 0.86113631159405257522L};
    constexpr std::array<Real, 4> weights{0.34785484513745385737L, 0.65214515486254614263L,
                                          0.65214515486254614263L, 0.34785484513745385737L};
    const Real start = log_density(from);
    if (start < -1e12L) {
        return from < 0 ? 0 : start;  // The integral adds nothing to a logarithm of this size.
    }
    const Real direction = from < 0 ? -1 : 1;
    Real sum = 0;
    for (Real t = from, step = width / 4; log_density(t) > start - 40; t += direction * step) {
        while (log_density(t) - log_density(t + direction * step) > 0.5L) {
            step /= 2;
        }
        for (std::size_t node = 0; node < nodes.size(); ++node) {
            sum += weights[node] * step / 2 *
                   std::exp(log_density(t + direction * step * (1 + nodes[node]) / 2) - start);
        }
    }
    return from < 0 ? std::log1p(-sum * std::exp(start)) : start + std::log(sum);
}

/// The slow twins integrate the density of the statistic's logarithm, and share no formula with the tails.
double slow_chi_square_tail(Real statistic, Real df) {
    const Real a = df / 2;
    const Real constant = a * std::log(a) - a - std::lgamma(a);
    return static_cast<double>(log_upper_integral([&](Real t) { return constant + a * (t - std::expm1(t)); },
                                                  std::log(statistic / df), 1 / std::sqrt(a)));
}

double slow_f_tail(Real statistic, Real numerator_df, Real denominator_df) {
    const Real a = denominator_df / 2;
    const Real b = numerator_df / 2;
    const Real constant = b * std::log(b / a) + std::lgamma(a + b) - std::lgamma(a) - std::lgamma(b);
    return static_cast<double>(log_upper_integral(
        [&](Real t) { return constant + b * t - (a + b) * std::log1p(b / a * std::exp(t)); },
        std::log(statistic), std::min(std::sqrt(1 / a + 1 / b), 1.0L)));
}

/// Half are small or whole numbers, which Boost treats apart.
double random_df(Random& random) {
    const double df = std::pow(random.below(2) == 0 ? 7000 : most_degrees_of_freedom, random.uniform());
    return random.below(2) == 0 ? std::round(df) : df;
}

/// Around `mean` by up to 60 standard deviations of its logarithm, or anywhere among the doubles.
double random_statistic(Random& random, double mean, double spread) {
    const double side = 2 * random.uniform() - 1;
    return random.below(4) == 0 ? std::pow(largest, side)
                                : mean * std::exp(60 * side * random.uniform() * spread);
}

bool agrees(PValue p, double expected_log, double largest_df) {
    const double tolerance = 1e-8 + 3e-15 * largest_df;
    return p.log() == expected_log ||
           std::abs(p.log() - expected_log) <= tolerance * std::max(1.0, -expected_log);
}

const std::vector<double> odd_statistics{-largest, -1, -0.0, 0,    tiniest, 1e-300, 1e-9,   0.5,
                                         1,        30, 1e4,  1e10, 1e155,   1e300,  largest};
const std::vector<double> valid_dfs{1, 1.5, 2, 59, 344, 6560, 1e6, most_degrees_of_freedom};

}  // namespace

class TailsTest : public QObject {
    Q_OBJECT
private Q_SLOTS:
    void the_chi_square_tail_equals_the_integral_of_its_density() {
        Random random(1);
        for (int trial = 0; trial < 3000; ++trial) {
            const double df = random_df(random);
            const double statistic = random_statistic(random, df, std::sqrt(2 / df));
            const PValue p = chi_square_tail(statistic, df);
            const double expected = slow_chi_square_tail(statistic, df);
            QVERIFY2(agrees(p, expected, df),
                     qPrintable(QString::asprintf("%.17g with %.17g df: %.12g, not %.12g", statistic, df,
                                                  p.log(), expected)));
        }
    }

    void the_f_tail_equals_the_integral_of_its_density() {
        Random random(2);
        for (int trial = 0; trial < 3000; ++trial) {
            const double top = random_df(random);
            const double bottom = random_df(random);
            const double statistic = random_statistic(random, 1, std::sqrt(2 / top + 2 / bottom));
            const PValue p = f_tail(statistic, top, bottom);
            const double expected = slow_f_tail(statistic, top, bottom);
            QVERIFY2(agrees(p, expected, std::max(top, bottom)),
                     qPrintable(QString::asprintf("%.17g with %.17g and %.17g df: %.12g, not %.12g",
                                                  statistic, top, bottom, p.log(), expected)));
        }
    }

    void tails_start_at_one_and_never_rise() {
        for (const double df : valid_dfs) {
            for (const double other : valid_dfs) {
                std::array<double, 2> before{0, 0};
                for (const double statistic : odd_statistics) {
                    const std::array logs{chi_square_tail(statistic, df).log(),
                                          f_tail(statistic, df, other).log()};
                    for (std::size_t tail = 0; tail < logs.size(); ++tail) {
                        QVERIFY(std::isfinite(logs[tail]) && logs[tail] <= before[tail]);
                        QVERIFY(statistic > 0 || logs[tail] == 0);
                    }
                    before = logs;
                }
            }
        }
    }

    void what_is_no_test_has_no_p_value() {
        const PValue usual = PValue::from_probability(0.05);
        for (const double statistic : {not_a_number, inf, -inf}) {
            QVERIFY(chi_square_tail(statistic, 3).is_missing() && f_tail(statistic, 3, 9).is_missing());
        }
        for (const double df :
             {not_a_number, inf, -inf, -1.0, 0.0, 0.9, 2 * most_degrees_of_freedom, largest}) {
            for (const double statistic : odd_statistics) {
                QVERIFY(chi_square_tail(statistic, df).is_missing());
                QVERIFY(f_tail(statistic, df, 9).is_missing() && f_tail(statistic, 9, df).is_missing());
            }
            QVERIFY(std::isnan(chi_square_critical(usual, df)) && std::isnan(f_critical(usual, df, 9)) &&
                    std::isnan(f_critical(usual, 9, df)));
        }
        QVERIFY(std::isnan(chi_square_critical({}, 1)) && std::isnan(f_critical({}, 1, 9)));
    }

    void critical_values_invert_the_tails() {
        for (const double df : valid_dfs) {
            for (const double log_p : {-1e-9, -0.7, -3.0, -575.0, -601.0, -1e5}) {
                const PValue p = PValue::from_log(log_p);
                const auto above = [](double value) { return value + 1.1e-6 * std::max(value, 1.0); };
                const double chi_square = chi_square_critical(p, df);
                QVERIFY(p < chi_square_tail(chi_square, df) && !(p < chi_square_tail(above(chi_square), df)));
                const double f = f_critical(p, df, 5000);
                QVERIFY(p < f_tail(f, df, 5000) && !(p < f_tail(above(f), df, 5000)));
            }
            QCOMPARE(chi_square_critical(PValue::from_probability(1), df), 0.0);
            QVERIFY(chi_square_critical(PValue::from_probability(0), df) > 1e299);
        }
    }

    void the_normal_quantile_inverts_the_error_function() {
        for (const double probability : {1e-307, 1e-100, 1e-9, 0.025, 0.5, 0.8, 1 - 1e-15}) {
            COMPARE_NEAR(std::erfc(-normal_quantile(probability) / std::sqrt(2.0)) / 2, probability, 1e-11);
        }
        QVERIFY(normal_quantile(tiniest) < -38 && normal_quantile(tiniest) > -39);
        QVERIFY(normal_quantile(0) == -inf && normal_quantile(1) == inf);
        for (const double probability : {not_a_number, -inf, -1e-9, 1.01, inf}) {
            QVERIFY(std::isnan(normal_quantile(probability)));
        }
    }

    void gamma_and_binomial_coefficients_take_any_number() {
        for (const double x : {1e-300, 0.5, 3.0, 171.7, 1e9, 1e300}) {
            COMPARE_NEAR(log_gamma(x), std::lgamma(x), 1e-13);
        }
        QVERIFY(log_gamma(0) == inf && log_gamma(largest) == inf && log_gamma(inf) == inf);
        QVERIFY(std::isnan(log_gamma(-2)) && std::isnan(log_gamma(not_a_number)));
        QVERIFY(log_choose(3, 4) == -inf && log_choose(3, -1) == -inf);
        COMPARE_NEAR(log_choose(2444, 2), std::log(2985346.0), 1e-11);
    }
};

QTEST_APPLESS_MAIN(TailsTest)
#include "tails_test.moc"
