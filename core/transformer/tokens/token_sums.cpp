// Layout: calls are stored by sample, 32 SNPs (a block) to a word, and each SNP has a row of floats for each
// genotype. Row 3 is for missing calls: zero in the forward pass, and ignored in the backward pass.
//
// Why it is fast: a token depends only on its SNP and genotype, so a block's rows are made once a batch and
// stay in the first-level cache. Each sample then costs one word of calls and 32 row additions.
#include "core/transformer/tokens/token_sums.h"

#include <array>
#include <cstring>

#include "core/base/cpu_clones.h"

namespace interloci {
namespace {

/// Eight floats: one AVX register or two of SSE.
using Lanes [[gnu::vector_size(32)]] = float;
static_assert(token_width * sizeof(float) == 2 * sizeof(Lanes));

/// A token's vector, and beside it one number for the softmax's denominator.
struct alignas(32) Row {
    Lanes low;
    Lanes high;
    float weight;
};

using SnpRows = std::array<Row, 4>;
using BlockRows = std::array<SnpRows, 32>;

[[gnu::always_inline]] inline Row load(const float* vector, float weight) {
    Lanes low;
    Lanes high;
    std::memcpy(&low, vector, sizeof(Lanes));
    std::memcpy(&high, vector + token_width / 2, sizeof(Lanes));
    return {low, high, weight};
}

[[gnu::always_inline]] inline void store(const Row& row, float* vector) {
    const Lanes low = row.low;
    const Lanes high = row.high;
    std::memcpy(vector, &low, sizeof(Lanes));
    std::memcpy(vector + token_width / 2, &high, sizeof(Lanes));
}

[[gnu::always_inline]] inline Row operator+(const Row& first, const Row& second) {
    return {first.low + second.low, first.high + second.high, first.weight + second.weight};
}

[[gnu::always_inline]] inline Row operator*(float factor, const Row& row) {
    return {factor * row.low, factor * row.high, factor * row.weight};
}

[[gnu::always_inline]] inline float dot(const Row& first, const Row& second) {
    const Lanes terms = first.low * second.low + first.high * second.high;
    return ((terms[0] + terms[4]) + (terms[2] + terms[6])) + ((terms[1] + terms[5]) + (terms[3] + terms[7])) +
           first.weight * second.weight;
}

/// A genotype's token, with weight 1.
[[gnu::always_inline]] inline Row token(const TokenMatrix& tokens, const float* vectors, std::size_t slot,
                                        std::size_t call) {
    const auto& contrasts = tokens.codings[slot].contrasts;
    Row row = contrasts[0][call] * load(vectors + slot * token_width, 0) +
              contrasts[1][call] * load(vectors + (tokens.snps.size() + slot) * token_width, 0);
    row.weight = 1;
    return row;
}

[[gnu::always_inline]] inline void make_rows(const TokenMatrix& tokens, const TokenBlock& block,
                                             TokenTables<const float> tables, BlockRows& rows) {
    for (std::size_t place = 0; place < block.slot_count; ++place) {
        const std::size_t slot = block.first_slot + place;
        for (std::size_t call = 0; call < genotype_count; ++call) {
            rows[place][call] =
                tables.weights[call * tokens.snps.size() + slot] * token(tokens, tables.vectors, slot, call);
        }
    }
}

[[gnu::always_inline]] inline void centre(const SnpCoding& coding, SnpRows& rows) {
    const auto& [first, second, third] = coding.frequency;
    const float called = first + second + third;
    if (called == 0) {
        return;
    }
    // A lone genotype's share is exactly 1, so a SNP that does not vary has an effect of exactly 0.
    const Row mean = first / called * rows[0] + second / called * rows[1] + third / called * rows[2];
    for (std::size_t call = 0; call < genotype_count; ++call) {
        rows[call] = rows[call] + -1.0F * mean;
    }
}

/// From the gradients of one SNP's rows to those of its weights and vectors.
[[gnu::always_inline]] inline void store_gradients(const TokenMatrix& tokens, std::size_t slot,
                                                   const SnpRows& rows, TokenTables<const float> tables,
                                                   TokenTables<float> gradients) {
    const std::size_t slots = tokens.snps.size();
    for (std::size_t call = 0; call < genotype_count; ++call) {
        gradients.weights[call * slots + slot] = dot(rows[call], token(tokens, tables.vectors, slot, call));
    }
    for (std::size_t contrast = 0; contrast < contrast_count; ++contrast) {
        Row total{};
        for (std::size_t call = 0; call < genotype_count; ++call) {
            const float factor = tokens.codings[slot].contrasts[contrast][call];
            total = total + factor * tables.weights[call * slots + slot] * rows[call];
        }
        store(total, gradients.vectors + (contrast * slots + slot) * token_width);
    }
}

inline std::uint64_t calls_of(const TokenBatch& batch, std::size_t member, std::size_t block) {
    return batch.tokens->words[batch.samples[member] * batch.tokens->blocks.size() + block];
}

}  // namespace

INTERLOCI_AVX2_CLONES void sum_tokens(const TokenBatch& batch, TokenTables<const float> tables,
                                      PartitionSums<float> sums) {
    const TokenMatrix& tokens = *batch.tokens;
    BlockRows rows{};
    for (std::size_t block = 0; block < tokens.blocks.size(); ++block) {
        const TokenBlock slots = tokens.blocks[block];
        make_rows(tokens, slots, tables, rows);
        for (std::size_t member = 0; member < batch.samples.size(); ++member) {
            const std::size_t cell = slots.partition * batch.samples.size() + member;
            Row total = load(sums.numerators + cell * token_width, sums.denominators[cell]);
            std::uint64_t calls = calls_of(batch, member, block);
            for (std::size_t place = 0; place < slots.slot_count; ++place, calls >>= 2) {
                total = total + rows[place][calls & 3];
            }
            store(total, sums.numerators + cell * token_width);
            sums.denominators[cell] = total.weight;
        }
    }
}

INTERLOCI_AVX2_CLONES void sum_gradients(const TokenBatch& batch, TokenTables<const float> tables,
                                         PartitionSums<const float> slopes, TokenTables<float> gradients) {
    const TokenMatrix& tokens = *batch.tokens;
    for (std::size_t block = 0; block < tokens.blocks.size(); ++block) {
        const TokenBlock slots = tokens.blocks[block];
        BlockRows rows{};
        for (std::size_t member = 0; member < batch.samples.size(); ++member) {
            const std::size_t cell = slots.partition * batch.samples.size() + member;
            const Row slope = load(slopes.numerators + cell * token_width, slopes.denominators[cell]);
            std::uint64_t calls = calls_of(batch, member, block);
            for (std::size_t place = 0; place < slots.slot_count; ++place, calls >>= 2) {
                Row& row = rows[place][calls & 3];
                row.low += slope.low;
                row.high += slope.high;
                row.weight += slope.weight;
            }
        }
        for (std::size_t place = 0; place < slots.slot_count; ++place) {
            store_gradients(tokens, slots.first_slot + place, rows[place], tables, gradients);
        }
    }
}

INTERLOCI_AVX2_CLONES void add_squared_effects(const TokenBatch& batch, TokenTables<const float> tables,
                                               PartitionSums<const float> slopes,
                                               std::vector<double>& squares) {
    const TokenMatrix& tokens = *batch.tokens;
    BlockRows rows{};
    for (std::size_t block = 0; block < tokens.blocks.size(); ++block) {
        const TokenBlock slots = tokens.blocks[block];
        make_rows(tokens, slots, tables, rows);
        for (std::size_t place = 0; place < slots.slot_count; ++place) {
            centre(tokens.codings[slots.first_slot + place], rows[place]);
        }
        for (std::size_t member = 0; member < batch.samples.size(); ++member) {
            const std::size_t cell = slots.partition * batch.samples.size() + member;
            const Row slope = load(slopes.numerators + cell * token_width, slopes.denominators[cell]);
            std::uint64_t calls = calls_of(batch, member, block);
            for (std::size_t place = 0; place < slots.slot_count; ++place, calls >>= 2) {
                const double effect = dot(slope, rows[place][calls & 3]);
                squares[slots.first_slot + place] += effect * effect;
            }
        }
    }
}

}  // namespace interloci
