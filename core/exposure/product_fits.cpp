#include "core/exposure/product_fits.h"

#include <Eigen/Cholesky>
#include <algorithm>
#include <cmath>

namespace interloci {
namespace {

using Doubles = lanes::Precise::Vector;
using Matrices = lanes::Grid<double>;
using lanes::Effort;
using lanes::SandwichRows;

/// The inverse of the Cholesky factor. A column that keeps no more than `least_share` of its information,
/// given those before it, gets a row of zeros; so does one that has such a row in `earlier`.
Matrices whitening_of(const Matrices& information, double least_share, const Matrices* earlier = nullptr) {
    constexpr double least_information = 1e-14;
    const std::size_t size = information.columns();
    Matrices inverse(size, size);
    for (std::size_t row = 0; row < size; ++row) {
        Doubles pivot = information[row][row].of;
        for (std::size_t before = 0; before < row; ++before) {
            Doubles shared{};
            for (std::size_t column = 0; column <= before; ++column) {
                shared += inverse[before][column].of * information[row][column].of;
            }
            pivot -= shared * shared;
            for (std::size_t column = 0; column <= before; ++column) {
                inverse[row][column].of -= shared * inverse[before][column].of;
            }
        }
        inverse[row][row].of += 1;
        Doubles scale{};
        for (std::size_t lane = 0; lane < lanes::width; ++lane) {
            const bool is_kept =
                pivot[lane] > std::max(least_share * information[row][row].of[lane], least_information) &&
                (earlier == nullptr || (*earlier)[row][row].of[lane] > 0);
            scale[lane] = is_kept ? 1 / std::sqrt(pivot[lane]) : 0;
        }
        for (std::size_t column = 0; column <= row; ++column) {
            inverse[row][column].of *= scale;
        }
    }
    return inverse;
}

struct NewtonStep {
    Matrices change;        ///< One row.
    lanes::Precise gain{};  ///< The fall in deviance that it predicts.
};

NewtonStep newton_step(const Matrices& whitening, const lanes::Precise* scores) {
    NewtonStep step{Matrices(1, whitening.columns())};
    for (std::size_t row = 0; row < whitening.rows(); ++row) {
        Doubles along{};
        for (std::size_t column = 0; column <= row; ++column) {
            along += whitening[row][column].of * scores[column].of;
        }
        step.gain.of += along * along;
        for (std::size_t column = 0; column <= row; ++column) {
            step.change[0][column].of += along * whitening[row][column].of;
        }
    }
    return step;
}

/// Newton's method with step halving, for each lane on its own.
class GroupFit {
public:
    GroupFit(const lanes::ProductDesign& design, const lanes::SnpGroup& snps, Effort effort)
        : design_(design),
          snps_(snps),
          effort_(effort),
          sums_(sums_at_null(design, snps, effort)),
          at_null_(whitening_of(sums_.matrix, 1e-8)),
          whitening_(at_null_),
          last_(newton_step(whitening_, sums_.scores())),
          coefficients_(last_.change) {
        for (std::size_t lane = 0; lane < lanes::width; ++lane) {
            is_given_up_[lane] = effort == Effort::Quick && is_too_rough(lane);
            has_converged_[lane] = !design.is_logistic && !is_given_up_[lane];
        }
    }

    void iterate() {
        const bool is_whole = effort_ == Effort::Whole;
        if (is_whole) {
            update_logistic_sums(design_, snps_, Matrices(1, design_.size()), effort_, sums_);
            deviances_ = sums_.deviance;
        }
        // A quick fit's last step leaves an error that falls with the samples' weight, and the sandwich's
        // pass takes one more. The estimates are then good to about 1e-6.
        const double tolerance = is_whole ? 1e-10 : 2e-10 * std::pow(std::min(design_.total_weight, 1e4), 2);
        const auto is_running = [&](std::size_t lane) {
            return !has_converged_[lane] && !is_given_up_[lane];
        };
        const std::vector<Index> all = first_indices(lanes::width);
        for (int round = 0; round < (is_whole ? 60 : 5) && std::ranges::any_of(all, is_running); ++round) {
            update_logistic_sums(design_, snps_, coefficients_, effort_, sums_);
            const Matrices whitening = whitening_of(sums_.matrix, 1e-14, &at_null_);
            const NewtonStep step = newton_step(whitening, sums_.scores());
            for (const Index lane : all) {
                if (is_running(lane)) {
                    advance(lane, whitening, step, tolerance);
                }
            }
        }
    }

