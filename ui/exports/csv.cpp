#include "ui/exports/csv.h"

#include <fmt/core.h>

#include <algorithm>
#include <array>

#include "core/base/atomic_file.h"

namespace interloci::ui {
namespace {

bool starts_formula(std::string_view text) {
    constexpr std::array<std::string_view, 8> openers{"=", "+", "-", "@", "＝", "＋", "－", "＠"};
    text.remove_prefix(std::min(text.find_first_not_of(" \t\r\n\""), text.size()));
    return std::ranges::any_of(openers, [&](std::string_view opener) { return text.starts_with(opener); });
}

std::string text_field(std::string_view text) {
    // Where a spreadsheet expects another separator it ignores these quotes, and a cell starts after each of
    // its own.
    constexpr std::string_view separators = ",;\t\r\n";
    std::string field;
    for (std::size_t place = 0; place < text.size(); ++place) {
        if ((place == 0 || separators.find(text[place - 1]) != std::string_view::npos) &&
            starts_formula(text.substr(place))) {
            field += '\'';
        }
        field.append(text[place] == '"' ? 2 : 1, text[place]);
    }
    return text.find_first_of(",;\t\r\n\"") == std::string_view::npos ? field : '"' + field + '"';
}

void write_line(AtomicFile& file, const PlotData::Row& cells) {
    for (const PlotData::Cell& cell : cells) {
        file.write(csv_field(cell));
        file.write(&cell == &cells.back() ? "\r\n" : ",");
    }
}

}  // namespace

std::string csv_field(const PlotData::Cell& cell) {
    if (const auto* text = std::get_if<std::string>(&cell)) {
        return text_field(*text);
    }
    if (const auto* number = std::get_if<double>(&cell)) {
        return std::isfinite(*number) ? fmt::format("{:.9g}", *number) : std::string();
    }
    if (const auto* p = std::get_if<PValue>(&cell)) {
        return p->is_missing() ? std::string() : p->text();
    }
    return std::to_string(std::get<std::int64_t>(cell));
}

void write_csv(const std::filesystem::path& path, const PlotData& data) {
    AtomicFile file(path);
    file.write("\xEF\xBB\xBF");
    write_line(file, {data.columns.begin(), data.columns.end()});
    for (std::size_t row = 0; row < data.rows; ++row) {
        write_line(file, data.row(row));
    }
    file.commit();
}

}  // namespace interloci::ui
