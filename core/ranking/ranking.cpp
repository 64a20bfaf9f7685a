#include "core/ranking/ranking.h"

#include <algorithm>
#include <functional>
#include <iterator>
#include <map>
#include <stdexcept>

#include "core/ranking/combined_scores.h"
#include "core/ranking/joined_metrics.h"

namespace interloci {
namespace {

/// Rows in file order, scored by the single-SNP test.
std::vector<RankingRow> single_snp_rows(const Cohort& cohort, const std::vector<SingleRow>& single) {
    std::vector<RankingRow> rows(single.size());
    for (std::size_t snp = 0; snp < rows.size(); ++snp) {
        RankingRow& row = rows[snp];
        row.snp = cohort.variants[snp].id;
        row.chrom = cohort.variants[snp].chrom;
        row.pos = cohort.variants[snp].pos;
        row.p_single = single[snp].p;
        row.score = single_snp_score(row.p_single);
    }
    return rows;
}

void announce_pools(std::span<const ModelGroup> groups, UnitRunner& runner) {
    for (const ModelGroup& group : groups) {
        if (group.chromosome_count > 1) {
            runner.report(Notice{false, Message::tr("%n sequences with few SNPs share the model named %1.",
                                                    "%n sequence with few SNPs has the model named %1.",
                                                    group.chromosome_count)
                                            .arg(group.name)});
        }
    }
}

/// Scores the rows, which are in file order, by the transformer, and adds what its training left.
void score_by_transformer(Ranking& ranking, const Cohort& cohort, const std::vector<SingleRow>& single,
                          const RankingSettings& settings, UnitRunner& runner) {
    // Impossible settings are refused before any process starts.
    partition_combinations(settings.model.partitions, settings.model.combination_size);
    const std::vector<ModelGroup> groups = model_groups(cohort.variants, settings.scope);
    if (settings.scope == Scope::Chromosome) {
        announce_pools(groups, runner);
    }
    TrainerPool trainers(settings.devices, runner);
    trainers.announce(runner);
    const TrainedModels models = train_models(cohort, groups, settings, trainers, runner);

    std::vector<SecondStage> second;
    if (has_second_stage(settings.method)) {
        trainers.keep_one();
        second = train_second_stage(cohort, settings, trainers, runner);
        ranking.interactions = second.front().learned;
        for (const SecondStage& later : std::span(second).subspan(1)) {
            std::ranges::copy(later.learned.epochs, std::back_inserter(ranking.interactions->epochs));
        }
    }

    const std::vector<double> evidence = group_evidence(groups, single);
    const JoinedMetrics joined = join_metrics(groups, models, evidence, second, settings.metric);
    const std::vector<double> scores = metric_scores(settings.metric, joined.attention, joined.gradient);
    for (std::size_t snp = 0; snp < scores.size(); ++snp) {
        RankingRow& row = ranking.rows[snp];
        row.attention = joined.attention[snp];
        row.gradient = joined.gradient[snp];
        row.stability = joined.stability[snp];
        row.score = scores[snp];
    }
    ranking.attention = attention_table(cohort.variants, groups, models, evidence, scores, settings);
    for (const std::vector<TrainedModel>& seeds : models) {
        for (const TrainedModel& model : seeds) {
            ranking.training.insert(ranking.training.end(), model.epochs.begin(), model.epochs.end());
        }
    }
}

/// Joins the transformer's scores in the rows, which are in file order, with the guided search.
void score_by_combination(Ranking& ranking, const Cohort& cohort, double inflation,
                          const RankingSettings& settings, UnitRunner& runner) {
    GuidedSearch search = guided_search(cohort, settings.search_core_seconds, runner,
                                        settings.background.whole, settings.network);
    if (const std::size_t snps =
            settings.network != nullptr ? settings.network->snps().size() : ranking.rows.size();
        snps > 1 && search.snps_paired < snps) {
        const Message paired = Message::number(search.snps_paired);
        runner.report(Notice{
            true,
            search.snps_searched < snps
                ? Message::tr(
                      "To keep to --budget, the guided search used the best %1 of %2 SNPs, and started from "
                      "pairs that hold one of the best %3. It misses sets in which no SNP is among those.")
                      .arg(Message::number(search.snps_searched), Message::number(snps), paired)
                : Message::tr("To keep to --budget, the guided search started from pairs that hold one of "
                              "the best %1 SNPs. It misses sets in which no SNP is among those.")
                      .arg(paired)});
    }
    std::vector<double> scores(ranking.rows.size());
    std::ranges::transform(ranking.rows, scores.begin(), &RankingRow::score);
    scores = combined_scores(search, scores, inflation);
    for (std::size_t snp = 0; snp < scores.size(); ++snp) {
        ranking.rows[snp].score = scores[snp];
    }
    ranking.guided_sets = std::move(search.sets);
}

/// Sorts rows that are in file order by their score, and numbers them.
void assign_ranks(std::vector<RankingRow>& rows) {
    std::ranges::stable_sort(rows, std::greater(), &RankingRow::score);
    std::map<std::string, long> ranked_in_chrom;
    long ranked = 0;
    for (RankingRow& row : rows) {
        row.rank = ++ranked;
        row.rank_in_chrom = ++ranked_in_chrom[row.chrom];
    }
}

}  // namespace

Ranking rank_snps(const Cohort& cohort, const std::vector<SingleRow>& single, const RankingSettings& settings,
                  UnitRunner& runner) {
    if (single.size() != cohort.variants.size()) {
        throw std::invalid_argument("the ranking needs one single-SNP test for each SNP");
    }
    Ranking ranking{single_snp_rows(cohort, single), {}, {}};
    if (settings.method != RankMethod::SingleSnp && !ranking.rows.empty()) {
        score_by_transformer(ranking, cohort, single, settings, runner);
    }
    if (settings.method == RankMethod::Combined) {
        score_by_combination(ranking, cohort, genomic_inflation(single), settings, runner);
    }
    assign_ranks(ranking.rows);
    return ranking;
}

}  // namespace interloci
