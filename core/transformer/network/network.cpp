#include "core/transformer/network/network.h"

#include <ATen/TensorOperators.h>
#include <c10/core/impl/DeviceGuardImplInterface.h>
#include <torch/cuda.h>

#include <algorithm>
#include <cmath>
#include <numeric>

#include "core/transformer/network/optimiser.h"
#include "core/transformer/network/packed_attention.h"
#include "core/transformer/network/sparse_weights.h"
#include "core/transformer/network/tiled_attention.h"

namespace interloci {
namespace {

using at::Tensor;
using Tensors = AttentionSums::Tensors;

constexpr auto width = static_cast<std::int64_t>(token_width);
/// A step trains a random few of many combinations, as dropout would, so its cost does not grow with them.
constexpr std::size_t most_combinations_a_step = 24;
/// Samples in one pass outside training, which bounds the memory.
constexpr std::size_t samples_a_pass = 256;
constexpr double table_rate_factor = 10;
/// Attention starts nearly uniform. A long query would amplify rare genotypes before there was evidence for
/// them.
constexpr double query_scale = 0.03;
constexpr double head_scale = 0.25;
constexpr double hidden_scale = 0.25;
constexpr double output_scale = 0.1;
/// Attention logits are squeezed into ± this, so that the softmax needs no running maximum.
constexpr double logit_limit = 2;

std::unique_ptr<AttentionSums> attention_sums(const TokenMatrix& tokens, TrainingDevice device) {
    if (device.processor == Processor::Cpu) {
        return std::make_unique<PackedAttention>(tokens);
    }
    return std::make_unique<TiledAttention>(tokens, device_of(device));
}

/// Combinations × partitions: 1 where the partition takes part.
Tensor membership_matrix(const ModelSettings& settings, at::Device device) {
    const auto combinations = partition_combinations(settings.partitions, settings.combination_size);
    std::vector<float> values(combinations.size() * settings.partitions);
    for (std::size_t combination = 0; combination < combinations.size(); ++combination) {
        for (const int partition : combinations[combination]) {
            values[combination * settings.partitions + partition] = 1;
        }
    }
    return tensor_of(values, {static_cast<std::int64_t>(combinations.size()), settings.partitions}, device);
}

template <class Visit>
void for_each_pass(const Network::Samples& samples, Visit visit) {
    for (std::size_t first = 0; first < samples.size(); first += samples_a_pass) {
        const std::size_t last = std::min(first + samples_a_pass, samples.size());
        visit(Network::Samples(samples.data() + first, samples.data() + last));
    }
}

}  // namespace

GpuSurvey survey_torch_gpus() {
    // A ROCm LibTorch also calls its GPUs CUDA devices.
    return {c10::impl::hasDeviceGuardImpl(at::kCUDA), static_cast<int>(torch::cuda::device_count())};
}

class Network::Layers {
public:
    Layers(const TokenMatrix& tokens, const std::vector<float>& positions, const ModelSettings& settings,
           TrainingDevice device, const Outcome& outcome, Random& random)
        : outcome_(outcome),
          random_(random),
          device_(device_of(device)),
          sparsity_(settings.sparsity),
          attention_(attention_sums(tokens, device)),
          codings_(tokens, device_),
          positions_(tensor_of(positions, {codings_.frequencies.size(1), width}, device_)),
          slot_partitions_(partition_indicators(slot_partitions(tokens), tokens.partition_count, device_)),
          membership_(membership_matrix(settings, device_)),
          partition_sizes_(slot_partitions_.mv(codings_.frequencies.sum(0))) {
        add_parameters(settings.learning_rate);
    }

