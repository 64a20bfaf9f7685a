#pragma once

#include <memory>
#include <optional>
#include <string>

#include "core/study/study_results.h"
#include "ui/drawing/plot.h"

// Every plot that the window and the report show. None is null: with no data, a plot says what is missing.
// A `metric` left empty means the score as saved in ranking.tsv.
namespace interloci::ui {

/// The share of a chromosome's SNPs above the cut-off line.
inline constexpr double top_ranked_share = 0.05;

/// Training and test loss beside the test score, by epoch: a thin line a model, and their mean. An empty
/// `chrom` takes every model.
std::unique_ptr<Plot> training_plot(const std::vector<TrainingEpoch>& training, TraitKind kind,
                                    const std::string& chrom = {});

enum class AttentionAxis { Epoch, Combination };

/// Attention to one chromosome's best SNPs, by epoch or by combination of partitions. An empty `chrom` takes
/// every chromosome.
std::unique_ptr<Plot> attention_plot(const AttentionTable& attention, const std::string& chrom,
                                     AttentionAxis rows);
std::unique_ptr<Plot> attention_plot(const AttentionTable& attention, const std::string& chrom,
                                     AttentionAxis rows, PositionUnit unit);

/// The second stage's attention between the SNPs of its strongest cells, which come first in `cells`.
std::unique_ptr<Plot> attention_map_plot(std::vector<AttentionCell> cells, PositionUnit unit);

/// Every SNP's ranking score along the genome.
std::unique_ptr<Plot> genome_score_plot(const StudyResults& study, std::optional<Metric> metric = {});

/// Every SNP's own P value along the genome, with Bonferroni's threshold.
std::unique_ptr<Plot> manhattan_plot(const StudyResults& study);

/// The same for every SNP's interaction with an exposure.
std::unique_ptr<Plot> exposure_plot(const StudyResults& study);

/// The same for every SNP's marginal epistasis, with that family's threshold.
std::unique_ptr<Plot> marginal_plot(const StudyResults& study);

/// The P value of a hub's pair with its best partner in each stretch of the genome.
std::unique_ptr<Plot> hub_partner_plot(const StudyResults& study, const std::string& lead);

/// One chromosome's scores with the cut-off, above the single-SNP P values of the same SNPs.
std::unique_ptr<Plot> chromosome_score_plot(const StudyResults& study, const std::string& chrom,
                                            std::optional<Metric> metric = {});

/// The single-SNP P values against those that chance would give, with λ.
std::unique_ptr<Plot> qq_plot(const StudyResults& study);

/// Ideograms, banded when the build is known, with the top-ranked SNPs and arcs between each finding's
/// members; between the best pairs' where there are no findings.
std::unique_ptr<Plot> chromosome_view_plot(const StudyResults& study);

/// A finding's genotype combinations: what was observed in each, and what main effects alone predict.
/// `reference` is as contrast_cells() takes it.
std::unique_ptr<Plot> genotype_grid_plot(const Finding& finding, TraitKind kind,
                                         const std::string& reference = {});

}  // namespace interloci::ui
