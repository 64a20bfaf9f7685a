#pragma once

#include <filesystem>
#include <span>
#include <string>

#include "core/genotype/dataset.h"
#include "core/plan/plan.h"
#include "core/work/work_units.h"

// A plan's species and sexes.
namespace interloci {

/// Applies --update-sex, if it is given. Throws InputError.
void update_sex(const AnalysisPlan& plan, Dataset& dataset, UnitRunner& runner);

/// Gives the dataset its chromosome set: that of --chr-set, or else the one that its files declare, or that
/// of `build`, which may be empty, or the one that its names and calls show. Throws InputError, naming
/// `snp_file`, if the set is at odds with the build or with the chromosomes' numbers.
void settle_chromosomes(const AnalysisPlan& plan, const std::string& build, Dataset& dataset,
                        const std::filesystem::path& snp_file, UnitRunner& runner);

/// "29 pairs of autosomes. Chromosome 30 is X." It mentions only those of `names`.
Message describe_chromosomes(const ChromosomeSet& set, std::span<const std::string> names);

}  // namespace interloci