    std::vector<float> learn(const Samples& batch) {
        const Tables tables = make_tables();
        const Tensors sums = attention_->sums(tables.weights, vectors_, batch);
        const Tensor predictions = read_out(sums, tables.value_projection, some_combinations());
        std::vector<float> values = values_of(predictions);
        std::vector<float> slopes(batch.size());
        for (std::size_t member = 0; member < batch.size(); ++member) {
            // Under both losses the gradient at the prediction is the fitted mean minus the target. It is not
            // divided by the batch's size: the optimiser is scale-invariant, and all samples then weigh the
            // same.
            const float whole = outcome_.baselines[batch[member]] + values[member];
            const float fitted = outcome_.is_binary ? 1 / (1 + std::exp(-whole)) : whole;
            slopes[member] = fitted - outcome_.targets[batch[member]];
        }
        predictions.backward(tensor_of(slopes, predictions.sizes(), device_));
        optimiser_.step();
        return values;
    }

    std::vector<float> predict(const Samples& samples) const {
        const at::NoGradGuard no_grad;
        const Tables tables = make_tables();
        std::vector<float> predictions;
        for_each_pass(samples, [&](const Samples& batch) {
            const Tensors sums = attention_->sums(tables.weights, vectors_, batch);
            const std::vector<float> part = values_of(read_out(sums, tables.value_projection, membership_));
            predictions.insert(predictions.end(), part.begin(), part.end());
        });
        return predictions;
    }

    AttentionSpread attention() const {
        const at::NoGradGuard no_grad;
        const Tensor weights = make_tables().weights;
        const Tensor& frequencies = codings_.frequencies;
        const Tensor mean = (frequencies / frequencies.sum(0).clamp_min(1e-9) * weights).sum(0);
        const Tensor spread = (frequencies * (weights - mean).square()).sum(0).sqrt();
        const Tensor denominators = membership_.mv(slot_partitions_.mv((frequencies * weights).sum(0))) + 1;
        const Tensor factors = (membership_.mv(partition_sizes_) + 1) / denominators;
        const Tensor partition_factors = membership_.t().mv(factors) / membership_.sum(0);
        return {values_of(spread * slot_partitions_.t().mv(partition_factors)),
                values_of(factors / factors.mean())};
    }

    std::vector<float> gradient(const Samples& samples) const {
        const Tables tables = make_tables();
        const Tensor weights = tables.weights.detach();
        const Tensor vectors = vectors_.detach();
        Tensor squares = weights.new_zeros({weights.size(1)});
        for_each_pass(samples, [&](const Samples& batch) {
            Tensors sums = attention_->sums(weights, vectors, batch);
            for (Tensor& sum : sums) {
                sum = sum.detach().requires_grad_();
            }
            const Tensor total = read_out(sums, tables.value_projection.detach(), membership_).sum();
            total.backward({}, false, false, at::TensorList(sums));
            squares += attention_->squared_effects(weights, vectors, batch, {sums[0].grad(), sums[1].grad()});
        });
        return values_of((squares / static_cast<double>(samples.size())).sqrt());
    }

    Optimiser& optimiser() { return optimiser_; }

private:
    /// What a step computes once, for all of its samples.
    struct Tables {
        Tensor weights;  ///< Genotypes × slots: the softmax's terms.
        Tensor value_projection;
    };

    /// From our own generator, whose numbers are the same with every LibTorch and on every device.
    Tensor normal_tensor(at::IntArrayRef shape, double deviation) {
        std::vector<float> values(c10::multiply_integers(shape));
        std::generate(values.begin(), values.end(),
                      [&] { return static_cast<float>(deviation * random_.normal()); });
        return tensor_of(values, shape, device_);
    }

    void add_parameters(double rate) {
        const std::int64_t slots = positions_.size(0);
        const auto dense = [&](const Tensor& values) {
            return optimiser_.add(values, rate, Optimiser::Rule::Adam);
        };
        vectors_ = optimiser_.add(positions_.new_zeros({contrast_count, slots, width}),
                                  table_rate_factor * rate, Optimiser::Rule::Proportional);
        // The query starts as the direction that raises the prediction. It takes the place of the paper's
        // embedding of the label, without seeing the label.
        const Tensor direction = normal_tensor({width}, 1).sign();
        query_ = dense(direction * query_scale);
        const Tensor identity = positions_.new_ones({width}).diag();
        projections_ = dense(identity + normal_tensor({3, width, width}, 0.02));
        hidden_weights_ = dense(normal_tensor({width, width}, hidden_scale));
        hidden_bias_ = dense(normal_tensor({width}, 0.5));
        output_weights_ = dense(normal_tensor({width, width}, output_scale));
        head_ = dense(direction * head_scale);
        bias_ = dense(positions_.new_zeros({1}));
    }

