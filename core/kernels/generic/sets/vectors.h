#pragma once

#include <array>
#include <cstring>

#include "core/kernels/set_kernels.h"

namespace interloci::exhaustive {

/// Arithmetic on an instruction set's vectors. The long formulas work on N vectors in step, since one alone
/// is a chain of dependent instructions that would stall the pipeline.
template <class Isa>
struct Vectors {
    using Bits = typename Isa::Bits;
    using Ints = typename Isa::Ints;
    using Floats = typename Isa::Floats;
    template <std::size_t N>
    using Several = std::array<Floats, N>;

    static constexpr std::size_t width = sizeof(Bits) / sizeof(std::uint32_t);
    static constexpr float ln2 = 0.693147181F;

    template <class Vector = Bits>
    [[gnu::always_inline]] static Vector load(const void* place) {
        Vector vector;
        std::memcpy(&vector, place, sizeof vector);
        return vector;
    }

    template <class Vector>
    [[gnu::always_inline]] static void store(void* place, Vector vector) {
        std::memcpy(place, &vector, sizeof vector);
    }

    [[gnu::always_inline]] static Floats to_floats(Ints ints) {
        return __builtin_convertvector(ints, Floats);
    }

    template <class Vector>
    [[gnu::always_inline]] static Vector smaller(Vector a, Vector b) {
        return a < b ? a : b;
    }

    template <class Vector>
    [[gnu::always_inline]] static Vector larger(Vector a, Vector b) {
        return a > b ? a : b;
    }

    /// The coefficient of the highest power comes first.
    template <std::size_t N>
    [[gnu::always_inline]] static Several<N> quintic(const Several<N>& x, const float (&coefficients)[6]) {
        Several<N> sums;
#pragma GCC unroll 5
        for (std::size_t step = 1; step < 6; ++step) {
#pragma GCC unroll 9
            for (std::size_t each = 0; each < N; ++each) {
                sums[each] =
                    (step == 1 ? coefficients[0] * x[each] : sums[each] * x[each]) + coefficients[step];
            }
        }
        return sums;
    }

    /// Within 2.4e-6 and the result's own rounding. It is finite at 0.
    template <std::size_t N>
    [[gnu::always_inline]] static Several<N> log2(const Several<N>& x) {
        // The minimax fit of log2(1 + t) / t, for 1 + t from √½ to √2.
        constexpr float fit[]{-0.206597164F, 0.322168558F,  -0.36749262F,
                              0.479346837F,  -0.721131695F, 1.4427135F};
        constexpr std::int32_t root_of_half = 0x3f3504f3;
        Several<N> exponents;
        Several<N> offsets;
#pragma GCC unroll 9
        for (std::size_t each = 0; each < N; ++each) {
            const Ints moved = Ints(x[each]) - root_of_half;
            exponents[each] = to_floats(moved >> 23);
            offsets[each] = Floats((moved & 0x7fffff) + root_of_half) - 1.0F;
        }
        Several<N> logs = quintic<N>(offsets, fit);
#pragma GCC unroll 9
        for (std::size_t each = 0; each < N; ++each) {
            logs[each] = logs[each] * offsets[each] + exponents[each];
        }
        return logs;
    }

    /// The lanes that a row pairs with are those before this.
    static std::size_t end_lane(const TileShape& shape, std::size_t row) {
        return shape.is_diagonal ? row : shape.lanes;
    }
};

}  // namespace interloci::exhaustive
