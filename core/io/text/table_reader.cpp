#include "core/io/text/table_reader.h"

#include <algorithm>
#include <array>

#include "core/base/text.h"
#include "core/io/stream/line_reader.h"
#include "core/io/text/folded_text.h"
#include "core/io/text/text_file.h"

namespace interloci {
namespace {

bool is_blank(char letter) {
    return letter == ' ' || letter == '\t';
}

bool is_digit(char letter) {
    return letter >= '0' && letter <= '9';
}

bool ends_cell(char letter, char separator) {
    return letter == separator || letter == '\n' || (separator == ' ' && letter == '\t');
}

/// Undoes doubled quotes, and turns tabs and line ends into spaces.
std::string unescaped(std::string_view cell) {
    std::string plain;
    for (std::size_t place = 0; place < cell.size(); place += cell.substr(place, 2) == "\"\"" ? 2 : 1) {
        plain += cell[place] == '\t' || cell[place] == '\n' ? ' ' : cell[place];
    }
    return plain;
}

}  // namespace

bool opens_with_error(std::string_view text) {
    static constexpr std::array<std::string_view, 11> marks{"#N/A",   "#VALUE!", "#REF!",       "#DIV/0!",
                                                            "#NUM!",  "#NAME?",  "#NULL!",      "#SPILL!",
                                                            "#CALC!", "#ERROR!", unsaved_result};
    text.remove_prefix(std::ranges::find_if_not(text, is_blank) - text.begin());
    return text.starts_with('#') &&
           std::ranges::any_of(marks, [&](std::string_view mark) { return text.starts_with(mark); });
}

TableReader::TableReader(const std::filesystem::path& path, const Fit& fit, const TextDecoding& decoding)
    : text_(read_text(path, decoding)) {
    text_ += '\n';  // Every scan stops at a line end, and so needs no bounds check.
    choose_separator(fit);
}

TableReader::TableReader(const SheetText& sheet, const Fit& fit)
    : text_(sheet.lines + '\n'), has_fixed_columns_(sheet.has_columns) {
    if (sheet.has_columns) {
        restart('\t');
    } else {
        choose_separator(fit);
    }
}

void TableReader::choose_separator(const Fit& fit) {
    char best_separator = ' ';
    long best_score = -1;
    for (const char separator : {'\t', ';', ',', '|', ' '}) {
        restart(separator);
        if (separator != ' ' && text_.find(separator) == std::string::npos) {
            continue;
        }
        if (const long score = trial_score(fit); score > best_score) {
            best_score = score;
            best_separator = separator;
        }
    }
    restart(best_separator);
}

void TableReader::restart(char separator) {
    separator_ = separator;
    rewritten_cells_.clear();
    // Excel's way to name the separator.
    const bool has_hint = text_.starts_with("sep=") && text_.find('\n') == 5;
    place_ = has_hint ? 6 : 0;
    line_ = has_hint ? 2 : 1;
}

long TableReader::trial_score(const Fit& fit) {
    constexpr std::size_t fewest_lines = 50;
    constexpr std::size_t fewest_bytes = 1 << 16;
    long score = 0;
    TableRow row;
    while ((line_ < fewest_lines || place_ < fewest_bytes) && next(row)) {
        // Titles and comments split at blanks too, so blanks must fit better to win.
        score += 4 * fit(row) + (row.cells.size() > 1 && keeps_empty_cells() ? 1 : 0);
    }
    return score;
}

bool TableReader::next(TableRow& row) {
    while (place_ < text_.size()) {
        read_row(row);
        if (!row.cells.empty()) {
            return true;
        }
    }
    return false;
}

std::vector<TableRow> TableReader::remaining_rows() {
    std::vector<TableRow> rows;
    for (TableRow row; next(row);) {
        rows.push_back(row);
    }
    return rows;
}

std::size_t TableReader::line_count() const {
    return count_lines(text_);
}

void TableReader::read_row(TableRow& row) {
    row.line = line_;
    row.cells.clear();
    // A header is often typed with spaces above rows that a program wrote with tabs.
    const std::string_view line = std::string_view(text_).substr(place_, text_.find('\n', place_) - place_);
    const char separator = separator_ == '\t' && line.find('\t') == line.npos ? ' ' : separator_;
    skip_blanks(separator);
    // The mark of a failed formula is a cell, and its row must not vanish as a comment.
    row.is_comment = text_[place_] == '#' && !is_digit(text_[place_ + 1]) && !opens_with_error(line);
    place_ += row.is_comment ? 1 : 0;
    do {
        skip_blanks(separator);
        row.cells.push_back(read_cell(separator));
    } while (text_[place_++] != '\n');
    ++line_;
    const std::size_t with_empty_cells = row.cells.size();
    while (!row.cells.empty() && row.cells.back().empty()) {
        row.cells.pop_back();
    }
    row.written_width = separator == ' ' ? row.cells.size() : with_empty_cells;
}

void TableReader::skip_blanks(char separator) {
    while (text_[place_] == ' ' || (text_[place_] == '\t' && separator != '\t')) {
        ++place_;
    }
}

std::string_view TableReader::read_cell(char separator) {
    std::string_view cell;
    if (text_[place_] == '"' && read_quoted(separator, cell)) {
        return cell;
    }
    const char* const start = text_.data() + place_;
    const char* end = start;
    bool has_tab = false;
    for (; !ends_cell(*end, separator); ++end) {
        has_tab |= *end == '\t';
    }
    cell = {start, end};
    place_ += cell.size();
    while (!cell.empty() && is_blank(cell.back())) {
        cell.remove_suffix(1);
    }
    return has_tab ? rewritten_cells_.emplace_back(unescaped(cell)) : cell;
}

/// False, with nothing read, unless the quote is closed at the end of a cell.
bool TableReader::read_quoted(char separator, std::string_view& cell) {
    std::size_t close = text_.find('"', place_ + 1);
    while (close != std::string::npos && text_[close + 1] == '"') {
        close = text_.find('"', close + 2);
    }
    if (close == std::string::npos) {
        return false;
    }
    const std::size_t end = separator == ' ' ? close + 1 : text_.find_first_not_of(' ', close + 1);
    const std::string_view inside = std::string_view(text_).substr(place_ + 1, close - place_ - 1);
    const std::size_t line_ends = std::ranges::count(inside, '\n');
    if (!ends_cell(text_[end], separator) || (separator == ' ' && line_ends > 0)) {
        return false;
    }
    const bool is_plain = inside.find_first_of("\"\t\n") == inside.npos;
    cell = trim(is_plain ? inside : rewritten_cells_.emplace_back(unescaped(inside)));
    place_ = end;
    line_ += line_ends;
    return true;
}

bool is_named(std::string_view cell, std::initializer_list<std::string_view> names) {
    // This is asked of every number in a table.
    const auto starts_alike = [&](std::string_view name) { return name.starts_with(cell[0]); };
    if (!cell.empty() && is_digit(cell[0]) && std::ranges::none_of(names, starts_alike)) {
        return false;
    }
    std::string name = folded(cell);
    std::erase_if(name,
                  [](char letter) { return std::string_view(" _-.#").find(letter) != std::string::npos; });
    return std::ranges::find(names, name) != names.end();
}

}  // namespace interloci
