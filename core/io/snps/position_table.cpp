#include "core/io/snps/position_table.h"

#include <algorithm>
#include <optional>

#include "core/base/error.h"
#include "core/base/text.h"
#include "core/io/snps/variant_cells.h"
#include "core/io/snps/variant_ids.h"
#include "core/io/stream/limits.h"
#include "core/io/text/table_reader.h"
#include "core/io/text/text_file.h"
#include "core/io/text/written_number.h"

namespace interloci {
namespace {

struct Layout {
    std::size_t id = 0;
    std::size_t position = 0;
    std::optional<std::size_t> chromosome{};
    std::optional<std::size_t> centimorgans{};
    std::size_t width = 0;
};

bool names_chromosome(std::string_view cell) {
    return is_named(cell, {"chr", "chrom", "chromosome", "chrname", "seqname", "seqnames"});
}

bool names_position(std::string_view cell) {
    return is_named(cell, {"bp", "pos", "position", "physicalposition", "basepair", "basepairposition",
                           "basepairlocation", "posbp", "positionbp", "mapinfo", "coordinate"});
}

bool names_centimorgans(std::string_view cell) {
    return is_named(cell, {"cm", "gd", "centimorgans", "geneticdistance"});
}

bool names_marker(std::string_view cell) {
    return names_snp_id(cell) || is_named(cell, {"dbsnprsid", "probesetid", "affyid"});
}

std::optional<Layout> layout_of_header(const TableRow& row) {
    const auto column = [&](bool (*is_it)(std::string_view)) -> std::optional<std::size_t> {
        const auto found = std::ranges::find_if(row.cells, is_it);
        return found == row.cells.end() ? std::nullopt
                                        : std::optional<std::size_t>(found - row.cells.begin());
    };
    const auto id = column(names_marker);
    const auto position = column(names_position);
    if (!id || !position) {
        return std::nullopt;
    }
    return Layout{*id, *position, column(names_chromosome), column(names_centimorgans), row.cells.size()};
}

bool holds_position(std::string_view cell) {
    return !cell.empty() && parse_position(cell);
}

std::optional<Layout> layout_of_data(const TableRow& row) {
    const std::size_t width = row.cells.size();
    if (width >= 4 && holds_position(row.cell(3)) &&
        (row.cell(2).empty() || is_written_number(row.cell(2)) || is_named(row.cell(2), {"na"}))) {
        return Layout{1, 3, 0, 2, width};
    }
    if ((width == 3 || width == 5) && holds_position(row.cell(2))) {
        const bool id_is_first = is_chromosome_name(row.cell(1)) && !is_chromosome_name(row.cell(0));
        return id_is_first ? Layout{0, 2, 1, {}, width} : Layout{1, 2, 0, {}, width};
    }
    if (width == 2 && holds_position(row.cell(1))) {
        return Layout{0, 1, {}, {}, width};
    }
    return std::nullopt;
}

/// For rows that begin with a SNP's ID. The second column is the chromosome if it is so in every row, and
/// otherwise the position, as in PLINK.
std::optional<Layout> layout_with_id_first(std::span<const TableRow> rows, const SnpIndex& known) {
    const auto count = [&](const auto& test) { return std::ranges::count_if(rows, test); };
    const auto first = count([&](const TableRow& row) { return known.has(row.cell(0)); });
    const auto second = count([&](const TableRow& row) { return known.has(row.cell(1)); });
    const bool opens_with_chromosome = is_chromosome_name(rows.back().cell(0));
    if (second > first || (opens_with_chromosome && (second > 0 || first == 0))) {
        return std::nullopt;
    }
    const std::size_t width = rows.back().cells.size();
    const auto positions = count(
        [](const TableRow& row) { return holds_position(row.cell(1)) && !is_usual_chromosome(row.cell(1)); });
    if (positions > 0 || (holds_position(rows.back().cell(1)) && !holds_position(rows.back().cell(2)))) {
        return Layout{0, 1, {}, {}, width};
    }
    return first > 0 && width == 3 ? std::optional(Layout{0, 2, 1, {}, width}) : std::nullopt;
}

int fit(const TableRow& row) {
    if (const auto layout = layout_of_data(row)) {
        return layout->width > 2 ? 3 : 2;
    }
    return std::ranges::any_of(row.cells, is_written_number) && row.cells.size() > 2 ? 1 : 0;
}

/// Drops the title and the header from the opening rows.
Layout find_layout(std::vector<TableRow>& rows, const SnpIndex* known, const std::filesystem::path& path) {
    for (auto row = rows.begin(); row != rows.end(); ++row) {
        if (const auto layout = layout_of_header(*row)) {
            rows.erase(rows.begin(), row + 1);
            return *layout;
        }
    }
    std::erase_if(rows, [](const TableRow& row) { return row.is_comment; });
    if (rows.empty()) {
        throw InputError(path, Message::tr("The file lists no SNP."),
                         Message::tr("Check that this is the right file, or copy it again."));
    }
    const std::optional<Layout> id_first =
        known != nullptr ? layout_with_id_first(rows, *known) : std::nullopt;
    const auto data = std::ranges::find_if(rows, [&](const TableRow& row) {
        return id_first ? holds_position(row.cell(id_first->position)) : layout_of_data(row).has_value();
    });
    if (data == rows.end()) {
        throw InputError(path, rows.front().line,
                         Message::tr("The columns of SNP IDs and positions cannot be identified."),
                         Message::tr("Add a header that names the columns SNP, CHR and POS."));
    }
    const Layout layout = id_first ? *id_first : *layout_of_data(*data);
    // What comes before it is a title, unless it is so like data that it may be a damaged row.
    const auto is_damaged = [&](const TableRow& row) {
        return row.cells.size() <= layout.width &&
               is_usual_chromosome(row.cell(layout.chromosome.value_or(0)));
    };
    rows.erase(rows.begin(), std::find_if(rows.begin(), data, is_damaged));
    return layout;
}

Variant parse_row(const TableRow& row, const Layout& layout, bool keeps_empty_cells,
                  const std::filesystem::path& path) {
    if (keeps_empty_cells ? row.written_width <= std::max(layout.id, layout.position)
                          : row.cells.size() != layout.width) {
        throw InputError(path, row.line,
                         Message::tr("The row that begins %1 has %n columns, and %2 are expected.",
                                     "The row that begins %1 has %n column, and %2 are expected.",
                                     static_cast<double>(row.cells.size()))
                             .arg(excerpt(row.cell(0)), layout.width),
                         Message::tr("Mend the row. If the file was cut short, copy it again."));
    }
    return {std::string(row.cell(layout.id)),
            layout.chromosome ? plain_chromosome(row.cell(*layout.chromosome)) : "",
            position_in(row.cell(layout.position), path, row.line),
            "",
            "",
            layout.centimorgans ? centimorgans_in(row.cell(*layout.centimorgans)) : 0};
}

}  // namespace

std::vector<Variant> read_positions(const std::filesystem::path& path, const SnpIndex* known) {
    TableReader reader(path, fit);
    constexpr std::size_t rows_tried = 50;
    std::vector<TableRow> opening;
    for (TableRow row; opening.size() < rows_tried && reader.next(row);) {
        if (!row.is_comment || layout_of_header(row)) {
            opening.push_back(row);
        }
    }
    const Layout layout = find_layout(opening, known, path);
    std::vector<Variant> variants;
    const auto add = [&](const TableRow& row) {
        if (!row.is_comment) {
            variants.push_back(parse_row(row, layout, reader.keeps_empty_cells(), path));
            require_within(snp_limit, variants.size(), path, row.line);
        }
    };
    std::ranges::for_each(opening, add);
    for (TableRow row; reader.next(row);) {
        add(row);
    }
    if (variants.empty()) {
        throw InputError(path, Message::tr("The file has a header and no rows."),
                         Message::tr("Copy it again."));
    }
    return variants;
}

}  // namespace interloci
