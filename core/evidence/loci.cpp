#include "core/evidence/loci.h"

#include <algorithm>
#include <utility>

#include "core/evidence/finding.h"
#include "core/genotype/linkage.h"
#include "core/io/genes/genome_build.h"
#include "core/stats/tails.h"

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

double echo_share(const GenotypeMatrix& genotypes, std::span<const Index> first,
                  std::span<const Index> second) {
    std::vector<double> r2s;
    for (const Index one : first) {
        for (const Index other : second) {
            r2s.push_back(linkage_r2(genotypes, one, other));
        }
    }
    double share = 0;
    for (std::size_t one = 0; one < r2s.size(); ++one) {
        for (std::size_t other = 0; other < one; ++other) {
            if (one / second.size() != other / second.size() &&
                one % second.size() != other % second.size()) {
                share = std::max(share, r2s[one] * r2s[other]);
            }
        }
    }
    return share;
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
    : cohort_(cohort), single_(single), controls_(controls_of(cohort.trait)) {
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
    constexpr std::int64_t haplotype_base_pairs = 1'000'000;
    // Samples × r² is a chi-square where there is no LD. These are P = 0.001, and 1e-5 for each side of a
    // bridge.
    const double linked_r2 = 10.8 / static_cast<double>(controls_.size());
    const double bridging_r2 = 19.5 / static_cast<double>(controls_.size());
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
            if (one.chrom != other.chrom || one.pos == 0 || other.pos == 0) {
                continue;
            }
            linkage.share_a_region = linkage.share_a_region || are_within(one, other, region_base_pairs);
            const double effect = strongest_effect_near(members[first], members[second]);
            if (effect > 0 && (r2 >= linked_r2 || has_bridge(members[first], members[second], bridging_r2))) {
                linkage.linked_effect = std::max(linkage.linked_effect, effect);
                linkage.are_adjacent = linkage.are_adjacent || members[first] + 1 == members[second];
                linkage.share_a_haplotype =
                    linkage.share_a_haplotype || are_within(one, other, haplotype_base_pairs);
            }
        }
    }
    return linkage;
}

/// If a typed SNP is in LD with both, an untyped one may be too. Among cases the members of an interaction
/// are correlated, so only the controls count.
bool Neighbourhoods::has_bridge(Index first, Index second, double least_r2) const {
    constexpr Index farthest = 200;
    std::vector<Index> snps{first, second};
    for (Index snp = first - std::min(first, farthest);
         snp < std::min<std::size_t>(second + farthest, cohort_.variants.size()); ++snp) {
        if (snp != first && snp != second &&
            are_within(cohort_.variants[snp], cohort_.variants[first], region_base_pairs)) {
            snps.push_back(snp);
        }
    }
    const GenotypeMatrix in_controls = cohort_.genotypes.select_snps(snps).select_samples(controls_);
    for (Index place = 2; place < snps.size(); ++place) {
        if (std::min({linkage_r2(in_controls, place, 0), linkage_r2(in_controls, place, 1),
                      linkage_r2(cohort_.genotypes, snps[place], first),
                      linkage_r2(cohort_.genotypes, snps[place], second)}) >= least_r2) {
            return true;
        }
    }
    return false;
}

double Neighbourhoods::strongest_effect_near(Index first, Index second) const {
    const auto strongest = std::ranges::find_if(strong_snps_, [&](Index snp) {
        return are_within(cohort_.variants[snp], cohort_.variants[first], region_base_pairs) ||
               are_within(cohort_.variants[snp], cohort_.variants[second], region_base_pairs);
    });
    return strongest == strong_snps_.end()
               ? 0
               : chi_square_critical(std::min(single_[*strongest].p, single_[*strongest].p_genotypic), 1);
}

std::vector<Index> Neighbourhoods::strong_loci() const {
    constexpr std::size_t most_loci = 10;
    std::vector<Index> loci;
    for (const Index snp : strong_snps_) {
        const auto is_linked = [&](Index locus) {
            return linkage_r2(cohort_.genotypes, snp, locus) >= same_locus_r2;
        };
        if (loci.size() < most_loci && std::ranges::none_of(loci, is_linked)) {
            loci.push_back(snp);
        }
    }
    return loci;
}

}  // namespace interloci
