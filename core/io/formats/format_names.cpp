#include "core/io/formats/format_names.h"

#include <algorithm>

#include "core/base/error.h"
#include "core/base/text.h"
#include "core/io/formats/probability.h"
#include "core/io/stream/line_reader.h"
#include "core/io/wtccc/long_columns.h"

namespace interloci {
namespace {

using enum GenotypeFormat;
using Fields = std::vector<std::string_view>;

bool is_raw_header(const Fields& fields) {
    return fields.size() > pedigree_width && fields[0] == "FID" && fields[2] == "PAT" && fields[4] == "SEX";
}

bool is_gen_line(const Fields& fields) {
    // Three columns a sample follow five or six others.
    const std::size_t leading = fields.size() % 3 == 0 ? 6 : 5;
    return fields.size() > leading && (fields.size() - leading) % 3 == 0 &&
           parse_integer(fields[leading - 3]) && !parse_number(fields[leading - 2]) &&
           !parse_number(fields[leading - 1]) &&
           std::all_of(fields.begin() + leading, fields.end(),
                       [](std::string_view field) { return parse_probability(field); });
}

/// Not a row of a narrow table, whose cells are counts. A call coded as a digit passes, so that it is refused
/// for the right reason.
bool is_long_line(const Fields& fields) {
    const auto is_id = [&](std::size_t column) {
        return fields[column].size() > 1 && fields[column] != "NA" && !parse_probability(fields[column]);
    };
    const auto columns = detect_long_columns(fields);
    return columns ? is_id(columns->snp) && (is_id(columns->sample) || !is_no_call(fields[columns->call][0]))
                   : fields.size() == 4 && is_id(0) && is_id(1) && !parse_number(fields[1]) &&
                         fields[2].size() == 1 && fields[3].size() > 1 && parse_probability(fields[3]);
}

}  // namespace

std::span<const FormatNames> genotype_formats() {
    static const std::vector<FormatNames> formats{
        {Bed, "PLINK 1 fileset", "bfile", {".bed"}, {".bim"}, {".fam"}},
        {Pgen, "PLINK 2 fileset", "pfile", {".pgen"}, {".pvar", ".bim"}, {".psam", ".fam"}},
        {Tped, "transposed PLINK fileset", "tfile", {".tped"}, {}, {".tfam"}},
        {Ped, "PLINK text fileset", "file", {".ped"}, {".map", ".info"}},
        {Vcf, "VCF or BCF file", "vcf", {".bcf", ".vcf"}},
        {Gen, "Oxford fileset", "gen", {".gen", ".impute2"}, {}, {".sample", ".samples", ".indivs"}},
        {Raw, "PLINK .raw file", "raw", {".raw"}},
        {Table, "table of calls", "table"},
        {Wtccc, "WTCCC study", "wtccc"},
    };
    return formats;
}

const FormatNames& names_of(GenotypeFormat format) {
    return *std::ranges::find(genotype_formats(), format, &FormatNames::format);
}

GenotypeFormat format_by_content(const std::filesystem::path& file) {
    if (std::error_code ignored; !std::filesystem::is_regular_file(file, ignored)) {
        throw InputError(file, Message::tr("The format of a pipe cannot be detected."),
                         Message::tr("Name it, as with --vcf or --table."));
    }
    std::string start(20, '\0');
    start.resize(ByteStream(file).read(start));
    if (start.starts_with("BCF\2") || start.starts_with("##") || start.starts_with("#CHROM")) {
        return Vcf;
    }
    if (start.starts_with("\x6C\x1B")) {
        throw InputError(
            file, Message::tr("The file holds PLINK's binary genotypes, but its name does not say so."),
            Message::tr("Give it the ending .bed or .pgen, and the same name as its two companions."));
    }
    if (start.ends_with("bgen") || to_lower(file.extension().string()) == ".bgen") {
        throw InputError(file, Message::tr("Interloci does not read BGEN."),
                         Message::tr("Convert it with plink2 --make-pgen."));
    }
    LineReader lines(file);
    Fields fields;
    // The second line too, in case the first is a header.
    for (int line = 0; line < 2 && lines.next_fields(fields); ++line) {
        if (is_raw_header(fields)) {
            return Raw;
        }
        if (is_gen_line(fields)) {
            return Gen;
        }
        if (is_long_line(fields)) {
            return Wtccc;
        }
    }
    return Table;
}

}  // namespace interloci
