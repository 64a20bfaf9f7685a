// PLINK's two text formats. A .ped has a line for each sample and a .tped one for each SNP; after its leading
// columns a line has each call as two alleles, or as one column of two letters.
#include <algorithm>
#include <utility>

#include "core/io/formats/allele_calls.h"
#include "core/io/formats/call_rows.h"
#include "core/io/formats/readers.h"
#include "core/io/formats/row_faults.h"
#include "core/io/plink/fam_file.h"
#include "core/io/plink/no_call_codes.h"
#include "core/io/snps/position_table.h"
#include "core/io/snps/variant_cells.h"
#include "core/io/text/text_file.h"

namespace interloci {
namespace {

using Fields = std::vector<std::string_view>;

/// The calls on the lines of one file.
class CallColumns {
public:
    /// A line has `count` calls, because the file `list` lists so many SNPs or samples.
    CallColumns(const LineReader& lines, std::size_t leading, std::size_t count, Message listed,
                std::filesystem::path list, const GenotypeRequest& request)
        : lines_(lines),
          leading_(leading),
          calls_(count),
          listed_(std::move(listed)),
          list_(std::move(list)),
          codes_(request.missing_code) {}

    /// Must come before the line's other columns are used.
    void check(const Fields& fields) {
        const bool is_first = width_ == 0;
        if (is_first) {
            is_compound_ = fields.size() == leading_ + calls_.size() &&
                           std::any_of(fields.begin() + leading_, fields.end(),
                                       [](std::string_view field) { return field.size() == 2; });
            width_ = leading_ + (is_compound_ ? 1 : 2) * calls_.size();
        }
        if (fields.size() != width_ && is_first) {
            reject_width(lines_, fields.size(), width_, listed_, list_);
        }
        if (fields.size() != width_) {
            reject_width(lines_, Message::tr("The line has %n columns, where the lines before it have %1.",
                                             "The line has %n column, where the lines before it have %1.",
                                             fields.size())
                                     .arg(Message::number(width_)));
        }
    }

    /// `cell_of` gives the SNP and the sample of each call on the line.
    template <class CellOf>
    std::span<const std::uint8_t> read(const Fields& fields, RawFileset& fileset, const CellOf& cell_of) {
        using enum NoCallCodes::Kind;
        for (Index place = 0; place < calls_.size(); ++place) {
            const auto [snp, sample] = cell_of(place);
            const auto [first, second] = is_compound_
                                             ? halves(fields[leading_ + place], fileset.variants[snp])
                                             : Pair{fields[leading_ + 2 * std::size_t{place}],
                                                    fields[leading_ + 2 * std::size_t{place} + 1]};
            const NoCallCodes::Kind kind = codes_.kind_of(first);
            if ((kind == Missing) != (codes_.kind_of(second) == Missing)) {
                reject_half_call(first, second, fileset.variants[snp]);
            }
            if (kind == Allele || (kind == Ambiguous && first != second)) {
                calls_[place] = call_of_alleles(first, second, fileset, snp);
            } else {
                calls_[place] =
                    kind == Missing ? missing_call : codes_.ambiguous_call(first, fileset, snp, sample);
            }
        }
        return calls_;
    }

    /// Once the fileset has all its calls.
    void finish(RawFileset& fileset, const Reading& reading) {
        codes_.resolve(fileset, reading);
        count_minor_alleles(fileset);
    }

private:
    using Pair = std::pair<std::string_view, std::string_view>;

    Pair halves(std::string_view field, const Variant& variant) {
        if (codes_.kind_of(field) == NoCallCodes::Kind::Missing) {
            return {field, field};
        }
        if (field.size() != 2 || static_cast<unsigned char>(field[0]) > '~') {
            lines_.reject(Message::tr("The call %1 for the SNP %2 is not two letters.")
                              .arg(excerpt(field), excerpt(variant.id)),
                          call_remedy());
        }
        return {field.substr(0, 1), field.substr(1)};
    }

    [[noreturn]] void reject_half_call(std::string_view first, std::string_view second,
                                       const Variant& variant) const {
        lines_.reject(Message::tr("The call %1 for the SNP %2 is half missing.")
                          .arg(excerpt(std::string(first).append(" ").append(second)), excerpt(variant.id)),
                      call_remedy());
    }

    static Message call_remedy() {
        return Message::tr(
            "Give both alleles, or 0 for both. If a missing call has another code, name it with "
            "--missing-genotype.");
    }

    const LineReader& lines_;
    std::size_t leading_;
    std::vector<std::uint8_t> calls_;
    Message listed_;
    std::filesystem::path list_;
    NoCallCodes codes_;
    std::size_t width_ = 0;
    bool is_compound_ = false;
};

}  // namespace

RawFileset read_ped(const FilesetPaths& paths, const GenotypeRequest& request, Reading& reading) {
    LineReader lines(paths.calls, &reading);
    RawFileset fileset{.variants = read_positions(paths.snps)};
    SampleSheetBuilder samples(paths.calls, {{unnamed_trait}});
    SampleRows rows(fileset.variants.size(), paths.calls, reading);
    const std::size_t snps = fileset.variants.size();
    CallColumns columns(lines, pedigree_width, snps, Message::tr("%n SNPs", "%n SNP", snps), paths.snps,
                        request);
    Fields fields;
    for (Index sample = 0; lines.next_fields(fields); ++sample) {
        columns.check(fields);
        samples.add_pedigree(fields, lines.line());
        rows.append(columns.read(fields, fileset, [&](Index snp) { return std::pair(snp, sample); }));
    }
    fileset.sheet = samples.finish(reading);
    fileset.calls = rows.finish();
    columns.finish(fileset, reading);
    return fileset;
}

RawFileset read_tped(const FilesetPaths& paths, const GenotypeRequest& request, Reading& reading) {
    enum Column : std::size_t { Chromosome, Id, Centimorgans, Position, FirstCall };
    LineReader lines(paths.calls, &reading);
    RawFileset fileset{.sheet = read_fam(paths.samples, reading)};
    const std::size_t samples = fileset.sheet.samples.size();
    CallColumns columns(lines, FirstCall, samples, Message::tr("%n samples", "%n sample", samples),
                        paths.samples, request);
    for (Fields fields; !reading.stops_after(lines.position()) && lines.next_fields(fields);) {
        columns.check(fields);
        const auto snp = static_cast<Index>(fileset.variants.size());
        fileset.variants.push_back({std::string(fields[Id]), std::string(fields[Chromosome]),
                                    position_in(fields[Position], paths.calls, lines.line()), "", "",
                                    centimorgans_in(fields[Centimorgans])});
        append_snp(fileset.calls,
                   columns.read(fields, fileset, [&](Index sample) { return std::pair(snp, sample); }),
                   paths.calls, reading);
    }
    require_snps(fileset.variants.size(), paths.calls);
    columns.finish(fileset, reading);
    return fileset;
}

}  // namespace interloci
