#pragma once

#include <optional>
#include <vector>

#include "core/exposure/exposure_row.h"
#include "core/exposure/exposure_terms.h"
#include "core/stats/group_effect.h"
#include "core/work/work_units.h"

namespace interloci {

/// The exposure that is the trait's own polygenic score, without the tested SNP's chromosome.
inline constexpr std::string_view polygenic_exposure = "polygenic";

struct ExposureSettings {
    RegressionModel model{};
    std::optional<Exposure> exposure{};  ///< Empty for the polygenic score.
    ConfounderProducts products = ConfounderProducts::WhatDataShow;
    long seed = 0;
};

struct ExposureScan {
    std::vector<ExposureRow> rows;    ///< Best first.
    std::vector<GroupEffect> strata;  ///< Of the best hundred, in the same order.
    ExposureSummary summary;
};

/// Tests each SNP's product with the exposure, given the cohort's null model. As in the single-SNP tests, a
/// background is fitted again without the SNP's chromosome.
ExposureScan scan_exposure(const Cohort& cohort, const ExposureSettings& settings, UnitRunner& runner);

/// The time of those tests on one core, from a trial, without that of any background or polygenic score.
double time_exposure_scan(const Cohort& cohort, const ExposureSettings& settings);

}  // namespace interloci
