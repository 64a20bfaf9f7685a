#include "core/study/tables/table_file.h"

#include <fmt/core.h>
#include <sys/mman.h>

#include <algorithm>
#include <array>
#include <bit>
#include <cmath>
#include <cstring>
#include <memory>
#include <utility>

#include "core/base/error.h"
#include "core/base/input_file.h"

namespace interloci {
namespace {

template <class From, class To>
bool assign(const std::optional<From>& parsed, To& value) {
    if (parsed) {
        value = static_cast<To>(*parsed);
    }
    return parsed.has_value();
}

/// Nothing for a field that quoted_if_needed did not write.
std::optional<std::string> unquoted(std::string_view field) {
    std::string plain;
    for (std::size_t place = 1; place + 1 < field.size(); place += field[place] == '"' ? 2 : 1) {
        plain += field[place];
    }
    return quoted_if_needed(plain) == field ? std::optional(plain) : std::nullopt;
}

/// Whether text is a formula, or would be without its leading apostrophes, which then need one more to be
/// read back. The triggers are those of OWASP's advice on CSV injection, with their full-width forms.
bool needs_apostrophe(std::string_view text, bool starts_field) {
    constexpr std::array<std::string_view, 8> triggers{"=", "+", "-", "@", "＝", "＋", "－", "＠"};
    text.remove_prefix(std::min(text.find_first_not_of(starts_field ? "'\" \t" : "'\""), text.size()));
    if (std::ranges::none_of(triggers, [&](std::string_view each) { return text.starts_with(each); })) {
        return false;
    }
    const std::string_view item = text.substr(0, text.find_first_of(",;"));
    const bool is_allele = (item[0] == '-' || item[0] == '+') && (item.size() == 1 || item[1] == '/');
    return !is_allele && !parse_number(item);
}

/// The places at which without_formulas() adds an apostrophe, or has added one; last first.
std::vector<std::size_t> formula_starts(std::string_view field) {
    std::vector<std::size_t> starts;
    for (std::size_t place = field.size(); place-- > 0;) {
        if ((place == 0 || field[place - 1] == ',' || field[place - 1] == ';') &&
            needs_apostrophe(field.substr(place), place == 0)) {
            starts.push_back(place);
        }
    }
    return starts;
}

std::string unescaped(std::string_view field) {
    std::string plain =
        (field.starts_with('"') ? unquoted(field) : std::nullopt).value_or(std::string(field));
    for (const std::size_t start : formula_starts(plain)) {
        if (plain[start] == '\'') {
            plain.erase(start, 1);
        }
    }
    return plain;
}

/// Finds tabs in eight bytes at a time, since a loop over bytes mispredicts a branch at every field.
void split_at_tabs(std::string_view line, std::vector<std::string_view>& fields) {
    constexpr std::uint64_t each_byte = 0x0101010101010101;
    constexpr std::uint64_t low_bits = 0x7f * each_byte;
    static_assert(std::endian::native == std::endian::little);
    fields.clear();
    std::size_t start = 0;
    const auto end_field = [&](std::size_t end) {
        fields.emplace_back(line.data() + start, end - start);
        start = end + 1;
    };
    std::size_t place = 0;
    for (; place + 8 <= line.size(); place += 8) {
        std::uint64_t word = 0;
        std::memcpy(&word, line.data() + place, sizeof word);
        word ^= '\t' * each_byte;
        for (std::uint64_t tabs = ~(((word & low_bits) + low_bits) | word | low_bits); tabs != 0;
             tabs &= tabs - 1) {
            end_field(place + std::countr_zero(tabs) / 8);
        }
    }
    for (; place < line.size(); ++place) {
        if (line[place] == '\t') {
            end_field(place);
        }
    }
    end_field(line.size());
}

}  // namespace

std::string quoted_if_needed(std::string field) {
    if (field.find('"') == std::string::npos) {
        return field;
    }
    std::string quoted = "\"";
    for (const char letter : field) {
        quoted.append(letter == '"' ? 2 : 1, letter);
    }
    return quoted + '"';
}

std::string without_formulas(std::string field) {
    const auto may_trigger = [](char letter) {
        return letter == '=' || letter == '+' || letter == '-' || letter == '@' || letter == '\xEF';
    };
    if (std::ranges::any_of(field, may_trigger)) {
        for (const std::size_t start : formula_starts(field)) {
            field.insert(start, 1, '\'');
        }
    }
    return field;
}

std::string encode_field(const std::string& value) {
    std::string field = value;
    std::ranges::replace_if(
        field, [](char letter) { return letter == '\t' || letter == '\n' || letter == '\r'; }, ' ');
    return field;
}

std::string encode_field(const Message& value) {
    return encode_field(value.english());
}

std::string encode_field(double value) {
    return std::isfinite(value) ? fmt::format("{:.9g}", value) : "NA";
}

std::string encode_field(long value) {
    return std::to_string(value);
}

std::string encode_field(int value) {
    return std::to_string(value);
}

std::string encode_field(const std::optional<double>& value) {
    return encode_field(value.value_or(not_a_number));
}

std::string encode_field(const PValue& value) {
    return value.text();
}

std::string encode_field(Grade value) {
    return std::string(grade_name(value));
}

std::string encode_field(Flag value) {
    return std::string(flag_declaration(value).name);
}

bool decode_field(std::string_view field, std::string& value) {
    value = field;
    return true;
}

bool decode_field(std::string_view field, Message& value) {
    return decode_field(field, value.text);
}

bool decode_field(std::string_view field, double& value) {
    return assign(field == "NA" ? not_a_number : parse_number(field), value);
}

bool decode_field(std::string_view field, long& value) {
    return assign(parse_integer(field), value);
}

bool decode_field(std::string_view field, int& value) {
    return assign(parse_integer(field), value);
}

bool decode_field(std::string_view field, std::optional<double>& value) {
    value = parse_number(field);
    return value || field == "NA";
}

bool decode_field(std::string_view field, PValue& value) {
    return assign(PValue::parse(field), value);
}

bool decode_field(std::string_view field, Grade& value) {
    return assign(parse_grade(field), value);
}

bool decode_field(std::string_view field, Flag& value) {
    value = parse_flag(field);
    return true;
}

void prefer_huge_pages(void* buffer, std::size_t bytes) {
    constexpr std::size_t huge_page = std::size_t{2} << 20;
    if (std::align(huge_page, 4 * huge_page, buffer, bytes) != nullptr) {
        madvise(buffer, bytes / huge_page * huge_page, MADV_HUGEPAGE);
    }
}

TableCursor::TableCursor(std::filesystem::path path) : path_(std::move(path)), stream_(open_input(path_)) {
    if (!read_line()) {
        reject(Message::tr("The table is empty."));
    }
    header_.assign(fields_.begin(), fields_.end());
}

std::size_t TableCursor::place_of(const std::string& column_name) const {
    const auto found = std::ranges::find(header_, column_name);
    if (found == header_.end()) {
        reject(Message::tr("The column '%1' is missing.").arg(column_name));
    }
    return static_cast<std::size_t>(found - header_.begin());
}

std::size_t TableCursor::likely_rows() const {
    constexpr std::size_t most = 2'000'000;
    std::error_code unknown;
    const std::size_t bytes = std::filesystem::file_size(path_, unknown);
    return unknown ? 0 : std::min(most, bytes / (line_.size() + 1) * 5 / 4);
}

bool TableCursor::next() {
    if (!read_line()) {
        return false;
    }
    if (fields_.size() != header_.size()) {
        reject(Message::tr("The line has %n fields and the header has %1.",
                           "The line has %n field and the header has %1.",
                           static_cast<double>(fields_.size()))
                   .arg(header_.size()));
    }
    return true;
}

void TableCursor::reject_value(const std::string& column_name) const {
    reject(Message::tr("The column '%1' holds no valid value.").arg(column_name));
}

void TableCursor::reject(const Message& cause) const {
    throw InputError(path_, line_number_, cause,
                     Message::tr("Restore the file from a backup, or run that step again."));
}

bool TableCursor::read_line() {
    if (!std::getline(stream_, line_)) {
        return false;
    }
    ++line_number_;
    if (stream_.eof()) {
        reject(Message::tr("The table ends in the middle of a line."));
    }
    if (line_.ends_with('\r')) {
        line_.pop_back();
    }
    split_at_tabs(line_, fields_);
    unescaped_.clear();
    if (line_.find('"') != std::string::npos || line_.find('\'') != std::string::npos) {
        for (std::string_view& field : fields_) {
            field = unescaped_.emplace_back(unescaped(field));
        }
    }
    return true;
}

}  // namespace interloci
