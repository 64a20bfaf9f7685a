#pragma once

#include <functional>
#include <optional>

#include "core/genotype/dataset.h"
#include "core/pairs/pair_settings.h"

namespace interloci {

/// The cohort of each trait of a dataset. With one trait the dataset's memory becomes the cohort's; with
/// several, only one more cohort is held at a time.
class Cohorts {
public:
    explicit Cohorts(Dataset dataset);

    const Cohort& first() const { return first_.value(); }

    /// Every trait at once, with its missing values.
    PairData all() const;

    /// With several traits, frees the first cohort. Only all() may be used afterwards.
    void spare_memory();

    /// Of the first cohort's samples.
    const std::vector<Sex>& sexes() const { return sexes_; }

    void for_each(const std::function<void(const Cohort&)>& visit) const;

private:
    std::vector<Sex> sexes_;
    Dataset dataset_;  ///< Empty with one trait.
    std::optional<Cohort> first_;
};

}  // namespace interloci
