#include "core/qc/exact_tests.h"

#include <algorithm>
#include <cstdint>
#include <numeric>

namespace interloci {
namespace {

/// P for outcome `seen` of a distribution on lowest…highest with one peak, where `rise(k)` is the chance of
/// k + 1 over that of k. Chances are kept relative to that of `seen`, so no factorial is needed.
/// Outcomes as likely as `seen` count with `tie_weight`: 1, or a half for the mid-P.
template <class Rise>
double two_sided_p(std::int64_t lowest, std::int64_t seen, std::int64_t highest, double enough,
                   double tie_weight, const Rise& rise) {
    constexpr double tolerance = 1e-9;
    constexpr double negligible = 1e-17;
    constexpr double overflowing = 1e295;
    const auto step = [&](std::int64_t from, int direction) {
        return direction > 0 ? rise(from) : 1 / rise(from - 1);
    };
    const auto is_inside = [&](std::int64_t outcome) { return outcome >= lowest && outcome <= highest; };

    // No outcome is likelier than the peak, which bounds P from below after a few steps.
    double peak = 1;
    for (const int direction : {-1, 1}) {
        for (std::int64_t outcome = seen; is_inside(outcome + direction); outcome += direction) {
            const double factor = step(outcome, direction);
            if (factor <= 1) {
                break;
            }
            peak *= factor;
            if (peak > overflowing) {
                return 0;
            }
        }
    }
    if (enough * peak * (highest - lowest + 1) <= tie_weight) {
        return enough;
    }

    double ties = 1;
    double tails = 0;
    double centre = 0;
    for (const int direction : {-1, 1}) {
        double chance = 1;
        for (std::int64_t outcome = seen; is_inside(outcome + direction) && chance > negligible;
             outcome += direction) {
            chance *= step(outcome, direction);
            (chance > 1 + tolerance ? centre : (chance < 1 - tolerance ? tails : ties)) += chance;
        }
    }
    return std::min((tails + tie_weight * ties) / (tails + ties + centre), enough);
}

double equilibrium_p(const CallCounts& counts, double enough, double tie_weight) {
    // With the allele counts fixed, one more rare homozygote means one more common one and two heterozygotes
    // fewer.
    const std::int64_t rare = std::min(counts[0], counts[2]);
    const double surplus = std::max(counts[0], counts[2]) - rare;
    const std::int64_t rare_alleles = 2 * rare + counts[1];
    return two_sided_p(0, rare, rare_alleles / 2, enough, tie_weight, [&](double homozygotes) {
        const double heterozygotes = rare_alleles - 2 * homozygotes;
        return heterozygotes * (heterozygotes - 1) / (4 * (homozygotes + 1) * (homozygotes + surplus + 1));
    });
}

}  // namespace

double hardy_weinberg_p(const CallCounts& counts, double enough) {
    return equilibrium_p(counts, enough, 1);
}

double hardy_weinberg_mid_p(const CallCounts& counts, double enough) {
    return equilibrium_p(counts, enough, 0.5);
}

double differential_missingness_p(const CallCounts& cases, const CallCounts& controls, double enough) {
    const std::int64_t case_count = std::accumulate(cases.begin(), cases.end(), std::int64_t{0});
    const std::int64_t control_count = std::accumulate(controls.begin(), controls.end(), std::int64_t{0});
    const std::int64_t missing = std::int64_t{cases[missing_call]} + controls[missing_call];
    return two_sided_p(std::max<std::int64_t>(missing - control_count, 0), cases[missing_call],
                       std::min(missing, case_count), enough, 1, [&](double in_cases) {
                           return (case_count - in_cases) * (missing - in_cases) /
                                  ((in_cases + 1) * (control_count - missing + in_cases + 1));
                       });
}

}  // namespace interloci
