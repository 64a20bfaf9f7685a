#pragma once

// Sums of many layers at once, as a matrix product of bytes.
//
// Why it is fast: the additive coding needs only Σ weight × call. One instruction multiplies four samples'
// calls by their weights and adds them to each of a vector's sums, however many binary digits the weights
// have. The listed samples' rows are packed for it once, and then serve every layer.
//
// Layout: a quad of samples becomes eight vectors, in which byte j of each word belongs to sample j and holds
// four calls. Call f of vector v is of the SNPs at bit 8 (v / 2) + 2 f + v % 2 of the block's rows.

#include "core/kernels/generic/counting.h"

namespace interloci {

/// The `Isa` also gives add_products(sums, bytes, weights), which adds to each sum the products of its four
/// unsigned bytes with the four signed ones of `weights`.
template <class Isa>
class ByteProducts : Counting<Isa> {
public:
    static void pack(const PackJob& job) {
        for (std::size_t quad = 0; quad < job.quads; ++quad) {
            if (quad + quads_ahead < job.quads) {
                prefetch(job.rows, job.samples + 4 * (quad + quads_ahead));
            }
            std::array<Bits, 4> low = bytes_by_sample(job.rows, job.samples + 4 * quad);
            std::array<Bits, 4> high = bytes_by_sample(job.rows + words, job.samples + 4 * quad);
#pragma GCC unroll 4
            for (std::size_t byte = 0; byte < 4; ++byte) {
                Base::template swap_quadrants<1>(low[byte], high[byte]);
                Base::store(job.packed + (2 * byte * job.quads + quad) * words, low[byte]);
                Base::store(job.packed + ((2 * byte + 1) * job.quads + quad) * words, high[byte]);
            }
        }
    }

    static void multiply(const ProductJob& job) { multiply_layers<layers_per_product>(job); }

private:
    using Base = Counting<Isa>;
    using Bits = typename Isa::Bits;
    using Ints = typename Isa::Ints;
    using Base::words;

    /// A block seldom stays in the cache between two anchors, and the processor cannot foresee their rows.
    static constexpr std::size_t quads_ahead = 8;

    /// [layer][call of the byte]
    template <std::size_t Layers>
    using Sums = std::array<std::array<Ints, 4>, Layers>;

    [[gnu::always_inline]] static void prefetch(const std::uint32_t* rows, const std::uint32_t* samples) {
#pragma GCC unroll 8
        for (std::size_t part = 0; part < 4 * stored_planes; ++part) {
            __builtin_prefetch(rows + std::size_t{samples[part / 2]} * Base::row_words + part % 2 * words);
        }
    }

    [[gnu::always_inline]] static std::array<Bits, 4> bytes_by_sample(const std::uint32_t* plane,
                                                                      const std::uint32_t* samples) {
        std::array<Bits, 4> rows;
#pragma GCC unroll 4
        for (std::size_t row = 0; row < 4; ++row) {
            rows[row] = Base::load(plane + std::size_t{samples[row]} * Base::row_words);
        }
        Base::template swap_quadrants<16>(rows[0], rows[2]);
        Base::template swap_quadrants<16>(rows[1], rows[3]);
        Base::template swap_quadrants<8>(rows[0], rows[1]);
        Base::template swap_quadrants<8>(rows[2], rows[3]);
        return rows;
    }

    /// A missing call is 3 among the codes.
    enum class Factor { Codes, IsMissing };

    template <std::size_t Layers, Factor Of>
    static void sum_vector(const ProductJob& job, std::size_t vector, Sums<Layers>& result) {
        constexpr std::uint32_t lowest_call = 0x03030303;
        const std::uint32_t* packed = job.packed + vector * job.quads * words;
        Sums<Layers> sums{};
        for (std::size_t quad = job.first_quad; quad < job.end_quad; ++quad) {
            Bits calls = Base::load(packed + quad * words);
            if constexpr (Of == Factor::IsMissing) {
                calls &= (calls >> 1) & 0x55555555;
            }
#pragma GCC unroll 24
            for (std::size_t place = 0; place < 4 * Layers; ++place) {
                Ints& sum = sums[place / 4][place % 4];
                sum = Isa::add_products(sum, (calls >> (2 * (place % 4))) & lowest_call,
                                        job.weights[quad * Layers + place / 4]);
            }
            if (quad + 1 == job.end_doubled_quad) {
#pragma GCC unroll 24
                for (std::size_t place = 0; place < 4 * Layers; ++place) {
                    sums[place / 4][place % 4] *= 2;
                }
            }
        }
#pragma GCC unroll 24
        for (std::size_t place = 0; place < 4 * Layers; ++place) {
            result[place / 4][place % 4] = sums[place / 4][place % 4];
        }
    }

    template <std::size_t Layers>
    static void multiply_layers(const ProductJob& job) {
        if constexpr (Layers > 1) {
            if (job.layers < Layers) {
                multiply_layers<Layers - 1>(job);
                return;
            }
        }
        Sums<Layers> calls;
        Sums<Layers> missing{};
        for (std::size_t vector = 0; vector < packed_vectors; ++vector) {
            sum_vector<Layers, Factor::Codes>(job, vector, calls);
            if (job.has_missing) {
                sum_vector<Layers, Factor::IsMissing>(job, vector, missing);
            }
            for (std::size_t layer = 0; layer < Layers; ++layer) {
                for (std::size_t call = 0; call < 4; ++call) {
                    const std::size_t bit = 8 * (vector / 2) + 2 * call + vector % 2;
                    std::int32_t* sums = job.sums + layer * job.layer_stride + bit * words;
                    Base::store(sums, Bits(calls[layer][call] - 3 * missing[layer][call]));
                    Base::store(sums + 2 * Isa::lanes, Bits(missing[layer][call]));
                }
            }
        }
    }
};

}  // namespace interloci
