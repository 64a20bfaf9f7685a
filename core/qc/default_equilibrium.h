#pragma once

#include <span>

#include "core/qc/crosses.h"
#include "core/qc/filter_verdict.h"
#include "core/qc/qc_measures.h"

namespace interloci {

/// Fits the default Hardy-Weinberg filter to a study. A SNP's departure from equilibrium shows a genotyping
/// fault only where the other SNPs do not share it. `measures` has a place for each of `variants`.
/// `tests_sibships` says that the tested samples are mostly siblings, whom nobody expects in equilibrium.
void fit_hardy_weinberg(FilterVerdict& verdict, std::span<const SnpMeasures> measures,
                        std::span<const Variant> variants, Cross cross, bool tests_sibships);

/// Relatives and mixed ancestry widen the departures of all SNPs. Where they do, this spares those that pass
/// once their statistic is divided by that inflation, as in genomic control (Devlin and Roeder 1999).
void spare_inflated_departures(FilterVerdict& verdict, std::span<const SnpMeasures> measures);

/// Spares the failing SNPs that have no chromosome and whose calls are those of X: only females are
/// heterozygous.
void spare_unplaced_x(FilterVerdict& verdict, const Dataset& dataset);

}  // namespace interloci
