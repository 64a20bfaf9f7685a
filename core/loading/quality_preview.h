#pragma once

#include <filesystem>
#include <optional>
#include <vector>

#include "core/plan/plan.h"
#include "core/qc/filter_result.h"
#include "core/work/work_units.h"

// What a plan's quality filters would do, found quickly enough to follow a threshold that is being moved.
namespace interloci {

/// A plan's data before its quality filters.
struct UnfilteredData {
    /// With every sample. Of a large study it has evenly spaced SNPs alone.
    Dataset dataset;
    std::size_t all_snps = 0;
    std::filesystem::path source;

    bool is_thinned() const { return dataset.variants.size() < all_snps; }
};

/// Whether read_unfiltered looks at this option.
bool shapes_unfiltered_data(const OptionDeclaration& option);

/// Reads the genotypes and the trait, and applies the plan's lists. Throws as load_input does.
UnfilteredData read_unfiltered(const AnalysisPlan& plan, UnitRunner& runner, std::size_t most_snps = 50'000);

struct QualityPreview {
    /// Each is sorted, and omits what could not be measured. SNPs are measured in the samples that pass.
    std::vector<double> sample_missing_rates;
    std::vector<double> snp_missing_rates;
    std::vector<double> minor_allele_frequencies;
    std::vector<double> hardy_weinberg_p;

    /// As qc.tsv would have them; none if there is a problem.
    std::vector<FilterResult> steps;
    std::optional<Problem> problem;  ///< Such as that no SNP is left.
    std::size_t samples_left = 0;
    std::size_t snps_left = 0;
};

/// Applies the plan's thresholds to a copy of the data. Relatives are not sought. Throws Interrupted.
QualityPreview preview_quality(const UnfilteredData& data, const AnalysisPlan& plan, UnitRunner& runner);

}  // namespace interloci
