#pragma once

// The kernels' arguments. Every pointer is to device memory.
//
// A job counts the 3 × 3 tables of a block of rows × columns, both SNPs, within each cell of each of its
// prefixes. A weighted sum is made of plain counts: weights are written in base −2, and each digit of each
// layer is a *run* that lists the samples in which it is 1. Horner's rule adds the runs up. Their entries are
// sorted by the prefix's cell, so each run of each cell is one *segment* of a SNP's bit planes, and counting
// costs the same at any order.

#include <cstddef>
#include <cstdint>

#include "core/kernels/screens/constants.h"

namespace interloci::hip {

/// SNPs are laid out in groups, and entries in steps.
inline constexpr std::uint32_t group_snps = 16;
inline constexpr std::uint32_t step_entries = 256;
inline constexpr std::uint32_t step_words = step_entries / 32;

/// A stage is what comes into shared memory at a time. Planes hold whole stages.
inline constexpr std::uint32_t stage_steps = 4;
inline constexpr std::uint32_t stage_entries = stage_steps * step_entries;

/// The threads that share 16 rows × 8 or 16 columns. It need not be the hardware's wavefront.
inline constexpr std::uint32_t team_threads = 32;

inline constexpr std::uint32_t longest_prefix = 6;

/// How many parts of a size it takes to cover a count.
constexpr std::uint32_t parts_of(std::uint32_t count, std::uint32_t size) {
    return (count + size - 1) / size;
}

/// One word of entries of SNP g and of SNP g + 8 of a group.
struct alignas(8) WordPair {
    std::uint32_t low;
    std::uint32_t high;
};

/// Two words running. A plane of a group in a step is 32 of these, by g and then by word.
struct alignas(16) Quad {
    WordPair first;
    WordPair second;
};

/// A SNP's summed weights in one layer of one cell.
struct alignas(8) Margin {
    std::uint32_t one;
    std::uint32_t two;
};

/// The SNPs of a set other than its row and column.
struct Prefix {
    std::uint32_t limit;                    ///< Only SNPs at places below it join this prefix.
    std::uint32_t members[longest_prefix];  ///< Rows of SortJob::calls.
};

/// How the entries are divided by cell, layer and run.
struct Segments {
    const Prefix* prefixes;
    std::uint32_t* bounds;             ///< [prefix][cell × runs + run], and one more: where each begins.
    const std::uint32_t* layer_runs;   ///< Each layer's first run, and one more. The highest digit is first.
    const std::uint32_t* run_factors;  ///< What a layer's sum is multiplied by after each run, modulo 2³².
    std::uint32_t cells;
    std::uint32_t runs;
    std::uint32_t layers;
    std::uint32_t steps;
    std::uint32_t planes;  ///< Calls 1 and 2, from which the margins give the rest; or calls 0, 1 and 2.
};

/// The rows, or the columns.
struct Side {
    Quad* planes;         ///< [prefix][group][step][plane][32]
    Margin* margins;      ///< [prefix][cell][layer][SNP], with two planes only.
    std::uint32_t first;  ///< Its first SNP's place, a multiple of group_snps.
    std::uint32_t count;
    std::uint32_t groups;
};

/// A word of calls for each sample and group, in slabs of a few groups: [slab][sample][group]. One slab of
/// even a large cohort stays in the cache while it is gathered for every prefix.
struct BySample {
    /// Its samples are `slab_groups` words apart.
    constexpr std::uint32_t* of_group(std::uint32_t group) const {
        group += first_group;
        return words + std::size_t{group / slab_groups} * slab_groups * samples + group % slab_groups;
    }

