#include "core/genes/pair_mask.h"

#include <algorithm>
#include <map>

#include "core/genotype/linkage.h"

namespace interloci::genes {
namespace {

/// SNPs that are this close together count as linked whatever their r².
constexpr std::int64_t linked_base_pairs = 1'000'000;

/// For each of the group's SNPs, a number that stands for its chromosome.
std::vector<std::size_t> chromosome_numbers(const GroupProfile& group, std::span<const Variant> variants,
                                            std::map<std::string_view, std::size_t>& known) {
    std::vector<std::size_t> numbers;
    numbers.reserve(group.size());
    for (const Index snp : group.snps()) {
        numbers.push_back(known.try_emplace(variants[snp].chrom, known.size()).first->second);
    }
    return numbers;
}

}  // namespace

double GroupLinkage::r2(std::size_t anchor_snp, std::size_t partner_snp) const {
    const double covariance = table.row(anchor_snp, partner_place)[partner_snp];
    const double variances = anchor.mean_squares()[anchor_snp] * partner.mean_squares()[partner_snp];
    return variances > 0 ? covariance * covariance / variances : 0;
}

/// Relatives leave some LD between chromosomes, which the null model allows for. A strong one there means a
/// SNP that is mapped to the wrong place.
double GroupLinkage::r2_limit(bool share_a_chromosome) const {
    constexpr double chance_chi_square = 30;
    return std::max(share_a_chromosome ? 0.02 : 0.2,
                    chance_chi_square / static_cast<double>(model.sample_count()));
}

double GroupLinkage::highest_r2() const {
    double highest = 0;
    for (std::size_t first = 0; first < anchor.size(); ++first) {
        for (std::size_t second = 0; second < partner.size(); ++second) {
            highest = std::max(highest, r2(first, second));
        }
    }
    return highest;
}

PairMask PairMask::of_all(const GroupProfile& first, const GroupProfile& second) {
    return {{},
            static_cast<double>(first.size() * second.size()),
            first.variance_total() * second.variance_total(),
            first.ld_total() * second.ld_total()};
}

PairMask PairMask::of_unlinked(const GroupLinkage& linkage) {
    const GroupProfile& first = linkage.anchor;
    const GroupProfile& second = linkage.partner;
    const std::vector<Variant>& variants = linkage.model.cohort().variants;
    std::map<std::string_view, std::size_t> chromosomes;
    const std::vector<std::size_t> of_first = chromosome_numbers(first, variants, chromosomes);
    const std::vector<std::size_t> of_second = chromosome_numbers(second, variants, chromosomes);
    const double on_one = linkage.r2_limit(true);
    const double on_two = linkage.r2_limit(false);

    PairMask mask{.is_tested = DoubleMatrix(first.size(), second.size()),
                  .is_within_group = &first == &second};
    std::vector<double> first_overlaps(first.size());  // Each SNP's sum of r² with the other group.
    std::vector<double> second_overlaps(second.size());
    for (std::size_t row = 0; row < first.size(); ++row) {
        for (std::size_t column = mask.is_within_group ? row + 1 : 0; column < second.size(); ++column) {
            const double r2 = linkage.r2(row, column);
            const bool are_linked =
                of_first[row] != of_second[column]
                    ? r2 > on_two
                    : r2 > on_one || are_within(variants[first.snps()[row]], variants[second.snps()[column]],
                                                linked_base_pairs);
            if (are_linked) {
                first_overlaps[row] += r2;
                second_overlaps[column] += r2;
            } else {
                mask.is_tested[row][column] = 1;
                ++mask.pairs;
                mask.mean += first.variances()[row] * second.variances()[column];
                mask.spread += first.ld_scores()[row] * second.ld_scores()[column];
            }
        }
    }
    for (std::size_t row = 0; row < first.size() && !mask.is_within_group; ++row) {
        for (std::size_t column = 0; column < second.size() && first_overlaps[row] > 0; ++column) {
            mask.mirrored_spread +=
                mask.is_tested[row][column] * first_overlaps[row] * second_overlaps[column];
        }
    }
    mask.spread += mask.mirrored_spread;
    return mask;
}

PairMask PairMask::of_unlinked(const ScoreModel& model, const GroupProfile& first, const GroupProfile& second,
                               const KernelSet& kernels) {
    const std::array partners{&second};
    PairSums sums(model, partners, kernels);
    PairSums::Table table;
    sums.compute(Layer::Ones, first, 0, 1, table);
    return of_unlinked({model, first, second, table, 0});
}

}  // namespace interloci::genes
