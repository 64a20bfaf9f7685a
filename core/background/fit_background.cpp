#include "core/background/fit_background.h"

#include <algorithm>
#include <utility>

#include "core/background/markers.h"
#include "core/background/strong_loci.h"
#include "core/base/error.h"

namespace interloci {
namespace {

/// Products of random pairs of markers.
VectorBlock typical_products(const GenotypeMatrix& genotypes, std::span<const Index> markers) {
    Random random(1);
    VectorBlock block(genotypes.sample_count());
    for (std::size_t lane = 1; lane < band_width; ++lane) {
        std::vector<double> product = centred_calls(genotypes, markers[random.below(markers.size())]);
        std::ranges::transform(product, centred_calls(genotypes, markers[random.below(markers.size())]),
                               product.begin(), std::multiplies<>());
        set_lane(block, lane, product);
    }
    return block;
}

bool is_polygenic(const Cohort& cohort, RegressionModel model, const Relationships& relationships,
                  UnitRunner& runner) {
    constexpr std::size_t few_loci = 10;
    const PValue threshold = PValue::from_probability(1e-4);
    PolygenicFit plain(cohort, model, relationships, {});
    if (!(plain.test() < threshold)) {
        return false;
    }
    Background loci = select_strong_loci(cohort, plain, few_loci, runner);
    try {
        return loci.loci.empty() ||
               PolygenicFit(cohort, model, relationships, std::move(loci)).test() < threshold;
    } catch (const InputError&) {
        return false;  // The loci predict the trait exactly.
    }
}

}  // namespace

std::shared_ptr<Background> fit_background(const Cohort& cohort, RegressionModel model, AdjustFor choice,
                                           UnitRunner& runner) {
    constexpr std::size_t fewest_markers = 20;
    constexpr std::size_t fewest_spare_samples = 30;
    constexpr std::size_t most_loci = 30;
    constexpr int most_rounds = 8;
    // A complete basis for up to 2,048 samples.
    constexpr std::size_t basis_entries = 1 << 22;
    const std::size_t samples = cohort.trait.values.size();
    if (choice == AdjustFor::Nothing || samples < cohort.covariates.size() + fewest_spare_samples) {
        return nullptr;
    }
    const std::vector<Index> markers = background_markers(cohort.genotypes, cohort.variants);
    if (markers.size() < fewest_markers) {
        return nullptr;
    }
    const Relationships relationships(cohort.genotypes, markers, runner);
    if (choice == AdjustFor::WhatDataShow && !is_polygenic(cohort, model, relationships, runner)) {
        return nullptr;
    }
    // The first fit serves only to choose the loci, so a smaller one will do.
    Background loci =
        select_strong_loci(cohort, *fit_polygenic(cohort, model, relationships, {}, 1, basis_entries / 4),
                           std::min(most_loci, samples / fewest_spare_samples), runner);
    const auto finished = [&](Background start) {
        return std::make_shared<Background>(
            fit_polygenic(cohort, model, relationships, std::move(start), most_rounds, basis_entries)
                ->finish(typical_products(cohort.genotypes, markers)));
    };
    try {
        return finished(std::move(loci));
    } catch (const InputError&) {
        return finished({});  // The loci predict the trait exactly.
    }
}

Estimate estimate_background(const GenotypeMatrix& genotypes) {
    return {.memory_bytes = RelationshipProduct<double>::memory_bytes(
                std::min(genotypes.snp_count(), most_background_markers), genotypes.sample_count())};
}

}  // namespace interloci
