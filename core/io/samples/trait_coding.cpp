#include "core/io/samples/trait_coding.h"

#include <fmt/core.h>

#include <algorithm>
#include <array>
#include <cmath>
#include <limits>
#include <optional>
#include <vector>

#include "core/base/text.h"
#include "core/io/text/table_reader.h"
#include "core/io/text/text_file.h"
#include "core/io/text/written_number.h"

namespace interloci {
namespace {

constexpr double missing = std::numeric_limits<double>::quiet_NaN();

/// Whether the value can stand in a column of cases and controls.
bool is_code(double value) {
    return std::isnan(value) || value == 0 || value == 1 || value == 2;
}

/// 1 for a case and 0 for a control.
std::optional<double> status_of_word(std::string_view text) {
    if (is_named(text, {"case", "cases", "affected", "diseased", "positive", "yes", "y", "true", "t"})) {
        return 1;
    }
    if (is_named(text, {"control", "controls", "ctrl", "unaffected", "healthy", "negative", "no", "n",
                        "false", "f"})) {
        return 0;
    }
    return std::nullopt;
}

class ColumnCoder {
public:
    ColumnCoder(const std::string& name, std::span<const TraitCell> cells,
                const std::filesystem::path& source)
        : column_("The trait " + excerpt(name), cells, source) {
        trait_.name = name;
        trait_.source = source.string();
    }

    Trait code(char likely_decimal_mark) {
        if (const TraitCell* odd =
                column_.find([](std::string_view text) { return !is_trait_value(text); })) {
            column_.refuse(
                *odd, "which is neither a number nor a word for case or control",
                "Write a plain number, or 2 for a case and 1 for a control, or NA for a missing value.");
        }
        if (const TraitCell* word =
                column_.find([](std::string_view text) { return status_of_word(text).has_value(); })) {
            read_words(*word);
        } else {
            read_numbers(column_.decimal_mark(likely_decimal_mark));
        }
        return std::move(trait_);
    }

private:
    void read_words(const TraitCell& first_word) {
        std::array<std::string_view, 2> words{"control", "case"};
        for (const TraitCell& cell : column_.cells()) {
            const auto status = status_of_word(cell.text);
            if (status) {
                words.at(*status == 1 ? 1 : 0) = cell.text;
            } else if (!is_missing_mark(cell.text) && parse_number(cell.text) != missing_code) {
                column_.refuse(cell, clash_with(first_word),
                               "Use either words or numbers in the whole column.");
            }
            trait_.values.push_back(status.value_or(missing));
        }
        trait_.kind = TraitKind::CaseControl;
        trait_.coding = fmt::format("{} is a case and {} a control.", excerpt(words[1]), excerpt(words[0]));
    }

    void read_numbers(char mark) {
        trait_.values = column_.numbers(mark);
        if (std::ranges::all_of(trait_.values, is_code)) {
            read_codes();
        } else {
            describe_measurements(mark);
        }
    }

    void describe_measurements(char mark) {
        const bool has_comma =
            column_.find([](std::string_view text) { return text.find(',') != text.npos; }) != nullptr;
        trait_.kind = TraitKind::Quantitative;
        trait_.coding = fmt::format("The values are measurements{}; NA and -9 are missing.",
                                    mark == ',' && has_comma ? " with a decimal comma" : "");
        // A stray 3 or 99 among cases and controls changes the whole analysis.
        const std::vector<double>& values = trait_.values;
        const auto strays = std::ssize(values) - std::ranges::count_if(values, is_code);
        if (10 * strays <= std::ranges::count(values, 1.0) + std::ranges::count(values, 2.0)) {
            const TraitCell& stray =
                column_.cells()[std::ranges::find_if_not(values, is_code) - values.begin()];
            trait_.coding =
                trait_.coding.english() +
                fmt::format(" They would be cases and controls but for {}, such as {} on line {}.",
                            counted(strays, "value"), excerpt(stray.text), stray.line);
        }
    }

    void read_codes() {
        std::vector<double>& values = trait_.values;
        const auto count = [&](double code) { return std::ranges::count(values, code); };
        trait_.kind = TraitKind::CaseControl;
        if (count(0) + count(1) + count(2) == 0) {
            trait_.coding = "Every value is missing.";
            return;
        }
        if (count(0) > 0 && count(1) > 0 && count(2) == 0) {
            trait_.coding = "1 is a case and 0 a control; -9 is missing.";
            return;
        }
        trait_.coding = "2 is a case and 1 a control; 0 and -9 are missing.";
        if (count(0) > 0) {
            trait_.coding = trait_.coding.english() +
                            fmt::format(" So the value 0 leaves out {}.", counted(count(0), "sample"));
        }
        for (double& value : values) {
            value = value == 0 ? missing : value - 1;
        }
    }

    ColumnCells column_;
    Trait trait_;
};

}  // namespace

bool is_trait_value(std::string_view text) {
    return is_written_number(text) || is_missing_mark(text) || status_of_word(text);
}

Trait code_trait(const std::string& name, std::span<const TraitCell> cells, char likely_decimal_mark,
                 const std::filesystem::path& source) {
    return ColumnCoder(name, cells, source).code(likely_decimal_mark);
}

}  // namespace interloci