    Matrices sandwich(std::size_t nuisances) const {
        return sandwich_sums(design_, snps_, coefficients_, whitening_, nuisances, effort_);
    }

    void describe(std::size_t lane, const Matrices& sums, std::size_t nuisances, ProductFit& fit) const {
        describe_design(lane, fit);
        const auto size = static_cast<Eigen::Index>(design_.products - nuisances);
        const std::size_t first = design_.covariates + nuisances;
        const auto sum_at = [&](std::size_t row, std::size_t tested) {
            return sums[row][nuisances + tested].of[lane];
        };
        Eigen::MatrixXd whitening = Eigen::MatrixXd::Zero(size, size);
        Eigen::MatrixXd information(size, size);
        Eigen::MatrixXd meat(size, size);
        Eigen::VectorXd scores(size);
        fit.beta.resize(size);
        for (Eigen::Index row = 0; row < size; ++row) {
            for (Eigen::Index column = 0; column <= row; ++column) {
                whitening(row, column) = whitening_[first + row][first + column].of[lane];
                information(row, column) = sum_at(SandwichRows::information(nuisances + row), column);
                meat(row, column) = sum_at(SandwichRows::meat(nuisances + row), column);
            }
            information(row, row) += whitening(row, row) > 0 ? 0 : 1;
            scores(row) = sum_at(SandwichRows::scores, row);
            fit.beta(row) = coefficients_[0][first + row].of[lane];
            fit.is_estimable.push_back(at_null_[first + row][first + row].of[lane] > 0);
            // A normal residual's fourth moment is three times its squared variance.
            const double seen = (design_.is_logistic ? 1 : 3) * meat(row, row) * meat(row, row) /
                                sum_at(SandwichRows::seen_concentration, row);
            fit.carriers.push_back(
                std::fmax(std::fmin(1 / sum_at(SandwichRows::equal_concentration, row), seen) - 1, 1.0));
        }
        const double unit = design_.null.unit();
        const Eigen::MatrixXd bread = information.ldlt().solve(whitening).transpose();
        const double dispersion =
            design_.is_logistic ? 1 : sums[SandwichRows::squares][0].of[lane] / fit.residual_df;
        fit.beta = unit * (fit.beta + bread * scores);
        fit.model_variance = unit * unit * dispersion * bread * whitening;
        fit.robust_variance = unit * unit * bread * meat.selfadjointView<Eigen::Lower>() * bread.transpose();
    }

private:
    /// Single precision does not do for columns that are nearly collinear, nor a stale information for a
    /// first step that moves the log odds far.
    bool is_too_rough(std::size_t lane) const {
        constexpr double least_new_share = 0.03;
        // Of the squared change in the log odds, and of that times the mean leverage.
        const double most_shift = std::min(0.09, 2e-5 * static_cast<double>(design_.null.samples().size()) /
                                                     static_cast<double>(design_.size()));
        for (std::size_t row = design_.covariates; row < design_.size(); ++row) {
            const double scale = at_null_[row][row].of[lane];
            if (scale == 0 || scale * scale * sums_.matrix[row][row].of[lane] > 1 / least_new_share) {
                return true;
            }
        }
        return design_.is_logistic && last_.gain.of[lane] > most_shift * design_.total_weight;
    }

