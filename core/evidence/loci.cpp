#include "core/evidence/loci.h"

#include <algorithm>
#include <utility>

#include "core/evidence/finding.h"
#include "core/genotype/linkage.h"
#include "core/io/genes/genome_build.h"

namespace interloci {
namespace {

constexpr double same_locus_r2 = 0.2;

}  // namespace

bool share_loci(const Cohort& cohort, std::vector<Index> first, std::vector<Index> second) {
    if (first.size() > second.size()) {
        std::swap(first, second);
    }
    for (const Index snp : first) {
        auto nearest = second.end();
        double highest_r2 = same_locus_r2;
        for (auto other = second.begin(); other != second.end(); ++other) {
            const bool are_linked = cohort.variants[snp].chrom == cohort.variants[*other].chrom;
            if (const double r2 = are_linked ? linkage_r2(cohort.genotypes, snp, *other) : 0;
                r2 >= highest_r2) {
                highest_r2 = r2;
                nearest = other;
            }
        }
        if (nearest == second.end()) {
            return false;
        }
        second.erase(nearest);
    }
    return true;
}

/// The limits are rounded outwards, so that one pair serves every build of a species.
bool is_in_mhc(const Variant& variant, std::string_view build) {
    const auto lies_in = [&](std::string_view chrom, std::int64_t first_megabase,
                             std::int64_t last_megabase) {
        return canonical_chromosome(variant.chrom) == chrom && variant.pos >= first_megabase * 1'000'000 &&
               variant.pos <= last_megabase * 1'000'000;
    };
    const std::string name = ucsc_build(build);
    return (name.starts_with("hg") && lies_in("6", 25, 34)) ||
           (name.starts_with("mm") && lies_in("17", 33, 39));
}

std::vector<Index> controls_of(const Trait& trait) {
    std::vector<Index> samples = first_indices(trait.values.size());
    std::erase_if(samples, [&](Index sample) {
        return trait.kind == TraitKind::CaseControl && trait.values[sample] == 1;
    });
    return samples;
}

Neighbourhoods::Neighbourhoods(const Cohort& cohort, std::span<const SingleRow> single)
    : cohort_(cohort), controls_(controls_of(cohort.trait)) {
    const PValue significant =
        PValue::from_probability(significance_level / static_cast<double>(single.size()));
    const auto best_p = [&](Index snp) { return std::min(single[snp].p, single[snp].p_genotypic); };
    for (Index snp = 0; snp < single.size(); ++snp) {
        if (best_p(snp) < significant) {
            strong_snps_.push_back(snp);
        }
    }
    std::ranges::stable_sort(strong_snps_, std::less<>(), best_p);
}

MemberLinkage Neighbourhoods::linkage_of(std::span<const Index> members) const {
    // In a small study chance alone reaches the first limit, and only the second keeps it out.
    const double haplotype_r2 = std::max(0.1, 30.0 / static_cast<double>(cohort_.trait.values.size()));
    const GenotypeMatrix in_controls = cohort_.genotypes.select_snps(members).select_samples(controls_);
    MemberLinkage linkage;
    for (Index second = 1; second < members.size(); ++second) {
        for (Index first = 0; first < second; ++first) {
            // A true interaction correlates its SNPs one way among cases, and the other way among controls.
            // LD shows whoever is counted.
            const double in_all = linkage_r(cohort_.genotypes, members[first], members[second]);
            const double in_some = linkage_r(in_controls, first, second);
            const double r2 = in_all * in_some > 0 ? std::min(in_all * in_all, in_some * in_some) : 0;
            const Variant& one = cohort_.variants[members[first]];
            const Variant& other = cohort_.variants[members[second]];
            linkage.max_r2 = std::max(linkage.max_r2, r2);
            linkage.are_in_ld = linkage.are_in_ld || (r2 >= same_locus_r2 && one.chrom == other.chrom);
            if (one.pos == 0 || other.pos == 0 || !are_within(one, other, region_base_pairs)) {
                continue;
            }
            linkage.share_a_region = true;
            const bool has_strong_snp = std::ranges::any_of(strong_snps_, [&](Index snp) {
                return are_within(cohort_.variants[snp], one, region_base_pairs) ||
                       are_within(cohort_.variants[snp], other, region_base_pairs);
            });
            if (has_strong_snp &&
                (r2 >= haplotype_r2 || has_bridge(members[first], members[second], haplotype_r2))) {
                linkage.share_a_haplotype = true;
            }
        }
    }
    return linkage;
}

/// If a typed SNP is in LD with both, an untyped one may be too.
bool Neighbourhoods::has_bridge(Index first, Index second, double least_r2) const {
    for (Index snp = 0; snp < cohort_.variants.size(); ++snp) {
        if (snp != first && snp != second &&
            are_within(cohort_.variants[snp], cohort_.variants[first], region_base_pairs) &&
            linkage_r2(cohort_.genotypes, snp, first) >= least_r2 &&
            linkage_r2(cohort_.genotypes, snp, second) >= least_r2) {
            return true;
        }
    }
    return false;
}

std::vector<Index> Neighbourhoods::strong_neighbours(std::span<const Index> members) const {
    std::vector<Index> neighbours;
    for (const Index member : members) {
        const auto strongest = std::ranges::find_if(strong_snps_, [&](Index snp) {
            return std::ranges::count(members, snp) == 0 && std::ranges::count(neighbours, snp) == 0 &&
                   are_within(cohort_.variants[snp], cohort_.variants[member], region_base_pairs);
        });
        if (strongest != strong_snps_.end()) {
            neighbours.push_back(*strongest);
        }
    }
    return neighbours;
}

}  // namespace interloci
