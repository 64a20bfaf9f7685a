#pragma once

#include <span>
#include <string_view>
#include <unordered_map>
#include <vector>

#include "core/evidence/finding.h"
#include "core/genotype/variant.h"

// Finding one cohort's SNPs in another, and which allele each counts.
namespace interloci {

enum class AlleleMatch { Same, Swapped, Ambiguous, Different };

/// How a SNP's counted allele in the second cohort relates to the study's. An allele that was never seen is
/// empty or "0".
AlleleMatch match_alleles(const Variant& in_study, const Variant& in_second, bool has_same_strand);

/// A finding's member, as its own cohort saw it.
Variant member_of(const Finding& finding, std::size_t member);

struct AlignmentSettings {
    /// Both cohorts are known to name their alleles on the same strand.
    bool has_same_strand = false;
    /// Both have the same build, so a SNP whose ID is absent may be found by its position.
    bool has_same_build = false;
};

struct AlignedSnp {
    Index snp = 0;
    bool is_swapped = false;      ///< It counts the other allele.
    std::string_view obstacle{};  ///< From replication_outcome, if the SNP cannot be used.
};

class SnpAligner {
public:
    /// The cohort's SNPs must outlive this. Their alleles may be swapped meanwhile.
    SnpAligner(std::span<const Variant> variants, AlignmentSettings settings);

    AlignedSnp align(const Variant& wanted) const;

private:
    bool has_alleles_of(const Variant& wanted, Index snp) const;
    std::optional<Index> find(const Variant& wanted) const;

    std::span<const Variant> variants_;
    AlignmentSettings settings_;
    std::unordered_map<std::string_view, std::vector<Index>> by_id_;
};

}  // namespace interloci
