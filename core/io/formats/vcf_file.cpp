// htslib parses every header and record. A VCF's lines come to it through LineReader, which gives them
// numbers, unpacks more than htslib does, and takes a file that was cut short for an error.
#include <fmt/core.h>
#include <htslib/bgzf.h>
#include <htslib/hts_log.h>
#include <htslib/kstring.h>
#include <htslib/vcf.h>

#include <algorithm>
#include <cstring>
#include <memory>
#include <utility>

#include "core/base/text.h"
#include "core/io/formats/call_rows.h"
#include "core/io/formats/readers.h"
#include "core/io/formats/row_faults.h"
#include "core/io/stream/limits.h"
#include "core/io/stream/text_encoding.h"
#include "core/io/text/text_file.h"

namespace interloci {
namespace {

namespace fs = std::filesystem;

using Header = std::unique_ptr<bcf_hdr_t, decltype(&bcf_hdr_destroy)>;
constexpr std::size_t fixed_columns = 9;
constexpr const char* copy_again = "Copy or download it again.";

/// PLINK joins a sample's two IDs with an underscore. That can be undone where the first only fills its
/// place.
bool has_filler_family(std::string_view name) {
    const std::size_t half = name.size() / 2;
    return name.size() > 2 &&
           (name.starts_with("0_") || (name[half] == '_' && name.substr(0, half) == name.substr(half + 1)));
}

SampleSheet sheet_of(std::span<const std::string> names, bool is_from_plink, const fs::path& path,
                     std::size_t line, const Reading& reading) {
    const bool has_families = is_from_plink && std::ranges::all_of(names, has_filler_family);
    SampleSheetBuilder builder(path, {});
    for (const std::string_view name : names) {
        const std::size_t mark = name.starts_with("0_") ? 1 : name.size() / 2;
        builder.add(has_families ? PedigreeCells{name.substr(0, mark), name.substr(mark + 1)}
                                 : PedigreeCells{name, name},
                    {}, line);
    }
    return builder.finish(reading);
}

/// Gathers the records that htslib has parsed.
class Records {
public:
    Records(const fs::path& path, bcf_hdr_t& header, SampleSheet sheet, Reading& reading)
        : path_(path),
          header_(header),
          reading_(reading),
          fileset_{.sheet = std::move(sheet)},
          calls_(fileset_.sheet.samples.size()) {
        if (!record_) {
            throw std::bad_alloc();
        }
    }
    Records(const Records&) = delete;
    Records& operator=(const Records&) = delete;
    ~Records() { std::free(alleles_); }

    bcf1_t* record() { return record_.get(); }

    /// Takes what is in record(). `line` is 0 in a BCF.
    void add(std::size_t line) {
        line_ = line;
        if (bcf_unpack(record(), BCF_UN_STR) != 0 || record_->n_allele == 0 ||
            record_->n_sample != calls_.size() || record_->pos < -1) {
            reject("is damaged", copy_again);
        }
        if (record_->n_allele > 2) {
            fileset_.mark_multiallelic(fileset_.variants.size());
        } else {
            read_calls();
        }
        append_snp(fileset_.calls, calls_, path_, reading_);
        fileset_.variants.push_back(
            {text_of(record_->d.id), text_of(bcf_seqname_safe(&header_, record())), record_->pos + 1,
             record_->n_allele > 1 ? text_of(record_->d.allele[1]) : "0", text_of(record_->d.allele[0])});
    }

    [[noreturn]] void reject(std::string_view fault, const char* remedy) const {
        throw InputError(path_, line_, Message::tr("Record %1 %2.").arg(fileset_.variants.size() + 1, fault),
                         remedy);
    }

    RawFileset finish() {
        require_snps(fileset_.variants.size(), path_);
        if (half_calls_ > 0) {
            reading_.warn(
                fmt::format("Took {} with one allele unknown as missing.", counted(half_calls_, "call")));
        }
        return std::move(fileset_);
    }

    /// Nothing has yet checked that a BCF's names are text.
    static std::string text_of(std::string_view name, const fs::path& path) {
        std::string text = is_plain_ascii(name) ? std::string(name) : decode_narrow(name, path, 0);
        std::ranges::replace_if(text, [](char letter) { return letter == '\t' || letter == '\n'; }, ' ');
        return text;
    }

private:
    std::string text_of(const char* name) const { return text_of(name, path_); }

