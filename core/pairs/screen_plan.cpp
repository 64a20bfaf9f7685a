#include "core/pairs/screen_plan.h"

#include <algorithm>
#include <bit>
#include <cmath>
#include <map>
#include <utility>

#include "core/pairs/risk_spread.h"
#include "core/pairs/screen_allowance.h"
#include "core/stats/tails.h"
#include "core/work/for_each_unit.h"

namespace interloci {
namespace {

double log_odds(double cases, double n) {
    return std::log((cases + 0.5) / (n - cases + 0.5));
}

/// Groups the traits, and measures what the screens must know of them and of each SNP.
class GroupMaker {
public:
    GroupMaker(const GenotypeMatrix& genotypes, std::span<const Index> snps,
               std::span<const AdjustedModel> models, UnitRunner& runner)
        : genotypes_(genotypes), snps_(snps), models_(models), runner_(runner) {}

    std::vector<ScreenGroup> make() const {
        std::vector<ScreenGroup> groups;
        std::map<const CovariateBasis*, std::size_t> group_of_basis;
        for (std::size_t model = 0; model < models_.size(); ++model) {
            const auto [found, is_new] = group_of_basis.emplace(&models_[model].basis(), groups.size());
            if (is_new) {
                groups.emplace_back();
            }
            groups[found->second].traits.push_back({.model = model});
        }
        for (ScreenGroup& group : groups) {
            measure(group);
        }
        return groups;
    }

private:
    void measure(ScreenGroup& group) const {
        using Kind = ScreenGroup::Kind;
        const AdjustedModel& model = models_[group.traits.front().model];
        group.kind = model.model() == RegressionModel::Linear ? Kind::Linear
                     : model.is_adjusted()                    ? Kind::Logistic
                                                              : Kind::Table;
        if (group.kind == Kind::Table) {
            set_marginal_fits(group.traits.front());
            return;
        }
        std::vector<double> scales;
        for (ScreenedTrait& trait : group.traits) {
            std::generate_n(trait.terms.rows.begin(), model.is_adjusted() ? snp_term::count : 1,
                            [&] { return new_row(); });
            trait.constants.is_adjusted = model.is_adjusted() ? 1 : 0;
            scales.push_back(group.kind == Kind::Linear ? measure_linear_trait(trait) : 1);
        }
        if (model.is_adjusted()) {
            std::ranges::generate(group.terms.rows, [&] { return new_row(); });
            measure_allowances(genotypes_, snps_, models_, scales, group, runner_);
        }
    }

    std::vector<float> new_row() const {
        return std::vector<float>((snps_.size() / SnpTermTable::padding + 1) * SnpTermTable::padding);
    }

    /// Returns the factor that gives the model a residual variance of 1.
    double measure_linear_trait(ScreenedTrait& trait) const {
        const AdjustedModel& model = models_[trait.model];
        const auto [values, scale, n] = standard_residuals(model);
        trait.constants.total_squares = static_cast<float>(scale > 0 ? n : 0);
        trait.constants.parameters = static_cast<float>(model.basis().size());
        for (std::size_t place = 0; place < snps_.size(); ++place) {
            double missing = 0;
            for (const Index sample : missing_samples(genotypes_, snps_[place])) {
                missing += values[sample] * values[sample];
            }
            // A background keeps those samples in its model, with their part of the variance.
            trait.terms.rows[snp_term::missing_squares][place] =
                static_cast<float>(missing * model.dispersion());
        }
        return scale;
    }

