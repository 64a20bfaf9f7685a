#include "core/pairs/pair_scan.h"

#include <algorithm>
#include <iterator>
#include <map>
#include <utility>

#include "core/base/memory_budget.h"
#include "core/pairs/gpu/gpu_pass.h"
#include "core/pairs/network_pair_work.h"
#include "core/pairs/processor_pair_work.h"

namespace interloci {
namespace {

double packed_bytes(const GenotypeMatrix& genotypes) {
    return static_cast<double>(genotypes.snp_count() * genotypes.words_per_snp() *
                               sizeof(GenotypeMatrix::Word));
}

/// Of each coding. Those that would crowd the memory wait on disk.
std::size_t hits_in_memory(const PairScanSettings& settings) {
    constexpr double share = 1.0 / 16;
    constexpr double fewest = 16'384;
    return static_cast<std::size_t>(
        std::clamp<double>(share * MemoryBudget::left() / (settings.codings.size() * sizeof(PairHit)), fewest,
                           SortedHits::usual_hits_in_memory));
}

/// The traits that are scanned in one pass over the genotypes.
struct TraitBatch {
    std::size_t first = 0;
    /// By trait of the batch, the earliest one that has the same samples and a linear model too, or itself.
    std::vector<std::size_t> leaders{};
    double bytes = 0;
};

/// As many traits from `first` on as keep their layers within a share of the genotypes' own size.
TraitBatch next_batch(const PairData& data, const PairScanSettings& settings, std::size_t first) {
    constexpr double spare_bytes = 100e6;
    const auto snps = static_cast<double>(data.genotypes.snp_count());
    const auto samples = static_cast<double>(data.genotypes.sample_count());
    const auto covariates = static_cast<double>(data.covariates.size());
    const double layer_bytes = 12 * snps + 50 * samples;
    const double trait_bytes = layer_bytes + (covariates > 0 ? 12 : 8) * snps + 40 * samples;
    const double group_bytes = layer_bytes + 8 * (covariates + 1) * samples + 12 * snps;
    std::map<std::vector<Index>, std::size_t> leaders;
    TraitBatch batch{first};
    for (const Trait& trait : data.traits.subspan(first)) {
        const std::size_t own = batch.leaders.size();
        const bool is_linear = settings.model_of(trait) == RegressionModel::Linear;
        const std::size_t leader =
            is_linear && data.background_of(first + own) == nullptr
                ? leaders.try_emplace(complete_samples(trait, data.covariates), own).first->second
                : own;
        const double bytes =
            batch.bytes + trait_bytes + (leader == own ? group_bytes : 0) + (is_linear ? 0 : 2 * layer_bytes);
        if (own > 0 && bytes > 0.4 * packed_bytes(data.genotypes) + spare_bytes) {
            break;
        }
        batch.leaders.push_back(leader);
        batch.bytes = bytes;
    }
    return batch;
}

void run_pass(PairPass& pass, const Message& task, UnitRunner& runner) {
    if (run_pass_on_gpus(pass, task, runner)) {
        return;
    }
    if (pass.settings().network && !pass.plan()) {
        NetworkPairWork work(pass);
        runner.run(task, work);
    } else {
        ProcessorPairWork work(pass, runner);
        runner.run(task, work);
    }
}

void run_passes(const PairData& data, const PairSpace& space, const PairScanSettings& settings,
                const Message& task, std::span<PairResults> results, UnitRunner& runner) {
    for (std::size_t first = 0; first < data.traits.size() && space.pair_count() > 0;) {
        const TraitBatch batch = next_batch(data, settings, first);
        std::vector<AdjustedModel> models;
        models.reserve(batch.leaders.size());
        for (const std::size_t leader : batch.leaders) {
            runner.cancellation().throw_if_requested();
            const Trait& trait = data.traits[first + models.size()];
            models.emplace_back(trait, data.covariates, settings.model_of(trait), settings.newton,
                                data.background_of(first + models.size()),
                                leader < models.size() ? &models[leader] : nullptr);
        }
        PairPass pass(data.genotypes, space, models, first, settings, results, runner);
        const Message with_traits =
            models.size() == data.traits.size()
                ? Message::tr("%1 with %n traits", "%1 with %n trait", models.size()).arg(task)
                : Message::tr("%1 with traits %2 to %3 of %4")
                      .arg(task, first + 1, first + models.size(), data.traits.size());
        run_pass(pass, data.traits.size() == 1 ? task : with_traits, runner);
        first += models.size();
    }
}

/// A SNP whose best pair lay above the threshold is scanned again, each time with a looser one.
void find_other_partners(const PairData& data, PairScanSettings settings, PairResults& results,
                         UnitRunner& runner) {
    constexpr double loosening = 30;
    const std::optional<PairSets> sets = settings.sets;
    const std::vector<Index> all = first_indices(data.variants.size());
    PairResults again(SortedHits(0, 0, {}));
    again.by_snp = std::move(results.by_snp);
    again.partner_threshold = results.partner_threshold;
    settings.codings.resize(1);
    const auto scan_those_without = [&](const std::vector<Index>& side, const std::vector<Index>& others,
                                        const std::vector<bool>& is_without) {
        PairSets rest{{}, others};
        std::ranges::copy_if(side, std::back_inserter(rest.a), [&](Index snp) { return is_without[snp]; });
        if (!rest.a.empty()) {
            run_passes(data, PairSpace(data.genotypes, rest), settings,
                       Message::tr("Finding the best partners of %n SNPs",
                                   "Finding the best partners of %n SNP", rest.a.size()),
                       {&again, 1}, runner);
        }
    };
    while (again.partner_threshold.log() < 0) {
        again.partner_threshold = again.partner_threshold.corrected(std::log(loosening));
        std::vector<bool> is_without;
        std::ranges::transform(again.by_snp, std::back_inserter(is_without), [](const SnpPairs& pairs) {
            return !pairs.best || (pairs.is_counted && !pairs.best_counted);
        });
        scan_those_without(sets ? sets->a : all, sets ? sets->b : all, is_without);
        if (sets) {
            scan_those_without(sets->b, sets->a, is_without);
        }
    }
    results.by_snp = std::move(again.by_snp);
}

void ask_for_partners(const PairData& data, const PairSpace& space, const PairScanSettings& settings,
                      PairResults& results) {
    constexpr double partners_by_chance = 8;
    const auto traits = static_cast<double>(data.traits.size());
    results.by_snp.resize(data.variants.size());
    for (std::size_t place = 0; place < space.snps.size(); ++place) {
        results.by_snp[space.snps[place]].tests = static_cast<double>(space.partner_count(place)) * traits;
    }
    const double mean_partners = 2 * space.pair_count() / static_cast<double>(space.snps.size());
    results.partner_threshold =
        PValue::from_probability(partners_by_chance / std::max(mean_partners * traits, 1.0));
    if (settings.counted_p) {
        results.counted_p = PValue::from_probability(*settings.counted_p);
        for (const Index snp : settings.counted_sets ? settings.counted_sets->a : space.snps) {
            results.by_snp[snp].is_counted = true;
        }
        for (const Index snp : settings.counted_sets ? settings.counted_sets->b : space.snps) {
            results.by_snp[snp].is_counted_partner = true;
        }
    }
}

}  // namespace

std::vector<PairResults> scan_traits(const PairData& data, const PairScanSettings& settings,
                                     UnitRunner& runner) {
    const PairSpace space(data.genotypes, settings.sets);
    const double pairs = settings.network ? settings.network->pair_count() : space.pair_count();
    std::vector<PairResults> results;
    for (std::size_t coding = 0; coding < settings.codings.size(); ++coding) {
        results.emplace_back(
            SortedHits(settings.p_max, settings.top, settings.scratch_folder, hits_in_memory(settings)));
        results.back().tests = pairs * static_cast<double>(data.traits.size());
    }
    if (settings.wants_map) {
        results.front().map.emplace(data.variants, data.traits.size(), settings.p_max);
    }
    if (settings.wants_best_partners) {
        ask_for_partners(data, space, settings, results.front());
    }
    run_passes(data, space, settings, Message::tr("Testing %n pairs", "Testing %n pair", pairs), results,
               runner);
    if (settings.wants_best_partners && !settings.is_trial) {
        find_other_partners(data, settings, results.front(), runner);
    }
    return results;
}

double pair_scan_bytes(const PairData& data, const PairScanSettings& settings, std::size_t workers) {
    // With one anchor listed at a time. More are listed only where there is room.
    const double bytes_a_worker = 2e6 + 30.0 * data.genotypes.sample_count();
    const auto snps = static_cast<double>(data.genotypes.snp_count());
    const double hits = std::min(snps * snps * static_cast<double>(data.traits.size()) * settings.p_max,
                                 1.5 * hits_in_memory(settings));
    // Dosages are copied too, in a byte each.
    const double dosages = data.genotypes.dosage_snp_count() > 0 ? 4 * packed_bytes(data.genotypes) : 0;
    const double planes = settings.use_screen ? MemoryBudget::taken_by(packed_bytes(data.genotypes)) +
                                                    MemoryBudget::taken_by(dosages)
                                              : 0;
    return planes + next_batch(data, settings, 0).bytes + bytes_a_worker * static_cast<double>(workers) +
           hits * static_cast<double>(settings.codings.size() * sizeof(PairHit)) +
           (settings.wants_best_partners ? snps * sizeof(SnpPairs) : 0);
}

PairScan scan_pairs(const Cohort& cohort, const PairScanSettings& settings, UnitRunner& runner) {
    PairScan scan;
    for (PairResults& results : scan_traits({cohort.genotypes,
                                             cohort.variants,
                                             {&cohort.trait, 1},
                                             cohort.covariates,
                                             {&cohort.background, 1}},
                                            settings, runner)) {
        std::generate_n(std::back_inserter(scan.hits), results.hits.finish(),
                        [&] { return results.hits.next(); });
        scan.tests += results.tests;
        scan.failed += results.failed;
    }
    return scan;
}

}  // namespace interloci
