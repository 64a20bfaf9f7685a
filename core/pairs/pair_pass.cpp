#include "core/pairs/pair_pass.h"

#include <algorithm>
#include <cmath>
#include <utility>

#include "core/kernels/device.h"
#include "core/pairs/risk_strata_screen.h"
#include "core/pairs/short_basis_screen.h"
#include "core/stats/tails.h"

namespace interloci {
namespace {

PairTable transposed(const PairTable& table) {
    return {table[0], table[3], table[6], table[1], table[4], table[7], table[2], table[5], table[8]};
}

bool tests_dosages(const PairSpace& space, const PairScanSettings& settings) {
    return !space.call_errors.empty() && std::ranges::count(settings.codings, Coding::Additive) > 0;
}

/// The margin for dosages takes up room that a plan would otherwise spend on coarse rounding.
double as_lowered_for_dosages(double p) {
    constexpr double usual_margin = 1.7;
    const double root = std::sqrt(chi_square_critical(PValue::from_probability(p), 1));
    return chi_square_tail(std::pow(std::max(root - usual_margin, 0.0), 2), 1).probability();
}

}  // namespace

PairPass::PairPass(const GenotypeMatrix& genotypes, const PairSpace& space,
                   std::span<const AdjustedModel> models, std::size_t first_trait,
                   const PairScanSettings& settings, std::span<PairResults> results, UnitRunner& runner)
    : genotypes_(genotypes),
      space_(space),
      models_(models),
      first_trait_(first_trait),
      settings_(settings),
      results_(results),
      cancellation_(runner.cancellation()),
      workers_(runner.worker_count()) {
    second_screens_.resize(models.size());
    for (const AdjustedModel& model : models) {
        counts_every_sample_.push_back(std::ranges::none_of(
            model.samples(), [](const NullTerms& sample) { return sample.count > 0 && sample.weight == 0; }));
    }
    if (settings.use_screen) {
        plan_.emplace(genotypes, space.snps, models, screen_aim(false), runner.for_preparation());
        make_second_screens();
        if (tests_dosages(space, settings)) {
            dosage_margin_.emplace(space, models);
            dosage_screen_.emplace(genotypes, space, models, *plan_, cancellation_);
            dosage_sieve_.emplace(*dosage_screen_, space);
        }
    }
    for (const Coding coding : settings.codings) {
        workers_.front().requests.push_back({coding});
        workers_.front().tallies.emplace_back();
    }
    merge_results(0);
    std::ranges::fill(std::span(workers_).subspan(1), workers_.front());
}

ScreenAim PairPass::screen_aim(bool is_for_gpu) const {
    const PairResults& first = results_.front();
    const double top_share = static_cast<double>(settings_.top) / std::max(first.tests, 1.0);
    const double likely_p =
        first.by_snp.empty() ? std::min(settings_.p_max, top_share) : first.threshold().probability();
    return {tests_dosages(space_, settings_) ? as_lowered_for_dosages(likely_p) : likely_p,
            std::ranges::count(settings_.codings, Coding::Genotypic) > 0, is_for_gpu,
            !is_for_gpu && byte_kernels_of(*settings_.kernels) != nullptr};
}

void PairPass::make_second_screens() {
    for (const ScreenGroup& group : plan_.value().groups) {
        const ScreenedTrait& trait = group.traits.front();
        const AdjustedModel& model = models_[trait.model];
        if (group.kind == ScreenGroup::Kind::Logistic) {
            second_screens_[trait.model] = std::make_unique<RiskStrataScreen>(model, trait.constants);
        } else if (ShortBasisScreen::saves_time(model)) {
            second_screens_[trait.model] = std::make_unique<ShortBasisScreen>(genotypes_, model);
        }
    }
}

DoubleAllowance PairPass::allowance_of(const Nominee& nominee, Coding coding, const PairTable& counts) const {
    for (const ScreenGroup& group : plan_.value().groups) {
        if (group.kind == ScreenGroup::Kind::Logistic && group.traits.front().model == nominee.model) {
            screens::Table<DoubleLane> table;
            std::ranges::transform(counts, table.values, &Cell::n);
            return group.allowance(group.traits.front(), coding, nominee.anchor, nominee.partner, table);
        }
    }
    return {};
}

void PairPass::plan_for_gpus() {
    plan_.value().tune(genotypes_, models_, screen_aim(true));
}

void PairPass::decide(const Nominee& nominee, const PairTable* counts, std::size_t worker) {
    constexpr std::size_t hits_between_merges = 256;
    cancellation_.throw_if_requested();
    if (settings_.network &&
        !settings_.network->joins(space_.snps[nominee.anchor], space_.snps[nominee.partner])) {
        return;
    }
    const AdjustedModel& model = models_[nominee.model];
    const ScreenRequest& request = workers_[worker].requests[nominee.request];
    std::optional<DosageFit::Cutoff> cutoff;
    if (dosage_screen_ && dosage_sieve_ && counts != nullptr && request.coding == Coding::Additive &&
        dosage_sieve_->takes(nominee.anchor, nominee.partner)) {
        const double threshold = request.of(model.model()).by_df[1];
        if (dosage_screen_->clears(nominee, *counts, threshold)) {
            return;
        }
        cutoff = dosage_screen_->cutoff(nominee, threshold);
    }
    const DoubleAllowance allowance = counts != nullptr && second_screens_[nominee.model]
                                          ? allowance_of(nominee, request.coding, *counts)
                                          : DoubleAllowance{};
    counts = counts_every_sample_[nominee.model] ? counts : nullptr;
    PairToFit pair{space_.snps[nominee.anchor],
                   space_.snps[nominee.partner],
                   request.coding,
                   counts,
                   second_screens_[nominee.model].get(),
                   &request.of(model.model()),
                   allowance,
                   cutoff ? &*cutoff : nullptr};
    PairTable turned;
    if (pair.first > pair.second) {
        std::swap(pair.first, pair.second);
        if (counts != nullptr) {
            turned = transposed(*counts);
            pair.counts = &turned;
        }
    }
    std::optional<PairHit> hit = fit_pair(genotypes_, model, pair, patterns_);
    if (!hit) {
        return;
    }
    Tally& tally = workers_[worker].tallies[nominee.request];
    const bool has_failed = hit->fit.failure != FitFailure::None;
    tally.failed += has_failed ? 1 : 0;
    tally.not_converged += hit->fit.failure == FitFailure::NotConverged ? 1 : 0;
    if (has_failed ? tally.takes_failures : !(tally.threshold < hit->fit.p)) {
        hit->trait = static_cast<std::uint16_t>(first_trait_ + nominee.model);
        tally.hits.push_back(*hit);
        if (tally.hits.size() >= hits_between_merges) {
            merge_results(worker);
        }
    }
}

void PairPass::Tally::move_into(PairResults& results) {
    for (const PairHit& hit : hits) {
        results.add(hit);
    }
    hits.clear();
    results.failed += std::exchange(failed, 0);
    results.not_converged += std::exchange(not_converged, 0);
}

std::string PairPass::take_record(std::size_t worker) {
    return std::exchange(workers_[worker].record, {});
}

void PairPass::absorb(std::string_view record) {
    for (Tally tally; !record.empty();) {
        std::size_t coding = 0;
        record = unpack(record, coding, tally.hits, tally.failed, tally.not_converged);
        const std::lock_guard lock(mutex_);
        tally.move_into(results_[coding]);
    }
}

void PairPass::merge_results(std::size_t worker) {
    for (std::size_t coding = 0; coding < results_.size(); ++coding) {
        Tally& tally = workers_[worker].tallies[coding];
        const PValue before = tally.threshold;
        if (!tally.hits.empty() || tally.failed > 0) {
            pack_onto(workers_[worker].record, coding, tally.hits, tally.failed, tally.not_converged);
        }
        {
            const std::lock_guard lock(mutex_);
            tally.move_into(results_[coding]);
            tally.threshold = results_[coding].threshold();
            tally.takes_failures = results_[coding].takes_failures();
        }
        if (tally.threshold < before) {
            workers_[worker].requests[coding].by_model = {
                screen_thresholds(tally.threshold, RegressionModel::Linear, genotypes_.sample_count()),
                screen_thresholds(tally.threshold, RegressionModel::Logistic, genotypes_.sample_count())};
        }
    }
}

}  // namespace interloci
