// prediction_bench DATASETS
//
// How well the transformer's second stage predicts held-out samples, with default settings, on simulated
// studies of 1,000 SNPs on two chromosomes in 1,600 samples. Each figure is a mean with its standard error.
#include <fmt/core.h>

#include <cmath>
#include <numeric>

#include "core/background/fit_background.h"
#include "core/base/text.h"
#include "core/plan/step_settings.h"
#include "core/ranking/second_stage/second_stage.h"
#include "core/simulate/simulation.h"
#include "core/work/quiet_runner.h"

using namespace interloci;

namespace {

struct Study {
    Cohort cohort;
    std::vector<float> truth;  ///< What the true model predicts for each sample, up to its mean and scale.
};

Study simulated(const Interaction& interaction, TraitKind kind, std::uint64_t seed, UnitRunner& runner) {
    SimulatedStudy study =
        simulate_study(interaction, {.kind = kind, .chromosomes = 2, .seed = seed}, runner);
    std::vector<float> truth(study.dataset.samples.size());
    for (std::size_t sample = 0; sample < truth.size(); ++sample) {
        std::size_t cell = 0;
        for (const Index snp : study.causal) {
            cell = 3 * cell + study.dataset.genotypes.call(snp, sample);
        }
        truth[sample] = static_cast<float>(study.table.values[cell]);
    }
    return {make_cohort(std::move(study.dataset), 0), std::move(truth)};
}

/// The trait is replaced by noise, and by equal effects of this many SNPs that explain as much as the noise.
Study with_separate_effects(Study study, int snps, std::uint64_t seed) {
    Random random(seed);
    std::vector<double>& trait = study.cohort.trait.values;
    std::ranges::fill(study.truth, 0);
    for (int place = 0; place < snps; ++place) {
        const double frequency = counted_allele_frequency(study.cohort.genotypes.count_calls(place));
        const double effect = 1 / std::sqrt(2 * frequency * (1 - frequency) * snps);
        for (std::size_t sample = 0; sample < trait.size(); ++sample) {
            study.truth[sample] +=
                static_cast<float>(effect * (study.cohort.genotypes.call(place, sample) - 2 * frequency));
        }
    }
    for (std::size_t sample = 0; sample < trait.size(); ++sample) {
        const double value = study.truth[sample] + random.normal();
        trait[sample] = study.cohort.trait.kind == TraitKind::Quantitative ? value : value > 0 ? 1 : 0;
        study.truth[sample] /= std::numbers::sqrt2_v<float>;
    }
    return study;
}

std::string mean_and_error(const std::vector<double>& values) {
    const auto count = static_cast<double>(values.size());
    const double mean = std::accumulate(values.begin(), values.end(), 0.0) / count;
    const double squares = std::inner_product(values.begin(), values.end(), values.begin(), 0.0);
    return fmt::format("{:.4f} ± {:.4f}", mean,
                       std::sqrt(std::max(squares / count - mean * mean, 0.0) / (count - 1)));
}

void measure(std::string_view name, long datasets, const std::function<Study(std::uint64_t)>& make,
             UnitRunner& runner) {
    const RankingSettings settings = ranking_settings(AnalysisPlan(Command::Rank));
    TrainerPool trainers(settings.devices, runner);
    std::array<std::vector<double>, 4> scores;
    int gains_shown = 0;
    double widest_gap = 0;
    for (long seed = 1; seed <= datasets; ++seed) {
        Study study = make(seed);
        study.cohort.background = fit_background(study.cohort, usual_model(study.cohort.trait.kind),
                                                 AdjustFor::WhatDataShow, runner);
        const PredictionGain prediction =
            train_second_stage(study.cohort, settings, trainers, runner).front().learned.prediction.value();
        const SplitStudy samples(study.cohort, settings, settings.model.seed);
        const std::vector<Index>& test = samples.split.test;
        scores[0].push_back(prediction_score(samples.outcome, test, values_at(study.truth, test)));
        scores[1].push_back(prediction.additive.value);
        scores[2].push_back(prediction.transformer.value);
        scores[3].push_back(prediction.gain.value);
        gains_shown += prediction.shows_gain() ? 1 : 0;
        widest_gap = std::max(widest_gap, std::abs(scores[0].back() - scores[2].back()));
    }
    fmt::print(
        "{}: true model {}, additive {}, transformer {} (at most {:.3f} from the true), gain {}, shown in "
        "{}\n",
        name, mean_and_error(scores[0]), mean_and_error(scores[1]), mean_and_error(scores[2]), widest_gap,
        mean_and_error(scores[3]), gains_shown);
    std::fflush(stdout);
}

void measure_all(long datasets) {
    const Cancellation never;
    QuietRunner runner(never);
    const Interaction xor_pair{InteractionModel::Xor, {0.5, 0.5}, 0.2};
    const Interaction triple{InteractionModel::Additive, {0.2, 0.2, 0.2}, 0.4};
    const auto of = [&](const Interaction& interaction) {
        return
            [&](std::uint64_t seed) { return simulated(interaction, TraitKind::CaseControl, seed, runner); };
    };
    const auto separate = [&](TraitKind kind, int snps) {
        return [&, kind, snps](std::uint64_t seed) {
            return with_separate_effects(simulated(xor_pair, kind, seed, runner), snps, seed);
        };
    };
    measure("Random status, AUC", datasets, separate(TraitKind::CaseControl, 0), runner);
    measure("Additive triple, AUC", datasets, of(triple), runner);
    measure("20 additive SNPs, AUC", datasets, separate(TraitKind::CaseControl, 20), runner);
    measure("20 additive SNPs, R²", datasets, separate(TraitKind::Quantitative, 20), runner);
    measure("XOR pair, AUC", datasets, of(xor_pair), runner);
}

}  // namespace

int main(int argc, char** argv) {
    try {
        const long datasets = argc == 2 ? parse_integer(argv[1]).value_or(0) : 0;
        if (datasets < 2) {
            throw UsageError(Message::verbatim("The arguments are not understood."),
                             Message::verbatim("Give the number of datasets, at least 2."));
        }
        measure_all(datasets);
        return 0;
    } catch (const std::exception& exception) {
        std::fputs((describe(exception).message() + '\n').c_str(), stderr);
        return 1;
    }
}
