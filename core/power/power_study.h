#pragma once

#include <functional>
#include <string>
#include <vector>

#include "core/power/power_rows.h"
#include "core/ranking/ranking.h"
#include "core/simulate/simulation.h"

namespace interloci {

/// A value of an enumeration, and what the tables call it.
template <class Value>
struct Named {
    Value value;
    std::string name;
};

struct Partitioning {
    int partitions = 0;
    int combination_size = 0;
};

/// What to simulate, and the rankers to compare on it.
struct PowerStudy {
    std::vector<Interaction> interactions;
    int datasets = 0;  ///< Of each interaction.
    /// Makes one dataset. Called from several threads at once.
    std::function<SimulatedStudy(const Interaction&, std::uint64_t seed, UnitRunner&)> simulate;
    /// The genotypic test of each SNP alone ("chi-square") is always measured beside them, and so is the test
    /// of marginal epistasis ("marginal") for a hub, and that of genes ("genes") for a pair of genes.
    std::vector<Named<RankMethod>> methods;
    std::vector<Named<Metric>> metrics;
    std::vector<Partitioning> partitionings;
    RankingSettings settings;  ///< For all that the lists above do not set. Its seed is the study's.
};

/// The seed of an interaction's dataset number `replicate`. It does not depend on what else is simulated, so
/// a study may be run in parts, or extended.
std::uint64_t dataset_seed(const Interaction& interaction, long study_seed, int replicate);

/// Simulates each dataset and ranks it with each ranker, several datasets at once.
std::vector<DatasetRanks> rank_simulated_datasets(const PowerStudy& study, UnitRunner& runner);

}  // namespace interloci
