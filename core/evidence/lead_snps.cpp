#include "core/evidence/lead_snps.h"

#include <algorithm>
#include <cmath>
#include <numeric>

#include "core/evidence/finding.h"
#include "core/genotype/linkage.h"
#include "core/stats/tails.h"

namespace interloci {
namespace {

/// A SNP's test, given the leads that have been chosen on its chromosome.
struct ConditionalTest {
    Index snp = 0;
    double score = 0;                ///< At first, its signed normal deviate.
    double variance = 1;             ///< The share of the SNP that those leads do not explain.
    std::vector<double> loadings{};  ///< Its correlation with what each of them added.

    double chi_square() const {
        constexpr double least_variance = 0.1;
        return variance > least_variance ? score * score / variance : 0;
    }
};

std::vector<ConditionalTest> associated_snps(std::span<const SingleRow> single) {
    constexpr std::size_t most_snps = 20'000;
    std::vector<Index> snps = first_indices(single.size());
    std::erase_if(snps, [&](Index snp) {
        return !(single[snp].p < PValue::from_probability(0.01)) || !std::isfinite(single[snp].beta);
    });
    std::ranges::stable_sort(snps, std::less<>(), [&](Index snp) { return single[snp].p; });
    std::vector<ConditionalTest> tests;
    for (const Index snp : std::span(snps).first(std::min(snps.size(), most_snps))) {
        tests.push_back(
            {snp, std::copysign(std::sqrt(chi_square_critical(single[snp].p, 1)), single[snp].beta)});
    }
    return tests;
}

/// A step of Gram-Schmidt on the correlations.
void condition_on(const Cohort& cohort, const ConditionalTest& lead, std::vector<ConditionalTest>& tests) {
    const double length = std::sqrt(lead.variance);
    for (ConditionalTest& test : tests) {
        if (cohort.variants[test.snp].chrom == cohort.variants[lead.snp].chrom) {
            const double explained =
                std::inner_product(lead.loadings.begin(), lead.loadings.end(), test.loadings.begin(), 0.0);
            const double loading = (linkage_r(cohort.genotypes, lead.snp, test.snp) - explained) / length;
            test.loadings.push_back(loading);
            test.score -= loading * lead.score / length;
            test.variance -= loading * loading;
        }
    }
}

}  // namespace

std::vector<Index> choose_lead_snps(const Cohort& cohort, std::span<const SingleRow> single) {
    constexpr std::size_t most_leads = 100;
    const double critical = chi_square_critical(
        PValue::from_probability(significance_level / static_cast<double>(single.size())), 1);
    std::vector<ConditionalTest> tests = associated_snps(single);
    std::vector<Index> leads;
    while (!tests.empty() && leads.size() < most_leads) {
        const ConditionalTest best = *std::ranges::max_element(tests, {}, &ConditionalTest::chi_square);
        if (best.chi_square() < critical) {
            break;
        }
        leads.push_back(best.snp);
        condition_on(cohort, best, tests);
    }
    std::ranges::sort(leads);
    return leads;
}

}  // namespace interloci
