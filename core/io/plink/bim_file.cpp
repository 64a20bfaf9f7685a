#include "core/io/plink/bim_file.h"

#include <fmt/core.h>

#include <array>

#include "core/base/huge_pages.h"
#include "core/io/snps/plink_rows.h"
#include "core/io/snps/variant_cells.h"
#include "core/io/snps/variant_ids.h"
#include "core/io/stream/limits.h"
#include "core/io/text/written_number.h"

namespace interloci {
namespace {

const std::array<FixedColumn, 6> bim_columns{{
    {Message::tr("chromosome"),
     [](std::string_view cell) { return is_named(cell, {"chr", "chrom", "chromosome"}); }},
    {Message::tr("SNP ID"), names_snp_id},
    {Message::tr("centimorgans"),
     [](std::string_view cell) { return is_named(cell, {"cm", "gd", "morgans"}); }},
    {Message::tr("position"),
     [](std::string_view cell) { return is_named(cell, {"bp", "pos", "position"}); }},
    {Message::tr("first allele"),
     [](std::string_view cell) { return is_named(cell, {"a1", "allele1", "alt"}); }},
    {Message::tr("second allele"),
     [](std::string_view cell) { return is_named(cell, {"a2", "allele2", "ref"}); }},
}};

int fit_as_bim(const TableRow& row) {
    return row.cells.size() == bim_columns.size() ? 2 : (row.cells.size() > 3 ? 1 : 0);
}

Variant parse_variant(const TableRow& row, const std::filesystem::path& path) {
    // PLINK lets the centimorgans be left out. Two numbers mean that they are there and an allele is not.
    const std::size_t width = row.cells.size();
    if (width != bim_columns.size() && (width != bim_columns.size() - 1 || is_written_number(row.cell(3)))) {
        throw_wrong_columns(path, row, bim_columns);
    }
    return {std::string(row.cell(1)),
            std::string(row.cell(0)),
            position_in(row.cell(width - 3), path, row.line),
            std::string(row.cell(width - 2)),
            std::string(row.cell(width - 1)),
            width == bim_columns.size() ? centimorgans_in(row.cell(2)) : 0};
}

}  // namespace

std::vector<Variant> read_bim(const std::filesystem::path& path) {
    TableReader reader(path, fit_as_bim);
    std::vector<Variant> variants;
    reserve_in_huge_pages(variants, std::min<std::size_t>(reader.line_count(), snp_limit.most));
    for_each_data_row(reader, path, bim_columns, [&](const TableRow& row) {
        require_within(snp_limit, variants.size() + 1, path, row.line);
        variants.push_back(parse_variant(row, path));
    });
    return variants;
}

void write_bim(std::span<const Variant> variants, AtomicFile& file) {
    for (const Variant& variant : variants) {
        file.write(fmt::format("{}\t{}\t{}\t{}\t{}\t{}\n", plink_cell(variant.chrom), variant.id,
                               variant.centimorgans, variant.pos, plink_cell(variant.counted_allele),
                               plink_cell(variant.other_allele)));
    }
}

}  // namespace interloci