    void read_calls() {
        // htslib ends the process if it is asked for calls that are not integers.
        const bcf_fmt_t* format = bcf_get_fmt(&header_, record(), "GT");
        const bool has_calls =
            format != nullptr && format->type >= BCF_BT_INT8 && format->type <= BCF_BT_INT32;
        const int count = has_calls ? bcf_get_genotypes(&header_, record(), &alleles_, &allele_room_) : 0;
        if (count <= 0) {
            reject("has no calls (GT)",
                   "Make calls from its dosages or likelihoods first, as plink2 --make-pgen can.");
        }
        const std::size_t ploidy = count / calls_.size();
        for (std::size_t sample = 0; sample < calls_.size(); ++sample) {
            calls_[sample] = call_of({alleles_ + sample * ploidy, ploidy});
        }
    }

    std::uint8_t call_of(std::span<const std::int32_t> alleles) {
        std::size_t written = 0;
        std::size_t unknown = 0;
        int copies = 0;
        for (; written < alleles.size() && alleles[written] != bcf_int32_vector_end; ++written) {
            const std::int32_t code = alleles[written];
            if (code == bcf_int32_missing || bcf_gt_is_missing(code)) {
                ++unknown;
            } else if (bcf_gt_allele(code) < 0 ||
                       bcf_gt_allele(code) >= static_cast<int>(record_->n_allele)) {
                reject("has a call for an allele that it does not list", "Mend the record, or remove it.");
            } else {
                copies += bcf_gt_allele(code);
            }
        }
        if (written > 2) {
            reject("has a call with more than two alleles",
                   "Only diploid and haploid calls can be analysed.");
        }
        if (unknown > 0 || written == 0) {
            half_calls_ += unknown < written ? 1 : 0;
            return missing_call;
        }
        return static_cast<std::uint8_t>(written == 1 ? 2 * copies : copies);
    }

