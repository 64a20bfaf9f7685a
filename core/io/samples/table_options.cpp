#include "core/io/samples/table_options.h"

#include <algorithm>

#include "core/base/text.h"
#include "core/io/text/folded_text.h"

namespace interloci {
namespace {

/// The size of `columns` if there is no such column.
std::size_t place_of_column(std::span<const std::string> columns, std::string_view name) {
    const auto exact = std::ranges::find(columns, name);
    return (exact != columns.end() ? exact : std::ranges::find(columns, folded(name), folded)) -
           columns.begin();
}

std::span<const std::string> columns_named(const std::string& name, std::span<const std::string> columns) {
    // Names may hold hyphens of their own, so each hyphen is tried.
    const std::string_view range = lists_column(columns, name) ? std::string_view() : name;
    for (std::size_t dash = range.find('-'); dash != range.npos; dash = range.find('-', dash + 1)) {
        const std::size_t first = place_of_column(columns, trim(range.substr(0, dash)));
        const std::size_t last = place_of_column(columns, trim(range.substr(dash + 1)));
        if (first <= last && last < columns.size()) {
            return columns.subspan(first, last - first + 1);
        }
    }
    return {&name, 1};
}

}  // namespace

std::vector<std::string> TableOptions::named_columns() const {
    std::vector<std::string> names = categorical;
    names.insert(names.end(), continuous.begin(), continuous.end());
    for (const auto* list : {&missing_values, &real_values}) {
        for (const std::string& entry : *list) {
            if (const std::size_t colon = entry.rfind(':'); colon != std::string::npos) {
                names.push_back(entry.substr(0, colon));
            }
        }
    }
    return names;
}

std::vector<std::string> values_for_column(std::span<const std::string> list, std::string_view column) {
    std::vector<std::string> values;
    for (const std::string& entry : list) {
        const std::size_t colon = entry.rfind(':');
        if (colon == std::string::npos) {
            values.push_back(entry);
        } else if (folded(entry.substr(0, colon)) == folded(column)) {
            values.push_back(entry.substr(colon + 1));
        }
    }
    return values;
}

bool lists_column(std::span<const std::string> names, std::string_view column) {
    return place_of_column(names, column) < names.size();
}

std::vector<std::string> expand_column_ranges(std::span<const std::string> wanted,
                                              std::span<const std::string> columns) {
    std::vector<std::string> names;
    for (const std::string& entry : wanted) {
        for (const std::string& name : columns_named(entry, columns)) {
            if (std::ranges::count(names, name) == 0) {
                names.push_back(name);
            }
        }
    }
    return names;
}

}  // namespace interloci
