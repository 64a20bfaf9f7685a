// Streamed, not read as a table: its INFO column can make a .pvar larger than the calls.
#include "core/io/plink/pvar_file.h"

#include <algorithm>

#include "core/base/huge_pages.h"
#include "core/io/formats/row_faults.h"
#include "core/io/formats/snp_dosages.h"
#include "core/io/plink/bim_file.h"
#include "core/io/snps/chromosome_set_text.h"
#include "core/io/snps/variant_cells.h"
#include "core/io/stream/limits.h"

namespace interloci {
namespace {

using Fields = std::vector<std::string_view>;

/// Empty if the file has none.
Fields read_pvar_header(LineReader& lines, RawFileset& fileset) {
    Fields names;
    for (std::string_view line; lines.next(line) && (line.empty() || line.starts_with('#'));) {
        fileset.chromosome_set = declared_chromosome_set(line).value_or(fileset.chromosome_set);
        if (line.starts_with("#CHROM")) {
            split_at_blanks(line, names);
            names.erase(std::ranges::find(names, "FORMAT"), names.end());
            break;
        }
    }
    return names;
}

/// If all were like this one. Room that is not used takes no memory.
std::size_t likely_rows(const std::filesystem::path& path, const Fields& row) {
    constexpr std::size_t most = 1 << 20;
    std::error_code no_size;
    const std::uintmax_t bytes = std::filesystem::file_size(path, no_size);
    const auto length = static_cast<std::size_t>(row.back().end() - row.front().begin());
    return no_size ? 0 : std::min<std::size_t>(bytes / length, most);
}

void read_rows(LineReader& lines, const Fields& names, RawFileset& fileset) {
    const std::size_t width = names.size();
    const auto column_of = [&](std::string_view name, bool is_needed = true) {
        const std::size_t column = std::ranges::find(names, name) - names.begin();
        if (column == width && is_needed) {
            lines.reject(Message::tr("The header has no column %1.").arg(name),
                         Message::tr("Write the fileset again with plink2."));
        }
        return column;
    };
    const std::size_t position = column_of("POS");
    const std::size_t id = column_of("ID");
    const std::size_t reference = column_of("REF");
    const std::size_t alternative = column_of("ALT");
    const std::size_t centimorgans = column_of("CM", false);
    const std::size_t info = column_of("INFO", false);
    const auto allele = [](std::string_view cell) { return std::string(cell == "." ? "0" : cell); };
    for (Fields fields; lines.next_fields(fields);) {
        if (fields.size() < width) {
            reject_width(lines, fields.size(), width);
        }
        if (fileset.variants.empty()) {
            reserve_in_huge_pages(fileset.variants, likely_rows(lines.path(), fields));
        }
        require_within(snp_limit, fileset.variants.size() + 1, lines.path(), lines.line());
        fileset.variants.push_back({std::string(fields[id]), std::string(fields[0]),
                                    position_in(fields[position], lines.path(), lines.line()),
                                    allele(fields[alternative]), allele(fields[reference]),
                                    centimorgans < width ? centimorgans_in(fields[centimorgans]) : 0});
        fileset.variants.back().info = info < width ? stated_info(fields[info]) : std::nullopt;
    }
}

}  // namespace

void read_pvar(const std::filesystem::path& path, RawFileset& fileset, Reading& reading) {
    reading.expect(path);
    LineReader lines(path, &reading);
    if (const Fields names = read_pvar_header(lines, fileset); names.empty()) {
        fileset.variants = read_bim(path);
    } else {
        read_rows(lines, names, fileset);
    }
    require_snps(fileset.variants.size(), path);
    for (std::size_t snp = 0; snp < fileset.variants.size(); ++snp) {
        if (fileset.variants[snp].counted_allele.find(',') != std::string::npos) {
            fileset.mark_multiallelic(snp);
        }
    }
}

}  // namespace interloci
