#include "core/io/samples/covariate_file.h"

#include <fmt/core.h>

#include <algorithm>
#include <cmath>
#include <limits>
#include <map>

#include "core/base/text.h"
#include "core/io/stream/limits.h"
#include "core/io/text/folded_text.h"
#include "core/io/text/text_file.h"
#include "core/io/text/written_number.h"

namespace interloci {
namespace {

constexpr const char* choose_others = "choose the columns to adjust for with --covar-name.";

bool is_missing(std::string_view text) {
    return is_missing_mark(text) || parse_written_number(text, '.') == missing_code ||
           parse_written_number(text, ',') == missing_code;
}

bool is_number(std::string_view text) {
    return is_written_number(text) && !is_missing(text);
}

bool is_word(std::string_view text) {
    return !is_written_number(text);
}

/// Whole numbers, none twice, and so close together that measurements would have had ties: chance gives that
/// less than once in 20,000 times.
bool are_serial_numbers(std::vector<double> values) {
    std::erase_if(values, [](double value) { return std::isnan(value); });
    std::ranges::sort(values);
    const auto count = static_cast<double>(values.size());
    return !values.empty() && values.back() - values.front() + 1 <= count * count / 20 &&
           std::ranges::adjacent_find(values) == values.end() &&
           std::ranges::all_of(values, [](double value) { return value == std::floor(value); });
}

/// Among 1 and 2, PLINK's files mean an unknown sex by 0, but a covariate's 0 is a value.
void require_two_codes(const ColumnCells& column, const std::vector<double>& values) {
    const auto zero = std::ranges::find(values, 0.0);
    if (zero != values.end() && std::ranges::count(values, 1.0) > 0 && std::ranges::count(values, 2.0) > 0) {
        column.refuse(column.cells()[zero - values.begin()], "beside 1 and 2, so it may mean unknown",
                      "Write NA for an unknown sex, or write every value as a word.");
    }
}

/// What the spellings of one group share: "New York", "new  york" and "New York." are one.
std::string level_key(std::string_view text) {
    std::string key = folded(text);
    key.erase(key.find_last_not_of(". ") + 1);
    const auto repeats =
        std::ranges::unique(key, [](char one, char next) { return one == ' ' && next == ' '; });
    key.erase(repeats.begin(), repeats.end());
    return key;
}

/// The cells of one sort in a column: how many, and the first spelling of each key.
struct Tally {
    std::size_t cells = 0;
    std::map<std::string, std::string_view> spellings;

    void add(std::string_view text) {
        ++cells;
        spellings.try_emplace(level_key(text), text);
    }
};

class CategoryCoder {
public:
    CategoryCoder(const ColumnCells& column, const TraitCell& first_word)
        : column_(column), first_word_(first_word) {
        for (const TraitCell& cell : column.cells()) {
            if (!is_missing(cell.text)) {
                all_.add(cell.text);
                if (is_word(cell.text)) {
                    words_.add(cell.text);
                }
            }
        }
    }

    CovariateColumn code(const std::string& name) const {
        require_no_mixture();
        require_groups();
        CovariateColumn category{{name, {}}};
        std::map<std::string, double> places;
        for (const auto& [key, spelling] : all_.spellings) {
            places[key] = static_cast<double>(category.levels.size());
            category.levels.emplace_back(spelling);
        }
        for (const TraitCell& cell : column_.cells()) {
            const auto place = places.find(level_key(cell.text));
            category.coded.values.push_back(place == places.end() ? std::numeric_limits<double>::quiet_NaN()
                                                                  : place->second);
        }
        return category;
    }

private:
    /// A few names among many may read as numbers by chance, as the plate 1E5 does.
    void require_no_mixture() const {
        constexpr const char* remedy =
            "Write a plain number, or NA for a missing value. If the column is a category, begin each of its "
            "values with a letter.";
        const std::size_t number_spellings = all_.spellings.size() - words_.spellings.size();
        if (2 * words_.cells <= all_.cells) {
            column_.refuse(first_word_, clash_with(*column_.find(is_number)) + ", a number", remedy);
        }
        if (words_.spellings.size() <= 2 * number_spellings) {
            column_.refuse(*column_.find(is_number), clash_with(first_word_) + ", a word", remedy);
        }
    }

    void require_groups() const {
        // Bands of age such as 40-49 begin with a digit too, but there are few of them.
        constexpr std::size_t most_bands = 12;
        constexpr std::size_t always_groups = 3;
        const std::size_t levels = all_.spellings.size();
        const std::string among = fmt::format("one of {} different values in {}", readable_count(levels),
                                              counted(all_.cells, "sample"));
        const std::size_t numeric = std::ranges::count_if(all_.spellings, [](const auto& level) {
            const std::size_t digit = level.first.find_first_of("0123456789");
            return digit != std::string::npos &&
                   level.first.find_first_of("abcdefghijklmnopqrstuvwxyz") > digit;
        });
        if (levels > most_bands && 2 * numeric > levels) {
            column_.refuse(
                first_word_, among + " that look like IDs, dates or numbers with a unit",
                fmt::format("Write plain numbers, or begin each value of a category with a letter, "
                            "or else {}",
                            choose_others));
        }
        if (levels > always_groups && 2 * levels > all_.cells) {
            column_.refuse(first_word_, among + ", so it is an ID or free text, and no category",
                           fmt::format("Remove the column, or {}", choose_others));
        }
        if (levels > covariate_limit.most + 1) {
            column_.refuse(first_word_,
                           fmt::format("{}, which would take more than the limit of {}", among,
                                       covariate_limit.amount.english()),
                           fmt::format("Merge the small groups, or {}", choose_others));
        }
    }

    const ColumnCells& column_;
    const TraitCell& first_word_;
    Tally all_;
    Tally words_;
};

}  // namespace

CovariateFile::CovariateFile(const std::filesystem::path& file, std::span<const Sample> samples)
    : SampleColumns(file, samples, {"covariate", "COV"}) {}

CovariateColumn CovariateFile::covariate(const std::string& name) const {
    const std::size_t chosen = find(name);
    const std::string& written_name = names()[chosen];
    const std::vector<TraitCell> written = cells(chosen);
    const ColumnCells column("The covariate " + excerpt(written_name), written, path());
    if (const TraitCell* word = column.find(is_word)) {
        return CategoryCoder(column, *word).code(written_name);
    }
    CovariateColumn numbers{{written_name, column.numbers(column.decimal_mark(likely_decimal_mark()))}};
    if (is_named(written_name, {"sex", "gender"})) {
        require_two_codes(column, numbers.coded.values);
    }
    numbers.resembles_ids = names_sample_id(written_name) || names_family_id(written_name) ||
                            are_serial_numbers(numbers.coded.values);
    return numbers;
}

}  // namespace interloci
