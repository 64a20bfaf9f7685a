#include "core/qc/default_equilibrium.h"

#include <algorithm>
#include <cmath>

namespace interloci {
namespace {

/// Standard normal under equilibrium; positive where heterozygotes are too few.
double departure_z(const SnpMeasures& snp) {
    return snp.inbreeding * std::sqrt(snp.tested_calls);
}

/// How far the typical common SNP is from equilibrium. Both medians are NaN where no SNP is common.
struct TypicalDeparture {
    std::size_t snps = 0;
    double inbreeding = 0;
    double absolute_z = 0;  ///< 0.67 under equilibrium.
    double upper_decile_z = 0;

    TypicalDeparture(std::span<const Index> among, std::span<const SnpMeasures> measures) {
        std::vector<double> coefficients;
        std::vector<double> sizes;
        for (const Index snp : among) {
            if (measures[snp].minor_allele_frequency >= 0.05 && !std::isnan(measures[snp].inbreeding)) {
                coefficients.push_back(measures[snp].inbreeding);
                sizes.push_back(std::abs(departure_z(measures[snp])));
            }
        }
        snps = sizes.size();
        inbreeding = lower_quantile(coefficients, 0.5);
        absolute_z = lower_quantile(sizes, 0.5);
        upper_decile_z = lower_quantile(sizes, 0.9);
    }
};

/// In a study that is out of equilibrium as a whole, only a departure that its mating cannot cause fails.
void spare_shared_departures(FilterVerdict& verdict, std::span<const SnpMeasures> measures,
                             const TypicalDeparture& typical, Cross cross) {
    const bool is_outbred = cross == Cross::None && typical.inbreeding < 0.3;
    const auto is_explained = [&](Index snp) {
        const double inbreeding = measures[snp].inbreeding;
        return inbreeding < 0 ? inbreeding > -0.9 && typical.inbreeding < 0.05
                              : inbreeding < 0.9 || !is_outbred;
    };
    const Message cause = is_outbred && typical.inbreeding > -0.25
                              ? Message::tr("a mix of populations or large families")
                              : Message::tr("inbred lines or a cross");
    if (std::ranges::all_of(verdict.failing, is_explained) || typical.inbreeding < -0.9) {
        verdict.left_off_for = cause;
    } else if (const std::vector<Index> spared = verdict.spare(is_explained); !spared.empty()) {
        verdict.exceptions.push_back(
            Message::tr("It spares %n SNPs, since the whole study is out of equilibrium, as happens with %1.",
                        "It spares %n SNP, since the whole study is out of equilibrium, as happens with %1.",
                        static_cast<double>(spared.size()))
                .arg(cause));
    }
}

/// Segregation distortion extends over linked markers, and a genotyping fault does not.
void spare_distorted_regions(FilterVerdict& verdict, std::span<const SnpMeasures> measures,
                             std::span<const Variant> variants) {
    const std::vector<Index> spared = verdict.spare([&](Index snp) {
        const auto shares_departure = [&](Index other) {
            return variants[other].chrom == variants[snp].chrom &&
                   departure_z(measures[other]) * std::copysign(1.0, measures[snp].inbreeding) > 3;
        };
        return (snp > 0 && shares_departure(snp - 1)) ||
               (snp + 1 < variants.size() && shares_departure(snp + 1));
    });
    if (!spared.empty()) {
        verdict.exceptions.push_back(
            Message::tr("It spares %n SNPs in regions of the cross with distorted segregation.",
                        "It spares %n SNP in a region of the cross with distorted segregation.",
                        static_cast<double>(spared.size())));
    }
}

}  // namespace

void spare_inflated_departures(FilterVerdict& verdict, std::span<const SnpMeasures> measures) {
    constexpr std::size_t fewest_snps = 200;
    constexpr double least_inflated_median = 0.8;
    constexpr double usual_upper_decile = 1.645;
    constexpr double failing_z = 4.89;  // P = 1e-6
    const TypicalDeparture typical(verdict.items, measures);
    if (!verdict.left_off_for.empty() || typical.snps < fewest_snps ||
        typical.absolute_z < least_inflated_median) {
        return;
    }
    const double limit = failing_z * typical.upper_decile_z / usual_upper_decile;
    // A SNP with next to no heterozygotes, or with little else, is faulty however wide the others'
    // departures.
    const std::vector<Index> spared = verdict.spare([&](Index snp) {
        return std::abs(departure_z(measures[snp])) < limit && std::abs(measures[snp].inbreeding) < 0.7;
    });
    if (!spared.empty()) {
        verdict.exceptions.push_back(
            Message::tr("It spares %n SNPs whose departure the study's relatives or ancestry explain.",
                        "It spares %n SNP whose departure the study's relatives or ancestry explain.",
                        static_cast<double>(spared.size())));
    }
}

void spare_unplaced_x(FilterVerdict& verdict, const Dataset& dataset) {
    const auto mask_of = [&](Sex sex) {
        std::vector<Index> samples = first_indices(dataset.samples.size());
        std::erase_if(samples, [&](Index sample) { return dataset.samples[sample].sex != sex; });
        return dataset.genotypes.sample_mask(samples);
    };
    const auto males = mask_of(Sex::Male);
    const auto females = mask_of(Sex::Female);
    const std::vector<Index> spared = verdict.spare([&](Index snp) {
        const CallCounts of_males = dataset.genotypes.count_calls(snp, males);
        const CallCounts of_females = dataset.genotypes.count_calls(snp, females);
        const auto heterozygosity = [](const CallCounts& counts) {
            return counts[1] / static_cast<double>(counts[0] + counts[1] + counts[2]);
        };
        return dataset.variants[snp].chrom == "0" &&
               20 * heterozygosity(of_males) < heterozygosity(of_females);
    });
    if (!spared.empty()) {
        verdict.exceptions.push_back(
            Message::tr("It spares %n SNPs with no chromosome whose calls are those of X.",
                        "It spares %n SNP with no chromosome whose calls are those of X.",
                        static_cast<double>(spared.size())));
    }
}

void fit_hardy_weinberg(FilterVerdict& verdict, std::span<const SnpMeasures> measures,
                        std::span<const Variant> variants, Cross cross, bool tests_sibships) {
    constexpr std::size_t fewest_for_a_median = 20;
    constexpr double most_faulty_share = 1.0 / 7;
    if (verdict.failing.empty()) {
        return;
    }
    const TypicalDeparture typical(verdict.items, measures);
    const bool is_inflated = typical.snps >= fewest_for_a_median && typical.absolute_z > 1.2;
    const bool is_widespread =
        std::abs(typical.inbreeding) > 0.05 || verdict.failing_share() > most_faulty_share;
    if ((tests_sibships && cross == Cross::None) || cross == Cross::Backcross || typical.inbreeding > 0.5 ||
        verdict.failing_share() > 0.5 || (is_inflated && is_widespread)) {
        spare_shared_departures(verdict, measures, typical, cross);
        return;
    }
    spare_whole_chromosomes(verdict, variants, [&](std::span<const Index> snps) {
        const TypicalDeparture own(snps, measures);
        return own.snps >= 3 && std::abs(own.inbreeding) > 0.2 && own.absolute_z > 2.5;
    });
    if (cross == Cross::Intercross) {
        spare_distorted_regions(verdict, measures, variants);
    }
}

}  // namespace interloci
