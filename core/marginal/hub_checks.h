#pragma once

#include <optional>
#include <vector>

#include "core/evidence/finding.h"
#include "core/marginal/marginal_tests.h"
#include "core/stats/single_snp.h"

namespace interloci {

/// A SNP whose marginal test is significant.
struct Hub {
    Index snp = 0;
    PValue p{};
};

struct HubVerdict {
    Grade grade = Grade::Significant;
    std::vector<Flag> flags{};
    std::optional<Scale> other_scale{};  ///< The one on which it is weakest.
    PValue p_other_scale{};
};

struct HubCheckSettings {
    RegressionModel model{};
    const Background* background = nullptr;
    PValue threshold{};
    std::span<const Sample> samples{};    ///< For their batches and sexes. There may be none.
    std::span<const SingleRow> single{};  ///< There may be none of these too.
};

/// Repeats the tests of hubs, given best first, in ways that real interactions should survive: on other
/// scales, within batches, within sexes, given ancestry, and given their own region. It also looks for faults
/// in their calls.
std::vector<HubVerdict> check_hubs(const Cohort& cohort, const PartnerPanel& panel,
                                   const NullResiduals& trait, std::span<const Hub> hubs,
                                   const HubCheckSettings& settings, UnitRunner& runner);

}  // namespace interloci