    const fs::path& path_;
    bcf_hdr_t& header_;
    Reading& reading_;
    RawFileset fileset_;
    std::vector<std::uint8_t> calls_;
    std::unique_ptr<bcf1_t, decltype(&bcf_destroy)> record_{bcf_init(), bcf_destroy};
    std::int32_t* alleles_ = nullptr;
    int allele_room_ = 0;
    std::size_t line_ = 0;
    std::size_t half_calls_ = 0;
};

/// Up to and with the #CHROM line, whose sample names go to `names`.
std::string read_header_text(LineReader& lines, std::vector<std::string>& names) {
    std::string text;
    for (std::string_view line; lines.next(line) && (line.empty() || line.starts_with('#'));) {
        if (line.starts_with("##")) {
            text.append(line) += '\n';
        } else if (line.starts_with("#CHROM")) {
            const std::vector<std::string_view> columns = split(trim(line), '\t');
            if (columns.size() <= fixed_columns) {
                lines.reject("The header names no sample.",
                             "Give a VCF that has genotypes, with tabs between its columns.");
            }
            names.assign(columns.begin() + fixed_columns, columns.end());
            return text.append(trim(line)) += '\n';
        }
    }
    lines.reject("The file has no #CHROM line above its records, so it is no VCF or was cut short.",
                 "Check that this is the right file, or copy it again.");
}

/// What htslib would pass over in silence.
void check_record(std::string_view line, std::size_t samples, const LineReader& lines) {
    const std::size_t width = std::ranges::count(line, '\t') + 1;
    if (width != fixed_columns + samples) {
        reject_width(lines, width, "the header has " + readable_count(fixed_columns + samples));
    }
    const std::string_view rest = line.substr(line.find('\t') + 1);
    const std::string_view position = rest.substr(0, rest.find('\t'));
    if (parse_integer(position).value_or(-1) < 0) {
        lines.reject(fmt::format("The position {} is not a whole number.", excerpt(position)),
                     "Give it in base pairs.");
    }
    if (lines.line_is_open() && line.size() - line.rfind('\t') <= std::strlen("0/1")) {
        lines.reject("The file ends within a call, so it seems to have been cut short.",
                     "Copy it again. If it is whole, end its last line.");
    }
}

RawFileset read_text_vcf(const fs::path& path, Reading& reading) {
    LineReader lines(path, &reading);
    std::vector<std::string> names;
    std::string text = read_header_text(lines, names);
    SampleSheet sheet =
        sheet_of(names, text.find("##source=PLINK") != text.npos, path, lines.line(), reading);
    const Header header(bcf_hdr_init("r"), bcf_hdr_destroy);
    if (!header || bcf_hdr_parse(header.get(), text.data()) != 0 ||
        bcf_hdr_nsamples(header) != std::ssize(names)) {
        lines.reject("The header that ends here is not that of a VCF.", "Mend it, or copy the file again.");
    }
    Records records(path, *header, std::move(sheet), reading);
    kstring_t copy = KS_INITIALIZE;
    const std::unique_ptr<kstring_t, decltype(&ks_free)> owner(&copy, ks_free);
    for (std::string_view line; !reading.stops_after(lines.position()) && lines.next(line);) {
        line = trim(line);
        if (line.empty()) {
            continue;
        }
        check_record(line, names.size(), lines);
        if (kputsn(line.data(), line.size(), ks_clear(&copy)) < 0 ||
            vcf_parse(&copy, header.get(), records.record()) != 0) {
            lines.reject("The line is not a sound VCF record.",
                         "Look for a damaged call, or copy the file again.");
        }
        records.add(lines.line());
    }
    return records.finish();
}

/// Also checks the length that a BCF claims for its header, which htslib allocates unseen.
bool is_bcf(const fs::path& path) {
    std::error_code ignored;
    if (!fs::is_regular_file(path, ignored)) {
        return false;
    }
    ByteStream stream(path);
    constexpr std::size_t magic_size = 5;
    std::uint32_t length = 0;
    std::string start(magic_size + sizeof length, '\0');
    if (stream.read(start) < start.size() || !start.starts_with("BCF\2")) {
        return false;
    }
    std::memcpy(&length, start.data() + magic_size, sizeof length);
    constexpr double best_gzip_ratio = 1032;
    require_claim_fits(counted(length, "byte") + " of its own",
                       length / (stream.is_compressed() ? best_gzip_ratio : 1), path);
    return true;
}

RawFileset read_bcf(const fs::path& path, Reading& reading) {
    // htslib would take a relative path such as "https:/x" for an address.
    const std::unique_ptr<htsFile, decltype(&hts_close)> file(hts_open(fs::absolute(path).c_str(), "r"),
                                                              hts_close);
    const bool is_open = file && hts_get_format(file.get())->format == bcf;
    if (is_open && hts_check_EOF(file.get()) == 0) {
        throw InputError(path, Message::tr("The file lacks bgzip's end marker, so it was cut short."),
                         copy_again);
    }
    const Header header(is_open ? bcf_hdr_read(file.get()) : nullptr, bcf_hdr_destroy);
    if (!header) {
        throw InputError(path, Message::tr("The header of the BCF is damaged."), copy_again);
    }
    std::vector<std::string> names;
    names.reserve(bcf_hdr_nsamples(header));
    for (const char* name : std::span(header->samples, bcf_hdr_nsamples(header))) {
        names.push_back(Records::text_of(name, path));
    }
    const bcf_hrec_t* source = bcf_hdr_get_hrec(header.get(), BCF_HL_GEN, "source", nullptr, nullptr);
    const bool is_from_plink =
        source != nullptr && source->value != nullptr && std::string_view(source->value).starts_with("PLINK");
    Records records(path, *header, sheet_of(names, is_from_plink, path, 0, reading), reading);
    std::int64_t stored_bytes = 0;
    for (std::uint64_t bytes = 0; !reading.stops_after(bytes); bytes += records.record()->indiv.l) {
        const int status = bcf_read(file.get(), header.get(), records.record());
        if (status == -1) {
            break;
        }
        if (status < 0) {
            records.reject("is damaged or cut short", copy_again);
        }
        records.add(0);
        const std::int64_t block = file->fp.bgzf->block_address;
        reading.advance(block - std::exchange(stored_bytes, block));
    }
    return records.finish();
}

}  // namespace

RawFileset read_vcf(const fs::path& path, Reading& reading) {
    hts_set_log_level(HTS_LOG_OFF);
    return is_bcf(path) ? read_bcf(path, reading) : read_text_vcf(path, reading);
}

}  // namespace interloci
