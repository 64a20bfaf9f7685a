#include "core/qc/relatedness.h"

#include <algorithm>
#include <bit>
#include <cmath>
#include <set>
#include <tuple>

#include "core/base/best_of.h"
#include "core/base/cpu_clones.h"
#include "core/base/random.h"
#include "core/qc/ld_pruning.h"
#include "core/qc/sample_planes.h"

namespace interloci {
namespace {

/// With fewer, not even duplicates stand out from chance.
constexpr std::size_t fewest_snps = 300;

inline int opposite_homozygotes(const PlaneBatch& one, const PlaneBatch& other, std::size_t word) {
    return std::popcount((one.no_copy[word] & other.two_copies[word]) |
                         (one.two_copies[word] & other.no_copy[word]));
}

/// Kinship is at most (shared heterozygotes − 2 opposite homozygotes) / (2 heterozygotes). A pair is
/// abandoned as soon as that is four standard errors short of the threshold, which takes most pairs a few
/// batches.
INTERLOCI_POPCOUNT_CLONES bool may_be_related(const SamplePlanes& planes, Index first, Index second,
                                              float threshold) {
    constexpr float errors_squared = 16;
    const std::span<const PlaneBatch> ones = planes.of(first);
    const std::span<const PlaneBatch> others = planes.of(second);
    int shared = 0;
    int opposite = 0;
    for (std::size_t batch = 0; batch < ones.size(); ++batch) {
#pragma GCC unroll 8
        for (std::size_t word = 0; word < PlaneBatch::words; ++word) {
            shared += std::popcount(ones[batch].heterozygous[word] & others[batch].heterozygous[word]);
            opposite += opposite_homozygotes(ones[batch], others[batch], word);
        }
        const float heterozygous = std::min(ones[batch].heterozygous_so_far * planes.call_rate(second),
                                            others[batch].heterozygous_so_far * planes.call_rate(first));
        const float shortfall = 2 * threshold * heterozygous - static_cast<float>(shared - 2 * opposite);
        if (shortfall * std::abs(shortfall) > errors_squared * static_cast<float>(shared + 4 * opposite)) {
            return false;
        }
    }
    return true;
}

/// The kinship is NaN or −∞ if either has no heterozygous call where the other is called.
INTERLOCI_POPCOUNT_CLONES RelatedPair compare(const SamplePlanes& planes, Index first, Index second) {
    long called = 0;
    long opposite = 0;
    long shared = 0;
    long in_first = 0;
    long in_second = 0;
    for (std::size_t batch = 0; batch < planes.of(first).size(); ++batch) {
        const PlaneBatch& one = planes.of(first)[batch];
        const PlaneBatch& other = planes.of(second)[batch];
        for (std::size_t word = 0; word < PlaneBatch::words; ++word) {
            const auto both = (one.heterozygous[word] | one.no_copy[word] | one.two_copies[word]) &
                              (other.heterozygous[word] | other.no_copy[word] | other.two_copies[word]);
            called += std::popcount(both);
            opposite += opposite_homozygotes(one, other, word);
            shared += std::popcount(one.heterozygous[word] & other.heterozygous[word]);
            in_first += std::popcount(one.heterozygous[word] & both);
            in_second += std::popcount(other.heterozygous[word] & both);
        }
    }
    const auto squared_distance = static_cast<double>(4 * opposite + in_first + in_second - 2 * shared);
    return {first, second, called, 0.5 - squared_distance / (4.0 * std::min(in_first, in_second)),
            static_cast<double>(opposite) / static_cast<double>(called)};
}

/// A unit compares a few samples, whose planes stay in the cache, with all those before them.
class PairSearch final : public UnitWork {
public:
    /// `chance` is the kinship that unrelated pairs can reach when all SNPs are called.
    PairSearch(const GenotypeMatrix& genotypes, std::span<const Index> snps, double chance)
        : planes_(genotypes, snps), samples_(genotypes.sample_count()), snps_(snps.size()), chance_(chance) {}

    std::size_t unit_count() const override { return (samples_ + unit_samples - 1) / unit_samples; }
    double unit_cost(std::size_t unit) const override { return static_cast<double>(unit) + 0.5; }

    void run_unit(std::size_t unit, std::size_t /*worker*/) override {
        const Index begin = unit * unit_samples;
        const Index end = std::min(begin + unit_samples, samples_);
        const auto lowest = static_cast<float>(threshold(snps_));
        std::vector<RelatedPair> found;
        for (Index first = 0; first < end; ++first) {
            for (Index second = std::max(begin, first + 1); second < end; ++second) {
                if (may_be_related(planes_, first, second, lowest)) {
                    if (const RelatedPair pair = compare(planes_, first, second);
                        pair.kinship > threshold(pair.snps)) {
                        found.push_back(pair);
                    }
                }
            }
        }
        closest_.offer(found);
    }

