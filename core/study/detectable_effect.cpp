#include "core/study/detectable_effect.h"

#include <algorithm>
#include <cmath>

#include "core/stats/tails.h"

namespace interloci {
namespace {

constexpr double genotype_variance = 2 * typical_allele_frequency * (1 - typical_allele_frequency);

double normal_deviate(double upper_tail) {
    return -normal_quantile(std::max(upper_tail, 1e-300));
}

/// The two-sided P that the product term needs, in the samples that were searched.
double needed_p(const RunRecord& run) {
    // With held-out samples a pair need only be among the best, of which chance gives about one.
    const double p = !run.corrections.empty() ? run.corrections.front().p_threshold
                                              : 1 / choose(static_cast<double>(run.data.snps), 2);
    // A pair's P is doubled, for being the better of two tests.
    return p / 2;
}

}  // namespace

double detectable_effect(const DataSummary& data, double p_threshold, double inflation) {
    const double critical = std::sqrt(inflation) * normal_deviate(p_threshold / 2);
    const auto samples = static_cast<double>(data.samples);
    if (data.trait_kind == TraitKind::Quantitative) {
        // A genotype's kurtosis is 1 over its variance, and the robust test has as many degrees of freedom as
        // there are samples, over the product's kurtosis. Its t needs more than the normal deviate would, and
        // varies more.
        const double df = samples * genotype_variance * genotype_variance;
        const double t_squared = df * std::expm1(critical * critical / df);
        const double mean_t = std::sqrt(t_squared) + normal_deviate(0.2) * std::sqrt(1 + t_squared / df);
        return 1 / (1 + samples / (mean_t * mean_t));
    }
    // The product of two centred genotypes has the square of a genotype's variance.
    const double information = data.cases * (samples - data.cases) / samples;
    return std::exp((critical + normal_deviate(0.2)) / (genotype_variance * std::sqrt(information)));
}

std::optional<double> detectable_effect(const RunRecord& run) {
    const double inflation = run.interaction_inflation.value_or(1);
    double effect = detectable_effect(run.data, needed_p(run), inflation);
    if (run.evidence && run.evidence->held_out_tests > 0) {
        DataSummary held_out = run.data;
        held_out.samples = run.evidence->held_out_samples;
        held_out.cases = run.evidence->held_out_cases;
        // That test is one-sided.
        const double needed = 2 * significance_level / static_cast<double>(run.evidence->held_out_tests);
        effect = std::max(effect, detectable_effect(held_out, needed, inflation));
    }
    const double strongest = run.data.trait_kind == TraitKind::CaseControl ? 20 : 0.8;
    return effect <= strongest ? std::optional(effect) : std::nullopt;
}

}  // namespace interloci
