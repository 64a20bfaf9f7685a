#include "core/guided/trait_scores.h"

#include <algorithm>
#include <bit>
#include <cmath>

#include "core/base/cpu_clones.h"
#include "core/guided/integer_scores.h"

namespace interloci::guided {
namespace {

/// ln of start (start + 1) … (start + count − 1) / scale^count, for each count up to `most`.
std::vector<double> rising_logs(double start, double scale, std::size_t most) {
    std::vector<double> logs(most + 1);
    for (std::size_t count = 0; count < most; ++count) {
        logs[count + 1] = logs[count] + std::log((start + count) / scale);
    }
    return logs;
}

INTERLOCI_POPCOUNT_CLONES std::int32_t count_both(const SampleMask& first, const SampleMask& second) {
    std::int32_t count = 0;
    for (std::size_t word = 0; word < first.size(); ++word) {
        count += std::popcount(first[word] & second[word]);
    }
    return count;
}

template <std::size_t count>
double log_mean(const std::array<double, count>& logs) {
    const double highest = std::ranges::max(logs);
    double sum = 0;
    for (const double value : logs) {
        sum += std::exp(value - highest);
    }
    return highest + std::log(sum / count);
}

}  // namespace

double effect_evidence(double log_ratio, int terms) {
    constexpr std::array<double, 3> expected_chi_squares{4, 32, 256};
    std::array<double, expected_chi_squares.size()> evidence{};
    std::ranges::transform(expected_chi_squares, evidence.begin(), [&](double expected) {
        return log_ratio * expected / (1 + expected) - terms * std::log(1 + expected) / 2;
    });
    return log_mean(evidence);
}

double log_add(double a, double b) {
    const auto [low, high] = std::minmax(a, b);
    return std::isinf(low) ? high : high + std::log1p(std::exp(low - high));
}

TraitScores::TraitScores(const Trait& trait, std::span<const Covariate> covariates)
    : is_case_control_(trait.kind == TraitKind::CaseControl && covariates.empty()),
      scores_(integer_scores(trait, covariates)) {
    const std::size_t samples = scores_.size();
    const GenotypeMatrix shape(0, samples);
    const auto mask_where = [&](const auto& holds) {
        std::vector<Index> members = first_indices(samples);
        std::erase_if(members, [&](Index sample) { return !holds(scores_[sample]); });
        return shape.sample_mask(members);
    };
    const unsigned highest = std::ranges::max(scores_);
    for (unsigned level = 0; level <= highest; ++level) {
        levels_.push_back(mask_where([&](unsigned score) { return score == level; }));
    }
    for (unsigned bit = 1; bit <= highest; bit *= 2) {
        score_bits_.push_back(mask_where([&](unsigned score) { return (score & bit) != 0; }));
    }
    everyone_ = mask_where([](unsigned) { return true; });
    total_ = tally(everyone_);
    mean_ = static_cast<double>(total_.sum) / samples;
    std::vector<double> counts(levels_.size());
    for (const std::uint8_t score : scores_) {
        variance_ += (score - mean_) * (score - mean_) / samples;
        ++counts[score];
    }
    if (is_case_control_) {
        prepare_binomial_logs();
    } else {
        tail_factors_ = TailFactors(counts);
    }
}

void TraitScores::prepare_binomial_logs() {
    const std::size_t samples = scores_.size();
    count_log_count_.resize(samples + 1);
    for (std::size_t count = 1; count <= samples; ++count) {
        count_log_count_[count] = count * std::log(count);
    }
    for (std::size_t prior = 0; prior < prior_samples.size(); ++prior) {
        const double worth = prior_samples[prior];
        rising_[prior] = {rising_logs(worth * mean_, mean_, samples),
                          rising_logs(worth * (1 - mean_), 1 - mean_, samples),
                          rising_logs(worth, 1, samples)};
    }
}

Tally TraitScores::tally(const SampleMask& samples) const {
    Tally result{count_both(samples, samples), 0};
    for (std::size_t bit = 0; bit < score_bits_.size(); ++bit) {
        result.sum += count_both(samples, score_bits_[bit]) << bit;
    }
    return result;
}

/// At the cell's own mean, up to a term that is the same for every way of dividing the samples.
double TraitScores::log_likelihood(Tally cell) const {
    if (is_case_control_) {
        return count_log_count_[cell.sum] + count_log_count_[cell.samples - cell.sum] -
               count_log_count_[cell.samples];
    }
    const double excess = cell.sum - cell.samples * mean_;
    if (excess == 0) {
        return 0;
    }
    return excess * excess / (2 * variance_ * cell.samples) * tail_factors_.at(1.0 * cell.sum / cell.samples);
}

double TraitScores::cell_evidence(Tally cell, std::size_t prior) const {
    if (is_case_control_) {
        const RisingLogs& logs = rising_[prior];
        return logs.cases[cell.sum] + logs.controls[cell.samples - cell.sum] - logs.samples[cell.samples];
    }
    const double worth = prior_samples[prior];
    return log_likelihood(cell) * cell.samples / (cell.samples + worth) -
           std::log1p(cell.samples / worth) / 2;
}

double TraitScores::split_evidence(Tally inside) const {
    return effect_evidence(log_likelihood(inside) + log_likelihood(total_ - inside) - log_likelihood(total_));
}

double TraitScores::table_evidence(std::span<const Tally> cells) const {
    std::array<double, prior_samples.size()> evidence{};
    for (std::size_t prior = 0; prior < evidence.size(); ++prior) {
        for (const Tally cell : cells) {
            evidence[prior] += cell.samples > 0 ? cell_evidence(cell, prior) : 0;
        }
    }
    return log_mean(evidence);
}

SnpTests TraitScores::snp_tests(std::array<Tally, 3> genotypes) const {
    if (genotypes[2].samples > genotypes[0].samples) {
        std::swap(genotypes[0], genotypes[2]);
    }
    const Tally called = genotypes[0] + genotypes[1] + genotypes[2];
    const double count = std::max(called.samples, 1);
    const double copies = genotypes[1].samples + 2.0 * genotypes[2].samples;
    const double spread = genotypes[1].samples + 4.0 * genotypes[2].samples - copies * copies / count;
    const double slope = genotypes[1].sum + 2.0 * genotypes[2].sum - copies * called.sum / count;
    const double variance = is_case_control_ ? called.sum / count * (1 - called.sum / count) : variance_;
    const double null = log_likelihood(called);
    const auto signed_root = [](double log_ratio, double sign) {
        return std::copysign(std::sqrt(2 * std::max(log_ratio, 0.0)), sign);
    };

    SnpTests tests{.free_means = -null};
    for (std::size_t call = 0; call < genotypes.size(); ++call) {
        tests.free_means += log_likelihood(genotypes[call]);
        const Tally inside = call == 0 ? called - genotypes[0] : genotypes[call];
        tests.z[1 + call] = signed_root(log_likelihood(inside) + log_likelihood(called - inside) - null,
                                        inside.sum - inside.samples * (called.sum / count));
    }
    // The score test overshoots for a rare allele in a rare disease; no trend fits better than free means.
    const double trend = spread * variance > 0 ? slope * slope / (2 * spread * variance) : 0;
    tests.z[0] = signed_root(std::min(trend, tests.free_means), slope);
    return tests;
}

}  // namespace interloci::guided
