#include "core/guided/membership.h"

#include <algorithm>
#include <functional>
#include <unordered_map>

#include "core/work/for_each_unit.h"

namespace interloci::guided {
namespace {

WeighedPattern weigh_against_parts(const ScoredPattern& scored, const SnpPool& pool, std::size_t snps) {
    const Pattern& pattern = scored.pattern;
    WeighedPattern weighed{
        pattern, scored.evidence,
        scored.evidence + log_prior(pattern.form(), pattern.order(), snps, pool.network())};
    const double prior_of_rest = log_prior(pattern.form(), pattern.order() - 1, snps, pool.network());
    for (std::size_t member = 0; member < pattern.order(); ++member) {
        const double rest = evidence_of(pattern.without(member), pool) + prior_of_rest;
        weighed.member_log_odds[member] = weighed.log_odds - log_add(0, rest);
    }
    return weighed;
}

/// A strong signal shows in hundreds of patterns, each of which gives an irrelevant SNP another chance to
/// look useful. So a member must also beat the best rival: a pattern that has its partners but not it. The
/// rival may hold a second signal too, so the penalty is capped at what those chances are worth.
void weigh_against_rivals(std::vector<WeighedPattern>& patterns) {
    constexpr double most_taken = 8;
    constexpr std::size_t rivals_per_snp = 64;
    std::unordered_map<Index, std::vector<const WeighedPattern*>> needing;
    for (const WeighedPattern& weighed : patterns) {
        for (std::size_t member = 0; member < weighed.pattern.order(); ++member) {
            auto& rivals = needing[weighed.pattern.terms()[member].snp];
            if (weighed.member_log_odds[member] > 0 && rivals.size() < rivals_per_snp) {
                rivals.push_back(&weighed);
            }
        }
    }
    for (WeighedPattern& weighed : patterns) {
        const auto terms = weighed.pattern.terms();
        for (std::size_t member = 0; member < terms.size(); ++member) {
            double& odds = weighed.member_log_odds[member];
            const double lowest = odds - most_taken;
            for (const Term partner : terms) {
                const auto& rivals = needing[partner.snp];
                const auto rival = std::ranges::find_if(rivals, [&](const WeighedPattern* other) {
                    return !other->pattern.has(terms[member].snp);
                });
                if (rival != rivals.end()) {
                    odds = std::clamp(weighed.log_odds - (*rival)->log_odds, lowest, odds);
                }
            }
        }
    }
}

}  // namespace

std::vector<WeighedPattern> weigh_members(const std::vector<ScoredPattern>& found, const SnpPool& pool,
                                          std::size_t snps, UnitRunner& runner) {
    constexpr std::size_t per_unit = 256;
    std::vector<WeighedPattern> patterns(found.size());
    for_each_range(runner, Message::tr("Guided search: weighing each SNP"), found.size(), per_unit,
                   [&](std::size_t begin, std::size_t end) {
                       for (std::size_t place = begin; place < end; ++place) {
                           patterns[place] = weigh_against_parts(found[place], pool, snps);
                       }
                   });
    std::ranges::stable_sort(patterns, std::greater(), &WeighedPattern::log_odds);
    weigh_against_rivals(patterns);
    return patterns;
}

std::vector<SetSupport> support_by_snp(const std::vector<WeighedPattern>& patterns, std::size_t snps) {
    std::vector<SetSupport> support(snps);
    std::vector highest(snps, -std::numeric_limits<double>::infinity());
    for (const WeighedPattern& weighed : patterns) {
        for (std::size_t member = 0; member < weighed.pattern.order(); ++member) {
            const Index snp = weighed.pattern.terms()[member].snp;
            const double log_odds = weighed.member_log_odds[member];
            support[snp].log_odds = log_add(support[snp].log_odds, log_odds);
            if (log_odds > highest[snp]) {
                highest[snp] = log_odds;
                support[snp].best = &weighed.pattern;
            }
        }
    }
    return support;
}

}  // namespace interloci::guided
