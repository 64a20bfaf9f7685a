#include "core/exposure/product_tests.h"

#include <Eigen/Cholesky>
#include <algorithm>
#include <cmath>
#include <numbers>

#include "core/stats/tails.h"

namespace interloci {
namespace {

/// The usual P value, unless the careful one is larger by enough to matter.
PValue usual_unless_misleading(PValue usual, PValue careful) {
    constexpr double least_change = 0.1;
    constexpr double least_share = 0.02;
    return careful.log() - usual.log() <= std::max(least_change, -least_share * usual.log()) ? usual
                                                                                             : careful;
}

}  // namespace

ProductFit unshrunk(ProductFit fit, const Shrinkage& shrinkage, bool is_logistic) {
    if (!shrinkage.of_products.empty()) {
        const Eigen::Map<const Eigen::VectorXd> left(shrinkage.of_products.data(), fit.beta.size());
        const Eigen::VectorXd scale = left.cwiseSqrt().cwiseInverse();
        fit.beta = fit.beta.cwiseQuotient(left);
        fit.model_variance = scale.asDiagonal() * fit.model_variance * scale.asDiagonal() /
                             (is_logistic ? 1 : shrinkage.of_residuals);
        fit.robust_variance =
            scale.asDiagonal() * fit.robust_variance * scale.asDiagonal() / shrinkage.of_residuals;
    }
    return fit;
}

ProductTest::ProductTest(const ProductFit& fit, std::span<const Index> products, bool is_logistic)
    : fit_(fit), is_logistic_(is_logistic), carriers_(fit.residual_df) {
    for (const Index product : products) {
        if (fit.is_estimable[product]) {
            tested_.push_back(product);
            carriers_ = std::min(carriers_, fit.carriers[product]);
        }
    }
    if (!tested_.empty()) {
        const Eigen::VectorXd beta = fit.beta(tested_);
        const auto statistic = [&](const Eigen::MatrixXd& variance) {
            return beta.dot(Eigen::MatrixXd(variance(tested_, tested_)).ldlt().solve(beta));
        };
        plain_statistic_ = statistic(fit.model_variance);
        robust_statistic_ = statistic(fit.robust_variance);
    }
}

PValue ProductTest::tail(double statistic, double residual_df) const {
    return is_logistic_ ? chi_square_tail(statistic, df()) : f_tail(statistic / df(), df(), residual_df);
}

/// With fewer samples than these behind it, a sandwich variance is too noisy to stand alone.
bool ProductTest::is_sparse() const {
    return carriers_ < (is_logistic_ ? 500 : 100);
}

bool ProductTest::needs_likelihoods() const {
    const PValue wald = tail(std::fmax(plain_statistic_, is_sparse() ? 0 : robust_statistic_), 0);
    return is_logistic_ && df() > 0 &&
           (fit_.is_separated || !fit_.has_converged ||
            wald < PValue::from_probability(is_sparse() ? 0.03 : 0.001));
}

/// One product gets the double saddlepoint approximation (Skovgaard 1987), in the form r* of
/// Barndorff-Nielsen (1986). Under separation it gets Chernoff's bound (1952). Several get the likelihood
/// ratio, discounted where few samples carry them.
void ProductTest::compare_with(const ProductFit& without, double ratio) {
    constexpr double most_discount = 1.4;
    const double deviance = std::max(without.deviance - fit_.deviance, 0.0);
    // A sandwich that many samples support shows how far the model's variance is wrong.
    const double scale = (is_sparse() ? 1 : robust_statistic_ / plain_statistic_) / ratio;
    if (!fit_.has_converged || !without.has_converged) {
        by_likelihoods_ = PValue();
    } else if (df() > 1 || deviance < 1) {
        by_likelihoods_ =
            chi_square_tail(scale * deviance / std::min(most_discount, 1 + 1 / carriers_), df());
    } else if (fit_.is_separated) {
        by_likelihoods_ = PValue::from_log(std::numbers::ln2 - scale * deviance / 2);
    } else {
        const double root = std::sqrt(deviance);
        const double wald = std::abs(fit_.beta(tested_[0])) * ratio *
                            std::exp((fit_.log_determinant - without.log_determinant) / 2);
        const double deviate = std::max(root + std::log(wald / root) / root, 0.0);
        by_likelihoods_ = chi_square_tail(scale * deviate * deviate, 1);
    }
}

PValue ProductTest::robust() const {
    const PValue sandwich = tail(robust_statistic_, fit_.residual_df);
    if (!is_logistic_) {
        const PValue careful = tail(robust_statistic_, carriers_);
        return is_sparse() ? std::max(careful, plain()) : usual_unless_misleading(sandwich, careful);
    }
    if (is_sparse() || fit_.is_separated) {
        return by_likelihoods_.value_or(plain());
    }
    return usual_unless_misleading(sandwich, by_likelihoods_.value_or(sandwich));
}

}  // namespace interloci
