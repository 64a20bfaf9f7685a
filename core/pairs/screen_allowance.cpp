#include "core/pairs/screen_allowance.h"

#include <algorithm>
#include <cmath>
#include <numeric>

#include "core/base/random.h"
#include "core/kernels/screens/allowance.h"
#include "core/pairs/covariate_refit.h"
#include "core/pairs/risk_spread.h"
#include "core/work/for_each_unit.h"

namespace interloci {
namespace {

/// The samples that lack a call get a cell of their own, the last.
SampleCells cells_with_missing(const GenotypeMatrix& genotypes, std::span<const Index> snps) {
    SampleCells cells(genotypes, snps);
    for (std::uint16_t& cell : cells.numbers) {
        cell = std::min(cell, static_cast<std::uint16_t>(cells.count));
    }
    ++cells.count;
    return cells;
}

/// The products with the scores of a trait whose cells have these sums.
MixedProducts with_scores(MixedProducts products, const CellColumns& columns, std::span<const NullTerms> sums,
                          double scale) {
    products.plain.scores = products_about_means(columns, sums).scores;
    for (double& score : products.plain.scores) {
        score *= scale;
    }
    products.mixed.scores = products.plain.scores;
    return products;
}

/// The products without the covariates, and with them in the place of the mixed form.
MixedProducts without_and_with(const CovariateRefit& refit, const CellColumns& columns,
                               std::span<const NullTerms> sums) {
    MixedProducts products{.plain = products_about_means(columns, sums), .mixed = {}};
    for (std::size_t cell = 0; cell < sums.size(); ++cell) {
        for (std::size_t column = 0; column < columns.count; ++column) {
            products.lengths[column] += sums[cell].weight * std::pow(columns.by_cell[cell][column], 2);
        }
    }
    products.mixed = products.plain;
    refit.adjust_products(products.mixed);
    return products;
}

/// Eliminates the first columns of the adjusted form, and returns what they explain.
double eliminate_first(MixedProducts& products, std::size_t count) {
    constexpr double least_share = 1e-6;
    double gain = 0;
    for (std::size_t column = 0; column < count; ++column) {
        if (products.mixed.information(column) > least_share * products.plain.information(column)) {
            products.mixed.eliminate(column);
            gain += products.mixed.gain(column);
        }
    }
    return gain;
}

/// What an adjustment does to the test of the columns from `first_tested` on.
struct TestChange {
    TestChange() = default;
    TestChange(MixedProducts products, std::size_t first_tested) {
        products.plain.orthogonalise(products.lengths, products.mixed);
        eliminate_first(products, first_tested);
        const auto& [lengths, plain, adjusted] = products;
        double count = 0;
        double trace = 0;
        double squares = 0;
        for (std::size_t column = first_tested; column < plain.size; ++column) {
            if (plain.information(column) > 0) {
                ++count;
                trace += adjusted.information(column) / plain.information(column);
                shift +=
                    std::pow(adjusted.scores[column] - plain.scores[column], 2) / plain.information(column);
                for (std::size_t other = first_tested; other < plain.size; ++other) {
                    const double both = plain.information(column) * plain.information(other);
                    squares += both > 0 ? std::pow(adjusted.products[column][other], 2) / both : 0;
                }
            }
        }
        shift = std::sqrt(shift);
        if (count > 0) {
            // A bound on the least eigenvalue from the mean and the spread of all (Wolkowicz and Styan 1980).
            const double mean = trace / count;
            kept =
                std::max(mean - std::sqrt(std::max((count - 1) * (squares / count - mean * mean), 0.0)), 0.0);
        }
    }

    double kept = not_a_number;  ///< The least share of the information that is left, in any direction.
    double shift = 0;            ///< Of the standardised score.
};

class AllowanceMeter {
public:
    AllowanceMeter(const GenotypeMatrix& genotypes, std::span<const Index> snps,
                   std::span<const AdjustedModel> models, std::span<const double> scales, ScreenGroup& group)
        : genotypes_(genotypes),
          snps_(snps),
          models_(models),
          scales_(scales),
          group_(group),
          first_(models[group.traits.front().model]) {
        for (const NullTerms& sample : first_.samples()) {
            const double* row = first_.basis().row(leverages_.size());
            leverages_.push_back(
                {.weight = sample.weight,
                 .residual = sample.weight * std::inner_product(row, row + first_.basis().size(), row, 0.0)});
            samples_ += sample.weight > 0 ? 1 : 0;
        }
        by_leverage_ = first_indices(leverages_.size());
        std::ranges::stable_sort(by_leverage_, std::greater<>(),
                                 [&](Index sample) { return leverages_[sample].residual; });
    }

