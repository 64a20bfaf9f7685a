// What PLINK's --recode A and --export A write: a header, then a line for each sample with its copies of the
// allele that each column's name ends in.
#include <cmath>

#include "core/base/text.h"
#include "core/io/formats/call_rows.h"
#include "core/io/formats/readers.h"
#include "core/io/formats/row_faults.h"
#include "core/io/samples/sample_table.h"
#include "core/io/text/table_reader.h"
#include "core/io/text/text_file.h"

namespace interloci {
namespace {

/// From "rs1_G", or "rs1_G(/A)" with the other allele. The ID may hold underscores of its own.
Variant variant_of(std::string_view name) {
    std::string_view other = "0";
    if (const std::size_t mark = name.rfind("(/"); mark != name.npos && name.ends_with(')')) {
        other = name.substr(mark + 2, name.size() - mark - 3);
        name = name.substr(0, mark);
    }
    const std::size_t mark = name.rfind('_');
    return {std::string(name.substr(0, mark)), "0", 0,
            std::string(mark == name.npos ? "0" : name.substr(mark + 1)), std::string(other)};
}

/// Returns the column of each SNP.
std::vector<std::size_t> read_snp_columns(std::span<const std::string_view> names, const LineReader& lines,
                                          std::vector<Variant>& variants) {
    if (names.size() < pedigree_width || !names_sample_id(names[1]) || !names_sex(names[4])) {
        lines.reject(
            Message::tr("The header does not begin FID IID PAT MAT SEX PHENOTYPE."),
            Message::tr("Write the file with PLINK's --recode A, or give a plain table with --table."));
    }
    std::vector<std::size_t> columns;
    for (std::size_t column = pedigree_width; column < names.size(); ++column) {
        Variant variant = variant_of(names[column]);
        // --recode AD follows each SNP with a column that marks its heterozygotes.
        if (variant.counted_allele != "HET" || variants.empty() || variant.id != variants.back().id) {
            variants.push_back(std::move(variant));
            columns.push_back(column);
        }
    }
    require_snps(variants.size(), lines.path());
    return columns;
}

/// As in PLINK 2, a dosage is a call if it lies within 0.1 of one.
std::optional<std::uint8_t> parse_dosage(std::string_view cell, std::size_t& uncertain) {
    constexpr double farthest = 0.1 + 1e-9;
    if (cell.size() == 1 && cell[0] >= '0' && cell[0] <= '2') {
        return cell[0] - '0';
    }
    if (cell == "NA") {
        return missing_call;
    }
    const double dosage = parse_number(cell).value_or(-1);
    if (dosage < 0 || dosage > 2) {
        return cell == "-9" || is_named(cell, {"", "?", "na", "nan"}) ? std::optional(missing_call)
                                                                      : std::nullopt;
    }
    const bool is_clear = std::abs(dosage - std::round(dosage)) <= farthest;
    uncertain += is_clear ? 0 : 1;
    return is_clear ? static_cast<std::uint8_t>(std::lround(dosage)) : missing_call;
}

}  // namespace

bool is_raw_header(LineFields fields) {
    return fields.size() > pedigree_width && fields[0] == "FID" && fields[2] == "PAT" && fields[4] == "SEX";
}

RawFileset read_raw(const FilesetPaths& paths, const GenotypeRequest& /*request*/, Reading& reading) {
    const std::filesystem::path& path = paths.calls;
    LineReader lines(path, &reading);
    RawFileset fileset;
    std::vector<std::string_view> fields;
    if (!lines.next_fields(fields)) {
        require_snps(0, path);
    }
    const std::vector<std::size_t> columns = read_snp_columns(fields, lines, fileset.variants);
    const std::size_t width = fields.size();
    SampleSheetBuilder samples(path, {{unnamed_trait}});
    SampleRows rows(columns.size(), path, reading);
    std::vector<std::uint8_t> calls(columns.size());
    std::size_t uncertain = 0;
    while (lines.next_fields(fields)) {
        if (fields.size() != width) {
            reject_width(lines, fields.size(), width);
        }
        samples.add_pedigree(fields, lines.line());
        for (std::size_t snp = 0; snp < columns.size(); ++snp) {
            const std::optional<std::uint8_t> call = parse_dosage(fields[columns[snp]], uncertain);
            if (!call) {
                lines.reject(Message::tr("The SNP %1 has the value %2.")
                                 .arg(excerpt(fileset.variants[snp].id), excerpt(fields[columns[snp]])),
                             Message::tr("Give 0, 1 or 2 copies, or NA for a missing call."));
            }
            calls[snp] = *call;
        }
        rows.append(calls);
    }
    if (uncertain > 0) {
        reading.warn(Message::tr("Took %n dosages as missing for lying more than 0.1 from 0, 1 or 2.",
                                 "Took %n dosage as missing for lying more than 0.1 from 0, 1 or 2.",
                                 uncertain));
    }
    fileset.sheet = samples.finish(reading);
    fileset.calls = rows.finish();
    return fileset;
}

}  // namespace interloci
