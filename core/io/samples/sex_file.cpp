#include "core/io/samples/sex_file.h"

#include <algorithm>
#include <vector>

#include "core/base/error.h"
#include "core/io/samples/sample_sheet.h"
#include "core/io/samples/sample_table.h"
#include "core/io/text/text_file.h"

namespace interloci {
namespace {

std::size_t sex_column_of(const SampleTable& table) {
    if (table.header) {
        const std::vector<std::string_view>& names = table.header->cells;
        if (const auto named = std::ranges::find_if(names, names_sex); named != names.end()) {
            return static_cast<std::size_t>(named - names.begin());
        }
    }
    return std::ranges::max(table.label_columns) + 1;
}

}  // namespace

ListMatch update_sexes(const std::filesystem::path& path, std::optional<std::size_t> column,
                       std::span<Sample> samples, const TableOptions& options) {
    const SampleTable table = read_sample_table(path, samples, TableContent::IdsAndValues, options);
    const std::size_t sex_column = column.value_or(sex_column_of(table));
    ListMatch match{{}, table.unmatched_rows(), table.warnings, table.notes};
    std::vector<std::size_t> lines(samples.size());
    bool has_column = false;
    for (std::size_t place = 0; place < table.rows.size(); ++place) {
        const TableRow& row = table.rows[place];
        const std::optional<Index> sample = table.row_samples[place];
        if (!sample) {
            continue;
        }
        const std::string_view cell = row.cell(sex_column);
        const std::optional<Sex> sex = is_named(cell, {"n", "u"}) ? Sex::Unknown : parse_sex(cell);
        if (!sex) {
            throw InputError(
                path, row.line,
                Message::tr("%1 in column %2 is not a code for a sex.").arg(excerpt(cell), sex_column + 1),
                Message::tr("Write 1 or M for a male, 2 or F for a female, and 0 for unknown. If the sexes "
                            "are in another column, give it with --sex-column."));
        }
        if (lines[*sample] == 0) {
            match.listed.push_back(*sample);
        } else if (samples[*sample].sex != *sex) {
            throw InputError(path, row.line,
                             Message::tr("Line %1 gives this sample another sex.").arg(lines[*sample]),
                             Message::tr("Keep one row for each sample."));
        }
        lines[*sample] = row.line;
        samples[*sample].sex = *sex;
        has_column = has_column || !cell.empty();
    }
    if (match.listed.empty()) {
        throw InputError(path, Message::tr("No row names a sample of the genotypes."),
                         Message::tr("Check that the list uses the IDs of this fileset."));
    }
    if (!has_column) {
        throw InputError(path, Message::tr("Column %1 holds no sexes.").arg(sex_column + 1),
                         Message::tr("Give the family ID, the sample ID and the sex in each row."));
    }
    std::ranges::sort(match.listed);
    return match;
}

}  // namespace interloci
