#include "core/evidence/finding.h"

#include <algorithm>
#include <array>
#include <cstdlib>

namespace interloci {
namespace {

constexpr std::array<std::string_view, 5> grade_names{"replicated", "significant", "likely-artefact",
                                                      "main-effects", "exploratory"};

}  // namespace

std::string_view grade_name(Grade grade) {
    return grade_names.at(static_cast<std::size_t>(grade));
}

std::optional<Grade> parse_grade(std::string_view name) {
    const auto* found = std::ranges::find(grade_names, name);
    if (found == grade_names.end()) {
        return std::nullopt;
    }
    return static_cast<Grade>(found - grade_names.begin());
}

bool Finding::has_flag(Flag flag) const {
    return std::ranges::find(flags, flag) != flags.end();
}

std::optional<std::int64_t> Finding::least_distance() const {
    std::optional<std::int64_t> least;
    for (std::size_t second = 1; second < positions.size(); ++second) {
        for (std::size_t first = 0; first < second; ++first) {
            if (chroms[first] == chroms[second] && chroms[first] != "0" &&
                std::min(positions[first], positions[second]) > 0) {
                const std::int64_t distance = std::abs(positions[first] - positions[second]);
                least = std::min(distance, least.value_or(distance));
            }
        }
    }
    return least;
}

void sort_findings(std::vector<Finding>& findings) {
    std::ranges::stable_sort(findings, std::less<>(), &Finding::p_adjusted);
    std::ranges::stable_sort(findings, {}, &Finding::grade);
}

}  // namespace interloci
