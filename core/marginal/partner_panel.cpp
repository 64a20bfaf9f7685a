#include "core/marginal/partner_panel.h"

#include <algorithm>
#include <cmath>
#include <numeric>

#include "core/background/markers.h"
#include "core/base/random.h"
#include "core/marginal/centring.h"
#include "core/work/for_each_unit.h"

namespace interloci {
namespace {

std::vector<Index> sorted_by_part(std::vector<Index> snps, std::span<const int> parts) {
    std::ranges::stable_sort(snps, {}, [&](Index snp) { return parts[snp]; });
    return snps;
}

/// An entry of the covariates' hat matrix. Column 0 is the intercept.
float hat(const FloatMatrix& basis, SamplePair samples, std::size_t first_column) {
    float sum = 0;
    for (std::size_t column = first_column; column < basis.rows(); ++column) {
        sum += basis[column][samples.first] * basis[column][samples.second];
    }
    return sum;
}

/// In random order, since files often list families or populations together.
std::vector<Index> subsample_of(std::size_t samples) {
    std::vector<Index> chosen = first_indices(samples);
    Random(1).shuffle(chosen);
    chosen.resize(std::min(samples, PartnerPanel::most_sampled));
    return chosen;
}

}  // namespace

std::vector<int> parts_for_partners(std::span<const Variant> variants) {
    constexpr std::size_t stretches = 10;
    std::vector<int> parts = genome_parts(variants);
    const int count = std::ranges::max(parts) + 1;
    for (int part = 0; part < count; ++part) {
        const auto size = static_cast<std::size_t>(std::ranges::count(parts, part));
        if (3 * size > 2 * parts.size()) {
            std::size_t place = 0;
            for (int& own : parts) {
                own = own == part ? count + static_cast<int>(place++ * stretches / size) : own;
            }
        }
    }
    return parts;
}

void PartnerPanel::Products::add(double factor, const Products& other) {
    partners += std::lround(factor) * other.partners;
    add_multiple(factor, other.own, own);
    add_multiple(factor, other.related, related);
}

PartnerPanel::PartnerPanel(const Cohort& cohort, std::vector<Index> partners, std::size_t focal_snps,
                           const KernelSet& kernels, UnitRunner& runner)
    : PartnerPanel(
          cohort, std::move(partners),
          basis_of_covariates(cohort.covariates, std::vector<double>(cohort.genotypes.sample_count(), 1)),
          focal_snps, kernels, runner) {}

PartnerPanel::PartnerPanel(const Cohort& cohort, std::vector<Index> partners, const FloatMatrix& basis,
                           std::size_t focal_snps, const KernelSet& kernels, UnitRunner& runner)
    : genotypes_(cohort.genotypes),
      parts_(parts_for_partners(cohort.variants)),
      regression_(genotypes_, sorted_by_part(std::move(partners), parts_), basis, runner),
      calls_(genotypes_, regression_.snps, basis, regression_.loadings, kernels, runner),
      starts_(std::ranges::max(parts_) + 2),
      leverage_factors_(cohort.genotypes.sample_count()),
      subsample_(subsample_of(leverage_factors_.size())),
      related_(find_related_samples(
          genotypes_, basis,
          {first_indices(genotypes_.sample_count()),
           evenly_spaced(first_indices(genotypes_.snp_count()),
                         markers_for_relatives(genotypes_, focal_snps, scales().size()))},
          kernels, runner)),
      outside_(starts_.size() - 1) {
    for (const Index snp : calls_.snps()) {
        ++starts_[parts_[snp] + 1];
    }
    std::partial_sum(starts_.begin(), starts_.end(), starts_.begin());
    for (Index sample = 0; sample < leverage_factors_.size(); ++sample) {
        leverage_factors_[sample] = 1 / std::max(1 - hat(calls_.basis(), {sample, sample}, 0), 0.01F);
    }
    const Message task = Message::tr("Measuring the partners' LD");
    FloatMatrix all_sampled(subsample_.size(), subsample_.size());
    stored_ = LargeBuffer(outside_.size() * all_sampled.values().size_bytes());
    std::vector<Products> within(outside_.size());
    for_each_unit(runner, task, within.size(), [&](std::size_t part) {
        within[part] = products_within(static_cast<int>(part), runner.cancellation());
    });
    Products all = no_products();
    for (std::size_t part = 0; part < within.size(); ++part) {
        all.add(1, within[part]);
        add_multiple(1, stored(static_cast<int>(part)).values(), all_sampled.values());
    }
    for_each_unit(runner, task, within.size(), [&](std::size_t part) {
        outside_[part] =
            outside_of(static_cast<int>(part), all, all_sampled, std::exchange(within[part], {}));
    });
}

void PartnerPanel::store(int part, const FloatMatrix& sampled) {
    const std::size_t size = sampled.values().size();
    std::ranges::copy(sampled.values(), stored_.part<float>(part * size, size).begin());
}

FloatMatrix PartnerPanel::stored(int part) const {
    FloatMatrix sampled(subsample_.size(), subsample_.size());
    const std::size_t size = sampled.values().size();
    std::ranges::copy(stored_.part<float>(part * size, size), sampled.values().begin());
    return sampled;
}

std::span<const float> PartnerPanel::stored_row(int part, std::size_t row) const {
    const std::size_t stride = FloatMatrix(0, subsample_.size()).stride();
    return stored_.part<float>((part * subsample_.size() + row) * stride, subsample_.size());
}

PartnerPanel::Products PartnerPanel::no_products() const {
    return {0, std::vector<float>(leverage_factors_.size()), std::vector<float>(related_.size())};
}

PartnerPanel::Products PartnerPanel::products_within(int part, const Cancellation& cancellation) {
    constexpr std::size_t partners_at_once = 200;
    FloatMatrix sampled(subsample_.size(), subsample_.size());
    Products products = no_products();
    std::vector<float> row(products.own.size());
    const auto [begin, end] = places_in(part);
    for (std::size_t first = begin; first < end; first += partners_at_once) {
        cancellation.throw_if_requested();
        FloatMatrix by_sample(subsample_.size(), std::min(partners_at_once, end - first));
        for (std::size_t column = 0; column < by_sample.columns(); ++column) {
            const float scale = scales()[first + column];
            products.partners += scale > 0 ? 1 : 0;
            calls_.row(first + column, row);
            for (std::size_t place = 0; place < subsample_.size(); ++place) {
                by_sample[place][column] = scale * row[subsample_[place]];
            }
            for (std::size_t pair = 0; pair < related_.size(); ++pair) {
                products.related[pair] +=
                    scale * scale * row[related_[pair].first] * row[related_[pair].second];
            }
            multiply_entries(row, row, row);
            add_multiple(scale * scale, row, products.own);
        }
        add_lower_products(by_sample, sampled);
    }
    store(part, sampled);
    return products;
}

PartnerPanel::Outside PartnerPanel::outside_of(int part, Products products, FloatMatrix sampled,
                                               const Products& within) {
    products.add(-1, within);
    if (products.partners == 0) {
        return {};
    }
    Outside outside{products.partners, std::move(products.own), std::move(products.related), 0, 0, {}};
    const auto samples = static_cast<double>(outside.own.size());
    multiply_entries(outside.own, leverage_factors_, outside.own);
    outside.mean_own = std::accumulate(outside.own.begin(), outside.own.end(), 0.0) / samples;
    for (float& own : outside.own) {
        own = std::max(own, static_cast<float>(1e-6 * outside.mean_own));
    }
    // Clearing the weights of the covariates correlates any two of them, by minus the hat matrix. Centring
    // has the intercept's part.
    for (std::size_t pair = 0; pair < related_.size(); ++pair) {
        outside.related_by_chance -=
            2 * hat(calls_.basis(), related_[pair], 1) * outside.related[pair] / samples;
    }

    add_multiple(-1, stored(part).values(), sampled.values());
    const FloatMatrix correlations = sampled_correlations(std::move(sampled), outside.own);
    outside.shape = NullShape(correlations);

    store(part, correlations);
    return outside;
}

FloatMatrix PartnerPanel::sampled_correlations(FloatMatrix products, std::span<const float> own) const {
    FloatMatrix correlations = std::move(products);
    std::vector<float> inverse_lengths(subsample_.size());
    std::vector<std::size_t> places(own.size(), subsample_.size());
    for (std::size_t row = 0; row < subsample_.size(); ++row) {
        places[subsample_[row]] = row;
        inverse_lengths[row] = 1 / std::sqrt(own[subsample_[row]]);
    }
    for (std::size_t row = 0; row < subsample_.size(); ++row) {
        const std::span lower = correlations[row].first(row);
        for (std::size_t column = 0; column < row; ++column) {
            lower[column] *= inverse_lengths[row] * inverse_lengths[column];
        }
    }
    // Clearing the calls of the covariates took the hat matrix off their correlations.
    std::vector<float> column_of_basis(subsample_.size());
    for (std::size_t covariate = 0; covariate < calls_.basis().rows(); ++covariate) {
        for (std::size_t row = 0; row < subsample_.size(); ++row) {
            column_of_basis[row] = calls_.basis()[covariate][subsample_[row]];
            add_multiple(column_of_basis[row], std::span(column_of_basis).first(row), correlations[row]);
        }
    }
    for (const auto& [first, second] : related_) {
        if (const auto [column, row] = std::minmax(places[first], places[second]); row < subsample_.size()) {
            correlations[row][column] = 0;
        }
    }
    for (std::size_t row = 0; row < subsample_.size(); ++row) {
        correlations[row][row] = 0;
        for (std::size_t column = 0; column < row; ++column) {
            correlations[column][row] = correlations[row][column];
        }
    }
    return correlations;
}

double PartnerPanel::leave_out_kin(int part, std::span<const float> weights, std::span<double> sums) const {
    const Outside& outside = outside_[part];
    for (std::size_t sample = 0; sample < sums.size(); ++sample) {
        sums[sample] -= weights[sample] * outside.own[sample];
    }
    for (std::size_t pair = 0; pair < related_.size(); ++pair) {
        const auto [first, second] = related_[pair];
        sums[first] -= weights[second] * outside.related[pair];
        sums[second] -= weights[first] * outside.related[pair];
    }
    return outside.mean_own;
}

std::vector<SumNull> PartnerPanel::nulls(std::span<const Index> snps, const FloatMatrix& weights,
                                         std::span<const double> expected_squares) const {
    // A variance that the samples themselves show is too small when chance leaves the rare cases, or the rare
    // carriers, out of it. It may fall only so far below what is expected of the calls, and of the weights.
    constexpr double least_share_by_calls = 0.8;
    constexpr double least_share_by_weights = 0.5;
    const int part = part_of(snps.front());
    const Outside& outside = outside_[part];
    std::vector<SumNull> nulls(weights.rows());
    if (outside.partners == 0) {
        return nulls;
    }
    FloatMatrix sampled(weights.rows(), subsample_.size());
    for (std::size_t row = 0; row < weights.rows(); ++row) {
        std::ranges::transform(subsample_, sampled[row].begin(), [&](Index sample) {
            return weights[row][sample] * weights[row][sample] * outside.own[sample];
        });
    }
    FloatMatrix lower_squares(subsample_.size(), subsample_.size());
    FloatMatrix corner(std::min(subsample_.size(), Centring::most_sampled),
                       std::min(subsample_.size(), Centring::most_sampled));
    for (std::size_t row = 0; row < subsample_.size(); ++row) {
        const std::span correlations = stored_row(part, row);
        multiply_entries(correlations.first(row), correlations, lower_squares[row]);
        if (row < corner.rows()) {
            std::ranges::copy(correlations.first(corner.columns()), corner[row].begin());
        }
    }
    const Centring centring(genotypes_, snps, subsample_, corner);
    const std::vector<double> mean_squares = outside.shape.mean_squares(sampled, lower_squares);
    std::vector<float> shares(weights.columns());
    for (std::size_t row = 0; row < weights.rows(); ++row) {
        const std::span u = weights[row];
        SumNull& null = nulls[row] = {.partners = outside.partners, .shape = &outside.shape};
        multiply_entries(u, u, shares);
        null.own = dot_product(shares, outside.own);
        if (!(null.own > 0)) {
            continue;
        }
        const double squares = dot_product(u, u);
        null.usual = std::max({null.own, least_share_by_calls * squares * outside.mean_own,
                               least_share_by_weights * expected_squares[row] * outside.mean_own});
        multiply_entries(shares, outside.own, shares);
        const Centring::Effect centred = centring.changes(row, shares, mean_squares[row]);
        null.related = centred.mean * null.own - squares * outside.related_by_chance;
        for (std::size_t pair = 0; pair < related_.size(); ++pair) {
            null.related += 2 * u[related_[pair].first] * u[related_[pair].second] * outside.related[pair];
        }
        const double of_pairs = std::max(1 - dot_product(shares, shares) / (null.own * null.own), 1e-3);
        null.likeness = mean_squares[row] / outside.shape.mean_square();
        null.deviation = null.usual * std::sqrt(2 * of_pairs * (mean_squares[row] + centred.mean_square));
        const double cubes = dot_product(shares, u);
        multiply_entries(shares, u, shares);
        const double of_cubes = outside.mean_own * (cubes * cubes - dot_product(shares, shares));
        null.skewness = std::max(4 * of_cubes * outside.shape.mean_cube() / std::pow(null.deviation, 3), 0.0);
    }
    return nulls;
}

}  // namespace interloci
