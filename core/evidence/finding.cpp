#include "core/evidence/finding.h"

#include <algorithm>
#include <array>
#include <cstdlib>
#include <map>

namespace interloci {
namespace {

constexpr std::array<std::string_view, 6> grade_names{"replicated",      "significant",  "scale-dependent",
                                                      "likely-artefact", "main-effects", "exploratory"};
constexpr std::array<std::string_view, 10> scale_names{
    "as-given", "log",  "latent",   "log-mean", "two-part",
    "log-odds", "risk", "log-risk", "odds",     "independent-causes"};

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

std::string_view scale_name(Scale scale) {
    return scale_names.at(static_cast<std::size_t>(scale));
}

std::optional<Scale> parse_scale(std::string_view name) {
    const auto* found = std::ranges::find(scale_names, name);
    return found == scale_names.end() ? std::nullopt
                                      : std::optional(static_cast<Scale>(found - scale_names.begin()));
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

void set_false_discovery_rates(
    std::vector<Finding>& findings,
    const std::function<std::span<const TestFamily>(const Finding&)>& corrections) {
    // By the number of sets that chance alone would make as strong, weakest first.
    std::multimap<double, Finding*, std::greater<>> ranked;
    for (Finding& finding : findings) {
        const std::span<const TestFamily> families = corrections(finding);
        const auto own = std::ranges::find_if(families, [&](const TestFamily& each) {
            return each.family == finding.family &&
                   (each.order == 0 || each.order == std::ssize(finding.snps));
        });
        const bool is_claim =
            finding.grade != Grade::LikelyArtefact && !finding.has_flag(Flag::ScaleDependent);
        if (is_claim && !finding.p_interaction.is_missing() && own != families.end()) {
            ranked.emplace(significance_level * finding.p_interaction.probability() / own->p_threshold,
                           &finding);
        } else if (is_claim && families.empty() && finding.p_adjusted.log() < 0) {
            ranked.emplace(finding.p_adjusted.probability(), &finding);
        }
    }
    double rate = 1;
    auto rank = static_cast<double>(ranked.size());
    for (const auto& [expected, finding] : ranked) {
        rate = std::min(rate, expected / rank--);
        finding->false_discovery_rate = rate;
    }
}

}  // namespace interloci
