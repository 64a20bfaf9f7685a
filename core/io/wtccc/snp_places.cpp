#include "core/io/wtccc/snp_places.h"

#include <algorithm>
#include <iterator>

#include "core/base/text.h"
#include "core/io/snps/position_table.h"
#include "core/io/text/text_file.h"

namespace interloci {
namespace {

/// A map may number the pseudoautosomal region as the consortium does, which to PLINK would be Y.
std::string chromosome_after_map(const std::string& by_file, const std::string& by_map) {
    const std::string name = ChromosomeSet::human().canonical(by_map);
    if (by_map.empty() || name == "0" || (by_file == "XY" && name == "X")) {
        return by_file;
    }
    return by_map == "24" ? "XY" : name;
}

}  // namespace

SnpPlaces::SnpPlaces(std::span<const std::filesystem::path> snp_lists, std::filesystem::path map,
                     Reading& reading)
    : map_file_(std::move(map)) {
    for (const std::filesystem::path& list : snp_lists) {
        std::ranges::move(read_snp_list(list), std::back_inserter(listed_));
        reading.record(list);
    }
    for (const ListedSnp& snp : listed_) {
        listed_by_id_.emplace(snp.array_id, &snp);
        listed_by_id_.emplace(snp.rs_id, &snp);
    }
    if (!map_file_.empty()) {
        mapped_ = read_positions(map_file_);
        reading.record(map_file_);
    }
    for (const Variant& snp : mapped_) {
        mapped_by_id_.emplace(snp.id, &snp);
    }
}

const ListedSnp* SnpPlaces::listed(const std::string& id) const {
    const auto found = listed_by_id_.find(id);
    return id.empty() || found == listed_by_id_.end() ? nullptr : found->second;
}

const Variant* SnpPlaces::mapped(const std::string& id) const {
    const auto found = mapped_by_id_.find(id);
    return id.empty() || found == mapped_by_id_.end() ? nullptr : found->second;
}

void SnpPlaces::rename(RawFileset& part) const {
    part.other_ids.resize(part.variants.size());
    for (std::size_t snp = 0; snp < part.variants.size(); ++snp) {
        if (const ListedSnp* known = listed(part.variants[snp].id);
            known != nullptr && !known->rs_id.empty()) {
            part.variants[snp].id = known->rs_id;
            part.other_ids[snp] = known->array_id;
        }
    }
}

void SnpPlaces::place(RawFileset& study, const Reading& reading) const {
    study.other_ids.resize(study.variants.size());
    std::size_t on_map = 0;
    for (std::size_t snp = 0; snp < study.variants.size(); ++snp) {
        Variant& variant = study.variants[snp];
        std::string& other_id = study.other_ids[snp];
        if (const ListedSnp* known = listed(variant.id)) {
            variant.pos = variant.pos == 0 ? known->pos : variant.pos;
            if (other_id.empty()) {
                other_id = variant.id == known->array_id ? known->rs_id : known->array_id;
            }
        }
        const Variant* known = mapped(variant.id) != nullptr ? mapped(variant.id) : mapped(other_id);
        if (known != nullptr) {
            variant.chrom = chromosome_after_map(variant.chrom, known->chrom);
            variant.pos = known->pos;
            variant.centimorgans = known->centimorgans;
            ++on_map;
        } else if (!map_file_.empty()) {
            variant.pos = 0;  // The map may be of another build.
        }
    }
    if (!map_file_.empty() && on_map == 0) {
        throw InputError(
            map_file_,
            Message::tr("The map has none of the SNPs, such as %1.").arg(excerpt(study.variants.front().id)),
            Message::tr("Give a map that uses the IDs of the genotype files."));
    }
    if (const auto unplaced = std::ranges::count(study.variants, 0, &Variant::pos); unplaced > 0) {
        reading.warn(Message::sentences(
            {Message::tr("There is no position for %n SNPs.", "There is no position for %n SNP.", unplaced),
             map_file_.empty() ? Message::tr("Give a map with --map.")
                               : Message::tr("They are analysed all the same.")}));
    }
}

}  // namespace interloci
