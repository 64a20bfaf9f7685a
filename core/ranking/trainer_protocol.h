#pragma once

#include <functional>
#include <span>
#include <tuple>
#include <vector>

#include "core/base/child_process.h"
#include "core/base/progress.h"
#include "core/genotype/dataset.h"
#include "core/ranking/learned_set.h"
#include "core/ranking/model_settings.h"

// What passes between the ranking and a trainer process: a request, then a reply for each epoch, then the
// model's metrics or a problem; the same for the second stage, whose epochs are its result; or a question
// about GPUs, and its answer. Both programs come from one build, so numbers travel as they lie in memory.
namespace interloci {

/// What one model learns from.
struct TrainingData {
    const Cohort& cohort;
    std::span<const Index> snps;
    std::span<const double> background{};  ///< A further covariate, if it is not empty.
    std::span<const Index> samples{};      ///< Ascending; empty for all.
};

/// What a trainer is sent. It holds no name of a sample or of a SNP.
struct TrainingRequest {
    ModelSettings settings;
    TrainingDevice device;
    TraitKind kind{};
    std::vector<double> trait;
    std::vector<Covariate> covariates;  ///< With no names.
    GenotypeMatrix genotypes;           ///< SNPs in map order.
};

/// One model's importance metrics for its SNPs, in the request's order and on the model's own scale.
struct ModelMetrics {
    std::vector<float> attention;
    std::vector<float> gradient;
    std::vector<int> partition;  ///< From 0.
    std::vector<std::vector<float>> attention_by_epoch;
    /// For each combination, the factor from a SNP's attention to its attention within that combination.
    std::vector<float> combination_factors;

    template <class Self>
    static auto fields(Self& self) {
        return std::tie(self.attention, self.gradient, self.partition, self.attention_by_epoch,
                        self.combination_factors);
    }
};

/// A model's attention after an epoch. The members are those of ModelMetrics.
struct AttentionSnapshot {
    std::vector<float> attention;
    std::vector<int> partition;
    std::vector<float> combination_factors;

    template <class Self>
    static auto fields(Self& self) {
        return std::tie(self.attention, self.partition, self.combination_factors);
    }
};

/// Gets an epoch's number and losses; the rest of the event is the caller's to fill in.
using EpochSink = std::function<void(TrainingEpoch, const AttentionSnapshot&)>;

/// Gets the second stage's weights after each epoch.
using SetEpochSink = std::function<void(const std::vector<LearnedSet>&)>;

/// What a trainer can do.
struct TrainerServices {
    std::function<ModelMetrics(TrainingRequest, const EpochSink&)> train;
    std::function<void(const SetTrainingRequest&, const SetEpochSink&)> train_sets;
    std::function<GpuSurvey()> survey_gpus;
};

/// The ranking's side: asks for a model of the data. Throws the trainer's Error, or what the
/// channel throws.
ModelMetrics request_training(const Channel& channel, const TrainingData& data, const ModelSettings& settings,
                              TrainingDevice device, const EpochSink& on_epoch);

/// The same for the second stage.
void request_set_training(const Channel& channel, const SetTrainingRequest& request,
                          const SetEpochSink& on_epoch);

/// The same for the GPUs that the trainer can use.
GpuSurvey request_gpu_survey(const Channel& channel);

/// The trainer's side: answers one request. Returns false after a failure, which it has
/// reported.
bool serve_training(const Channel& channel, const TrainerServices& services);

}  // namespace interloci