    void measure_snp(std::size_t place) {
        const SampleCells cells = cells_with_missing(genotypes_, {&snps_[place], 1});
        const std::vector<NullTerms> sums = sum_null_terms(cells, first_.samples());
        const SampleCells fitted = as_fitted(cells);
        const CovariateRefit refit(first_.moments(fitted), snp_columns_);
        const MixedProducts products = without_and_with(refit, snp_columns_, sums);
        double explained = 0;
        for (std::size_t number = 0; number < group_.traits.size(); ++number) {
            ScreenedTrait& trait = group_.traits[number];
            const AdjustedModel& model = models_[trait.model];
            MixedProducts own =
                with_scores(products, snp_columns_,
                            number == 0 ? sums : sum_null_terms(cells, model.samples()), scales_[number]);
            const double refitted = refit_scores(refit, fitted, number, own.mixed);
            own.plain.orthogonalise(own.lengths, own.mixed);
            explained = 0;
            for (std::size_t column = 1; column < snp_columns_.count; ++column) {
                explained += own.plain.information(column) > 0
                                 ? 1 - own.mixed.information(column) / own.plain.information(column)
                                 : 0;
            }
            const double alone = own.plain.gain(0) + own.plain.gain(1) + own.plain.gain(2);
            const double pull = refitted + eliminate_first(own, snp_columns_.count) - alone;
            trait.terms.rows[snp_term::pull][place] = static_cast<float>(std::sqrt(std::max(pull, 0.0)));
            trait.terms.rows[snp_term::own_score][place] = static_cast<float>(std::sqrt(alone));
        }
        measure_leverage(cells, place, explained);
        group_.terms.rows[snp_term::place][place] = static_cast<float>(snps_[place]);
    }

    void measure_pairs(std::size_t number) {
        ScreenedTrait& trait = group_.traits[number];
        const AdjustedModel& model = models_[trait.model];
        const auto covariates = static_cast<double>(model.basis().size());
        // The largest canonical correlation of four random columns with the covariates, and three and a half
        // deviations more.
        const double chance = covariates > 0 ? std::pow(std::sqrt(covariates) + 5.5, 2) / samples_ : 0;
        // Strong main effects bend a logistic model away from its score test.
        const double bend =
            model.model() == RegressionModel::Logistic ? 0.04 * std::sqrt(RiskSpread(model).explained) : 0;
        std::array<std::array<Worst, 2>, 2> worst;
        for (const auto& [one, other] : sample_pairs()) {
            const SampleCells cells = cells_with_missing(genotypes_, std::array{snps_[one], snps_[other]});
            const std::vector<NullTerms> sums = sum_null_terms(cells, model.samples());
            const SampleCells fitted = as_fitted(cells);
            const CellMoments moments = model.moments(fitted);
            screens::Table<DoubleLane> counts;
            std::ranges::transform(std::span(sums).first(9), counts.values, &NullTerms::count);
            const auto shape = screens::PairShape<DoubleLane>::of(counts, group_.terms.of_pair(one, other));
            const screens::SnpTerms<DoubleLane> of_trait = trait.terms.of_pair(one, other);
            for (const Coding coding : {Coding::Additive, Coding::Genotypic}) {
                const CellTerms& terms = interaction_terms(coding);
                const CellColumns columns = columns_with_missing(terms);
                const std::size_t first_tested = columns.count - terms.tested;
                const auto scored = [&](const MixedProducts& products) {
                    return with_scores(products, columns, sums, scales_[number]);
                };
                const CovariateRefit refit(moments, columns);
                MixedProducts products = scored(without_and_with(refit, columns, sums));
                refit_scores(refit, fitted, number, products.mixed);
                const TestChange fixed(products, first_tested);
                const TestChange random =
                    model.background() == nullptr
                        ? TestChange()
                        : TestChange(
                              scored(model.background()->covariance.products({9, cells.numbers}, columns)),
                              first_tested);
                worst.at(coding == Coding::Genotypic ? 1 : 0)
                    .at(shape.is_linked != 0 ? 1 : 0)
                    .add(fixed, random, shape, of_trait, chance);
            }
        }
        for (std::size_t coding = 0; coding < worst.size(); ++coding) {
            auto& [apart, linked] = worst.at(coding);
            linked.take_in(apart);
            trait.constants.allowances[coding][0] =
                (apart.pairs > 0 ? apart : linked).allowance(chance, bend, coding == 1);
            trait.constants.allowances[coding][1] = linked.allowance(chance, bend, coding == 1);
        }
    }

private:
    /// The worst of the sampled pairs of one kind.
    struct Worst {
        void add(const TestChange& fixed, const TestChange& random,
                 const screens::PairShape<DoubleLane>& shape, const screens::SnpTerms<DoubleLane>& of_trait,
                 double chance) {
            constexpr double most_coupling = 3;
            if (std::isnan(fixed.kept)) {
                return;
            }
            ++pairs;
            const double beyond = 1 - fixed.kept - chance - shape.sparse_share;
            if (beyond > 1e-4) {
                coupling = std::max(coupling, std::min(std::sqrt(beyond) / shape.explained, most_coupling));
                share = std::max(share, beyond - std::pow(most_coupling * shape.explained, 2));
            }
            double unexplained =
                fixed.shift - std::sqrt(std::max(1 - fixed.kept, chance)) * of_trait.sum(snp_term::pull);
            if (!std::isnan(random.kept)) {
                kept.push_back(random.kept);
                // The worst shift and the worst variance all but never meet in one pair.
                unexplained += random.shift / 2;
            }
            shift = std::max(shift, unexplained / (1 + of_trait.sum(snp_term::own_score)));
        }

