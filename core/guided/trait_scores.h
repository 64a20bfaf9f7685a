#pragma once

#include <array>
#include <cstdint>
#include <span>
#include <vector>

#include "core/genotype/dataset.h"
#include "core/guided/tail_factors.h"

namespace interloci::guided {

/// A set of samples in the layout of a genotype row, as GenotypeMatrix::sample_mask makes it.
using SampleMask = std::vector<GenotypeMatrix::Word>;

/// Some samples: how many, and the sum of their scores.
struct Tally {
    std::int32_t samples = 0;
    std::int32_t sum = 0;

    Tally operator+(Tally other) const { return {samples + other.samples, sum + other.sum}; }
    Tally operator-(Tally other) const { return {samples - other.samples, sum - other.sum}; }
    bool operator==(const Tally&) const = default;
};

/// One SNP's tests of association under several genetic models.
struct SnpTests {
    static constexpr std::size_t shapes = 4;
    /// For a trend, and for carriers, heterozygotes and homozygotes of the minor allele each against the
    /// rest: the root of twice the log likelihood ratio, positive where the minor allele goes with higher
    /// scores.
    std::array<double, shapes> z{};
    double free_means = 0;  ///< The log likelihood ratio of a mean for each genotype.
};

/// The trait as small integers (see integer_scores), and the Bayes factors of ways to divide its samples:
/// beta-binomial for cases and controls, and otherwise normal.
class TraitScores {
public:
    explicit TraitScores(const Trait& trait, std::span<const Covariate> covariates = {});

    /// Of the scores, which covariates make quantitative.
    TraitKind kind() const { return is_case_control_ ? TraitKind::CaseControl : TraitKind::Quantitative; }
    std::span<const std::uint8_t> scores() const { return scores_; }
    /// The samples with each score, from 0 up.
    const std::vector<SampleMask>& levels() const { return levels_; }
    const SampleMask& everyone() const { return everyone_; }
    Tally total() const { return total_; }
    double mean() const { return mean_; }
    double variance() const { return variance_; }

    Tally tally(const SampleMask& samples) const;

    /// The evidence that the samples `inside` differ from the rest.
    double split_evidence(Tally inside) const;
    /// The evidence that each cell has a mean of its own. The cells must hold every sample.
    double table_evidence(std::span<const Tally> cells) const;

    /// From the tallies of 0, 1 and 2 copies of either allele.
    SnpTests snp_tests(std::array<Tally, 3> genotypes) const;

private:
    /// The spread of the cell means is unknown, so the evidence averages over priors with these effective
    /// sample sizes.
    static constexpr std::array<double, 3> prior_samples{2, 12, 72};

    /// Sums of logs that make up the beta-binomial likelihood, by count.
    struct RisingLogs {
        std::vector<double> cases, controls, samples;
    };

    void prepare_binomial_logs();
    double log_likelihood(Tally cell) const;
    double cell_evidence(Tally cell, std::size_t prior) const;

    bool is_case_control_;  ///< Whether the scores are 0 and 1, as they are not with covariates.
    std::vector<std::uint8_t> scores_;
    std::vector<SampleMask> levels_;
    std::vector<SampleMask> score_bits_;
    SampleMask everyone_;
    Tally total_;
    double mean_ = 0;
    double variance_ = 0;
    TailFactors tail_factors_;
    std::vector<double> count_log_count_;
    std::array<RisingLogs, prior_samples.size()> rising_;
};

/// An approximate log Bayes factor (Wakefield 2009) from the log likelihood ratio of an effect with `terms`
/// free terms, averaged over three prior sizes. The prior is on the variance explained, so a rare genotype is
/// expected to have a larger effect.
double effect_evidence(double log_ratio, int terms = 1);

/// ln(exp(a) + exp(b)).
double log_add(double a, double b);

}  // namespace interloci::guided
