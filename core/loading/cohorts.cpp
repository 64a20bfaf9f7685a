#include "core/loading/cohorts.h"

#include <utility>

namespace interloci {

Cohorts::Cohorts(Dataset dataset) {
    for (const Index sample : complete_samples(dataset.traits.front(), dataset.covariates)) {
        const Sample& own = dataset.samples[sample];
        const Sex by_calls = own.written_ploidy == Ploidy::Haploid ? Sex::Male : Sex::Female;
        sexes_.push_back(own.sex == Sex::Unknown && own.written_ploidy != Ploidy::Unknown ? by_calls
                                                                                          : own.sex);
    }
    if (dataset.traits.size() > 1) {
        dataset_ = dataset;
    }
    first_ = make_cohort(std::move(dataset), 0);
}

PairData Cohorts::all() const {
    if (dataset_.traits.empty()) {
        return {first().genotypes, first().variants, {&first().trait, 1}, first().covariates};
    }
    return {dataset_.genotypes, dataset_.variants, dataset_.traits, dataset_.covariates};
}

void Cohorts::spare_memory() {
    if (!dataset_.traits.empty()) {
        first_.reset();
    }
}

void Cohorts::for_each(const std::function<void(const Cohort&)>& visit) const {
    visit(first());
    for (std::size_t trait = 1; trait < dataset_.traits.size(); ++trait) {
        visit(make_cohort(dataset_, trait));
    }
}

}  // namespace interloci
