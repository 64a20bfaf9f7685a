#include "core/io/samples/sample_table.h"

#include <fmt/core.h>

#include <algorithm>
#include <array>
#include <set>

#include "core/base/error.h"
#include "core/io/samples/sample_index.h"
#include "core/io/samples/trait_coding.h"
#include "core/io/text/text_file.h"
#include "core/io/text/written_number.h"

namespace interloci {
namespace {

/// How far along a row IDs are looked for.
constexpr std::size_t columns_tried = 64;

/// One way to read the IDs of a row.
struct IdReading {
    std::optional<std::size_t> family_column;
    std::size_t id_column = 0;
    bool ignores_family = false;
    bool loose = false;

    std::optional<Index> find(const TableRow& row, const SampleIndex& index) const {
        const bool by_family = family_column && !ignores_family;
        return index.find(by_family ? std::optional(row.cell(*family_column)) : std::nullopt,
                          row.cell(id_column), loose);
    }
};

int id_fit(const TableRow& row, const SampleIndex& index) {
    const auto others = std::span(row.cells).first(std::min(row.cells.size(), columns_tried)).subspan(1);
    return (index.has_id(row.cell(0)) || index.has_family(row.cell(0)) ? 2 : 0) +
           (std::ranges::any_of(others, [&](std::string_view cell) { return index.has_id(cell); }) ? 1 : 0);
}

std::optional<std::size_t> find_column(const TableRow& row, bool (*is_wanted)(std::string_view)) {
    const auto found = std::ranges::find_if(row.cells, is_wanted);
    return found == row.cells.end() ? std::nullopt : std::optional<std::size_t>(found - row.cells.begin());
}

std::optional<std::size_t> named_id_column(const TableRow& row) {
    const auto plink_name = find_column(row, [](std::string_view cell) { return is_named(cell, {"iid"}); });
    return plink_name ? plink_name : find_column(row, names_sample_id);
}

/// A title may use the word "sample" too. Split at blanks, it passes for a header only if data of its width
/// follow.
bool may_be_header(const SampleTable& table, std::size_t place, const SampleIndex& index) {
    const TableRow& row = table.rows[place];
    if (is_named(row.cell(*named_id_column(row)), {"iid"}) ||
        (table.reader->keeps_empty_cells() && !row.is_comment)) {
        return true;
    }
    if (place + 1 == table.rows.size() || table.rows[place + 1].cells.size() != row.cells.size()) {
        return false;
    }
    return row.cells.size() == 1 ||
           std::ranges::any_of(table.rows[place + 1].cells, [&](std::string_view cell) {
               return index.has_id(cell) || is_trait_value(cell);
           });
}

/// The last row above the first sample that names an ID column.
std::optional<std::size_t> find_named_header(const SampleTable& table, const SampleIndex& index) {
    constexpr std::size_t rows_tried = 200;
    std::optional<std::size_t> header;
    std::optional<std::size_t> header_column;
    for (std::size_t place = 0; place < std::min(table.rows.size(), rows_tried); ++place) {
        if (header && !table.rows[place].is_comment && index.has_id(table.rows[place].cell(*header_column))) {
            break;
        }
        const auto column = named_id_column(table.rows[place]);
        const auto is_sample = [&](const TableRow& row) {
            return !row.is_comment && index.has_id(row.cell(*column));
        };
        if (column && std::ranges::none_of(std::span(table.rows).first(place + 1), is_sample) &&
            may_be_header(table, place, index)) {
            header = place;
            header_column = column;
        }
    }
    return header;
}

std::size_t samples_found(const IdReading& reading, std::span<const TableRow> rows,
                          const SampleIndex& index) {
    std::vector<Index> found;
    for (const TableRow& row : rows) {
        if (const auto sample = reading.find(row, index); sample && !row.is_comment) {
            found.push_back(*sample);
        }
    }
    std::ranges::sort(found);
    return found.size() - std::ranges::unique(found).size();
}

/// Among the layouts, the first and strictest reading that finds the most samples. Family IDs are overlooked
/// only where one side has none to speak of: otherwise equal sample IDs may be different people.
IdReading best_reading(std::span<const IdReading> layouts, std::span<const TableRow> rows,
                       const SampleIndex& index) {
    IdReading best = layouts.front();
    std::size_t most = 0;
    const auto consider = [&](const IdReading& reading) {
        const std::size_t found = most < rows.size() ? samples_found(reading, rows, index) : 0;
        if (found > most) {
            most = found;
            best = reading;
        }
    };
    for (const bool loose : {false, true}) {
        for (const IdReading& layout : layouts) {
            consider({layout.family_column, layout.id_column, false, loose});
            const auto has_real_family = [&](const TableRow& row) {
                return index.has_id(row.cell(layout.id_column)) &&
                       !is_filler_family(row.cell(*layout.family_column), row.cell(layout.id_column));
            };
            if (layout.family_column &&
                (!index.has_real_families() || std::ranges::none_of(rows, has_real_family))) {
                consider({layout.family_column, layout.id_column, true, loose});
            }
        }
    }
    return best;
}

/// A header with an ID column of any name: the last row above the first sample that has words, and no
/// number, where that sample has values.
std::optional<std::size_t> find_unnamed_header(std::span<const TableRow> rows, const IdReading& reading,
                                               const SampleIndex& index) {
    const auto first = std::ranges::find_if(
        rows, [&](const TableRow& row) { return !row.is_comment && reading.find(row, index); });
    if (first == rows.end()) {
        return std::nullopt;
    }
    for (std::size_t place = first - rows.begin(); place-- > 0;) {
        const TableRow& row = rows[place];
        bool has_name = false;
        bool has_number = false;
        for (std::size_t column = 0; column < row.cells.size(); ++column) {
            if (column == reading.id_column || column == reading.family_column) {
                continue;
            }
            has_name |= !is_trait_value(row.cell(column)) && is_trait_value(first->cell(column));
            has_number |= is_written_number(row.cell(column));
        }
        if (has_name && !has_number && !row.is_comment && row.cells.size() >= first->cells.size()) {
            return place;
        }
    }
    return std::nullopt;
}

void take_header(SampleTable& table, std::size_t place) {
    table.header = table.rows[place];
    table.rows.erase(table.rows.begin(), table.rows.begin() + static_cast<std::ptrdiff_t>(place) + 1);
}

IdReading read_named_columns(const TableRow& header, std::span<const TableRow> rows,
                             const SampleIndex& index) {
    const IdReading named{find_column(header, names_family_id), *named_id_column(header)};
    return best_reading({&named, 1}, rows, index);
}

IdReading named_layout(SampleTable& table, const SampleIndex& index) {
    const IdReading reading = read_named_columns(*table.header, table.rows, index);
    // R writes row names with no header cell above them.
    TableRow shifted = *table.header;
    shifted.cells.insert(shifted.cells.begin(), "");
    if (std::ranges::all_of(table.rows,
                            [&](const TableRow& row) { return row.written_width == shifted.cells.size(); })) {
        const IdReading other = read_named_columns(shifted, table.rows, index);
        if (samples_found(other, table.rows, index) > samples_found(reading, table.rows, index)) {
            table.header = shifted;
            return other;
        }
    }
    return reading;
}

/// Under a header, the IDs may stand in any column.
std::optional<IdReading> later_id_column(std::span<const TableRow> rows, const SampleIndex& index) {
    const std::size_t width = rows.empty() ? 0 : std::min(rows[rows.size() / 2].cells.size(), columns_tried);
    for (std::size_t column = 1; column < width; ++column) {
        const IdReading reading{std::nullopt, column};
        if (2 * samples_found(reading, rows, index) >= rows.size() &&
            find_unnamed_header(rows, reading, index)) {
            return reading;
        }
    }
    return std::nullopt;
}

/// Numbers can pass for IDs, and with no header nothing else tells the columns apart.
void require_one_id_column(const IdReading& reading, std::span<const TableRow> rows, const SampleIndex& index,
                           const std::filesystem::path& path) {
    constexpr const char* remedy =
        "Give one sample a row, under a header that names the column of sample IDs IID.";
    const bool columns_differ = std::ranges::any_of(rows, [&](const TableRow& row) {
        return index.has_id(row.cell(1)) && !is_filler_family(row.cell(0), row.cell(1));
    });
    if (reading.ignores_family && columns_differ &&
        2 * samples_found({std::nullopt, 0}, rows, index) > samples_found(reading, rows, index)) {
        throw InputError(path, Message::tr("Both the first and the second column seem to hold sample IDs."),
                         remedy);
    }
    if (rows.size() == 1) {
        const std::set<std::string_view> cells(rows[0].cells.begin(), rows[0].cells.end());
        if (cells.size() > 2 && cells.size() == rows[0].cells.size() &&
            std::ranges::all_of(cells, [&](std::string_view cell) { return index.has_id(cell); })) {
            throw InputError(path, rows[0].line, Message::tr("The line holds the IDs of several samples."),
                             remedy);
        }
    }
}

IdReading unnamed_layout(SampleTable& table, const SampleIndex& index, const std::filesystem::path& path) {
    const std::array layouts{IdReading{0, 1}, IdReading{std::nullopt, 0}};
    IdReading reading = best_reading(layouts, table.rows, index);
    require_one_id_column(reading, table.rows, index, path);
    if (reading.ignores_family || samples_found(reading, table.rows, index) == 0) {
        reading = later_id_column(table.rows, index).value_or(reading);
    }
    if (const auto place = find_unnamed_header(table.rows, reading, index)) {
        take_header(table, *place);
    }
    return reading;
}

}  // namespace

bool names_sample_id(std::string_view cell) {
    return is_named(cell,
                    {"iid", "id", "id2", "sample", "sampleid", "samplename", "individual", "individualid",
                     "subject", "subjectid", "participant", "participantid", "patientid", "eid"});
}

bool names_family_id(std::string_view cell) {
    return is_named(cell, {"fid", "id1", "fam", "famid", "family", "familyid"});
}

std::size_t SampleTable::unmatched_rows() const {
    return std::ranges::count(row_samples, std::optional<Index>());
}

SampleTable read_sample_table(const std::filesystem::path& path, std::span<const Sample> samples) {
    const SampleIndex index(samples);
    SampleTable table;
    table.reader =
        std::make_unique<TableReader>(path, [&](const TableRow& row) { return id_fit(row, index); });
    table.rows = table.reader->remaining_rows();
    if (const auto place = find_named_header(table, index)) {
        take_header(table, *place);
    }
    const IdReading reading = table.header ? named_layout(table, index) : unnamed_layout(table, index, path);
    table.family_column = reading.family_column;
    table.id_column = reading.id_column;
    std::erase_if(table.rows, [&](const TableRow& row) {
        return row.is_comment || (table.header && row.cells == table.header->cells);
    });
    for (const TableRow& row : table.rows) {
        table.row_samples.push_back(reading.find(row, index));
        if (table.row_samples.back() == SampleIndex::several) {
            throw InputError(
                path, row.line,
                Message::tr("Several samples have the ID %1.").arg(excerpt(row.cell(reading.id_column))),
                Message::tr("Give each sample's family ID and sample ID, spelled as in the genotype files."));
        }
    }
    if (reading.ignores_family) {
        table.warnings.emplace_back(
            "The family IDs differ from those of the genotypes, so rows were matched by sample ID alone.");
    }
    if (reading.loose) {
        table.warnings.emplace_back(
            "Some sample IDs were matched by overlooking letter case or leading zeros.");
    }
    return table;
}

}  // namespace interloci
