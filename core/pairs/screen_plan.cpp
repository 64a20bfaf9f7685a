#include "core/pairs/screen_plan.h"

#include <algorithm>
#include <bit>
#include <cmath>
#include <map>
#include <numeric>
#include <utility>

#include "core/pairs/spectral_norm.h"
#include "core/stats/tails.h"

namespace interloci {
namespace {

double log_odds(double cases, double n) {
    return std::log((cases + 0.5) / (n - cases + 0.5));
}

void add_products(const double* row, std::size_t size, double weight, std::vector<double>& lower) {
    for (std::size_t first = 0; first < size; ++first) {
        for (std::size_t second = 0; second <= first; ++second) {
            lower[first * size + second] += weight * row[first] * row[second];
        }
    }
}

class Planner {
public:
    Planner(const GenotypeMatrix& genotypes, std::span<const Index> snps,
            std::span<const AdjustedModel> models, ScreenAim aim, ScreenPlan& plan)
        : genotypes_(genotypes), snps_(snps), models_(models), plan_(plan) {
        // Finer rounding slows the screen, and coarser rounding nominates more pairs. An exact fit costs as
        // much as screening a hundred pairs, so the margin may be wide enough to nominate 1 pair in 2,000.
        // Covariates make a fit several times slower. A GPU screens over ten thousand pairs in the time of
        // one fit, so there the share is 1 in 200,000.
        const bool is_adjusted = models.front().is_adjusted();
        const double affordable_z = aim.is_for_gpu ? 4.6 : is_adjusted ? 3.8 : 3.5;
        const double z = std::sqrt(chi_square_critical(PValue::from_probability(aim.likely_p), 1));
        trait_error_ = std::clamp(z - affordable_z, aim.is_for_gpu ? 0.08 : is_adjusted ? 0.12 : 0.35, 2.0);
        // Missing calls bring the covariates' errors into the bound once more.
        constexpr std::size_t snps_sampled = 200;
        double missing = 0;
        for (std::size_t step = 0; step < snps_sampled; ++step) {
            missing += genotypes.count_calls(snps[step * snps.size() / snps_sampled])[missing_call];
        }
        const double missing_share = missing / snps_sampled / static_cast<double>(genotypes.sample_count());
        covariate_error_ =
            (aim.has_genotypic ? 0.07 : 0.2) * (aim.is_for_gpu ? 0.5 : 1) / (1 + 30 * missing_share);
        // Packing costs as much as summing a layer, and its result must stay in the cache.
        constexpr std::size_t fewest_byte_layers = 4;
        constexpr std::size_t most_packed_samples = 32768;
        if (aim.has_byte_kernels && !aim.has_genotypic && genotypes.sample_count() <= most_packed_samples &&
            models.size() + models.front().basis().size() >= fewest_byte_layers) {
            round_ = round_to_bytes;
        }
    }

    void plan() {
        std::map<const CovariateBasis*, std::size_t> group_of_basis;
        for (std::size_t model = 0; model < models_.size(); ++model) {
            const auto [found, is_new] = group_of_basis.emplace(&models_[model].basis(), plan_.groups.size());
            if (is_new) {
                plan_.groups.push_back(new_group(models_[model]));
            }
            plan_.groups[found->second].traits.push_back({.model = model});
        }
        for (ScreenGroup& group : plan_.groups) {
            if (group.kind == ScreenGroup::Kind::Table) {
                set_marginal_fits(group.traits.front());
            } else {
                add_traits(group);
            }
        }
    }

private:
    std::vector<float> new_row() const {
        return std::vector<float>((snps_.size() / SnpTermTable::padding + 1) * SnpTermTable::padding);
    }

    ScreenGroup new_group(const AdjustedModel& model) {
        using Kind = ScreenGroup::Kind;
        ScreenGroup group{.kind = Kind::Linear, .first_layer = plan_.layers.size()};
        if (model.model() == RegressionModel::Linear) {
            plan_.layers.push_back(sample_layer(model.samples()));
        } else {
            group.kind = model.is_adjusted() ? Kind::Logistic : Kind::Table;
            plan_.layers.push_back(status_layer(model.samples(), 0));
            plan_.layers.push_back(status_layer(model.samples(), 1));
            if (model.is_adjusted()) {
                plan_.layers.push_back(weight_layer(model.samples()));
            }
        }
        group.first_covariate_layer = plan_.layers.size();
        group.constants = {static_cast<float>(std::ranges::count(model.samples(), 1.0, &NullTerms::count)),
                           static_cast<float>(model.basis().size()),
                           static_cast<float>(add_covariates(model))};
        group.end_covariate_layer = plan_.layers.size();
        return group;
    }

    /// Returns the spectral norm of their rounding errors.
    double add_covariates(const AdjustedModel& model) {
        const std::size_t count = model.basis().size();
        const std::span samples = model.samples();
        std::vector<double> values(samples.size());
        std::vector<double> errors(samples.size() * count);
        for (std::size_t covariate = 0; covariate < count; ++covariate) {
            for (std::size_t sample = 0; sample < samples.size(); ++sample) {
                values[sample] = samples[sample].weight * model.basis().row(sample)[covariate];
            }
            RoundedLayer rounded = round_(values, samples, covariate_error_);
            for (std::size_t sample = 0; sample < samples.size(); ++sample) {
                errors[sample * count + covariate] = rounded.errors[sample];
            }
            plan_.layers.push_back(std::move(rounded.layer));
        }
        std::vector<double> products(count * count);
        for (std::size_t sample = 0; sample < samples.size(); ++sample) {
            add_products(errors.data() + sample * count, count, 1, products);
        }
        return std::sqrt(spectral_norm_bound(products, count, count, 6));
    }

