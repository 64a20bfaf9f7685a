#include "core/evidence/confounders.h"

#include <algorithm>
#include <utility>

#include "core/evidence/loci.h"
#include "core/genotype/linkage.h"
#include "core/qc/inheritance.h"
#include "core/qc/principal_components.h"
#include "core/work/quiet_runner.h"

namespace interloci {
namespace {

constexpr std::size_t ancestry_components = 4;
constexpr std::size_t fewest_ancestry_snps = 150;
constexpr std::size_t most_ancestry_snps = 2000;

template <class Value>
Covariate indicator_of(std::span<const Value> values, Value level) {
    Covariate indicator{{}, std::vector<double>(values.size())};
    std::ranges::transform(values, indicator.values.begin(),
                           [=](Value value) { return value == level ? 1 : 0; });
    return indicator;
}

/// Adds each covariate's product with each member: one member's effect may differ between groups that another
/// happens to mark, and the covariate alone does not adjust for that. Missing calls do not matter, since
/// their samples are left out of the set's table.
std::vector<Covariate> with_products(std::vector<Covariate> covariates, const GenotypeMatrix& genotypes,
                                     std::span<const Index> members) {
    const std::size_t count = covariates.size();
    for (const Index member : members) {
        const std::vector<std::uint8_t> calls = genotypes.unpack(member);
        for (std::size_t place = 0; place < count; ++place) {
            Covariate product = covariates[place];
            std::ranges::transform(product.values, calls, product.values.begin(), std::multiplies<>());
            covariates.push_back(std::move(product));
        }
    }
    return covariates;
}

/// Evenly spaced common SNPs on the autosomes, away from the members.
std::vector<Index> snps_beyond(const Cohort& cohort, std::span<const Index> members,
                               std::int64_t base_pairs) {
    constexpr double lowest_frequency = 0.05;
    std::vector<Index> far = first_indices(cohort.variants.size());
    std::erase_if(far, [&](Index snp) {
        return std::ranges::any_of(members, [&](Index member) {
            return are_within(cohort.variants[snp], cohort.variants[member], base_pairs);
        });
    });
    const std::vector<Inheritance> kinds = inheritance_of(cohort.variants);
    std::vector<Index> chosen;
    const std::size_t count = std::min(far.size(), most_ancestry_snps);
    for (std::size_t place = 0; place < count; ++place) {
        const Index snp = far[place * far.size() / count];
        const double frequency = counted_allele_frequency(cohort.genotypes.count_calls(snp));
        if (std::min(frequency, 1 - frequency) >= lowest_frequency && is_autosomal(kinds[snp])) {
            chosen.push_back(snp);
        }
    }
    return chosen;
}

}  // namespace

std::vector<Covariate> snp_covariates(const GenotypeMatrix& genotypes, std::span<const Index> snps) {
    std::vector<Covariate> covariates;
    for (const Index snp : snps) {
        const std::vector<std::uint8_t> calls = genotypes.unpack(snp);
        for (std::uint8_t call = 1; call <= missing_call; ++call) {
            covariates.push_back(indicator_of<std::uint8_t>(calls, call));
        }
    }
    return covariates;
}

std::vector<Covariate> sex_covariates(const GenotypeMatrix& genotypes, std::span<const Index> members,
                                      std::span<const Sex> sexes) {
    return with_products({indicator_of(sexes, Sex::Male), indicator_of(sexes, Sex::Unknown)}, genotypes,
                         members);
}

std::vector<Covariate> ancestry_covariates(const Cohort& cohort, std::span<const Index> members,
                                           const Cancellation& cancellation) {
    // In a cross a component can stand for a chromosome, and would take a member's own effect with it.
    for (const std::int64_t base_pairs : {std::numeric_limits<std::int64_t>::max(), region_base_pairs}) {
        if (const std::vector<Index> snps = snps_beyond(cohort, members, base_pairs);
            snps.size() >= fewest_ancestry_snps) {
            QuietRunner runner(cancellation);
            return with_products(
                principal_components_of(cohort.genotypes, snps, ancestry_components, runner).components,
                cohort.genotypes, members);
        }
    }
    return {};
}

}  // namespace interloci