    Tables make_tables() const {
        const Tensors sparse = keep_largest(projections_, sparsity_).unbind();
        // query · (Wk token) = (Wkᵀ query) · token, so no key is ever formed.
        const Tensor probe = sparse[1].mv(sparse[0].mv(query_)) / std::sqrt(width);
        const Tensors along = vectors_.view({-1, width}).mv(probe).view({contrast_count, -1}).unbind();
        const Tensor logits =
            positions_.mv(probe) + codings_.additive * along[0] + codings_.dominance * along[1];
        return {((logits / logit_limit).tanh() * logit_limit).exp(), sparse[2]};
    }

    Tensor some_combinations() {
        std::vector<std::int64_t> chosen(membership_.size(0));
        if (chosen.size() <= most_combinations_a_step) {
            return membership_;
        }
        std::iota(chosen.begin(), chosen.end(), 0);
        random_.shuffle(chosen);
        chosen.resize(most_combinations_a_step);
        return membership_.index_select(0, index_tensor(chosen, device_));
    }

    /// From the partitions' sums to one prediction a sample, through the combinations in `membership`.
    Tensor read_out(const Tensors& sums, const Tensor& value_projection, const Tensor& membership) const {
        const std::int64_t combinations = membership.size(0);
        const Tensor values = sums[0].matmul(value_projection).flatten(1);
        // The 1 is an empty token, which a sample with no calls attends to. A mean of n centred tokens
        // shrinks as 1/√n, which the factor undoes.
        const Tensor factors =
            (membership.mv(partition_sizes_) + 1).sqrt().unsqueeze(1) / (membership.mm(sums[1]) + 1);
        const Tensor attended = membership.mm(values).view({combinations, -1, width}) * factors.unsqueeze(2);
        const Tensor hidden = hidden_bias_.addmm(attended.view({-1, width}), hidden_weights_).tanh();
        // Pooling before the second linear layer is equivalent and cheaper. The hidden layer's value at zero
        // input is subtracted, so an untrained network predicts the baseline.
        const Tensor pooled = hidden.view_as(attended).mean(0) - hidden_bias_.tanh();
        return bias_.addmv(attended.mean(0).addmm(pooled, output_weights_), head_);
    }

    const Outcome& outcome_;
    Random& random_;
    at::Device device_;
    double sparsity_;
    std::unique_ptr<AttentionSums> attention_;
    CodingTensors codings_;
    Tensor positions_;
    Tensor slot_partitions_;  ///< Partitions × slots.
    Tensor membership_;
    Tensor partition_sizes_;  ///< The mean number of calls that a sample has in each.

    Optimiser optimiser_;
    Tensor vectors_;
    Tensor query_;
    Tensor projections_;  ///< Of the query, the keys and the values.
    Tensor hidden_weights_;
    Tensor hidden_bias_;
    Tensor output_weights_;
    Tensor head_;
    Tensor bias_;
};

Network::Network(const TokenMatrix& tokens, const std::vector<float>& positions,
                 const ModelSettings& settings, TrainingDevice device, const Outcome& outcome, Random& random)
    : layers_(std::make_unique<Layers>(tokens, positions, settings, device, outcome, random)) {}

Network::~Network() = default;

std::vector<float> Network::learn(const Samples& batch) {
    return layers_->learn(batch);
}

std::vector<float> Network::predict(const Samples& samples) const {
    return layers_->predict(samples);
}

void Network::remember() {
    layers_->optimiser().remember();
}

void Network::restore() {
    layers_->optimiser().restore();
}

AttentionSpread Network::attention() const {
    return layers_->attention();
}

std::vector<float> Network::gradient(const Samples& samples) const {
    return layers_->gradient(samples);
}

}  // namespace interloci
