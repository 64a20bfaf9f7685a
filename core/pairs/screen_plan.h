#pragma once

#include <array>
#include <span>
#include <vector>

#include "core/kernels/screens/allowance.h"
#include "core/pairs/screen_layer.h"
#include "core/stats/adjusted_model.h"
#include "core/work/work_units.h"

namespace interloci {

using DoubleLane = screens::ScalarLane<double>;

/// Values for each SNP that a screen reads (see snp_term): a row for each term, indexed by place. A row that
/// is not needed is empty. The others are padded with zeros to a multiple of `padding`.
struct SnpTermTable {
    static constexpr std::size_t padding = 512;
    std::array<std::vector<float>, snp_term::count> rows;

    /// With 0 for a term that is not needed.
    screens::SnpTerms<DoubleLane> of_pair(std::size_t one, std::size_t other) const;
};

struct ScreenedTrait {
    std::size_t model = 0;  ///< Its place among the models that the plan was made from.
    std::size_t layer = 0;  ///< Linear only: the others have just their starting layers.
    TraitConstants constants{};
    SnpTermTable terms{};
};

/// Traits that share their samples and their basis of covariates, and so all layers but their own.
struct ScreenGroup {
    enum class Kind {
        Table,     ///< Logistic with no covariates. It starts with the controls and the cases.
        Linear,    ///< It starts with the samples.
        Logistic,  ///< With covariates or a background. It starts with the controls, the cases and two layers
                   ///< of fitted risks.
    };

    Kind kind{};
    std::size_t first_layer = 0;
    std::size_t starting_layers = 0;
    SnpTermTable terms{};
    std::vector<ScreenedTrait> traits{};

    /// For one of the traits, which must be adjusted, and the places and counts of a pair.
    screens::PairAllowance<DoubleLane> allowance(const ScreenedTrait& trait, Coding coding,
                                                 std::size_t anchor, std::size_t partner,
                                                 const screens::Table<DoubleLane>& counts) const;
};

/// What a plan's rounding is tuned for. Tuning affects only speed, with one exception: a plan for byte
/// kernels is valid only for the additive coding, so it is made only without `has_genotypic`.
struct ScreenAim {
    /// The expected final threshold. The smaller it is, the more coarsely traits may be rounded.
    double likely_p;
    bool has_genotypic;
    bool is_for_gpu;  ///< A GPU counts so quickly that it would wait for the fits of a coarse plan.
    bool has_byte_kernels = false;
};

/// The layers and constants with which any device screens some traits.
struct ScreenPlan {
    ScreenPlan(const GenotypeMatrix& genotypes, std::span<const Index> snps,
               std::span<const AdjustedModel> models, ScreenAim aim, UnitRunner& runner);

    /// Makes the layers for another aim, from the same genotypes and models. What was measured stays.
    void tune(const GenotypeMatrix& genotypes, std::span<const AdjustedModel> models, ScreenAim aim);

    std::vector<ScreenLayer> layers;
    std::vector<ScreenGroup> groups;
};

/// Those with no call.
std::vector<Index> missing_samples(const GenotypeMatrix& genotypes, Index snp);

/// A linear model's residuals, centred and scaled to give it a residual variance of 1.
struct StandardResiduals {
    std::vector<double> values;
    double scale = 0;  ///< 0 if they do not vary.
    double samples = 0;
};

StandardResiduals standard_residuals(const AdjustedModel& model);

/// The critical values for `p`, valid for pairs with at most this many samples.
ScreenThresholds screen_thresholds(PValue p, RegressionModel model, std::size_t samples);

}  // namespace interloci
