#pragma once

#include <filesystem>
#include <optional>
#include <vector>

#include "core/qc/filter_result.h"
#include "core/work/work_units.h"

namespace interloci {

/// Thresholds that the user gave, with PLINK's meaning.
struct QcSettings {
    std::optional<double> mind{};
    std::optional<double> geno{};
    std::optional<double> hwe{};
    std::optional<double> maf{};
    std::optional<double> differential_missingness{};
    std::optional<double> prune_ld{};  ///< It has no default.
    /// Use the default of each filter not given. A default that would remove most of the data is left off,
    /// with a warning.
    bool use_defaults = false;
};

/// Filters `dataset` in place and returns a row for each filter. Its first trait tells cases from controls.
/// Throws InputError, naming `source`, if no sample or no SNP is left, and UsageError if
/// differential missingness is asked for without cases and controls.
std::vector<FilterResult> apply_quality_control(Dataset& dataset, const QcSettings& settings,
                                                const std::filesystem::path& source, UnitRunner& runner);

}  // namespace interloci
