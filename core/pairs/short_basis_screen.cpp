#include "core/pairs/short_basis_screen.h"

#include <algorithm>
#include <array>
#include <cmath>

#include "core/stats/random_pairs.h"

namespace interloci {
namespace {

constexpr std::size_t screening_vectors = 128;

}  // namespace

bool ShortBasisScreen::saves_time(const AdjustedModel& model) {
    return model.model() == RegressionModel::Linear && model.background() != nullptr &&
           model.background()->covariance.factor.size() >= 4 * screening_vectors;
}

ShortBasisScreen::ShortBasisScreen(const GenotypeMatrix& genotypes, const AdjustedModel& model)
    : model_(model) {
    constexpr std::size_t draws = 150;
    const Background& whole = *model.background();
    shortened_.residual_squares = whole.residual_squares;
    shortened_.residual_df = whole.residual_df;
    shortened_.covariance = whole.covariance.shortened(screening_vectors);
    std::vector<SnpPair> pairs = distinct_random_pairs(genotypes.snp_count(), draws, 1);

    // The variance is linear in the factor for the rest, which is set to make it right on average.
    double exact = 0;
    std::array<double, 2> at_factor{};
    const CellColumns columns = columns_with_missing(interaction_terms(Coding::Additive));
    for (const SnpPair& pair : std::span(pairs).first(std::min<std::size_t>(pairs.size(), 30))) {
        const SampleCells cells(genotypes, pair);
        exact += variance_ratio(whole.covariance.products(cells, columns), columns.count - 1);
        for (const int factor : {0, 1}) {
            shortened_.covariance.rest_factor = factor;
            at_factor.at(factor) +=
                variance_ratio(shortened_.covariance.products(cells, columns), columns.count - 1);
        }
    }
    shortened_.covariance.rest_factor =
        std::clamp((exact - at_factor[0]) / (at_factor[1] - at_factor[0]), 1e-3, 1.0);

    for (std::size_t place = 0, count = pairs.size(); place < count; ++place) {
        pairs.push_back({pairs[place][0], std::min<Index>(pairs[place][0] + 1 + place % 8, pairs[place][1])});
    }
    // Most of these have small statistics, whose errors are the largest beside 1 + the root.
    for (const SnpPair& pair : pairs) {
        const SampleCells cells(genotypes, pair);
        for (const Coding coding : {Coding::Additive, Coding::Genotypic}) {
            const double rough = root_of(shortened_, cells, interaction_terms(coding)).first;
            margin_ = std::max(
                margin_, (root_of(whole, cells, interaction_terms(coding)).first - rough) / (1 + rough));
        }
    }
}

std::pair<double, int> ShortBasisScreen::root_of(const Background& background, const SampleCells& cells,
                                                 const CellTerms& terms) const {
    const TermFit fit = test_by_generalised_squares(
        background, cells, sum_null_terms(cells, model_.samples()), terms, model_.unit());
    return {std::sqrt(fit.stat * fit.df), fit.df};
}

bool ShortBasisScreen::clears(const SampleCells& cells, const CellTerms& terms,
                              const ScreenThresholds& thresholds,
                              const DoubleAllowance& /*allowance*/) const {
    const auto [root, df] = root_of(shortened_, cells, terms);
    return std::pow(root + margin_ * (1 + root), 2) < thresholds.by_df[df];
}

}  // namespace interloci
