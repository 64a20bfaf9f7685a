#pragma once

#include <filesystem>
#include <span>

#include "core/evidence/findings.h"

// The evidence step's tables that have a row for a sample. `samples` are the cohort's.
namespace interloci {

/// Writes suspect_samples.tsv, which --remove can read, unless there is no group. Returns its rows.
long write_suspect_samples(const std::filesystem::path& folder, std::span<const SampleGroup> groups,
                           std::span<const Sample> samples);

/// Writes finding_samples.tsv: all that it takes to fit the leading findings again in another program.
void write_finding_samples(const std::filesystem::path& folder, std::span<const Finding> findings,
                           const Cohort& cohort, std::span<const Sample> samples);

}  // namespace interloci
