#include "core/io/wtccc/wtccc_tables.h"

#include <algorithm>

#include "core/base/text.h"
#include "core/io/samples/sample_sheet.h"
#include "core/io/samples/sample_table.h"
#include "core/io/snps/variant_cells.h"
#include "core/io/text/table_reader.h"
#include "core/io/text/text_file.h"

namespace interloci {
namespace {

namespace fs = std::filesystem;

/// The rows that are not comments.
std::vector<TableRow> data_rows(TableReader& reader) {
    std::vector<TableRow> rows = reader.remaining_rows();
    std::erase_if(rows, [](const TableRow& row) { return row.is_comment; });
    return rows;
}

void require_width(const TableRow& row, std::size_t width, const Message& columns, const fs::path& path) {
    if (row.written_width < width) {
        throw InputError(
            path, row.line,
            Message::tr("The row that begins %1 has %n columns, and these are expected: %2.",
                        "The row that begins %1 has %n column, and these are expected: %2.", row.cells.size())
                .arg(excerpt(row.cell(0)), columns),
            Message::tr("Mend the row. If the file was cut short, copy it again."));
    }
}

bool is_id(std::string_view cell) {
    return !is_named(cell, {"", "na"});
}

/// For lists whose IDs are in the columns from `first` to `last`, or in the only one.
void read_ids(const fs::path& path, std::size_t first, std::size_t last, const Message& columns,
              std::unordered_set<std::string>& ids) {
    TableReader reader(
        path, [&](const TableRow& row) { return !row.is_comment && row.cells.size() > last ? 1 : 0; });
    const std::vector<TableRow> rows = data_rows(reader);
    if (std::ranges::all_of(rows, [](const TableRow& row) { return row.cells.size() == 1; })) {
        first = last = 0;
    }
    for (const TableRow& row : rows) {
        require_width(row, last + 1, columns, path);
        for (std::size_t column = first; column <= last; ++column) {
            if (is_id(row.cell(column))) {
                ids.emplace(row.cell(column));
            }
        }
    }
}

/// The fifth column has the plate and then the well, as in 11025A7.
std::string plate_in(const TableRow& row) {
    const std::string_view cell = row.cells.size() > 4 ? row.cell(4) : "";
    const std::size_t well = cell.find_last_not_of("0123456789");
    const bool has_well = well != std::string_view::npos && well > 0 && well + 1 < cell.size() &&
                          cell.size() - well <= 3 && cell[well] >= 'A' && cell[well] <= 'H';
    return std::string(has_well ? cell.substr(0, well) : "");
}

bool describes_sample(const TableRow& row) {
    return row.cells.size() > 1 && !row.cell(1).empty() && parse_sex(row.cell(1));
}

}  // namespace

std::vector<Sample> read_wtccc_samples(const fs::path& path, const Reading& reading) {
    TableReader reader(path, [](const TableRow& row) { return describes_sample(row) ? 1 : 0; });
    std::vector<TableRow> rows = data_rows(reader);
    std::size_t id = 0;
    std::size_t sex = 1;
    const auto header = std::ranges::find_if(rows, [](const TableRow& row) {
        return std::ranges::any_of(row.cells, names_sample_id) && std::ranges::any_of(row.cells, names_sex);
    });
    if (header != rows.end()) {
        id = std::ranges::find_if(header->cells, names_sample_id) - header->cells.begin();
        sex = std::ranges::find_if(header->cells, names_sex) - header->cells.begin();
    }
    const auto is_data = [&](const TableRow& row) {
        return describes_sample(row) ||
               (row.cells.size() > 2 && row.cells.size() == rows.back().cells.size());
    };
    rows.erase(rows.begin(), header != rows.end() ? header + 1 : std::ranges::find_if(rows, is_data));
    SampleSheetBuilder builder(path, {});
    const Message columns = Message::tr("sample, sex");
    for (const TableRow& row : rows) {
        require_width(row, std::max(id, sex) + 1, columns, path);
        builder.add({.family_id = row.cell(id), .id = row.cell(id), .sex = row.cell(sex)}, {}, row.line);
    }
    std::vector<Sample> samples = builder.finish(reading).samples;
    for (std::size_t place = 0; place < samples.size(); ++place) {
        samples[place].batch = plate_in(rows[place]);
    }
    return samples;
}

void read_excluded_samples(const fs::path& path, std::unordered_set<std::string>& ids) {
    read_ids(path, 2, 2, Message::tr("cohort, well, sample"), ids);
}

void read_excluded_snps(const fs::path& path, std::unordered_set<std::string>& ids) {
    read_ids(path, 1, 2, Message::tr("chromosome, array ID, rs ID"), ids);
}

std::vector<ListedSnp> read_snp_list(const fs::path& path) {
    enum Column : std::size_t { Start, End, ArchiveId, ArrayId, RsId };
    TableReader reader(path, [](const TableRow& row) { return row.cells.size() > ArrayId ? 1 : 0; });
    const Message columns = Message::tr("start, end, archive ID, array ID, rs ID");
    std::vector<ListedSnp> snps;
    for (TableRow row; reader.next(row);) {
        if (row.is_comment || (snps.empty() && is_named(row.cell(Start), {"start"}))) {
            continue;
        }
        require_width(row, ArrayId + 1, columns, path);
        snps.push_back({std::string(row.cell(ArrayId)),
                        std::string(is_id(row.cell(RsId)) ? row.cell(RsId) : ""),
                        position_in(row.cell(Start), path, row.line)});
    }
    return snps;
}

}  // namespace interloci
