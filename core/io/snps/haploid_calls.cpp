#include "core/io/snps/haploid_calls.h"

#include <algorithm>

namespace interloci {

void HaploidCalls::add(const std::string& chromosome, std::span<const std::uint8_t> calls,
                       std::span<const Index> haploid) {
    if (haploid.empty()) {
        return;
    }
    Tally& tally = tallies_[chromosome];
    tally.by_sample.resize(calls.size());
    for (const Index sample : haploid) {
        ++tally.by_sample[sample];
    }
    tally.haploid += haploid.size();
    tally.called += calls.size() - std::ranges::count(calls, missing_call);
}

void HaploidCalls::mark(std::span<Variant> variants, std::span<Sample> samples) const {
    if (tallies_.empty()) {
        return;
    }
    const std::vector<ChromosomeSnps> chromosomes = group_by_chromosome(variants);
    // The males of bees are haploid everywhere, and then no chromosome stands out as X.
    const bool is_genome_wide = tallies_.size() > 1 && tallies_.size() == chromosomes.size();
    for (const ChromosomeSnps& chromosome : chromosomes) {
        const auto found = tallies_.find(chromosome.name);
        if (found == tallies_.end()) {
            continue;
        }
        const Tally& tally = found->second;
        const std::size_t most = std::ranges::max(tally.by_sample);
        const bool is_throughout = 2 * most > chromosome.snps.size();
        const bool is_in_all = tally.haploid == tally.called;
        const Inheritance named = inheritance_by_name(chromosome.name);
        const bool is_unnamed_x = named == Inheritance::Autosomal && is_throughout && !is_in_all &&
                                  !is_genome_wide && canonical_chromosome(chromosome.name) != "1";
        if (is_unnamed_x || (is_throughout && is_in_all)) {
            for (const Index snp : chromosome.snps) {
                variants[snp].inheritance = is_unnamed_x ? Inheritance::X : Inheritance::Haploid;
            }
        }
        if (is_unnamed_x || named == Inheritance::X || named == Inheritance::Z) {
            for (std::size_t sample = 0; sample < samples.size(); ++sample) {
                Ploidy& ploidy = samples[sample].written_ploidy;
                ploidy = ploidy == Ploidy::Haploid || 10 * tally.by_sample[sample] >= most ? Ploidy::Haploid
                                                                                           : Ploidy::Diploid;
            }
        }
    }
}

}  // namespace interloci
