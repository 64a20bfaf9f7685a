#include "core/ranking/second_stage/set_choice.h"

#include <algorithm>
#include <cmath>
#include <numeric>
#include <queue>
#include <tuple>
#include <utility>

#include "core/guided/marginal_effects.h"
#include "core/ranking/second_stage/additive_model.h"
#include "core/stats/covariate_fit.h"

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

}  // namespace

SetChoice::SetChoice(const Trait& trait, std::vector<double> predictions, NetworkParts& parts,
                     const Cancellation& cancellation)
    : trait_(trait), explained_(std::move(predictions)), parts_(parts), cancellation_(cancellation) {}

guided::TraitScores SetChoice::unexplained() const {
    if (trait_.kind == TraitKind::Quantitative) {
        return guided::TraitScores({{}, trait_.kind, residuals_of(explained_), {}, {}});
    }
    const auto [lowest, highest] = std::ranges::minmax(explained_);
    const Covariate known{{}, explained_};
    return guided::TraitScores(trait_, std::span(&known, lowest < highest ? 1 : 0));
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
        if (try_pattern(pattern, search, log_odds)) {
            ++taken;
            scores = unexplained();
        }
    }
}

void SetChoice::take_faint(std::span<const guided::SetSupport> support, std::span<const double> alone,
                           const Search& search) {
    constexpr int most_faint = 12;
    // A set that was not taken is never counted on, even if that was only for want of an interaction.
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

/// The search scores ranks, or residuals in a few steps. This decides on the network's own scale.
bool SetChoice::try_pattern(const guided::Pattern& pattern, const Search& search, double log_odds) {
    const std::vector<Index> members = GrownSet{pattern}.snps();
    std::vector<Covariate> columns = genotype_columns(search.pool.genotypes().select_snps(members));
    std::vector<double> apart = fitted_with(columns);
    bool is_set = false;
    if (pattern.order() > 1 && parts_.sets.size() < most_sets) {
        PatternColumn joint = pattern.form() == guided::Form::Table
                                  ? table_column(pattern, search.pool, residuals_of(apart))
                                  : rule_column(pattern, search.pool);
        columns.push_back(std::move(joint.column));
        std::vector<double> together = fitted_with(columns);
        // Akaike's criterion, and two parameters for each member, whose genotypes the search has grouped.
        const double parameters = joint.parameters + 2.0 * static_cast<double>(pattern.order());
        is_set = deviance_of(apart) - deviance_of(together) > 2 * parameters;
        if (is_set) {
            add_set(pattern, search, log_odds);
            explained_ = std::move(together);
        }
    }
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

std::vector<double> SetChoice::fitted_with(std::span<const Covariate> columns) const {
    return fit_covariates(trait_.values, trait_.kind, columns, first_indices(explained_.size()),
                          {.offsets = explained_, .ridge = 1})
        .predictions;
}

std::vector<double> SetChoice::residuals_of(std::vector<double> predictions) const {
    std::ranges::transform(trait_.values, predictions, predictions.begin(), [&](double value, double fitted) {
        return value - (trait_.kind == TraitKind::CaseControl ? 1 / (1 + std::exp(-fitted)) : fitted);
    });
    return predictions;
}

/// −2 ln likelihood, up to a constant.
double SetChoice::deviance_of(std::span<const double> predictions) const {
    const Outcome outcome{trait_.kind == TraitKind::CaseControl,
                          {trait_.values.begin(), trait_.values.end()},
                          {predictions.begin(), predictions.end()}};
    const double loss =
        mean_loss(outcome, first_indices(predictions.size()), std::vector<float>(predictions.size()));
    return static_cast<double>(predictions.size()) * (outcome.is_binary ? 2 * loss : std::log(loss));
}

}  // namespace interloci
