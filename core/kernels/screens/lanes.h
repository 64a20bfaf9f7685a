#pragma once

// The screens of the pair scan. One source serves vector lanes, GPU threads, and a repeat in double
// precision, so it is C++17 and calls nothing from the standard library.
//
// A layer is one integer weight a sample. A screen is given a pair's 3 × 3 tables of summed weights, over the
// samples called at both SNPs, and never loops over samples. It "clears" a pair whose exact statistic is
// surely under the threshold and whose model surely has an estimate. Every test is written so that a NaN
// fails it, which nominates the pair.
//
// A lane type L gives:
//   Real, Mask            a number for each pair in flight, and what comparing two of them gives
//   square_root(x)
//   exponential(x)        good to 1e-5 for |x| up to 20
//   all(mask)

#include <math.h>

#include "core/kernels/screens/constants.h"

#if defined(__CUDACC__) || defined(__HIPCC__)
#define INTERLOCI_SCREEN __host__ __device__ inline __attribute__((always_inline))
#define INTERLOCI_UNROLL _Pragma("unroll")
#define INTERLOCI_UNROLL_ON_GPU INTERLOCI_UNROLL
#else
#define INTERLOCI_SCREEN inline __attribute__((always_inline))
#define INTERLOCI_UNROLL _Pragma("GCC unroll 16")
#define INTERLOCI_UNROLL_ON_GPU
#endif

namespace interloci::screens {

/// One pair at a time, in float or in double.
template <class Number>
struct ScalarLane {
    using Real = Number;
    using Mask = int;

    static INTERLOCI_SCREEN float square_root(float x) { return sqrtf(x); }
    static INTERLOCI_SCREEN double square_root(double x) { return sqrt(x); }
    static INTERLOCI_SCREEN float exponential(float x) { return expf(x); }
    static INTERLOCI_SCREEN bool all(Mask mask) { return mask != 0; }
};

template <class L, int Count>
struct Reals {
    typename L::Real values[Count];

    INTERLOCI_SCREEN typename L::Real& operator[](int place) { return values[place]; }
    INTERLOCI_SCREEN const typename L::Real& operator[](int place) const { return values[place]; }
};

/// Cell 3a + b, for the anchor's call a and the partner's call b.
template <class L>
using Table = Reals<L, 9>;

/// The values of snp_term for both SNPs of a pair.
template <class L>
struct SnpTerms {
    Reals<L, snp_term::count> anchor;
    Reals<L, snp_term::count> partner;

    INTERLOCI_SCREEN typename L::Real sum(int term) const { return anchor[term] + partner[term]; }
    INTERLOCI_SCREEN typename L::Real least(int term) const {
        return anchor[term] < partner[term] ? anchor[term] : partner[term];
    }
};

/// Small functions on lanes, for the screens to inherit. A NaN in `x` comes out again.
template <class L>
struct LaneMaths {
    using Real = typename L::Real;
    using Mask = typename L::Mask;

    /// A pivot under this share of its diagonal has lost too many digits to be trusted. At the limit the
    /// error is a few per cent, which `slack` covers.
    static constexpr float smallest_pivot = 2e-3F;
    static constexpr float slack = 0.93F;

    static INTERLOCI_SCREEN Real number(float value) { return Real{} + value; }
    static INTERLOCI_SCREEN Real at_least(Real x, Real floor) { return x < floor ? floor : x; }
    static INTERLOCI_SCREEN Real at_most(Real x, Real ceiling) { return x > ceiling ? ceiling : x; }
    static INTERLOCI_SCREEN Real magnitude(Real x) { return at_least(x, -x); }
    static INTERLOCI_SCREEN Real root(Real x) { return L::square_root(at_least(x, Real{})); }
    static INTERLOCI_SCREEN Real one_if(Mask mask) { return mask ? number(1) : Real{}; }
    static INTERLOCI_SCREEN Real inverse_or_zero(Real x) { return x > 0 ? 1 / x : Real{}; }

    static INTERLOCI_SCREEN Real row_sum(const Table<L>& table, int a) {
        return table[3 * a] + table[3 * a + 1] + table[3 * a + 2];
    }
    static INTERLOCI_SCREEN Real column_sum(const Table<L>& table, int b) {
        return table[b] + table[3 + b] + table[6 + b];
    }
    static INTERLOCI_SCREEN Real total(const Table<L>& table) {
        return row_sum(table, 0) + row_sum(table, 1) + row_sum(table, 2);
    }

    static INTERLOCI_SCREEN Table<L> added(Table<L> table, const Table<L>& other) {
        INTERLOCI_UNROLL
        for (int cell = 0; cell < 9; ++cell) {
            table[cell] += other[cell];
        }
        return table;
    }

    /// 0, which clears nothing, where `df` is under 1.
    static INTERLOCI_SCREEN Real threshold(const ScreenThresholds& thresholds, Real df) {
        Real chosen{};
        INTERLOCI_UNROLL
        for (int each = 1; each <= 4; ++each) {
            chosen = df >= static_cast<float>(each) ? number(slack * thresholds.by_df[each]) : chosen;
        }
        return chosen;
    }
};

}  // namespace interloci::screens
