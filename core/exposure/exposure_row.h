#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "core/stats/flag.h"
#include "core/stats/p_value.h"

namespace interloci {

/// One SNP's interaction with an exposure: a row of gxe.tsv.
struct ExposureRow {
    std::string snp;
    std::string chrom;
    std::int64_t pos = 0;
    std::string exposure{};
    long n = 0;
    /// The change in an allele's effect for each unit of the exposure, or from its first level to its second.
    /// NaN with more levels.
    double beta = not_a_number;
    double se = not_a_number;  ///< Robust.
    PValue p{};
    PValue p_joint{};  ///< Of the SNP's effect and its interaction together.
    PValue p_adjusted{};
    std::string allele{};
    double frequency = not_a_number;
    int df = 0;
    double se_model = not_a_number;  ///< These two are the plain regression's.
    PValue p_model{};
    std::vector<Flag> flags{};
};

/// What a scan against an exposure did.
struct ExposureSummary {
    std::string name{};
    std::vector<std::string> levels{};  ///< Empty for a measurement.
    bool is_logistic = false;
    bool is_polygenic = false;
    long tests = 0;
    double inflation = 1;
    std::vector<std::string> added_terms{};  ///< Such as "age × sex=M". They are covariates.
    std::vector<std::string>
        snp_products{};  ///< The covariates whose products with the SNP are in the model.
};

}  // namespace interloci
