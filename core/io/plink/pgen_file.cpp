// A .pgen opens with its storage mode, its counts and a byte on the rest of its header. In the usual mode
// that rest gives, for each block of 65,536 SNPs, where its records start and then each record's type and
// length.
#include <fmt/core.h>

#include <algorithm>

#include "core/base/text.h"
#include "core/io/formats/readers.h"
#include "core/io/formats/sample_file.h"
#include "core/io/plink/bed_file.h"
#include "core/io/plink/pgen_record.h"
#include "core/io/plink/pvar_file.h"
#include "core/io/stream/limits.h"

namespace interloci {
namespace {

enum Mode : unsigned { Bed = 1, Fixed, FixedDosages, FixedPhasedDosages, Variable = 0x10 };
constexpr std::size_t block_snps = 1 << 16;
constexpr unsigned dosage_bits = 0x60;
constexpr const char* copy_again = "Copy the fileset again, or write it again with plink2.";

class PgenFile {
public:
    PgenFile(const FilesetPaths& paths, const RawFileset& fileset, Reading& reading)
        : paths_(paths),
          snps_(fileset.variants.size()),
          samples_(fileset.sheet.samples.size()),
          reading_(reading),
          stream_(paths.calls, &reading) {}

    /// Checks all that can be checked without the records. False for a .bed by another name.
    bool read_header() {
        if (next_number(2) != 0x1B6C) {
            throw InputError(paths_.calls, Message::tr("The file does not begin as a PLINK 2 .pgen does."),
                             copy_again);
        }
        const std::size_t mode = next_number(1);
        if (mode <= Bed) {
            return false;
        }
        if (mode > FixedPhasedDosages && mode != Variable) {
            throw InputError(paths_.calls, Message::tr("The file has the unknown storage mode %1.").arg(mode),
                             Message::tr("Write it again with plink2 --make-pgen or --make-bed."));
        }
        require_count(next_number(4), snps_, "SNP", paths_.snps);
        require_count(next_number(4), samples_, "sample", paths_.samples);
        const auto layout = static_cast<unsigned>(next_number(1));
        if (mode == Variable) {
            read_index(layout);
        } else {
            stream_.skip(flag_bytes(layout, snps_));
            const std::size_t dosage_tracks = mode - Fixed;
            types_.assign(snps_, dosage_tracks > 0 ? 0x40 : 0);
            lengths_.assign(snps_, (samples_ + 3) / 4 + dosage_tracks * 2 * samples_);
        }
        double size = static_cast<double>(stream_.position());
        for (const std::uint32_t length : lengths_) {
            size += length;
        }
        if (!stream_.is_compressed()) {
            require_claim_fits(counted(snps_, "record"), size, paths_.calls);
        }
        return true;
    }

    GenotypeMatrix read_calls() {
        GenotypeMatrix calls = reading_.allocate(snps_, samples_, paths_.calls);
        PgenDecoder decoder(calls);
        // More than hard calls can take, even as a list of differences.
        const std::size_t most_needed = 4 * samples_ + 64;
        for (std::size_t snp = 0; snp < snps_; ++snp) {
            const std::size_t needed = std::min<std::size_t>(lengths_[snp], most_needed);
            if (!decoder.decode(snp, types_[snp], next_bytes(needed))) {
                throw InputError(paths_.calls, Message::tr("The record of SNP %1 is damaged.").arg(snp + 1),
                                 copy_again);
            }
            for (std::size_t left = lengths_[snp] - needed; left > 0; left -= bytes_.size()) {
                next_bytes(std::min(left, most_needed));
            }
        }
        if (stream_.finish() > 0) {
            throw InputError(paths_.calls, Message::tr("The file goes on after its last record."),
                             copy_again);
        }
        if (std::ranges::any_of(types_, [](unsigned type) { return (type & dosage_bits) != 0; })) {
            reading_.note(Message::tr("The .pgen holds dosages. Its hard calls are analysed."));
        }
        return calls;
    }

private:
    std::span<const unsigned char> next_bytes(std::size_t count) {
        bytes_.resize(count);
        stream_.read_exactly({reinterpret_cast<char*>(bytes_.data()), count});
        return bytes_;
    }

    std::size_t next_number(std::size_t size) { return little_endian(next_bytes(size)); }

    void require_count(std::size_t claimed, std::size_t listed, const char* noun,
                       const std::filesystem::path& list) const {
        if (claimed != listed) {
            throw InputError(paths_.calls,
                             fmt::format("The header claims {}, but {} lists {}.", counted(claimed, noun),
                                         list.filename().string(), readable_count(listed)),
                             Message::tr("Use the .pgen, .pvar and .psam that were written together, and add "
                                         "or delete no row by hand."));
        }
    }

    /// For the marks of provisional REF alleles, if the header has them.
    static std::size_t flag_bytes(unsigned layout, std::size_t snps) {
        return layout >> 6 == 3 ? (snps + 7) / 8 : 0;
    }

    void read_index(unsigned layout) {
        const bool has_wide_types = (layout & 4) != 0;
        const std::size_t length_size = (layout & 3) + 1;
        const std::size_t allele_count_size = (layout >> 4) & 3;
        std::vector<std::size_t> starts((snps_ + block_snps - 1) / block_snps);
        std::ranges::generate(starts, [&] { return next_number(8); });
        for (std::size_t first = 0; first < snps_; first += block_snps) {
            const std::size_t count = std::min(block_snps, snps_ - first);
            const auto types = next_bytes(has_wide_types ? count : (count + 1) / 2);
            for (std::size_t snp = 0; snp < count; ++snp) {
                types_.push_back(has_wide_types ? types[snp] : (types[snp / 2] >> (4 * (snp % 2))) & 15);
            }
            const auto lengths = next_bytes(count * length_size);
            for (std::size_t snp = 0; snp < count; ++snp) {
                lengths_.push_back(little_endian(lengths.subspan(snp * length_size, length_size)));
            }
            next_bytes(count * allele_count_size + flag_bytes(layout, count));
        }
        std::size_t start = stream_.position();
        for (std::size_t snp = 0; snp < snps_; start += lengths_[snp++]) {
            if ((layout & 8) != 0 || (snp % block_snps == 0 && starts[snp / block_snps] != start)) {
                throw InputError(paths_.calls, Message::tr("The header's index of records is damaged."),
                                 copy_again);
            }
        }
    }

    const FilesetPaths& paths_;
    std::size_t snps_;
    std::size_t samples_;
    Reading& reading_;
    ByteStream stream_;
    std::vector<unsigned char> bytes_;
    std::vector<std::uint8_t> types_;
    std::vector<std::uint32_t> lengths_;
};

}  // namespace

RawFileset read_pgen(const FilesetPaths& paths, Reading& reading) {
    RawFileset fileset{.sheet = read_sample_file(paths.samples, reading)};
    read_pvar(paths.snps, fileset, reading);
    if (PgenFile pgen(paths, fileset, reading); pgen.read_header()) {
        fileset.calls = reading.is_preview() ? GenotypeMatrix() : pgen.read_calls();
    } else {
        BedFile bed({paths.calls, paths.snps, paths.samples}, fileset.variants.size(),
                    fileset.sheet.samples.size(), reading);
        fileset.calls = reading.is_preview() ? GenotypeMatrix() : bed.read_calls();
    }
    return fileset;
}

}  // namespace interloci
