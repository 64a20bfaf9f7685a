#include "core/genes/pair_sums.h"

#include <algorithm>

#include "core/base/cpu_clones.h"

namespace interloci::genes {
namespace {

std::vector<Index> snps_of_all(std::span<const GroupProfile* const> groups) {
    std::vector<Index> snps;
    for (const GroupProfile* group : groups) {
        snps.insert(snps.end(), group->snps().begin(), group->snps().end());
    }
    return snps;
}

/// `counts` and `values` have a run of lanes for each of the partner's calls but 0.
INTERLOCI_WIDEST_CLONES
void add_valued_counts(double factor, const std::int32_t* counts, std::size_t count_stride,
                       const double* values, std::size_t value_stride, std::span<double> sums) {
    for (std::size_t lane = 0; lane < sums.size(); ++lane) {
        sums[lane] += factor * (counts[lane] * values[lane] +
                                counts[count_stride + lane] * values[value_stride + lane] +
                                counts[2 * count_stride + lane] * values[2 * value_stride + lane]);
    }
}

}  // namespace

PairSums::PairSums(const ScoreModel& model, std::span<const GroupProfile* const> partners,
                   const KernelSet& kernels)
    : model_(model),
      planes_(model.cohort().genotypes, snps_of_all(partners), kernels),
      call_values_(plane_count, planes_.snp_count()),
      counts_(plane_count * planes_.lanes()) {
    const std::size_t covariates = model.covariate_count();
    factors_.fill(DoubleMatrix(2 * covariates, planes_.snp_count()));
    for (const GroupProfile* partner : partners) {
        const std::size_t start = starts_.back();
        starts_.push_back(start + partner->size());
        for (std::size_t snp = 0; snp < partner->size(); ++snp) {
            for (std::size_t plane = 0; plane < plane_count; ++plane) {
                call_values_[plane][start + snp] = partner->call_values()[snp][1 + plane];
            }
        }
        for (const Layer layer : all_layers) {
            DoubleMatrix& factors = factors_[static_cast<std::size_t>(layer)];
            for (std::size_t row = 0; row < covariates; ++row) {
                std::ranges::copy(partner->covariate_sums(layer)[row], &factors[row][start]);
                std::ranges::copy(partner->clearing()[row], &factors[covariates + row][start]);
            }
        }
    }
}

/// With v a SNP's call values, q the covariates and a its clearing, x = v − qᵀa. So
/// Σ w x₁ x₂ = Σ w v₁ v₂ − a₁ᵀ Σ w q x₂ − (Σ w q v₁)ᵀ a₂.
void PairSums::compute(Layer layer, const GroupProfile& anchor, std::size_t first_partner,
                       std::size_t end_partner, Table& table) {
    table.starts_ = starts_;
    table.first_lane_ = starts_[first_partner] / 8 * 8;
    table.sums_.reset(anchor.size(), starts_[end_partner] - table.first_lane_);
    const std::size_t at_once = std::max<std::size_t>(calls_listed_at_once / model_.sample_count(), 1);
    for (std::size_t first = 0; first < anchor.size(); first += at_once) {
        add_counts(layer, anchor, first, std::min(first + at_once, anchor.size()), table);
    }

    const std::size_t covariates = model_.covariate_count();
    const DoubleMatrix cleared_away =
        matrix_product(model_.weights(layer).covariate_products, anchor.clearing());
    DoubleMatrix factors(2 * covariates, anchor.size());
    for (std::size_t row = 0; row < covariates; ++row) {
        for (std::size_t snp = 0; snp < anchor.size(); ++snp) {
            factors[row][snp] = -anchor.clearing()[row][snp];
            factors[covariates + row][snp] = -anchor.covariate_sums(layer)[row][snp] - cleared_away[row][snp];
        }
    }
    add_cross_product(factors, factors_[static_cast<std::size_t>(layer)], table.sums_, table.first_lane_);
}

/// Blocks are the outer loop, so that each stays in the cache for all the anchor's SNPs.
void PairSums::add_counts(Layer layer, const GroupProfile& anchor, std::size_t first_snp, std::size_t end_snp,
                          Table& table) {
    const SampleWeights& weights = model_.weights(layer);
    lists_.resize(std::max(lists_.size(), end_snp - first_snp));
    for (std::size_t snp = first_snp; snp < end_snp; ++snp) {
        calls_.assign(model_.cohort().genotypes, anchor.snps()[snp]);
        carriers_.select_carriers(weights.list, calls_);
        for (std::uint8_t plane = 0; plane < plane_count; ++plane) {
            lists_[snp - first_snp][plane].select(carriers_, calls_, 1 + plane);
        }
    }
    const std::size_t lanes = planes_.lanes();
    const std::size_t end_lane = table.first_lane_ + table.sums_.columns();
    for (std::size_t start = table.first_lane_, end = 0; start < end_lane; start = end) {
        end = std::min((start / lanes + 1) * lanes, end_lane);
        for (std::size_t snp = first_snp; snp < end_snp; ++snp) {
            for (std::size_t plane = 0; plane < plane_count; ++plane) {
                if (const RowList& list = lists_[snp - first_snp][plane]; list.chunk_count() > 0) {
                    planes_.sum_rows(start / lanes, list, counts_.data(), lanes, scratch_);
                    add_valued_counts(weights.unit * anchor.call_values()[snp][1 + plane],
                                      &counts_[start % lanes], lanes, &call_values_[0][start],
                                      call_values_.stride(),
                                      table.sums_[snp].subspan(start - table.first_lane_, end - start));
                }
            }
        }
    }
}

}  // namespace interloci::genes
