#include "core/stats/sample_sums.h"

#include <algorithm>
#include <array>
#include <cmath>
#include <cstring>
#include <stdexcept>
#include <utility>

#include "core/base/cpu_clones.h"
#include "core/base/power_of_three.h"
#include "core/stats/cell_table.h"
#include "core/stats/outer_products.h"

namespace interloci {
namespace {

/// Four doubles at any address.
using Four [[gnu::vector_size(32), gnu::aligned(8), gnu::may_alias]] = double;
static_assert(sizeof(NullTerms) == sizeof(Four));

[[gnu::always_inline]] inline void add_multiple(double* sums, double factor, const double* row,
                                                std::size_t length) {
#pragma GCC unroll 4
    for (std::size_t place = 0; place < length; place += 4) {
        *reinterpret_cast<Four*>(sums + place) += factor * *reinterpret_cast<const Four*>(row + place);
    }
}

[[gnu::always_inline]] inline double dot(const double* first, const double* second, std::size_t length) {
    Four sums{};
#pragma GCC unroll 4
    for (std::size_t place = 0; place < length; place += 4) {
        sums +=
            *reinterpret_cast<const Four*>(first + place) * *reinterpret_cast<const Four*>(second + place);
    }
    return (sums[0] + sums[1]) + (sums[2] + sums[3]);
}

struct LogisticSample {
    const double* row = nullptr;
    std::size_t cell = 0;
    double outcome = 0;
    double log_odds = 0;
    double smaller_odds = 0;
};

[[gnu::always_inline]] inline void sum_logistic_at(
    std::size_t stride, const SampleCells& cells, std::span<const NullTerms> samples,
    const CovariateBasis& basis, std::span<const double> offsets, std::span<const double> cell_shifts,
    std::span<const double> covariate_shifts, CellMoments& moments) {
    moments.clear(cells.count, basis.size(), stride);
    std::vector<double> slopes(stride);
    std::ranges::copy(covariate_shifts, slopes.begin());
    OuterProducts products(moments);
    double loss = 0;
    double odds_product = 1;  // One logarithm serves hundreds of samples.
    // Each step depends on the one before, so samples go in batches to keep the CPU's pipeline full.
    std::array<LogisticSample, 64> batch;
    for (std::size_t sample = 0; sample < samples.size();) {
        std::size_t size = 0;
        for (; sample < samples.size() && size < batch.size(); ++sample) {
            if (const std::size_t cell = cells.numbers[sample];
                cell < cells.count && samples[sample].weight != 0) {
                const double* row = basis.row(0) + sample * stride;
                batch[size++] = {row, cell, samples[sample].outcome,
                                 offsets[sample] + cell_shifts[cell] + dot(row, slopes.data(), stride)};
            }
        }
        for (LogisticSample& each : std::span(batch).first(size)) {
            each.smaller_odds = std::exp(-std::abs(each.log_odds));
        }
        for (const auto& [row, cell, outcome, log_odds, smaller_odds] : std::span(batch).first(size)) {
            // Computed from the less likely outcome, whose probability keeps its precision near 0.
            const double rarer = smaller_odds / (1 + smaller_odds);
            const double sign = std::copysign(1.0, -log_odds);
            const double is_rarer = 0.5 + sign * (outcome - 0.5);
            const double weight = rarer * (1 - rarer);
            const double residual = sign * (is_rarer - rarer);
            loss += is_rarer * std::abs(log_odds);
            odds_product *= 1 + smaller_odds;
            if (odds_product > 1e100) {
                loss += std::log(std::exchange(odds_product, 1));
            }
            moments.weights[cell] += weight;
            moments.residuals[cell] += residual;
            add_multiple(moments.covariate_sums.data() + cell * stride, weight, row, stride);
            add_multiple(moments.scores.data(), residual, row, stride);
            products.add(weight, row);
        }
    }
    products.flush();
    moments.deviance = 2 * (loss + std::log(odds_product));
}

/// Four calls, from two bits each to sixteen.
std::uint64_t spread_calls(std::uint64_t byte) {
    return (byte * 0x0000040010004001) & 0x0003000300030003;
}

}  // namespace

SampleCells::SampleCells(const GenotypeMatrix& genotypes, std::span<const Index> snps)
    : numbers(genotypes.words_per_snp() * GenotypeMatrix::calls_per_word) {
    if (snps.size() > most_tabulated_snps) {
        throw std::length_error("too many SNPs for one table");
    }
    for (std::size_t word = 0; word < genotypes.words_per_snp(); ++word) {
        std::array<std::uint64_t, 8> cells{};
        GenotypeMatrix::Word incomplete = 0;
        for (const Index snp : snps) {
            const GenotypeMatrix::Word calls = genotypes.row(snp)[word];
            const GenotypeMatrix::Word missing = GenotypeMatrix::matching(calls, missing_call);
            const GenotypeMatrix::Word called = calls & ~(missing * missing_call);
            incomplete |= missing;
#pragma GCC unroll 8
            for (std::size_t byte = 0; byte < cells.size(); ++byte) {
                cells[byte] = 3 * cells[byte] + spread_calls((called >> (8 * byte)) & 0xff);
            }
        }
        for (std::size_t byte = 0; incomplete != 0; ++byte, incomplete >>= 8) {
            cells[byte] |= spread_calls(incomplete & 0xff) * left_out;
        }
        std::memcpy(&numbers[word * GenotypeMatrix::calls_per_word], cells.data(), sizeof cells);
    }
    numbers.resize(genotypes.sample_count());
    count = power_of_three(snps.size());
}

SampleCells::SampleCells(std::size_t cells, std::vector<std::uint16_t> cell_of_sample)
    : count(cells), numbers(std::move(cell_of_sample)) {}

INTERLOCI_AVX2_CLONES
std::vector<NullTerms> sum_null_terms(const SampleCells& cells, std::span<const NullTerms> samples) {
    // Consecutive samples add to different copies of a cell, so that the additions are independent.
    constexpr std::size_t copies = 4;
    const std::size_t count = cells.count;
    const std::uint16_t* numbers = cells.numbers.data();
    std::vector<NullTerms> sums((count + 1) * copies);
    // Spelled out, since `auto` would drop the alignment and assume 32 bytes.
    Four* table = reinterpret_cast<Four*>(sums.data());
    const Four* terms = reinterpret_cast<const Four*>(samples.data());
    for (std::size_t sample = 0; sample < samples.size(); ++sample) {
        table[std::min<std::size_t>(numbers[sample], count) * copies + sample % copies] += terms[sample];
    }
    for (std::size_t cell = 0; cell < count; ++cell) {
        const Four* parts = table + cell * copies;
        table[cell] = (parts[0] + parts[1]) + (parts[2] + parts[3]);
    }
    sums.resize(count);
    return sums;
}

INTERLOCI_AVX2_CLONES
void sum_covariates(const SampleCells& cells, std::span<const NullTerms> samples, const CovariateBasis& basis,
                    CellMoments& moments) {
    const std::size_t stride = basis.stride();
    const std::size_t count = cells.count;
    const std::uint16_t* numbers = cells.numbers.data();
    const double* row = basis.row(0);
    double* sums = moments.covariate_sums.data();
    for (std::size_t covariate = 0; covariate < basis.size(); ++covariate) {
        moments.products[covariate * stride + covariate] = 1;
    }
    OuterProducts products(moments);
    for (std::size_t sample = 0; sample < samples.size(); ++sample, row += stride) {
        if (numbers[sample] < count) {
            add_multiple(sums + numbers[sample] * stride, samples[sample].weight, row, stride);
        } else {
            products.add(-samples[sample].weight, row);
            add_multiple(moments.scores.data(), -samples[sample].residual, row, stride);
        }
    }
    products.flush();
}

INTERLOCI_AVX2_CLONES
void sum_logistic(const SampleCells& cells, std::span<const NullTerms> samples, const CovariateBasis& basis,
                  std::span<const double> offsets, std::span<const double> cell_shifts,
                  std::span<const double> covariate_shifts, CellMoments& moments) {
    // With the usual strides known to the compiler, the short loops over covariates are unrolled.
    switch (basis.stride()) {
        case 4:
            sum_logistic_at(4, cells, samples, basis, offsets, cell_shifts, covariate_shifts, moments);
            break;
        case 8:
            sum_logistic_at(8, cells, samples, basis, offsets, cell_shifts, covariate_shifts, moments);
            break;
        case 12:
            sum_logistic_at(12, cells, samples, basis, offsets, cell_shifts, covariate_shifts, moments);
            break;
        default:
            sum_logistic_at(basis.stride(), cells, samples, basis, offsets, cell_shifts, covariate_shifts,
                            moments);
    }
}

}  // namespace interloci
