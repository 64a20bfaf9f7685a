#pragma once

#include <array>
#include <filesystem>
#include <span>
#include <string_view>

#include "core/pairs/pair_results.h"
#include "core/pairs/pair_settings.h"

namespace interloci {

inline constexpr std::array<std::string_view, 4> plink_pair_files{"pairs.epi.qt", "pairs.epi.qt.summary",
                                                                  "pairs.epi.cc", "pairs.epi.cc.summary"};

/// The SNPs of the sets, or of the data, that PLINK would test: it skips monomorphic SNPs, the sex
/// chromosomes and MT.
PairSets sets_that_plink_tests(const PairData& data, const std::optional<PairSets>& sets);

/// One trait's pairs with the columns, rows and order of PLINK 1.9's --epistasis, or for the genotypic coding
/// of its --fast-epistasis boost.
class PlinkPairFiles {
public:
    /// The settings' counted_sets must be those of sets_that_plink_tests.
    PlinkPairFiles(std::filesystem::path folder, const PairData& data, const PairScanSettings& settings);

    /// In any order.
    void add(const PairHit& hit);

    /// Writes the pairs in the order of the SNPs, and the summary, which lists the SNPs of set A.
    void commit(std::span<const SnpPairs> by_snp);

private:
    void write_pairs();
    void write_summary(std::span<const SnpPairs> by_snp) const;

    std::filesystem::path folder_;
    std::span<const Variant> variants_;
    PairSets sets_;
    bool is_one_set_;
    bool is_linear_;
    bool is_genotypic_;
    SortedHits hits_;
};

}  // namespace interloci
