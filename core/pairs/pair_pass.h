#pragma once

#include <memory>
#include <mutex>
#include <optional>
#include <span>
#include <vector>

#include "core/pairs/dosage_screen.h"
#include "core/pairs/pair_results.h"
#include "core/pairs/pair_screen.h"
#include "core/pairs/pair_space.h"
#include "core/work/portable_work.h"

namespace interloci {

/// One pass over the pairs, for as many traits as fit in memory. A device screens the pairs by the pass's
/// plan, and this class fits the nominees and keeps the results. Each worker number is for one thread at a
/// time.
class PairPass {
public:
    /// The models are those of the traits from `first_trait` on. There is a result for each coding.
    PairPass(const GenotypeMatrix& genotypes, const PairSpace& space, std::span<const AdjustedModel> models,
             std::size_t first_trait, const PairScanSettings& settings, std::span<PairResults> results,
             UnitRunner& runner);

    const GenotypeMatrix& genotypes() const { return genotypes_; }
    const PairSpace& space() const { return space_; }
    const PairScanSettings& settings() const { return settings_; }
    std::size_t model_count() const { return models_.size(); }

    /// Empty without the screen.
    const std::optional<ScreenPlan>& plan() const { return plan_; }
    /// Null without the screen, or unless dosages are tested. Only the CPU's screen applies them.
    const DosageMargin* dosage_margin() const { return dosage_margin_ ? &*dosage_margin_ : nullptr; }
    const DosageSieve* dosage_sieve() const { return dosage_sieve_ ? &*dosage_sieve_ : nullptr; }

    /// Replaces the plan, which nothing may be using yet, with a finer one.
    void plan_for_gpus();

    /// One a coding, as of the worker's last merge_results(). Thresholds only ever rise.
    std::span<const ScreenRequest> requests(std::size_t worker) const { return workers_[worker].requests; }

    /// Fits a pair, which must be offered only once. `counts` are the cells' samples and cases, with the
    /// anchor's call first, if they are known. Throws Interrupted.
    void decide(const Nominee& nominee, const PairTable* counts, std::size_t worker);

    /// Merges what the worker has fitted. Call it at the end of each unit.
    void merge_results(std::size_t worker);

    /// Serialises what the worker has merged since the last call. Call it at the start of each unit too.
    std::string take_record(std::size_t worker);
    void absorb(std::string_view record);

private:
    struct Tally {
        PValue threshold;
        bool takes_failures = false;
        std::vector<PairHit> hits;
        double failed = 0;
        double not_converged = 0;

        /// Adds what was fitted to the results, and empties itself.
        void move_into(PairResults& results);
    };

    struct alignas(64) Worker {
        std::vector<Tally> tallies;
        std::vector<ScreenRequest> requests;
        std::string record;
    };

    ScreenAim screen_aim(bool is_for_gpu) const;
    void make_second_screens();
    DoubleAllowance allowance_of(const Nominee& nominee, Coding coding, const PairTable& counts) const;

    const GenotypeMatrix& genotypes_;
    const PairSpace& space_;
    std::span<const AdjustedModel> models_;
    /// Both by model.
    std::vector<std::unique_ptr<SecondScreen>> second_screens_;
    std::vector<bool>
        counts_every_sample_;  ///< The kernels leave out those whose status the covariates settle.
    std::size_t first_trait_;
    const PairScanSettings& settings_;
    std::span<PairResults> results_;
    const Cancellation& cancellation_;
    std::optional<ScreenPlan> plan_;
    std::optional<DosageMargin> dosage_margin_;
    std::optional<DosageScreen> dosage_screen_;
    std::optional<DosageSieve> dosage_sieve_;
    FailurePatterns patterns_;
    std::vector<Worker> workers_;
    std::mutex mutex_;
};

/// A pass, divided into units for one kind of device.
class PairPassWork : public PortableWork {
public:
    explicit PairPassWork(PairPass& pass) : pass_(pass) {}

    void run_unit(std::size_t unit, std::size_t worker) final {
        pass_.take_record(worker);
        scan_unit(unit, worker);
    }
    std::string take_record(std::size_t /*unit*/, std::size_t worker) final {
        return pass_.take_record(worker);
    }
    void absorb(std::string_view record) final { pass_.absorb(record); }

protected:
    virtual void scan_unit(std::size_t unit, std::size_t worker) = 0;

    PairPass& pass_;
};

}  // namespace interloci
