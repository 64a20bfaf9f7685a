#include "core/evidence/cohorts/replication.h"

#include <algorithm>

#include <utility>

#include "core/evidence/confirmation.h"
#include "core/evidence/tested_cohort.h"

namespace interloci {
namespace {

/// Makes the cohort count the finding's alleles. Returns a replication_outcome if the finding cannot be
/// tested, and else nothing.
std::string_view align_members(const Finding& finding, const SnpAligner& aligner, Cohort& cohort,
                               SnpSet& members) {
    for (std::size_t member = 0; member < finding.snps.size(); ++member) {
        const AlignedSnp aligned = aligner.align(member_of(finding, member));
        if (!aligned.obstacle.empty()) {
            return aligned.obstacle;
        }
        if (Variant& variant = cohort.variants[aligned.snp]; aligned.is_swapped) {
            cohort.genotypes.swap_alleles(aligned.snp);
            std::swap(variant.counted_allele, variant.other_allele);
        }
        members.push_back(aligned.snp);
    }
    return {};
}

void forget_replication(Finding& finding) {
    finding.grade = std::max(finding.grade, Grade::Significant);
    finding.n_replication = 0;
    finding.p_replication = {};
    finding.effect_replication = {};
}

}  // namespace

ReplicationSummary replicate_findings(std::vector<Finding>& findings, Cohort second,
                                      const ReplicationSettings& settings, UnitRunner& runner) {
    ReplicationSummary summary{.samples = std::ssize(second.trait.values)};
    const SnpAligner aligner(second.variants, settings.alignment);
    std::vector<Claim> claims;
    for (Finding& finding : findings) {
        forget_replication(finding);
        SnpSet members;
        finding.replication = align_members(finding, aligner, second, members);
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
