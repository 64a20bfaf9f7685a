#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "core/kernels/set_kernels.h"
#include "core/refine/exhaustive/prefix_cells.h"

namespace interloci::exhaustive {

/// Lets a kernel that only counts bits also sum a trait. Each integer weight is written as a sum of a few
/// parts, its digits in some base, and a sample is listed once for each part, with the other samples whose
/// part has that value. The trait's sum is then Σ value × count. Cases and controls need one part.
struct SplitWeights {
    /// More parts mean more samples to count, and fewer mean more distinct values in each group. The cheapest
    /// split for groups of this size is chosen.
    SplitWeights(const TraitWeights& weights, double group_size);

    struct Addend {
        std::int32_t value;
        bool is_counted;  ///< Each sample has exactly one such addend.
    };

    std::size_t parts = 1;
    std::vector<Addend> addends;
    std::vector<std::uint32_t> of_samples;  ///< [sample][part]
};

/// Sorts samples by group and by addend, and cuts them into the runs of words that the kernels take.
class SampleGroups {
public:
    SampleGroups(const SearchPanel& panel, const SplitWeights& split, std::size_t samples_per_word);

    /// A group for each cell.
    void group_everyone(const PrefixCells& cells);
    /// A group for each cell and each of the SNP's calls 1, 2 and missing.
    void group_carriers(const PrefixCells& cells, std::size_t place);

    std::span<const std::uint32_t> samples() const { return {samples_.data(), length_}; }
    std::span<const WordRun> runs() const { return runs_; }
    std::span<const SampleGroup> groups() const { return groups_; }

private:
    struct Member {
        std::uint32_t sample;
        std::uint32_t first_key;  ///< A key is group × addends + addend.
    };

    void sort(std::span<const Member> members, std::size_t group_count);
    void lay_out_run(SplitWeights::Addend addend, std::size_t& cursor, SampleGroup& group);
    void pad(std::size_t multiple);

    const SearchPanel& panel_;
    const SplitWeights& split_;
    std::size_t samples_per_word_;

    std::vector<Member> members_;
    std::vector<std::size_t> cursors_;    ///< By key.
    std::vector<std::uint32_t> samples_;  ///< Only the first `length_` count.
    std::size_t length_ = 0;
    std::vector<WordRun> runs_;
    std::vector<SampleGroup> groups_;
};

}  // namespace interloci::exhaustive
