#include "core/loading/cohorts.h"

#include <utility>

#include "core/stats/background.h"

namespace interloci {

Cohorts::Cohorts(Dataset dataset, BackgroundFitter fit)
    : fit_(std::move(fit)), places_(complete_samples(dataset.traits.front(), dataset.covariates)) {
    for (const Index sample : places_) {
        const Sample& own = samples_.emplace_back(dataset.samples[sample]);
        const Sex by_calls = own.written_ploidy == Ploidy::Haploid ? Sex::Male : Sex::Female;
        sexes_.push_back(own.sex == Sex::Unknown && own.written_ploidy != Ploidy::Unknown ? by_calls
                                                                                          : own.sex);
    }
    if (dataset.traits.size() > 1) {
        dataset_ = dataset;
    }
    first_ = cohort_of(std::move(dataset), 0);
    if (dataset_.traits.empty()) {
        backgrounds_.push_back(first_->background);
    }
}

Cohort Cohorts::cohort_of(Dataset dataset, std::size_t trait) const {
    Cohort cohort = make_cohort(std::move(dataset), trait);
    cohort.background = fit_ ? fit_(cohort) : nullptr;
    return cohort;
}

PairData Cohorts::all() const {
    if (dataset_.traits.empty()) {
        return {first().genotypes, first().variants, {&first().trait, 1}, first().covariates, backgrounds_};
    }
    return {dataset_.genotypes, dataset_.variants, dataset_.traits, dataset_.covariates, backgrounds_};
}

void Cohorts::prepare_for_scan() {
    for (std::size_t trait = backgrounds_.size(); trait < dataset_.traits.size(); ++trait) {
        std::shared_ptr<const Background> background = first_ ? first_->background : nullptr;
        first_.reset();
        if (trait > 0 && fit_) {
            background = cohort_of(dataset_, trait).background;
        }
        if (background) {
            Background among_all = *background;
            among_all.spread(complete_samples(dataset_.traits[trait], dataset_.covariates),
                             dataset_.samples.size());
            background = std::make_shared<Background>(std::move(among_all));
        }
        backgrounds_.push_back(std::move(background));
    }
}

void Cohorts::for_each(const std::function<void(const Cohort&)>& visit) const {
    visit(first());
    for (std::size_t trait = 1; trait < dataset_.traits.size(); ++trait) {
        visit(cohort_of(dataset_, trait));
    }
}

}  // namespace interloci
