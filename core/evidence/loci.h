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

/// Whether the SNP is in the extended MHC of a human or a mouse build. With no build it is not.
bool is_in_mhc(const Variant& variant, std::string_view build);

/// How the members of a set are linked to each other.
struct MemberLinkage {
    double max_r2 = 0;
    bool are_in_ld = false;
    bool share_a_region = false;
    bool share_a_haplotype = false;  ///< In a region where some SNP is significant on its own.
};

/// Relates a set's members to each other and to the significant single SNPs near them.
class Neighbourhoods {
public:
    /// The cohort must outlive this. `single` holds its single-SNP tests in file order.
    Neighbourhoods(const Cohort& cohort, std::span<const SingleRow> single);

    MemberLinkage linkage_of(std::span<const Index> members) const;

    /// For each member, the strongest other SNP in its region that is significant on its own, if any.
    std::vector<Index> strong_neighbours(std::span<const Index> members) const;

private:
    bool has_bridge(Index first, Index second, double least_r2) const;

    const Cohort& cohort_;
    std::vector<Index> controls_;     ///< Everyone, for a measurement.
    std::vector<Index> strong_snps_;  ///< Strongest first.
};

/// The controls, or everyone for a measurement.
std::vector<Index> controls_of(const Trait& trait);

}  // namespace interloci
