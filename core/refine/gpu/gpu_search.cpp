#include "core/refine/gpu/gpu_search.h"

#include <fmt/format.h>

#include <algorithm>
#include <atomic>

#include "core/kernels/gpu/trial_cohort.h"
#include "core/refine/gpu/prefix_runs.h"
#include "core/refine/gpu/score_kernels.h"
#include "core/refine/set_search_work.h"

namespace interloci {
namespace {

class GpuSetWork final : public SetSearchWork {
public:
    GpuSetWork(const Cohort& cohort, std::span<const Index> shortlist, const ExhaustiveSettings& settings,
               const std::vector<Gpu*>& gpus, BestSets& best, UnitRunner& runner)
        : SetSearchWork(best, runner.worker_count()),
          cancellation_(runner.cancellation()),
          top_(static_cast<double>(settings.top)),
          kernels_(cohort, shortlist, settings.order, settings.score, [&best] { return best.threshold(); }),
          units_(prefix_runs(kernels_.plan())),
          blocks_(gpus, kernels_.plan(), kernels_, runner) {}

    std::size_t unit_count() const override { return units_.size(); }
    double unit_cost(std::size_t unit) const override { return units_[unit].cost; }
    std::string layout() const override { return "GPU"; }

private:
    void search_unit(std::size_t unit, std::size_t worker, SetOffers& offers) override {
        const BlockTaker taker{
            worker, [&](const GpuBlock& part, Nominees& nominees) { offer(part, nominees.list, offers); }};
        for_each_block(units_[unit], kernels_.plan(),
                       [&](GpuBlock block) { search_block(std::move(block), taker); });
    }

    /// Until the threshold has risen, a whole block would overflow the list of nominees and be counted in
    /// vain. So blocks grow with the sets that have been searched, of which `top_` reached it.
    void search_block(GpuBlock block, const BlockTaker& taker) {
        constexpr double nominees_wanted = 32'768;
        double sets = 0;
        for (const hip::Prefix& prefix : block.prefixes) {
            sets += padded_pairs(block.rows, block.columns, prefix.limit);
        }
        const bool is_too_soon = sets > nominees_wanted * std::max(sets_searched_ / top_, 1.0);
        const std::vector<GpuBlock> parts = is_too_soon ? block.parts() : std::vector<GpuBlock>();
        for (const GpuBlock& part : parts) {
            search_block(part, taker);
        }
        if (parts.empty()) {
            blocks_.run(std::move(block), taker);
            sets_searched_ += sets;
        }
    }

    /// The best go first, and raise the threshold over most of the rest.
    void offer(const GpuBlock& block, std::span<hip::Nominee> nominees, SetOffers& offers) {
        const CountingPlan& plan = kernels_.plan();
        std::ranges::make_heap(nominees, {}, &hip::Nominee::at_most);
        for (; !nominees.empty() && nominees.front().at_most >= offers.threshold();
             nominees = nominees.first(nominees.size() - 1)) {
            cancellation_.throw_if_requested();
            std::ranges::pop_heap(nominees, {}, &hip::Nominee::at_most);
            const hip::Nominee& nominee = nominees.back();
            std::array<Index, highest_order> snps{plan.snps[nominee.row], plan.snps[nominee.column]};
            for (std::uint32_t member = 0; member < plan.prefix_length; ++member) {
                snps[2 + member] = plan.snps[block.prefixes[nominee.which].members[member]];
            }
            offers.offer(std::span(snps).first(2 + plan.prefix_length), {nominee.at_least, nominee.at_most});
        }
    }

    const Cancellation& cancellation_;
    double top_;
    std::atomic<double> sets_searched_ = 0;
    ScoreKernels kernels_;
    std::vector<PrefixRun> units_;
    BlockRunner blocks_;
};

/// Enough for several groups and steps, with two planes and with three.
std::string self_test_text(TableScore score, const std::shared_ptr<GpuPool>& gpus, UnitRunner& runner) {
    constexpr std::size_t snps = 21;
    constexpr std::size_t samples = 601;
    const TraitKind kind = score == TableScore::Anova ? TraitKind::Quantitative : TraitKind::CaseControl;
    const ExhaustiveSettings settings{.order = 3, .score = score, .top = 60, .gpus = gpus};
    std::string text;
    for (const bool has_missing_calls : {false, true}) {
        text += exact_text(search_exhaustively(trial_cohort(snps, samples, kind, has_missing_calls),
                                               first_indices(snps), settings, runner));
    }
    return text;
}

}  // namespace

std::optional<std::vector<Combination>> search_on_gpus(const Cohort& cohort, std::span<const Index> shortlist,
                                                       const ExhaustiveSettings& settings,
                                                       const Message& task, UnitRunner& runner) {
    if (!settings.gpus || std::ssize(shortlist) < settings.order) {
        return std::nullopt;
    }
    constexpr double cores_of_estimate = 2;
    const ExhaustiveSize size = size_of_search(cohort.genotypes, shortlist, settings);
    const double cpu_seconds =
        modelled_seconds(size) * cores_of_estimate / static_cast<double>(runner.worker_count());
    const SelfTest test{std::string(score_name(settings.score)),
                        std::bind_front(self_test_text, settings.score)};
    const std::vector<Gpu*> gpus = settings.gpus->ready(cpu_seconds, test, runner);
    std::optional<std::vector<Combination>> found;
    try_on_gpus(gpus, runner, [&] {
        BestSets best(cohort, settings.score, settings.top);
        GpuSetWork work(cohort, shortlist, settings, gpus, best, runner);
        runner.run(task, work);
        found = best.take(runner);
    });
    return found;
}

std::string exact_text(std::span<const Combination> sets) {
    std::string text;
    for (const Combination& set : sets) {
        text += fmt::format("{} {} {}\n", fmt::join(set.snps(), ","), set.n, set.score);
    }
    return text;
}

}  // namespace interloci
