#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "core/stats/flag.h"
#include "core/stats/p_value.h"

namespace interloci {

/// A row of pairs.tsv. The first SNP comes before the second in the file.
struct PairRow {
    std::string trait;
    std::string snp1;
    std::string chrom1;
    std::int64_t pos1 = 0;
    std::string allele1;
    std::string snp2;
    std::string chrom2;
    std::int64_t pos2 = 0;
    std::string allele2;
    long n = 0;
    double beta = not_a_number;
    double se = not_a_number;
    double stat = not_a_number;
    int df = 0;
    PValue p;
    std::vector<Flag> flags;
    std::string coding = "additive";
};

/// A row of pair_map.tsv: the best pair between two stretches of the genome.
struct PairMapRow {
    std::string chrom1;
    std::int64_t start1 = 0;  ///< The positions of the stretch's first and last SNP.
    std::int64_t end1 = 0;
    std::string chrom2;
    std::int64_t start2 = 0;
    std::int64_t end2 = 0;
    std::string snp1;
    std::string snp2;
    PValue p;
};

/// What a pair scan covered.
struct PairSearch {
    std::string model;   ///< "linear" or "logistic".
    std::string coding;  ///< "additive", "genotypic" or "additive and genotypic".
    std::string device;
    double tests = 0;     ///< Pairs × traits.
    double p_max = 1;     ///< The threshold for a row in pairs.tsv.
    double reported = 0;  ///< Rows in pairs.tsv.
    double failed = 0;    ///< Pairs whose model could not be fitted.
    double seconds = 0;
    double not_converged = 0;           ///< Those of `failed` that ran out of Newton steps.
    std::optional<double> inflation{};  ///< λ of the first coding's tests.
};

}  // namespace interloci
