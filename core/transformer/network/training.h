#pragma once

#include "core/ranking/trainer_protocol.h"

namespace interloci {

/// Trains one model on the calling thread. On one machine, the same request gives the same metrics.
/// Throws UsageError if training diverges, and ResourceError if the GPU's memory runs out.
ModelMetrics train_model(TrainingRequest request, const EpochSink& on_epoch);

/// The same for the second stage's sets.
void train_sets(const SetTrainingRequest& request, const SetEpochSink& on_epoch);

}  // namespace interloci
