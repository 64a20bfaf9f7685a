#include "core/pairs/pair_screen.h"

#include <algorithm>
#include <cstring>

namespace interloci {
namespace {

/// The anchor's call, then the partner's, with the missing call as 3.
using FullTable = std::array<std::array<std::int32_t, 4>, 4>;

[[gnu::always_inline]] inline FullTable complete_table(const LayerSums& sums, std::size_t lane,
                                                       std::size_t lanes) {
    FullTable table{};
#pragma GCC unroll 3
    for (std::size_t b = 1; b < 4; ++b) {
        table[0][b] = sums.partner[(b - 1) * lanes + lane];
#pragma GCC unroll 3
        for (std::size_t a = 1; a < 4; ++a) {
            table[a][b] = sums.cross[((a - 1) * plane_count + b - 1) * lanes + lane];
            table[0][b] -= table[a][b];
        }
    }
#pragma GCC unroll 4
    for (std::size_t a = 0; a < 4; ++a) {
        table[a][0] = sums.anchor[a] - table[a][1] - table[a][2] - table[a][3];
    }
    return table;
}

/// Equal slices, whose rows fit in a core's second-level cache.
std::size_t samples_per_slice(const ScreenPlan& plan, std::size_t samples, std::size_t lanes) {
    constexpr std::size_t slice_bytes = 384 << 10;
    // Bytes are packed from whole blocks.
    const bool has_bytes = std::ranges::any_of(plan.layers, &ScreenLayer::is_for_bytes);
    const std::size_t slices = has_bytes ? 1 : (samples * lanes / 4 + slice_bytes / 2) / slice_bytes;
    return samples / std::max<std::size_t>(slices, 1) + 1;
}

}  // namespace

/// One anchor with one block. A group's starting layers stay in their slots while it is screened, and its
/// linear traits pass through the last slot one at a time.
class PairScreen::BlockScreening {
public:
    static constexpr std::size_t slots = 4;

    BlockScreening(const PairScreen& screen, const Anchor& anchor, std::size_t first, std::size_t end,
                   std::span<const ScreenRequest> requests, Workspace& workspace, const Nominate& nominate)
        : screen_(screen),
          anchor_(anchor),
          lanes_(screen.lanes()),
          start_(first / lanes_ * lanes_),
          requests_(requests),
          workspace_(workspace),
          nominate_(nominate),
          has_dosages_(screen.margin_ != nullptr && screen.margin_->applies_to(anchor.place, first, end)) {
        workspace.cross.resize(slots * screen.cross_size());
        workspace.states.resize(requests.size() * screen_state_floats * lanes_);
        workspace.nominated.resize(lanes_);
        job_.first_lane = first - start_;
        job_.end_lane = end - start_;
        job_.nominated = workspace.nominated.data();
        screen.bytes_.pack(anchor.bytes, start_ / lanes_, workspace.bytes);
    }

    void screen(const ScreenGroup& group) {
        const bool is_linear = group.kind == ScreenGroup::Kind::Linear;
        model_ = is_linear ? RegressionModel::Linear : RegressionModel::Logistic;
        for (std::size_t slot = 0; slot < group.starting_layers; ++slot) {
            starting_[slot] = job_.layers[slot] = count(group.first_layer + slot, slot);
        }
        if (has_dosages_) {
            workspace_.is_linked.assign(lanes_, 0);
            screen_.margin_->mark_linked({starting_.data(),
                                          is_linear ? 1U : 2U,
                                          lanes_,
                                          job_.first_lane,
                                          job_.end_lane,
                                          {},
                                          {},
                                          workspace_.is_linked.data()},
                                         anchor_.place, start_);
        }
        job_.of_group = rows_of(group.terms);
        if (!is_linear) {
            ask(group.kind == ScreenGroup::Kind::Table ? ScreenStage::AskTable : ScreenStage::AskRisks,
                group.traits.front());
            return;
        }
        ask(ScreenStage::StartLinear, group.traits.front());
        for (const ScreenedTrait& trait : group.traits) {
            job_.layers[0] = count(trait.layer, slots - 1);
            ask(ScreenStage::AskLinear, trait);
        }
    }

private:
    LayerSums count(std::size_t layer, std::size_t slot) {
        const std::int32_t* margins = &screen_.margins_[layer][start_ * plane_count];
        if (screen_.bytes_.holds(layer)) {
            LayerSums sums = screen_.bytes_.sums(anchor_.bytes, layer, workspace_.bytes);
            sums.partner = margins;
            return sums;
        }
        LayerSums sums{nullptr, margins, anchor_.totals[layer].data(), screen_.plan_.layers[layer].unit};
        if (screen_.is_sliced()) {
            sums.cross = &anchor_.cross[layer * screen_.cross_size()];
            return sums;
        }
        std::int32_t* cross = &workspace_.cross[slot * screen_.cross_size()];
        for (std::size_t plane = 0; plane < plane_count; ++plane) {
            screen_.planes_.sum_rows(start_ / lanes_, anchor_.lists[layer][plane],
                                     cross + plane * plane_count * lanes_, lanes_, workspace_.scratch);
        }
        sums.cross = cross;
        return sums;
    }

