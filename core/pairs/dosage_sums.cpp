#include "core/pairs/dosage_sums.h"

#if defined(__x86_64__)
#include <immintrin.h>
#endif

// As in core/base/cpu_clones.h, with fused multiply-add.
#if defined(__x86_64__) && !defined(__clang__)
#define INTERLOCI_FUSING_CLONES __attribute__((target_clones("arch=x86-64-v4", "arch=x86-64-v3", "default")))
#else
#define INTERLOCI_FUSING_CLONES
#endif

namespace interloci {
namespace {

std::int32_t sum_few_byte_products(const std::uint8_t* values, const std::int8_t* scores,
                                   std::size_t samples) {
    std::int32_t sum = 0;
    for (std::size_t sample = 0; sample < samples; ++sample) {
        sum += values[sample] * scores[sample];
    }
    return sum;
}

#if defined(__x86_64__)
constexpr std::size_t bytes_in_step = 64;

/// The compiler does not find the instruction that multiplies bytes.
[[gnu::target("avx2")]] std::int32_t sum_byte_products_by_avx2(const std::uint8_t* values,
                                                               const std::int8_t* scores, std::size_t steps,
                                                               const std::uint8_t* upcoming) {
    using Ints [[gnu::vector_size(32)]] = std::int32_t;
    const __m256i ones = _mm256_set1_epi16(1);
    Ints sums{};
    for (std::size_t first = 0; first < steps * bytes_in_step; first += bytes_in_step) {
        __builtin_prefetch(upcoming + first);
#pragma GCC unroll 2
        for (std::size_t place = first; place < first + bytes_in_step; place += sizeof(__m256i)) {
            const __m256i left = _mm256_loadu_si256(reinterpret_cast<const __m256i_u*>(values + place));
            const __m256i right = _mm256_loadu_si256(reinterpret_cast<const __m256i_u*>(scores + place));
            sums += Ints(_mm256_madd_epi16(_mm256_maddubs_epi16(left, right), ones));
        }
    }
    sums += __builtin_shufflevector(sums, sums, 4, 5, 6, 7, 0, 1, 2, 3);
    sums += __builtin_shufflevector(sums, sums, 2, 3, 0, 1, 6, 7, 4, 5);
    return sums[0] + sums[1];
}
#endif

}  // namespace

std::int32_t sum_byte_products(const std::uint8_t* values, const std::int8_t* scores, std::size_t samples,
                               [[maybe_unused]] const std::uint8_t* upcoming) {
#if defined(__x86_64__)
    if (__builtin_cpu_supports("avx2")) {
        const std::size_t whole = samples / bytes_in_step * bytes_in_step;
        return sum_byte_products_by_avx2(values, scores, samples / bytes_in_step, upcoming) +
               sum_few_byte_products(values + whole, scores + whole, samples - whole);
    }
#endif
    return sum_few_byte_products(values, scores, samples);
}

INTERLOCI_FUSING_CLONES
void round_dosages(const double* dosages, bool is_reversed, std::size_t samples, std::uint8_t* values) {
    constexpr float steps = 127;
    const float origin = is_reversed ? 2 * steps + 0.5F : 0.5F;
    const float scale = is_reversed ? -steps : steps;
#pragma omp simd
    for (std::size_t sample = 0; sample < samples; ++sample) {
        const float value = origin + scale * static_cast<float>(dosages[sample]);
        values[sample] = static_cast<std::uint8_t>(static_cast<int>(value > 0 ? value : 0));
    }
}

INTERLOCI_FUSING_CLONES
ScoreRounding round_scores(const std::uint8_t* values, float mean, const float* residuals,
                           const float* chances, std::size_t samples, std::int8_t* scores) {
    float largest = 1e-20F;
#pragma omp simd reduction(max : largest)
    for (std::size_t sample = 0; sample < samples; ++sample) {
        const float size = __builtin_fabsf(residuals[sample] * (values[sample] - mean));
        largest = size > largest ? size : largest;
    }
    const float unit = largest / (largest_score - 0.01F);
    const float scale = 1 / unit;
    std::int32_t sum = 0;
    float squared_error = 0;
#pragma omp simd reduction(+ : sum, squared_error)
    for (std::size_t sample = 0; sample < samples; ++sample) {
        const float score = scale * residuals[sample] * (values[sample] - mean);
        // A conversion rounds down only what is positive.
        const int rounded = static_cast<int>(score + chances[sample] + largest_score) - largest_score;
        scores[sample] = static_cast<std::int8_t>(rounded);
        sum += rounded;
        squared_error += (score - static_cast<float>(rounded)) * (score - static_cast<float>(rounded));
    }
    return {unit, static_cast<float>(sum), squared_error};
}

INTERLOCI_FUSING_CLONES
ProductSums sum_products(const std::uint8_t* a, const std::uint8_t* b, const float* weights,
                         const float* residuals, std::size_t samples) {
    constexpr std::size_t in_single_precision = 4096;
    constexpr std::size_t lanes = 8;
    using Floats [[gnu::vector_size(32), gnu::aligned(4), gnu::may_alias]] = float;
    using Ints [[gnu::vector_size(32)]] = std::int32_t;
    ProductSums sums;
    for (std::size_t first = 0; first < samples; first += in_single_precision) {
        const std::size_t end = first + in_single_precision < samples ? first + in_single_precision : samples;
        Floats product{};
        Floats with_a{};
        Floats with_b{};
        Floats squares{};
        Floats score{};
        for (std::size_t sample = first; sample < end; sample += lanes) {
            const std::uint8_t* x = a + sample;
            const std::uint8_t* y = b + sample;
            const Floats one =
                __builtin_convertvector(Ints{x[0], x[1], x[2], x[3], x[4], x[5], x[6], x[7]}, Floats);
            const Floats other =
                __builtin_convertvector(Ints{y[0], y[1], y[2], y[3], y[4], y[5], y[6], y[7]}, Floats);
            const Floats both = one * other;
            const Floats weighted = *reinterpret_cast<const Floats*>(weights + sample) * both;
            product += weighted;
            with_a += weighted * one;
            with_b += weighted * other;
            squares += weighted * both;
            score += *reinterpret_cast<const Floats*>(residuals + sample) * both;
        }
        for (std::size_t lane = 0; lane < lanes; ++lane) {
            sums = {sums.product + product[lane], sums.with_a + with_a[lane], sums.with_b + with_b[lane],
                    sums.squares + squares[lane], sums.score + score[lane]};
        }
    }
    return sums;
}

INTERLOCI_FUSING_CLONES
void mark_linked_lanes(const LinkageJob& job) {
    // A single layer is taken twice, which leaves the mean product as it is.
    const LayerSums one = job.layers[0];
    const LayerSums other = job.layers[job.layer_count - 1];
    const std::size_t lanes = job.lanes;
    const std::size_t end = job.end_lane;
    const std::int32_t called =
        one.anchor[0] + one.anchor[1] + one.anchor[2] + other.anchor[0] + other.anchor[1] + other.anchor[2];
    const float own_mean = *job.anchor[0];
    const float own_first = *job.anchor[1];
    const float own_second = *job.anchor[2];
    const float* means = job.partners[0];
    const float* firsts = job.partners[1];
    const float* seconds = job.partners[2];
    std::uint8_t* is_linked = job.is_linked;
#pragma omp simd
    for (std::size_t lane = job.first_lane; lane < end; ++lane) {
        const auto count = [&](std::size_t a, std::size_t b) {
            const std::size_t place = ((a - 1) * plane_count + b - 1) * lanes + lane;
            return one.cross[place] + other.cross[place];
        };
        const auto n = static_cast<float>(called - one.partner[2 * lanes + lane] -
                                          other.partner[2 * lanes + lane] + count(3, 3));
        const auto products =
            static_cast<float>(count(1, 1) + 2 * (count(1, 2) + count(2, 1)) + 4 * count(2, 2));
        const float excess = __builtin_fabsf(products - n * own_mean * means[lane]);
        const float by_first = own_first * firsts[lane];
        const float by_second = own_second * seconds[lane];
        is_linked[lane] = excess > n * (by_first < by_second ? by_first : by_second) ? 1 : 0;
    }
}

}  // namespace interloci
