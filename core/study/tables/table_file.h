#pragma once

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <deque>
#include <filesystem>
#include <fstream>
#include <functional>
#include <limits>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <type_traits>
#include <utility>
#include <vector>

#include "core/base/atomic_file.h"
#include "core/base/text.h"
#include "core/evidence/finding.h"

// Result tables: tab-separated UTF-8 with one header line, NA for a missing value, and commas within a list.
namespace interloci {

std::string encode_field(const std::string& value);
std::string encode_field(const Message& value);
std::string encode_field(double value);
std::string encode_field(long value);
std::string encode_field(int value);
std::string encode_field(const std::optional<double>& value);
std::string encode_field(const PValue& value);
std::string encode_field(Grade value);
std::string encode_field(Flag value);

/// Each returns false if the field holds no value of that type.
bool decode_field(std::string_view field, std::string& value);
bool decode_field(std::string_view field, Message& value);
bool decode_field(std::string_view field, double& value);
bool decode_field(std::string_view field, long& value);
bool decode_field(std::string_view field, int& value);
bool decode_field(std::string_view field, std::optional<double>& value);
bool decode_field(std::string_view field, PValue& value);
bool decode_field(std::string_view field, Grade& value);
bool decode_field(std::string_view field, Flag& value);

template <class T>
std::string encode_field(const std::vector<T>& values) {
    std::vector<std::string> parts;
    parts.reserve(values.size());
    for (const T& value : values) {
        parts.push_back(encode_field(value));
        std::ranges::replace(parts.back(), ',', ';');
    }
    return parts.empty() ? "NA" : join(parts, ",");
}

template <class T>
bool decode_field(std::string_view field, std::vector<T>& values) {
    if (field != "NA") {
        for (const std::string_view part : split(field, ',')) {
            if (!decode_field(part, values.emplace_back())) {
                return false;
            }
        }
    }
    return true;
}

/// R, pandas and spreadsheets take a quote to open a field that runs on to the next one, over tabs and lines.
/// So a field that holds one is put in quotes, with its own doubled. TableCursor undoes that.
std::string quoted_if_needed(std::string field);

/// Puts an apostrophe before text that a spreadsheet would run as a formula, at the start of the field or of
/// an item of a list. Numbers and the allele "-" stay as they are. TableCursor undoes it.
std::string without_formulas(std::string field);

/// How a column is shown and sorted. Lists are text.
enum class ColumnKind { Text, Count, Number, PValue };

/// The one declaration of a column, for writing, reading and showing it.
template <class Row>
struct Column {
    std::string name;
    std::function<std::string(const Row&)> write;
    std::function<bool(std::string_view, Row&)> read{};  ///< Empty for a column derived from others.
    ColumnKind kind = ColumnKind::Text;
    Message title{};    ///< Empty in a table that the window does not show.
    Message meaning{};  ///< Empty where the title says it all.
    bool is_optional = false;

    Column titled(Message new_title, Message new_meaning = {}) && {
        title = std::move(new_title);
        meaning = std::move(new_meaning);
        return std::move(*this);
    }

