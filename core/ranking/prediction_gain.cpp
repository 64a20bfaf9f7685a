#include "core/ranking/prediction_gain.h"

#include <algorithm>
#include <array>
#include <cmath>
#include <utility>

#include "core/qc/family_joiner.h"
#include "core/ranking/validation.h"

namespace interloci {
namespace {

/// A resample with no cases, or with no controls, has no score.
ScoreInterval with_percentiles(double value, std::vector<double> resampled) {
    std::erase_if(resampled, [](double score) { return std::isnan(score); });
    if (std::isnan(value) || resampled.empty()) {
        return {};
    }
    std::ranges::sort(resampled);
    const std::size_t tail = resampled.size() / 40;
    return {value, resampled[tail], resampled[resampled.size() - 1 - tail]};
}

}  // namespace

PredictionGain measure_gain(const Outcome& outcome, std::span<const Index> test,
                            std::span<const Index> families, std::span<const float> additive,
                            std::span<const float> transformer) {
    constexpr int resamples = 1000;
    const auto scores_at = [&](std::span<const Index> places) {
        const std::vector<Index> samples = values_at(test, places);
        const double without = prediction_score(outcome, samples, values_at(additive, places));
        const double with = prediction_score(outcome, samples, values_at(transformer, places));
        return std::array{without, with, with - without};
    };
    const std::vector<std::vector<Index>> members = members_by_family(families);
    std::array<std::vector<double>, 3> resampled;
    Random random(1);
    for (int resample = 0; resample < resamples; ++resample) {
        std::vector<Index> places;
        for (std::size_t drawn = 0; drawn < members.size(); ++drawn) {
            const std::vector<Index>& family = members[random.below(members.size())];
            places.insert(places.end(), family.begin(), family.end());
        }
        const std::array<double, 3> scores = scores_at(places);
        for (std::size_t which = 0; which < scores.size(); ++which) {
            resampled[which].push_back(scores[which]);
        }
    }
    const std::array<double, 3> scores = scores_at(first_indices(test.size()));
    return {outcome.is_binary ? "auc" : "r2",
            std::ssize(test),
            std::ssize(members),
            with_percentiles(scores[0], std::move(resampled[0])),
            with_percentiles(scores[1], std::move(resampled[1])),
            with_percentiles(scores[2], std::move(resampled[2]))};
}

}  // namespace interloci
