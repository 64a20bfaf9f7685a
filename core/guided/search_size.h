#pragma once

#include <cstddef>

#include "core/guided/pattern.h"

namespace interloci::guided {

/// How much of a study the search covers.
struct SearchSize {
    std::size_t pool = 0;   ///< The SNPs with the best single-SNP evidence, which sets are made of.
    std::size_t seeds = 0;  ///< The best of those, each of which is paired with all the others.
    double breadth = 0;     ///< The beam's width, as a share of its full width.

    /// How many patterns of this form and order are kept, and extended.
    std::size_t width(Form form, std::size_t order) const;
};

/// The shape of a study, as far as the cost depends on it.
struct StudyShape {
    std::size_t snps = 0;
    std::size_t samples = 0;
    TraitKind kind{};  ///< Of the scores, which covariates make quantitative.
};

StudyShape shape_of(const Cohort& cohort);

/// The time on one core of a 2019 server, from counts alone.
double estimated_seconds(const SearchSize& size, const StudyShape& study);

/// The largest search within the budget, which may be none. No clock is read, so the same data and budget
/// give the same search on every machine.
SearchSize size_search(const StudyShape& study, double core_seconds);
/// The same, but no larger than `size`.
SearchSize size_search(const StudyShape& study, double core_seconds, SearchSize size);

}  // namespace interloci::guided
