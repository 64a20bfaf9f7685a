#include "core/stats/outer_products.h"

#include <algorithm>
#include <span>

#include "core/base/cpu_clones.h"
#include "core/stats/four_doubles.h"

namespace interloci {
namespace {

/// A multiple of four rows.
struct RowBatch {
    std::span<const double* const> rows;
    const double* weights;
    double* scaled;  ///< Room for each row times its weight.
    CellMoments& moments;
};

/// Four rows of the triangle from `first`, at `Width` columns from `place`.
template <std::size_t Width>
[[gnu::always_inline]] inline void add_tile(const RowBatch& batch, std::size_t first, std::size_t place) {
    using Vector [[gnu::vector_size(8 * Width), gnu::aligned(8), gnu::may_alias]] = double;
    const std::size_t stride = batch.moments.stride;
    const std::size_t height = std::min<std::size_t>(4, batch.moments.covariates - first);
    double* corner = batch.moments.products.data() + first * stride + place;
    Vector sums[4];
#pragma GCC unroll 4
    for (std::size_t row = 0; row < 4; ++row) {
        sums[row] = row < height ? *reinterpret_cast<Vector*>(corner + row * stride) : Vector{};
    }
    for (std::size_t sample = 0; sample < batch.rows.size(); sample += 4) {
        const Vector a = *reinterpret_cast<const Vector*>(batch.rows[sample] + place);
        const Vector b = *reinterpret_cast<const Vector*>(batch.rows[sample + 1] + place);
        const Vector c = *reinterpret_cast<const Vector*>(batch.rows[sample + 2] + place);
        const Vector d = *reinterpret_cast<const Vector*>(batch.rows[sample + 3] + place);
#pragma GCC unroll 4
        for (std::size_t row = 0; row < 4; ++row) {
            const double* factors = batch.scaled + sample * stride + first + row;
            sums[row] +=
                (factors[0] * a + factors[stride] * b) + (factors[2 * stride] * c + factors[3 * stride] * d);
        }
    }
#pragma GCC unroll 4
    for (std::size_t row = 0; row < 4; ++row) {
        if (row < height) {
            *reinterpret_cast<Vector*>(corner + row * stride) = sums[row];
        }
    }
}

template <std::size_t Width>
[[gnu::always_inline]] inline void add_batch(const RowBatch& batch) {
    const std::size_t stride = batch.moments.stride;
    for (std::size_t sample = 0; sample < batch.rows.size(); ++sample) {
        for (std::size_t place = 0; place < stride; place += 4) {
            *reinterpret_cast<Four*>(batch.scaled + sample * stride + place) =
                batch.weights[sample] * *reinterpret_cast<const Four*>(batch.rows[sample] + place);
        }
    }
    for (std::size_t first = 0; first < batch.moments.covariates; first += 4) {
        std::size_t place = 0;
        for (; place + Width <= first + 4; place += Width) {
            add_tile<Width>(batch, first, place);
        }
        if (place <= first) {
            add_tile<4>(batch, first, place);
        }
    }
}

INTERLOCI_AVX2_CLONES void add_narrow_batch(const RowBatch& batch) {
    add_batch<4>(batch);
}

#if defined(__x86_64__)
[[gnu::target("avx512f")]] void add_wide_batch(const RowBatch& batch) {
    add_batch<8>(batch);
}
#endif

}  // namespace

void OuterProducts::add(std::span<const double> weights, const double* const* rows) {
    flush();
    std::ranges::copy(weights, weights_.begin());
    std::copy_n(rows, weights.size(), rows_.begin());
    waiting_ = weights.size();
}

void OuterProducts::flush() {
    if (waiting_ == 0) {
        return;
    }
    for (; waiting_ % 4 != 0; ++waiting_) {
        weights_[waiting_] = 0;
        rows_[waiting_] = rows_[0];
    }
    const RowBatch whole{std::span(rows_).first(waiting_), weights_.data(), scaled_.data(), moments_};
    waiting_ = 0;
#if defined(__x86_64__)
    if (__builtin_cpu_supports("avx512f")) {
        add_wide_batch(whole);
        return;
    }
#endif
    add_narrow_batch(whole);
}

}  // namespace interloci
