#include "core/evidence/checks/scale_fits.h"

#include <Eigen/Cholesky>
#include <algorithm>
#include <array>
#include <cmath>
#include <numbers>
#include <utility>

#include "core/stats/covariate_basis.h"
#include "core/stats/tails.h"

namespace interloci {
namespace {

using Eigen::MatrixXd;
using Eigen::VectorXd;

enum class Noise { Normal, Logistic, ExtremeValue };

/// A function's value, and its first two derivatives.
struct Curve {
    double value = 0;
    double slope = 0;
    double bend = 0;
};

Curve distribution_at(Noise noise, double x) {
    if (noise == Noise::Normal) {
        const double density = std::exp(-x * x / 2) * std::numbers::inv_sqrtpi / std::numbers::sqrt2;
        return {std::erfc(-x / std::numbers::sqrt2) / 2, density, -x * density};
    }
    if (noise == Noise::Logistic) {
        const double share = 1 / (1 + std::exp(-x));
        return {share, share * (1 - share), share * (1 - share) * (1 - 2 * share)};
    }
    const double hazard = std::exp(std::min(x, 30.0));
    const double density = hazard * std::exp(-hazard);
    return {-std::expm1(-hazard), density, density * (1 - hazard)};
}

Curve mean_at(Link link, double sum) {
    switch (link) {
        case Link::Identity:
            return {sum, 1};
        case Link::Log:
            return {std::exp(sum), std::exp(sum)};
        case Link::Logit:
            return distribution_at(Noise::Logistic, sum);
        case Link::Probit:
            return distribution_at(Noise::Normal, sum);
        case Link::Odds:
            // Straight on below 0, so that the fit has no edge to run into.
            return sum > 0 ? Curve{sum / (1 + sum), 1 / ((1 + sum) * (1 + sum))} : Curve{sum, 1};
        case Link::ComplementaryLog:
            break;
    }
    return {-std::expm1(-sum), std::exp(-sum)};
}

/// The lower triangle of xᵀ diag(weights) x.
MatrixXd weighted_products(const Eigen::Ref<const MatrixXd>& x, const VectorXd& weights) {
    MatrixXd products = MatrixXd::Zero(x.cols(), x.cols());
    products.selfadjointView<Eigen::Lower>().rankUpdate(
        (weights.cwiseMax(0).cwiseSqrt().asDiagonal() * x).transpose());
    return products;
}

/// The ridge keeps the step finite where some samples are separated.
VectorXd newton_step(MatrixXd information, const VectorXd& score) {
    information.diagonal().array() += 1e-6;
    return information.ldlt().solve(score);
}

/// Each value's place among about 30 ordered categories, which are finer in the tails. Ties stay together.
std::vector<int> categories_of(std::span<const double> values) {
    constexpr int even_categories = 24;
    std::vector<double> sorted(values.begin(), values.end());
    std::ranges::sort(sorted);
    std::vector<double> shares{0.003, 0.015, 0.985, 0.997};
    for (int category = 1; category < even_categories; ++category) {
        shares.push_back(static_cast<double>(category) / even_categories);
    }
    std::vector<double> starts;
    for (const double share : shares) {
        const double value = sorted[static_cast<std::size_t>(share * static_cast<double>(sorted.size()))];
        const auto [first, end] = std::ranges::equal_range(sorted, value);
        if (first != sorted.begin()) {
            starts.push_back(value);
        }
        if (end != sorted.end() && end - first > std::ssize(sorted) / even_categories) {
            starts.push_back(*end);
        }
    }
    std::ranges::sort(starts);
    starts.erase(std::ranges::unique(starts).begin(), starts.end());
    std::vector<int> categories(values.size());
    std::ranges::transform(values, categories.begin(), [&](double value) {
        return static_cast<int>(std::ranges::upper_bound(starts, value) - starts.begin());
    });
    return categories;
}

/// Maximum likelihood by Newton's method. The parameters are the effects' coefficients, and then the cuts
/// between categories.
class CumulativeLinkFit {
public:
    CumulativeLinkFit(const Eigen::Ref<const MatrixXd>& x, std::vector<int> categories, Noise noise)
        : x_(x),
          categories_(std::move(categories)),
          noise_(noise),
          cuts_(std::ranges::max(categories_)),
          residuals_(x.rows()) {
        constexpr int most_steps = 40;
        constexpr double settled_gain = 1e-3;
        VectorXd at = VectorXd::Zero(x_.cols() + cuts_);
        double below = 0;
        for (int cut = 0; cut < cuts_; ++cut) {
            below +=
                static_cast<double>(std::ranges::count(categories_, cut)) / static_cast<double>(x_.rows());
            at[x_.cols() + cut] = noise == Noise::Normal     ? normal_quantile(below)
                                  : noise == Noise::Logistic ? std::log(below / (1 - below))
                                                             : std::log(-std::log1p(-below));
        }
        likelihood_ = evaluate(at);
        for (int count = 0; count < most_steps; ++count) {
            VectorXd step = newton_step(information_, score_);
            if (!(step.dot(score_) > settled_gain)) {
                break;
            }
            const double before = likelihood_;
            for (int halvings = 0; halvings < 20; ++halvings, step /= 2) {
                likelihood_ = evaluate(at + step);
                if (likelihood_ >= before) {
                    break;
                }
            }
            at += step;
        }
        explained_ = (x_ * at.head(x_.cols())).squaredNorm() / static_cast<double>(x_.rows());
        estimate_ = std::move(at);
    }

