#pragma once

#include <filesystem>
#include <string>

#include "core/loading/snp_catalogue.h"
#include "core/plan/plan.h"
#include "core/study/run_record.h"

// Further steps on a saved study, with its own files and settings.
namespace interloci {

/// The run's options that `command` takes, with the paths of its inputs made absolute.
AnalysisPlan recorded_plan(const RunRecord& run, Command command);

struct FollowUpBasis {
    /// Analyses the samples and SNPs that the study did, and writes into it.
    AnalysisPlan plan;
    DataSummary data{};
    SnpCatalogue catalogue{};
    bool has_ranking = false;
    /// If so the plan has more samples than the study's search had, as a single step holds none out.
    bool held_samples_out = false;
    /// For `refine` in a study with --pcs: its covariates and its components in one file. Components found
    /// anew from a few SNPs would adjust those SNPs away.
    std::filesystem::path fixed_covariates{};
};

/// `command` is a single step. Such steps have no default filters, so what the study's filters left is saved
/// as lists in its folder lists/. Throws InputError if the study has no results.
FollowUpBasis read_follow_up_basis(const std::filesystem::path& folder, Command command);

/// For a study with findings: saves a list for --remove of its suspect samples and of those that it had
/// removed by that option. Throws InputError if it has no table of suspects.
std::filesystem::path save_list_with_suspects(const std::filesystem::path& folder);

bool has_default_filters(const RunRecord& run);

}  // namespace interloci
