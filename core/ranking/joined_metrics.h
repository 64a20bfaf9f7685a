#pragma once

#include <span>
#include <vector>

#include "core/ranking/second_stage/second_stage.h"
#include "core/ranking/training_work.h"

// A model's metrics give the relative importance of its own SNPs, on a scale that depends on its size and on
// how far it has overfitted. To compare models, each metric is rescaled so that its squares add up to the
// single-SNP evidence of the model's SNPs. The second stage's evidence is added to those squares.
namespace interloci {

/// For each group, the sum of its SNPs' single-SNP -ln P. With no association that is 1 a SNP, in a group of
/// any size. Kinship and ancestry raise it alike on all chromosomes, so the genome-wide background counts as
/// 1 a SNP too, and only what lies above it counts in full.
std::vector<double> group_evidence(std::span<const ModelGroup> groups, std::span<const SingleRow> single);

/// One value a SNP, in file order.
struct JoinedMetrics {
    std::vector<double> attention;  ///< The mean over the seeds, from 0 to 1 over the genome.
    std::vector<double> gradient;   ///< The same.
    std::vector<double> stability;  ///< As in RankingRow.
};

/// metric_score for each SNP.
std::vector<double> metric_scores(Metric metric, std::span<const double> attention,
                                  std::span<const double> gradient);

/// `second` has a model for each seed, or none.
JoinedMetrics join_metrics(std::span<const ModelGroup> groups, const TrainedModels& models,
                           std::span<const double> evidence, std::span<const SecondStage> second,
                           Metric metric);

/// The heatmaps' rows for the best SNPs by `scores`, on the scale of the first seed's joined attention.
AttentionTable attention_table(std::span<const Variant> variants, std::span<const ModelGroup> groups,
                               const TrainedModels& models, std::span<const double> evidence,
                               std::span<const double> scores, const RankingSettings& settings);

}  // namespace interloci
