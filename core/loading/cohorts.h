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
    using BackgroundFitter = std::function<std::shared_ptr<Background>(const Cohort&)>;

    /// Each cohort gets its background from `fit`, if that is given.
    explicit Cohorts(Dataset dataset, BackgroundFitter fit = {});

    const Cohort& first() const { return first_.value(); }

    /// Every trait at once, with its missing values.
    PairData all() const;

    /// Gives all() the background of every trait. With several it frees the first cohort, and only all() may
    /// be used afterwards.
    void prepare_for_scan();

    /// Of the first cohort's samples.
    const std::vector<Sex>& sexes() const { return sexes_; }
    const std::vector<Sample>& samples() const { return samples_; }
    /// Where they were in the dataset.
    const std::vector<Index>& places() const { return places_; }

    void for_each(const std::function<void(const Cohort&)>& visit) const;

private:
    Cohort cohort_of(Dataset dataset, std::size_t trait) const;

    BackgroundFitter fit_;
    std::vector<std::shared_ptr<const Background>> backgrounds_;  ///< By trait, for all().
    std::vector<Index> places_;
    std::vector<Sex> sexes_;
    std::vector<Sample> samples_;
    Dataset dataset_;  ///< Empty with one trait.
    std::optional<Cohort> first_;
};

}  // namespace interloci
