#include "core/evidence/cohorts/allele_alignment.h"

#include <algorithm>
#include <tuple>

#include "core/base/text.h"
#include "core/io/snps/variant_ids.h"

namespace interloci {
namespace {

/// In lower case, and empty if unknown.
std::string plain_allele(const std::string& allele) {
    return allele == "0" || allele == "." ? "" : to_lower(allele);
}

/// On the other strand. A code that is not made of bases stays as it is.
std::string flipped(const std::string& allele) {
    constexpr std::string_view bases = "acgt";
    if (allele.find_first_not_of(bases) != std::string::npos) {
        return allele;
    }
    std::string other(allele.rbegin(), allele.rend());
    for (char& base : other) {
        base = bases[bases.size() - 1 - bases.find(base)];
    }
    return other;
}

}  // namespace

AlleleMatch match_alleles(const Variant& in_study, const Variant& in_second, bool has_same_strand) {
    const std::string counted = plain_allele(in_study.counted_allele);
    const std::string other = plain_allele(in_study.other_allele);
    const auto fits = [&](const std::string& first, const std::string& second) {
        const auto agree = [](const std::string& one, const std::string& another) {
            return one.empty() || another.empty() || one == another;
        };
        // An allele that was never seen still differs from the SNP's other one.
        const auto repeats = [](const std::string& one, const std::string& another) {
            return !one.empty() && one == another;
        };
        return agree(counted, first) && agree(other, second) && !repeats(counted, second) &&
               !repeats(other, first);
    };
    const auto fits_either_strand = [&](const std::string& first, const std::string& second) {
        return fits(first, second) || (!has_same_strand && fits(flipped(first), flipped(second)));
    };
    const std::string one = plain_allele(in_second.counted_allele);
    const std::string another = plain_allele(in_second.other_allele);
    if (fits_either_strand(one, another)) {
        return fits_either_strand(another, one) ? AlleleMatch::Ambiguous : AlleleMatch::Same;
    }
    return fits_either_strand(another, one) ? AlleleMatch::Swapped : AlleleMatch::Different;
}

Variant member_of(const Finding& finding, std::size_t member) {
    Variant variant{finding.snps[member], finding.chroms[member], finding.positions[member], "", ""};
    if (!finding.other_alleles.empty() && !finding.alleles.empty()) {
        variant.counted_allele = finding.alleles[member];
        variant.other_allele = finding.other_alleles[member];
        return variant;
    }
    // A study of release 0.1 has them in the cells' genotypes alone, the other allele first.
    for (const FindingCell& cell : finding.cells) {
        const std::vector<std::string_view> alleles = split(cell.genotypes[member], '/');
        if (cell.copies[member] < 2) {
            variant.other_allele = alleles.front();
        }
        if (cell.copies[member] > 0) {
            variant.counted_allele = alleles.back();
        }
    }
    return variant;
}

SnpAligner::SnpAligner(std::span<const Variant> variants, AlignmentSettings settings)
    : variants_(variants), settings_(settings) {
    for (Index snp = 0; snp < variants.size(); ++snp) {
        by_id_[without_repeat_mark(variants[snp].id)].push_back(snp);
    }
}

AlignedSnp SnpAligner::align(const Variant& wanted) const {
    const std::optional<Index> snp = find(wanted);
    if (!snp) {
        return {.obstacle = replication_outcome::absent_snp};
    }
    const AlleleMatch match = match_alleles(wanted, variants_[*snp], settings_.has_same_strand);
    if (match == AlleleMatch::Ambiguous || match == AlleleMatch::Different) {
        return {*snp, false,
                match == AlleleMatch::Ambiguous ? replication_outcome::ambiguous_strand
                                                : replication_outcome::other_alleles};
    }
    return {*snp, match == AlleleMatch::Swapped};
}

bool SnpAligner::has_alleles_of(const Variant& wanted, Index snp) const {
    return match_alleles(wanted, variants_[snp], settings_.has_same_strand) != AlleleMatch::Different;
}

/// Several records share an ID where a multiallelic site was split, and their order may differ between
/// cohorts. The one with the study's alleles is taken. Position and order only break a tie.
std::optional<Index> SnpAligner::find(const Variant& wanted) const {
    std::optional<Index> named;
    if (const auto found = by_id_.find(without_repeat_mark(wanted.id)); found != by_id_.end()) {
        named = std::ranges::max(found->second, {}, [&](Index snp) {
            const Variant& variant = variants_[snp];
            return std::tuple(has_alleles_of(wanted, snp),
                              match_alleles(wanted, variant, true) != AlleleMatch::Different,
                              variant.pos == wanted.pos, variant.id == wanted.id);
        });
        if (has_alleles_of(wanted, *named)) {
            return named;
        }
    }
    const ChromosomeSet chromosomes = ChromosomeSet::human();  // Its codes hold in every known build.
    for (Index snp = 0; settings_.has_same_build && wanted.pos > 0 && snp < variants_.size(); ++snp) {
        const Variant& variant = variants_[snp];
        if (variant.pos == wanted.pos &&
            chromosomes.sequence(variant.chrom) == chromosomes.sequence(wanted.chrom) &&
            has_alleles_of(wanted, snp)) {
            return snp;
        }
    }
    return named;
}

}  // namespace interloci
