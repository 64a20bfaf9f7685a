#include "core/power/power_study.h"

#include <fmt/core.h>

#include <algorithm>
#include <cmath>
#include <iterator>
#include <utility>

#include "core/base/checksum.h"
#include "core/kernels/device.h"
#include "core/marginal/marginal_scan.h"
#include "core/power/gene_pair_trial.h"
#include "core/ranking/combined_scores.h"
#include "core/ranking/joined_metrics.h"
#include "core/work/for_each_unit.h"
#include "core/work/quiet_runner.h"

namespace interloci {
namespace {

Scenario scenario_of(const Interaction& interaction) {
    const std::vector<double>& frequencies = interaction.minor_allele_frequencies;
    return {std::string(model_name(interaction.model)), frequencies.size(), frequencies.front(),
            interaction.heritability};
}

/// One dataset, and the ranks that it has had so far.
class Trial {
public:
    Trial(const PowerStudy& study, const Interaction& interaction, int replicate, TrainerPool& trainers,
          const Cancellation& cancellation)
        : study_(study),
          trainers_(trainers),
          runner_(cancellation),
          scenario_(scenario_of(interaction)),
          seed_(dataset_seed(interaction, study.settings.model.seed, replicate)),
          has_hub_(interaction.model == InteractionModel::Hub) {
        SimulatedStudy simulated = study.simulate(interaction, seed_, runner_);
        simulated.dataset.count_minor_alleles();
        // No method is expected to find a hub's partners.
        for (std::size_t place = 0; place < simulated.causal.size();
             place += has_hub_ ? simulated.table.order() : 1) {
            causal_.push_back(simulated.causal[place]);
        }
        genes_ = std::move(simulated.genes);
        cohort_ = make_cohort(std::move(simulated.dataset), 0);
        single_ = test_single_snps(cohort_, runner_);
    }

    std::vector<DatasetRanks> run() {
        for (const Named<RankMethod>& method : study_.methods) {
            if (method.value == RankMethod::SingleSnp) {
                record({method.name}, single_scores(&SingleRow::p));
            } else {
                record_trained(method);
            }
        }
        record({"chi-square"}, single_scores(&SingleRow::p_genotypic));
        if (has_hub_) {
            record_marginal();
        }
        if (!genes_.empty()) {
            record_genes();
        }
        return std::move(ranks_);
    }

private:
    void record_marginal() {
        const std::vector<Index> all = first_indices(cohort_.variants.size());
        const std::vector<PValue> p_values = marginal_p_values(
            cohort_, {usual_model(cohort_.trait.kind), &choose_kernels("auto"), all, all}, runner_);
        std::vector<double> scores(all.size());
        std::ranges::transform(p_values, scores.begin(), single_snp_score);
        record({std::string(marginal_ranker)}, scores);
        const auto tests = std::ranges::count_if(p_values, [](PValue p) { return !p.is_missing(); });
        const Index weakest = std::ranges::min(causal_, {}, [&](Index snp) { return scores[snp]; });
        ranks_.back().p_adjusted = p_values[weakest].corrected(std::log(std::max<double>(tests, 1)));
    }

    void record_genes() {
        const GenePairTrial trial = try_gene_pairs(cohort_, genes_, causal_, runner_);
        std::vector<double> scores(trial.by_snp.size());
        std::ranges::transform(trial.by_snp, scores.begin(), single_snp_score);
        record({std::string(gene_ranker)}, scores);
        ranks_.back().p_adjusted = trial.p_adjusted;
    }

    std::vector<double> single_scores(PValue SingleRow::* test) const {
        std::vector<double> scores(single_.size());
        std::ranges::transform(single_, scores.begin(),
                               [&](const SingleRow& row) { return single_snp_score(row.*test); });
        return scores;
    }

    TrainedModels train(Partitioning partitioning, std::span<const ModelGroup> groups) {
        RankingSettings settings = study_.settings;
        settings.model.partitions = partitioning.partitions;
        settings.model.combination_size = partitioning.combination_size;
        return train_models(cohort_, groups, settings, trainers_, runner_);
    }

