// The part of GenotypeMatrix that holds dosages.

#include <algorithm>
#include <array>
#include <cstring>
#include <limits>
#include <utility>

#include "core/base/cpu_clones.h"
#include "core/genotype/genotype_matrix.h"

namespace interloci {
namespace {

constexpr auto values_by_byte = [] {
    constexpr std::array<double, 4> by_call{0, 1, 2, std::numeric_limits<double>::quiet_NaN()};
    std::array<std::array<double, 4>, 256> values{};
    for (std::size_t place = 0; place < 4 * values.size(); ++place) {
        values[place / 4][place % 4] = by_call[(place / 4 >> (2 * (place % 4))) & 3];
    }
    return values;
}();

INTERLOCI_AVX2_CLONES
void write_dosages(std::span<const std::byte> calls, std::span<const std::int16_t> offsets, double step,
                   double* values) {
    for (std::size_t place = 0; place < calls.size(); ++place) {
        std::memcpy(values + 4 * place, &values_by_byte[std::to_integer<std::size_t>(calls[place])],
                    4 * sizeof(double));
    }
    for (std::size_t sample = 0; sample < offsets.size(); ++sample) {
        values[sample] += step * offsets[sample];
    }
}

}  // namespace

GenotypeMatrix::DosageRow GenotypeMatrix::DosageRow::of(std::vector<std::int16_t> own_offsets,
                                                        std::int32_t own_steps) {
    if (std::ranges::all_of(own_offsets, [](std::int16_t offset) { return offset == 0; })) {
        return {};
    }
    return {SharedRow(std::move(own_offsets)), own_steps};
}

GenotypeMatrix::DosageRow GenotypeMatrix::DosageRow::among(std::span<const Index> samples) const {
    if (offsets.empty()) {
        return {};
    }
    const std::span all = offsets.values();
    std::vector<std::int16_t> kept(samples.size());
    std::ranges::transform(samples, kept.begin(), [&](Index sample) { return all[sample]; });
    return of(std::move(kept), steps);
}

bool GenotypeMatrix::DosageRow::operator==(const DosageRow& other) const {
    return steps == other.steps && std::ranges::equal(offsets.values(), other.offsets.values());
}

void GenotypeMatrix::set_dosages(std::size_t snp, std::span<const std::int32_t> units, std::int32_t steps) {
    std::vector<std::int16_t> offsets(sample_count_);
    std::size_t sample = 0;
    for (Word& word : row(snp)) {
        const std::size_t end = std::min(sample + calls_per_word, sample_count_);
        Word calls = 0;
        for (std::size_t shift = 0; sample < end; ++sample, shift += 2) {
            // A tie goes to the heterozygote, whichever allele is counted.
            const std::int32_t own = units[sample];
            const int call = (2 * own >= steps ? 1 : 0) + (2 * own > 3 * steps ? 1 : 0);
            offsets[sample] = static_cast<std::int16_t>(own == missing_dosage ? 0 : own - call * steps);
            calls |= static_cast<Word>(own == missing_dosage ? missing_call : call) << shift;
        }
        word = calls;
    }
    dosages_.resize(snp_count_);
    dosages_[snp] = DosageRow::of(std::move(offsets), steps);
}

void GenotypeMatrix::drop_dosages(std::size_t snp) {
    if (is_from_dosages()) {
        dosages_[snp] = {};
    }
}

bool GenotypeMatrix::any_has_dosages(std::span<const Index> snps) const {
    return std::ranges::any_of(snps, [&](Index snp) { return has_dosages(snp); });
}

std::size_t GenotypeMatrix::dosage_snp_count() const {
    return std::ranges::count_if(dosages_, [](const DosageRow& own) { return !own.offsets.empty(); });
}

std::vector<double> GenotypeMatrix::dosages(std::size_t snp) const {
    std::vector<double> values(words_per_snp_ * calls_per_word);
    if (has_dosages(snp)) {
        write_dosages(std::as_bytes(row(snp)), dosages_[snp].offsets.values(), 1.0 / dosages_[snp].steps,
                      values.data());
    } else {
        write_dosages(std::as_bytes(row(snp)), {}, 0, values.data());
    }
    values.resize(sample_count_);
    return values;
}

double GenotypeMatrix::bytes() const {
    return static_cast<double>(snp_count_ * words_per_snp_ * sizeof(Word) +
                               dosage_snp_count() * sample_count_ * sizeof(std::int16_t));
}

}  // namespace interloci
