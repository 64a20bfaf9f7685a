#include "core/pairs/gpu/gpu_pass.h"

#include <fmt/core.h>

#include <algorithm>
#include <mutex>
#include <optional>

#include "core/kernels/gpu/trial_cohort.h"
#include "core/pairs/gpu/screen_kernels.h"
#include "core/pairs/processor_pair_work.h"

namespace interloci {
namespace {

using std::uint32_t;

/// A unit's nominees are fitted by one thread, so even a small scan needs many units. A large one takes wider
/// tiles, whose SNPs are laid out less often.
std::size_t tile_edge(const PairSpace& space) {
    constexpr std::size_t tiles_across = 16;
    constexpr std::size_t widest = 256;
    const std::size_t groups = space.snps.size() / hip::group_snps / tiles_across;
    return hip::group_snps * (groups >= 2 * widest ? widest : std::clamp<std::size_t>(groups, 2, widest / 2));
}

PairTable counts_of(std::span<const std::int32_t> details) {
    PairTable cells;
    for (std::size_t cell = 0; cell < cells.size(); ++cell) {
        const double cases = details[cells.size() + cell];
        cells[cell] = {details[cell] + cases, cases, cases};
    }
    return cells;
}

class GpuPairWork final : public PairPassWork {
public:
    GpuPairWork(PairPass& pass, const std::vector<Gpu*>& gpus, UnitRunner& runner)
        : PairPassWork(pass),
          runner_(runner),
          tiles_(pass.space(), tile_edge(pass.space()), tile_edge(pass.space())),
          kernels_(pass),
          blocks_(gpus, kernels_.plan(), kernels_, runner) {}

    std::size_t unit_count() const override { return tiles_.size(); }
    double unit_cost(std::size_t unit) const override { return tiles_[unit].pair_count(); }
    std::string layout() const override { return "GPU"; }

private:
    void scan_unit(std::size_t unit, std::size_t worker) override {
        const PairTile tile = tiles_[unit];
        const auto range = [](std::size_t first, std::size_t end) {
            return PlaceRange{static_cast<uint32_t>(first - first % hip::group_snps),
                              static_cast<uint32_t>(end)};
        };
        const PlaceRange partners = range(tile.first_partner, tile.end_partner);
        blocks_.run({range(tile.first_anchor, tile.end_anchor), partners, {{partners.end, {}}}},
                    {worker, [&](const GpuBlock& /*block*/, Nominees& nominees) { fit(nominees, worker); },
                     [&](const GpuBlock& block) { scan_on_cpu(block, worker); }});
    }

    void fit(const Nominees& nominees, std::size_t worker) {
        const std::size_t codings = pass_.settings().codings.size();
        for (std::size_t place = 0; place < nominees.list.size(); ++place) {
            const hip::Nominee& nominee = nominees.list[place];
            const PairTable counts =
                counts_of(std::span(nominees.details).subspan(place * hip::pair_details));
            pass_.decide({nominee.row, nominee.column, nominee.which / codings, nominee.which % codings},
                         &counts, worker);
        }
        pass_.merge_results(worker);
    }

    void scan_on_cpu(const GpuBlock& block, std::size_t worker) {
        {
            const std::lock_guard lock(mutex_);
            if (!on_cpu_) {
                runner_.report(
                    Notice{false, Message::tr("No GPU is left, so the CPU does the rest of this scan.")});
                on_cpu_.emplace(pass_, runner_);
            }
        }
        on_cpu_->scan(
            {block.rows.first, block.rows.end,
             std::max<std::size_t>(block.columns.first, pass_.space().first_partner), block.columns.end},
            worker);
    }

    UnitRunner& runner_;
    PairTiles tiles_;
    ScreenKernels kernels_;
    BlockRunner blocks_;
    std::mutex mutex_;
    std::optional<ProcessorPairWork> on_cpu_;
};

/// Every screen, and both kinds of tile.
std::string self_test_text(const std::shared_ptr<GpuPool>& gpus, UnitRunner& runner) {
    constexpr std::size_t snps = 21;
    constexpr std::size_t samples = 601;
    const PairScanSettings settings{
        .codings = {Coding::Additive, Coding::Genotypic}, .p_max = 0.1, .gpus = gpus};
    std::string text;
    for (const Cohort& cohort : {trial_cohort(snps, samples, TraitKind::CaseControl, false),
                                 trial_cohort(snps, samples, TraitKind::CaseControl, true, 1),
                                 trial_cohort(snps, samples, TraitKind::Quantitative, true, 1)}) {
        text += exact_text(scan_pairs(cohort, settings, runner));
    }
    return text;
}

/// Within a factor of a few, which is enough to tell whether a GPU's start would pay.
double rough_cpu_seconds(const PairPass& pass, const UnitRunner& runner) {
    constexpr double seconds_a_table = 8e-9;
    constexpr double seconds_a_sample = 2e-12;
    const double tables = pass.space().pair_count() * static_cast<double>(pass.plan()->layers.size());
    return tables *
           (seconds_a_table + seconds_a_sample * static_cast<double>(pass.genotypes().sample_count())) /
           static_cast<double>(runner.worker_count());
}

}  // namespace

bool run_pass_on_gpus(PairPass& pass, const Message& task, UnitRunner& runner) {
    GpuPool* pool = pass.settings().gpus.get();
    if (pool == nullptr || !pass.plan()) {
        if (pool != nullptr && !pool->is_automatic()) {
            runner.report(Notice{
                true,
                pass.settings().network
                    ? Message::tr(
                          "The network's pairs are fitted one by one on the CPU, so the scan uses no GPU.")
                    : Message::tr(
                          "With --no-screen every pair is fitted on the CPU, so the scan uses no GPU.")});
        }
        return false;
    }
    if (pass.dosage_margin() != nullptr) {
        if (!pool->is_automatic()) {
            runner.report(Notice{
                true, Message::tr("Dosages are scanned on the CPU. To scan on a GPU, give --hard-calls.")});
        }
        return false;
    }
    const std::vector<Gpu*> gpus =
        pool->ready(rough_cpu_seconds(pass, runner), {"pairs", self_test_text}, runner);
    return try_on_gpus(gpus, runner, [&] {
        pass.plan_for_gpus();
        GpuPairWork work(pass, gpus, runner);
        runner.run(task, work);
    });
}

std::string exact_text(const PairScan& scan) {
    std::string text = fmt::format("{} tests, {} failed\n", scan.tests, scan.failed);
    for (const PairHit& hit : scan.hits) {
        text += fmt::format("{} {} {} {} {} {} {}\n", hit.trait, hit.first, hit.second, hit.fit.n,
                            hit.fit.beta, hit.fit.stat, hit.fit.p.log());
    }
    return text;
}

}  // namespace interloci
