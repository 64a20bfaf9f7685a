#include "core/steps/pair_trial.h"

#include <algorithm>
#include <iterator>

#include "core/base/stopwatch.h"
#include "core/kernels/gpu/gpu_pool.h"
#include "core/loading/structure_cost.h"
#include "core/pairs/pair_scan.h"
#include "core/stats/tails.h"
#include "core/study/tables/pair_tables.h"
#include "core/work/trial_runner.h"

namespace interloci {
namespace {

double seconds_per_row(SortedHits& hits, std::size_t rows, const PairData& data) {
    constexpr std::size_t fewest_timed = 100;
    constexpr std::size_t most_timed = 50'000;
    const std::size_t timed = std::min(rows, most_timed);
    const Stopwatch stopwatch;
    for (std::size_t row = 0; row < timed; ++row) {
        const PairHit hit = hits.next();
        pair_row_bytes(make_pair_row(hit, data.variants, data.traits[hit.trait].name));
    }
    return timed < fewest_timed ? 0 : stopwatch.seconds() / static_cast<double>(timed);
}

double count_snps(const PairSets& sets) {
    std::vector<Index> either;
    std::ranges::set_union(sets.a, sets.b, std::back_inserter(either));
    return static_cast<double>(either.size());
}

struct SampledScan {
    double snps = 0;
    double pairs = 0;
    double scanning_seconds = 0;
    double preparing_seconds = 0;
    double core_seconds_a_pair = 0;
    double share_reported = 0;
    double seconds_a_row = 0;
};

class PairSampler {
public:
    PairSampler(const PairData& data, const PairScanSettings& settings, UnitRunner& runner)
        : data_(data),
          settings_(settings),
          runner_(runner),
          sets_(settings.sets.value_or(
              PairSets{first_indices(data.variants.size()), first_indices(data.variants.size())})),
          snps_(count_snps(sets_)),
          pairs_(count_pairs(sets_, 0)) {
        const auto traits = static_cast<double>(data.traits.size());
        // A sample would never reach the threshold that --top leaves the whole scan with, and would seek best
        // partners with a looser one.
        settings_.p_max = std::min(settings.p_max, static_cast<double>(settings.top) / (pairs_ * traits));
        p_reported_ = settings_.p_max;
        if (settings.wants_best_partners) {
            constexpr double partners_by_chance = 8;
            settings_.p_max =
                std::clamp(partners_by_chance * snps_ / (2 * pairs_ * traits), settings_.p_max, 1.0);
        }
        settings_.wants_best_partners = false;
        settings_.is_trial = true;
    }

    PairTrial extrapolate() {
        constexpr double enough_scanning_seconds = 1;
        constexpr double enough_preparing_seconds = 1;
        if (settings_.gpus) {
            scan(8);  // This starts them.
        }
        std::size_t size = 128;
        const SampledScan small = scan(size);
        SampledScan large = small;
        while (large.snps < snps_) {
            size *= large.scanning_seconds < enough_scanning_seconds / 8 ? 4 : 2;
            large = scan(size);
            if (large.scanning_seconds >= enough_scanning_seconds ||
                large.preparing_seconds >= enough_preparing_seconds) {
                break;
            }
        }
        return {preparing_seconds(small, large) +
                    pairs_ * core_seconds_a_pair(small, large) / static_cast<double>(runner_.worker_count()),
                large.share_reported, large.seconds_a_row};
    }

private:
    SampledScan scan(std::size_t size) {
        constexpr double trial_seconds = 1.5;
        constexpr std::size_t fewest_telling_rows = 20;
        settings_.sets = {evenly_spaced(sets_.a, size), evenly_spaced(sets_.b, size)};
        SampledScan scan{.snps = count_snps(*settings_.sets), .pairs = count_pairs(settings_.sets, 0)};
        const Stopwatch stopwatch;
        TrialRunner trial(runner_, trial_seconds);
        PairResults results = std::move(scan_traits(data_, settings_, trial).front());
        scan.scanning_seconds = trial.seconds_spent();
        scan.preparing_seconds = stopwatch.seconds() - scan.scanning_seconds;
        scan.core_seconds_a_pair = trial.whole_core_seconds() / scan.pairs;
        if (const std::size_t rows = results.hits.finish(); rows >= fewest_telling_rows) {
            scan.share_reported = static_cast<double>(rows) / (results.tests * trial.share_run()) -
                                  (settings_.p_max - p_reported_);
            scan.seconds_a_row = seconds_per_row(results.hits, rows, data_);
        }
        return scan;
    }

    /// Part of it is the same for any number of SNPs.
    double preparing_seconds(const SampledScan& small, const SampledScan& large) const {
        const double growth = std::max(large.preparing_seconds - small.preparing_seconds, 0.0);
        return large.preparing_seconds +
               growth * (snps_ - large.snps) / std::max(large.snps - small.snps, 1.0);
    }

    /// Part of a scan's time goes with its SNPs and not its pairs, and that part shrinks as they grow.
    double core_seconds_a_pair(const SampledScan& small, const SampledScan& large) const {
        constexpr double least_share = 0.4;
        if (large.snps == snps_) {
            return large.core_seconds_a_pair;
        }
        const double slope = (small.core_seconds_a_pair - large.core_seconds_a_pair) /
                             (small.snps / small.pairs - large.snps / large.pairs);
        return std::clamp(large.core_seconds_a_pair - slope * (large.snps / large.pairs - snps_ / pairs_),
                          least_share * large.core_seconds_a_pair, large.core_seconds_a_pair);
    }

    const PairData& data_;
    PairScanSettings settings_;
    UnitRunner& runner_;
    PairSets sets_;
    double snps_;
    double pairs_;
    double p_reported_ = 0;
};

}  // namespace

double count_pairs(const std::optional<PairSets>& sets, std::size_t snps) {
    if (!sets) {
        return choose(static_cast<double>(snps), 2);
    }
    const auto& [a, b] = *sets;
    std::vector<Index> both;
    std::ranges::set_intersection(a, b, std::back_inserter(both));
    return static_cast<double>(a.size()) * static_cast<double>(b.size()) -
           choose(static_cast<double>(both.size() + 1), 2);
}

PairTrial try_pair_scan(const PairData& data, const PairScanSettings& settings, UnitRunner& runner) {
    if (!settings.gpus || !settings.gpus->is_automatic()) {
        return PairSampler(data, settings, runner).extrapolate();
    }
    // Left to itself, the pool would find every sample too short for a GPU.
    constexpr double seconds_worth_a_gpu = 10;
    PairScanSettings chosen = settings;
    chosen.gpus.reset();
    const PairTrial on_cpu = PairSampler(data, chosen, runner).extrapolate();
    if (on_cpu.seconds < seconds_worth_a_gpu || !settings.use_screen || !has_gpu_driver()) {
        return on_cpu;
    }
    const std::vector<GpuIdentity> gpus = survey_gpus().usable;
    chosen.gpus = std::make_shared<GpuPool>(gpus);
    return gpus.empty() ? on_cpu : PairSampler(data, chosen, runner).extrapolate();
}

}  // namespace interloci
