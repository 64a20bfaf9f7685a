#pragma once

#include <array>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <unordered_map>
#include <unordered_set>
#include <vector>

#include "core/genotype/dataset.h"

namespace interloci {

/// How a table's IDs differ from those of the genotypes.
enum class IdSpelling {
    Exact,
    Loose,              ///< By what programs change: letter case, spaces, or how a number is written.
    JoinedInGenotypes,  ///< The genotypes have FID_IID or IID_IID, as PLINK writes them in a VCF.
    JoinedInTable,
    RNameInTable,  ///< R's make.names has turned 10-1 into X10.1.
    RNameInGenotypes,
};

/// The strictest first.
inline constexpr std::array id_spellings{
    IdSpelling::Exact,         IdSpelling::Loose,        IdSpelling::JoinedInGenotypes,
    IdSpelling::JoinedInTable, IdSpelling::RNameInTable, IdSpelling::RNameInGenotypes};

/// Finds samples by their IDs.
class SampleIndex {
public:
    /// What `find` gives for IDs that several individuals have.
    static constexpr Index several = ~Index{0};

    explicit SampleIndex(std::span<const Sample> samples);

    /// The first sample of the individual. With no family ID, the sample ID alone decides.
    std::optional<Index> find(std::optional<std::string_view> family_id, std::string_view id,
                              IdSpelling spelling) const;

    /// All the samples of the individual that `find` gave. There are several only where SIDs tell them apart.
    std::vector<Index> samples_of(Index first) const;

    /// In any spelling.
    bool has_id(std::string_view id) const;
    bool has_family(std::string_view family_id) const;

    /// False if every family ID is a placeholder.
    bool has_real_families() const { return has_real_families_; }

private:
    using Places = std::unordered_map<std::string, Index>;

    std::optional<Index> find_joined(std::optional<std::string_view> family_id, std::string_view id) const;

    Places exact_;
    Places loose_;
    Places joined_;
    Places r_names_;
    std::unordered_map<Index, std::vector<Index>> later_samples_;
    std::unordered_set<std::string> families_;
    bool has_real_families_ = false;
    bool has_doubled_ids_ = false;  ///< Most IDs with an underscore are like x_x or 0_x.
};

/// Whether the family ID only fills its column: it is empty, 0, or the sample ID again.
bool is_filler_family(std::string_view family_id, std::string_view id);

}  // namespace interloci
