#pragma once

// The kernels of the exhaustive search. They work on a tile: the pairs of one block of SNPs (the rows) with
// another (the lanes), each pair completed to a set by the same other SNPs. As in kernel_set.h, only plain
// pointers and numbers cross this line.

#include <cstddef>
#include <cstdint>

namespace interloci::exhaustive {

/// The most SNPs on a side of a tile. Of the tile's own SNPs the rows come first, and the lanes start here.
inline constexpr std::size_t tile_edge = 64;

/// The elements of the widest vector. Arrays that kernels read are padded to a multiple of this.
inline constexpr std::size_t widest_vector = 16;

/// The 32-bit words that hold one sample's calls at all of a tile's SNPs.
inline constexpr std::size_t words_per_sample = 2 * tile_edge / 16;

/// Samples are transposed into words this many at a time.
inline constexpr std::size_t samples_per_transpose = 32;

/// The most samples in a WordRun, whose counts are kept in bytes, four to a lane.
inline constexpr std::size_t longest_run = 992;

/// What is summed over the cells: ANOVA and chi-square both need only the squares between them.
enum class SetScore { K2, MutualInformation, ChiSquare, Anova };

struct TileShape {
    std::size_t rows;
    std::size_t lanes;
    bool is_diagonal;    ///< Rows and lanes are the same SNPs, and a row pairs only with the lanes before it.
    std::size_t planes;  ///< 2 for calls 1 and 2; 3 if any of the SNPs also has missing calls.
};

/// The sums over each set's cells. A set's slot is row × tile_edge + lane.
struct alignas(64) TileTerms {
    float terms[tile_edge * tile_edge];
    std::uint32_t n[tile_edge * tile_edge];
    std::uint32_t sum[tile_edge * tile_edge];     ///< Of the samples' weights, modulo 2^32.
    std::uint32_t groups[tile_edge * tile_edge];  ///< The occupied cells; only for ANOVA.
};

/// Words whose samples all weigh the same.
struct WordRun {
    std::uint32_t first_word;
    std::uint32_t end_word;
    std::uint32_t is_counted;  ///< All ones, or 0 where the samples are also in another run that counts them.
    std::uint32_t weight;      ///< Modulo 2^32.
};

/// The samples that share a cell.
struct SampleGroup {
    std::uint32_t first_run;
    std::uint32_t end_run;
    std::uint32_t n;
    std::uint32_t sum;
};

/// Groups of samples with their calls at a tile's SNPs, a bit a call.
struct WordJob {
    const std::uint32_t* sample_rows;  ///< From `transpose_tile`, and then one row of zeros for the padding.
    const std::uint32_t* samples;      ///< Word after word, padded to a multiple of `samples_per_transpose`.
    std::size_t sample_count;
    const WordRun* runs;
    const SampleGroup* groups;
    std::size_t group_count;
    std::uint32_t* words;    ///< Room for sample_count / samples_per_word × 3 × 2 × tile_edge.
    std::uint32_t* margins;  ///< Room for group_count × 6 × 2 × tile_edge.
};

/// For every pair of a tile and every cell of some other SNPs, the pair's 3 × 3 table.
struct StemTables {
    std::uint32_t* sums;  ///< Room for 18 × cell_count × rows × the lanes padded to `widest_vector`.
    std::size_t cell_count;
    std::size_t rows;
};

/// A cell's samples in the low half, and the sum of their weights in the high half.
using PackedCell = std::uint64_t;

/// One pair's counts in each cell of the other SNPs. Each call, or pair of calls, has `stride` cells.
struct CellJob {
    const PackedCell* totals;
    const PackedCell* row;   ///< [call − 1][cell]
    const PackedCell* lane;  ///< [call − 1][cell]
    PackedCell* joint;       ///< [row's call − 1][lane's call − 1 of 3][cell]. The kernel clears it.
    std::size_t cell_count;  ///< Cells after these, up to a multiple of `widest_vector`, must be empty.
    std::size_t stride;
    std::size_t planes;
};

/// One SNP's sums with `tile_edge` others. The second layer has the weights. The first counts all samples for
/// ANOVA, and otherwise those of weight 0.
struct PairRowJob {
    const std::int32_t* joint = nullptr;  ///< [row's call − 1][layer][lane's call − 1][lane]
    const std::int32_t* lanes = nullptr;  ///< [layer][call − 1][lane]
    std::int32_t row[3][2]{};             ///< [call − 1][layer]
    std::int32_t totals[2]{};
    std::size_t stride = 0;  ///< From one call's lanes to the next.
};

/// A set whose score may reach the threshold, and two numbers that are sure to enclose it. For ANOVA they
/// enclose the squares between cells instead.
struct SetNominee {
    std::uint32_t slot;
    float low;
    float high;
};

struct SetScreenJob {
    SetScore score;
    float threshold;
    float cells;  ///< The most that a set can have.
    /// ANOVA only: the weights' squares, less those that the other SNPs' missing calls may take away.
    float squares;
    const float* row_missing_squares;
    const float* lane_missing_squares;
    float rounding_error;  ///< ANOVA only: the Euclidean length of the weights' errors.
    SetNominee* nominees;  ///< Room for every slot.
};

/// The kernels of one instruction set.
struct SetKernels {
    const char* name;
    std::size_t samples_per_word;

    /// Writes `words_per_sample` words for each sample, from the packed rows of the tile's 2 × tile_edge
    /// SNPs. It writes whole groups of 32 samples.
    void (*transpose_tile)(const std::uint64_t* const* snp_rows, std::size_t samples,
                           std::uint32_t* sample_rows);

    /// Tabulates the tile in each group.
    void (*count_stem)(const TileShape&, const WordJob&, const StemTables&);

    /// Sums the terms of the sets with one more SNP. The groups are that SNP's calls 1, 2 and missing in each
    /// of the stem's cells, and its call 0 has the rest.
    void (*sum_tile)(SetScore, const TileShape&, const WordJob&, const StemTables&, TileTerms&);

    /// Sums one set's terms into a slot.
    void (*sum_cells)(SetScore, const CellJob&, TileTerms&, std::size_t slot);

    /// Sums the terms of the pairs into the tile's first row.
    void (*sum_pairs)(SetScore, const PairRowJob&, TileTerms&);

    /// Returns how many sets it nominated.
    std::size_t (*screen)(const TileShape&, const TileTerms&, const SetScreenJob&);
};

extern const SetKernels portable_set_kernels;
extern const SetKernels avx2_set_kernels;
extern const SetKernels avx512_set_kernels;

}  // namespace interloci::exhaustive
