#include "core/background/fit_background.h"

#include <algorithm>
#include <utility>

#include "core/background/markers.h"
#include "core/background/strong_loci.h"
#include "core/base/error.h"

namespace interloci {
namespace {

/// The markers on the chromosomes that hold none of these SNPs.
std::vector<Index> markers_apart_from(const Cohort& cohort, std::span<const Index> snps) {
    const std::vector<int> parts = genome_parts(cohort.variants);
    std::vector<Index> markers = background_markers(cohort.genotypes, cohort.variants);
    std::erase_if(markers, [&](Index marker) {
        return std::ranges::any_of(snps, [&](Index snp) { return parts[snp] == parts[marker]; });
    });
    return markers;
}

PValue test_of_variance(const Cohort& cohort, RegressionModel model, const Relationships& relationships,
                        Background loci) {
    try {
        return PolygenicFit({cohort.trait, cohort.covariates, model}, relationships, std::move(loci)).test();
    } catch (const InputError&) {
        return {};  // The loci predict the trait exactly.
    }
}

/// A quick fit, which also sets the relationships' weights of dominance and of the families' likeness. Full
/// siblings share much that is not additive, which would otherwise inflate the tests of pairs. Each part is
/// left out unless it clearly fits better.
std::unique_ptr<PolygenicFit> first_fit(const Cohort& cohort, RegressionModel model,
                                        Relationships& relationships) {
    constexpr double clear_gain = 10;
    const auto quick_fit = [&] {
        return fit_polygenic({cohort.trait, cohort.covariates, model}, relationships, {}, 1,
                             BasisSize::Short);
    };
    std::unique_ptr<PolygenicFit> best = quick_fit();
    const auto raise = [&](void (Relationships::*set)(double), std::initializer_list<double> weights) {
        double best_weight = 0;
        double best_gain = best->likelihood_gain() + clear_gain;
        for (const double weight : weights) {
            (relationships.*set)(weight);
            std::unique_ptr<PolygenicFit> fit = quick_fit();
            const double gain = fit->likelihood_gain();
            if (!(gain > best_gain)) {
                break;
            }
            best = std::move(fit);
            best_weight = weight;
            best_gain = gain;
        }
        (relationships.*set)(best_weight);
    };
    raise(&Relationships::set_dominance, {0.2, 0.5, 1});
    if (!relationships.families().empty()) {
        raise(&Relationships::set_family_weight, {0.5, 1.5, 5});
    }
    return best;
}

}  // namespace

bool needs_background(const Cohort& cohort, RegressionModel model, const Relationships& relationships,
                      PValue threshold, UnitRunner& runner) {
    constexpr std::size_t few_loci = 10;
    PolygenicFit plain({cohort.trait, cohort.covariates, model}, relationships, {});
    if (!(plain.test() < threshold)) {
        return false;
    }
    const Background loci = select_strong_loci(cohort, plain, few_loci, runner);
    if (loci.loci.empty() || test_of_variance(cohort, model, relationships, loci) < threshold) {
        return true;
    }
    const std::vector<Index> others = markers_apart_from(cohort, loci.locus_snps);
    return !others.empty() &&
           test_of_variance(cohort, model, Relationships(cohort.genotypes, others, runner), {}) < threshold;
}

std::shared_ptr<Background> fit_background(const Cohort& cohort, RegressionModel model, AdjustFor choice,
                                           UnitRunner& runner) {
    constexpr std::size_t fewest_markers = 20;
    constexpr std::size_t fewest_spare_samples = 30;
    constexpr std::size_t most_loci = 30;
    constexpr int most_rounds = 8;
    const std::size_t samples = cohort.trait.values.size();
    if (choice == AdjustFor::Nothing || samples < cohort.covariates.size() + fewest_spare_samples) {
        return nullptr;
    }
    const std::vector<Index> markers = background_markers(cohort.genotypes, cohort.variants);
    if (markers.size() < fewest_markers) {
        return nullptr;
    }
    Relationships relationships(cohort.genotypes, markers, runner);
    if (choice == AdjustFor::WhatDataShow &&
        !needs_background(cohort, model, relationships, PValue::from_probability(1e-4), runner)) {
        return nullptr;
    }
    relationships.set_families(close_families(cohort.genotypes, cohort.variants, runner));
    Background loci = select_strong_loci(cohort, *first_fit(cohort, model, relationships),
                                         std::min(most_loci, samples / fewest_spare_samples), runner);
    const auto finished = [&](Background start) {
        return std::make_shared<Background>(fit_polygenic({cohort.trait, cohort.covariates, model},
                                                          relationships, std::move(start), most_rounds,
                                                          BasisSize::CompleteIfAffordable)
                                                ->finish(typical_products(cohort.genotypes, markers)));
    };
    try {
        return finished(std::move(loci));
    } catch (const InputError&) {
        return finished({});  // The loci predict the trait exactly.
    }
}

std::unique_ptr<Background> background_of_other_form(const Cohort& cohort, const Trait& form,
                                                     RegressionModel model, UnitRunner& runner) {
    constexpr int most_rounds = 4;
    if (cohort.background == nullptr) {
        return nullptr;
    }
    const std::vector<Index> markers = background_markers(cohort.genotypes, cohort.variants);
    Relationships relationships(cohort.genotypes, markers, runner);
    relationships.weigh_like(*cohort.background);
    Background start;
    start.locus_snps = cohort.background->locus_snps;
    start.loci = cohort.background->loci;
    return std::make_unique<Background>(fit_polygenic({form, cohort.covariates, model}, relationships,
                                                      std::move(start), most_rounds, BasisSize::Short)
                                            ->finish(typical_products(cohort.genotypes, markers)));
}

Estimate estimate_background(const GenotypeMatrix& genotypes, std::size_t workers) {
    return {.memory_bytes = RelationshipProduct<double>::memory_bytes(
                std::min(genotypes.snp_count(), most_background_markers), genotypes.sample_count(), workers)};
}

}  // namespace interloci