    /// Standardises the model's residuals for the screen: subtract `centre`, then multiply by `scale`.
    struct Standardiser {
        double centre = 0;
        double scale = 1;

        double of(const NullTerms& sample) const {
            return sample.weight > 0 ? (sample.residual - centre) * scale : 0;
        }
    };

    static Standardiser standardiser_of(const AdjustedModel& model) {
        if (model.model() == RegressionModel::Logistic) {
            return {};
        }
        double n = 0;
        double sum = 0;
        for (const NullTerms& sample : model.samples()) {
            n += sample.count;
            sum += sample.residual;
        }
        double squares = 0;
        for (const NullTerms& sample : model.samples()) {
            squares += sample.count * (sample.residual - sum / n) * (sample.residual - sum / n);
        }
        return {sum / n, squares > 0 ? std::sqrt(n / squares) : 0};
    }

    void add_traits(ScreenGroup& group) {
        const bool has_covariates = group.constants.covariates > 0;
        std::vector<Standardiser> standards;
        for (ScreenedTrait& trait : group.traits) {
            const std::span samples = models_[trait.model].samples();
            const Standardiser& standard = standards.emplace_back(standardiser_of(models_[trait.model]));
            std::vector<double> values(samples.size());
            std::ranges::transform(samples, values.begin(),
                                   [&](const NullTerms& sample) { return standard.of(sample); });
            RoundedLayer rounded = round_(values, samples, trait_error_);
            trait.layer = plan_.layers.size();
            trait.constants = {
                static_cast<float>(std::inner_product(values.begin(), values.end(), values.begin(), 0.0)),
                static_cast<float>(rounded.error_length)};
            std::generate_n(trait.terms.rows.begin(), has_covariates ? snp_term::count : 1,
                            [&] { return new_row(); });
            plan_.layers.push_back(std::move(rounded.layer));
        }
        std::generate_n(group.terms.rows.begin(), has_covariates ? 2 : 0, [&] { return new_row(); });
        for (std::size_t place = 0; place < snps_.size(); ++place) {
            const std::vector<Index> missing = missing_samples(snps_[place]);
            if (has_covariates && !missing.empty()) {
                set_missing_share(group, place, missing);
            }
            for (std::size_t trait = 0; trait < group.traits.size() && !missing.empty(); ++trait) {
                set_missing_terms(group.traits[trait], standards[trait], place, missing);
            }
        }
    }

    std::vector<Index> missing_samples(Index snp) const {
        std::vector<Index> samples;
        Index first = 0;
        for (const GenotypeMatrix::Word word : genotypes_.row(snp)) {
            for (auto bits = GenotypeMatrix::matching(word, missing_call); bits != 0; bits &= bits - 1) {
                samples.push_back(first + std::countr_zero(bits) / 2);
            }
            first += GenotypeMatrix::calls_per_word;
        }
        return samples;
    }

    void set_missing_share(ScreenGroup& group, std::size_t place, std::span<const Index> missing) const {
        const AdjustedModel& model = models_[group.traits.front().model];
        const std::size_t count = model.basis().size();
        std::vector<double> products(count * count);
        for (const Index sample : missing) {
            add_products(model.basis().row(sample), count, model.samples()[sample].weight, products);
            group.terms.rows[snp_term::missing_count][place] +=
                static_cast<float>(model.samples()[sample].count);
        }
        group.terms.rows[snp_term::missing_share][place] =
            static_cast<float>(spectral_norm_bound(products, count, count, 2));
    }

    void set_missing_terms(ScreenedTrait& trait, const Standardiser& standard, std::size_t place,
                           std::span<const Index> missing) const {
        const AdjustedModel& model = models_[trait.model];
        std::vector<double> scores(model.basis().size());
        double squares = 0;
        double peak_squares = 0;
        for (const Index sample : missing) {
            const NullTerms& terms = model.samples()[sample];
            const double value = standard.of(terms);
            squares += terms.weight > 0 ? value * value / terms.weight : 0;
            double score_squares = 0;
            for (std::size_t covariate = 0; covariate < scores.size(); ++covariate) {
                const double score = value * model.basis().row(sample)[covariate];
                scores[covariate] += score;
                score_squares += score * score;
            }
            peak_squares = std::max(peak_squares, score_squares);
        }
        auto& rows = trait.terms.rows;
        rows[snp_term::missing_squares][place] = static_cast<float>(squares);
        if (!scores.empty()) {
            rows[snp_term::missing_score][place] = static_cast<float>(
                std::sqrt(std::inner_product(scores.begin(), scores.end(), scores.begin(), 0.0)));
            rows[snp_term::missing_peak][place] = static_cast<float>(std::sqrt(peak_squares));
        }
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
        for (std::size_t place = 0; place < snps_.size(); ++place) {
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
        }
    }

    const GenotypeMatrix& genotypes_;
    std::span<const Index> snps_;
    std::span<const AdjustedModel> models_;
    ScreenPlan& plan_;
    decltype(&round_layer) round_ = round_layer;
    double trait_error_ = 0;
    double covariate_error_ = 0;
};

}  // namespace

ScreenPlan::ScreenPlan(const GenotypeMatrix& genotypes, std::span<const Index> snps,
                       std::span<const AdjustedModel> models, ScreenAim aim) {
    Planner(genotypes, snps, models, aim, *this).plan();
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
