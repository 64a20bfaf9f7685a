#pragma once

#include <array>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <unordered_map>
#include <unordered_set>

#include "core/genotype/dataset.h"

namespace interloci {

/// Finds samples by their IDs.
class SampleIndex {
public:
    /// What `find` gives for IDs that several samples have.
    static constexpr Index several = ~Index{0};

    explicit SampleIndex(std::span<const Sample> samples);

    /// With no family ID, the sample ID alone decides. A `loose` search overlooks what spreadsheets change:
    /// letter case, and a number's leading zeros or closing ".0".
    std::optional<Index> find(std::optional<std::string_view> family_id, std::string_view id,
                              bool loose) const;

    /// Both are loose.
    bool has_id(std::string_view id) const;
    bool has_family(std::string_view family_id) const;

    /// False if every family ID is a mere filler.
    bool has_real_families() const { return has_real_families_; }

private:
    std::array<std::unordered_map<std::string, Index>, 2> exact_and_loose_;
    std::unordered_set<std::string> families_;
    bool has_real_families_ = false;
};

/// Whether the family ID only fills its column: it is empty, 0, or the sample ID again.
bool is_filler_family(std::string_view family_id, std::string_view id);

}  // namespace interloci
