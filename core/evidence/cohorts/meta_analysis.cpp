#include "core/evidence/cohorts/meta_analysis.h"

#include <algorithm>
#include <array>
#include <map>
#include <set>
#include <utility>

#include "core/evidence/cohorts/allele_alignment.h"
#include "core/evidence/description.h"

namespace interloci {
namespace {

/// A cohort's test of a set, or why it has none.
struct Contribution {
    const Finding* finding = nullptr;
    double sign = 1;  ///< Counting one member's other allele changes the product's sign.
    std::string_view obstacle{};
};

/// A cohort's SNPs, and its tests by their members.
class CohortIndex {
public:
    explicit CohortIndex(const CohortTests& cohort) {
        std::map<std::string, Index> places;
        for (const Finding& finding : cohort.findings) {
            std::set<Index> members;
            for (std::size_t member = 0; finding.n > 0 && member < finding.snps.size(); ++member) {
                const auto [place, is_new] = places.emplace(finding.snps[member], variants_.size());
                if (is_new) {
                    variants_.push_back(member_of(finding, member));
                }
                members.insert(place->second);
            }
            tests_.emplace(std::move(members), &finding);
        }
    }

    std::span<const Variant> variants() const { return variants_; }

    Contribution test_of(const Finding& wanted, const SnpAligner& aligner) const {
        Contribution found;
        std::set<Index> members;
        for (std::size_t member = 0; member < wanted.snps.size(); ++member) {
            const AlignedSnp aligned = aligner.align(member_of(wanted, member));
            if (aligned.obstacle == replication_outcome::absent_snp) {
                return {.obstacle = aligned.obstacle};
            }
            members.insert(aligned.snp);
            found.sign *= aligned.is_swapped ? -1 : 1;
            found.obstacle = found.obstacle.empty() ? aligned.obstacle : found.obstacle;
        }
        const auto test = tests_.find(members);
        if (test == tests_.end()) {
            return {.obstacle = replication_outcome::absent_snp};
        }
        found.finding = test->second;
        return found;
    }

private:
    std::vector<Variant> variants_;
    std::map<std::set<Index>, const Finding*> tests_;
};

/// A cohort need not pass the correction by itself to carry an artefact into the sum.
void add_cautions(const Finding& finding, MetaRow& row) {
    constexpr std::array only_inform{Flag::MembersInLd, Flag::OneRegion, Flag::Mhc, Flag::Untestable};
    const bool adds_evidence = finding.p_regression < PValue::from_probability(significance_level);
    for (const Flag flag : finding.flags) {
        if (adds_evidence &&
            std::ranges::count(only_inform, flag) + std::ranges::count(row.flags, flag) == 0) {
            row.flags.push_back(flag);
        }
    }
}

/// Finds a set in every cohort, with the alleles of one of them.
class SetMatcher {
public:
    SetMatcher(std::span<const CohortTests> cohorts, bool has_same_strand)
        : indices_(cohorts.begin(), cohorts.end()), aligners_(cohorts.size()) {
        for (std::size_t leader = 0; leader < cohorts.size(); ++leader) {
            for (std::size_t cohort = 0; cohort < cohorts.size(); ++cohort) {
                const bool has_same_build =
                    !cohorts[leader].build.empty() && cohorts[leader].build == cohorts[cohort].build;
                aligners_[leader].emplace_back(indices_[cohort].variants(),
                                               AlignmentSettings{has_same_strand, has_same_build});
            }
        }
    }

    struct Match {
        const Finding* reference = nullptr;
        std::vector<Contribution> parts{};

        long aligned_samples() const {
            long samples = 0;
            for (const Contribution& part : parts) {
                samples += part.obstacle.empty() ? part.finding->n : 0;
            }
            return samples;
        }
    };

    /// The reference is the first cohort with which most samples can be aligned.
    Match match(const Finding& finding, std::size_t leader) const {
        const Match first = with_alleles_of(finding, leader);
        Match best = first;
        for (std::size_t cohort = 0; cohort < indices_.size(); ++cohort) {
            if (first.parts[cohort].finding != nullptr && !first.parts[cohort].obstacle.empty()) {
                Match other = with_alleles_of(*first.parts[cohort].finding, cohort);
                if (other.aligned_samples() > best.aligned_samples()) {
                    best = std::move(other);
                }
            }
        }
        return best;
    }

private:
    Match with_alleles_of(const Finding& finding, std::size_t leader) const {
        Match match{&finding};
        for (std::size_t cohort = 0; cohort < indices_.size(); ++cohort) {
            match.parts.push_back(cohort == leader
                                      ? Contribution{&finding}
                                      : indices_[cohort].test_of(finding, aligners_[leader][cohort]));
        }
        return match;
    }

