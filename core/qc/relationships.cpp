#include "core/qc/relationships.h"

#include <Eigen/Core>
#include <algorithm>
#include <array>
#include <cmath>

namespace interloci {
namespace {

constexpr std::size_t most_relationship_snps = 10'000;
/// Rare alleles, once standardised, would dominate the sum.
constexpr double lowest_frequency = 0.05;

std::vector<Index> spaced_common_snps(const GenotypeMatrix& genotypes) {
    std::vector<Index> common = first_indices(genotypes.snp_count());
    std::erase_if(common, [&](Index snp) {
        const CallCounts counts = genotypes.count_calls(snp);
        const double frequency = counted_allele_frequency(counts);
        return !(std::min(frequency, 1 - frequency) >= lowest_frequency) || counts[0] + counts[2] == 0;
    });
    std::vector<Index> spaced(std::min(common.size(), most_relationship_snps));
    for (std::size_t place = 0; place < spaced.size(); ++place) {
        spaced[place] = common[place * common.size() / spaced.size()];
    }
    return spaced;
}

/// Indexed by the call. It divides by the observed standard deviation, which in inbred lines exceeds √(2pq).
std::array<float, 4> standardised_calls(const CallCounts& counts) {
    const double mean = 2 * counted_allele_frequency(counts);
    const double spread =
        std::sqrt((counts[1] + 4.0 * counts[2]) / (counts[0] + counts[1] + counts[2]) - mean * mean);
    const auto standardised = [&](int call) { return static_cast<float>((call - mean) / spread); };
    return {standardised(0), standardised(1), standardised(2), 0};
}

}  // namespace

std::vector<float> genomic_relationships(const GenotypeMatrix& genotypes, const Cancellation& cancellation) {
    constexpr std::size_t snps_at_a_time = 256;
    const auto samples = static_cast<Eigen::Index>(genotypes.sample_count());
    const std::vector<Index> snps = spaced_common_snps(genotypes);
    std::vector<float> relationships(samples * samples);
    Eigen::Map<Eigen::MatrixXf> matrix(relationships.data(), samples, samples);
    for (std::size_t first = 0; first < snps.size(); first += snps_at_a_time) {
        cancellation.throw_if_requested();
        Eigen::MatrixXf calls(samples, std::min(snps_at_a_time, snps.size() - first));
        for (Eigen::Index column = 0; column < calls.cols(); ++column) {
            const Index snp = snps[first + column];
            const std::array<float, 4> values = standardised_calls(genotypes.count_calls(snp));
            for (Eigen::Index sample = 0; sample < samples; ++sample) {
                calls(sample, column) = values[genotypes.call(snp, sample)];
            }
        }
        matrix.selfadjointView<Eigen::Lower>().rankUpdate(calls, 1.0F / static_cast<float>(snps.size()));
    }
    matrix.triangularView<Eigen::StrictlyUpper>() = matrix.transpose();
    return relationships;
}

}  // namespace interloci
