#pragma once

#include <cstdint>
#include <limits>
#include <optional>
#include <string>
#include <vector>

#include "core/background/leave_one_out.h"
#include "core/genotype/dataset.h"
#include "core/guided/guided_search.h"
#include "core/ranking/prediction_gain.h"
#include "core/ranking/training_devices.h"
#include "core/stats/single_snp.h"
#include "core/work/work_units.h"

namespace interloci {

enum class RankMethod {
    Combined,
    Transformer,  ///< Both stages.
    Partitioned,  ///< The first stage alone.
    SingleSnp,
};

enum class Metric { Sum, Product, Attention, Gradient };
enum class Scope { Chromosome, Genome };

inline bool has_second_stage(RankMethod method) {
    return method == RankMethod::Combined || method == RankMethod::Transformer;
}

/// The defaults are those of the options.
struct RankingSettings {
    RankMethod method{};
    Metric metric{};
    Scope scope{};
    ModelSettings model{};
    int seeds = 0;  ///< Models a chromosome, seeded `model.seed`, `model.seed` + 1 and so on.
    TrainingDevices devices{};
    /// The most that the guided search of the combined method may take. The second stage's may take half.
    double search_core_seconds = 0;
    LeftOutPredictions background{};  ///< Of a cohort that has one.
    /// The most that training may take, as far as leaving out samples can bring it about.
    double training_core_seconds = std::numeric_limits<double>::infinity();
    const SnpNetwork* network = nullptr;  ///< If given, sets grow only along its edges.
    std::vector<Index> families{};  ///< A label for each sample, as from find_families(); empty for none.
};

/// A row of ranking.tsv.
struct RankingRow {
    std::string snp;
    std::string chrom;
    std::int64_t pos = 0;
    long rank = 0;  ///< From 1.
    long rank_in_chrom = 0;
    double score = 0;                 ///< Higher is better, and comparable between chromosomes.
    double attention = not_a_number;  ///< From 0 to 1 over the genome; NaN where no model was trained.
    double gradient = not_a_number;   ///< The same.
    PValue p_single;
    /// The share of the seeds that put the SNP in the top 5% of all SNPs; NaN with fewer than two seeds.
    double stability = not_a_number;
};

/// The metric from a row's scaled attention and gradient, so it can be switched without training again.
inline double metric_score(Metric metric, double attention, double gradient) {
    switch (metric) {
        case Metric::Product:
            return attention * gradient;
        case Metric::Attention:
            return attention;
        case Metric::Gradient:
            return gradient;
        case Metric::Sum:
            break;
    }
    return attention + gradient;
}

/// The score of the single-SNP method: −log10 P, or 0 with no test.
inline double single_snp_score(PValue p) {
    return p.is_missing() ? 0 : p.neg_log10();
}

/// A row of attention.tsv: one SNP's column in the two heatmaps. Values are 0 or more, and share a scale.
struct AttentionRow {
    std::string snp;
    std::string chrom;
    std::int64_t pos = 0;
    int partition = 0;  ///< From 1.
    std::vector<float> by_epoch;
    std::vector<float> by_combination;  ///< NaN for a combination that leaves out the SNP's partition.
};

/// The attention of the first seed's models, for each chromosome's best SNPs.
struct AttentionTable {
    static constexpr std::size_t most_snps_per_chromosome = 1000;

    std::vector<std::string> combinations;  ///< Labels of `by_combination`, such as "1+2".
    std::vector<AttentionRow> rows;         ///< In file order.
};

/// A row of attention_sets.tsv: a set of the second stage.
struct AttendedSet {
    std::vector<Index> snps;  ///< In file order. They are not read back from a study.
    std::vector<std::string> ids;
    std::string form;       ///< As the search found it.
    double log10_odds = 0;  ///< That it has an effect, from the training samples, allowing for the search.
    double attention = 0;   ///< Of its strongest pair.

    bool is_probable() const { return log10_odds > 0; }
};

/// What the second stage has learned. All but the epochs is the first seed's.
struct LearnedInteractions {
    std::vector<AttentionCell> map{};            ///< The strongest first.
    std::vector<AttendedSet> sets{};             ///< The likeliest first.
    std::optional<PredictionGain> prediction{};  ///< Absent with no test samples.
    std::vector<TrainingEpoch> epochs{};         ///< They follow the first stage's in training.tsv.
};

/// The result of the ranking step.
struct Ranking {
    std::vector<RankingRow> rows;         ///< Every SNP, best first, ties in file order.
    std::vector<TrainingEpoch> training;  ///< Of the first stage, as is the attention.
    AttentionTable attention;
    std::vector<GuidedSet> guided_sets{};  ///< Of the combined method. They are not read back from a study.
    std::optional<LearnedInteractions> interactions{};  ///< Where there was a second stage.
};

/// Ranks the cohort's SNPs by the partitioned transformer of Graça et al. (2024) with or without a second
/// stage, by single-SNP tests, or by all of these with the guided search. `single` holds the single-SNP tests
/// in file order, under the cohort's null model. Models train in interloci-trainer processes, and each epoch
/// is reported to the runner as it ends.
Ranking rank_snps(const Cohort& cohort, const std::vector<SingleRow>& single, const RankingSettings& settings,
                  UnitRunner& runner);

}  // namespace interloci
