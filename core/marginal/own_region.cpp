#include "core/marginal/own_region.h"

#include <algorithm>
#include <cmath>

namespace interloci {
namespace {

/// Weighted least squares that grows by one column at a time.
class ForwardFit {
public:
    ForwardFit(const NullResiduals& trait, std::size_t most_columns)
        : roots_(trait.slopes.size()), left_(roots_.size()), basis_(most_columns, roots_.size()) {
        for (std::size_t sample = 0; sample < roots_.size(); ++sample) {
            roots_[sample] = static_cast<float>(std::sqrt(trait.slopes[sample]));
            left_[sample] =
                roots_[sample] > 0 ? static_cast<float>(trait.residuals[sample] / roots_[sample]) : 0;
        }
    }

    bool is_full() const { return columns_ == basis_.rows(); }

    /// The score test of adding the column.
    double chi_square_of(std::vector<float> column) const {
        make_orthonormal(column);
        const double score = dot_product(column, left_);
        return score * score * static_cast<double>(left_.size()) / dot_product(left_, left_);
    }

    void add(std::vector<float> column) {
        make_orthonormal(column);
        add_multiple(-dot_product(column, left_), column, left_);
        std::ranges::copy(column, basis_[columns_++].begin());
    }

    void write_residuals(std::span<double> residuals) const {
        std::ranges::transform(left_, roots_, residuals.begin(), std::multiplies<>());
    }

private:
    /// A column that the others all but repeat becomes zeros.
    void make_orthonormal(std::vector<float>& column) const {
        constexpr double least_share_left = 1e-4;
        multiply_entries(column, roots_, column);
        const double whole = dot_product(column, column);
        clear_along(basis_, column);
        const double squares = dot_product(column, column);
        const auto factor =
            static_cast<float>(squares > least_share_left * whole ? 1 / std::sqrt(squares) : 0);
        std::ranges::transform(column, column.begin(), [=](float value) { return factor * value; });
    }

    std::vector<float> roots_;  ///< Of the weights. The two below are multiplied by them.
    std::vector<float> left_;
    FloatMatrix basis_;
    std::size_t columns_ = 0;
};

}  // namespace

std::optional<NullResiduals> given_own_region(NullResiduals trait, const GenotypeMatrix& genotypes,
                                              const PartnerPanel& panel, Index hub) {
    constexpr std::size_t neighbours_a_side = 25;
    constexpr std::size_t most_columns = 24;
    // The first column must be a product that chance does not explain. A haplotype then takes several more.
    constexpr double least_of_first = 15.1;  // P = 1e-4
    constexpr double least_of_others = 3.84;
    const std::vector<float> ones(genotypes.sample_count(), 1);
    const auto centred_calls = [&](std::size_t snp) {
        std::vector<float> calls(ones.size());
        filled_calls(genotypes, static_cast<Index>(snp), calls);
        add_multiple(-dot_product(calls, ones) / static_cast<double>(ones.size()), ones, calls);
        return calls;
    };
    const std::vector<float> own = centred_calls(hub);
    const auto column_of = [&](std::size_t snp, bool is_product) {
        std::vector<float> column = centred_calls(snp);
        if (is_product) {
            multiply_entries(column, own, column);
        }
        return column;
    };
    ForwardFit fit(trait, most_columns);
    fit.add(ones);
    fit.add(column_of(hub, false));
    fit.add(column_of(hub, true));
    bool has_grown = false;
    const std::size_t end = std::min(hub + neighbours_a_side + 1, genotypes.snp_count());
    while (!fit.is_full()) {
        double best = has_grown ? least_of_others : least_of_first;
        std::vector<float> chosen;
        for (std::size_t snp = hub - std::min<std::size_t>(hub, neighbours_a_side); snp < end; ++snp) {
            for (const bool is_product : {false, true}) {
                if (panel.part_of(static_cast<Index>(snp)) != panel.part_of(hub) ||
                    !(has_grown || is_product)) {
                    continue;
                }
                std::vector<float> column = column_of(snp, is_product);
                if (const double chi_square = fit.chi_square_of(column); chi_square > best) {
                    best = chi_square;
                    chosen = std::move(column);
                }
            }
        }
        if (chosen.empty()) {
            break;
        }
        fit.add(std::move(chosen));
        has_grown = true;
    }
    if (!has_grown) {
        return std::nullopt;
    }
    fit.write_residuals(trait.residuals);
    trait.risks.clear();
    return trait;
}

}  // namespace interloci
