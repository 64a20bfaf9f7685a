#include "core/evidence/checks/confounders.h"

#include <algorithm>
#include <cmath>
#include <iterator>
#include <map>
#include <utility>

#include "core/evidence/loci.h"
#include "core/genotype/call_error.h"
#include "core/genotype/linkage.h"
#include "core/qc/inheritance.h"
#include "core/qc/principal_components.h"
#include "core/stats/table_tests.h"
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

/// Evenly spaced common ones on the autosomes. Among mostly rare SNPs, more are looked at.
std::vector<Index> markers_among(const Cohort& cohort, std::span<const Index> snps) {
    constexpr double lowest_frequency = 0.05;
    const std::vector<Inheritance> kinds = inheritance_of(cohort.variants);
    for (std::size_t tried = most_ancestry_snps;; tried *= 10) {
        std::vector<Index> chosen = evenly_spaced(snps, tried);
        std::erase_if(chosen, [&](Index snp) {
            const double frequency = counted_allele_frequency(cohort.genotypes.count_calls(snp));
            return !(std::min(frequency, 1 - frequency) >= lowest_frequency) || !is_autosomal(kinds[snp]);
        });
        if (chosen.size() >= fewest_ancestry_snps || tried >= snps.size()) {
            return evenly_spaced(chosen, most_ancestry_snps);
        }
    }
}

std::vector<Index> snps_beyond(const Cohort& cohort, std::span<const Index> members,
                               std::int64_t base_pairs) {
    std::vector<Index> far = first_indices(cohort.variants.size());
    std::erase_if(far, [&](Index snp) {
        return std::ranges::any_of(members, [&](Index member) {
            return are_within(cohort.variants[snp], cohort.variants[member], base_pairs);
        });
    });
    return far;
}

/// The lowest P value of a difference in the covariate between one member's genotypes.
PValue dependence_on(const GenotypeMatrix& genotypes, std::span<const Index> members,
                     const Covariate& covariate) {
    PValue lowest;
    for (const Index member : members) {
        std::array<Cell, 4> by_call{};
        for (std::size_t sample = 0; sample < covariate.values.size(); ++sample) {
            const double value = covariate.values[sample] - covariate.values.front();
            by_call.at(genotypes.call(member, sample)) += {1, value, value * value};
        }
        lowest = std::min(lowest, anova_p(std::span(by_call).first(3)));
    }
    return lowest;
}

/// A cubic spline with six knots at quantiles, as truncated powers. Few values get an indicator each.
std::vector<Covariate> spline_of(const Covariate& covariate) {
    constexpr std::size_t most_levels = 8;
    std::vector<double> sorted = covariate.values;
    std::ranges::sort(sorted);
    const auto quantile = [&](double share) {
        return sorted[static_cast<std::size_t>(share * static_cast<double>(sorted.size()))];
    };
    const auto power_beyond = [&](double knot, int power, bool is_truncated) {
        Covariate column = covariate;
        for (double& value : column.values) {
            value = is_truncated && value < knot ? 0 : std::pow(value - knot, power);
        }
        return column;
    };
    std::vector<Covariate> columns{power_beyond(quantile(0.5), 2, false),
                                   power_beyond(quantile(0.5), 3, false)};
    for (const double share : {0.05, 0.23, 0.41, 0.59, 0.77, 0.95}) {
        columns.push_back(power_beyond(quantile(share), 3, true));
    }
    sorted.erase(std::ranges::unique(sorted).begin(), sorted.end());
    if (sorted.size() <= most_levels) {
        columns.resize(sorted.size());
        std::ranges::transform(sorted, columns.begin(),
                               [&](double level) { return indicator_of<double>(covariate.values, level); });
    }
    return columns;
}

}  // namespace

