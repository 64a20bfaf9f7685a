#include "core/refine/exhaustive/cpu_search.h"

#include <functional>
#include <memory>
#include <utility>

#include "core/refine/exhaustive/carrier_counter.h"
#include "core/refine/exhaustive/nominator.h"
#include "core/refine/exhaustive/pair_search.h"
#include "core/refine/exhaustive/word_counter.h"

namespace interloci::exhaustive {
namespace {

SetScore for_kernels(TableScore score) {
    switch (score) {
        case TableScore::K2:
            return SetScore::K2;
        case TableScore::MutualInformation:
            return SetScore::MutualInformation;
        case TableScore::ChiSquare:
            return SetScore::ChiSquare;
        case TableScore::Anova:
            break;
    }
    return SetScore::Anova;
}

/// One thread's walk, depth first, through the SNPs that complete a tile's pairs.
class SetWalker {
public:
    SetWalker(const SearchPanel& panel, const CpuSearch& search, std::unique_ptr<TileCounter> counter,
              SetOffers& best, const Cancellation& cancellation)
        : panel_(panel),
          other_count_(static_cast<std::size_t>(search.order) - 2),
          stride_(cell_stride(static_cast<std::size_t>(search.order))),
          cancellation_(cancellation),
          counter_(std::move(counter)),
          nominator_(panel, for_kernels(search.score), *search.kernels, best),
          cells_(other_count_, PrefixCells(panel, stride_)) {}

    void search(const SetUnit& unit) {
        others_.clear();
        counter_->begin_tile(unit.tile);
        walk(unit, unit.tile);
    }

private:
    /// From the first place that may follow `others_` to the one after the last.
    std::pair<std::size_t, std::size_t> next_places(const SetUnit& unit) const {
        if (others_.empty()) {
            return {unit.first_third, unit.end_third};
        }
        if (others_.size() == 1 && unit.fourth) {
            return {*unit.fourth, *unit.fourth + 1};
        }
        return {others_.back() + 1, panel_.snp_count() + 1 - (other_count_ - others_.size())};
    }

    void walk(const SetUnit& unit, const PairTile& tile) {
        const std::size_t depth = others_.size();
        const bool is_last = depth + 1 == other_count_;
        if (is_last) {
            counter_->begin_stem(tile, cells_[depth]);
        }
        const auto [first, end] = next_places(unit);
        for (std::size_t place = first; place < end; ++place) {
            const PairTile part = tile.before(place);
            if (part.pair_count() == 0) {
                continue;
            }
            others_.push_back(place);
            if (is_last) {
                finish(part, place);
            } else {
                list_carriers(panel_, place, stride_, carriers_);
                cells_[depth + 1].extend(cells_[depth], carriers_);
                walk(unit, part);
            }
            others_.pop_back();
        }
    }

    void finish(const PairTile& tile, std::size_t last) {
        cancellation_.throw_if_requested();
        counter_->sum_terms(tile, last, terms_);
        nominator_.nominate(tile, others_, terms_);
    }

    TileTerms terms_{};
    const SearchPanel& panel_;
    std::size_t other_count_;
    std::size_t stride_;
    const Cancellation& cancellation_;
    std::unique_ptr<TileCounter> counter_;
    Nominator nominator_;
    std::vector<std::size_t> others_;
    std::vector<PrefixCells> cells_;  ///< Element d is for the first d of `others_`.
    std::vector<Carrier> carriers_;
};

class SearchWork final : public SetSearchWork {
public:
    using WalkerMaker = std::function<std::unique_ptr<SetWalker>(SetOffers&)>;

    SearchWork(const SetUnits& units, BestSets& best, std::size_t workers, WalkerMaker make_walker)
        : SetSearchWork(best, workers),
          units_(units),
          make_walker_(std::move(make_walker)),
          walkers_(workers) {}

    std::size_t unit_count() const override { return units_.count(); }
    double unit_cost(std::size_t unit) const override { return units_.set_count(units_[unit]); }

private:
    void search_unit(std::size_t unit, std::size_t worker, SetOffers& offers) override {
        if (unit_cost(unit) == 0) {
            return;
        }
        if (!walkers_[worker]) {
            walkers_[worker] = make_walker_(offers);
        }
        walkers_[worker]->search(units_[unit]);
    }

    SetUnits units_;
    WalkerMaker make_walker_;
    std::vector<std::unique_ptr<SetWalker>> walkers_;
};

}  // namespace

void search_on_cpu(const Cohort& cohort, std::span<const Index> shortlist, const CpuSearch& search,
                   const Message& task, BestSets& best, UnitRunner& runner) {
    const SearchPanel panel(cohort, shortlist, search.score, search.method);
    const auto order = static_cast<std::size_t>(search.order);
    const SetScore score = for_kernels(search.score);
    const auto run = [&](std::size_t edge,
                         const std::function<std::unique_ptr<TileCounter>()>& make_counter) {
        SearchWork work(SetUnits(panel.snp_count(), order, edge), best, runner.worker_count(),
                        [&](SetOffers& offers) {
                            return std::make_unique<SetWalker>(panel, search, make_counter(), offers,
                                                               runner.cancellation());
                        });
        runner.run(task, work);
    };
    if (search.method == CountingMethod::Rows) {
        PairSearch work(panel, score, *search.row_kernels, *search.kernels, best, runner);
        runner.run(task, work);
    } else if (search.method == CountingMethod::Words) {
        const SplitWeights split = WordCounter::split_for(panel, order);
        run(tile_edge, [&] { return std::make_unique<WordCounter>(panel, split, score, *search.kernels); });
    } else {
        const CarrierCounter::Lists lists = CarrierCounter::lists_of(panel, order);
        run(CarrierCounter::edge_for(panel.sample_count()),
            [&] { return std::make_unique<CarrierCounter>(panel, lists, order, score, *search.kernels); });
    }
}

}  // namespace interloci::exhaustive
