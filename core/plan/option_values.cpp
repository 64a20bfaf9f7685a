#include "core/plan/option_values.h"

#include <algorithm>
#include <array>
#include <utility>

#include "core/base/text.h"
#include "core/genotype/chromosome_names.h"

namespace interloci {
namespace {

/// "3" as 3 to 3, or "2-4".
std::optional<std::pair<std::int64_t, std::int64_t>> parse_range(std::string_view text) {
    const std::vector<std::string_view> ends = split(text, '-');
    const auto first = parse_integer(ends.front());
    const auto last = parse_integer(ends.back());
    if (ends.size() > 2 || !first || !last || *first > *last) {
        return std::nullopt;
    }
    return std::pair(*first, *last);
}

}  // namespace

std::optional<OrderRange> parse_orders(std::string_view text) {
    const auto range = parse_range(text);
    if (!range || range->first < 2 || range->second > highest_order) {
        return std::nullopt;
    }
    return OrderRange{static_cast<int>(range->first), static_cast<int>(range->second)};
}

std::optional<ShortlistSize> parse_shortlist(std::string_view text) {
    if (text == "auto") {
        return ShortlistSize{ShortlistSize::Kind::Automatic, 0};
    }
    if (text.ends_with('%')) {
        const auto percent = parse_number(text.substr(0, text.size() - 1));
        if (percent && *percent > 0 && *percent <= 100) {
            return ShortlistSize{ShortlistSize::Kind::Percent, *percent};
        }
    } else if (const auto count = parse_integer(text); count && *count >= 2) {
        return ShortlistSize{ShortlistSize::Kind::Count, static_cast<double>(*count)};
    }
    return std::nullopt;
}

std::optional<double> parse_duration(std::string_view text) {
    constexpr std::array<std::pair<char, double>, 4> units{{{'s', 1}, {'m', 60}, {'h', 3600}, {'d', 86400}}};
    double unit_seconds = 1;
    for (const auto& [letter, seconds] : units) {
        if (text.ends_with(letter)) {
            text.remove_suffix(1);
            unit_seconds = seconds;
            break;
        }
    }
    const auto amount = parse_number(text);
    return amount && *amount > 0 ? std::optional(*amount * unit_seconds) : std::nullopt;
}

std::optional<std::vector<std::string>> parse_names(std::string_view text) {
    std::vector<std::string> names;
    for (const std::string_view part : split(text, ',')) {
        const std::string_view name = trim(part);
        if (name.empty() || std::ranges::find(names, name) != names.end()) {
            return std::nullopt;
        }
        names.emplace_back(name);
    }
    return names;
}

std::optional<std::vector<std::string>> parse_chromosomes(std::string_view text) {
    const auto items = parse_names(text);
    const ChromosomeSet human = ChromosomeSet::human();
    return items ? std::optional(expand_chromosomes(*items, human, human.autosomes)) : std::nullopt;
}

std::optional<std::string> parse_column(std::string_view text) {
    return trim(text).empty() ? std::nullopt : std::optional<std::string>(trim(text));
}

}  // namespace interloci
