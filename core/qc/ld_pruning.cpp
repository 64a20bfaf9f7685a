#include "core/qc/ld_pruning.h"

#include <algorithm>

#include "core/genotype/linkage.h"
#include "core/qc/inheritance.h"
#include "core/work/for_each_unit.h"

namespace interloci {
namespace {

/// The SNP's first r² above `most_r2`, or 0. The nearest come first, since they are the likeliest.
double excess_r2(const GenotypeMatrix& genotypes, Index snp, std::span<const Index> kept, double most_r2) {
    for (std::size_t back = 1; back <= std::min(kept.size(), pruning_window); ++back) {
        if (const double r2 = linkage_r2(genotypes, kept[kept.size() - back], snp); r2 > most_r2) {
            return r2;
        }
    }
    return 0;
}

bool is_informative(const CallCounts& counts) {
    constexpr double lowest_frequency = 0.05;
    const double frequency = counted_allele_frequency(counts);
    return std::min(frequency, 1 - frequency) >= lowest_frequency && counts[0] + counts[2] > 0 &&
           counts[missing_call] <= counts[0] + counts[1] + counts[2];
}

/// The first informative SNP of each of `most` equal stretches, so that few others need be counted.
std::vector<Index> spaced_snps(const GenotypeMatrix& genotypes, std::span<const Variant> variants,
                               std::size_t most) {
    const std::vector<Inheritance> kinds = inheritance_of(variants);
    std::vector<Index> autosomal = first_indices(variants.size());
    std::erase_if(autosomal, [&](Index snp) { return !is_autosomal(kinds[snp]); });
    const std::size_t stretches = std::min(most, autosomal.size());
    std::vector<Index> spaced;
    for (std::size_t stretch = 0; stretch < stretches; ++stretch) {
        const std::size_t end = (stretch + 1) * autosomal.size() / stretches;
        for (std::size_t place = stretch * autosomal.size() / stretches; place < end; ++place) {
            if (is_informative(genotypes.count_calls(autosomal[place]))) {
                spaced.push_back(autosomal[place]);
                break;
            }
        }
    }
    return spaced;
}

/// The SNPs' calls in about a thousand samples, which measure an r² of 0.2 to within 0.03. Whole words are
/// taken, from all along the row.
GenotypeMatrix calls_of_some_samples(const GenotypeMatrix& genotypes, std::span<const Index> snps) {
    constexpr std::size_t words = 32;
    if (genotypes.words_per_snp() <= words) {
        return genotypes.select_snps(snps);
    }
    GenotypeMatrix some(snps.size(), words * GenotypeMatrix::calls_per_word);
    for (std::size_t place = 0; place < snps.size(); ++place) {
        for (std::size_t word = 0; word < words; ++word) {
            some.row(place)[word] =
                genotypes.row(snps[place])[word * (genotypes.words_per_snp() - 1) / words];
        }
    }
    return some;
}

}  // namespace

std::vector<double> prune_by_ld(const GenotypeMatrix& genotypes, std::span<const Variant> variants,
                                double most_r2, UnitRunner& runner) {
    std::vector<ChromosomeSnps> chromosomes = group_by_chromosome(variants);
    std::vector<double> dropped_for(variants.size());
    for_each_unit(runner, Message::tr("Pruning SNPs in LD"), chromosomes.size(), [&](std::size_t unit) {
        std::vector<Index>& snps = chromosomes[unit].snps;
        std::ranges::stable_sort(snps, {}, [&](Index snp) { return variants[snp].pos; });
        std::vector<Index> kept;
        for (const Index snp : snps) {
            runner.cancellation().throw_if_requested();
            dropped_for[snp] = excess_r2(genotypes, snp, kept, most_r2);
            if (dropped_for[snp] == 0) {
                kept.push_back(snp);
            }
        }
    });
    return dropped_for;
}

std::vector<Index> ancestry_snps(const GenotypeMatrix& genotypes, std::span<const Variant> variants,
                                 std::size_t most, UnitRunner& runner) {
    constexpr double most_r2 = 0.2;
    const std::vector<Index> spaced = spaced_snps(genotypes, variants, most);
    std::vector<Variant> places;
    places.reserve(spaced.size());
    for (const Index snp : spaced) {
        places.push_back(variants[snp]);
    }
    const std::vector<double> dropped_for =
        prune_by_ld(calls_of_some_samples(genotypes, spaced), places, most_r2, runner);
    std::vector<Index> kept;
    for (std::size_t place = 0; place < spaced.size(); ++place) {
        if (dropped_for[place] == 0) {
            kept.push_back(spaced[place]);
        }
    }
    return kept;
}

}  // namespace interloci
