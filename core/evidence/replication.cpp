#include "core/evidence/replication.h"

#include <algorithm>
#include <tuple>
#include <unordered_map>
#include <utility>

#include "core/base/text.h"
#include "core/evidence/confirmation.h"
#include "core/evidence/tested_cohort.h"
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

/// A member as the study saw it. Its alleles are in the cells' genotypes, the other allele first.
Variant member_of(const Finding& finding, std::size_t member) {
    Variant variant{finding.snps[member], finding.chroms[member], finding.positions[member], "", ""};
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

/// Finds the study's SNPs in the second cohort, and makes them count the study's alleles.
class Aligner {
public:
    Aligner(Cohort& cohort, const ReplicationSettings& settings) : cohort_(cohort), settings_(settings) {
        for (Index snp = 0; snp < cohort.variants.size(); ++snp) {
            by_id_[without_repeat_mark(cohort.variants[snp].id)].push_back(snp);
        }
    }

    /// Returns a replication_outcome if the finding cannot be tested, and else nothing.
    std::string_view align(const Finding& finding, SnpSet& members) {
        for (std::size_t member = 0; member < finding.snps.size(); ++member) {
            const Variant wanted = member_of(finding, member);
            const std::optional<Index> snp = find(wanted);
            if (!snp) {
                return replication_outcome::absent_snp;
            }
            Variant& variant = cohort_.variants[*snp];
            switch (match_alleles(wanted, variant, settings_.has_same_strand)) {
                case AlleleMatch::Ambiguous:
                    return replication_outcome::ambiguous_strand;
                case AlleleMatch::Different:
                    return replication_outcome::other_alleles;
                case AlleleMatch::Swapped:
                    cohort_.genotypes.swap_alleles(*snp);
                    std::swap(variant.counted_allele, variant.other_allele);
                    break;
                case AlleleMatch::Same:
                    break;
            }
            members.push_back(*snp);
        }
        return {};
    }

private:
    bool has_alleles_of(const Variant& wanted, Index snp) const {
        return match_alleles(wanted, cohort_.variants[snp], settings_.has_same_strand) !=
               AlleleMatch::Different;
    }

    /// Several records share an ID where a multiallelic site was split, and their order may differ between
    /// cohorts. The one with the study's alleles is taken. Position and order only break a tie.
    std::optional<Index> find(const Variant& wanted) const {
        std::optional<Index> named;
        if (const auto found = by_id_.find(without_repeat_mark(wanted.id)); found != by_id_.end()) {
            named = std::ranges::max(found->second, {}, [&](Index snp) {
                const Variant& variant = cohort_.variants[snp];
                return std::tuple(has_alleles_of(wanted, snp),
                                  match_alleles(wanted, variant, true) != AlleleMatch::Different,
                                  variant.pos == wanted.pos, variant.id == wanted.id);
            });
            if (has_alleles_of(wanted, *named)) {
                return named;
            }
        }
        const ChromosomeSet chromosomes = ChromosomeSet::human();  // Its codes hold in every known build.
        for (Index snp = 0; settings_.has_same_build && wanted.pos > 0 && snp < cohort_.variants.size();
             ++snp) {
            const Variant& variant = cohort_.variants[snp];
            if (variant.pos == wanted.pos &&
                chromosomes.sequence(variant.chrom) == chromosomes.sequence(wanted.chrom) &&
                has_alleles_of(wanted, snp)) {
                return snp;
            }
        }
        return named;
    }

    Cohort& cohort_;
    const ReplicationSettings& settings_;
    std::unordered_map<std::string_view, std::vector<Index>> by_id_;
};

void forget_replication(Finding& finding) {
    finding.grade = std::max(finding.grade, Grade::Significant);
    finding.n_replication = 0;
    finding.p_replication = {};
    finding.effect_replication = {};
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

ReplicationSummary replicate_findings(std::vector<Finding>& findings, Cohort second,
                                      const ReplicationSettings& settings, UnitRunner& runner) {
    ReplicationSummary summary{.samples = std::ssize(second.trait.values)};
    Aligner aligner(second, settings);
    std::vector<Claim> claims;
    for (Finding& finding : findings) {
        forget_replication(finding);
        SnpSet members;
        finding.replication = aligner.align(finding, members);
        if (finding.replication.empty()) {
            claims.push_back({&finding, std::move(members)});
            summary.tests += finding.grade == Grade::Significant ? 1 : 0;
        }
    }
    const TestedCohort tested = tested_for(second, settings.model, settings.seed, claims, runner);
    summary.inflation = tested.inflation();
    // Findings that are not significant cannot change grade, so they do not count in the others' correction.
    const auto threshold_for = [&](const Finding& finding) {
        return PValue::from_probability(
            significance_level /
            static_cast<double>(finding.grade == Grade::Significant ? summary.tests : std::ssize(claims)));
    };
    const std::vector<Confirmation> results = confirm(tested, claims, runner);
    for (std::size_t place = 0; place < claims.size(); ++place) {
        Finding& finding = findings[claims[place].finding - findings.data()];
        const Confirmation& result = results[place];
        const bool is_confirmed = result.p < threshold_for(finding);
        finding.n_replication = result.n;
        finding.p_replication = result.p;
        finding.effect_replication = result.estimate.effect;
        finding.replication =
            is_confirmed ? replication_outcome::confirmed : replication_outcome::not_confirmed;
        if (result.p.is_missing()) {
            finding.replication = replication_outcome::untestable;
        } else if (is_confirmed && finding.grade == Grade::Significant) {
            finding.grade = Grade::Replicated;
        }
    }
    sort_findings(findings);
    return summary;
}

}  // namespace interloci
