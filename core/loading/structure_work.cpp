#include "core/loading/structure_work.h"

#include <algorithm>
#include <utility>

#include "core/background/ancestry.h"
#include "core/background/fit_background.h"
#include "core/background/markers.h"
#include "core/background/polygenic_fit.h"
#include "core/background/strong_loci.h"
#include "core/base/stopwatch.h"
#include "core/loading/structure_adjustment.h"
#include "core/loading/structure_cost.h"
#include "core/qc/ld_pruning.h"
#include "core/work/quiet_runner.h"

namespace interloci {
namespace {

constexpr std::size_t miniature_samples = 1500;
constexpr std::size_t miniature_snps = 4000;

/// Adds the time until it is destroyed to a part.
class PartTimer {
public:
    explicit PartTimer(StructureWork::Part& part) : part_(part) {}
    PartTimer(const PartTimer&) = delete;
    PartTimer& operator=(const PartTimer&) = delete;
    ~PartTimer() {
        part_.seconds_spent += stopwatch_.seconds();
        part_.seconds += is_modelled_ ? 0 : stopwatch_.seconds();
    }

    /// The whole would take this, whatever the time spent.
    void set_whole(const Estimate& whole) {
        part_ += whole;
        is_modelled_ = true;
    }

private:
    StructureWork::Part& part_;
    Stopwatch stopwatch_;
    bool is_modelled_ = false;
};

std::vector<Variant> variants_at(std::span<const Variant> variants, std::span<const Index> snps) {
    std::vector<Variant> chosen(snps.size());
    std::ranges::transform(snps, chosen.begin(), [&](Index snp) { return variants[snp]; });
    return chosen;
}

/// Finds components in some of the samples and SNPs, and extends them to all samples.
class AncestryMiniature {
public:
    AncestryMiniature(const Dataset& dataset, UnitRunner& runner)
        : dataset_(dataset),
          quiet_(runner.cancellation()),
          cost_(dataset.genotypes, dataset.variants, runner),
          snps_(evenly_spaced(background_markers(dataset.genotypes, dataset.variants), miniature_snps)),
          samples_(evenly_spaced(first_indices(dataset.samples.size()), miniature_samples)) {
        genotypes = dataset.genotypes.select_snps(snps_);
        genotypes.keep_samples(samples_);
        variants = variants_at(dataset.variants, snps_);
    }

    void extend(std::vector<Covariate>& components) {
        if (components.empty()) {
            return;
        }
        const Relationships relationships(dataset_.genotypes, snps_, quiet_);
        for (std::size_t first = 0; first < components.size(); first += band_width) {
            const std::size_t lanes = std::min(band_width, components.size() - first);
            VectorBlock block(dataset_.samples.size());
            for (std::size_t place = 0; place < samples_.size(); ++place) {
                for (std::size_t lane = 0; lane < lanes; ++lane) {
                    block[samples_[place]][lane] = components[first + lane].values[place];
                }
            }
            block = relationships.times(block);
            for (std::size_t lane = 0; lane < lanes; ++lane) {
                components[first + lane].values = lane_of(block, lane);
            }
        }
    }

    /// Of finding them in all samples, at up to `most_snps` before pruning. The small matrices within a basis
    /// take as long as they did here, `own_seconds`.
    Estimate whole(const PrincipalComponents& found, std::size_t most_snps, double own_seconds,
                   UnitRunner& runner) const {
        const Stopwatch stopwatch;
        const std::size_t snps =
            ancestry_snps(dataset_.genotypes, dataset_.variants, most_snps, runner).size();
        Estimate estimate = estimate_principal_components(dataset_.genotypes, most_snps,
                                                          found.components.size(), runner.worker_count());
        estimate.seconds = stopwatch.seconds() + own_seconds + cost_.component_seconds(snps, found.passes);
        return estimate;
    }

    const StructureCost& cost() const { return cost_; }