    std::string field_of(const Row& row) const {
        return kind == ColumnKind::Text ? quoted_if_needed(without_formulas(write(row))) : write(row);
    }
};

template <class Row>
using Columns = std::vector<Column<Row>>;

template <class Value>
constexpr ColumnKind column_kind() {
    if (std::is_same_v<Value, PValue>) {
        return ColumnKind::PValue;
    }
    if (std::is_same_v<Value, double> || std::is_same_v<Value, std::optional<double>>) {
        return ColumnKind::Number;
    }
    return std::is_integral_v<Value> ? ColumnKind::Count : ColumnKind::Text;
}

template <class Row, class Value>
Column<Row> column(const char* name, Value Row::* member) {
    return {name, [member](const Row& row) { return encode_field(row.*member); },
            [member](std::string_view field, Row& row) { return decode_field(field, row.*member); },
            column_kind<Value>()};
}

/// For a member of a member.
template <class Row, class Part, class Value>
Column<Row> column(const char* name, Part Row::* part, Value Part::* member) {
    return {name, [=](const Row& row) { return encode_field(row.*part.*member); },
            [=](std::string_view field, Row& row) { return decode_field(field, row.*part.*member); },
            column_kind<Value>()};
}

/// A column that is written, and not read back.
template <class Row, class Get>
Column<Row> derived_column(const char* name, Get get) {
    return {name,
            [get](const Row& row) { return encode_field(get(row)); },
            {},
            column_kind<std::invoke_result_t<Get, const Row&>>()};
}

/// Makes a column of text write NA where it is empty.
template <class Row>
Column<Row> empty_as_na(Column<Row> text) {
    text.write = [write = text.write](const Row& row) {
        const std::string field = write(row);
        return field.empty() ? "NA" : field;
    };
    text.read = [read = text.read](std::string_view field, Row& row) {
        return field == "NA" || read(field, row);
    };
    return text;
}

/// A count that is NA where it is withheld, which 0 stands for.
template <class Row>
Column<Row> withheld_as_na(std::string name, long Row::* count) {
    return {std::move(name),
            [count](const Row& row) { return row.*count > 0 ? encode_field(row.*count) : "NA"; },
            [count](std::string_view field, Row& row) {
                return field == "NA" || decode_field(field, row.*count);
            },
            ColumnKind::Count};
}

// The columns that several tables have.

template <class Row>
Column<Row> neg_log10_column() {
    return derived_column<Row>("neg_log10_p", [](const Row& row) { return row.p.neg_log10(); })
        .titled(Message::tr("−log₁₀ P"));
}

template <class Row>
Column<Row> samples_column() {
    return column("n", &Row::n)
        .titled(Message::tr("Samples"),
                Message::tr("The samples that have the trait and a call for every SNP of the row."));
}

template <class Row>
Column<Row> flags_column() {
    return column("flags", &Row::flags).titled(Message::tr("Flags"));
}

template <class Row>
Columns<Row> snp_columns() {
    return {column("snp", &Row::snp).titled(Message::tr("SNP")),
            column("chrom", &Row::chrom).titled(Message::tr("Chromosome")),
            column("pos", &Row::pos).titled(Message::tr("Position"))};
}

template <class Row>
Columns<Row> operator+(Columns<Row> first, const Columns<Row>& second) {
    first.insert(first.end(), second.begin(), second.end());
    return first;
}

/// A column that the tables of an earlier release lack. Their rows keep the member's default.
template <class Row>
Column<Row> optional_column(Column<Row> added) {
    added.is_optional = true;
    return added;
}

/// Writes `row_at(0)` to `row_at(count − 1)`, so that the rows need not all be in memory.
template <class Row, class RowAt>
void write_table(const std::filesystem::path& path, const Columns<Row>& columns, std::size_t count,
                 const RowAt& row_at) {
    AtomicFile file(path);
    const auto write_line = [&](const auto& field_of) {
        for (const Column<Row>& each : columns) {
            file.write(field_of(each));
            file.write(&each == &columns.back() ? "\n" : "\t");
        }
    };
    write_line([](const Column<Row>& each) { return quoted_if_needed(without_formulas(each.name)); });
    for (std::size_t place = 0; place < count; ++place) {
        const Row& row = row_at(place);
        write_line([&](const Column<Row>& each) { return each.field_of(row); });
    }
    file.commit();
}

template <class Row>
void write_table(const std::filesystem::path& path, const Columns<Row>& columns,
                 const std::vector<Row>& rows) {
    write_table(path, columns, rows.size(), [&](std::size_t place) -> const Row& { return rows[place]; });
}

/// Walks the lines of a result table. Every failure is an InputError with the file and the line.
class TableCursor {
public:
    explicit TableCursor(std::filesystem::path path);

    const std::vector<std::string>& header() const { return header_; }
    std::size_t place_of(const std::string& column_name) const;

    /// About how many rows there are, judged by the length of this one; a little too many, as a rule.
    std::size_t likely_rows() const;

    /// Moves to the next row; false at the end.
    bool next();
    std::string_view field(std::size_t place) const { return fields_[place]; }
    [[noreturn]] void reject_value(const std::string& column_name) const;

private:
    [[noreturn]] void reject(const Message& cause) const;
    bool read_line();

    std::filesystem::path path_;
    std::ifstream stream_;
    std::vector<std::string> header_;
    std::string line_;
    std::size_t line_number_ = 0;
    std::vector<std::string_view> fields_;
    std::deque<std::string> unescaped_;
};

/// Asks for transparent huge pages: with small ones, the page faults take longer than the parsing.
void prefer_huge_pages(void* buffer, std::size_t bytes);

/// Columns are found by name, and any others are passed over, so that a later release may add some.
template <class Row>
std::vector<Row> read_table(const std::filesystem::path& path, Columns<Row> columns,
                            std::size_t most_rows = std::numeric_limits<std::size_t>::max()) {
    TableCursor cursor(path);
    std::erase_if(columns, [&](const Column<Row>& each) {
        return !each.read || (each.is_optional && std::ranges::count(cursor.header(), each.name) == 0);
    });
    std::vector<std::size_t> places;
    places.reserve(columns.size());
    for (const Column<Row>& each : columns) {
        places.push_back(cursor.place_of(each.name));
    }
    std::vector<Row> rows;
    while (rows.size() < most_rows && cursor.next()) {
        if (rows.empty()) {
            rows.reserve(
                std::min(most_rows, cursor.likely_rows()));  // pages that are never touched use no memory
            prefer_huge_pages(rows.data(), rows.capacity() * sizeof(Row));
        }
        Row& row = rows.emplace_back();
        for (std::size_t each = 0; each < columns.size(); ++each) {
            if (!columns[each].read(cursor.field(places[each]), row)) {
                cursor.reject_value(columns[each].name);
            }
        }
    }
    return rows;
}

}  // namespace interloci
