#pragma once

#include <array>
#include <cstdint>
#include <filesystem>
#include <map>
#include <string>
#include <string_view>

#include "core/plan/plan.h"
#include "core/study/study_results.h"

// Simulated studies that go through the product's own commands, in this process and on one thread.
namespace interloci::test {

using GivenOptions = std::map<std::string, std::string>;

/// Carries out `run` or `replicate` with an empty report, and returns all that it had to say. Throws Error.
std::string carry_out(Command command, const GivenOptions& options);

/// Writes the dataset under `prefix`, and returns the options that run it into the study `prefix`.study. The
/// ranking is by single SNPs, and the best 40 are searched for sets of 2 to 4.
GivenOptions quick_run_of(const Dataset& dataset, const std::filesystem::path& prefix);

/// Studies with no interaction. Odd seeds give cases and controls, but for the last kind.
enum class NullStudy { NoEffect, MainEffects, Stratified, Polygenic, RareAndHeavyTailed };

inline constexpr std::array<std::string_view, 5> null_study_names{"no-effect", "main-effects", "stratified",
                                                                  "polygenic", "rare-heavy-tailed"};

struct NullOutcome {
    bool has_significant = false;
    bool has_plain_hit = false;  ///< A plain regression would have been significant.
};

/// The files go into `folder`.
NullOutcome try_null_study(NullStudy kind, std::uint64_t seed, const std::filesystem::path& folder);

struct PlantedOutcome {
    bool is_exact = false;  ///< A significant finding has the planted SNPs and no other.
    bool has_other_significant = false;
    bool lost_member_to_filters = false;
};

/// A threshold interaction with allele frequency 0.3 and heritability 0.2, in 800 cases and 800 controls at
/// 1,000 SNPs.
PlantedOutcome try_planted_study(std::size_t order, std::uint64_t seed, const std::filesystem::path& folder);

}  // namespace interloci::test
