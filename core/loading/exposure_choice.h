#pragma once

#include <optional>
#include <span>

#include "core/genotype/exposure.h"
#include "core/plan/plan.h"

namespace interloci {

/// The column that --exposure or --split-by names, if the option is given. Throws UsageError if there is no
/// such column, if it does not vary, or if it has too many levels.
std::optional<Exposure> chosen_exposure(const AnalysisPlan& plan, const OptionDeclaration& option,
                                        std::span<const Exposure> exposures);

/// The same among these samples.
std::optional<Exposure> chosen_exposure(const AnalysisPlan& plan, const OptionDeclaration& option,
                                        std::span<const Exposure> exposures, std::span<const Index> samples);

/// The column of this name, or else of one that differs in letter case alone. Null if there is none.
const Exposure* find_exposure(std::span<const Exposure> exposures, const std::string& name);

/// Adds the sexes of the genotype files as "sex", unless a column has that name or they do not vary.
void add_sexes(std::span<const Sample> samples, std::vector<Exposure>& exposures);

}  // namespace interloci
