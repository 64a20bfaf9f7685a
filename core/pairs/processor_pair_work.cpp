#include "core/pairs/processor_pair_work.h"

#include <algorithm>
#include <cmath>

#include "core/base/memory_budget.h"

namespace interloci {
namespace {

/// More anchors, or more layers, amortise the loading of a block into the cache. In a small study their lists
/// stay in the cache too.
std::size_t anchors_per_tile(const PairPass& pass) {
    constexpr std::size_t listed_samples = std::size_t{1} << 19;
    constexpr std::size_t most_small_samples = 7500;
    constexpr std::size_t lists_per_slice = 128;
    constexpr std::size_t most_anchors = 64;
    if (!pass.plan()) {
        return 1;
    }
    const std::size_t layers = pass.plan()->layers.size();
    const std::size_t samples = pass.genotypes().sample_count();
    return std::clamp<std::size_t>(
        (samples > most_small_samples ? lists_per_slice : listed_samples / samples) / layers, 1,
        most_anchors);
}

/// Fewer are listed at a time where they would crowd the memory.
std::size_t anchors_that_fit(const PairScreen& screen, std::size_t wanted, std::size_t workers) {
    const double fitting = MemoryBudget::left() / 2 / static_cast<double>(workers) / screen.anchor_bytes();
    const double bands = std::ceil(wanted / std::max(std::floor(fitting), 1.0));
    return static_cast<std::size_t>(std::ceil(wanted / bands));
}

/// A multiple of every kernel's lanes, and wide enough that listing an anchor's carriers costs little beside
/// it.
constexpr std::size_t partners_per_screened_tile = 16384;
constexpr std::size_t partners_per_fitted_tile = 1024;

}  // namespace

ProcessorPairWork::ProcessorPairWork(PairPass& pass, const UnitRunner& runner)
    : PairPassWork(pass),
      cancellation_(runner.cancellation()),
      anchors_per_band_(anchors_per_tile(pass)),
      tiles_(pass.space(), anchors_per_band_,
             pass.plan() ? partners_per_screened_tile : partners_per_fitted_tile),
      workers_(runner.worker_count()) {
    if (pass.plan()) {
        screen_.emplace(pass.genotypes(), pass.space().snps, *pass.plan(), *pass.settings().kernels,
                        pass.dosage_margin(), pass.dosage_sieve());
        anchors_per_band_ = anchors_that_fit(*screen_, anchors_per_band_, workers_.size());
    }
}

/// Counting grows with the anchor's carriers. Screening does not, and listing the carriers grows with the
/// samples.
double ProcessorPairWork::unit_cost(std::size_t unit) const {
    constexpr double carriers_worth_a_screen = 1000;
    constexpr double pairs_worth_a_list = 100;
    const PairTile tile = tiles_[unit];
    if (!screen_) {
        return tile.pair_count();
    }
    const double carriers = pass_.space().carriers[(tile.first_anchor + tile.end_anchor) / 2];
    const auto listed =
        static_cast<double>((tile.end_anchor - tile.first_anchor) * pass_.genotypes().sample_count());
    return tile.pair_count() * (carriers + carriers_worth_a_screen) + pairs_worth_a_list * listed;
}

void ProcessorPairWork::scan(const PairTile& tile, std::size_t worker) {
    for (std::size_t anchor = tile.first_anchor; anchor < tile.end_anchor; anchor += anchors_per_band_) {
        const PairTile band{anchor, std::min(anchor + anchors_per_band_, tile.end_anchor),
                            std::max(tile.first_partner, anchor + 1), tile.end_partner};
        if (screen_) {
            screen(band, worker);
        } else {
            fit_all(band, worker);
        }
    }
    pass_.merge_results(worker);
}

void ProcessorPairWork::fit_all(const PairTile& tile, std::size_t worker) {
    for (std::size_t anchor = tile.first_anchor; anchor < tile.end_anchor; ++anchor) {
        for (std::size_t model = 0; model < pass_.model_count(); ++model) {
            for (std::size_t partner = std::max(tile.first_partner, anchor + 1); partner < tile.end_partner;
                 ++partner) {
                for (std::size_t request = 0; request < pass_.requests(worker).size(); ++request) {
                    pass_.decide({anchor, partner, model, request}, nullptr, worker);
                }
            }
        }
    }
}

/// Blocks are the outer loop, so that each stays in the cache for all the anchors.
void ProcessorPairWork::screen(const PairTile& tile, std::size_t worker) {
    auto& [kept_anchors, workspace] = workers_[worker];
    kept_anchors.resize(anchors_per_band_);
    const std::span anchors(kept_anchors.data(), tile.end_anchor - tile.first_anchor);
    for (std::size_t place = 0; place < anchors.size(); ++place) {
        screen_->prepare(tile.first_anchor + place, anchors[place], workspace);
    }
    // An exact fit evicts the block from the cache, so nominees are fitted in batches.
    constexpr std::size_t most_waiting = 256;
    std::vector<std::pair<Nominee, PairTable>> waiting;
    const auto decide_waiting = [&] {
        for (const auto& [nominee, counts] : waiting) {
            pass_.decide(nominee, &counts, worker);
        }
        waiting.clear();
    };
    const Nominate nominate = [&](const Nominee& nominee, const PairTable& counts) {
        waiting.emplace_back(nominee, counts);
        if (waiting.size() == most_waiting) {
            decide_waiting();
        }
    };
    for (std::size_t start = tile.first_partner, end = 0; start < tile.end_partner; start = end) {
        cancellation_.throw_if_requested();
        end = std::min((start / screen_->lanes() + 1) * screen_->lanes(), tile.end_partner);
        screen_->screen(anchors, start, end, pass_.requests(worker), workspace, nominate);
    }
    decide_waiting();
}

}  // namespace interloci
