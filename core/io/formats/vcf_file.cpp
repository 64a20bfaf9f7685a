// htslib parses every header and record. A VCF's lines come to it through LineReader, which gives them
// numbers, knows more kinds of compression, and takes a file that was cut short for an error.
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
#include "core/io/formats/read_depth.h"
#include "core/io/formats/readers.h"
#include "core/io/formats/row_faults.h"
#include "core/io/snps/chromosome_set_text.h"
#include "core/io/snps/haploid_calls.h"
#include "core/io/stream/limits.h"
#include "core/io/stream/text_encoding.h"
#include "core/io/text/text_file.h"

namespace interloci {
namespace {

namespace fs = std::filesystem;

using Header = std::unique_ptr<bcf_hdr_t, decltype(&bcf_hdr_destroy)>;
constexpr std::size_t fixed_columns = 9;

Message copy_again() {
    return Message::tr("Copy or download it again.");
}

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
    Records(const fs::path& path, bcf_hdr_t& header, SampleSheet sheet, const GenotypeRequest& request,
            Reading& reading)
        : path_(path),
          header_(header),
          reading_(reading),
          fileset_{.sheet = std::move(sheet)},
          calls_(fileset_.sheet.samples.size()),
          depths_(request.min_depth) {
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
            reject(Message::tr("Record %1 is damaged."), copy_again());
        }
        // A gVCF's last allele stands for any that was not seen.
        const std::string_view last = record_->d.allele[record_->n_allele - 1];
        real_alleles_ = static_cast<int>(record_->n_allele) - (last == "<NON_REF>" || last == "<*>" ? 1 : 0);
        if (real_alleles_ > 2) {
            fileset_.mark_multiallelic(fileset_.variants.size());
        } else {
            read_calls();
        }
        append_snp(fileset_.calls, calls_, path_, reading_);
        fileset_.variants.push_back(
            {text_of(record_->d.id), text_of(bcf_seqname_safe(&header_, record())), record_->pos + 1,
             real_alleles_ > 1 ? text_of(record_->d.allele[1]) : "0", text_of(record_->d.allele[0])});
        haploid_calls_.add(fileset_.variants.back().chrom, calls_, haploid_samples_);
        haploid_samples_.clear();
    }

    /// In `cause`, %1 is the number of the record.
    [[noreturn]] void reject(const Message& cause, const Message& remedy) const {
        throw InputError(path_, line_, cause.arg(fileset_.variants.size() + 1), remedy);
    }

    /// htslib drops PLINK's ##chrSet line, so it is read from the header's text.
    RawFileset finish(std::string_view header_text) {
        fileset_.chromosome_set = declared_chromosome_set(header_text).value_or(ChromosomeSet());
        require_snps(fileset_.variants.size(), path_);
        if (without_calls_ > 0 && !has_calls_) {
            throw InputError(
                path_, Message::tr("The file has no calls (GT)."),
                Message::tr("Make calls from its dosages or likelihoods first, as plink2 --make-pgen can."));
        }
        if (without_calls_ > 0) {
            reading_.warn(Message::tr("Took %n records with no calls (GT) as missing in every sample.",
                                      "Took %n record with no calls (GT) as missing in every sample.",
                                      without_calls_));
        }
        if (half_calls_ > 0) {
            reading_.warn(Message::tr("Took %n calls with one allele unknown as missing.",
                                      "Took %n call with one allele unknown as missing.", half_calls_));
        }
        depths_.finish(reading_);
        haploid_calls_.mark(fileset_.variants, fileset_.sheet.samples);
        return std::move(fileset_);
    }

    /// A BCF's names may hold any bytes, so they are cleaned as lines of text are.
    static std::string text_of(std::string_view name, const fs::path& path) {
        std::string text = decode_name(name, path);
        std::ranges::replace_if(text, [](char letter) { return letter == '\t' || letter == '\n'; }, ' ');
        return text;
    }

private:
    std::string text_of(const char* name) const { return text_of(name, path_); }

