#include "core/transformer/network/training.h"

#include <algorithm>
#include <cmath>
#include <limits>
#include <numeric>
#include <string_view>
#include <utility>

#include "core/ranking/validation.h"
#include "core/transformer/network/network.h"
#include "core/transformer/network/set_training.h"
#include "core/transformer/tokens/spectral_positions.h"

namespace interloci {
namespace {

template <class T>
std::vector<T> in_snp_order(const TokenMatrix& tokens, const std::vector<T>& by_slot) {
    std::vector<T> by_snp(by_slot.size());
    for (std::size_t slot = 0; slot < by_slot.size(); ++slot) {
        by_snp[tokens.snps[slot]] = by_slot[slot];
    }
    return by_snp;
}

std::vector<float> slot_positions(const GenotypeMatrix& genotypes, std::span<const Index> slot_snps) {
    const std::vector<float> by_snp =
        spectral_positions(genotypes.snp_count(), ld_neighbours(genotypes), token_width);
    std::vector<float> by_slot;
    for (const Index snp : slot_snps) {
        const auto position = std::span(by_snp).subspan(snp * token_width, token_width);
        by_slot.insert(by_slot.end(), position.begin(), position.end());
    }
    return by_slot;
}

/// One pass over the samples in the order given. Returns the prediction for each, from before its step.
std::vector<float> train_epoch(Network& network, const std::vector<Index>& samples, std::size_t batch_size) {
    // Batches are of equal size, so that no step rests on a handful of samples.
    const std::size_t batches = (samples.size() + batch_size - 1) / batch_size;
    std::vector<float> predictions;
    for (std::size_t batch = 0; batch < batches; ++batch) {
        const std::vector<Index> members(samples.data() + samples.size() * batch / batches,
                                         samples.data() + samples.size() * (batch + 1) / batches);
        const std::vector<float> part = network.learn(members);
        predictions.insert(predictions.end(), part.begin(), part.end());
    }
    return predictions;
}

void require_finite(const std::vector<float>& values) {
    if (!std::ranges::all_of(values, [](float value) { return std::isfinite(value); })) {
        throw UsageError(Message::tr("The model's training diverged."),
                         Message::tr("Choose a smaller --learning-rate."));
    }
}

ModelMetrics train(TrainingRequest request, const EpochSink& on_epoch) {
    const ModelSettings& settings = request.settings;
    // The split comes first, so that one seed holds out the same samples on every chromosome.
    Random random(settings.seed);
    SampleSplit split = split_samples(request.trait, request.kind, settings.test_fraction, random);
    const Outcome outcome = training_outcome(request.trait, request.kind, request.covariates, split.training);

    std::vector<Index> snps = first_indices(request.genotypes.snp_count());
    random.shuffle(snps);
    const TokenMatrix tokens =
        make_token_matrix(request.genotypes, snps, settings.partitions, split.training);
    request.genotypes.keep_samples(split.training);
    Network network(tokens, slot_positions(request.genotypes, snps), settings, request.device, outcome,
                    random);
    request.genotypes = {};

    ModelMetrics metrics;
    metrics.partition = in_snp_order(tokens, slot_partitions(tokens));
    double lowest_loss = std::numeric_limits<double>::infinity();
    for (int epoch = 1; epoch <= settings.epochs; ++epoch) {
        random.shuffle(split.training);
        const std::vector<float> fitted = train_epoch(network, split.training, settings.batch_size);
        require_finite(fitted);
        const std::vector<float> predicted = network.predict(split.test);
        require_finite(predicted);
        const double test_loss = mean_loss(outcome, split.test, predicted);
        const AttentionSpread spread = network.attention();
        metrics.attention_by_epoch.push_back(in_snp_order(tokens, spread.by_slot));
        on_epoch({.chrom = {},
                  .epoch = epoch,
                  .train_loss = mean_loss(outcome, split.training, fitted),
                  .test_loss = test_loss,
                  .test_score = prediction_score(outcome, split.test, predicted)},
                 {metrics.attention_by_epoch.back(), metrics.partition, spread.combination_factors});
        // Early stopping. Weak signals stand out best before noise is fitted, and strong ones after they have
        // explained their neighbours away. The held-out loss tells which is the case.
        if (split.test.empty() || test_loss < lowest_loss) {
            lowest_loss = test_loss;
            network.remember();
        }
    }
    network.restore();
    // The held-out samples have been scored for the last time, so the ranking need not do without them.
    random.shuffle(split.test);
    train_epoch(network, split.test, settings.batch_size);
    const AttentionSpread attention = network.attention();
    metrics.attention = in_snp_order(tokens, attention.by_slot);
    metrics.combination_factors = attention.combination_factors;
    metrics.gradient = in_snp_order(tokens, network.gradient(split.training));
    require_finite(metrics.attention);
    require_finite(metrics.gradient);
    return metrics;
}

/// Calls `work`, and turns LibTorch's failures to allocate into our own.
auto explaining_memory(const auto& work) {
    try {
        return work();
    } catch (const std::exception& exception) {
        // No type for a failed allocation is common to all versions of LibTorch.
        const std::string_view message = exception.what();
        if (message.find("DefaultCPUAllocator") != std::string_view::npos) {
            throw std::bad_alloc();
        }
        if (message.find("out of memory") != std::string_view::npos) {
            throw ResourceError(
                {}, Message::tr("The GPU's memory ran out in training."),
                Message::tr("Use fewer --threads, or --scope chromosome, or --train-device cpu."));
        }
        throw;
    }
}

}  // namespace

ModelMetrics train_model(TrainingRequest request, const EpochSink& on_epoch) {
    return explaining_memory([&] { return train(std::move(request), on_epoch); });
}

void train_sets(const SetTrainingRequest& request, const SetEpochSink& on_epoch) {
    explaining_memory([&] { descend_on_sets(request, on_epoch); });
}

}  // namespace interloci