    /// These only start the screen's Newton steps, so an intercept that is nearly the fitted one will do.
    void set_marginal_fits(ScreenedTrait& trait) const {
        std::array<std::vector<Index>, 2> by_status;
        const std::span samples = models_[trait.model].samples();
        for (Index sample = 0; sample < samples.size(); ++sample) {
            if (samples[sample].count > 0) {
                by_status[samples[sample].outcome == 1 ? 1 : 0].push_back(sample);
            }
        }
        const std::array masks{genotypes_.sample_mask(by_status[0]), genotypes_.sample_mask(by_status[1])};
        const double empty_model =
            log_odds(std::ssize(by_status[1]), std::ssize(by_status[0]) + std::ssize(by_status[1]));
        auto& rows = trait.terms.rows;
        rows[snp_term::intercept] = rows[snp_term::slope] = new_row();
        const auto fit_snp = [&](std::size_t place) {
            const CallCounts controls = genotypes_.count_calls(snps_[place], masks[0]);
            const CallCounts cases = genotypes_.count_calls(snps_[place], masks[1]);
            std::array<Cell, 3> cells;
            for (std::size_t call = 0; call < cells.size(); ++call) {
                cells[call] = {static_cast<double>(controls[call] + cases[call]),
                               static_cast<double>(cases[call]), 0};
            }
            const TermFit fit = test_table(cells, main_effect_terms(Coding::Additive),
                                           RegressionModel::Logistic, {.tolerance = 0.1});
            const double slope = fit.failure == FitFailure::None ? fit.beta : 0;
            const Cell total = total_of(cells);
            const double mean_call = (cells[1].n + 2 * cells[2].n) / std::max(total.n, 1.0);
            rows[snp_term::intercept][place] =
                static_cast<float>(log_odds(total.sum, total.n) - slope * mean_call - empty_model / 2);
            rows[snp_term::slope][place] = static_cast<float>(slope);
        };
        constexpr std::size_t calls_per_unit = 1 << 22;
        for_each_range(runner_, Message::tr("Preparing the scan"), snps_.size(),
                       calls_per_unit / genotypes_.sample_count() + 1,
                       [&](std::size_t begin, std::size_t end) {
                           for (std::size_t place = begin; place < end; ++place) {
                               fit_snp(place);
                           }
                       });
    }

    const GenotypeMatrix& genotypes_;
    std::span<const Index> snps_;
    std::span<const AdjustedModel> models_;
    UnitRunner& runner_;
};

/// Rounds the traits of a plan's groups into its layers.
class LayerMaker {
public:
    LayerMaker(const GenotypeMatrix& genotypes, std::span<const AdjustedModel> models, ScreenAim aim,
               ScreenPlan& plan)
        : models_(models), plan_(plan) {
        // Finer rounding slows the screen, and coarser rounding nominates more pairs. An exact fit costs as
        // much as screening a hundred pairs, so the margin may be wide enough to nominate 1 pair in 2,000.
        // Covariates make a fit several times slower, and take a margin of their own. A GPU screens over ten
        // thousand pairs in the time of one fit, so there the share is 1 in 200,000.
        const bool is_adjusted = models.front().is_adjusted();
        const double affordable_z = aim.is_for_gpu ? 4.6 : is_adjusted ? 4.15 : 3.5;
        const double z = std::sqrt(chi_square_critical(PValue::from_probability(aim.likely_p), 1));
        trait_error_ = std::clamp(z - affordable_z, aim.is_for_gpu ? 0.08 : is_adjusted ? 0.15 : 0.35, 2.0);
        // Packing costs as much as summing a layer, and its result must stay in the cache.
        constexpr std::size_t fewest_byte_layers = 4;
        constexpr std::size_t most_packed_samples = 32768;
        uses_bytes_ = aim.has_byte_kernels && !aim.has_genotypic &&
                      genotypes.sample_count() <= most_packed_samples && models.size() >= fewest_byte_layers;
    }

    void make() {
        plan_.layers.clear();
        for (ScreenGroup& group : plan_.groups) {
            add_starting_layers(models_[group.traits.front().model], group);
            if (group.kind == ScreenGroup::Kind::Linear) {
                for (ScreenedTrait& trait : group.traits) {
                    add_linear_layer(trait);
                }
            }
        }
    }

private:
    void add_starting_layers(const AdjustedModel& model, ScreenGroup& group) {
        using Kind = ScreenGroup::Kind;
        group.first_layer = plan_.layers.size();
        if (group.kind == Kind::Linear) {
            plan_.layers.push_back(sample_layer(model.samples()));
        } else {
            plan_.layers.push_back(status_layer(model.samples(), 0));
            plan_.layers.push_back(status_layer(model.samples(), 1));
        }
        if (group.kind == Kind::Logistic) {
            RiskLayers risks = risk_layers(model.samples(), trait_error_);
            group.traits.front().constants.base_risk = static_cast<float>(risks.base_risk);
            // A binomial stands in less well for a cell whose risks differ, above all for a small one.
            const RiskSpread spread(model);
            const double stand_in_error = 1.2 * spread.explained +
                                          0.1 * std::min(spread.log_odds_variance, 2.0) +
                                          2 / std::sqrt(spread.weight);
            group.traits.front().constants.rounding_error =
                static_cast<float>(std::hypot(risks.differences.error, stand_in_error));
            plan_.layers.push_back(std::move(risks.differences.layer));
            plan_.layers.push_back(std::move(risks.squares));
        }
        group.starting_layers = plan_.layers.size() - group.first_layer;
    }

