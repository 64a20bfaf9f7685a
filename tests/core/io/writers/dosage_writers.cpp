#include "tests/core/io/writers/dosage_writers.h"

#include <fmt/core.h>
#include <sqlite3.h>
#include <zlib.h>
#include <zstd.h>

#include <algorithm>
#include <cmath>
#include <cstdint>
#include <stdexcept>
#include <vector>

#include "tests/core/io/writers/format_writers.h"

namespace interloci::test {
namespace {

std::string bytes_of(std::uint64_t number, std::size_t size) {
    std::string bytes;
    for (; bytes.size() < size; number >>= 8) {
        bytes += static_cast<char>(number & 0xFF);
    }
    return bytes;
}

std::string with_length(const std::string& text, std::size_t size) {
    return bytes_of(text.size(), size) + text;
}

bool is_haploid(const Dataset& dataset, std::size_t snp, std::size_t sample) {
    return dataset.variants[snp].chrom == "X" && dataset.samples[sample].sex == Sex::Male;
}

std::string layout_1_block(const std::vector<double>& dosages) {
    std::string block;
    for (const double dosage : dosages) {
        for (const double copies : {2, 1, 0}) {
            const double chance = std::isnan(dosage) ? 0 : std::max(1 - std::abs(dosage - copies), 0.0);
            block += bytes_of(std::lround(32768 * chance), 2);
        }
    }
    return block;
}

std::string layout_2_block(const Dataset& dataset, std::size_t snp, const BgenStyle& style) {
    const std::int64_t certain = (std::int64_t{1} << style.bits) - 1;
    std::string ploidies;
    std::string packed;
    std::uint64_t waiting = 0;
    unsigned bits_waiting = 0;
    const auto add = [&](std::int64_t value) {
        waiting |= static_cast<std::uint64_t>(value) << bits_waiting;
        for (bits_waiting += style.bits; bits_waiting >= 8; bits_waiting -= 8, waiting >>= 8) {
            packed += static_cast<char>(waiting & 0xFF);
        }
    };
    for (const double dosage : dataset.genotypes.dosages(snp)) {
        const int ploidy = is_haploid(dataset, snp, ploidies.size()) ? 1 : 2;
        ploidies += static_cast<char>(ploidy + (std::isnan(dosage) ? 0x80 : 0));
        const std::int64_t units = std::isnan(dosage) ? 0 : std::llround(dosage * ploidy / 2 * certain);
        const std::int64_t beyond_one = std::max<std::int64_t>(units - certain, 0);
        if (ploidy == 1) {
            add(units);
        } else {
            add(beyond_one);
            add(units - (style.is_phased ? 1 : 2) * beyond_one);
        }
    }
    packed += bytes_of(waiting, bits_waiting > 0 ? 1 : 0);
    return bytes_of(ploidies.size(), 4) + bytes_of(2, 2) + "\x01\x02" + ploidies +
           bytes_of(style.is_phased ? 1 : 0, 1) + bytes_of(style.bits, 1) + packed;
}

std::string compressed_block(const std::string& block, unsigned compression) {
    std::string room(2 * block.size() + 1024, '\0');
    uLongf size = room.size();
    if (compression == 2) {
        size = ZSTD_compress(room.data(), room.size(), block.data(), block.size(), 1);
    } else {
        compress(reinterpret_cast<Bytef*>(room.data()), &size, reinterpret_cast<const Bytef*>(block.data()),
                 block.size());
    }
    return room.substr(0, size);
}

std::string bgen_record(const Dataset& dataset, std::size_t snp, const BgenStyle& style) {
    const Variant& variant = dataset.variants[snp];
    const std::string place = with_length(fmt::format("A-{}", snp), 2) + with_length(variant.id, 2) +
                              with_length(variant.chrom, 2) + bytes_of(variant.pos, 4);
    const std::string alleles = with_length(variant.counted_allele, 4) + with_length(variant.other_allele, 4);
    if (style.layout == 1) {
        const std::string block = layout_1_block(dataset.genotypes.dosages(snp));
        return bytes_of(dataset.samples.size(), 4) + place + alleles +
               (style.compression == 0 ? block : with_length(compressed_block(block, 1), 4));
    }
    const std::string block = layout_2_block(dataset, snp, style);
    return place + bytes_of(2, 2) + alleles +
           with_length(style.compression == 0
                           ? block
                           : bytes_of(block.size(), 4) + compressed_block(block, style.compression),
                       4);
}

std::string bgen_header(const Dataset& dataset, const BgenStyle& style) {
    std::string names = bytes_of(dataset.samples.size(), 4);
    for (const Sample& sample : dataset.samples) {
        names += with_length(sample.id, 2);
    }
    const std::string free_text = "any text";
    const std::uint64_t flags =
        style.compression + (style.layout << 2) + (style.names_samples ? 1U << 31 : 0);
    return with_length(bytes_of(20 + free_text.size(), 4) + bytes_of(dataset.variants.size(), 4) +
                           bytes_of(dataset.samples.size(), 4) + "bgen" + free_text + bytes_of(flags, 4) +
                           (style.names_samples ? bytes_of(4 + names.size(), 4) + names : ""),
                       4);
}

std::string vcf_entry(double dosage, bool is_single, std::string_view field) {
    const double beyond_one = std::max(dosage - 1, 0.0);
    if (std::isnan(dosage)) {
        return ".";
    }
    if (field == "GP") {
        return is_single ? fmt::format("{:.5f},{:.5f}", 1 - dosage / 2, dosage / 2)
                         : fmt::format("{:.4f},{:.4f},{:.4f}", 1 - dosage + beyond_one,
                                       dosage - 2 * beyond_one, beyond_one);
    }
    if (field == "HDS") {
        return is_single ? fmt::format("{:.5f}", dosage / 2)
                         : fmt::format("{:.4f},{:.4f}", dosage - beyond_one, beyond_one);
    }
    return fmt::format("{:.4f}", dosage);
}

}  // namespace

std::string bgen_bytes(const Dataset& dataset, const BgenStyle& style) {
    std::string bytes = bgen_header(dataset, style);
    for (std::size_t snp = 0; snp < dataset.variants.size(); ++snp) {
        bytes += bgen_record(dataset, snp, style);
    }
    return bytes;
}

void write_indexed_bgen(const Dataset& dataset, const std::filesystem::path& path) {
    std::string bytes = bgen_header(dataset, {});
    std::string script =
        "BEGIN; CREATE TABLE Metadata (first_1000_bytes BLOB); CREATE TABLE Variant (chromosome TEXT, "
        "position INT, rsid TEXT, "
        "number_of_alleles INT, allele1 TEXT, allele2 TEXT, file_start_position INT, size_in_bytes INT, "
        "PRIMARY KEY (rsid, file_start_position)) WITHOUT ROWID;";
    for (std::size_t snp = 0; snp < dataset.variants.size(); ++snp) {
        const Variant& own = dataset.variants[snp];
        const std::string record = bgen_record(dataset, snp, {});
        script +=
            fmt::format("INSERT INTO Variant VALUES ('{}', {}, '{}', 2, '{}', '{}', {}, {});", own.chrom,
                        own.pos, own.id, own.counted_allele, own.other_allele, bytes.size(), record.size());
        bytes += record;
    }
    script += "INSERT INTO Metadata VALUES (x'";
    for (const char byte : bytes.substr(0, 1000)) {
        script += fmt::format("{:02x}", static_cast<unsigned char>(byte));
    }
    script += "'); COMMIT;";
    write_file(path, bytes);
    sqlite3* database = nullptr;
    sqlite3_open((path.native() + ".bgi").c_str(), &database);
    const int status = sqlite3_exec(database, script.c_str(), nullptr, nullptr, nullptr);
    sqlite3_close(database);
    if (status != SQLITE_OK) {
        throw std::runtime_error("The index could not be written");
    }
}

std::string dosage_vcf(const Dataset& dataset, std::string_view field) {
    std::string text = fmt::format(
        "##fileformat=VCFv4.2\n##FORMAT=<ID={},Number=.,Type=Float,Description=\"\">\n"
        "#CHROM\tPOS\tID\tREF\tALT\tQUAL\tFILTER\tINFO\tFORMAT",
        field);
    for (const Sample& sample : dataset.samples) {
        text += '\t' + sample.id;
    }
    for (std::size_t snp = 0; snp < dataset.variants.size(); ++snp) {
        const Variant& own = dataset.variants[snp];
        text += fmt::format("\n{}\t{}\t{}\t{}\t{}\t.\t.\t.\t{}", own.chrom, own.pos, own.id, own.other_allele,
                            own.counted_allele, field);
        const std::vector<double> dosages = dataset.genotypes.dosages(snp);
        for (std::size_t sample = 0; sample < dosages.size(); ++sample) {
            text += '\t' + vcf_entry(dosages[sample], is_haploid(dataset, snp, sample), field);
        }
    }
    return text + '\n';
}

std::string dosage_mismatch(const Dataset& read, const Dataset& expected, double tolerance) {
    if (!std::ranges::equal(read.variants, expected.variants, {}, &Variant::id, &Variant::id) ||
        read.genotypes.sample_count() != expected.genotypes.sample_count()) {
        return "Other SNPs or samples";
    }
    for (std::size_t snp = 0; snp < read.variants.size(); ++snp) {
        const bool is_swapped = read.variants[snp].counted_allele != expected.variants[snp].counted_allele;
        const std::vector<double> own = read.genotypes.dosages(snp);
        const std::vector<double> wanted = expected.genotypes.dosages(snp);
        for (std::size_t sample = 0; sample < own.size(); ++sample) {
            const double value = is_swapped ? 2 - own[sample] : own[sample];
            if (std::isnan(value) != std::isnan(wanted[sample]) ||
                std::abs(value - wanted[sample]) > tolerance) {
                return fmt::format("SNP {}, sample {}: {}, not {}", snp, sample, value, wanted[sample]);
            }
        }
    }
    return {};
}

}  // namespace interloci::test
