#include "core/transformer/network/set_training.h"

#include <ATen/TensorOperators.h>
#include <ATen/ops/cat.h>

#include <algorithm>
#include <numeric>
#include <utility>

#include "core/base/random.h"
#include "core/transformer/network/host_tensors.h"
#include "core/transformer/network/optimiser.h"

namespace interloci {
namespace {

/// The heads of all sets, side by side. Layer l holds the l-th token of every head that has one. The heads
/// with the most tokens come first, so each layer's queries are the first products of the layer before.
class SetLayers {
public:
    explicit SetLayers(const SetTrainingRequest& request)
        : request_(request), device_(device_of(request.device)) {
        for (std::size_t set = 0; set < request.sets.size(); ++set) {
            for (std::size_t head = 0; head < request.sets[set].heads.size(); ++head) {
                heads_.push_back({set, head});
            }
        }
        std::stable_sort(heads_.begin(), heads_.end(), [&](HeadPlace one, HeadPlace other) {
            return head_at(one).tokens.size() > head_at(other).tokens.size();
        });
        for (std::size_t layer = 0; layer < head_at(heads_.front()).tokens.size(); ++layer) {
            layer_sizes_.push_back(std::count_if(heads_.begin(), heads_.end(), [&](HeadPlace place) {
                return head_at(place).tokens.size() > layer;
            }));
        }
        add_parameters();
    }

    /// One step of Adam on the batch, at this share of the full rate.
    void learn(const std::vector<std::uint32_t>& batch, double share_of_rate) {
        const at::Tensor outputs = set_outputs(batch);
        const at::Tensor samples = index_tensor(batch, device_);
        const at::Tensor values = outputs.detach();
        const at::Tensor predicted = baselines_.index_select(0, samples) + gates_.matmul(values);
        const bool is_binary = request_.outcome.is_binary;
        const at::Tensor means = is_binary ? predicted.sigmoid() : predicted;
        const at::Tensor variances = is_binary ? means * (1 - means) : means.new_ones({1});
        // A set is there with the probability of its gate. This is the slope of the expected loss, given that
        // the set is there (Carbonetto and Stephens 2012), so a faint set learns its whole effect too.
        const at::Tensor slopes =
            means - targets_.index_select(0, samples) + (1 - gates_).unsqueeze(1) * variances * values;
        // The prior on each parameter is a standard normal about its start.
        const at::Tensor prior =
            ((tokens_ - first_tokens_).square().sum() + (weights_ - first_weights_).square().sum()) / 2;
        const double share_of_samples =
            static_cast<double>(batch.size()) / static_cast<double>(targets_.size(0));
        ((outputs * slopes).sum() + prior * share_of_samples).backward();
        optimiser_.step(share_of_rate);
    }

    std::vector<LearnedSet> sets() const {
        std::vector<LearnedSet> trained = request_.sets;
        const std::vector<float> weights = values_of(weights_);
        for (std::size_t head = 0; head < heads_.size(); ++head) {
            trained[heads_[head].set].heads[heads_[head].head].weight = weights[head];
        }
        const std::vector<float> values = values_of(tokens_);
        auto next = values.begin();
        for_each_token([&](HeadPlace place, std::size_t layer, std::size_t call) {
            trained[place.set].heads[place.head].tokens[layer].values[call] = *next++;
        });
        return trained;
    }

private:
    struct HeadPlace {
        std::size_t set;
        std::size_t head;
    };

    const SetHead& head_at(HeadPlace place) const { return request_.sets[place.set].heads[place.head]; }

    /// In the order of `tokens_`: by genotype, then by layer, and then by head.
    template <class Visit>
    void for_each_token(Visit visit) const {
        for (std::size_t call = 0; call < genotype_count; ++call) {
            for (std::size_t layer = 0; layer < layer_sizes_.size(); ++layer) {
                for (std::int64_t head = 0; head < layer_sizes_[layer]; ++head) {
                    visit(heads_[head], layer, call);
                }
            }
        }
    }

    at::Tensor vector_of(const std::vector<float>& values) const {
        return tensor_of(values, {static_cast<std::int64_t>(values.size())}, device_);
    }

