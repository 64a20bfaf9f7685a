#include "core/ranking/second_stage/set_choice.h"

#include <algorithm>
#include <cmath>
#include <functional>
#include <queue>
#include <tuple>
#include <utility>

#include "core/guided/marginal_effects.h"
#include "core/ranking/second_stage/additive_model.h"
#include "core/stats/covariate_fit.h"
#include "core/stats/normal_scores.h"

namespace interloci {
namespace {

/// A pattern's effect as one column, and how many parameters that column hides.
struct PatternColumn {
    Covariate column;
    double parameters = 1;
};

PatternColumn rule_column(const guided::Pattern& rule, const guided::SnpPool& pool) {
    const guided::SampleMask held = samples_of_rule(rule, pool);
    std::vector<double> values(pool.genotypes().sample_count());
    for (std::size_t sample = 0; sample < values.size(); ++sample) {
        constexpr std::size_t per_word = GenotypeMatrix::calls_per_word;
        values[sample] = static_cast<double>(held[sample / per_word] >> 2 * (sample % per_word) & 1);
    }
    return {{{}, std::move(values)}};
}

/// Each cell's mean residual, shrunk towards 0 where the cell is small.
PatternColumn table_column(const guided::Pattern& table, const guided::SnpPool& pool,
                           std::span<const double> residuals) {
    constexpr double prior_samples = 12;
    const guided::TableCells cells(table, pool);
    std::vector<double> sums(cells.count);
    std::vector<double> counts(cells.count);
    for (std::size_t sample = 0; sample < residuals.size(); ++sample) {
        sums[cells.of_sample[sample]] += residuals[sample];
        ++counts[cells.of_sample[sample]];
    }
    std::vector<double> values(residuals.size());
    std::ranges::transform(cells.of_sample, values.begin(),
                           [&](std::size_t cell) { return sums[cell] / (counts[cell] + prior_samples); });
    // The column's coefficient undoes what shrinkage the cells share, so they count as in Satterthwaite
    // (1946).
    double shares = 0;
    double squared_shares = 0;
    for (const double count : counts) {
        const double share = count / (count + prior_samples);
        shares += share;
        squared_shares += share * share;
    }
    const double free_means = shares * shares / squared_shares;
    return {{{}, std::move(values)},
            std::max(free_means - 1 - 2.0 * static_cast<double>(table.order()), 1.0)};
}

std::vector<double> residuals_of(const Trait& trait, std::span<const double> predictions) {
    std::vector<double> residuals(predictions.size());
    std::ranges::transform(trait.values, predictions, residuals.begin(), [&](double value, double fitted) {
        return value - (trait.kind == TraitKind::CaseControl ? 1 / (1 + std::exp(-fitted)) : fitted);
    });
    return residuals;
}

/// −ln likelihood, up to a constant.
double misfit_of(const Trait& trait, std::span<const double> predictions) {
    double sum = 0;
    for (const double residual : residuals_of(trait, predictions)) {
        sum += trait.kind == TraitKind::CaseControl ? -std::log(std::max(1 - std::abs(residual), 1e-15))
                                                    : residual * residual;
    }
    return trait.kind == TraitKind::CaseControl ? sum
                                                : static_cast<double>(predictions.size()) * std::log(sum) / 2;
}

/// How many times more the residuals vary where a term has changed the predictions than overall (White 1980),
/// and at least 1. The term's gain is too large by as much.
double variance_factor(std::span<const double> residuals, std::span<const double> before,
                       std::span<const double> after) {
    double changes = 0;
    double weighted = 0;
    double overall = 0;
    for (std::size_t sample = 0; sample < residuals.size(); ++sample) {
        const double change = (after[sample] - before[sample]) * (after[sample] - before[sample]);
        const double square = residuals[sample] * residuals[sample];
        changes += change;
        weighted += change * square;
        overall += square / static_cast<double>(residuals.size());
    }
    return weighted > changes * overall ? weighted / (changes * overall) : 1;
}

}  // namespace

SetChoice::SetChoice(const SplitStudy& study, std::vector<double> predictions, NetworkParts& parts,
                     const Cancellation& cancellation)
    : target_{{}, study.known.kind, values_at(study.known.values, study.split.training), {}, {}},
      given_{{},
             study.known.kind,
             values_at(study.cohort.trait.values, values_at(study.samples, study.split.training)),
             {},
             {}},
      explained_(std::move(predictions)),
      parts_(parts),
      cancellation_(cancellation) {
    if (given_.kind == TraitKind::Quantitative && !study.covariates.empty()) {
        std::vector<Covariate> covariates;
        covariates.reserve(study.covariates.size());
        for (const Covariate& covariate : study.covariates) {
            covariates.push_back({{}, values_at(covariate.values, study.split.training)});
        }
        by_covariates_ = covariate_predictions(rank_normalised(given_).values, given_.kind, covariates,
                                               first_indices(explained_.size()));
    }
}

std::vector<Covariate> SetChoice::known_columns() const {
    std::vector<Covariate> columns{{{}, explained_}, {{}, by_covariates_}};
    std::erase_if(columns, [](const Covariate& column) {
        return std::ranges::adjacent_find(column.values, std::not_equal_to()) == column.values.end();
    });
    return columns;
}

guided::TraitScores SetChoice::unexplained() const {
    return guided::TraitScores(given_, known_columns());
}

double SetChoice::Search::log_odds_of(const guided::Pattern& pattern,
                                      const guided::TraitScores& scores) const {
    if (pattern.order() == 1) {
        return guided::evidence_alone(pool.genotypes(), pattern.terms().front().snp, scores) +
               guided::log_prior_alone(snps_searched);
    }
    return evidence_of(pattern, pool, scores) + log_prior_of(pattern);
}

double SetChoice::Search::log_prior_of(const guided::Pattern& pattern) const {
    return log_prior(pattern.form(), pattern.order(), snps_searched, pool.network()) +
           (pattern.order() == 2 ? log_factor_of_pairs : 0);
}

/// Taking a pattern seldom raises another's odds, so only the best need be weighed again (Minoux 1978).
void SetChoice::take(std::span<const guided::ScoredPattern> found, const Search& search) {
    constexpr int most_tried = 200;
    // Log odds, place, and how many patterns had been taken when it was weighed.
    std::priority_queue<std::tuple<double, std::size_t, int>> queue;
    for (std::size_t place = 0; place < found.size(); ++place) {
        const auto& [pattern, evidence] = found[place];
        queue.emplace(pattern.order() == 1 ? search.log_odds_of(pattern, search.pool.trait())
                                           : evidence + search.log_prior_of(pattern),
                      place, 0);
    }
    guided::TraitScores scores = search.pool.trait();
    int taken = 0;
    for (int tried = 0; !queue.empty() && std::get<double>(queue.top()) > 0 && tried < most_tried;) {
        cancellation_.throw_if_requested();
        const auto [log_odds, place, weighed_after] = queue.top();
        queue.pop();
        const guided::Pattern& pattern = found[place].pattern;
        if (weighed_after < taken) {
            queue.emplace(search.log_odds_of(pattern, scores), place, taken);
            continue;
        }
        ++tried;
        if (try_pattern(pattern, search, scores, log_odds)) {
            ++taken;
            scores = unexplained();
        }
    }
}

void SetChoice::take_faint(std::span<const guided::SetSupport> support, std::span<const double> alone,
                           const Search& search) {
    constexpr int most_faint = 12;
    // A pattern can have high odds that are all due to its members' own effects.
    constexpr double highest_log_odds = -2;
    const double least_log_odds = -std::log(static_cast<double>(search.snps_searched));
    std::vector<Index> places = first_indices(support.size());
    std::erase_if(places, [&](Index place) {
        return support[place].log_odds <= std::max(alone[place], least_log_odds);
    });
    std::ranges::stable_sort(places, std::greater(), [&](Index place) { return support[place].log_odds; });
    const guided::TraitScores scores = unexplained();
    int faint = 0;
    for (const Index place : places) {
        if (!parts_.support.contains(search.snps[place]) && faint++ < most_faint) {
            const guided::Pattern& pattern = *support[place].best;
            add_set(pattern, search, std::min(search.log_odds_of(pattern, scores), highest_log_odds));
        }
        if (const auto member = parts_.support.find(search.snps[place]); member != parts_.support.end()) {
            member->second = std::max(member->second, support[place].log_odds);
        }
    }
}

void SetChoice::add_set(const guided::Pattern& pattern, const Search& search, double log_odds) {
    parts_.sets.push_back({pattern.renumbered([&](Index snp) { return search.snps[snp]; }), log_odds});
    for (const Index snp : parts_.sets.back().snps()) {
        double& support = parts_.support.try_emplace(snp, log_odds).first->second;
        support = std::max(support, log_odds);
    }
}

bool SetChoice::try_pattern(const guided::Pattern& pattern, const Search& search,
                            const guided::TraitScores& scores, double log_odds) {
    const std::vector<Index> members = GrownSet{pattern}.snps();
    // Its rival is that some of the members act, each alone.
    for (const Index member : members) {
        log_odds -= guided::log_add(
            0, search.log_odds_of(guided::Pattern(guided::Form::Table).with({member}), scores));
    }
    const std::vector<Covariate> columns = genotype_columns(search.pool.genotypes().select_snps(members));
    std::vector<double> apart = fitted_with(columns);
    const bool is_set = members.size() > 1 && log_odds > 0 && parts_.sets.size() < most_sets &&
                        try_as_set(pattern, search, log_odds, columns, apart);
    const std::size_t singles_before = parts_.singles.size();
    for (const Index snp : values_at(search.snps, members)) {
        if (std::ranges::count(parts_.singles, snp) == 0 && (is_set || singles_before < most_singles)) {
            parts_.singles.push_back(snp);
        }
    }
    if (!is_set && parts_.singles.size() > singles_before) {
        explained_ = std::move(apart);
        return true;
    }
    return is_set;
}

/// The search scores a trait in a few steps. This fits it exactly, beside the members' `columns`, which
/// predict `apart`. If the pattern adds enough to them, it becomes a set.
bool SetChoice::try_as_set(const guided::Pattern& pattern, const Search& search, double log_odds,
                           std::vector<Covariate> columns, std::span<const double> apart) {
    PatternColumn joint = pattern.form() == guided::Form::Table
                              ? table_column(pattern, search.pool, residuals_of(target_, apart))
                              : rule_column(pattern, search.pool);
    columns.push_back(std::move(joint.column));
    std::vector<double> together = fitted_with(columns);
    // Akaike's criterion, and two parameters for each member, whose genotypes the search has grouped.
    const double price = joint.parameters + 2.0 * static_cast<double>(pattern.order());
    const double gain = misfit_of(target_, apart) - misfit_of(target_, together);
    if (given_.kind == TraitKind::Quantitative) {
        log_odds -= gain * (1 - 1 / variance_factor(residuals_of(target_, together), apart, together));
    }
    // Normal scores bend a trait, so effects that add up as it was given can seem to interact in them.
    const bool pays = gain > price && log_odds > 0 &&
                      (given_.kind == TraitKind::CaseControl || gain_on_given_scale(columns) > price / 2);
    if (!pays) {
        return false;
    }
    add_set(pattern, search, log_odds);
    explained_ = std::move(together);
    return true;
}

/// What the last of the columns adds to the others, in nats. The few most extreme values are drawn in.
double SetChoice::gain_on_given_scale(std::span<const Covariate> columns) const {
    Trait trait = given_;
    std::vector<double> sorted = trait.values;
    std::ranges::sort(sorted);
    const std::size_t extremes = sorted.size() / 200;
    for (double& value : trait.values) {
        value = std::clamp(value, sorted[extremes], sorted[sorted.size() - 1 - extremes]);
    }
    std::vector<Covariate> all = known_columns();
    all.insert(all.end(), columns.begin(), columns.end());
    const auto misfit_with = [&](std::size_t count) {
        return misfit_of(trait, covariate_predictions(trait.values, trait.kind, std::span(all).first(count),
                                                      first_indices(sorted.size())));
    };
    return misfit_with(all.size() - 1) - misfit_with(all.size());
}

std::vector<double> SetChoice::fitted_with(std::span<const Covariate> columns) const {
    return fit_covariates(target_.values, target_.kind, columns, first_indices(explained_.size()),
                          {.offsets = explained_, .ridge = 1})
        .predictions;
}

}  // namespace interloci
