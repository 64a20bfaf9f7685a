#include "core/genotype/exposure.h"

#include <fmt/core.h>

#include <algorithm>
#include <cmath>
#include <set>

namespace interloci {

Exposure Exposure::among(std::span<const Index> samples) const {
    Exposure part{name, {}};
    std::set<double> seen;
    for (const Index sample : samples) {
        part.values.push_back(values[sample]);
        if (!levels.empty() && !std::isnan(values[sample])) {
            seen.insert(values[sample]);
        }
    }
    const std::vector<double> codes(seen.begin(), seen.end());
    for (const double code : codes) {
        part.levels.push_back(levels[static_cast<std::size_t>(code)]);
    }
    for (double& value : part.values) {
        if (!codes.empty() && !std::isnan(value)) {
            value = static_cast<double>(std::ranges::lower_bound(codes, value) - codes.begin());
        }
    }
    return part;
}

Exposure Exposure::strata() const {
    constexpr std::size_t most_values = 5;
    constexpr std::size_t quarters = 4;
    std::vector<double> sorted = values;
    std::erase_if(sorted, [](double value) { return std::isnan(value); });
    if (!levels.empty() || sorted.empty()) {
        return *this;
    }
    std::ranges::sort(sorted);
    std::vector<double> tops;
    std::ranges::unique_copy(sorted, std::back_inserter(tops));
    const bool has_few_values = tops.size() <= most_values;
    if (!has_few_values) {
        std::set<double> cuts;
        for (std::size_t quarter = 1; quarter <= quarters; ++quarter) {
            cuts.insert(sorted[quarter * sorted.size() / quarters - 1]);
        }
        // Most samples may share the highest value.
        if (cuts.size() == 1) {
            cuts.insert(tops.rbegin()[1]);
        }
        tops.assign(cuts.begin(), cuts.end());
    }
    Exposure groups{name, values};
    for (std::size_t place = 0; place < tops.size(); ++place) {
        if (has_few_values) {
            groups.levels.push_back(fmt::format("{:g}", tops[place]));
        } else if (place == 0) {
            groups.levels.push_back(fmt::format("≤ {:.4g}", tops[place]));
        } else if (place + 1 == tops.size()) {
            groups.levels.push_back(fmt::format("> {:.4g}", tops[place - 1]));
        } else {
            groups.levels.push_back(fmt::format("({:.4g}, {:.4g}]", tops[place - 1], tops[place]));
        }
    }
    for (double& value : groups.values) {
        value = std::isnan(value) ? value
                                  : static_cast<double>(std::ranges::lower_bound(tops, value) - tops.begin());
    }
    return groups;
}

std::vector<Covariate> Exposure::columns(std::size_t first_level) const {
    if (levels.empty()) {
        return {{name, values}};
    }
    std::vector<Covariate> indicators;
    for (std::size_t level = first_level; level < levels.size(); ++level) {
        for (double& value : indicators.emplace_back(Covariate{name + '=' + levels[level], values}).values) {
            value = std::isnan(value) ? value : static_cast<double>(value == static_cast<double>(level));
        }
    }
    return indicators;
}

}  // namespace interloci
