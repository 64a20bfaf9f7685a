#pragma once

#include <array>
#include <cstdint>
#include <tuple>
#include <vector>

#include "core/ranking/model_settings.h"
#include "core/ranking/outcome.h"

// The second stage's network, as plain numbers. Files that include LibTorch read this, so it is C++17.
namespace interloci {

/// What one head sees of one SNP.
struct SetToken {
    std::uint32_t member = 0;       ///< The SNP's place in its set.
    std::array<float, 3> values{};  ///< By genotype. A missing call gets their mean.
};

/// A chain of attention: the first token is the query for the second, their product is the query for the
/// third, and so on. Its output is the last product times the weight.
struct SetHead {
    float weight = 0;
    std::vector<SetToken> tokens{};

    template <class Self>
    static auto fields(Self& self) {
        return std::tie(self.weight, self.tokens);
    }
};

/// SNPs that attend to each other. The set's output is the sum of its heads'.
struct LearnedSet {
    std::vector<std::array<float, 3>>
        frequencies{};  ///< By member, of its genotypes in the training samples.
    std::vector<SetHead> heads{};
    /// The share of its output that the network adds to a prediction: the probability that the set is more
    /// than the luck of the search, or 0 if that is under a half.
    float gate = 0;

    template <class Self>
    static auto fields(Self& self) {
        return std::tie(self.frequencies, self.heads, self.gate);
    }
};

/// By member of a set, one byte a sample: 0 to 2, or 3 for a missing call.
using SetCalls = std::vector<std::vector<std::uint8_t>>;

/// What a trainer is sent for the second stage. It holds training samples alone.
struct SetTrainingRequest {
    int epochs = 0;
    long seed = 0;
    TrainingDevice device{};
    Outcome outcome{};  ///< Its baselines are the additive model's predictions.
    std::vector<LearnedSet> sets{};
    std::vector<SetCalls> calls{};  ///< By set.

    template <class Self>
    static auto fields(Self& self) {
        return std::tie(self.epochs, self.seed, self.device, self.outcome.is_binary, self.outcome.targets,
                        self.outcome.baselines, self.sets, self.calls);
    }
};

}  // namespace interloci
