#include <algorithm>
#include <cstdint>
#include <limits>
#include <optional>

#include "core/base/error.h"
#include "core/base/text.h"
#include "core/io/genes/gene_formats.h"
#include "core/io/snps/variant_cells.h"
#include "core/io/text/table_reader.h"

namespace interloci {
namespace {

constexpr std::size_t no_column = std::numeric_limits<std::size_t>::max();

enum class RowFormat : std::uint8_t { Bed, Ucsc, List };

Message format_name(RowFormat format) {
    if (format == RowFormat::List) {
        return Message::tr("a gene list whose starts count from 1");
    }
    return format == RowFormat::Bed ? Message::tr("BED, whose starts count from 0")
                                    : Message::tr("a UCSC gene table, whose starts count from 0");
}

struct Layout {
    RowFormat format;
    std::size_t chrom;
    std::size_t start;
    std::size_t end;
    std::size_t name;
    std::size_t strand = no_column;
    std::size_t coding_start = no_column;  ///< The coding end follows it.

    bool starts_from_zero() const { return format != RowFormat::List; }
};

bool is_position(std::string_view cell) {
    return !cell.empty() && cell.front() >= '0' && cell.front() <= '9' && parse_position(cell);
}

bool is_strand(std::string_view cell) {
    return cell == "+" || cell == "-";
}

/// The column with the first of these names that the header has.
std::size_t column_named(const TableRow& header, std::initializer_list<std::string_view> names) {
    for (const std::string_view name : names) {
        const auto found =
            std::ranges::find_if(header.cells, [&](std::string_view cell) { return is_named(cell, {name}); });
        if (found != header.cells.end()) {
            return found - header.cells.begin();
        }
    }
    return no_column;
}

std::optional<Layout> layout_of_header(const TableRow& row, bool is_bed) {
    Layout layout{
        is_bed || column_named(row, {"chromstart"}) != no_column ? RowFormat::Bed : RowFormat::List,
        column_named(row,
                     {"chr", "chrom", "chromosome", "seqnames", "chromosomename", "chromosome/scaffoldname"}),
        column_named(row, {"txstart", "chromstart", "start", "genestart", "genestart(bp)", "startposition"}),
        column_named(row, {"txend", "chromend", "end", "stop", "geneend", "geneend(bp)", "endposition"}),
        column_named(row, {"name2", "genename", "genesymbol", "symbol", "hgncsymbol", "externalgenename",
                           "gene", "name"}),
        column_named(row, {"strand"}),
        column_named(row, {"cdsstart"})};
    if (column_named(row, {"txstart"}) != no_column) {
        layout.format = RowFormat::Ucsc;
    }
    return std::max({layout.chrom, layout.start, layout.end, layout.name}) == no_column
               ? std::nullopt
               : std::optional(layout);
}

std::optional<Layout> layout_of_data(const TableRow& row, bool is_bed) {
    // genePred has the strand third. refGene puts a bin before that, and refFlat the gene's name. The
    // extended form has the gene's name nine columns after the strand.
    for (const std::size_t strand : {2, 3}) {
        if (is_strand(row.cell(strand)) && is_position(row.cell(strand + 1)) &&
            is_position(row.cell(strand + 2))) {
            const std::size_t name = row.cells.size() > strand + 9 ? strand + 9 : 0;
            return Layout{RowFormat::Ucsc, strand - 1, strand + 1, strand + 2, name, strand, strand + 3};
        }
    }
    if (!is_position(row.cell(1)) || !is_position(row.cell(2))) {
        return std::nullopt;
    }
    // With four columns, only its name tells a BED file from a glist.
    const bool has_score = row.cells.size() > 4 && !is_strand(row.cell(4));
    return is_bed || has_score ? Layout{RowFormat::Bed, 0, 1, 2, 3, 5}
                               : Layout{RowFormat::List, 0, 1, 2, 3, 4};
}

int fit(const TableRow& row) {
    return std::ranges::count_if(row.cells, is_position) >= 2 && row.cells.size() >= 3 ? 1 : 0;
}

void add_row(const TableRow& row, const Layout& layout, const std::filesystem::path& path, GeneFile& file) {
    file.genes.push_back(gene_in({row.cell(layout.chrom), row.cell(layout.start), row.cell(layout.end),
                                  row.cell(layout.name), row.cell(layout.strand)},
                                 layout.starts_from_zero(), path, row.line));
    if (layout.coding_start != no_column &&
        parse_integer(row.cell(layout.coding_start)) < parse_integer(row.cell(layout.coding_start + 1))) {
        file.protein_coding.push_back(file.genes.back().name);
    }
}

}  // namespace

GeneFile read_gene_rows(const std::filesystem::path& path) {
    constexpr std::size_t most_title_rows = 20;
    const std::string name = to_lower(path.filename().string());
    const bool is_bed = name.ends_with(".bed") || name.find(".bed.") != std::string::npos;
    TableReader reader(path, fit);
    std::optional<Layout> layout;
    GeneFile file;
    std::size_t title_rows = 0;
    for (TableRow row; title_rows < most_title_rows && reader.next(row);) {
        if (const auto named = layout ? std::nullopt : layout_of_header(row, is_bed)) {
            layout = named;
            continue;
        }
        if (row.is_comment || row.cell(0).starts_with("track") || row.cell(0).starts_with("browser")) {
            continue;
        }
        layout = layout ? layout : layout_of_data(row, is_bed);
        if (layout) {
            add_row(row, *layout, path, file);
        } else {
            ++title_rows;
        }
    }
    if (!layout) {
        throw InputError(
            path, Message::tr("The file is none of GTF, GFF3, BED, refGene, refFlat and glist."),
            Message::tr("Give one of those, or a table with the columns chr, start, end and name."));
    }
    file.format = format_name(layout->format);
    return file;
}

}  // namespace interloci