    std::uint32_t* words;
    std::uint32_t samples;
    std::uint32_t slab_groups;
    std::uint32_t first_group;  ///< The one that a job numbers 0.
};

/// Turns packed SNPs, as in GenotypeMatrix, into words by sample.
struct TransposeJob {
    const std::uint32_t* calls;
    std::uint32_t words_per_snp;
    std::uint32_t snps;
    BySample by_sample;
};

/// Writes the segments' bounds, and the samples of the sorted entries.
struct SortJob {
    Segments segments;
    const std::uint32_t* calls;
    std::uint32_t words_per_snp;
    std::uint32_t prefix_length;
    const std::uint32_t* entries;
    const std::uint32_t* run_bounds;
    std::uint32_t* sorted;  ///< [prefix][steps × step_entries]
};

/// The threads that gather a step of a group. Each writes whole Quads.
inline constexpr std::uint32_t gatherers_a_step = step_words / 2;

/// The most groups in a slab: their words fill a sector of the cache.
inline constexpr std::uint32_t most_slab_groups = 8;

/// Writes a side's planes (Gather), and from them its margins (Margins).
struct SideJob {
    Segments segments;
    Side side;
    BySample by_sample;
    const std::uint32_t* sorted;
};

/// What a block of threads takes on. This is what is tuned.
struct TileShape {
    std::uint32_t row_groups = 1;
    std::uint32_t column_groups = 1;
};

/// Counts the tables of all rows with all columns.
struct TileJob {
    Segments segments;
    Side rows;
    Side columns;
    TileShape shape;
};

/// Tables are written in patches of a group of rows × half a group of columns, as a team holds them.
inline constexpr std::uint32_t patch_columns = group_snps / 2;
inline constexpr std::uint32_t patch_pairs = group_snps * patch_columns;

/// The row and the column of a patch's pair: four pairs for each thread of the team (step_counts.h).
constexpr std::uint32_t row_in_patch(std::uint32_t pair) {
    return pair / 16 + pair / 2 % 2 * 8;
}
constexpr std::uint32_t column_in_patch(std::uint32_t pair) {
    return pair / 4 % 4 * 2 + pair % 2;
}

/// Writes out the tables of the pairs whose row's place is below their column's, and of some others.
struct TablesJob {
    TileJob tile;
    std::int32_t* tables;  ///< [prefix][patch, by rows][cell][layer][3 × row's call + column's call][pair]
};

/// A set or pair that the CPU must compute exactly.
struct Nominee {
    std::uint32_t which;  ///< The prefix of a set, or the trait and coding of a pair.
    std::uint32_t row;    ///< Places.
    std::uint32_t column;
    float at_least;  ///< The range of a set's exact score.
    float at_most;
};

/// A count above the capacity means that some nominees were not kept.
struct Nominations {
    Nominee* nominees;
    std::int32_t* details;  ///< A fixed number of words for each nominee, which may be none.
    std::uint32_t* count;
    std::uint32_t capacity;
};

/// What both kinds of score need. There are two layers, and the first has one run.
struct SetJob {
    TileJob tile;
    Nominations nominations;
    float threshold;
    std::int32_t totals[2];  ///< Of each layer over all samples.
};

/// K2 and mutual information, from controls and cases: the sum over cells of
/// f(controls) + f(cases) − f(controls + cases + shift), less that of their total. Each sample weighs
/// `look_up_weight`, so that a count is its entry's distance in bytes.
inline constexpr std::uint32_t look_up_weight = sizeof(std::uint32_t);
struct LookUpJob {
    SetJob set;
    const std::uint32_t* by_count;  ///< f in fixed point, modulo 2³²: only the final difference need fit.
    std::uint32_t shared_counts;    ///< How much of it goes into shared memory; a multiple of 4.
    std::uint32_t shift;
    float unit;
    float rounding_error;
    bool is_per_sample;
};

/// Chi-square, from controls and cases, and the F test, from samples and a rounded trait.
struct SquaresJob {
    SetJob set;
    bool is_f_test;
    float relative_error;
    float total_squares;           ///< This and the rest are for the F test.
    float rounding_error;          ///< The Euclidean length of the weights' errors.
    const float* missing_squares;  ///< By place: the squared weights of the samples without a call.
    const float* prefix_squares;   ///< By prefix: the same, added up over its members.
    const double* log_gamma_half;  ///< ln Γ(n / 2)
};

/// A nominated pair comes with its tables of controls and cases, or of samples and zeros.
inline constexpr std::uint32_t pair_details = 18;

/// Where one of a screen's layers lies. As many share a counted layer as fit its 32 bits, since writing and
/// reading the tables takes longer than counting them.
struct alignas(8) LayerField {
    /// The factor drops the fields above, the bias makes this one and those below start from 0, and the shift
    /// drops those below.
    constexpr std::int32_t value_in(std::int32_t sum) const {
        return static_cast<std::int32_t>((static_cast<std::uint32_t>(sum) * factor + bias) >> spare_bits) +
               least;
    }

    std::uint32_t counted_layer;
    std::uint32_t factor;
    std::uint32_t bias;
    std::uint32_t spare_bits;
    std::int32_t least;
    float unit;
};

/// As ScreenGroup::Kind.
enum class ScreenKind : std::uint32_t { Table, Linear, Logistic };

/// For each snp_term, a row of ScreeningJob::term_rows.
struct TermRows {
    std::uint32_t of[snp_term::count];
};

struct TraitScreen {
    std::uint32_t model;
    std::uint32_t layer;
    TraitConstants constants;
    TermRows terms;
};

/// Screens a block's tables for one ScreenGroup and one coding.
struct ScreeningJob {
    const std::int32_t* tables;
    Side rows;
    Side columns;
    std::uint32_t first_partner;
    std::uint32_t places;
    std::uint32_t counted_layers;
    const LayerField* fields;  ///< By the screens' layer.
    const float* term_rows;    ///< [row][place]
    Nominations nominations;

    ScreenKind kind;
    std::uint32_t first_layer;
    TermRows terms;
    const TraitScreen* traits;
    std::uint32_t trait_count;

    std::uint32_t request;  ///< The coding's place among the scan's `requests` codings.
    std::uint32_t requests;
    ScreenThresholds thresholds;
};

}  // namespace interloci::hip
