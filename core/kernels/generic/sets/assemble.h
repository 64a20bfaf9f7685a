#pragma once

#include "core/kernels/generic/sets/cell_summing.h"
#include "core/kernels/generic/sets/pair_summing.h"
#include "core/kernels/generic/sets/set_screen.h"
#include "core/kernels/generic/sets/word_counting.h"

namespace interloci::exhaustive {

/// The search's kernels for an instruction set. An `Isa` gives:
///   Bits, Ints, Floats    vectors of 32-bit elements
///   samples_per_word      32, or 16 if count_bits takes only the low half of each byte
///   count_bits(bits)      counts that may be added together over `longest_run` samples
///   add_up(counts)        each element's total of such counts
///   rough_reciprocal(x)   within 4e-4 of 1 / x, relatively
///   square_root(x)
///   lane_mask(ints)       one bit an element, set where the element is negative
/// It must be declared in an unnamed namespace, for the reason that generic/assemble.h gives.
template <class Isa>
constexpr SetKernels assemble_set_kernels(const char* name) {
    return {name,
            Isa::samples_per_word,
            WordCounting<Isa>::transpose_tile,
            WordCounting<Isa>::count_stem,
            WordCounting<Isa>::sum_tile,
            CellSumming<Isa>::sum_cells,
            PairSumming<Isa>::sum_pairs,
            SetScreen<Isa>::screen};
}

}  // namespace interloci::exhaustive