    /// Each over its standard deviation, which is small where nearly all values are tied.
    VectorXd residuals() const {
        constexpr double least_variance = 0.02;
        const VectorXd sums = x_ * estimate_.head(x_.cols());
        VectorXd standardised = residuals_;
        for (Eigen::Index sample = 0; sample < x_.rows(); ++sample) {
            double variance = 0;
            Curve low;
            for (int cut = 0; cut <= cuts_; ++cut) {
                const Curve high = cut < cuts_
                                       ? distribution_at(noise_, estimate_[x_.cols() + cut] - sums[sample])
                                       : Curve{1};
                variance +=
                    std::pow(high.slope - low.slope, 2) / std::max(high.value - low.value, least_chance);
                low = high;
            }
            standardised[sample] /= std::sqrt(std::max(variance, least_variance));
        }
        return standardised;
    }

    double log_likelihood() const { return likelihood_; }
    /// The effects vary about 20 times as much as the noise, or more.
    bool lacks_noise() const { return !(explained_ < (noise_ == Noise::Logistic ? 60 : 20)); }

private:
    static constexpr double least_chance = 1e-14;

    /// Returns the log-likelihood, and sets its derivatives.
    double evaluate(const VectorXd& at) {
        const Eigen::Index effects = x_.cols();
        const VectorXd sums = x_ * at.head(effects);
        VectorXd weights(x_.rows());
        information_.setZero(at.size(), at.size());
        score_.setZero(at.size());
        double likelihood = 0;
        for (Eigen::Index sample = 0; sample < x_.rows(); ++sample) {
            const int category = categories_[sample];
            const Eigen::Index upper = effects + category;
            const Curve low = category > 0 ? distribution_at(noise_, at[upper - 1] - sums[sample]) : Curve{0};
            const Curve high =
                category < cuts_ ? distribution_at(noise_, at[upper] - sums[sample]) : Curve{1};
            const double chance = std::max(high.value - low.value, least_chance);
            const std::array slopes{-low.slope / chance, high.slope / chance};
            const std::array bends{-low.bend / chance, high.bend / chance};
            const double total = slopes[0] + slopes[1];
            likelihood += std::log(chance);
            residuals_[sample] = -total;
            weights[sample] = total * total - bends[0] - bends[1];
            for (int side = category > 0 ? 0 : 1; side < (category < cuts_ ? 2 : 1); ++side) {
                const Eigen::Index cut = upper - 1 + side;
                score_[cut] += slopes.at(side);
                information_(cut, cut) += slopes.at(side) * slopes.at(side) - bends.at(side);
                information_.row(cut).head(effects) +=
                    (bends.at(side) - slopes.at(side) * total) * x_.row(sample);
            }
            if (category > 0 && category < cuts_) {
                information_(upper, upper - 1) += slopes[0] * slopes[1];
            }
        }
        information_.topLeftCorner(effects, effects) = weighted_products(x_, weights);
        score_.head(effects) = x_.transpose() * residuals_;
        return likelihood;
    }

