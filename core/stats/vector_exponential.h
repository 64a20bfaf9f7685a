#pragma once

#include <array>
#include <cstdint>
#include <limits>
#include <type_traits>

namespace interloci {

/// Replaces each x of a vector of `Real` by exp(x), to nearly all its digits and alike on every CPU. The
/// result must be a normal number.
template <class Real, class Vector>
[[gnu::always_inline]] inline void exponentiate(Vector& x) {
    using Bit = std::conditional_t<std::is_same_v<Real, float>, std::uint32_t, std::uint64_t>;
    using Bits [[gnu::vector_size(sizeof(Vector))]] = Bit;
    constexpr int fraction_bits = std::numeric_limits<Real>::digits - 1;
    // Adding this rounds to a whole number, which is then in the sum's lowest bits.
    constexpr Real rounder = Real{1.5} * static_cast<Real>(Bit{1} << fraction_bits);
    constexpr int degree = std::is_same_v<Real, float> ? 6 : 12;
    constexpr auto series = [] {
        std::array<double, degree + 1> terms{1};
        for (int power = 1; power <= degree; ++power) {
            terms[power] = terms[power - 1] / power;
        }
        return terms;
    }();
    const Vector shifted = x * static_cast<Real>(0x1.71547652b82fep0) + rounder;
    const Vector rest = x - (shifted - rounder) * static_cast<Real>(0x1.62e42fefa39efp-1);
    // The series is a polynomial in the fourth power, whose terms need not wait for each other.
    const auto term = [&](int power) { return static_cast<Real>(series[power]); };
    const Vector square = rest * rest;
    const Vector fourth = square * square;
    Vector sum = Vector{} + term(degree);
    if constexpr (degree % 4 == 2) {
        sum = (term(degree - 2) + term(degree - 1) * rest) + term(degree) * square;
    }
#pragma GCC unroll 3
    for (int power = degree / 4 * 4 - 4; power >= 0; power -= 4) {
        sum = (sum * fourth + (term(power + 2) + term(power + 3) * rest) * square) +
              (term(power) + term(power + 1) * rest);
    }
    x = reinterpret_cast<Vector>(reinterpret_cast<Bits>(sum) +
                                 (reinterpret_cast<Bits>(shifted) << fraction_bits));
}

}  // namespace interloci