    SnpTermRows rows_of(const SnpTermTable& terms) const {
        SnpTermRows rows{{}, anchor_.place, start_};
        std::ranges::transform(terms.rows, rows.rows, [](const std::vector<float>& row) {
            return row.empty() ? nullptr : row.data();
        });
        return rows;
    }

    void ask(ScreenStage stage, const ScreenedTrait& trait) {
        job_.trait = trait.constants;
        job_.of_trait = rows_of(trait.terms);
        for (std::size_t request = 0; request < requests_.size(); ++request) {
            job_.thresholds = requests_[request].of(model_);
            const bool shares_state = stage == ScreenStage::AskRisks && request > 0;
            job_.stage = shares_state ? ScreenStage::AskRisksAgain : stage;
            job_.states = &workspace_.states[(shares_state ? 0 : request) * screen_state_floats * lanes_];
            const auto kernel = requests_[request].coding == Coding::Additive
                                    ? screen_.kernels_.screen_additive
                                    : screen_.kernels_.screen_genotypic;
            const bool has_margin = has_dosages_ && requests_[request].coding == Coding::Additive &&
                                    stage != ScreenStage::StartLinear;
            if (has_margin) {
                job_.thresholds =
                    screen_.margin_->lowered(job_.thresholds, anchor_.place, start_ + job_.first_lane,
                                             start_ + job_.end_lane, trait.model);
                if (stage == ScreenStage::AskTable &&
                    DosageMargin::is_wide(requests_[request].of(model_), job_.thresholds)) {
                    job_.stage = ScreenStage::AskTableRoughly;
                }
            }
            const std::span<const std::uint32_t> nominated(job_.nominated, kernel(job_));
            if (has_margin) {
                pass_on_dosages(nominated, trait.model, request);
                continue;
            }
            for (const std::uint32_t lane : nominated) {
                nominate_({anchor_.place, start_ + lane, trait.model, request}, counted_table(lane));
            }
        }
    }

    /// The sieve takes the nominated lanes, but for the linked ones. All of those are nominated.
    void pass_on_dosages(std::span<const std::uint32_t> nominated, std::size_t model, std::size_t request) {
        const std::vector<std::uint8_t>& is_linked = workspace_.is_linked;
        const auto nominate = [&](std::size_t lane) {
            nominate_({anchor_.place, start_ + lane, model, request}, counted_table(lane));
        };
        for (const std::uint32_t lane : nominated) {
            if (is_linked[lane] != 0) {
                continue;
            }
            if (screen_.sieve_->takes(anchor_.place, start_ + lane)) {
                workspace_.unsifted.add(anchor_.dosages, start_ + lane, model, request, sample_counts(lane));
            } else {
                nominate(lane);
            }
        }
        for (std::size_t lane = 0; lane < lanes_; ++lane) {
            const void* next = std::memchr(&is_linked[lane], 1, lanes_ - lane);
            if (next == nullptr) {
                break;
            }
            lane = static_cast<const std::uint8_t*>(next) - is_linked.data();
            nominate(lane);
        }
    }

    DosageSieve::Counts sample_counts(std::size_t lane) const {
        DosageSieve::Counts counts{};
        for (const LayerSums& layer :
             std::span(starting_).first(model_ == RegressionModel::Logistic ? 2 : 1)) {
            const FullTable table = complete_table(layer, lane, lanes_);
#pragma GCC unroll 9
            for (std::size_t cell = 0; cell < counts.size(); ++cell) {
                counts[cell] += table[cell / 3][cell % 3];
            }
        }
        return counts;
    }

    PairTable counted_table(std::size_t lane) const {
        const FullTable first = complete_table(starting_[0], lane, lanes_);
        const FullTable cases =
            model_ == RegressionModel::Logistic ? complete_table(starting_[1], lane, lanes_) : FullTable{};
        PairTable cells;
        for (std::size_t cell = 0; cell < cells.size(); ++cell) {
            const double sum = cases[cell / 3][cell % 3];
            cells[cell] = {first[cell / 3][cell % 3] + sum, sum, sum};
        }
        return cells;
    }

