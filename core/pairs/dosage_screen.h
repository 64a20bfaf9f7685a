#pragma once

#include <array>
#include <cstdint>
#include <span>
#include <vector>

#include "core/kernels/carrier_planes.h"
#include "core/kernels/screens/allowance.h"
#include "core/pairs/dosage_sums.h"
#include "core/pairs/nominee.h"
#include "core/pairs/pair_fit.h"
#include "core/pairs/pair_space.h"
#include "core/pairs/screen_plan.h"

namespace interloci {

/// Spares the exact fit of most pairs of dosages that reach it. It takes the score test of the
/// dosages themselves, rounded to a byte each, in one pass over the samples. Covariates and a background get
/// the kernels' allowance. Its margins are tested, and not proved. Threads may share one.
class DosageScreen {
public:
    /// Σ w x, Σ w x² and Σ r x of one SNP's values x.
    using SnpSums = std::array<float, 3>;

    struct ModelTerms {
        const ScreenGroup* group = nullptr;
        const ScreenedTrait* trait = nullptr;
        std::vector<float> weights;
        std::vector<float> residuals;  ///< Those of a linear model have a variance of 1.
        double weight = 0;
        double residual = 0;
        double lopsidedness = 0;  ///< Logistic only: the weighted root mean square of 1 − 2 × risk.
        double bend =
            0;  ///< Logistic only: what unequal risks may add to a root, for each unit of the other terms'.
        bool has_background = false;
        std::vector<SnpSums> by_place;
    };

    /// At least the roots of the score statistics of the product, and of the terms before it.
    struct Roots {
        double interaction = 0;
        double main = 0;
        double weight = 0;  ///< Of the samples with both dosages.
    };

    /// The genotypes, the space and the plan must outlive this, and the space must have call errors.
    DosageScreen(const GenotypeMatrix& genotypes, const PairSpace& space,
                 std::span<const AdjustedModel> models, const ScreenPlan& plan,
                 const Cancellation& cancellation);

    /// Whether the additive statistic surely stays under the threshold. `counts` are those of the pair's
    /// calls.
    bool clears(const Nominee& nominee, const PairTable& counts, double threshold) const;
    /// The same from roots that were found in another way.
    bool clears(const Nominee& nominee, Roots roots, const screens::Table<DoubleLane>& counts,
                double threshold) const;
    /// For the exact fit of a pair that this did not clear. The nominee must outlive it.
    DosageFit::Cutoff cutoff(const Nominee& nominee, double threshold) const;

    std::span<const ModelTerms> models() const { return models_; }
    /// By sample: copies of the rarer allele in steps of 1 / 127, and 0 where missing.
    const std::uint8_t* values_at(std::size_t place) const { return values_at(place, 0, stride_); }
    /// Where only `count` of them are read, from sample `first`, which is the one pointed to.
    const std::uint8_t* values_at(std::size_t place, std::size_t first, std::size_t count) const {
        return values_.part<std::uint8_t>(start_ + place * stride_ + first, count).data();
    }
    bool is_on_disk() const { return values_.is_on_disk(); }
    /// The samples, and the zeros that pad them to whole cache lines.
    std::size_t stride() const { return stride_; }
    std::span<const Index> missing_at(std::size_t place) const { return missing_[place]; }

private:
    static ModelTerms terms_of(const AdjustedModel& model);
    void add_snp(Index snp, const std::uint8_t* ones);
    double highest_wald_root(const Nominee& nominee, Roots roots) const;
    Roots roots_of(const ModelTerms& model, std::size_t one, std::size_t other) const;

    const GenotypeMatrix& genotypes_;
    const PairSpace& space_;
    std::vector<ModelTerms> models_;
    std::size_t stride_;
    LargeBuffer values_;
    std::size_t start_;                        ///< The first value, on a cache line.
    std::vector<std::vector<Index>> missing_;  ///< By place.
};

}  // namespace interloci