    void add_parameters() {
        constexpr double rate = 0.1;
        std::vector<float> values;
        for_each_token([&](HeadPlace place, std::size_t layer, std::size_t call) {
            values.push_back(head_at(place).tokens[layer].values[call]);
        });
        std::vector<float> weights;
        std::vector<int> sets;
        for (const HeadPlace place : heads_) {
            weights.push_back(head_at(place).weight);
            sets.push_back(static_cast<int>(place.set));
        }
        std::vector<float> gates(request_.sets.size());
        std::transform(request_.sets.begin(), request_.sets.end(), gates.begin(),
                       [](const LearnedSet& set) { return set.gate; });
        first_tokens_ = vector_of(values).view({genotype_count, -1, 1});
        first_weights_ = vector_of(weights);
        tokens_ = optimiser_.add(first_tokens_.clone(), rate, Optimiser::Rule::Adam);
        weights_ = optimiser_.add(first_weights_.clone(), rate, Optimiser::Rule::Adam);
        heads_of_sets_ = partition_indicators(sets, gates.size(), device_);
        gates_ = vector_of(gates);
        targets_ = vector_of(request_.outcome.targets);
        baselines_ = vector_of(request_.outcome.baselines);
    }

    /// Genotypes × tokens × samples: one-hot calls, with the genotypes' frequencies for a missing one.
    at::Tensor one_hot_calls(const std::vector<std::uint32_t>& batch) const {
        std::vector<float> values(tokens_.numel() * batch.size());
        auto next = values.begin();
        for_each_token([&](HeadPlace place, std::size_t layer, std::size_t call) {
            const std::uint32_t member = head_at(place).tokens[layer].member;
            std::array<float, 4> by_call{0, 0, 0, request_.sets[place.set].frequencies[member][call]};
            by_call[call] = 1;
            const std::vector<std::uint8_t>& calls = request_.calls[place.set][member];
            next = std::transform(batch.begin(), batch.end(), next,
                                  [&](std::uint32_t sample) { return by_call[calls[sample]]; });
        });
        return tensor_of(std::move(values),
                         {genotype_count, tokens_.size(1), static_cast<std::int64_t>(batch.size())}, device_);
    }

    /// Sets × samples.
    at::Tensor set_outputs(const std::vector<std::uint32_t>& batch) const {
        const std::vector<at::Tensor> keys =
            (one_hot_calls(batch) * tokens_).sum(0).split_with_sizes(layer_sizes_);
        std::vector<at::Tensor> products{keys.front()};
        for (std::size_t layer = 1; layer < keys.size(); ++layer) {
            const std::vector<at::Tensor> parts = products.front().split_with_sizes(
                {layer_sizes_[layer], layer_sizes_[layer - 1] - layer_sizes_[layer]});
            products.front() = parts[1];
            products.insert(products.begin(), parts[0] * keys[layer]);
        }
        return (heads_of_sets_ * weights_).mm(at::cat(products));
    }

    const SetTrainingRequest& request_;
    at::Device device_;
    std::vector<HeadPlace> heads_;
    std::vector<std::int64_t> layer_sizes_;
    at::Tensor heads_of_sets_;
    at::Tensor gates_;
    at::Tensor targets_;
    at::Tensor baselines_;
    at::Tensor first_tokens_;
    at::Tensor first_weights_;

    Optimiser optimiser_;
    at::Tensor tokens_;  ///< Genotypes × tokens × 1.
    at::Tensor weights_;
};

}  // namespace

void descend_on_sets(const SetTrainingRequest& request,
                     const std::function<void(const std::vector<LearnedSet>&)>& on_epoch) {
    // Batches grow with the study, so that the noise of the steps keeps below that of the data.
    const std::size_t batches = std::min<std::size_t>(12, request.outcome.targets.size());
    SetLayers layers(request);
    Random random(request.seed, 3);
    std::vector<std::uint32_t> samples(request.outcome.targets.size());
    std::iota(samples.begin(), samples.end(), 0);
    const double steps = static_cast<double>(batches) * request.epochs;
    double step = 0;
    for (int epoch = 0; epoch < request.epochs; ++epoch) {
        random.shuffle(samples);
        for (std::size_t batch = 0; batch < batches; ++batch) {
            // The rate rises through the first epoch, since Adam's first steps are large whatever the
            // gradient.
            const double left = 1 - step++ / steps;
            const double risen = std::min(step / static_cast<double>(batches), 1.0);
            layers.learn({samples.data() + samples.size() * batch / batches,
                          samples.data() + samples.size() * (batch + 1) / batches},
                         risen * left * left);
        }
        on_epoch(layers.sets());
    }
}

}  // namespace interloci