    void describe_design(std::size_t lane, ProductFit& fit) const {
        constexpr double separated_growth = 1e3;
        fit.residual_df = static_cast<double>(fit.n);
        for (std::size_t row = 0; row < design_.size(); ++row) {
            const double before = at_null_[row][row].of[lane];
            const double now = whitening_[row][row].of[lane];
            fit.residual_df -= before > 0 ? 1 : 0;
            fit.log_determinant -= now > 0 ? 2 * std::log(now) : 0;
            fit.is_separated = fit.is_separated || (row >= design_.covariates && before > 0 &&
                                                    (now == 0 || now > separated_growth * before));
        }
        fit.has_converged = has_converged_[lane];
        fit.deviance = deviances_[lane];
    }

    void advance(std::size_t lane, const Matrices& whitening, const NewtonStep& step, double tolerance) {
        constexpr double rounding = 1e-8;
        const bool has_overshot = !(sums_.deviance[lane] <= deviances_[lane] + rounding);
        for (std::size_t row = 0; row < design_.size(); ++row) {
            const double change =
                has_overshot ? last_.change[0][row].of[lane] / 2 : step.change[0][row].of[lane];
            coefficients_[0][row].of[lane] += has_overshot ? -change : change;
            last_.change[0][row].of[lane] = change;
            for (std::size_t column = 0; !has_overshot && column <= row; ++column) {
                whitening_[row][column].of[lane] = whitening[row][column].of[lane];
            }
        }
        if (!has_overshot) {
            deviances_[lane] = sums_.deviance[lane];
            has_converged_[lane] = step.gain.of[lane] < tolerance;
        }
    }

    const lanes::ProductDesign& design_;
    const lanes::SnpGroup& snps_;
    Effort effort_;
    lanes::NewtonSums sums_;
    Matrices at_null_;
    Matrices whitening_;
    NewtonStep last_;
    Matrices coefficients_;
    std::array<bool, lanes::width> is_given_up_{};
    std::array<bool, lanes::width> has_converged_{};
    std::array<double, lanes::width> deviances_{};
};

}  // namespace

ProductFitter::ProductFitter(const GenotypeMatrix& genotypes, const AdjustedModel& null,
                             std::span<const std::vector<double>> multipliers, std::size_t nuisances)
    : genotypes_(genotypes), design_(null, multipliers), nuisances_(nuisances) {
    std::vector<Index> samples = first_indices(null.samples().size());
    std::erase_if(samples, [&](Index sample) { return null.samples()[sample].count == 0; });
    samples_ = genotypes.sample_mask(samples);
}

std::vector<ProductFit> ProductFitter::fit(std::span<const Index> snps, Effort effort) const {
    std::vector<ProductFit> fits(snps.size());
    for (std::size_t first = 0; first < snps.size(); first += lanes::width) {
        const std::size_t count = std::min(lanes::width, snps.size() - first);
        fit_group(snps.subspan(first, count), effort, std::span(fits).subspan(first, count));
    }
    return fits;
}

void ProductFitter::fit_group(std::span<const Index> snps, Effort effort, std::span<ProductFit> fits) const {
    lanes::SnpGroup group;
    for (std::size_t lane = 0; lane < lanes::width; ++lane) {
        // Spare lanes repeat the last SNP.
        const std::size_t place = std::min(lane, snps.size() - 1);
        const CallCounts counts = genotypes_.count_calls(snps[place], samples_);
        fits[place].n = counts[0] + counts[1] + counts[2];
        fits[place].frequency = counted_allele_frequency(counts);
        group.rows[lane] = genotypes_.row(snps[place]);
        group.means[lane] = fits[place].n > 0 ? 2 * fits[place].frequency : 0;
    }
    GroupFit fit(design_, group, effort);
    if (design_.is_logistic) {
        fit.iterate();
    }
    const Matrices sums = fit.sandwich(nuisances_);
    for (std::size_t lane = 0; lane < snps.size(); ++lane) {
        fit.describe(lane, sums, nuisances_, fits[lane]);
    }
}

}  // namespace interloci
