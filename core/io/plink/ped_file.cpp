// PLINK's two text formats. A .ped has a line for each sample and a .tped one for each SNP; after its leading
// columns a line has each call as two alleles, or as one column of two letters.
#include <fmt/core.h>

#include "core/base/text.h"
#include "core/io/formats/allele_calls.h"
#include "core/io/formats/call_rows.h"
#include "core/io/formats/readers.h"
#include "core/io/formats/row_faults.h"
#include "core/io/plink/fam_file.h"
#include "core/io/snps/position_table.h"
#include "core/io/snps/variant_cells.h"
#include "core/io/text/text_file.h"

namespace interloci {
namespace {

using Fields = std::vector<std::string_view>;

/// The calls on the lines of one file.
class CallColumns {
public:
    /// `companion` is the file that says how many calls a line has, and `noun` what it lists.
    CallColumns(const LineReader& lines, std::size_t leading, std::size_t count, std::string_view noun,
                const std::filesystem::path& companion)
        : lines_(lines),
          leading_(leading),
          calls_(count),
          needs_(fmt::format("the {} in {} call for {}", counted(count, noun), companion.filename().string(),
                             readable_count(leading + 2 * count))) {}

    /// Must come before the line's other columns are used.
    void check(const Fields& fields) {
        const bool is_first = width_ == 0;
        if (is_first) {
            is_compound_ = fields.size() == leading_ + calls_.size() &&
                           std::any_of(fields.begin() + leading_, fields.end(),
                                       [](std::string_view field) { return field.size() == 2; });
            width_ = leading_ + (is_compound_ ? 1 : 2) * calls_.size();
        }
        if (fields.size() != width_) {
            reject_width(lines_, fields.size(),
                         is_first ? needs_ : "the lines before it have " + readable_count(width_));
        }
    }

    /// `snp_of` gives the SNP of each call on the line.
    template <class SnpOf>
    std::span<const std::uint8_t> read(const Fields& fields, RawFileset& fileset, const SnpOf& snp_of) {
        for (std::size_t place = 0; place < calls_.size(); ++place) {
            const std::size_t snp = snp_of(place);
            const auto [first, second] =
                is_compound_ ? halves(fields[leading_ + place], fileset.variants[snp])
                             : Pair{fields[leading_ + 2 * place], fields[leading_ + 2 * place + 1]};
            const bool is_missing = is_missing_allele(first);
            if (is_missing != is_missing_allele(second)) {
                reject_call(fmt::format("{} {}", first, second), fileset.variants[snp], "half missing");
            }
            calls_[place] = is_missing ? missing_call : call_of_alleles(first, second, fileset, snp);
        }
        return calls_;
    }

private:
    using Pair = std::pair<std::string_view, std::string_view>;

    Pair halves(std::string_view field, const Variant& variant) const {
        if (is_missing_allele(field) || field == "--") {
            return {"0", "0"};
        }
        if (field.size() != 2 || static_cast<unsigned char>(field[0]) > '~') {
            reject_call(field, variant, "not two letters");
        }
        return {field.substr(0, 1), field.substr(1)};
    }

    [[noreturn]] void reject_call(std::string_view call, const Variant& variant, const char* fault) const {
        lines_.reject(
            fmt::format("The call {} for the SNP {} is {}.", excerpt(call), excerpt(variant.id), fault),
            "Give both alleles, or 0 for both.");
    }

    const LineReader& lines_;
    std::size_t leading_;
    std::vector<std::uint8_t> calls_;
    std::string needs_;
    std::size_t width_ = 0;
    bool is_compound_ = false;
};

}  // namespace

RawFileset read_ped(const FilesetPaths& paths, Reading& reading) {
    LineReader lines(paths.calls, &reading);
    RawFileset fileset{.variants = read_positions(paths.snps)};
    SampleSheetBuilder samples(paths.calls, {{unnamed_trait}});
    SampleRows rows(fileset.variants.size(), paths.calls, reading);
    CallColumns columns(lines, pedigree_width, fileset.variants.size(), "SNP", paths.snps);
    for (Fields fields; lines.next_fields(fields);) {
        columns.check(fields);
        samples.add_pedigree(fields, lines.line());
        rows.append(columns.read(fields, fileset, [](std::size_t place) { return place; }));
    }
    fileset.sheet = samples.finish(reading);
    fileset.calls = rows.finish();
    settle_alleles(fileset);
    return fileset;
}

RawFileset read_tped(const FilesetPaths& paths, Reading& reading) {
    enum Column : std::size_t { Chromosome, Id, Centimorgans, Position, FirstCall };
    LineReader lines(paths.calls, &reading);
    RawFileset fileset{.sheet = read_fam(paths.samples, reading)};
    CallColumns columns(lines, FirstCall, fileset.sheet.samples.size(), "sample", paths.samples);
    for (Fields fields; !reading.stops_after(lines.position()) && lines.next_fields(fields);) {
        columns.check(fields);
        const std::size_t snp = fileset.variants.size();
        fileset.variants.push_back({std::string(fields[Id]), std::string(fields[Chromosome]),
                                    position_in(fields[Position], paths.calls, lines.line()), "", "",
                                    centimorgans_in(fields[Centimorgans])});
        append_snp(fileset.calls, columns.read(fields, fileset, [&](std::size_t /*sample*/) { return snp; }),
                   paths.calls, reading);
    }
    require_snps(fileset.variants.size(), paths.calls);
    settle_alleles(fileset);
    return fileset;
}

}  // namespace interloci
