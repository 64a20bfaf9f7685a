#pragma once

#include <cstdint>
#include <memory>
#include <vector>

#include "core/base/random.h"
#include "core/ranking/model_settings.h"
#include "core/ranking/outcome.h"
#include "core/transformer/tokens/token_matrix.h"

// Its source file includes LibTorch, so this is C++17.
namespace interloci {

GpuSurvey survey_torch_gpus();

/// How far attention varies with the genotypes.
struct AttentionSpread {
    /// For each slot, the standard deviation over the training samples of the attention that the SNP's call
    /// draws, with the other SNPs at their average: the mean over its combinations, in even shares.
    std::vector<float> by_slot;
    /// For each combination, what it multiplies a SNP's attention by, relative to the mean combination.
    std::vector<float> combination_factors;
};

/// The partitioned transformer of Graça et al. (2024), with the attention of Vaswani et al. (2017). One
/// encoder layer with one head and one learned query, whose keys are split into partitions and attended to in
/// every combination of these. No trait value is ever an input.
class Network {
public:
    using Samples = std::vector<std::uint32_t>;

    /// `positions` is slots × token_width. `tokens`, `outcome` and `random` must outlive the network.
    Network(const TokenMatrix& tokens, const std::vector<float>& positions, const ModelSettings& settings,
            TrainingDevice device, const Outcome& outcome, Random& random);
    ~Network();

    /// One step of training. Returns the predictions from before it.
    std::vector<float> learn(const Samples& batch);
    /// What the genotypes add to the samples' baselines.
    std::vector<float> predict(const Samples& samples) const;

    /// Keeps a copy of the parameters as they are now, and goes back to it.
    void remember();
    void restore();

    AttentionSpread attention() const;
    /// For each slot, the root mean square over the samples of gradient × (one-hot call − frequencies).
    std::vector<float> gradient(const Samples& samples) const;

private:
    class Layers;
    std::unique_ptr<Layers> layers_;
};

}  // namespace interloci
