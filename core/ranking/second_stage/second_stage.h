#pragma once

#include <vector>

#include "core/ranking/ranking.h"
#include "core/ranking/second_stage/set_network.h"
#include "core/ranking/trainer_pool.h"

// The transformer's second stage: one model of the whole genome, in which SNPs and the sets that it has
// learned are queries. In each round it grows by the sets with the steepest gradient, and then trains.
namespace interloci {

/// One seed's model.
struct SecondStage {
    std::vector<SetEvidence> evidence;
    LearnedInteractions learned;
};

/// A model for each seed. Each training is a unit of the runner, and each epoch is reported to it.
std::vector<SecondStage> train_second_stage(const Cohort& cohort, const RankingSettings& settings,
                                            TrainerPool& trainers, UnitRunner& runner);

/// The time that one seed's searches may take.
double second_stage_core_seconds(const RankingSettings& settings);

}  // namespace interloci
