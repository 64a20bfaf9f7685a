#include "core/io/text/written_number.h"

#include <algorithm>
#include <string>

#include "core/base/text.h"

namespace interloci {
namespace {

/// Such as 12,345,678, where `mark` is the comma.
bool is_grouped(std::string_view whole, char mark) {
    if (whole.starts_with('-') || whole.starts_with('+')) {
        whole.remove_prefix(1);
    }
    for (std::size_t place = 0; place < whole.size(); ++place) {
        const bool is_digit = whole[place] >= '0' && whole[place] <= '9';
        if ((whole.size() - place) % 4 == 0 ? whole[place] != mark : !is_digit) {
            return false;
        }
    }
    return whole.size() % 4 != 0 && !whole.starts_with('0');
}

[[gnu::noinline]] std::optional<double> parse_with_marks(std::string_view text, char decimal_mark) {
    std::string whole(text.substr(0, text.find(decimal_mark)));
    std::string fraction(text.substr(whole.size()));
    if (const std::size_t mark = whole.find_first_of(".,' "); mark != std::string::npos) {
        const char group_mark = whole[mark];
        if (!is_grouped(whole, group_mark)) {
            return std::nullopt;
        }
        std::erase(whole, group_mark);
    }
    std::ranges::replace(fraction, decimal_mark, '.');
    return parse_number(whole + fraction);
}

}  // namespace

std::optional<double> parse_written_number(std::string_view text, char decimal_mark) {
    // Most numbers have no mark, or a decimal point alone.
    const auto is_plain = [=](char letter) {
        return letter >= '0' || letter == '-' || (letter == '.' && decimal_mark == '.');
    };
    return std::ranges::all_of(text, is_plain) ? parse_number(text) : parse_with_marks(text, decimal_mark);
}

bool is_written_number(std::string_view text) {
    return parse_written_number(text, '.') || parse_written_number(text, ',');
}

}  // namespace interloci