    void read_calls() {
        const bcf_fmt_t* format = bcf_get_fmt(&header_, record(), "GT");
        if (format == nullptr) {
            std::ranges::fill(calls_, missing_call);
            ++without_calls_;
            return;
        }
        // htslib ends the process if it is asked for calls that are not integers.
        const bool is_integer = format->type >= BCF_BT_INT8 && format->type <= BCF_BT_INT32;
        const int count = is_integer ? bcf_get_genotypes(&header_, record(), &alleles_, &allele_room_) : 0;
        if (count <= 0) {
            reject(Message::tr("Record %1 is damaged."), copy_again());
        }
        has_calls_ = true;
        const std::size_t ploidy = count / calls_.size();
        for (std::size_t sample = 0; sample < calls_.size(); ++sample) {
            calls_[sample] = call_of({alleles_ + sample * ploidy, ploidy});
            if ((ploidy == 1 || alleles_[sample * ploidy + 1] == bcf_int32_vector_end) &&
                calls_[sample] != missing_call) {
                haploid_samples_.push_back(static_cast<Index>(sample));
            }
        }
        depths_.apply(header_, *record_, calls_);
    }

    std::uint8_t call_of(std::span<const std::int32_t> alleles) {
        std::size_t written = 0;
        std::size_t unknown = 0;
        int copies = 0;
        for (; written < alleles.size() && alleles[written] != bcf_int32_vector_end; ++written) {
            const std::int32_t code = alleles[written];
            const int allele = bcf_gt_allele(code);
            if (allele >= 0 && allele < real_alleles_) {
                copies += allele;
            } else if (code == bcf_int32_missing || bcf_gt_is_missing(code) ||
                       allele + 1 == static_cast<int>(record_->n_allele)) {
                ++unknown;
            } else {
                reject(Message::tr("Record %1 has a call for an allele that it does not list."),
                       Message::tr("Mend the record, or remove it."));
            }
        }
        if (written > 2) {
            reject(Message::tr("Record %1 has a call with more than two alleles."),
                   Message::tr("Only diploid and haploid calls can be analysed."));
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
    ReadDepthFilter depths_;
    std::unique_ptr<bcf1_t, decltype(&bcf_destroy)> record_{bcf_init(), bcf_destroy};
    std::int32_t* alleles_ = nullptr;
    int allele_room_ = 0;
    std::size_t line_ = 0;
    int real_alleles_ = 0;  ///< Of the current record.
    std::size_t half_calls_ = 0;
    std::size_t without_calls_ = 0;
    bool has_calls_ = false;
    std::vector<Index> haploid_samples_;  ///< At the record being read.
    HaploidCalls haploid_calls_;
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
                lines.reject(Message::tr("The header names no sample."),
                             Message::tr("Give a VCF that has genotypes, with tabs between its columns."));
            }
            names.assign(columns.begin() + fixed_columns, columns.end());
            return text.append(trim(line)) += '\n';
        }
    }
    lines.reject(
        Message::tr("The file has no #CHROM line above its records, so it is no VCF or was cut short."),
        Message::tr("Check that this is the right file, or copy it again."));
}

/// Refuses the faults that htslib does not report.
void check_record(std::string_view line, std::size_t samples, const LineReader& lines) {
    const std::size_t width = std::ranges::count(line, '\t') + 1;
    if (width != fixed_columns + samples) {
        reject_width(lines, width, fixed_columns + samples);
    }
    const std::string_view rest = line.substr(line.find('\t') + 1);
    const std::string_view position = rest.substr(0, rest.find('\t'));
    if (parse_integer(position).value_or(-1) < 0) {
        lines.reject(Message::tr("The position %1 is not a whole number.").arg(excerpt(position)),
                     Message::tr("Give it in base pairs."));
    }
    if (lines.line_is_open() && line.size() - line.rfind('\t') <= std::strlen("0/1")) {
        lines.reject(Message::tr("The file ends within a call, so it seems to have been cut short."),
                     Message::tr("Copy it again. If it is whole, end its last line."));
    }
}

/// From VCF 4.4 a call may open with its phase, as in |0|1, which older versions of htslib refuse.
std::string without_leading_phase(std::string_view line) {
    std::string plain;
    std::size_t tabs = 0;
    char previous = 0;
    for (const char letter : line) {
        if (tabs < fixed_columns || previous != '\t' || (letter != '|' && letter != '/')) {
            plain += letter;
        }
        tabs += letter == '\t' ? 1 : 0;
        previous = letter;
    }
    return plain;
}

