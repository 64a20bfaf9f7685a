#include "core/genes/score_inflation.h"

#include <algorithm>
#include <cmath>

#include "core/genes/pair_mask.h"

namespace interloci::genes {
namespace {

std::vector<Index> inflation_markers(const GenotypeMatrix& genotypes) {
    constexpr double lowest_frequency = 0.05;
    std::vector<Index> snps =
        evenly_spaced(first_indices(genotypes.snp_count()), 20 * most_inflation_markers);
    std::erase_if(snps, [&](Index snp) {
        const CallCounts counts = genotypes.count_calls(snp);
        const double frequency = counted_allele_frequency(counts);
        return !(std::min(frequency, 1 - frequency) >= lowest_frequency) || counts[0] + counts[2] == 0;
    });
    return evenly_spaced(snps, most_inflation_markers);
}

}  // namespace

void measure_score_inflation(ScoreModel& model, const AdjustedModel& null_model, const KernelSet& kernels) {
    constexpr double usual_error_among_relatives = 0.03;
    constexpr double highest_counted_square = 16;  // So that a real interaction adds little.
    const Background* background = null_model.background();
    if (background != nullptr) {
        // A disease's residuals are shrunk along with the scores, and a measurement's dispersion undoes that.
        model.inflation = null_model.model() == RegressionModel::Linear
                              ? background->typical_ratio * null_model.dispersion()
                              : 1;
        model.inflation_error = usual_error_among_relatives;
    }
    std::vector<Index> snps = inflation_markers(model.cohort().genotypes);
    if (snps.size() < 2) {
        return;
    }
    const GroupProfile markers(model, std::move(snps));
    const PairMask mask = PairMask::of_unlinked(model, markers, markers, kernels);
    const double error = std::sqrt(2 * mask.spread) / mask.pairs;
    if (!(error < usual_error_among_relatives)) {
        return;
    }
    const std::array partners{&markers};
    PairSums sums(model, partners, kernels);
    PairSums::Table scores;
    sums.compute(Layer::Residuals, markers, 0, 1, scores);
    double sum = 0;
    for (std::size_t row = 0; row < markers.size(); ++row) {
        for (std::size_t column = 0; column < markers.size(); ++column) {
            const double score = mask.is_tested[row][column] * scores.row(row, 0)[column];
            sum += std::min(score * score, highest_counted_square);
        }
    }
    if (const double mean = sum / mask.mean; mean > 0 && (background != nullptr || mean > 1 + 3 * error)) {
        model.inflation = mean;
        model.inflation_error = error;
    }
}

}  // namespace interloci::genes