    void add_linear_layer(ScreenedTrait& trait) {
        const AdjustedModel& model = models_[trait.model];
        const std::vector<double> values = standard_residuals(model).values;
        const double tolerated = trait_error_ / std::sqrt(model.dispersion());
        RoundedLayer rounded = uses_bytes_           ? round_to_bytes(values, tolerated)
                               : model.is_adjusted() ? round_at_random(values, tolerated)
                                                     : round_layer(values, tolerated);
        trait.layer = plan_.layers.size();
        trait.constants.rounding_error = static_cast<float>(rounded.error);
        plan_.layers.push_back(std::move(rounded.layer));
    }

    std::span<const AdjustedModel> models_;
    ScreenPlan& plan_;
    bool uses_bytes_ = false;
    double trait_error_ = 0;
};

}  // namespace

screens::SnpTerms<DoubleLane> SnpTermTable::of_pair(std::size_t one, std::size_t other) const {
    screens::SnpTerms<DoubleLane> terms{};
    for (int term = 0; term < snp_term::count && !rows.at(term).empty(); ++term) {
        terms.anchor[term] = rows.at(term)[one];
        terms.partner[term] = rows.at(term)[other];
    }
    return terms;
}

screens::PairAllowance<DoubleLane> ScreenGroup::allowance(const ScreenedTrait& trait, Coding coding,
                                                          std::size_t anchor, std::size_t partner,
                                                          const screens::Table<DoubleLane>& counts) const {
    return screens::PairShape<DoubleLane>::of(counts, terms.of_pair(anchor, partner))
        .allowance(trait.constants.allowances[coding == Coding::Genotypic ? 1 : 0],
                   trait.terms.of_pair(anchor, partner));
}

ScreenPlan::ScreenPlan(const GenotypeMatrix& genotypes, std::span<const Index> snps,
                       std::span<const AdjustedModel> models, ScreenAim aim, UnitRunner& runner)
    : groups(GroupMaker(genotypes, snps, models, runner).make()) {
    tune(genotypes, models, aim);
}

void ScreenPlan::tune(const GenotypeMatrix& genotypes, std::span<const AdjustedModel> models, ScreenAim aim) {
    LayerMaker(genotypes, models, aim, *this).make();
}

std::vector<Index> missing_samples(const GenotypeMatrix& genotypes, Index snp) {
    std::vector<Index> samples;
    Index first = 0;
    for (const GenotypeMatrix::Word word : genotypes.row(snp)) {
        for (auto bits = GenotypeMatrix::matching(word, missing_call); bits != 0; bits &= bits - 1) {
            samples.push_back(first + std::countr_zero(bits) / 2);
        }
        first += GenotypeMatrix::calls_per_word;
    }
    return samples;
}

StandardResiduals standard_residuals(const AdjustedModel& model) {
    const std::span samples = model.samples();
    double n = 0;
    double sum = 0;
    for (const NullTerms& sample : samples) {
        n += sample.count;
        sum += sample.residual;
    }
    double squares = 0;
    for (const NullTerms& sample : samples) {
        squares += sample.count * (sample.residual - sum / n) * (sample.residual - sum / n);
    }
    const double scale = squares > 0 ? std::sqrt(n / (squares * model.dispersion())) : 0;
    std::vector<double> values(samples.size());
    std::ranges::transform(samples, values.begin(), [&](const NullTerms& sample) {
        return sample.count * (sample.residual - sum / n) * scale;
    });
    return {std::move(values), scale, n};
}

ScreenThresholds screen_thresholds(PValue p, RegressionModel model, std::size_t samples) {
    // Fewer samples need a larger F, but only in its upper tail. Elsewhere nothing is cleared.
    constexpr double loosest_screened_p = 0.31;
    ScreenThresholds thresholds{};
    for (int df = 1; df <= 4 && p.probability() <= loosest_screened_p; ++df) {
        const double critical = model == RegressionModel::Logistic
                                    ? chi_square_critical(p, df)
                                    : df * f_critical(p, df, static_cast<double>(samples));
        thresholds.by_df[df] = static_cast<float>(std::min(critical, 1e12));
    }
    return thresholds;
}

}  // namespace interloci
