#include "core/evidence/checks/region_model.h"

#include <algorithm>
#include <array>
#include <cmath>
#include <iterator>
#include <numeric>
#include <utility>

#include "core/evidence/checks/confounders.h"

namespace interloci {
namespace {

std::vector<Index> candidates_around(const Cohort& cohort, std::span<const Index> members,
                                     std::span<const Index> strong_snps) {
    constexpr std::ptrdiff_t nearest_on_each_side = 60;
    constexpr std::size_t most_farther = 60;
    constexpr std::size_t most_strong = 30;
    std::vector<Index> candidates;
    for (const Index member : members) {
        const auto shares_chromosome = [&](Index snp) {
            return cohort.variants[snp].chrom == cohort.variants[member].chrom;
        };
        std::vector<Index> snps = first_indices(cohort.variants.size());
        std::erase_if(snps, std::not_fn(shares_chromosome));
        std::ranges::stable_sort(snps, {}, [&](Index snp) { return cohort.variants[snp].pos; });
        const std::ptrdiff_t place = std::ranges::find(snps, member) - snps.begin();
        candidates.insert(candidates.end(),
                          snps.begin() + std::max<std::ptrdiff_t>(place - nearest_on_each_side, 0),
                          snps.begin() + std::min(place + nearest_on_each_side + 1, std::ssize(snps)));
        std::ranges::copy(evenly_spaced(snps, most_farther), std::back_inserter(candidates));
        std::vector<Index> strong;
        std::ranges::copy_if(strong_snps, std::back_inserter(strong), shares_chromosome);
        std::copy_n(strong.begin(), std::min(strong.size(), most_strong), std::back_inserter(candidates));
    }
    std::ranges::sort(candidates);
    candidates.erase(std::ranges::unique(candidates).begin(), candidates.end());
    return candidates;
}

/// Weighted least squares of the null model's residuals, by Gram-Schmidt. Vectors are scaled by the roots of
/// the weights.
class ForwardSelection {
public:
    ForwardSelection(const TestedCohort& tested, std::span<const Index> snps) {
        const AdjustedModel& null = tested.trait();
        for (const NullTerms& sample : null.samples()) {
            roots_.push_back(std::sqrt(sample.weight));
            residuals_.push_back(sample.weight > 0 ? sample.residual / roots_.back() : 0);
        }
        for (const Index snp : snps) {
            const double mean = 2 * counted_allele_frequency(tested.cohort().genotypes.count_calls(snp));
            Candidate& candidate =
                candidates_.emplace_back(Candidate{snp, tested.cohort().genotypes.unpack(snp)});
            candidate.codings = {{{0, 1, 2, mean}, {0, 1, 0, mean * (1 - mean / 2)}}};
            for (std::size_t sample = 0; sample < roots_.size(); ++sample) {
                for (std::size_t coding = 0; coding < 2; ++coding) {
                    const double value =
                        candidate.codings.at(coding)[candidate.calls[sample]] * roots_[sample];
                    candidate.informations.at(coding) += value * value;
                    candidate.scores.at(coding) += value * residuals_[sample];
                }
            }
        }
        add(std::vector<double>(roots_.size(), 1));
    }

    /// The mean square of the residuals that are left.
    double variance() const { return dot(residuals_, residuals_) / static_cast<double>(residuals_.size()); }

    /// The SNP that would explain most, and the sum of squares that it would.
    std::pair<Index, double> best() const {
        constexpr double least_information = 1;
        std::pair<Index, double> found;
        for (const Candidate& candidate : candidates_) {
            for (std::size_t coding = 0; coding < 2; ++coding) {
                const double information = candidate.informations.at(coding);
                const double gain = std::pow(candidate.scores.at(coding), 2) / information;
                if (information > least_information && gain > found.second) {
                    found = {candidate.snp, gain};
                }
            }
        }
        return found;
    }

    void add(std::vector<double> column) {
        std::ranges::transform(column, roots_, column.begin(), std::multiplies<>());
        const double before = dot(column, column);
        for (const std::vector<double>& unit : basis_) {
            subtract(dot(column, unit), unit, column);
        }
        const double length = std::sqrt(dot(column, column));
        if (!(length * length > 1e-9 * before)) {
            return;
        }
        std::ranges::transform(column, column.begin(), [=](double value) { return value / length; });
        const double along = dot(column, residuals_);
        subtract(along, column, residuals_);
        for (Candidate& candidate : candidates_) {
            std::array<double, 4> by_call{};
            for (std::size_t sample = 0; sample < roots_.size(); ++sample) {
                by_call[candidate.calls[sample]] += roots_[sample] * column[sample];
            }
            for (std::size_t coding = 0; coding < 2; ++coding) {
                const double share = dot(candidate.codings.at(coding), by_call);
                candidate.informations.at(coding) -= share * share;
                candidate.scores.at(coding) -= share * along;
            }
        }
        basis_.push_back(std::move(column));
    }

private:
    struct Candidate {
        Index snp;
        std::vector<std::uint8_t> calls;
        std::array<std::array<double, 4>, 2> codings{};  ///< By call.
        std::array<double, 2> informations{};
        std::array<double, 2> scores{};
    };

    static double dot(std::span<const double> one, std::span<const double> other) {
        return std::inner_product(one.begin(), one.end(), other.begin(), 0.0);
    }

    static void subtract(double factor, std::span<const double> unit, std::span<double> from) {
        std::ranges::transform(from, unit, from.begin(),
                               [=](double value, double part) { return value - factor * part; });
    }

    std::vector<double> roots_;
    std::vector<double> residuals_;
    std::vector<Candidate> candidates_;
    std::vector<std::vector<double>> basis_;
};

}  // namespace

RegionModel select_region_model(const TestedCohort& tested, std::span<const Index> members,
                                std::span<const Index> strong_snps) {
    // P = 0.003. A SNP too many costs a real interaction next to nothing, and one too few can leave a false
    // one.
    constexpr double least_chi_square = 9;
    constexpr std::size_t most_snps = 15;
    ForwardSelection selection(tested, candidates_around(tested.cohort(), members, strong_snps));
    const auto add = [&](std::span<const Index> snps) {
        for (Covariate& column : snp_covariates(tested.cohort().genotypes, snps)) {
            selection.add(std::move(column.values));
        }
    };
    add(members);
    RegionModel model;
    while (model.snps.size() < most_snps) {
        const auto [snp, gain] = selection.best();
        const double chi_square =
            gain / (tested.trait().model() == RegressionModel::Linear ? selection.variance() : 1);
        if (!(chi_square > least_chi_square)) {
            break;
        }
        model.snps.push_back(snp);
        model.chi_square += chi_square;
        add({&snp, 1});
    }
    return model;
}

}  // namespace interloci
