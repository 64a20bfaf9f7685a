#pragma once

#include <cstdint>
#include <cstdio>
#include <filesystem>
#include <map>
#include <memory>
#include <vector>

#include "core/pairs/pair_hit.h"

namespace interloci {

/// The best `top` hits up to a P value, in bounded memory: an external merge sort. Hits that do not fit are
/// written in sorted runs to an unnamed temporary file. It is for one thread at a time.
class SortedHits {
public:
    static constexpr std::size_t usual_hits_in_memory = std::size_t{1} << 19;

    using Order = bool (*)(const PairHit&, const PairHit&);
    static bool best_first(const PairHit& first, const PairHit& second) { return first < second; }

    /// Another `order` is only for keeping every hit, with no limit of `top`.
    SortedHits(double p_max, std::size_t top, std::filesystem::path scratch_folder,
               std::size_t hits_in_memory = usual_hits_in_memory, Order order = best_first);

    /// No hit with a larger P value will be kept. It falls once `top` are known. A hit with none is kept only
    /// while this is 1.
    PValue threshold() const { return threshold_; }

    /// Throws ResourceError if the disk is full.
    void add(const PairHit& hit);

    /// Ends the adding, and returns how many hits next() will give.
    std::size_t finish();

    /// Best first.
    PairHit next();

private:
    struct Run {
        std::uint64_t next_in_file = 0;
        std::uint64_t end_in_file = 0;
        std::vector<PairHit> waiting{};  ///< The best is last.
    };

    struct FileCloser {
        void operator()(std::FILE* file) const;
    };

    /// For the heap of runs.
    auto has_later_next() const {
        return [this](const Run& first, const Run& second) {
            return order_(second.waiting.back(), first.waiting.back());
        };
    }

    bool passes(const PairHit& hit) const;
    void tighten(const PairHit& hit);
    void sort_and_trim();
    void spill();
    void refill(Run& run);

    PValue threshold_;
    std::size_t top_;
    std::filesystem::path scratch_folder_;
    std::size_t hits_in_memory_;
    Order order_;
    std::vector<PairHit> hits_;
    std::map<std::int64_t, std::size_t> counts_;  ///< Of the hits that pass, by steps of −ln P.
    std::size_t count_ = 0;
    std::unique_ptr<std::FILE, FileCloser> file_;
    std::vector<Run> runs_;  ///< After finish(), a heap.
};

}  // namespace interloci
