#pragma once

#include <vector>

#include "core/base/estimate.h"
#include "core/genotype/dataset.h"
#include "core/kernels/kernel_set.h"
#include "core/marginal/marginal_row.h"
#include "core/stats/single_snp.h"
#include "core/stats/term_fit.h"
#include "core/work/work_units.h"

// Marginal epistasis: does a SNP interact with anything? The statistic is the sum of the squared scores of
// the SNP's pairs, which is the quadratic form of MAPIT (Crawford et al. 2017). docs/marginal.md has the
// method.
namespace interloci {

struct MarginalSettings {
    RegressionModel model{};
    const KernelSet* kernels = nullptr;
    std::vector<Index> snps{};  ///< Those to test, in file order; so are the partners.
    std::vector<Index> partners{};
    int traits = 1;                     ///< They share the significance level equally.
    std::span<const Sample> samples{};  ///< For the checks of batches and sexes. There may be none.
    std::span<const SingleRow>
        single{};  ///< Each SNP's own test. If there are none, a hub's checks make them.
    /// Whether widely related samples get a background even if the cohort has none.
    bool may_add_background = false;
};

struct MarginalScan {
    std::vector<MarginalRow> rows;     ///< Best first.
    std::vector<PartnerRow> partners;  ///< By lead, best first, and then along the genome.
    MarginalSummary summary;
};

/// The results have the same bits whatever the kernels and the number of threads.
MarginalScan scan_marginal(const Cohort& cohort, const MarginalSettings& settings, UnitRunner& runner);

/// Only each SNP's P value, in file order.
std::vector<PValue> marginal_p_values(const Cohort& cohort, const MarginalSettings& settings,
                                      UnitRunner& runner);

/// Gives the runner the first task of that scan, which is nearly all of its work, and returns nothing.
void contribute_to_marginal(const Cohort& cohort, const MarginalSettings& settings, UnitRunner& runner);

/// From a trial of the kernels.
Estimate estimate_marginal(const Cohort& cohort, const MarginalSettings& settings, std::size_t workers);
/// Only the memory.
Estimate marginal_memory(const Cohort& cohort, const MarginalSettings& settings, std::size_t workers);

}  // namespace interloci
