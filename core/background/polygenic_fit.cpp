#include "core/background/polygenic_fit.h"

#include <algorithm>
#include <cmath>
#include <numbers>
#include <numeric>
#include <utility>

#include "core/background/markers.h"
#include "core/background/variance_component.h"
#include "core/base/memory_budget.h"

namespace interloci {
namespace {

/// Enough for the variance and the prediction.
constexpr std::size_t short_basis = 256;

/// A test's time grows with the basis's numbers. These allow a complete one for 2,048 samples.
constexpr std::size_t most_basis_entries = 1 << 22;

/// A linear model starts afresh. The fit needs only the loci and the prediction.
Background as_start(Background start, RegressionModel model, std::size_t samples) {
    if (model == RegressionModel::Linear) {
        start.prediction.clear();
    }
    start.prediction.resize(samples);
    return {.locus_snps = std::move(start.locus_snps),
            .loci = std::move(start.loci),
            .prediction = std::move(start.prediction),
            .covariance = {}};
}

VectorBlock working_response(const AdjustedModel& fixed, const WeightedRelationships& matrix) {
    VectorBlock block(fixed.samples().size());
    for (std::size_t sample = 0; sample < block.size(); ++sample) {
        if (const NullTerms& terms = fixed.samples()[sample]; terms.weight > 0) {
            block[sample][0] =
                fixed.unit() * terms.residual / terms.weight + fixed.background()->prediction[sample];
        }
    }
    return matrix.scaled_and_projected(std::move(block));
}

void add_multiples(const VectorBlock& terms, const BlockRow& factors, VectorBlock& sums) {
    for (std::size_t sample = 0; sample < sums.size(); ++sample) {
        for (std::size_t lane = 0; lane < band_width; ++lane) {
            sums[sample][lane] += factors[lane] * terms[sample][lane];
        }
    }
}

BlockRow in_every_lane(double value) {
    BlockRow row;
    row.fill(value);
    return row;
}

BlockRow quotients(BlockRow top, const BlockRow& bottom, double sign = 1) {
    std::ranges::transform(top, bottom, top.begin(),
                           [=](double over, double under) { return under > 0 ? sign * over / under : 0; });
    return top;
}

double sum_after_first(const BlockRow& row) {
    return std::accumulate(row.begin() + 1, row.end(), 0.0);
}

}  // namespace

PolygenicFit::PolygenicFit(const TraitModel& trait, const Relationships& relationships, Background start)
    : start_(as_start(std::move(start), trait.model, trait.trait.values.size())),
      fixed_(trait.trait, trait.covariates, trait.model, {}, &start_),
      matrix_(relationships, fixed_),
      response_(working_response(fixed_, matrix_)),
      basis_(matrix_, lane_of(response_, 0)) {}

PValue PolygenicFit::test() {
    basis_.grow_to(2 * band_width);
    return test_variance_component(basis_);
}

void PolygenicFit::estimate(std::size_t basis_size) {
    basis_.grow_to(basis_size);
    variance_ = estimate_variance_component(basis_, model());
    factor_ = factor_beside_identity(basis_.band(), variance_);
}

double PolygenicFit::likelihood_gain() const {
    return restricted_likelihood_gain(basis_, model(), variance_);
}

VectorBlock PolygenicFit::rough_inverse_times(VectorBlock block) const {
    if (variance_ == 0) {
        return block;
    }
    const double rest_factor = 1 / (1 + variance_ * basis_.mean_of_rest());
    const std::vector<BlockRow> within = basis_.coordinates_of(block);
    std::vector<BlockRow> solved = within;
    solve_lower(factor_, std::span(solved));
    solve_upper(factor_, std::span(solved));
    add_multiples(within, in_every_lane(-rest_factor), solved);
    add_multiples(block, in_every_lane(rest_factor - 1), block);
    basis_.add_vectors(solved, block);
    return block;
}

/// Conjugate gradients (Hestenes and Stiefel 1952), with the rough inverse as the preconditioner.
VectorBlock PolygenicFit::inverse_times(const VectorBlock& block) const {
    constexpr int most_steps = 200;
    constexpr double tolerance = 1e-7;
    VectorBlock solution(block.size());
    VectorBlock residual = block;
    VectorBlock direction = rough_inverse_times(residual);
    const BlockRow first_sizes = lane_products(residual, direction);
    BlockRow sizes = first_sizes;
    for (int step = 0;
         step < most_steps && std::ranges::max(quotients(sizes, first_sizes)) > tolerance * tolerance;
         ++step) {
        VectorBlock image = direction;
        add_multiples(matrix_.times(direction), in_every_lane(variance_), image);
        const BlockRow curvatures = lane_products(direction, image);
        add_multiples(direction, quotients(sizes, curvatures), solution);
        add_multiples(image, quotients(sizes, curvatures, -1), residual);
        VectorBlock next = rough_inverse_times(residual);
        const BlockRow before = std::exchange(sizes, lane_products(residual, next));
        add_multiples(direction, quotients(sizes, before), next);
        direction = std::move(next);
    }
    return solution;
}

std::vector<double> PolygenicFit::prediction_from(const VectorBlock& solved) const {
    std::vector<double> prediction = lane_of(matrix_.genetic_values(solved), 0);
    for (double& value : prediction) {
        value *= variance_;
    }
    return prediction;
}

Background PolygenicFit::next_start() const {
    Background next = start_;
    next.prediction = prediction_from(rough_inverse_times(response_));
    return next;
}

MixedCovariance PolygenicFit::covariance() const {
    MixedCovariance result{.samples = first_indices(response_.size()),
                           .weights = {},
                           .rows = {},
                           .fixed_columns = matrix_.fixed().size() * band_width,
                           .factor = factor_};
    const std::size_t entries = response_.size() * (result.fixed_columns + factor_.size());
    MemoryBudget::require(static_cast<double>(entries * sizeof(float)),
                          Message::tr("Fitting the genetic background"));
    result.rows.reserve(entries);
    for (const Index sample : result.samples) {
        const double root = matrix_.roots()[sample];
        result.weights.push_back(root * root);
        for (const std::span<const VectorBlock> blocks : {matrix_.fixed(), basis_.blocks()}) {
            for (const VectorBlock& block : blocks) {
                std::ranges::transform(block[sample], std::back_inserter(result.rows),
                                       [=](double value) { return static_cast<float>(root * value); });
            }
        }
    }
    return result;
}

Background PolygenicFit::finish(VectorBlock typical) const {
    VectorBlock columns = matrix_.scaled_and_projected(std::move(typical));
    set_lane(columns, 0, lane_of(response_, 0));
    const VectorBlock solved = inverse_times(columns);
    const BlockRow forms = lane_products(columns, solved);
    const double squares = sum_after_first(lane_products(columns, columns));

    Background background = start_;
    background.prediction = prediction_from(solved);
    background.covariance = covariance();
    if (!basis_.is_complete()) {
        std::vector<BlockRow> within = basis_.coordinates_of(columns);
        const double outside = squares - sum_after_first(lane_products(within, within));
        solve_lower(factor_, std::span(within));
        const double factor =
            (sum_after_first(forms) - sum_after_first(lane_products(within, within))) / outside;
        background.covariance.rest_factor = factor > 0 ? std::min(factor, 1.0) : 1;
    }
    background.residual_squares = forms[0];
    background.residual_df = static_cast<double>(matrix_.dimensions());
    background.typical_ratio = squares > 0 ? sum_after_first(forms) / squares : 1;
    background.variance = variance_;
    const Relationships& relationships = matrix_.relationships();
    background.dominance = relationships.dominance();
    background.family_weight = relationships.family_weight();
    if (background.family_weight > 0) {
        background.families = relationships.families();
    }
    const std::vector<double>& diagonal = relationships.diagonal();
    const double random = variance_ * std::accumulate(diagonal.begin(), diagonal.end(), 0.0) /
                          static_cast<double>(diagonal.size());
    constexpr double logistic_variance = std::numbers::pi * std::numbers::pi / 3;
    background.heritability = (random - variance_ * background.family_weight) /
                              (random + (model() == RegressionModel::Linear ? 1 : logistic_variance));
    background.markers = relationships.marker_count();
    return background;
}

VectorBlock typical_products(const GenotypeMatrix& genotypes, std::span<const Index> markers) {
    Random random(1);
    VectorBlock block(genotypes.sample_count());
    for (std::size_t lane = 1; lane < band_width; ++lane) {
        std::vector<double> product = centred_calls(genotypes, markers[random.below(markers.size())]);
        std::ranges::transform(product, centred_calls(genotypes, markers[random.below(markers.size())]),
                               product.begin(), std::multiplies<>());
        set_lane(block, lane, product);
    }
    return block;
}

std::unique_ptr<PolygenicFit> fit_polygenic(const TraitModel& trait, const Relationships& relationships,
                                            Background start, int most_rounds, BasisSize size) {
    constexpr double settled_log_odds = 0.02;
    for (int round = 1;; ++round) {
        auto fit = std::make_unique<PolygenicFit>(trait, relationships, start);
        if (trait.model == RegressionModel::Logistic && round < most_rounds) {
            fit->estimate(short_basis);
            const std::vector<double> before = std::exchange(start, fit->next_start()).prediction;
            const auto is_near = [](double one, double other) {
                return std::abs(one - other) < settled_log_odds;
            };
            if (!std::ranges::equal(before, start.prediction, is_near)) {
                continue;
            }
        }
        const std::size_t samples = trait.trait.values.size();
        const bool is_affordable =
            samples * std::min(samples, relationships.most_rank()) <= most_basis_entries;
        fit->estimate(size == BasisSize::CompleteIfAffordable && is_affordable ? samples + band_width
                                                                               : short_basis);
        return fit;
    }
}

}  // namespace interloci
