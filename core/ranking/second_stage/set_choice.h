#pragma once

#include <span>
#include <vector>

#include "core/guided/membership.h"
#include "core/ranking/second_stage/set_growth.h"

namespace interloci {

/// Forward selection among the patterns that a search has found. They overlap in their thousands, so each is
/// weighed again on what the better ones leave unexplained. One that is only the sum of its members' own
/// effects gives the network those members, and no set.
class SetChoice {
public:
    static constexpr std::size_t most_singles = 100;
    static constexpr std::size_t most_sets = 48;

    /// `predictions` are the network's for the training samples. It adds to `parts`.
    SetChoice(const SplitStudy& study, std::vector<double> predictions, NetworkParts& parts,
              const Cancellation& cancellation);

    /// What neither the network nor the patterns taken so far explain.
    guided::TraitScores unexplained() const;

    /// Where patterns were looked for.
    struct Search {
        const guided::SnpPool& pool;
        std::span<const Index> snps;  ///< The cohort's number for each of the pool's.
        std::size_t snps_searched;
        double log_factor_of_pairs = 0;  ///< By which a pair is likelier here than the guided search assumes.

        /// Of a set, or of a single SNP as a pattern of one.
        double log_odds_of(const guided::Pattern& pattern, const guided::TraitScores& scores) const;
        double log_prior_of(const guided::Pattern& pattern) const;
    };

    /// Takes patterns, the best first, as long as they are more likely real than not.
    void take(std::span<const guided::ScoredPattern> found, const Search& search);

    /// Takes the best patterns of a few more SNPs, whose odds in a set beat their odds `alone`. Such a
    /// pattern is too faint, or too like one that was taken, to count in a prediction; but it lifts its
    /// members in the ranking.
    void take_faint(std::span<const guided::SetSupport> support, std::span<const double> alone,
                    const Search& search);

private:
    bool try_pattern(const guided::Pattern& pattern, const Search& search, const guided::TraitScores& scores,
                     double log_odds);
    bool try_as_set(const guided::Pattern& pattern, const Search& search, double log_odds,
                    std::vector<Covariate> columns, std::span<const double> apart);
    double gain_on_given_scale(std::span<const Covariate> columns) const;
    void add_set(const guided::Pattern& pattern, const Search& search, double log_odds);
    std::vector<double> fitted_with(std::span<const Covariate> columns) const;
    std::vector<Covariate> known_columns() const;

    Trait target_;  ///< What the network predicts.
    Trait given_;   ///< The trait as the user gave it.
    /// What the covariates predict of a measurement's normal scores, which its target lacks. Else empty.
    std::vector<double> by_covariates_;
    std::vector<double> explained_;  ///< Of the target.
    NetworkParts& parts_;
    const Cancellation& cancellation_;
};

}  // namespace interloci
