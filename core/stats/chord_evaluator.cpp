#include "core/stats/chord_evaluator.h"

#include <algorithm>
#include <cmath>
#include <utility>

#include "core/base/cpu_clones.h"
#include "core/stats/logistic_batch.h"

namespace interloci {
namespace {

/// Replaces the weights, the residuals, the scores and the deviance, and leaves the other moments.
INTERLOCI_AVX2_CLONES
void sum_gradient(const AdjustedModel& model, const SampleCells& cells, std::span<const double> cell_shifts,
                  std::span<const double> given_slopes, CellMoments& moments) {
    const std::size_t stride = model.basis().stride();
    std::vector<double> slopes(stride);
    std::ranges::copy(given_slopes, slopes.begin());
    std::ranges::fill(moments.weights, 0);
    std::ranges::fill(moments.residuals, 0);
    std::ranges::fill(moments.scores, 0);
    moments.deviance = 0;
    LogisticBatch batch;
    for (std::size_t sample = 0; sample < model.samples().size();) {
        sample =
            batch.fill(sample, cells, model.samples(), model.basis().row(0), stride, model.log_odds().data(),
                       cell_shifts.data(), given_slopes.empty() ? nullptr : slopes.data());
        moments.deviance += 2 * batch.evaluate();
        batch.add_scores(moments.scores.data(), stride);
        for (std::size_t place = 0; place < batch.size; ++place) {
            moments.weights[batch.cells[place]] += batch.weights[place];
            moments.residuals[batch.cells[place]] += batch.residuals[place];
        }
    }
}

INTERLOCI_AVX2_CLONES
double sum_deviance(const AdjustedModel& model, const SampleCells& cells, const double* cell_shifts) {
    double loss = 0;
    LogisticBatch batch;
    for (std::size_t sample = 0; sample < model.samples().size();) {
        sample = batch.fill(sample, cells, model.samples(), nullptr, 0, model.log_odds().data(), cell_shifts,
                            nullptr);
        loss += batch.evaluate();
    }
    return 2 * loss;
}

}  // namespace

ChordEvaluator::ChordEvaluator(const AdjustedModel& model, const SampleCells& cells, CellMoments at_null)
    : model_(model), cells_(cells), earlier_(std::move(at_null)) {
    // With fewer covariates, their products cost less than the further steps.
    constexpr std::size_t fewest_covariates = 17;
    // A fit that needs more is not served well, and goes on by Newton's method.
    constexpr int most_chords = 8;
    chords_left_ =
        model.basis().size() < fewest_covariates ? 0 : std::min(most_chords, model.newton().most_steps / 4);
}

void ChordEvaluator::operator()(std::span<const double> cell_shifts, std::span<const double> slopes,
                                CellMoments& moments) {
    if (chords_left_-- > 0 && try_chord(cell_shifts, slopes, moments)) {
        return;
    }
    sum_logistic(cells_, model_.samples(), model_.basis(), model_.log_odds(), cell_shifts, slopes, moments);
    if (chords_left_ > 0) {
        earlier_ = moments;
    }
}

/// Each cell keeps its covariates' means and their spread about those. So a covariate that is collinear with
/// the cells stays so.
bool ChordEvaluator::try_chord(std::span<const double> cell_shifts, std::span<const double> slopes,
                               CellMoments& moments) const {
    constexpr double most_change = 0.05;
    moments = earlier_;
    sum_gradient(model_, cells_, cell_shifts, slopes, moments);
    double total = 0;
    double changes = 0;
    for (std::size_t cell = 0; cell < moments.weights.size(); ++cell) {
        const double before = earlier_.weights[cell];
        const double growth = before > 0 ? moments.weights[cell] / before - 1 : 0;
        total += before;
        changes += std::abs(moments.weights[cell] - before);
        const double* sums = &earlier_.covariate_sums[cell * moments.stride];
        add_multiple(&moments.covariate_sums[cell * moments.stride], growth, sums, moments.stride);
        for (std::size_t row = 0; row < moments.covariates && growth != 0; ++row) {
            add_multiple(&moments.products[row * moments.stride], growth * sums[row] / before, sums,
                         row / 4 * 4 + 4);
        }
    }
    return changes < most_change * total;
}

double logistic_deviance(const AdjustedModel& model, const SampleCells& cells,
                         std::span<const double> cell_shifts) {
    return sum_deviance(model, cells, cell_shifts.data());
}

CellMoments logistic_moments_at_null(const AdjustedModel& model, const SampleCells& cells) {
    CellMoments moments = model.moments(cells);
    moments.deviance = logistic_deviance(model, cells, std::vector<double>(cells.count));
    return moments;
}

}  // namespace interloci
