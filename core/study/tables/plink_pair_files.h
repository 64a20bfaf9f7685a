#pragma once

#include <array>
#include <filesystem>
#include <span>
#include <string_view>

#include "core/base/atomic_file.h"
#include "core/pairs/pair_results.h"
#include "core/pairs/pair_settings.h"

namespace interloci {

inline constexpr std::array<std::string_view, 4> plink_pair_files{"pairs.epi.qt", "pairs.epi.qt.summary",
                                                                  "pairs.epi.cc", "pairs.epi.cc.summary"};

/// One trait's pairs with the columns of PLINK 1.9's --epistasis, or for the genotypic coding of its
/// --fast-epistasis boost.
class PlinkPairFiles {
public:
    PlinkPairFiles(const std::filesystem::path& folder, RegressionModel model, Coding coding);

    /// A pair with no P value is left out, as in PLINK.
    void add(const PairRow& row);

    /// Also writes the summary, which lists the SNPs of set A.
    void commit(std::span<const Variant> variants, std::span<const SnpPairs> by_snp,
                const std::optional<PairSets>& sets);

private:
    bool is_linear_;
    Coding coding_;
    AtomicFile pairs_;
    AtomicFile summary_;
};

}  // namespace interloci