    /// One training serves every method and metric, and one second stage and one search every partitioning.
    void record_trained(const Named<RankMethod>& method) {
        const std::vector<ModelGroup> groups = model_groups(cohort_.variants, study_.settings.scope);
        for (std::size_t each = trained_.size(); each < study_.partitionings.size(); ++each) {
            trained_.push_back(train(study_.partitionings[each], groups));
        }
        if (has_second_stage(method.value) && second_stage_.empty()) {
            second_stage_ = train_second_stage(cohort_, study_.settings, trainers_, runner_);
        }
        std::optional<GuidedSearch> search;
        if (method.value == RankMethod::Combined) {
            search = guided_search(cohort_, study_.settings.search_core_seconds, runner_);
        }
        for (std::size_t each = 0; each < trained_.size(); ++each) {
            const auto [partitions, combination_size] = study_.partitionings[each];
            const JoinedMetrics joined = join_metrics(
                groups, trained_[each], group_evidence(groups, single_),
                has_second_stage(method.value) ? second_stage_ : std::span<const SecondStage>(), Metric::Sum);
            for (const Named<Metric>& metric : study_.metrics) {
                const std::vector<double> scores =
                    metric_scores(metric.value, joined.attention, joined.gradient);
                record({method.name, metric.name, partitions, combination_size},
                       search ? combined_scores(*search, scores, genomic_inflation(single_)) : scores);
            }
        }
    }

    void record(Ranker ranker, const std::vector<double>& scores) {
        std::vector<long> ranks(causal_.size());
        std::ranges::transform(causal_, ranks.begin(), [&](Index snp) {
            return std::ranges::count_if(scores, [&](double other) { return !(other < scores[snp]); });
        });
        std::ranges::sort(ranks);
        ranks_.push_back({scenario_, static_cast<long>(seed_), std::move(ranker), std::ssize(scores), ranks});
    }

    const PowerStudy& study_;
    TrainerPool& trainers_;
    QuietRunner runner_;
    Scenario scenario_;
    std::uint64_t seed_;
    bool has_hub_;
    std::vector<Index> causal_;
    std::vector<PlantedGene> genes_;
    Cohort cohort_;
    std::vector<SingleRow> single_;
    std::vector<TrainedModels> trained_;  ///< By partitioning.
    std::vector<SecondStage> second_stage_;
    std::vector<DatasetRanks> ranks_;
};

}  // namespace

std::uint64_t dataset_seed(const Interaction& interaction, long study_seed, int replicate) {
    constexpr std::uint64_t seeds_allowed = 2'000'000'000;
    const Scenario scenario = scenario_of(interaction);
    const std::string key =
        fmt::format("{} {} {} {} {} {} {}", study_seed, scenario.model, *scenario.order, *scenario.maf,
                    scenario.heritability.value_or(-1), interaction.marginal_share.value_or(-1), replicate);
    Checksum checksum;
    checksum.add(std::as_bytes(std::span(key)));
    return std::stoull(checksum.digest(), nullptr, 16) % seeds_allowed;
}

std::vector<DatasetRanks> rank_simulated_datasets(const PowerStudy& study, UnitRunner& runner) {
    std::vector<std::vector<DatasetRanks>> by_dataset(study.interactions.size() * study.datasets);
    TrainerPool trainers(study.settings.devices, runner);
    trainers.announce(runner);
    for_each_unit(
        runner,
        Message::tr("Ranking %n simulated datasets", "Ranking %n simulated dataset", by_dataset.size()),
        by_dataset.size(), [&](std::size_t unit) {
            const auto replicate = static_cast<int>(unit % study.datasets);
            by_dataset[unit] = Trial(study, study.interactions[unit / study.datasets], replicate, trainers,
                                     runner.cancellation())
                                   .run();
        });
    std::vector<DatasetRanks> ranks;
    for (std::vector<DatasetRanks>& dataset : by_dataset) {
        std::ranges::move(dataset, std::back_inserter(ranks));
    }
    return ranks;
}

}  // namespace interloci
