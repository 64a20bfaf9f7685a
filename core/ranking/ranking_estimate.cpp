#include "core/ranking/ranking_estimate.h"

#include <algorithm>
#include <functional>

#include "core/background/fit_background.h"
#include "core/base/stopwatch.h"
#include "core/guided/search_size.h"
#include "core/ranking/model_groups.h"
#include "core/ranking/second_stage/second_stage.h"
#include "core/ranking/second_stage/set_choice.h"
#include "core/ranking/trainer_pool.h"
#include "core/ranking/training_samples.h"
#include "core/ranking/validation.h"
#include "core/work/quiet_runner.h"

namespace interloci {
namespace {

constexpr double calls_a_byte = 4;

/// At most this many SNPs, and samples from all over the cohort.
Cohort trial_cohort(const Cohort& cohort, std::size_t most_snps, std::size_t most_samples) {
    const std::size_t all = cohort.genotypes.sample_count();
    std::vector<Index> samples(std::min(all, most_samples));
    for (std::size_t place = 0; place < samples.size(); ++place) {
        samples[place] = place * all / samples.size();
    }
    const std::size_t snps = std::min(cohort.variants.size(), most_snps);
    Cohort trial{cohort.genotypes.select_snps(first_indices(snps)),
                 {cohort.variants.begin(), cohort.variants.begin() + snps},
                 {{}, cohort.trait.kind, values_at(cohort.trait.values, samples), {}, {}}};
    trial.genotypes.keep_samples(samples);
    for (const Covariate& covariate : cohort.covariates) {
        trial.covariates.push_back({{}, values_at(covariate.values, samples)});
    }
    return trial;
}

/// The seconds that a model of the trial's first SNPs would take over all its epochs.
double model_seconds(TrainerPool& trainers, const Cohort& trial, std::size_t snps, ModelSettings settings) {
    constexpr int trial_epochs = 3;
    const int epochs = settings.epochs;
    settings.epochs = trial_epochs;
    const Stopwatch watch;
    std::vector<double> ends;
    trainers.train({trial, first_indices(snps)}, settings,
                   [&](const TrainingEpoch&, const AttentionSnapshot&) { ends.push_back(watch.seconds()); });
    const double an_epoch = (ends.back() - ends.front()) / (trial_epochs - 1);
    return watch.seconds() + (epochs - trial_epochs) * an_epoch;
}

/// One value for each model, the largest first.
std::vector<double> snps_of_models(const Cohort& cohort, const RankingSettings& settings) {
    std::vector<double> sizes;
    for (const ModelGroup& group : model_groups(cohort.variants, settings.scope)) {
        sizes.insert(sizes.end(), settings.seeds, static_cast<double>(group.snps.size()));
    }
    std::ranges::sort(sizes, std::greater());
    return sizes;
}

/// Of a trainer with no model.
double library_bytes(const RankingSettings& settings) {
    return settings.devices.processor == Processor::Gpu ? 1.5e9 : 1.7e8;
}

Estimate size_training(const Cohort& cohort, const RankingSettings& settings, const UnitRunner& runner) {
    const ModelSettings& model = settings.model;
    const auto combinations =
        static_cast<double>(partition_combinations(model.partitions, model.combination_size).size());
    const auto samples = static_cast<double>(training_samples(cohort, settings).size());
    const std::size_t trainers = TrainerPool(settings.devices, runner).size();
    const std::vector<double> sizes = snps_of_models(cohort, settings);
    Estimate estimate;
    for (std::size_t place = 0; place < sizes.size(); ++place) {
        const double snps = sizes[place];
        // A trainer holds the calls by SNP and by sample, and each SNP's tables. We keep each model's
        // metrics.
        estimate.memory_bytes +=
            place < trainers ? library_bytes(settings) + snps * (2 * samples / calls_a_byte + 600) : 0;
        estimate.memory_bytes += snps * sizeof(float) * (3 + 1.0 * model.epochs / settings.seeds);
        const double attention_rows =
            std::min<double>(snps, AttentionTable::most_snps_per_chromosome) / settings.seeds;
        estimate.disk_bytes +=
            50.0 * model.epochs + attention_rows * (30 + 12 * model.epochs + 6 * combinations);
    }
    return estimate;
}

/// The pool by SNP and by sample, and for each worker a tile and the lists of its patterns' samples.
double search_bytes(const guided::StudyShape& shape, double core_seconds, std::size_t workers) {
    const auto pool = static_cast<double>(guided::size_search(shape, core_seconds).pool);
    return shape.samples * (2 * pool / calls_a_byte + 500.0 * workers);
}

guided::StudyShape second_stage_shape(const Cohort& cohort, const RankingSettings& settings) {
    guided::StudyShape shape = guided::shape_of(cohort);
    shape.samples = static_cast<std::size_t>(static_cast<double>(training_samples(cohort, settings).size()) *
                                             (1 - settings.model.test_fraction));
    return shape;
}

/// It holds the training samples' calls throughout, and beside them in turn a background, a search, and three
/// copies of the additive model's columns.
double second_stage_bytes(const Cohort& cohort, const RankingSettings& settings, std::size_t workers) {
    const guided::StudyShape shape = second_stage_shape(cohort, settings);
    const auto samples = static_cast<double>(shape.samples);
    const auto snps = static_cast<double>(shape.snps);
    const double columns = 2 * std::min<double>(snps, SetChoice::most_singles) + cohort.covariates.size();
    const double background =
        cohort.background
            ? estimate_background(cohort.genotypes, workers).memory_bytes +
                  sizeof(double) * static_cast<double>(cohort.background->covariance.rows.size())
            : 0;
    return snps * (samples / calls_a_byte + sizeof(guided::SnpTests)) +
           std::max({background, search_bytes(shape, second_stage_core_seconds(settings), workers),
                     3 * sizeof(double) * columns * samples});
}

/// A model's time is linear in its samples, and in its SNPs beyond a fixed part.
double training_seconds(const Cohort& cohort, const RankingSettings& settings, const UnitRunner& runner) {
    const std::vector<double> sizes = snps_of_models(cohort, settings);
    const Cohort trial = trial_cohort(cohort, std::min<std::size_t>(sizes.front(), 8192), 2048);
    const Stopwatch watch;
    TrainerPool trainer(settings.devices, runner);
    model_seconds(trainer, trial_cohort(trial, 1, 16), 1, settings.model);
    const double start = watch.seconds();
    const double fixed = model_seconds(trainer, trial, 1, settings.model);
    const double wide = model_seconds(trainer, trial, trial.variants.size(), settings.model);

    const double sample_factor =
        1.0 * training_samples(cohort, settings).size() / trial.genotypes.sample_count();
    std::vector<double> loads(trainer.size(), start);
    for (const double snps : sizes) {
        *std::ranges::min_element(loads) +=
            sample_factor * (fixed + std::max(wide - fixed, 0.0) * snps / trial.variants.size());
    }
    return std::ranges::max(loads);
}

double modelled_search_seconds(const guided::StudyShape& shape, double core_seconds) {
    return guided::estimated_seconds(guided::size_search(shape, core_seconds), shape);
}

/// What the search's own model of its cost must be multiplied by on this machine, from a small search.
double slowness_of_search(const Cohort& cohort, const UnitRunner& runner) {
    constexpr double trial_seconds = 0.5;
    const Cohort trial = trial_cohort(cohort, 2048, 16'384);
    QuietRunner quiet(runner.cancellation());
    const Stopwatch watch;
    guided_search(trial, trial_seconds, quiet);
    const double modelled = modelled_search_seconds(guided::shape_of(trial), trial_seconds);
    return modelled > 0 ? watch.seconds() / modelled / static_cast<double>(runner.worker_count()) : 0;
}

/// One seed's, by the same model. Most studies need a second round, and few a third.
double second_stage_seconds(const Cohort& cohort, const RankingSettings& settings) {
    const guided::StudyShape shape = second_stage_shape(cohort, settings);
    double seconds = 0;
    for (const int round : {0, 1}) {
        seconds += guided::estimated_seconds(
            SetGrowth::size_of_round(round, shape, second_stage_core_seconds(settings)), shape);
    }
    return seconds;
}

}  // namespace

Estimate size_ranking(const Cohort& cohort, const RankingSettings& settings, const UnitRunner& runner) {
    constexpr double bytes_of_a_written_row = 80;
    Estimate estimate;
    if (settings.method != RankMethod::SingleSnp) {
        estimate += size_training(cohort, settings, runner);
    }
    if (has_second_stage(settings.method)) {
        estimate += {.memory_bytes = library_bytes(settings) +
                                     second_stage_bytes(cohort, settings, runner.worker_count())};
    }
    if (settings.method == RankMethod::Combined) {
        estimate += {.memory_bytes = search_bytes(guided::shape_of(cohort), settings.search_core_seconds,
                                                  runner.worker_count())};
    }
    const auto snps = static_cast<double>(cohort.variants.size());
    estimate.tests = snps;
    estimate.memory_bytes += snps * (2 * sizeof(RankingRow) + sizeof(SingleRow));
    estimate.disk_bytes += snps * bytes_of_a_written_row;
    return estimate;
}

Estimate estimate_ranking(const Cohort& cohort, const RankingSettings& settings, const UnitRunner& runner) {
    Estimate estimate = size_ranking(cohort, settings, runner);
    if (settings.method != RankMethod::SingleSnp && !cohort.variants.empty()) {
        estimate.seconds += training_seconds(cohort, settings, runner);
    }
    if (has_second_stage(settings.method) && !cohort.variants.empty()) {
        const double guided =
            settings.method == RankMethod::Combined
                ? modelled_search_seconds(guided::shape_of(cohort), settings.search_core_seconds)
                : 0;
        estimate.seconds += slowness_of_search(cohort, runner) *
                            (settings.seeds * second_stage_seconds(cohort, settings) + guided);
    }
    return estimate;
}

}  // namespace interloci
