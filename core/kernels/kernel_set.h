#pragma once

// The interface of the pair scan's kernels. Only plain pointers and numbers cross it, because the kernels are
// compiled for other instruction sets and must not share an inline function with the rest of the program.
//
// Layout: a call is a genotype, as 0, 1 or 2 copies of the counted allele, or 3 if missing. A block is as
// many SNPs as a vector has bits, each in a lane, with one row for each sample. A plane is one bit of every
// call. A layer is one integer weight for each sample, which the kernels sum by genotype cell. A SNP's
// carriers are the samples whose call is not 0.

#include <cstddef>
#include <cstdint>

#include "core/kernels/screens/constants.h"

namespace interloci {

/// Rows are added sixteen at a time, so every run of a list is padded to a multiple of this.
inline constexpr std::size_t rows_per_chunk = 16;

/// The planes of the sums: call 1, call 2 and the missing call.
inline constexpr std::size_t plane_count = 3;

/// The planes of a row: the two bits of a call.
inline constexpr std::size_t stored_planes = 2;

/// Turns `KernelSet::lanes` SNPs from packed rows into one row a sample.
struct PlaneJob {
    const std::uint64_t* const* snp_rows;  ///< One a lane, as in GenotypeMatrix.
    std::size_t samples;
    std::uint32_t* rows;
};

/// The runs of a list whose rows weigh +2^d and −2^d, for one binary digit d.
struct DigitRuns {
    std::uint32_t added_chunks;
    std::uint32_t subtracted_chunks;
};

/// For every SNP of a block and every plane, sums the weights of the listed samples that have that call.
struct RowSumJob {
    const std::uint32_t* rows;
    bool has_missing;              ///< If not, a third of the work is spared.
    const std::uint32_t* samples;  ///< The runs, lowest digit first, added before subtracted.
    const DigitRuns* digits;
    std::size_t digit_count;
    std::uint32_t* scratch;  ///< Room for one row a chunk.
    std::int32_t* sums;      ///< Plane p's lanes start at p × stride. All three planes are written.
    std::size_t stride;
    bool adds;  ///< To what the sums hold, in place of replacing it.
};

/// The vectors that a quad of samples is packed into, and the most layers that one product sums.
inline constexpr std::size_t packed_vectors = 8;
inline constexpr std::size_t layers_per_product = 6;

/// Packs some samples' rows of a block for ProductJob.
struct PackJob {
    const std::uint32_t* rows;
    const std::uint32_t* samples;  ///< Four for each quad.
    std::size_t quads;
    std::uint32_t* packed;
};

/// For every SNP of a block and some layers, sums weight × call over a range of the packed quads.
struct ProductJob {
    const std::uint32_t* packed;
    std::size_t quads;  ///< All that were packed.
    std::size_t first_quad;
    std::size_t end_doubled_quad;  ///< The quads before this count twice.
    std::size_t end_quad;
    const std::int32_t* weights;  ///< [quad][layer], a signed byte for each sample.
    std::size_t layers;
    bool has_missing;
    /// [layer][plane][lane]. The first plane gets those sums, and the last the weights of the missing calls.
    std::int32_t* sums;
    std::size_t layer_stride;
};

struct ByteKernels {
    void (*pack)(const PackJob&);
    void (*multiply)(const ProductJob&);
};

/// One layer's sums for an anchor SNP with each SNP of a block.
struct LayerSums {
    const std::int32_t* cross;    ///< [anchor's call − 1][partner's call − 1][lane]
    const std::int32_t* partner;  ///< [partner's call − 1][lane], over all samples
    const std::int32_t* anchor;   ///< [anchor's call], over all samples
    float unit;                   ///< What a weight of 1 stands for.
};

/// Rows of the numbers in snp_term, as far as the screen reads them; the others are null.
struct SnpTermRows {
    const float* rows[snp_term::count];
    std::size_t anchor;
    std::size_t first_partner;  ///< The SNP in lane 0.
};

/// What to do with a job's layers. The Ask stages screen a trait, and nominate the lanes that they
/// cannot clear.
enum class ScreenStage {
    AskTable,  ///< Controls and cases, with no covariates.
    /// The same by the score test, which is no bound. It is for the additive coding under a wide margin.
    AskTableRoughly,
    AskRisks,  ///< Controls, cases, and the fitted risks' differences from the base risk and their squares.
    AskRisksAgain,  ///< Under another coding, from the states that AskRisks left.
    StartLinear,    ///< The samples.
    AskLinear,
};

/// The floats of state that each lane keeps from one stage to the next.
inline constexpr std::size_t screen_state_floats = 32;

/// One stage of the screen, for an anchor and a range of a block's lanes.
struct ScreenJob {
    ScreenStage stage;
    LayerSums layers[4];
    std::size_t first_lane;
    std::size_t end_lane;
    SnpTermRows of_group;
    TraitConstants trait;
    SnpTermRows of_trait;
    ScreenThresholds thresholds;
    float* states;  ///< Aligned to 64 bytes.
    std::uint32_t* nominated;
};

/// The kernels of one instruction set.
struct KernelSet {
    const char* name;
    std::size_t lanes;  ///< SNPs in a block: the bits in a vector.
    void (*build_planes)(const PlaneJob&);
    void (*sum_rows)(const RowSumJob&);

    /// Each returns how many lanes it nominated: those whose exact statistic may reach the threshold, or
    /// whose model may have no estimate.
    std::size_t (*screen_additive)(const ScreenJob&);
    std::size_t (*screen_genotypic)(const ScreenJob&);

    /// They may need further instructions, so ask byte_kernels_of().
    const ByteKernels* bytes = nullptr;
};

extern const KernelSet portable_kernels;
extern const KernelSet avx2_kernels;
extern const KernelSet avx512_kernels;
extern const ByteKernels avx512_byte_kernels;

}  // namespace interloci
