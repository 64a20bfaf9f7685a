#include "ui/results/locus_list.h"

#include <algorithm>

namespace interloci::ui {

void LocusList::add(const std::string& snp, const std::string& chrom, std::int64_t pos) {
    const auto [number, is_new] = chrom_numbers_.try_emplace(chrom, chroms_.size());
    if (is_new) {
        chroms_.push_back(chrom);
    }
    names_ += snp;
    entries_.push_back({pos, static_cast<std::uint32_t>(names_.size()), number->second});
}

Locus LocusList::operator[](std::size_t number) const {
    return {std::string(snp(number)), chroms_[entries_[number].chrom], entries_[number].pos};
}

GenomeLayout LocusList::lay_out(double gaps, PositionUnit unit) const {
    // A layout needs only each chromosome's two ends, and the SNPs that have no position.
    std::vector<Locus> loci;
    for (const std::string& chrom : chroms_) {
        loci.insert(loci.end(), 2, {{}, chrom, 0});
    }
    for (std::size_t number = 0; number < size(); ++number) {
        if (const Entry& entry = entries_[number]; entry.pos <= 0 || chroms_[entry.chrom] == "0") {
            loci.push_back((*this)[number]);
        } else {
            std::int64_t& first = loci[2 * entry.chrom].pos;
            std::int64_t& last = loci[2 * entry.chrom + 1].pos;
            first = first == 0 ? entry.pos : std::min(first, entry.pos);
            last = std::max(last, entry.pos);
        }
    }
    return {loci, gaps, unit};
}

}  // namespace interloci::ui
