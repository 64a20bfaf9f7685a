#include "core/qc/crosses.h"

#include <algorithm>
#include <cmath>

namespace interloci {
namespace {

/// The margins are two standard errors, and a little more for segregation distortion.
Cross segregation_of(const CallCounts& counts, double calls, double minor_frequency) {
    const double heterozygous = counts[1] / calls;
    if (std::min(counts[0], counts[2]) <= 0.02 * calls) {
        return std::abs(heterozygous - 0.5) <= 2 * std::sqrt(0.25 / calls) + 0.05 ? Cross::Backcross
                                                                                  : Cross::None;
    }
    // Inbred lines have drifted, and been selected, for several generations.
    const double margin = heterozygous < 0.15 ? 0.2 : 2 * std::sqrt(0.125 / calls) + 0.03;
    return minor_frequency >= 0.5 - margin ? Cross::Intercross : Cross::None;
}

}  // namespace

Cross recognise_cross(const GenotypeMatrix& genotypes, std::span<const Inheritance> kinds) {
    constexpr std::size_t most_surveyed = 2000;
    constexpr double fewest_calls = 30;
    constexpr double fewest_markers = 5;
    const std::size_t surveyed = std::min(kinds.size(), most_surveyed);
    double common = 0;
    double mendelian = 0;
    double one_to_one = 0;
    for (std::size_t place = 0; place < surveyed; ++place) {
        const std::size_t snp = place * kinds.size() / surveyed;
        const CallCounts counts = genotypes.count_calls(snp);
        const double calls = counts[0] + counts[1] + counts[2];
        const double frequency = counted_allele_frequency(counts);
        const double minor_frequency = std::min(frequency, 1 - frequency);
        if (is_autosomal(kinds[snp]) && calls >= fewest_calls && minor_frequency >= 0.05) {
            const Cross segregation = segregation_of(counts, calls, minor_frequency);
            ++common;
            mendelian += segregation == Cross::None ? 0 : 1;
            one_to_one += segregation == Cross::Backcross ? 1 : 0;
        }
    }
    if (common < fewest_markers || mendelian < 0.75 * common) {
        return Cross::None;
    }
    return one_to_one > 0.2 * common ? Cross::Backcross : Cross::Intercross;
}

}  // namespace interloci
