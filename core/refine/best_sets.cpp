#include "core/refine/best_sets.h"

#include <algorithm>
#include <cmath>

#include "core/work/for_each_unit.h"

namespace interloci {

BestSets::BestSets(const Cohort& cohort, TableScore score, std::size_t top)
    : genotypes_(cohort.genotypes), response_(cohort.trait), score_(score), top_(top) {}

void BestSets::offer(std::span<const Index> snps, ScoreRange range) {
    if (range.at_most < threshold()) {
        return;
    }
    Combination nominee{.order = static_cast<int>(snps.size()), .score = range.at_most};
    std::ranges::partial_sort_copy(snps, nominee.members);

    std::vector<Combination> overflow;
    {
        const std::lock_guard lock(mutex_);
        waiting_.push_back(nominee);
        highest_floors_.push(range.at_least);
        if (highest_floors_.size() > top_) {
            highest_floors_.pop();
            raise_threshold(highest_floors_.top());
        }
        // Where dropping frees too little room, the ranges overlap and only exact scores can tell them apart.
        if (const std::size_t room = 4 * top_ + 256; waiting_.size() >= room) {
            drop_beaten();
            if (waiting_.size() > room / 4 * 3) {
                overflow.swap(waiting_);
            }
        }
    }
    std::sort(overflow.begin(), overflow.end());
    score_exactly(overflow);
}

std::vector<Combination> BestSets::take(UnitRunner& runner) {
    constexpr std::size_t sets_a_unit = 32;
    drop_beaten();
    std::sort(waiting_.begin(), waiting_.end());
    for_each_range(runner, Message::tr("Scoring the best sets"), waiting_.size(), sets_a_unit,
                   [&](std::size_t begin, std::size_t end) {
                       score_exactly(std::span(waiting_).subspan(begin, end - begin));
                   });
    waiting_.clear();
    std::sort_heap(kept_.begin(), kept_.end());
    return std::move(kept_);
}

void BestSets::drop_beaten() {
    std::erase_if(waiting_, [&](const Combination& nominee) { return nominee.score < threshold(); });
}

/// The nominees come best first, so that the early ones raise the threshold over the rest.
void BestSets::score_exactly(std::span<const Combination> nominees) {
    for (Combination set : nominees) {
        if (set.score < threshold()) {
            return;
        }
        const CellTable cells = tabulate(genotypes_, set.snps(), response_);
        set.n = std::lround(total_of(cells).n);
        set.score = table_score(score_, cells);

        const std::lock_guard lock(mutex_);
        kept_.push_back(set);
        std::push_heap(kept_.begin(), kept_.end());
        if (kept_.size() > top_) {
            std::pop_heap(kept_.begin(), kept_.end());
            kept_.pop_back();
        }
        if (kept_.size() == top_) {
            raise_threshold(kept_.front().score);
        }
    }
}

void BestSets::raise_threshold(double score) {
    threshold_.store(std::max(threshold(), score), std::memory_order_relaxed);
}

}  // namespace interloci