    const PairScreen& screen_;
    const Anchor& anchor_;
    std::size_t lanes_;
    std::size_t start_;
    std::span<const ScreenRequest> requests_;
    Workspace& workspace_;
    const Nominate& nominate_;
    bool has_dosages_;
    ScreenJob job_{};
    RegressionModel model_{};
    std::array<LayerSums, slots> starting_{};
};

PairScreen::PairScreen(const GenotypeMatrix& genotypes, std::span<const Index> snps, const ScreenPlan& plan,
                       const KernelSet& kernels, const DosageMargin* margin, const DosageSieve* sieve)
    : genotypes_(genotypes),
      snps_(snps),
      plan_(plan),
      kernels_(kernels),
      margin_(margin),
      sieve_(sieve),
      planes_(genotypes, snps, kernels),
      bytes_(plan, planes_, kernels) {
    const std::size_t samples = genotypes.sample_count();
    const std::size_t slice = samples_per_slice(plan, samples, lanes());
    for (std::size_t first = 0; first < samples; first += slice) {
        for (const ScreenLayer& layer : plan.layers) {
            lists_.emplace_back(layer.weights, first, std::min(first + slice, samples));
        }
    }
    margins_.assign(plan.layers.size(),
                    AlignedVector<std::int32_t>(planes_.block_count() * plane_count * lanes()));
    AlignedVector<std::uint32_t> scratch;
    for (std::size_t block = 0; block < planes_.block_count(); ++block) {
        for (std::size_t list = 0; list < lists_.size(); ++list) {
            planes_.add_rows(block, lists_[list],
                             &margins_[list % margins_.size()][block * plane_count * lanes()], lanes(),
                             scratch);
        }
    }
}

double PairScreen::anchor_bytes() const {
    // Three in four samples carry the commonest alleles, and an anchor's memory is reused for other SNPs.
    constexpr double most_carriers = 0.85;
    double bytes = is_sliced() ? plan_.layers.size() * cross_size() * sizeof(std::int32_t) : 0;
    for (const RowList& list : lists_) {
        bytes += most_carriers * list.chunk_count() * rows_per_chunk * sizeof(std::uint32_t) +
                 2 * plane_count * sizeof(RowList);
    }
    return bytes + (sieve_ != nullptr ? sieve_->anchor_bytes(lanes()) : 0);
}

void PairScreen::prepare(std::size_t place, Anchor& anchor, Workspace& workspace) const {
    const std::size_t layers = plan_.layers.size();
    anchor.place = place;
    anchor.lists.resize(lists_.size());
    anchor.totals.assign(layers, {});
    workspace.calls.assign(genotypes_, snps_[place]);
    const CallCounts counts = genotypes_.count_calls(snps_[place]);
    const RowList nobody;
    bytes_.prepare(workspace.calls, anchor.bytes);
    if (sieve_ != nullptr) {
        sieve_->prepare(place, anchor.dosages);
    }
    for (std::size_t list = 0; list < lists_.size(); ++list) {
        if (bytes_.holds(list % layers)) {
            continue;
        }
        auto& totals = anchor.totals[list % layers];
        totals[0] += lists_[list].total_weight();
        workspace.carriers.select_carriers(lists_[list], workspace.calls);
        for (std::uint8_t call = 1; call <= missing_call; ++call) {
            workspace.of_call.select(counts[call] > 0 ? workspace.carriers : nobody, workspace.calls, call);
            anchor.lists[list][call - 1].copy_compactly(workspace.of_call);
            totals[call] += workspace.of_call.total_weight();
            totals[0] -= workspace.of_call.total_weight();
        }
    }
}

void PairScreen::count_by_slices(std::span<Anchor> anchors, std::size_t block, Workspace& workspace) const {
    const std::size_t layers = plan_.layers.size();
    for (Anchor& anchor : anchors) {
        anchor.cross.assign(layers * cross_size(), 0);
    }
    for (std::size_t first_list = 0; first_list < lists_.size(); first_list += layers) {
        for (Anchor& anchor : anchors) {
            std::int32_t* cross = anchor.cross.data();
            for (const auto& by_call : std::span(anchor.lists).subspan(first_list, layers)) {
                for (const RowList& list : by_call) {
                    planes_.add_rows(block, list, cross, lanes(), workspace.scratch);
                    cross += plane_count * lanes();
                }
            }
        }
    }
}

void PairScreen::screen(std::span<Anchor> anchors, std::size_t first, std::size_t end,
                        std::span<const ScreenRequest> requests, Workspace& workspace,
                        const Nominate& nominate) const {
    if (is_sliced()) {
        count_by_slices(anchors, first / lanes(), workspace);
    }
    for (const Anchor& anchor : anchors) {
        if (const std::size_t own_first = std::max(first, anchor.place + 1); own_first < end) {
            BlockScreening screening(*this, anchor, own_first, end, requests, workspace, nominate);
            for (const ScreenGroup& group : plan_.groups) {
                screening.screen(group);
            }
        }
    }
    if (sieve_ != nullptr) {
        sieve_->sift(workspace.unsifted, first, end, requests, nominate);
    }
}

}  // namespace interloci
