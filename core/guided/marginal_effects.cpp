#include "core/guided/marginal_effects.h"

#include <algorithm>
#include <cmath>
#include <functional>
#include <map>
#include <numeric>

#include "core/genotype/linkage.h"
#include "core/guided/snp_pool.h"
#include "core/work/for_each_unit.h"

namespace interloci::guided {
namespace {

/// The prior shares of SnpTests' shapes, of which the trend is first: most known effects are near additive.
constexpr std::array<double, SnpTests::shapes> shape_shares{0.6, 0.1, 0.1, 0.1};
constexpr double free_means_share = 0.1;
constexpr std::array typical_z_scores{2.5, 4.0, 7.0};

/// A genetic architecture is a prior on how the trait's SNPs act. The first is uninformative. In each of the
/// others most effects have one shape and about one size, and the minor alleles raise the trait, lower it, or
/// do either.
constexpr std::size_t directions = 3;
constexpr std::size_t architectures = 1 + SnpTests::shapes * typical_z_scores.size() * directions;
using ByArchitecture = std::array<double, architectures>;

ByArchitecture prior_of_architectures() {
    constexpr double uninformative = 0.3;
    constexpr std::size_t of_one_shape = typical_z_scores.size() * directions;
    ByArchitecture prior{uninformative};
    for (std::size_t place = 1; place < architectures; ++place) {
        prior[place] = (1 - uninformative) * shape_shares[(place - 1) / of_one_shape] /
                       (1 - free_means_share) / of_one_shape;
    }
    return prior;
}

/// The log Bayes factor of an effect of any kind.
double general_evidence(const SnpTests& tests) {
    double evidence = std::log(free_means_share) + effect_evidence(tests.free_means, 2);
    for (std::size_t shape = 0; shape < SnpTests::shapes; ++shape) {
        const double log_ratio = tests.z[shape] * tests.z[shape] / 2;
        evidence = log_add(evidence, std::log(shape_shares[shape]) + effect_evidence(log_ratio));
    }
    return evidence;
}

/// What each architecture multiplies the SNP's general Bayes factor by.
ByArchitecture factors_of(const SnpTests& tests, double evidence) {
    constexpr double unlike_the_rest = 0.25;
    constexpr double relative_spread = 0.2;
    ByArchitecture factors{1};
    std::size_t place = 1;
    for (const double z : tests.z) {
        for (const double typical : typical_z_scores) {
            const double variance = 1 + std::pow(relative_spread * typical, 2);
            const auto ratio_at = [&](double mean) {
                return std::exp((z * z - (z - mean) * (z - mean) / variance) / 2 - evidence) /
                       std::sqrt(variance);
            };
            const double raising = ratio_at(typical);
            const double lowering = ratio_at(-typical);
            for (const double ratio : {raising, lowering, (raising + lowering) / 2}) {
                factors[place++] = unlike_the_rest + (1 - unlike_the_rest) * ratio;
            }
        }
    }
    return factors;
}

/// Each of the best SNPs with the best one that is in LD with it, which may be itself: its lead.
std::map<Index, Index> leads_of_best(const GenotypeMatrix& genotypes, const std::vector<double>& evidence) {
    constexpr std::size_t most = 200;
    constexpr double linked_r2 = 0.1;
    std::vector<Index> best = first_indices(evidence.size());
    std::ranges::stable_sort(best, std::greater(), [&](Index snp) { return evidence[snp]; });
    best.resize(std::min(most, best.size()));
    std::vector<Index> leads;
    std::map<Index, Index> lead_of;
    for (const Index snp : best) {
        const auto lead = std::ranges::find_if(
            leads, [&](Index other) { return linkage_r2(genotypes, snp, other) > linked_r2; });
        lead_of[snp] = lead != leads.end() ? *lead : leads.emplace_back(snp);
    }
    return lead_of;
}

/// The posterior probability of each architecture, from the lead SNPs. Each locus counts once, and is left
/// out of the posterior for its own SNPs.
class ArchitecturePosterior {
public:
    ArchitecturePosterior(const GenotypeMatrix& genotypes, const std::vector<SnpTests>& tests,
                          const std::vector<double>& evidence, double prior_log_odds)
        : lead_of_(leads_of_best(genotypes, evidence)) {
        for (const auto& [snp, lead] : lead_of_) {
            if (snp == lead) {
                const double chance = 1 / (1 + std::exp(-prior_log_odds - evidence[snp]));
                ByArchitecture& likelihood = likelihoods_[snp] = factors_of(tests[snp], evidence[snp]);
                std::ranges::for_each(likelihood,
                                      [&](double& factor) { factor = 1 - chance + chance * factor; });
                std::ranges::transform(posterior_, likelihood, posterior_.begin(), std::multiplies());
                posterior_ = as_shares(posterior_);
            }
        }
    }

    ByArchitecture posterior_for(Index snp) const {
        ByArchitecture others = posterior_;
        if (const auto lead = lead_of_.find(snp); lead != lead_of_.end()) {
            std::ranges::transform(others, likelihoods_.at(lead->second), others.begin(), std::divides());
        }
        return as_shares(others);
    }

private:
    static ByArchitecture as_shares(ByArchitecture weights) {
        const double total = std::accumulate(weights.begin(), weights.end(), 0.0);
        std::ranges::for_each(weights, [&](double& weight) { weight /= total; });
        return weights;
    }

    std::map<Index, Index> lead_of_;
    std::map<Index, ByArchitecture> likelihoods_;
    ByArchitecture posterior_ = prior_of_architectures();
};

}  // namespace

double log_prior_alone(std::size_t snps) {
    constexpr double snps_expected = 4;
    return std::log(snps_expected / (snps_expected + static_cast<double>(snps)));
}

double evidence_alone(const GenotypeMatrix& genotypes, Index snp, const TraitScores& trait) {
    return general_evidence(trait.snp_tests(tally_genotypes(genotypes, snp, trait)));
}

std::vector<double> marginal_log_odds(const GenotypeMatrix& genotypes, const TraitScores& trait,
                                      UnitRunner& runner) {
    constexpr std::size_t per_unit = 4096;
    const std::size_t snps = genotypes.snp_count();
    const auto for_each_snp = [&](const Message& task, const auto& action) {
        for_each_range(runner, task, snps, per_unit, [&](std::size_t begin, std::size_t end) {
            for (std::size_t snp = begin; snp < end; ++snp) {
                action(snp);
            }
        });
    };
    std::vector<SnpTests> tests(snps);
    std::vector<double> evidence(snps);
    for_each_snp(Message::tr("Weighing single SNPs"), [&](Index snp) {
        tests[snp] = trait.snp_tests(tally_genotypes(genotypes, snp, trait));
        evidence[snp] = general_evidence(tests[snp]);
    });

    const double prior = log_prior_alone(snps);
    const ArchitecturePosterior posterior(genotypes, tests, evidence, prior);
    std::vector<double> odds(snps);
    for_each_snp(Message::tr("Pooling the evidence of single SNPs"), [&](Index snp) {
        const ByArchitecture shares = posterior.posterior_for(snp);
        const ByArchitecture factors = factors_of(tests[snp], evidence[snp]);
        odds[snp] = prior + evidence[snp] +
                    std::log(std::inner_product(shares.begin(), shares.end(), factors.begin(), 0.0));
    });
    return odds;
}

}  // namespace interloci::guided
