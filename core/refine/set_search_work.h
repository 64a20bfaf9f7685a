#pragma once

#include <span>
#include <vector>

#include "core/refine/best_sets.h"
#include "core/work/portable_work.h"

namespace interloci {

/// Passes one worker's nominees to BestSets, and remembers those of the current unit for its record.
class alignas(64) SetOffers {
public:
    struct Offer {
        std::array<Index, highest_order> snps{};
        std::size_t order = 0;
        ScoreRange range;
    };

    explicit SetOffers(BestSets& best) : best_(&best) {}

    /// As BestSets has them.
    double threshold() const { return best_->threshold(); }
    void offer(std::span<const Index> snps, ScoreRange range);

    /// The offers since the last call that may still be among the best.
    std::vector<Offer> take();

private:
    void forget_beaten();

    BestSets* best_;
    std::vector<Offer> offers_;
};

/// An exhaustive search, divided into units for one kind of device. A unit's record is its nominees.
class SetSearchWork : public PortableWork {
public:
    SetSearchWork(BestSets& best, std::size_t workers) : best_(best), offers_(workers, SetOffers(best)) {}

    void run_unit(std::size_t unit, std::size_t worker) final;
    std::string take_record(std::size_t unit, std::size_t worker) final;
    void absorb(std::string_view record) final;

protected:
    /// A worker always gets the same `offers`.
    virtual void search_unit(std::size_t unit, std::size_t worker, SetOffers& offers) = 0;

private:
    BestSets& best_;
    std::vector<SetOffers> offers_;
};

}  // namespace interloci