std::vector<Covariate> with_products(std::vector<Covariate> covariates, const GenotypeMatrix& genotypes,
                                     std::span<const Index> members) {
    const std::size_t count = covariates.size();
    for (const Index member : members) {
        std::vector<double> calls = genotypes.dosages(member);
        std::ranges::replace_if(calls, [](double copies) { return std::isnan(copies); }, missing_call);
        for (std::size_t place = 0; place < count; ++place) {
            Covariate product = covariates[place];
            std::ranges::transform(product.values, calls, product.values.begin(), std::multiplies<>());
            covariates.push_back(std::move(product));
        }
    }
    return covariates;
}

std::vector<Covariate> curved_covariates(const Cohort& cohort, std::span<const Index> members) {
    constexpr std::size_t most_covariates = 4;
    std::multimap<PValue, const Covariate*> dependent;
    for (const Covariate& covariate : cohort.covariates) {
        if (const PValue p = dependence_on(cohort.genotypes, members, covariate);
            p < PValue::from_probability(1e-3)) {
            dependent.emplace(p, &covariate);
        }
    }
    std::vector<Covariate> chosen;
    std::vector<Covariate> curves;
    for (const auto& [p, covariate] : dependent) {
        if (chosen.size() == most_covariates) {
            break;
        }
        std::ranges::move(spline_of(*covariate), std::back_inserter(curves));
        for (Covariate product : chosen) {
            std::ranges::transform(product.values, covariate->values, product.values.begin(),
                                   std::multiplies<>());
            curves.push_back(std::move(product));
        }
        chosen.push_back(*covariate);
    }
    std::ranges::move(with_products(std::move(chosen), cohort.genotypes, members),
                      std::back_inserter(curves));
    return curves;
}

std::vector<Covariate> snp_covariates(const GenotypeMatrix& genotypes, std::span<const Index> snps) {
    std::vector<Covariate> covariates;
    for (const Index snp : snps) {
        const std::vector<std::uint8_t> calls = genotypes.unpack(snp);
        for (std::uint8_t call = 1; call <= missing_call; ++call) {
            covariates.push_back(indicator_of<std::uint8_t>(calls, call));
        }
        for (std::size_t call = 1; call < missing_call && genotypes.has_dosages(snp); ++call) {
            for (double& value : covariates.emplace_back(Covariate{{}, genotypes.dosages(snp)}).values) {
                value = std::isnan(value) ? 0 : chances_of_calls(value).at(call);
            }
        }
    }
    return covariates;
}

std::vector<Covariate> sex_covariates(const GenotypeMatrix& genotypes, std::span<const Index> members,
                                      std::span<const Sex> sexes) {
    return with_products({indicator_of(sexes, Sex::Male), indicator_of(sexes, Sex::Unknown)}, genotypes,
                         members);
}

std::vector<Covariate> ancestry_shown_by(const Cohort& cohort, std::span<const Index> snps,
                                         UnitRunner& runner) {
    const std::vector<Index> markers = markers_among(cohort, snps);
    if (markers.size() < fewest_ancestry_snps) {
        return {};
    }
    return principal_components_of(cohort.genotypes, markers, ancestry_components, runner).components;
}

double ancestry_bytes(const Cohort& cohort, std::size_t workers) {
    return estimate_principal_components(cohort.genotypes, most_ancestry_snps, ancestry_components, workers)
        .memory_bytes;
}

std::vector<Covariate> ancestry_covariates(const Cohort& cohort, std::span<const Index> members,
                                           bool is_cross, const Cancellation& cancellation) {
    QuietRunner runner(cancellation);
    std::vector<Covariate> components = ancestry_shown_by(
        cohort, snps_beyond(cohort, members, std::numeric_limits<std::int64_t>::max()), runner);
    // In a cross a component of a member's own chromosome would take the member's effect with it.
    if (components.empty() && !is_cross) {
        components = ancestry_shown_by(cohort, snps_beyond(cohort, members, region_base_pairs), runner);
    }
    return with_products(std::move(components), cohort.genotypes, members);
}

}  // namespace interloci