    std::vector<CohortIndex> indices_;
    std::vector<std::vector<SnpAligner>> aligners_;  ///< By the leading cohort, and then the other.
};

struct JoinedSet {
    MetaRow row;
    std::vector<GroupEffect> by_cohort{};
};

JoinedSet join_set(const Finding& first, std::span<const CohortTests> cohorts,
                   std::span<const Contribution> parts, bool is_log_odds) {
    JoinedSet joined{{first.snps, first.alleles}};
    MetaRow& row = joined.row;
    std::vector<Coefficient> estimates;
    for (std::size_t cohort = 0; cohort < cohorts.size(); ++cohort) {
        const Contribution& part = parts[cohort];
        GroupEffect& line =
            joined.by_cohort.emplace_back(GroupEffect{.snps = first.snps,
                                                      .by = "cohort",
                                                      .group = cohorts[cohort].name,
                                                      .obstacle = std::string(part.obstacle)});
        const Coefficient estimate =
            part.obstacle.empty()
                ? Coefficient{part.sign * part.finding->product_beta, part.finding->product_se}
                : Coefficient();
        if (!estimate.is_usable(is_log_odds)) {
            if (line.obstacle.empty()) {
                line.obstacle = first.snps.size() > most_joined_snps ? replication_outcome::too_many_snps
                                                                     : replication_outcome::untestable;
            }
            continue;
        }
        estimates.push_back(estimate);
        line.n = part.finding->n;
        line.effect = estimate.effect(is_log_odds);
        line.trait = part.finding->trait;
        line.carriers = carriers_of(*part.finding, Term());
        row.n += line.n;
        add_cautions(*part.finding, row);
    }
    const PooledEstimate pooled = pool_estimates(estimates);
    row.cohorts = std::ssize(estimates);
    row.effect = pooled.fixed.effect(is_log_odds);
    row.p = pooled.fixed.p();
    row.beta = pooled.fixed.beta;
    row.se = pooled.fixed.se;
    row.q = pooled.q;
    row.p_heterogeneity = pooled.p_heterogeneity;
    row.i2 = pooled.i2;
    row.effect_random = pooled.random.effect(is_log_odds);
    row.p_random = pooled.random.p();
    for (GroupEffect& line : joined.by_cohort) {
        line.p_heterogeneity = pooled.p_heterogeneity;
    }
    return joined;
}

}  // namespace

MetaAnalysis meta_analyse(std::span<const CohortTests> cohorts, bool is_log_odds, bool has_same_strand) {
    const SetMatcher matcher(cohorts, has_same_strand);
    std::set<const Finding*> taken;
    std::vector<JoinedSet> sets;
    for (std::size_t leader = 0; leader < cohorts.size(); ++leader) {
        for (const Finding& finding : cohorts[leader].findings) {
            if (finding.n == 0 || taken.contains(&finding)) {
                continue;
            }
            const SetMatcher::Match match = matcher.match(finding, leader);
            for (const Contribution& part : match.parts) {
                taken.insert(part.finding);
            }
            sets.push_back(join_set(*match.reference, cohorts, match.parts, is_log_odds));
        }
    }
    std::ranges::stable_sort(sets, std::less<>(), [](const JoinedSet& set) { return set.row.p; });
    const auto tests = std::ranges::count_if(sets, [](const JoinedSet& set) { return set.row.cohorts > 0; });
    MetaAnalysis analysis;
    for (JoinedSet& set : sets) {
        set.row.p_adjusted = set.row.p.corrected(std::log(static_cast<double>(tests)));
        analysis.rows.push_back(std::move(set.row));
        analysis.by_cohort.insert(analysis.by_cohort.end(), set.by_cohort.begin(), set.by_cohort.end());
    }
    return analysis;
}

Message describe_doubted_sets(long count) {
    return Message::tr("%n sets pass the correction and do not count, since a cohort's checks flag them.",
                       "%n set passes the correction and does not count, since a cohort's checks flag it.",
                       count);
}

}  // namespace interloci
