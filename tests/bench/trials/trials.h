#pragma once

#include <filesystem>
#include <map>
#include <string>

#include "core/plan/plan.h"
#include "core/study/study_results.h"
#include "tests/bench/trials/known_studies.h"

// Simulated studies that go through the product's own commands, in this process and on one thread.
namespace interloci::test {

using GivenOptions = std::map<std::string, std::string>;

/// Carries out `run` or `replicate` with an empty report, and returns all that it had to say. Throws Error.
std::string carry_out(Command command, const GivenOptions& options);

/// Writes the dataset and its covariates under `prefix`, and returns the options that run it into the study
/// `prefix`.study. The ranking is by single SNPs, and the best 40 are searched for sets of 2 to 4.
GivenOptions quick_run_of(const Dataset& dataset, const std::filesystem::path& prefix);

struct TrialOutcome {
    int significant = 0;         ///< Findings.
    bool has_plain_hit = false;  ///< A plain regression would have been significant.
    /// A significant finding has the interacting SNPs, or SNPs in LD with them at r² 0.5, and no other.
    bool is_found = false;
    bool is_within_intervals = false;  ///< Its intervals hold those SNPs.
    std::string best{};                ///< The first findings, in a line.
};

enum class TrialSettings { Quick, Default };

/// The files go into `folder`.
TrialOutcome try_study(const KnownStudy& known, TrialSettings settings, const std::filesystem::path& folder);

}  // namespace interloci::test
