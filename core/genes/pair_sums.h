#pragma once

#include <span>
#include <vector>

#include "core/genes/group_profile.h"
#include "core/kernels/carrier_planes.h"

namespace interloci::genes {

/// Σ weight × x₁ × x₂ for each SNP of one group, the anchor, with each SNP of some others, the partners.
///
/// The counting kernels sum the weights by the two SNPs' calls, as integers, so every instruction set gives
/// the same bits. Taking the covariates out is then a product of two small matrices. It is for one thread.
class PairSums {
public:
    /// Of the anchor's SNPs. Their lists take some tens of megabytes.
    static constexpr std::size_t calls_listed_at_once = std::size_t{1} << 20;

    /// The sums of one anchor with a range of the partners.
    class Table {
    public:
        /// With the SNPs of one of those partners.
        const double* row(std::size_t anchor_snp, std::size_t partner) const {
            return &sums_[anchor_snp][starts_[partner] - first_lane_];
        }

    private:
        friend PairSums;
        DoubleMatrix sums_;
        std::span<const std::size_t> starts_;
        std::size_t first_lane_ = 0;
    };

    /// The model and the partners must outlive this, and this its tables.
    PairSums(const ScoreModel& model, std::span<const GroupProfile* const> partners,
             const KernelSet& kernels);

    void compute(Layer layer, const GroupProfile& anchor, std::size_t first_partner, std::size_t end_partner,
                 Table& table);

private:
    void add_counts(Layer layer, const GroupProfile& anchor, std::size_t first_snp, std::size_t end_snp,
                    Table& table);

    const ScoreModel& model_;
    std::vector<std::size_t> starts_{0};  ///< Each partner's first lane, and the end of the last.
    CarrierPlanes planes_;
    DoubleMatrix call_values_;  ///< [call − 1][lane]
    std::array<DoubleMatrix, all_layers.size()>
        factors_;  ///< The lanes' covariate sums, above their clearing.

    CallBytes calls_;
    RowList carriers_;
    std::vector<std::array<RowList, plane_count>> lists_;  ///< [anchor's SNP][call − 1]
    AlignedVector<std::int32_t> counts_;
    AlignedVector<std::uint32_t> scratch_;
};

}  // namespace interloci::genes
