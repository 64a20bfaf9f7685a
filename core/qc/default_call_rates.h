#pragma once

#include <vector>

#include "core/qc/crosses.h"
#include "core/qc/filter_verdict.h"
#include "core/work/work_units.h"

// Fits the default filters on missing calls to a study, in which calls may be missing by design.
namespace interloci {

/// A cross with so few markers that each one counts. Such crosses are often typed in stages, or only in the
/// animals with extreme traits (selective genotyping: Lander and Botstein 1989).
bool is_sparse_cross(Cross cross, const Dataset& dataset);

/// The verdict must measure `rates`, each sample's share of missing calls. Where poorly called SNPs would
/// cost sound samples, the rates are measured again without those SNPs.
void fit_sample_call_rate(FilterVerdict& verdict, std::vector<double>& rates, const Dataset& dataset,
                          Cross cross, UnitRunner& runner);

void fit_snp_call_rate(FilterVerdict& verdict, const Dataset& dataset, Cross cross, UnitRunner& runner);

}  // namespace interloci