    double threshold(double called_snps) const {
        return std::max(related_kinship, chance_ * std::sqrt(snps_ / called_snps));
    }
    std::vector<RelatedPair> take() { return closest_.take(); }

private:
    static constexpr std::size_t unit_samples = 24;
    SamplePlanes planes_;
    std::size_t samples_;
    double snps_;
    double chance_;
    BestOf<RelatedPair> closest_{Relatedness::most_pairs};
};

/// Sums over SNPs of the share of heterozygotes.
struct Heterozygosity {
    double seen = 0;
    double expected = 0;
    double expected_squared = 0;

    Heterozygosity(const GenotypeMatrix& genotypes, std::span<const Index> snps) {
        for (const Index snp : snps) {
            const CallCounts counts = genotypes.count_calls(snp);
            const double frequency = counted_allele_frequency(counts);
            const double share = 2 * frequency * (1 - frequency);
            seen += counts[1] / static_cast<double>(counts[0] + counts[1] + counts[2]);
            expected += share;
            expected_squared += share * share;
        }
    }

    /// The standard error of an unrelated pair's kinship, for independent SNPs.
    double standard_error() const { return std::sqrt(3 * expected_squared) / (2 * expected); }
};

}  // namespace

std::string RelatedPair::relation() const {
    // A parent and a child share an allele at every SNP, but for errors. Siblings share none at about 2%.
    constexpr double error_share = 0.005;
    constexpr long enough_to_tell = 2000;
    if (kinship > 4 * related_kinship) {
        return "duplicate";
    }
    if (kinship > 2 * related_kinship && snps < enough_to_tell) {
        return "first-degree";
    }
    if (kinship > 2 * related_kinship) {
        return ibs0 < error_share ? "parent-child" : "siblings";
    }
    return "second-degree";
}

bool RelatedPair::operator<(const RelatedPair& other) const {
    return std::tie(other.kinship, first, second) < std::tie(kinship, other.first, other.second);
}

Relatedness find_relatives_at(const GenotypeMatrix& genotypes, std::vector<Index> snps, UnitRunner& runner) {
    if (snps.size() < fewest_snps) {
        return {Message::tr("Relatives were not sought: that takes %1 common autosomal SNPs that are not in "
                            "LD, and the data have %2.")
                    .arg(fewest_snps, snps.size())};
    }
    const Heterozygosity heterozygosity(genotypes, snps);
    if (heterozygosity.seen < heterozygosity.expected / 4) {
        return {Message::tr(
            "Relatives were not sought: the samples are inbred, and kinship is told from heterozygous "
            "calls.")};
    }
    // Relatives share only segments, so each batch must be a random sample of the whole genome.
    Random(1).shuffle(snps);
    // A Bonferroni bound: under 1% of studies have an unrelated pair beyond this many standard errors.
    const double errors = std::sqrt(2 * std::log(100 * std::max(estimate_relatives(genotypes).tests, 1.0)));
    PairSearch search(genotypes, snps, errors * heterozygosity.standard_error());
    runner.run(Message::tr("Looking for relatives"), search);
    return {{}, snps.size(), search.threshold(static_cast<double>(snps.size())), search.take()};
}

Relatedness find_relatives(const GenotypeMatrix& genotypes, std::span<const Variant> variants,
                           UnitRunner& runner) {
    return find_relatives_at(genotypes, ancestry_snps(genotypes, variants, most_kinship_snps, runner),
                             runner);
}

Estimate estimate_relatives(const GenotypeMatrix& genotypes) {
    const auto samples = static_cast<double>(genotypes.sample_count());
    const double batches =
        std::ceil(static_cast<double>(std::min(genotypes.snp_count(), most_kinship_snps)) / PlaneBatch::snps);
    return {.tests = samples * (samples - 1) / 2, .memory_bytes = samples * batches * sizeof(PlaneBatch)};
}

std::vector<Index> unrelated_samples(std::span<const RelatedPair> pairs, const std::vector<bool>& wanted) {
    std::vector<std::set<Index>> relatives(wanted.size());
    for (const RelatedPair& pair : pairs) {
        relatives[pair.first].insert(pair.second);
        relatives[pair.second].insert(pair.first);
    }
    const auto removal_priority = [&](Index sample) {
        return std::tuple(!relatives[sample].empty(), !wanted[sample], relatives[sample].size(), sample);
    };
    std::set<std::tuple<bool, bool, std::size_t, Index>> queue;
    for (Index sample = 0; sample < wanted.size(); ++sample) {
        queue.insert(removal_priority(sample));
    }
    while (!queue.empty() && std::get<0>(*queue.rbegin())) {
        const Index removed = std::get<Index>(queue.extract(std::prev(queue.end())).value());
        for (const Index relative : relatives[removed]) {
            queue.erase(removal_priority(relative));
            relatives[relative].erase(removed);
            queue.insert(removal_priority(relative));
        }
    }
    std::vector<Index> left;
    left.reserve(queue.size());
    for (const auto& entry : queue) {
        left.push_back(std::get<Index>(entry));
    }
    std::ranges::sort(left);
    return left;
}

}  // namespace interloci
