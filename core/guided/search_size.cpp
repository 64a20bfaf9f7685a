#include "core/guided/search_size.h"

#include <algorithm>
#include <cmath>

namespace interloci::guided {
namespace {

/// The seconds to extend one pattern by one SNP: its samples are added up, and then its cells are scored.
double extension_seconds(Form form, std::size_t order, const StudyShape& study) {
    constexpr double per_sample = 1.6e-11;
    constexpr double per_run = 4e-10;
    constexpr double per_cell = 1.5e-9;
    const auto samples = static_cast<double>(study.samples);
    const double cells = form == Form::Table ? std::min(std::pow(3.0, order), samples / 2) : 1;
    const double runs = std::min(cells * (study.kind == TraitKind::CaseControl ? 2 : 13), samples);
    const double listed = samples * (form == Form::Table && order > 1 ? 0.8 : 0.4);
    return listed * per_sample + runs * per_run + cells * per_cell;
}

/// The seconds that a pattern costs whatever the pool: listing its samples, and deciding on its nominees.
double parent_seconds(Form form, const StudyShape& study) {
    return 3e-6 + static_cast<double>(study.samples) * (form == Form::Table ? 3e-8 : 2e-9);
}

}  // namespace

std::size_t SearchSize::width(Form form, std::size_t order) const {
    // A true set gains on chance sets with each member, so the beam can narrow: fastest for tables, whose
    // cells soon hold too few samples. The parts of a parity show least, so its beam starts widest.
    const double full = form == Form::Table    ? 2000 / std::pow(3.5, order - 2.0)
                        : form == Form::Parity ? 8000 / std::pow(1.4, order - 2.0)
                                               : 4000 / std::pow(1.2, order - 2.0);
    constexpr double narrowest = 8;
    return static_cast<std::size_t>(std::max(narrowest, full * breadth));
}

StudyShape shape_of(const Cohort& cohort) {
    return {cohort.genotypes.snp_count(), cohort.genotypes.sample_count(),
            cohort.is_adjusted() ? TraitKind::Quantitative : cohort.trait.kind};
}

double estimated_seconds(const SearchSize& size, const StudyShape& study) {
    constexpr double per_call_prepared = 3e-9;
    const auto pool = static_cast<double>(size.pool);
    double seconds = pool * study.samples * per_call_prepared;
    for (const Form form : {Form::Table, Form::AllOf, Form::Parity}) {
        seconds +=
            static_cast<double>(size.seeds * genotype_choices(form).size()) *
            (parent_seconds(form, study) + (pool - size.seeds / 2.0) * extension_seconds(form, 1, study));
        for (std::size_t order = 2; order < std::min(most_members, size.pool); ++order) {
            seconds += size.width(form, order) *
                       (parent_seconds(form, study) + pool * extension_seconds(form, order, study));
        }
    }
    return seconds;
}

SearchSize size_search(const StudyShape& study, double core_seconds) {
    return size_search(study, core_seconds, {study.snps, study.snps, 1});
}

SearchSize size_search(const StudyShape& study, double core_seconds, SearchSize size) {
    // Seeds and beam shrink first, since a partner with no effect of its own can be anywhere in the genome.
    // Once they are this narrow, the pool shrinks.
    constexpr double step = 0.9;
    constexpr std::size_t fewest_seeds = 200;
    constexpr double least_breadth = 0.02;
    while (size.pool >= 2 && estimated_seconds(size, study) > core_seconds) {
        const double beam_seconds = estimated_seconds({size.pool, 0, size.breadth}, study);
        const bool can_narrow = size.breadth > least_breadth;
        if (size.seeds > fewest_seeds && (beam_seconds < core_seconds / 2 || !can_narrow)) {
            size.seeds = static_cast<std::size_t>(size.seeds * step);
        } else if (can_narrow) {
            size.breadth *= step;
        } else {
            size.pool = static_cast<std::size_t>(size.pool * step);
            size.seeds = std::min(size.seeds, size.pool);
        }
    }
    return size.pool >= 2 ? size : SearchSize{};
}

}  // namespace interloci::guided
