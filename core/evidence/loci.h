#pragma once

#include <span>
#include <string_view>
#include <vector>

#include "core/genotype/dataset.h"
#include "core/stats/single_snp.h"

// The positions of a set's members, and their linkage disequilibrium (LD) with each other and with other
// SNPs.
namespace interloci {

/// Wide enough for crosses and families, whose LD reaches much further than that of unrelated people.
inline constexpr std::int64_t region_base_pairs = 20'000'000;

/// Whether each member of the smaller set can be matched to a different member of the larger one that is in
/// LD with it.
bool share_loci(const Cohort& cohort, std::vector<Index> first, std::vector<Index> second);

/// The share of the second set's interaction statistic that the first can echo through LD: the product of the
/// two highest r² between their members, each member counting once.
double echo_share(const GenotypeMatrix& genotypes, std::span<const Index> first,
                  std::span<const Index> second);

/// Whether the SNP is in the extended MHC of a human or a mouse build. With no build it is not.
bool is_in_mhc(const Variant& variant, std::string_view build);

/// How the members of a set are linked to each other.
struct MemberLinkage {
    double max_r2 = 0;
    bool are_in_ld = false;
    bool share_a_region = false;
    /// Of members that are linked beyond chance, directly or through a third SNP: the chi-square of the
    /// strongest SNP near them, if that is significant on its own, and else 0.
    double linked_effect = 0;
    bool are_adjacent = false;       ///< No SNP was typed between two such members.
    bool share_a_haplotype = false;  ///< Two such members lie within a megabase.
};

/// Relates a set's members to each other and to the significant single SNPs near them.
class Neighbourhoods {
public:
    /// `single` holds the cohort's single-SNP tests in file order. Both must outlive this.
    Neighbourhoods(const Cohort& cohort, std::span<const SingleRow> single);

    MemberLinkage linkage_of(std::span<const Index> members) const;

    /// The SNPs that are significant on their own, strongest first.
    std::span<const Index> strong_snps() const { return strong_snps_; }
    /// The ten strongest of them that are not in LD with each other.
    std::vector<Index> strong_loci() const;

private:
    bool has_bridge(Index first, Index second, double least_r2) const;
    double strongest_effect_near(Index first, Index second) const;

    const Cohort& cohort_;
    std::span<const SingleRow> single_;
    std::vector<Index> controls_;     ///< Everyone, for a measurement.
    std::vector<Index> strong_snps_;  ///< Strongest first.
};

/// The controls, or everyone for a measurement.
std::vector<Index> controls_of(const Trait& trait);

}  // namespace interloci