        void take_in(const Worst& other) {
            pairs += other.pairs;
            kept.insert(kept.end(), other.kept.begin(), other.kept.end());
            share = std::max(share, other.share);
            coupling = std::max(coupling, other.coupling);
            shift = std::max(shift, other.shift);
        }

        Allowance allowance(double chance, double bend, bool is_genotypic) {
            constexpr double margin = 1.25;
            constexpr double least_coupling = 0.2;
            double least_kept = 1;
            if (!kept.empty()) {
                // A quarter as far again below the median as the worst that was seen. The genotypic coding
                // needs no more,
                // since its worst is of a pair and a direction both.
                std::ranges::sort(kept);
                least_kept = std::min(
                    kept.front() * std::pow(kept.front() / kept[kept.size() / 2], is_genotypic ? 0 : 0.25),
                    1.0);
            }
            return {static_cast<float>(least_kept), static_cast<float>(chance + margin * share),
                    static_cast<float>(least_coupling + margin * coupling),
                    static_cast<float>(bend + margin * shift)};
        }

        std::size_t pairs = 0;
        std::vector<double> kept;
        double share = 0;
        double coupling = 0;
        double shift = 0;
    };

    /// The cells of the samples that the exact test fits. Only a linear model's background keeps those with
    /// no call. Without them, a covariate may follow the genotypes far more closely than it does in all
    /// samples.
    SampleCells as_fitted(const SampleCells& cells) const {
        const bool keeps_all = first_.model() == RegressionModel::Linear && first_.background() != nullptr;
        return {keeps_all ? cells.count : cells.count - 1, cells.numbers};
    }

    /// Gives the columns a trait's scores after the refit, and returns what the covariates gain by it. Over
    /// all samples the covariates' scores are 0, so the fitted ones hold the negative of the others'.
    double refit_scores(const CovariateRefit& refit, const SampleCells& fitted, std::size_t number,
                        ColumnProducts& columns) const {
        const AdjustedModel& model = models_[group_.traits[number].model];
        std::vector<double> scores(model.basis().size());
        double total = 0;
        for (auto next = fitted.numbers.begin();
             (next = std::find(next, fitted.numbers.end(), fitted.count)) != fitted.numbers.end(); ++next) {
            const auto sample = static_cast<std::size_t>(next - fitted.numbers.begin());
            const double residual = scales_[number] * model.samples()[sample].residual;
            total -= residual;
            for (std::size_t covariate = 0; covariate < scores.size(); ++covariate) {
                scores[covariate] -= residual * model.basis().row(sample)[covariate];
            }
        }
        return refit.adjust_scores(columns, std::move(scores), total);
    }

