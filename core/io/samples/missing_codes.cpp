#include "core/io/samples/missing_codes.h"

#include <fmt/core.h>

#include <algorithm>
#include <cmath>
#include <iterator>
#include <limits>
#include <map>
#include <string>

namespace interloci {
namespace {

/// A distinct value, and how many samples have it.
struct Level {
    double value = 0;
    double count = 0;
};
using Levels = std::span<const Level>;

/// No column has more codes than this at one end.
constexpr std::size_t most_codes = 6;
/// Up to this many values make a scale of answers rather than a measurement.
constexpr std::size_t longest_scale = 7;

bool is_whole(double value) {
    return std::abs(value - std::round(value)) < 1e-9;
}

bool are_whole(Levels levels) {
    return std::ranges::all_of(levels, is_whole, &Level::value);
}

double total_count(Levels levels) {
    double total = 0;
    for (const Level& level : levels) {
        total += level.count;
    }
    return total;
}

double range_of(Levels levels) {
    return levels.empty() ? 0 : std::abs(levels.back().value - levels.front().value);
}

/// The interquartile range of the distinct values, which a much repeated code cannot inflate.
double spread_of(Levels levels) {
    return range_of(levels.subspan(levels.size() / 4, levels.size() - 2 * (levels.size() / 4)));
}

double standard_deviation(Levels levels) {
    const double total = total_count(levels);
    double mean = 0;
    for (const Level& level : levels) {
        mean += level.value * level.count / total;
    }
    double variance = 0;
    for (const Level& level : levels) {
        variance += (level.value - mean) * (level.value - mean) * level.count / total;
    }
    return std::sqrt(variance);
}

/// Whether `count` samples share one value beyond a gap of so many steps, where chance would have scattered
/// them across the gap 49 times in 50.
bool is_isolated(double count, double steps) {
    return steps > 1.5 && std::pow(steps, count - 1) >= 50;
}

bool is_two_digit_code(double value) {
    return value == 77 || value == 88 || value == 97 || value == 98 || value == 99;
}

/// `inner` are the values before `level`, the nearest last.
bool lies_far_out(const Level& level, Levels inner) {
    const double gap = std::abs(level.value - inner.back().value);
    std::vector<Level> rest;
    std::ranges::remove_copy_if(inner, std::back_inserter(rest), is_row_of_nines, &Level::value);
    if (rest.empty()) {
        return false;
    }
    const Levels nearest = Levels(rest).last(std::min<std::size_t>(rest.size(), 4));
    const double step = nearest.size() > 1 ? range_of(nearest) / static_cast<double>(nearest.size() - 1) : 0;
    const double spread = spread_of(rest);
    if (is_row_of_nines(level.value)) {
        return gap >= 3 && gap > 3 * step && gap > (level.count > 1 ? 1 : 3) * spread;
    }
    if (is_two_digit_code(level.value)) {
        return step > 0 && gap >= 2 &&
               (gap > 4 * spread || (rest.size() > longest_scale && is_isolated(level.count, gap / step)));
    }
    // Censored and capped values repeat too, but lie closer, and are seldom negative.
    return rest.size() >= 10 &&
           (level.value < 0 ? gap > 1.5 * spread : gap > 3 * spread && gap > range_of(rest) / 2);
}

/// How many values at the end of `levels`, which may ascend or descend, are codes far beyond the rest.
std::size_t far_codes(Levels levels) {
    std::size_t codes = 0;
    for (std::size_t count = 1; count <= most_codes && count < levels.size(); ++count) {
        const Level& level = levels[levels.size() - count];
        const bool is_repeated = level.count >= 3 && is_whole(level.value) && level.value != 0;
        const bool is_minority = 2 * total_count(levels.last(count)) < total_count(levels);
        if (!(is_repeated && is_minority) && !is_row_of_nines(level.value) &&
            !is_two_digit_code(level.value)) {
            break;
        }
        codes = lies_far_out(level, levels.first(levels.size() - count)) ? count : codes;
    }
    return codes;
}

/// A row of nines that real values reach beyond, as in a skewed measurement.
bool is_spike(const Level& level, Levels levels) {
    if (level.count < 3 || levels.size() < 20 || !is_row_of_nines(level.value)) {
        return false;
    }
    double nearby = -level.count;
    for (const Level& other : levels) {
        nearby += std::abs(other.value / level.value - 1) < 0.1 ? other.count : 0;
    }
    return level.count > nearby && level.count > 2 * total_count(levels) / static_cast<double>(levels.size());
}

/// `levels` are `negatives` and then `rest`. Real negative values run on from the others without a gap, and
/// thin out gradually.
bool are_answer_codes(Levels levels, Levels negatives, Levels rest, ColumnFacts column) {
    double step = std::numeric_limits<double>::infinity();
    for (std::size_t place = 1; place < rest.size(); ++place) {
        step = std::min(step, rest[place].value - rest[place - 1].value);
    }
    const double share = total_count(negatives) / total_count(levels);
    if (rest.size() == 2 && step == 1 && !column.is_measurement && share < 0.15) {
        return true;
    }
    const bool is_symmetric =
        std::equal(levels.begin(), levels.end(), levels.rbegin(),
                   [](const Level& one, const Level& other) { return one.value == -other.value; });
    if (is_symmetric) {
        return false;
    }
    for (std::size_t place = 0; place < negatives.size(); ++place) {
        if (is_isolated(levels[place].count, (levels[place + 1].value - levels[place].value) / step)) {
            return true;
        }
    }
    const double gap = rest.front().value - negatives.back().value;
    if (gap > 1.5 * step && negatives.front().value >= -9 &&
        ((rest.size() <= longest_scale && rest.front().count >= 10) || gap > 3 * spread_of(rest))) {
        return true;
    }
    if (gap > 10 * step && gap > 0.75 * standard_deviation(rest) && negatives.front().value >= -9) {
        return true;
    }
    // A count that is common at 0 has its floor there, if far fewer lie below than a bell curve through the
    // counts of 0, 1 and 2 would have.
    if (rest.size() < 3 || rest[0].value != 0 || negatives.front().value < -9 || total_count(negatives) < 3) {
        return false;
    }
    const double extrapolated = std::pow(rest[0].count / rest[1].count, 3) * rest[2].count;
    return rest[0].count >= 0.8 * std::ranges::max(rest, {}, &Level::count).count && share < 0.1 &&
           4 * negatives.back().count < std::min(rest[0].count, extrapolated) &&
           rest.back().value >= -2 * negatives.front().value;
}

/// How many of the lowest values are codes such as UK Biobank's -1 and -3.
std::size_t negative_codes(Levels levels, ColumnFacts column) {
    const std::size_t count = std::ranges::lower_bound(levels, 0.0, {}, &Level::value) - levels.begin();
    const bool are_few = count > 0 && count <= most_codes && levels.size() >= count + 2;
    return are_few && are_whole(levels.first(count)) &&
                   are_answer_codes(levels, levels.first(count), levels.subspan(count), column)
               ? count
               : 0;
}

/// A lone 0 may be an outlier, and many a zero-inflated measurement, so both must lie farther out.
bool zero_is_code(Levels levels, ColumnFacts column) {
    if (levels.size() < 6 || levels.front().value != 0 || total_count(levels.subspan(1)) < 10) {
        return false;
    }
    const double zeros = levels.front().count;
    const double deviations = levels[1].value / standard_deviation(levels.subspan(1));
    if (column.is_positive && levels[1].value > 2 * (levels[2].value - levels[1].value) &&
        deviations > 0.75) {
        return true;
    }
    return deviations > (zeros < 3 || zeros >= 0.2 * total_count(levels) ? 4 : 2);
}

/// How many of the highest values stand apart above a short scale, as 9 does above 1 and 2.
std::size_t codes_above_scale(Levels levels, ColumnFacts column) {
    if (levels.empty() || levels.front().value < 0 || levels.front().value > 1 || !are_whole(levels)) {
        return 0;
    }
    std::size_t length = 1;
    while (length < levels.size() && levels[length].value == levels[length - 1].value + 1) {
        ++length;
    }
    const Levels strays = levels.subspan(length);
    if (length < 2 || length > longest_scale || strays.empty() || strays.size() > 3 ||
        (length == 2 && column.is_measurement)) {
        return 0;
    }
    const double gap = strays.front().value - levels[length - 1].value;
    const bool ends_sharply = levels[length - 1].count >= (gap >= 3 ? 10 : 25);
    if (strays.front().value >= 7 && strays.back().value <= 9) {
        return ends_sharply || is_isolated(total_count(strays), gap) ? strays.size() : 0;
    }
    const bool are_rare = total_count(strays) <= 0.1 * total_count(levels);
    return length == 2 && ends_sharply && gap >= 3 && are_rare ? strays.size() : 0;
}

}  // namespace

bool is_row_of_nines(double value) {
    std::string digits = fmt::format("{}", std::abs(value));
    const bool has_point = std::erase(digits, '.') > 0;
    const char first = digits.front();
    if (digits.size() < (value < 0 && !has_point ? 2U : 3U) || first < (has_point ? '9' : '6') ||
        first > '9' || digits.find_first_not_of(first) < digits.size() - 1) {
        return false;
    }
    return digits.back() == first || (first == '9' && !has_point && digits.back() >= '5');
}

std::vector<double> likely_missing_codes(std::span<const double> values, ColumnFacts column) {
    std::map<double, double> counts;
    for (const double value : values) {
        if (!std::isnan(value)) {
            ++counts[value];
        }
    }
    std::vector<Level> levels;
    levels.reserve(counts.size());
    for (const auto& [value, count] : counts) {
        levels.push_back({value, count});
    }
    // Each kind of code is set aside before the next is looked for, so that one cannot hide another.
    std::vector<double> codes;
    const auto set_aside = [&](std::size_t first, std::size_t count) {
        const auto start = levels.begin() + static_cast<std::ptrdiff_t>(first);
        const auto end = start + static_cast<std::ptrdiff_t>(count);
        std::transform(start, end, std::back_inserter(codes), [](const Level& level) { return level.value; });
        levels.erase(start, end);
    };
    const auto set_aside_last = [&](std::size_t count) { set_aside(levels.size() - count, count); };
    for (int end = 0; end < 2; ++end) {
        set_aside_last(far_codes(levels));
        std::ranges::reverse(levels);
    }
    for (std::size_t place = levels.size(); place-- > 0;) {
        set_aside(place, is_spike(levels[place], levels) ? 1 : 0);
    }
    set_aside(0, negative_codes(levels, column));
    set_aside(0, zero_is_code(levels, column) ? 1 : 0);
    set_aside_last(codes_above_scale(levels, column));
    std::ranges::sort(codes);
    return codes;
}

bool blends_in(double code, std::size_t count, std::span<const double> values) {
    constexpr double reach = 3;
    double step = 1;
    double nearby = 0;
    for (const double value : values) {
        while (step > 1e-6 && !std::isnan(value) && !is_whole(value / step)) {
            step /= 10;
        }
        nearby += std::abs(value - code) <= reach ? 1 : 0;
    }
    const double expected = nearby * step / (2 * reach);
    return expected >= 0.3 && static_cast<double>(count) <= 3 * expected + 2;
}

}  // namespace interloci