    GenotypeMatrix genotypes;
    std::vector<Variant> variants;

private:
    const Dataset& dataset_;
    QuietRunner quiet_;
    StructureCost cost_;
    std::vector<Index> snps_;
    std::vector<Index> samples_;
};

/// A rough fit with a small basis, or nothing if these markers show no background. The power to show one
/// grows with the samples, but only with the root of the markers, so all samples are kept.
std::optional<Background> rough_background(const Cohort& cohort, RegressionModel model, bool is_required,
                                           UnitRunner& runner) {
    constexpr std::size_t most_calls = 100'000'000;
    constexpr std::size_t fewest_markers = 20;
    constexpr std::size_t few_loci = 10;
    const std::vector<Index> all = background_markers(cohort.genotypes, cohort.variants);
    const std::vector<Index> markers = evenly_spaced(all, most_calls / cohort.trait.values.size());
    if (markers.size() < fewest_markers) {
        return std::nullopt;
    }
    const Cohort some{cohort.genotypes.select_snps(markers), variants_at(cohort.variants, markers),
                      cohort.trait, cohort.covariates};
    QuietRunner quiet(runner.cancellation());
    const Relationships relationships(some.genotypes, first_indices(markers.size()), quiet);
    const PValue threshold = PValue::from_probability(markers.size() < all.size() ? 1e-2 : 1e-4);
    if (!is_required && !needs_background(some, model, relationships, threshold, quiet)) {
        return std::nullopt;
    }
    const TraitModel regression{some.trait, some.covariates, model};
    Background loci = select_strong_loci(some, PolygenicFit(regression, relationships, {}), few_loci, quiet);
    for (Index& snp : loci.locus_snps) {
        snp = markers[snp];
    }
    PolygenicFit fit(regression, relationships, std::move(loci));
    fit.estimate(4 * band_width);
    return fit.finish(typical_products(cohort.genotypes, markers));
}

}  // namespace

bool StructureWork::samples(const GenotypeMatrix& genotypes, std::size_t most_samples,
                            std::size_t most_snps) {
    const bool is_sampled = extent_ == Extent::Sampled &&
                            (genotypes.sample_count() > most_samples || genotypes.snp_count() > most_snps);
    has_stand_ins = has_stand_ins || is_sampled;
    return is_sampled;
}

std::optional<Relatives> StructureWork::relatives(Dataset& dataset, std::vector<FilterResult>& steps,
                                                  const std::filesystem::path& source) {
    constexpr std::size_t quickly_compared = 4000;
    if (extent_ == Extent::Removals ? !plan_[option::drop_related] : !calls_for_relatives(plan_)) {
        return std::nullopt;
    }
    PartTimer timer(on_relatives);
    if (!samples(dataset.genotypes, quickly_compared, dataset.variants.size())) {
        return check_relatives(plan_, dataset, steps, source, runner_);
    }
    timer.set_whole(estimate_check_of_relatives(plan_, dataset, quickly_compared, runner_));
    return std::nullopt;
}

std::optional<Ancestry> StructureWork::asked_components(const Dataset& dataset,
                                                        const std::filesystem::path& source) {
    constexpr std::size_t most_snps = 100'000;
    const auto count = static_cast<std::size_t>(plan_[option::pcs]);
    if (count == 0 || extent_ == Extent::Removals) {
        return std::nullopt;
    }
    PartTimer timer(on_ancestry);
    if (samples(dataset.genotypes, miniature_samples, miniature_snps)) {
        AncestryMiniature miniature(dataset, runner_);
        QuietRunner quiet(runner_.cancellation());
        const Stopwatch stopwatch;
        PrincipalComponents found =
            principal_components(miniature.genotypes, miniature.variants, count, quiet);
        // With fewer, the whole data must say whether they have enough.
        if (found.components.size() == count) {
            timer.set_whole(miniature.whole(found, most_snps, stopwatch.seconds() / 2, runner_));
            miniature.extend(found.components);
            return Ancestry{dataset.samples, std::move(found)};
        }
    }
    return find_ancestry(plan_, dataset, source, runner_);
}

std::optional<Ancestry> StructureWork::shown_components(Dataset& dataset) {
    constexpr std::size_t most_snps = 50'000;
    if (!option::adjust.applies_to(plan_.command()) || plan_[option::adjust] == AdjustFor::Nothing ||
        extent_ == Extent::Removals) {
        return std::nullopt;
    }
    PartTimer timer(on_ancestry);
    if (!samples(dataset.genotypes, miniature_samples, miniature_snps)) {
        return adjust_for_ancestry(plan_, dataset, runner_);
    }
    AncestryMiniature miniature(dataset, runner_);
    QuietRunner quiet(runner_.cancellation());
    const Stopwatch stopwatch;
    PrincipalComponents found = ancestry_components(miniature.genotypes, miniature.variants, quiet);
    Estimate whole = estimate_background(dataset.genotypes, runner_.worker_count());
    whole.seconds = miniature.cost().ancestry_look_seconds();
    if (found.passes > 0) {
        whole += miniature.whole(found, most_snps, stopwatch.seconds() / 2, runner_);
    }
    timer.set_whole(whole);
    miniature.extend(found.components);
    std::ranges::move(found.components, std::back_inserter(dataset.covariates));
    return std::nullopt;
}

std::shared_ptr<Background> StructureWork::background(const Cohort& cohort, RegressionModel model) {
    constexpr std::size_t quickly_fitted_samples = 600;
    constexpr std::size_t fewest_sampled_samples = 250;
    PartTimer timer(on_background);
    if (cohort.trait.values.size() < fewest_sampled_samples ||
        !samples(cohort.genotypes, quickly_fitted_samples, miniature_snps)) {
        return planned_background(plan_, cohort, model, runner_);
    }
    const bool is_required = plan_[option::adjust] == AdjustFor::Background;
    const std::optional<Background> rough = rough_background(cohort, model, is_required, runner_);
    if (!rough && is_required) {
        return planned_background(plan_, cohort, model, runner_);  // It says why there can be none.
    }
    const StructureCost cost(cohort.genotypes, cohort.variants, runner_);
    Estimate whole = estimate_background(cohort.genotypes, runner_.worker_count());
    whole.seconds = cost.background_look_seconds(cohort.covariates.size());
    if (rough) {
        whole += cost.background_fit(model, cohort.covariates.size() + rough->loci.size());
    }
    timer.set_whole(whole);
    return rough ? std::make_shared<Background>(with_basis_size(*rough, cost.basis_size())) : nullptr;
}

}  // namespace interloci
