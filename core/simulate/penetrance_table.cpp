#include "core/simulate/penetrance_table.h"

#include <fmt/core.h>

#include <algorithm>
#include <map>
#include <numeric>
#include <optional>
#include <sstream>
#include <string>

#include "core/base/error.h"
#include "core/base/input_file.h"
#include "core/base/power_of_three.h"
#include "core/base/text.h"

namespace interloci {
namespace {

/// The cell that a label such as AaBB names.
std::optional<std::size_t> labelled_cell(std::string_view label, std::size_t order) {
    if (label.size() != 2 * order) {
        return std::nullopt;
    }
    std::size_t cell = 0;
    for (std::size_t snp = 0; snp < order; ++snp) {
        cell *= 3;
        for (const char allele : label.substr(2 * snp, 2)) {
            if (allele == static_cast<char>('a' + snp)) {
                ++cell;
            } else if (allele != static_cast<char>('A' + snp)) {
                return std::nullopt;
            }
        }
    }
    return cell;
}

struct TableEntry {
    std::string label;
    double value;
    std::size_t line;
};

Message table_layout() {
    return Message::tr(
        "Give one number for each combination of genotypes, each alone or after a label such as AaBB.");
}

std::vector<TableEntry> read_entries(const std::filesystem::path& path) {
    std::vector<TableEntry> entries;
    // A spreadsheet begins its UTF-8 files with this mark.
    constexpr std::string_view byte_order_mark = "\xEF\xBB\xBF";
    const std::string text = read_file(path);
    std::istringstream lines(text.substr(text.starts_with(byte_order_mark) ? byte_order_mark.size() : 0));
    std::size_t number = 0;
    for (std::string line; std::getline(lines, line);) {
        ++number;
        line.resize(std::min(line.size(), line.find('#')));
        std::ranges::replace(line, ',', ' ');
        std::istringstream words(line);
        for (std::string word; words >> word;) {
            std::string label;
            if (!parse_number(word)) {
                label = word;
                words >> word;
            }
            const std::optional<double> value = parse_number(word);
            if (!value) {
                throw InputError(path, number,
                                 Message::tr("'%1' is not a number.").arg(fmt::format("{:.40}", word)),
                                 table_layout());
            }
            entries.push_back({label, *value, number});
        }
    }
    return entries;
}

}  // namespace

GenotypeFrequencies hardy_weinberg(double minor_allele_frequency) {
    const double minor = minor_allele_frequency;
    return {(1 - minor) * (1 - minor), 2 * minor * (1 - minor), minor * minor};
}

std::size_t cell_count(std::size_t order) {
    return power_of_three(order);
}

unsigned copies_in_cell(std::size_t cell, std::size_t snp, std::size_t order) {
    return cell / cell_count(order - 1 - snp) % 3;
}

std::vector<double> PenetranceTable::cell_frequencies() const {
    std::vector<double> cells{1};
    for (const GenotypeFrequencies& snp : snps) {
        std::vector<double> finer;
        finer.reserve(3 * cells.size());
        for (const double cell : cells) {
            finer.insert(finer.end(), {cell * snp[0], cell * snp[1], cell * snp[2]});
        }
        cells = std::move(finer);
    }
    return cells;
}

double PenetranceTable::prevalence() const {
    return std::inner_product(values.begin(), values.end(), cell_frequencies().begin(), 0.0);
}

double PenetranceTable::variance() const {
    const std::vector<double> frequencies = cell_frequencies();
    const double mean = prevalence();
    double sum = 0;
    for (std::size_t cell = 0; cell < values.size(); ++cell) {
        sum += frequencies[cell] * (values[cell] - mean) * (values[cell] - mean);
    }
    return sum;
}

double PenetranceTable::heritability() const {
    const double mean = prevalence();
    return mean > 0 && mean < 1 ? variance() / (mean * (1 - mean)) : 0;
}

double PenetranceTable::marginal_share() const {
    const double whole = variance();
    return whole > 0 ? PenetranceTable{snps, marginal_effects()}.variance() / whole : 0;
}

std::vector<double> PenetranceTable::averaged_over(std::size_t snp) const {
    const std::size_t stride = cell_count(order() - 1 - snp);
    std::vector<double> means(values.size());
    for (std::size_t cell = 0; cell < values.size(); ++cell) {
        const std::size_t first = cell - cell / stride % 3 * stride;
        for (std::size_t copies = 0; copies < 3; ++copies) {
            means[cell] += snps[snp][copies] * values[first + copies * stride];
        }
    }
    return means;
}

std::vector<double> PenetranceTable::marginal_effects() const {
    const std::vector<double> frequencies = cell_frequencies();
    const double mean = prevalence();
    std::vector<double> effects(values.size());
    for (std::size_t snp = 0; snp < order(); ++snp) {
        const std::size_t stride = cell_count(order() - 1 - snp);
        std::array<double, 3> sums{};
        for (std::size_t cell = 0; cell < values.size(); ++cell) {
            sums[cell / stride % 3] += frequencies[cell] * (values[cell] - mean);
        }
        for (std::size_t cell = 0; cell < values.size(); ++cell) {
            const std::size_t copies = cell / stride % 3;
            effects[cell] += snps[snp][copies] > 0 ? sums[copies] / snps[snp][copies] : 0;
        }
    }
    return effects;
}

std::size_t order_of_table(std::size_t value_count) {
    for (std::size_t order = lowest_simulated_order; order <= highest_simulated_order; ++order) {
        if (cell_count(order) == value_count) {
            return order;
        }
    }
    return 0;
}

std::vector<double> read_table_values(const std::filesystem::path& path) {
    const std::vector<TableEntry> entries = read_entries(path);
    const std::size_t order = order_of_table(entries.size());
    if (order == 0) {
        throw InputError(
            path,
            Message::tr(
                "The table has %n values, and one of 2 to 8 SNPs has 9, 27, 81, 243, 729, 2,187 or 6,561.",
                "The table has %n value, and one of 2 to 8 SNPs has 9, 27, 81, 243, 729, 2,187 or 6,561.",
                entries.size()),
            table_layout());
    }
    std::vector<double> values(entries.size());
    std::map<std::size_t, std::size_t> lines_by_cell;
    for (std::size_t place = 0; place < entries.size(); ++place) {
        const TableEntry& entry = entries[place];
        const auto cell = entry.label.empty() ? place : labelled_cell(entry.label, order);
        if (!cell) {
            throw InputError(path, entry.line,
                             Message::tr("'%1' names no genotypes of %2 SNPs.")
                                 .arg(fmt::format("{:.40}", entry.label), order),
                             table_layout());
        }
        if (const auto [earlier, is_new] = lines_by_cell.emplace(*cell, entry.line); !is_new) {
            throw InputError(
                path, entry.line,
                Message::tr("Line %1 gives these genotypes a value already.").arg(earlier->second),
                table_layout());
        }
        values[*cell] = entry.value;
    }
    return values;
}

}  // namespace interloci
