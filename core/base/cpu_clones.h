#pragma once

/// Compiles a function twice, with and without the population-count instruction, and picks one at start-up.
/// Clang cannot do so for a function that was declared before.
/// The baseline x86-64 target lacks that instruction, and std::popcount is several times slower without it.
#if defined(__x86_64__) && !defined(__clang__)
#define INTERLOCI_POPCOUNT_CLONES __attribute__((target_clones("popcnt", "default")))
#else
#define INTERLOCI_POPCOUNT_CLONES
#endif

/// The same for loops over floats, with and without AVX2.
#if defined(__x86_64__) && !defined(__clang__)
#define INTERLOCI_AVX2_CLONES __attribute__((target_clones("avx2", "default")))
#else
#define INTERLOCI_AVX2_CLONES
#endif

/// The same with AVX-512 too.
#if defined(__x86_64__) && !defined(__clang__)
#define INTERLOCI_WIDEST_CLONES __attribute__((target_clones("avx512f", "avx2", "default")))
#else
#define INTERLOCI_WIDEST_CLONES
#endif
