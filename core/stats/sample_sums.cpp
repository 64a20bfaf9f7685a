#include "core/stats/sample_sums.h"

#include <algorithm>
#include <array>
#include <cstring>
#include <stdexcept>
#include <utility>

#include "core/base/cpu_clones.h"
#include "core/base/power_of_three.h"
#include "core/stats/cell_table.h"
#include "core/stats/logistic_batch.h"
#include "core/stats/outer_products.h"

namespace interloci {
namespace {

static_assert(sizeof(NullTerms) == sizeof(Four));

[[gnu::always_inline]] inline void sum_logistic_at(
    std::size_t stride, const SampleCells& cells, std::span<const NullTerms> samples,
    const CovariateBasis& basis, std::span<const double> offsets, std::span<const double> cell_shifts,
    std::span<const double> covariate_shifts, CellMoments& moments) {
    moments.clear(cells.count, basis.size(), stride);
    std::vector<double> slopes(stride);
    std::ranges::copy(covariate_shifts, slopes.begin());
    double* weights = moments.weights.data();
    double* residuals = moments.residuals.data();
    double* covariate_sums = moments.covariate_sums.data();
    OuterProducts products(moments);
    LogisticBatch batch;
    for (std::size_t sample = 0; sample < samples.size();) {
        sample = batch.fill(sample, cells, samples, basis.row(0), stride, offsets.data(), cell_shifts.data(),
                            covariate_shifts.empty() ? nullptr : slopes.data());
        const std::size_t size = batch.size;
        moments.deviance += 2 * batch.evaluate();
        batch.add_scores(moments.scores.data(), stride);
        for (std::size_t place = 0; place < size; ++place) {
            const std::size_t cell = batch.cells[place];
            const double weight = batch.weights[place];
            weights[cell] += weight;
            residuals[cell] += batch.residuals[place];
            add_multiple(covariate_sums + cell * stride, weight, batch.rows[place], stride);
        }
        products.add(std::span(batch.weights).first(size), batch.rows.data());
    }
    products.flush();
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
