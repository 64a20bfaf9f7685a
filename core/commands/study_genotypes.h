#pragma once

#include <optional>
#include <set>
#include <string>
#include <unordered_map>

#include "core/base/cancellation.h"
#include "core/genotype/genotype_matrix.h"
#include "core/study/recorded_paths.h"
#include "core/study/study_results.h"

namespace interloci {

/// A study holds no genotypes, so its own LD comes from reading its input files again.
class StudyGenotypes {
public:
    /// Keeps the SNPs in `wanted`, or all if it is empty, and the samples that quality control left. Throws
    /// InputError if the files are gone or have changed, and Interrupted.
    StudyGenotypes(const StudyResults& study, const std::set<std::string>& wanted,
                   const Cancellation& cancellation);

    /// Nothing unless both SNPs were kept.
    std::optional<double> r2(const std::string& first, const std::string& second) const;
    std::size_t samples() const { return genotypes_.sample_count(); }

private:
    GenotypeMatrix genotypes_;
    std::unordered_map<std::string, Index> places_;
};

}  // namespace interloci
