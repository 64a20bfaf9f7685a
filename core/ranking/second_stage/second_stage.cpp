#include "core/ranking/second_stage/second_stage.h"

#include <algorithm>
#include <functional>
#include <utility>

#include "core/ranking/second_stage/additive_model.h"
#include "core/work/portable_work.h"

namespace interloci {
namespace {

/// Gives one name to many short tasks, whose own names are those of the null model and the guided search.
class RenamingRunner final : public UnitRunner {
public:
    explicit RenamingRunner(UnitRunner& runner) : runner_(runner) {}

    void name_tasks(Message name) { name_ = std::move(name); }

    void run(const Message& /*task*/, UnitWork& work) override { runner_.run(name_, work); }
    std::size_t worker_count() const override { return runner_.worker_count(); }
    const Cancellation& cancellation() const override { return runner_.cancellation(); }
    void report(const ProgressEvent& event) override { runner_.report(event); }

private:
    UnitRunner& runner_;
    Message name_;
};

std::vector<double> added(std::vector<double> first, std::span<const double> second) {
    std::ranges::transform(first, second, first.begin(), std::plus<>());
    return first;
}

class SecondStageModel {
public:
    SecondStageModel(const Cohort& cohort, const RankingSettings& settings, long seed, TrainerPool& trainers,
                     UnitRunner& runner)
        : settings_(settings),
          seed_(seed),
          trainers_(trainers),
          runner_(runner),
          study_(cohort, settings, seed),
          network_(study_, seed) {}

    SecondStage train() {
        runner_.name_tasks(Message::tr("Second stage: fitting the SNPs' separate effects"));
        const AdditiveModel additive_model(study_, runner_);
        const SetGrowth growth(study_, second_stage_core_seconds(settings_), settings_.network, runner_);
        NetworkParts parts{additive_model.loci(), {}};
        additive_ = additive_model.predict(parts.singles);
        bool has_grown = true;
        for (int round = 0; round < SetGrowth::most_rounds && has_grown; ++round) {
            runner_.name_tasks(Message::tr("Second stage: growing and training, round %1").arg(round + 1));
            has_grown = growth.grow(
                round, values_at(added(network_.outputs(), additive_.whole), study_.split.training), parts);
            additive_ = additive_model.predict(parts.singles);
            if (network_.extend(parts.sets) || (has_grown && !network_.is_empty())) {
                train_sets();
            }
        }
        SecondStage stage{network_.evidence(parts.support),
                          {network_.attention_map(), network_.described_sets(), {}, std::move(epochs_)}};
        if (const std::vector<Index>& test = study_.split.test; !test.empty()) {
            stage.learned.prediction = measure_gain(study_.outcome, test, values_at(study_.families, test),
                                                    in_test(additive_.by_snps),
                                                    in_test(added(network_.outputs(), additive_.by_snps)));
        }
        return stage;
    }

private:
    std::vector<float> in_test(std::span<const double> predictions) const {
        const std::vector<double> chosen = values_at(predictions, study_.split.test);
        return {chosen.begin(), chosen.end()};
    }

    /// A saved unit holds the weights after every epoch, so a job that resumes reports them all again.
    void train_sets() {
        using Epochs = std::vector<std::vector<LearnedSet>>;
        const std::size_t epochs_before = epochs_.size();
        const SetTrainingRequest request = network_.request(additive_.whole, settings_.model.epochs);
        const std::vector<Epochs> trained = results_of_units<Epochs>(runner_, {}, 1, [&](std::size_t) {
            Epochs weights;
            trainers_.train_sets(
                request, [&](const std::vector<LearnedSet>& sets) { end_epoch(weights.emplace_back(sets)); });
            return weights;
        });
        for (const std::vector<LearnedSet>& sets :
             std::span(trained.front()).subspan(epochs_.size() - epochs_before)) {
            end_epoch(sets);
        }
    }

    void end_epoch(const std::vector<LearnedSet>& sets) {
        network_.set_weights(sets);
        const std::vector<double> outputs = network_.outputs();
        const std::vector<double> predictions = added(outputs, additive_.whole);
        const Outcome fitted{
            study_.outcome.is_binary, study_.outcome.targets, {predictions.begin(), predictions.end()}};
        const auto loss_in = [&](std::span<const Index> samples) {
            return mean_loss(fitted, samples, std::vector<float>(samples.size()));
        };
        TrainingEpoch epoch = epochs_.emplace_back(
            TrainingEpoch{.chrom = std::string(second_stage_model),
                          .seed = seed_,
                          .epoch = static_cast<int>(epochs_.size()) + 1,
                          .train_loss = loss_in(study_.split.training),
                          .test_loss = loss_in(study_.split.test),
                          .test_score = prediction_score(study_.outcome, study_.split.test,
                                                         in_test(added(outputs, additive_.by_snps)))});
        if (seed_ == settings_.model.seed) {
            epoch.attention_map = network_.attention_map();
        }
        runner_.report(std::move(epoch));
    }

    const RankingSettings& settings_;
    long seed_;
    TrainerPool& trainers_;
    RenamingRunner runner_;
    SplitStudy study_;
    SetNetwork network_;
    AdditivePredictions additive_;
    std::vector<TrainingEpoch> epochs_;
};

}  // namespace

std::vector<SecondStage> train_second_stage(const Cohort& cohort, const RankingSettings& settings,
                                            TrainerPool& trainers, UnitRunner& runner) {
    std::vector<SecondStage> by_seed;
    by_seed.reserve(settings.seeds);
    for (long seed = settings.model.seed; seed < settings.model.seed + settings.seeds; ++seed) {
        by_seed.push_back(SecondStageModel(cohort, settings, seed, trainers, runner).train());
    }
    return by_seed;
}

double second_stage_core_seconds(const RankingSettings& settings) {
    return settings.search_core_seconds / 2 / settings.seeds;
}

}  // namespace interloci
