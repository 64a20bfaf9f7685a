#pragma once

#include <limits>
#include <span>
#include <vector>

#include "core/genotype/dataset.h"
#include "core/work/work_units.h"

// What the filters look at, measured as PLINK 1.9 does. Only males count on Y. In allele frequencies a male
// has one allele on X and Y, and none where he is called heterozygous. Hardy-Weinberg leaves out males on X,
// and Y and MT.
namespace interloci {

/// For each sample, the share of its calls that are missing.
std::vector<double> sample_missing_rates(const Dataset& dataset, UnitRunner& runner);

/// Which samples and tests to measure SNPs with.
struct SnpSurvey {
    std::vector<Index> founders;              ///< For allele frequencies.
    std::vector<Index> hardy_weinberg_group;  ///< For Hardy-Weinberg.
    std::vector<Index> cases;                 ///< For differential missingness.
    std::vector<Index> controls;
    /// P values are capped at these, which saves most of the work. With 0 the test is not made.
    double hardy_weinberg_cap = 1;
    double missingness_cap = 1;
    bool has_founders = true;     ///< If not, all samples stand in for them.
    bool tests_controls = false;  ///< The Hardy-Weinberg group is the founders that are controls.
};

/// The groups that PLINK would take, by the dataset's first trait, with every test in full.
SnpSurvey usual_survey(const Dataset& dataset);

struct SnpMeasures {
    double missing_rate = 0;
    double minor_allele_frequency = 0;  ///< NaN where no founder has a call.
    /// NaN where the test is not made.
    double hardy_weinberg_p = std::numeric_limits<double>::quiet_NaN();
    double differential_missingness_p = std::numeric_limits<double>::quiet_NaN();
};

/// One for each of `snps`, from one pass over the calls.
std::vector<SnpMeasures> measure_snps(const Dataset& dataset, std::span<const Index> snps,
                                      const SnpSurvey& survey, UnitRunner& runner);

}  // namespace interloci
