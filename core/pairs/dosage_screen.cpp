#include "core/pairs/dosage_screen.h"

#include <algorithm>
#include <array>
#include <cmath>

#include "core/pairs/risk_spread.h"

namespace interloci {
namespace {

constexpr double dosage_slack = 1.015;

}  // namespace

DosageScreen::DosageScreen(const GenotypeMatrix& genotypes, const PairSpace& space,
                           std::span<const AdjustedModel> models, const ScreenPlan& plan,
                           const Cancellation& cancellation)
    : genotypes_(genotypes),
      space_(space),
      models_(models.size()),
      stride_((genotypes.sample_count() + 63) / 64 * 64),
      values_(space.snps.size() * stride_ + LargeBuffer::cache_line),
      start_(values_.bytes_to_cache_line()) {
    for (const ScreenGroup& group : plan.groups) {
        for (const ScreenedTrait& trait : group.traits) {
            ModelTerms& terms = models_[trait.model] = terms_of(models[trait.model]);
            terms.weights.resize(stride_);
            terms.residuals.resize(stride_);
            terms.group = &group;
            terms.trait = &trait;
        }
    }
    const std::vector<std::uint8_t> ones(stride_, 1);
    for (const Index snp : space.snps) {
        cancellation.throw_if_requested();
        add_snp(snp, ones.data());
    }
}

DosageScreen::ModelTerms DosageScreen::terms_of(const AdjustedModel& model) {
    const bool is_linear = model.model() == RegressionModel::Linear;
    const StandardResiduals standard = is_linear ? standard_residuals(model) : StandardResiduals();
    ModelTerms terms;
    double squared_slopes = 0;
    for (const NullTerms& sample : model.samples()) {
        const double residual = is_linear ? standard.values[terms.weights.size()] : sample.residual;
        terms.weight += terms.weights.emplace_back(static_cast<float>(sample.weight));
        terms.residual += terms.residuals.emplace_back(static_cast<float>(residual));
        squared_slopes += is_linear ? 0 : sample.weight * (1 - 4 * sample.weight);
    }
    terms.lopsidedness = std::sqrt(std::max(squared_slopes / terms.weight, 0.0));
    terms.bend = is_linear ? 0 : 0.1 * std::sqrt(RiskSpread(model).explained);
    terms.has_background = model.background() != nullptr;
    return terms;
}

void DosageScreen::add_snp(Index snp, const std::uint8_t* ones) {
    const std::size_t place = missing_.size();
    const std::vector<double> dosages = genotypes_.dosages(snp);
    const std::span values = values_.part<std::uint8_t>(start_ + place * stride_, dosages.size());
    round_dosages(dosages.data(), space_.call_errors[place].mean_call > 1, values.size(), values.data());
    missing_.push_back(missing_samples(genotypes_, snp));
    // With a partner that is 1 in every sample, the product is the SNP itself.
    for (ModelTerms& model : models_) {
        const ProductSums sums =
            sum_products(values.data(), ones, model.weights.data(), model.residuals.data(), values.size());
        model.by_place.push_back({static_cast<float>(sums.product), static_cast<float>(sums.squares),
                                  static_cast<float>(sums.score)});
    }
}

/// Least squares on 1, a, b and a·b. The roots are NaN if single precision cannot tell the terms apart.
DosageScreen::Roots DosageScreen::roots_of(const ModelTerms& model, std::size_t one,
                                           std::size_t other) const {
    constexpr double least_new_share = 1e-3;
    constexpr double rounding_deviations = 6;
    const std::array places{one, other};
    const ProductSums both = sum_products(values_at(one), values_at(other), model.weights.data(),
                                          model.residuals.data(), genotypes_.sample_count());
    const SnpSums& a = model.by_place[one];
    const SnpSums& b = model.by_place[other];
    // The upper triangle of the columns' products, and then their scores.
    std::array<std::array<double, 5>, 4> rows{{{model.weight, a[0], b[0], both.product, model.residual},
                                               {0, a[1], both.product, both.with_a, a[2]},
                                               {0, 0, b[1], both.with_b, b[2]},
                                               {0, 0, 0, both.squares, both.score}}};
    for (std::size_t side = 0; side < 2; ++side) {
        const std::size_t column = 2 - side;  // Of the other SNP.
        for (const Index sample : missing_[places[side]]) {
            if (side == 1 && genotypes_.call(space_.snps[one], sample) == missing_call) {
                continue;
            }
            const double value = values_at(places[1 - side])[sample];
            const double weight = model.weights[sample];
            rows[0][0] -= weight;
            rows[0][4] -= model.residuals[sample];
            rows[0][column] -= weight * value;
            rows[column][column] -= weight * value * value;
            rows[column][4] -= model.residuals[sample] * value;
        }
    }
    const std::array<double, 4> lengths{model.weight, a[1], b[1], both.squares};
    std::array<double, 4> gains{};
    for (std::size_t pivot = 0; pivot < rows.size(); ++pivot) {
        const double inverse =
            rows[pivot][pivot] > least_new_share * lengths[pivot] ? 1 / rows[pivot][pivot] : not_a_number;
        gains[pivot] = rows[pivot][4] * rows[pivot][4] * inverse;
        for (std::size_t row = pivot + 1; row < rows.size(); ++row) {
            for (std::size_t column = row; column < rows[row].size(); ++column) {
                rows[row][column] -= rows[pivot][row] * inverse * rows[pivot][column];
            }
        }
    }
    // Rounding leaves each value an error of variance 1 / 12, which the other SNP's value multiplies.
    const double rounding = rounding_deviations * std::sqrt((lengths[1] + lengths[2]) / 12 / rows[3][3]);
    return {std::sqrt(gains[3]) + rounding, std::sqrt(gains[0] + gains[1] + gains[2]), rows[0][0]};
}

/// The leading terms by which Wald's statistic can exceed the score's: through the main effects, which
/// move the weights only in second order where risks are even, and through its own.
double DosageScreen::highest_wald_root(const Nominee& nominee, Roots roots) const {
    const auto [root, main, weight] = roots;
    const double first = space_.call_errors[nominee.anchor].kurtosis;
    const double second = space_.call_errors[nominee.partner].kurtosis;
    const double reach = main * std::sqrt(std::max(first, second) / weight);
    return root + (root + main) * reach * std::min(models_[nominee.model].lopsidedness + reach, 1.0) +
           root * root * root * first * second / (12 * weight);
}

DosageFit::Cutoff DosageScreen::cutoff(const Nominee& nominee, double threshold) const {
    const ModelTerms& model = models_[nominee.model];
    // What a background leaves of a linked pair's information, which was measured on the calls.
    const double kept = model.trait->constants.allowances[0][1].kept;
    return {threshold * (model.has_background ? kept / (dosage_slack * dosage_slack) : 1),
            [this, &nominee, bend = model.bend](double root, double main, double weight) {
                return highest_wald_root(nominee, {dosage_slack * root, dosage_slack * main, weight}) +
                       bend * (1 + main);
            }};
}

bool DosageScreen::clears(const Nominee& nominee, const PairTable& counts, double threshold) const {
    screens::Table<DoubleLane> table;
    std::ranges::transform(counts, table.values, &Cell::n);
    return clears(nominee, roots_of(models_[nominee.model], nominee.anchor, nominee.partner), table,
                  threshold);
}

bool DosageScreen::clears(const Nominee& nominee, Roots roots, const screens::Table<DoubleLane>& counts,
                          double threshold) const {
    const ModelTerms& model = models_[nominee.model];
    const TraitConstants& constants = model.trait->constants;
    const bool is_linear = model.group->kind == ScreenGroup::Kind::Linear;
    auto [root, main, weight] = roots;
    root *= dosage_slack;
    main *= dosage_slack;
    if (!is_linear) {
        root = highest_wald_root(nominee, {root, main, weight});
    }
    if (!is_linear && constants.is_adjusted == 0) {
        return root * root < threshold;
    }
    const screens::SnpTerms<DoubleLane> of_trait =
        model.trait->terms.of_pair(nominee.anchor, nominee.partner);
    if (constants.is_adjusted != 0) {
        const auto [shift, kept] =
            model.group->allowance(*model.trait, Coding::Additive, nominee.anchor, nominee.partner, counts);
        // The allowance was measured on the calls.
        root = dosage_slack * (root + 1.1 * shift) / std::sqrt(kept);
        main = (main + of_trait.sum(snp_term::pull)) / std::sqrt(kept);
    }
    if (!is_linear) {
        return root * root < threshold;
    }
    const double residual = constants.total_squares * (1 - 1e-3) - of_trait.sum(snp_term::missing_squares) -
                            main * main - root * root;
    const double residual_df = weight - 4 - constants.parameters;
    return residual > 0 && residual_df > 0 && root * root * residual_df < threshold * residual;
}

}  // namespace interloci
