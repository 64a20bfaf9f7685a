#include "core/genotype/call_error.h"

#include <algorithm>
#include <cmath>
#include <vector>

#include "core/base/cpu_clones.h"

namespace interloci {
namespace {

using FourDosages [[gnu::vector_size(32), gnu::aligned(8), gnu::may_alias]] = double;

/// Sums three terms of each sample's call and dosage, in the same order on every CPU. The dosages are a
/// multiple of four, and those that are NaN add nothing.
template <class Terms>
[[gnu::always_inline]] inline std::array<double, 3> sum_over_called(std::span<const double> dosages,
                                                                    const Terms& terms_of) {
    constexpr double tie = 1e-9;  // A tie went to the heterozygote.
    constexpr FourDosages zero{};
    FourDosages sums[3]{};
    for (std::size_t first = 0; first < dosages.size(); first += 4) {
        const FourDosages own = *reinterpret_cast<const FourDosages*>(&dosages[first]);
        const FourDosages calls = (own > 0.5 - tie ? zero + 1 : zero) + (own > 1.5 + tie ? zero + 1 : zero);
        FourDosages terms[3];
        terms_of(calls, own, terms);
#pragma GCC unroll 3
        for (std::size_t term = 0; term < 3; ++term) {
            sums[term] += own > -1 ? terms[term] : zero;
        }
    }
    std::array<double, 3> totals{};
#pragma GCC unroll 3
    for (std::size_t term = 0; term < 3; ++term) {
        totals[term] = (sums[term][0] + sums[term][1]) + (sums[term][2] + sums[term][3]);
    }
    return totals;
}

/// Of the dosages, their squares, and their products with the calls.
INTERLOCI_AVX2_CLONES
std::array<double, 3> sum_dosages(std::span<const double> dosages) {
    return sum_over_called(dosages, [](const FourDosages& call, const FourDosages& dosage, FourDosages* terms)
                                        __attribute__((always_inline)) {
                                            terms[0] = dosage;
                                            terms[1] = dosage * dosage;
                                            terms[2] = call * dosage;
                                        });
}

struct Standardiser {
    double mean;
    double scale;
};

/// Of the standardised calls, dosages, and calls' errors.
INTERLOCI_AVX2_CLONES
std::array<double, 3> sum_fourth_powers(std::span<const double> dosages, Standardiser of_calls,
                                        Standardiser of_dosages, double correlation) {
    return sum_over_called(dosages, [=](const FourDosages& call, const FourDosages& dosage,
                                        FourDosages* terms) __attribute__((always_inline)) {
        terms[0] = (call - of_calls.mean) * of_calls.scale;
        terms[1] = (dosage - of_dosages.mean) * of_dosages.scale;
        terms[2] = terms[0] - correlation * terms[1];
#pragma GCC unroll 3
        for (std::size_t term = 0; term < 3; ++term) {
            terms[term] *= terms[term];
            terms[term] *= terms[term];
        }
    });
}

}  // namespace

void CallError::take_in(const CallError& other) {
    loss = std::max(loss, other.loss);
    concentration = std::max(concentration, other.concentration);
    kurtosis = std::max(kurtosis, other.kurtosis);
}

CallError call_error(const GenotypeMatrix& genotypes, Index snp) {
    std::vector<double> dosages = genotypes.dosages(snp);
    dosages.resize((dosages.size() + 3) / 4 * 4, std::nan(""));
    const CallCounts counts = genotypes.count_calls(snp);
    const double n = std::max(counts[0] + counts[1] + counts[2], 1U);
    const double mean_call = (counts[1] + 2.0 * counts[2]) / n;
    const double call_variance = (counts[1] + 4.0 * counts[2]) / n - mean_call * mean_call;
    const auto [sum, squares, products] = sum_dosages(dosages);
    const double mean = sum / n;
    const double variance = squares / n - mean * mean;
    constexpr double least_variance = 1e-12;
    if (variance < least_variance) {
        return {.loss = genotypes.has_dosages(snp) ? 1.0F : 0.0F, .mean_call = static_cast<float>(mean_call)};
    }
    const double call_scale = call_variance < least_variance ? 0 : 1 / std::sqrt(call_variance);
    const double scale = 1 / std::sqrt(variance);
    const double correlation = (products / n - mean * mean_call) * call_scale * scale;
    const std::array<double, 3> fourth_powers =
        sum_fourth_powers(dosages, {mean_call, call_scale}, {mean, scale}, correlation);
    const double loss =
        genotypes.has_dosages(snp) ? std::max(1 - correlation * correlation, least_variance) : 0;
    return {static_cast<float>(loss), static_cast<float>(loss > 0 ? fourth_powers[2] / n / loss : 0),
            static_cast<float>(std::max(fourth_powers[0], fourth_powers[1]) / n),
            static_cast<float>(mean_call), static_cast<float>(call_variance * call_scale)};
}

bool rounding_explains_departure(const GenotypeMatrix& genotypes, Index snp) {
    if (!genotypes.has_dosages(snp)) {
        return false;
    }
    const CallCounts counts = genotypes.count_calls(snp);
    const double heterozygotes = counts[1];
    const double inbreeding = (4.0 * counts[0] * counts[2] - heterozygotes * heterozygotes) /
                              ((2.0 * counts[0] + heterozygotes) * (2.0 * counts[2] + heterozygotes));
    return std::abs(inbreeding) < 2 * call_error(genotypes, snp).loss;
}

std::array<double, 3> chances_of_calls(double dosage) {
    return {std::max(1 - dosage, 0.0), 1 - std::abs(dosage - 1), std::max(dosage - 1, 0.0)};
}

}  // namespace interloci