    /// A covariate that is a product with the SNP need not be correlated with it, but its spread differs
    /// between the genotypes. That counts as explained too.
    void measure_leverage(const SampleCells& cells, std::size_t place, double explained) {
        const std::vector<NullTerms> by_call = sum_null_terms(cells, leverages_);
        const double total = by_call[0].weight + by_call[1].weight + by_call[2].weight;
        const double mean = (by_call[0].residual + by_call[1].residual + by_call[2].residual) / total;
        double spread = 0;
        std::size_t rarest = 0;
        for (std::size_t call = 0; call < missing_call; ++call) {
            if (by_call[call].weight > 0) {
                spread += total * by_call[call].weight *
                          std::pow(by_call[call].residual / by_call[call].weight - mean, 2);
                rarest = by_call[rarest].weight == 0 || by_call[call].weight < by_call[rarest].weight
                             ? call
                             : rarest;
            }
        }
        // Chance gives each covariate's square a variance of about 2 / n in each of two contrasts.
        const double by_chance = 8 * static_cast<double>(first_.basis().size()) / samples_;
        group_.terms.rows[snp_term::explained][place] = static_cast<float>(
            std::sqrt(std::clamp(std::max(explained, total > 0 ? spread / 2 - by_chance : 0), 0.0, 1.0)));
        group_.terms.rows[snp_term::leverage][place] = static_cast<float>(largest_leverage(cells, rarest));
    }

    double largest_leverage(const SampleCells& cells, std::size_t cell) const {
        const auto found = std::ranges::find(
            by_leverage_, cell, [&](Index sample) { return std::size_t{cells.numbers[sample]}; });
        return found != by_leverage_.end() ? leverages_[*found].residual : 0;
    }

    /// By place. A small study gives all its pairs.
    std::vector<std::array<std::size_t, 2>> sample_pairs() const {
        constexpr std::size_t of_each_kind = 120;
        constexpr std::size_t most_explained = 16;
        constexpr std::size_t most_for_all_pairs = 40;
        std::vector<Index> order = first_indices(snps_.size());
        std::ranges::stable_sort(order, std::greater<>(),
                                 [&](Index place) { return group_.terms.rows[snp_term::explained][place]; });
        std::vector<std::array<std::size_t, 2>> pairs;
        for (std::size_t one = 0; one < (order.size() <= most_for_all_pairs ? order.size() : most_explained);
             ++one) {
            for (std::size_t other = 0; other < one; ++other) {
                pairs.push_back({order[one], order[other]});
            }
        }
        Random random(1);
        const auto well_explained = [&] { return order[random.below(1 + random.below(order.size() / 4))]; };
        const auto with_neighbour = [&](std::size_t place) {
            const std::size_t distance = 1 + random.below(1 + random.below(16));
            return std::array{place, place >= distance ? place - distance : place + distance};
        };
        for (std::size_t count = 0; count < of_each_kind && order.size() > most_for_all_pairs; ++count) {
            pairs.push_back({random.below(order.size()), random.below(order.size())});
            pairs.push_back({well_explained(), well_explained()});
            pairs.push_back(with_neighbour(count % 2 == 0 ? random.below(order.size()) : well_explained()));
        }
        return pairs;
    }

    const GenotypeMatrix& genotypes_;
    std::span<const Index> snps_;
    std::span<const AdjustedModel> models_;
    std::span<const double> scales_;
    ScreenGroup& group_;
    const AdjustedModel& first_;
    const CellColumns snp_columns_ = columns_with_missing(main_effect_terms(Coding::Genotypic));
    std::vector<NullTerms> leverages_;  ///< Each sample's weight, with its leverage as the residual.
    std::vector<Index> by_leverage_;    ///< The samples, largest first.
    double samples_ = 0;
};

}  // namespace

void measure_allowances(const GenotypeMatrix& genotypes, std::span<const Index> snps,
                        std::span<const AdjustedModel> models, std::span<const double> scales,
                        ScreenGroup& group, UnitRunner& runner) {
    AllowanceMeter meter(genotypes, snps, models, scales, group);
    constexpr std::size_t calls_per_unit = 1 << 22;
    for_each_range(runner, Message::tr("Preparing the scan"), snps.size(),
                   calls_per_unit / genotypes.sample_count() + 1, [&](std::size_t begin, std::size_t end) {
                       for (std::size_t place = begin; place < end; ++place) {
                           meter.measure_snp(place);
                       }
                   });
    for (std::size_t number = 0; number < group.traits.size(); ++number) {
        runner.cancellation().throw_if_requested();
        meter.measure_pairs(number);
    }
}

}  // namespace interloci