RawFileset read_text_vcf(const fs::path& path, const GenotypeRequest& request, Reading& reading) {
    LineReader lines(path, &reading);
    std::vector<std::string> names;
    std::string text = read_header_text(lines, names);
    SampleSheet sheet =
        sheet_of(names, text.find("##source=PLINK") != text.npos, path, lines.line(), reading);
    const Header header(bcf_hdr_init("r"), bcf_hdr_destroy);
    if (!header || bcf_hdr_parse(header.get(), text.data()) != 0 ||
        bcf_hdr_nsamples(header) != std::ssize(names)) {
        lines.reject(Message::tr("The header that ends here is not that of a VCF."),
                     Message::tr("Mend it, or copy the file again."));
    }
    Records records(path, *header, std::move(sheet), request, reading);
    kstring_t copy = KS_INITIALIZE;
    const std::unique_ptr<kstring_t, decltype(&ks_free)> owner(&copy, ks_free);
    const auto parse = [&](std::string_view line) {
        return kputsn(line.data(), line.size(), ks_clear(&copy)) >= 0 &&
               vcf_parse(&copy, header.get(), records.record()) == 0;
    };
    for (std::string_view line; !reading.stops_after(lines.position()) && lines.next(line);) {
        line = trim(line);
        if (line.empty()) {
            continue;
        }
        check_record(line, names.size(), lines);
        if (!parse(line) && !parse(without_leading_phase(line))) {
            lines.reject(Message::tr("The line is not a sound VCF record."),
                         Message::tr("Look for a damaged call, or copy the file again."));
        }
        records.add(lines.line());
    }
    return records.finish(text);
}

/// Also checks the length that a BCF claims for its header, which htslib would allocate without a check.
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
    require_claim_fits(Message::tr("%n bytes of its own", "%n byte of its own", length),
                       length / (stream.is_compressed() ? best_gzip_ratio : 1), path);
    return true;
}

RawFileset read_bcf(const fs::path& path, const GenotypeRequest& request, Reading& reading) {
    // htslib would take a relative path such as "https:/x" for an address.
    const std::unique_ptr<htsFile, decltype(&hts_close)> file(hts_open(fs::absolute(path).c_str(), "r"),
                                                              hts_close);
    const bool is_open = file && hts_get_format(file.get())->format == bcf;
    if (is_open && hts_check_EOF(file.get()) == 0) {
        throw InputError(path, Message::tr("The file lacks bgzip's end marker, so it was cut short."),
                         copy_again());
    }
    const Header header(is_open ? bcf_hdr_read(file.get()) : nullptr, bcf_hdr_destroy);
    if (!header) {
        throw InputError(path, Message::tr("The header of the BCF is damaged."), copy_again());
    }
    std::vector<std::string> names;
    names.reserve(bcf_hdr_nsamples(header));
    for (const char* name : std::span(header->samples, bcf_hdr_nsamples(header))) {
        names.push_back(Records::text_of(name, path));
    }
    const bcf_hrec_t* source = bcf_hdr_get_hrec(header.get(), BCF_HL_GEN, "source", nullptr, nullptr);
    const bool is_from_plink =
        source != nullptr && source->value != nullptr && std::string_view(source->value).starts_with("PLINK");
    Records records(path, *header, sheet_of(names, is_from_plink, path, 0, reading), request, reading);
    std::int64_t stored_bytes = 0;
    for (std::uint64_t bytes = 0; !reading.stops_after(bytes); bytes += records.record()->indiv.l) {
        const int status = bcf_read(file.get(), header.get(), records.record());
        if (status == -1) {
            break;
        }
        if (status < 0) {
            records.reject(Message::tr("Record %1 is damaged or cut short."), copy_again());
        }
        records.add(0);
        const std::int64_t block = file->fp.bgzf->block_address;
        reading.advance(block - std::exchange(stored_bytes, block));
    }
    constexpr std::size_t opening_bytes = 4096;
    std::string opening(opening_bytes, '\0');
    ByteStream(path).read(opening);
    return records.finish(opening);
}

}  // namespace

RawFileset read_vcf(const FilesetPaths& paths, const GenotypeRequest& request, Reading& reading) {
    hts_set_log_level(HTS_LOG_OFF);
    return (is_bcf(paths.calls) ? read_bcf : read_text_vcf)(paths.calls, request, reading);
}

}  // namespace interloci