    Eigen::Ref<const MatrixXd> x_;
    std::vector<int> categories_;
    Noise noise_;
    int cuts_;
    VectorXd estimate_;
    VectorXd residuals_;
    VectorXd score_;
    MatrixXd information_;
    double likelihood_ = 0;
    double explained_ = 0;
};

std::vector<double> values_at(std::span<const double> values, std::span<const Index> samples) {
    std::vector<double> chosen(samples.size());
    std::ranges::transform(samples, chosen.begin(), [&](Index sample) { return values[sample]; });
    return chosen;
}

std::vector<double> spread_over(const VectorXd& values, std::span<const Index> samples, std::size_t count) {
    std::vector<double> all(count, not_a_number);
    for (Eigen::Index place = 0; place < values.size(); ++place) {
        all[samples[place]] = values[place];
    }
    return all;
}

}  // namespace

double binomial_weight(Link link, double risk) {
    const double variance = risk * (1 - risk);
    switch (link) {
        case Link::Identity:
            return 1 / variance;
        case Link::Log:
            return risk / variance;
        case Link::Logit:
            return 1;
        case Link::Probit:
            return mean_at(link, normal_quantile(risk)).slope / variance;
        case Link::Odds:
            return (1 - risk) * (1 - risk) / variance;
        case Link::ComplementaryLog:
            break;
    }
    return (1 - risk) / variance;
}

/// The intercept, and then uncorrelated columns with a variance of 1.
struct AdditiveFits::Design {
    MatrixXd x;
};

AdditiveFits::AdditiveFits(std::span<const Covariate> effects, std::vector<Index> samples,
                           std::size_t sample_count)
    : samples_(std::move(samples)), sample_count_(sample_count), design_(std::make_unique<Design>()) {
    std::vector<double> weights(sample_count);
    for (const Index sample : samples_) {
        weights[sample] = 1 / static_cast<double>(samples_.size());
    }
    const CovariateBasis basis(effects, weights);
    const auto size = static_cast<Eigen::Index>(basis.size());
    design_->x.setOnes(std::ssize(samples_), 1 + size);
    for (Eigen::Index place = 0; place < design_->x.rows(); ++place) {
        design_->x.row(place).tail(size) = Eigen::Map<const VectorXd>(basis.row(samples_[place]), size);
    }
}

AdditiveFits::~AdditiveFits() = default;

std::vector<double> AdditiveFits::residuals(std::span<const double> values, Link link,
                                            std::span<const double> weights) const {
    constexpr int most_steps = 50;
    constexpr double longest_step = 2;
    constexpr double settled_gain = 1e-4;
    const MatrixXd& x = design_->x;
    const std::vector<double> chosen = values_at(values, samples_);
    VectorXd observed = Eigen::Map<const VectorXd>(chosen.data(), x.rows());
    if (link == Link::Log) {
        observed /= observed.mean();
    }
    VectorXd sums = VectorXd::Zero(x.rows());
    VectorXd left(x.rows());
    VectorXd slopes(x.rows());
    VectorXd shares = VectorXd::Ones(x.rows());
    if (!weights.empty()) {
        std::ranges::transform(samples_, shares.begin(), [&](Index sample) { return weights[sample]; });
    }
    for (int count = 0; count < most_steps; ++count) {
        for (Eigen::Index sample = 0; sample < x.rows(); ++sample) {
            const Curve mean = mean_at(link, sums[sample]);
            left[sample] = observed[sample] - mean.value;
            slopes[sample] = shares[sample] * mean.slope;
        }
        const VectorXd move =
            x * newton_step(weighted_products(x, slopes), x.transpose() * shares.cwiseProduct(left));
        if (link == Link::Identity) {
            return spread_over(left - move, samples_, sample_count_);
        }
        if (!(move.dot(shares.cwiseProduct(left)) >
              settled_gain * shares.cwiseProduct(left).squaredNorm() / slopes.dot(shares))) {
            break;
        }
        sums += move * std::min(1.0, longest_step / move.cwiseAbs().maxCoeff());
    }
    return spread_over(left, samples_, sample_count_);
}

std::vector<double> AdditiveFits::latent_residuals(std::span<const double> values) const {
    const std::vector<int> categories = categories_of(values_at(values, samples_));
    std::vector<double> best;
    double highest = -std::numeric_limits<double>::infinity();
    for (const Noise noise : {Noise::Normal, Noise::Logistic, Noise::ExtremeValue}) {
        const CumulativeLinkFit fit(design_->x.rightCols(design_->x.cols() - 1), categories, noise);
        if (!fit.lacks_noise() && fit.log_likelihood() > highest) {
            highest = fit.log_likelihood();
            best = spread_over(fit.residuals(), samples_, sample_count_);
        }
    }
    return best;
}

}  // namespace interloci
