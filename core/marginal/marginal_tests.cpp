#include "core/marginal/marginal_tests.h"

#include <algorithm>
#include <cmath>

#include "core/stats/score_tail.h"

namespace interloci {
namespace {

MarginalScore score_of(const SumNull& null, double excess) {
    const PValue p = null.p_of(excess);
    return {null.partners, p.is_missing() ? not_a_number : std::max(null.stat_of(excess), 0.0), p};
}

/// For each focal SNP and each partner. The partners are standardised.
struct PairTerms {
    FloatMatrix scores;
    FloatMatrix variances;  ///< Of the scores, as the samples show them.
    FloatMatrix linkage;    ///< r² of the two SNPs.
    /// For each partner, the sum of its squared calls.
    std::vector<float> partner_squares;
};

PairTerms pair_terms(const Cohort& cohort, const PartnerPanel& panel, const FloatMatrix& weights,
                     std::span<const Index> snps, const Cancellation& cancellation) {
    constexpr std::size_t partners_at_once = 16;
    const std::size_t partners = panel.scales().size();
    FloatMatrix squares(snps.size(), weights.columns());
    FloatMatrix calls(snps.size(), weights.columns());
    std::vector<double> call_squares(snps.size());
    for (std::size_t row = 0; row < snps.size(); ++row) {
        multiply_entries(weights[row], weights[row], squares[row]);
        multiply_entries(squares[row], panel.leverage_factors(), squares[row]);
        filled_calls(cohort.genotypes, snps[row], calls[row]);
        clear_along(panel.calls().basis(), calls[row]);
        call_squares[row] = dot_product(calls[row], calls[row]);
    }
    const FloatMatrix empty(snps.size(), partners);
    PairTerms terms{empty, empty, empty, std::vector<float>(partners)};
    FloatMatrix others;
    for (std::size_t first = 0; first < partners; first += partners_at_once) {
        cancellation.throw_if_requested();
        if (const std::size_t count = std::min(partners_at_once, partners - first); others.rows() != count) {
            others = FloatMatrix(count, weights.columns());
        }
        for (std::size_t other = 0; other < others.rows(); ++other) {
            panel.calls().row(first + other, others[other]);
        }
        const FloatMatrix scores = row_products(weights, others);
        const FloatMatrix products = row_products(calls, others);
        std::vector<double> other_squares(others.rows());
        for (std::size_t other = 0; other < others.rows(); ++other) {
            other_squares[other] = dot_product(others[other], others[other]);
            multiply_entries(others[other], others[other], others[other]);
        }
        const FloatMatrix variances = row_products(squares, others);
        for (std::size_t other = 0; other < others.rows(); ++other) {
            const std::size_t place = first + other;
            const float scale = panel.scales()[place];
            terms.partner_squares[place] = static_cast<float>(scale * scale * other_squares[other]);
            for (std::size_t row = 0; row < snps.size(); ++row) {
                terms.scores[row][place] = scale * scores[row][other];
                terms.variances[row][place] = scale * scale * variances[row][other];
                terms.linkage[row][place] =
                    static_cast<float>(products[row][other] * products[row][other] /
                                       (call_squares[row] * other_squares[other] + 1));
            }
        }
    }
    return terms;
}

/// The r² that is five standard deviations beyond that of the usual partner, which relatives raise.
double least_telling_linkage(std::span<const float> linkage, std::size_t samples) {
    constexpr double median_of_chi_square = 0.455;
    constexpr double always_telling = 0.1;
    std::vector<float> sorted(linkage.begin(), linkage.end());
    const auto middle = sorted.begin() + std::ssize(sorted) / 2;
    std::ranges::nth_element(sorted, middle);
    return std::max(25 / static_cast<double>(samples),
                    std::min(25 * *middle / median_of_chi_square, always_telling));
}

/// The sum's excess over the partners that count: those outside the SNP's own part that are not in LD with
/// it. Sets the others' scores to 0, and fills `z`.
double unlinked_excess(PairTerms& terms, std::size_t row, const SumNull& null,
                       std::pair<std::size_t, std::size_t> own_part, std::size_t samples,
                       std::span<float> z) {
    const auto counts = [&](std::size_t place) {
        return (place < own_part.first || place >= own_part.second) && terms.partner_squares[place] > 0;
    };
    double all_squares = 0;
    for (std::size_t place = 0; place < z.size(); ++place) {
        all_squares += counts(place) ? terms.partner_squares[place] : 0;
    }
    const double least_linkage = least_telling_linkage(terms.linkage[row], samples);
    double excess = 0;
    for (std::size_t place = 0; place < z.size(); ++place) {
        if (!counts(place) || terms.linkage[row][place] >= least_linkage) {
            terms.scores[row][place] = 0;
            continue;
        }
        const double score = terms.scores[row][place];
        const double variance = terms.variances[row][place];
        excess += score * score - variance * (1 + null.related / null.own);
        const double usual = null.usual * terms.partner_squares[place] / all_squares;
        z[place] = static_cast<float>(score / std::sqrt(std::max(variance, usual)));
    }
    return excess;
}

/// For each row of scores and each sample, Σ score × standardised call over the partners.
FloatMatrix scores_by_sample(const PartnerPanel& panel, const FloatMatrix& scores,
                             const Cancellation& cancellation) {
    FloatMatrix sums(scores.rows(), panel.calls().basis().columns());
    std::vector<float> calls(sums.columns());
    for (std::size_t place = 0; place < scores.columns(); ++place) {
        cancellation.throw_if_requested();
        panel.calls().row(place, calls);
        for (std::size_t row = 0; row < scores.rows(); ++row) {
            add_multiple(scores[row][place] * panel.scales()[place], calls, sums[row]);
        }
    }
    return sums;
}

/// What is left of the excess once the samples that carry it are counted. It is little if a few cases or
/// outliers do.
double share_of_excess_kept(const PartnerPanel& panel, Index snp, const SumNull& null,
                            std::span<const float> weights, std::span<const float> by_sample) {
    std::vector<double> of_others(by_sample.begin(), by_sample.end());
    const double mean_own = panel.leave_out_kin(panel.part_of(snp), weights, of_others);
    const double variance = null.likeness * null.usual / mean_own * dot_product(of_others, of_others) /
                            static_cast<double>(of_others.size());
    const std::vector<double> own(weights.begin(), weights.end());
    return excess_factor(dot_product(own, of_others), ScoreTail(own).chi_square(of_others), variance,
                         null.deviation * null.deviation / 2);
}

/// The P value by the samples' own terms stops a few samples from making a hub. But it is noisy, so the
/// higher of the two would be too high. It may therefore be some times higher before it counts: the fewer,
/// the less the mixture can be trusted, which is far out and with few partners.
PValue guarded(PValue by_mixture, PValue by_samples, long partners) {
    const double trust =
        std::min(std::sqrt(by_mixture.probability() / 1e-6), static_cast<double>(partners) / 50);
    const double allowed = std::clamp(trust, 1.5, 30.0);
    return std::max(by_mixture, PValue::from_log(by_samples.log() - std::log(allowed)));
}

}  // namespace

std::vector<MarginalScore> screen_marginal(const PartnerPanel& panel, const FocalWeights& trait,
                                           std::span<const Index> snps, const Cancellation& cancellation) {
    const int part = panel.part_of(snps.front());
    FloatMatrix weights(snps.size(), panel.calls().basis().columns());
    std::vector<double> expected_squares(snps.size());
    for (std::size_t row = 0; row < snps.size(); ++row) {
        expected_squares[row] = trait.fill(snps[row], weights[row]);
        const double factor = round_to_bytes(weights[row]);
        expected_squares[row] *= factor * factor;
    }
    std::vector<double> sums(snps.size());
    const std::pair<std::size_t, std::size_t> own = panel.places_in(part);
    panel.calls().for_each_tile(weights, own.first, own.second, [&](std::size_t first, FloatMatrix& scores) {
        cancellation.throw_if_requested();
        std::vector<float> scales(scores.columns());
        for (std::size_t place = first; place < first + scales.size(); ++place) {
            scales[place - first] = place >= own.first && place < own.second ? 0 : panel.scales()[place];
        }
        for (std::size_t row = 0; row < snps.size(); ++row) {
            multiply_entries(scores[row], scales, scores[row]);
            sums[row] += dot_product(scores[row], scores[row]);
        }
    });
    clear_along(panel.calls().basis(), weights);
    const std::vector<SumNull> nulls = panel.nulls(snps, weights, expected_squares);
    std::vector<MarginalScore> scores(snps.size());
    std::ranges::transform(nulls, sums, scores.begin(), [](const SumNull& null, double sum) {
        return score_of(null, sum - null.own - null.related);
    });
    return scores;
}

ConfirmedScores confirm_marginal(const Cohort& cohort, const PartnerPanel& panel, const FocalWeights& trait,
                                 std::span<const Index> snps, const Cancellation& cancellation) {
    const std::size_t samples = cohort.genotypes.sample_count();
    FloatMatrix weights(snps.size(), samples);
    std::vector<SumNull> nulls;
    for (std::size_t row = 0; row < snps.size(); ++row) {
        FloatMatrix one(1, samples);
        const double expected_squares = trait.fill(snps[row], one[0]);
        clear_along(panel.calls().basis(), one[0]);
        nulls.push_back(panel.nulls(snps.subspan(row, 1), one, {&expected_squares, 1}).front());
        std::ranges::copy(one[0], weights[row].begin());
    }
    PairTerms terms = pair_terms(cohort, panel, weights, snps, cancellation);
    ConfirmedScores confirmed{{}, FloatMatrix(snps.size(), panel.scales().size())};
    std::vector<double> excesses(snps.size());
    for (std::size_t row = 0; row < snps.size(); ++row) {
        if (nulls[row].deviation > 0) {
            excesses[row] = unlinked_excess(terms, row, nulls[row], panel.places_in(panel.part_of(snps[row])),
                                            samples, confirmed.z[row]);
        }
    }
    const FloatMatrix by_sample = scores_by_sample(panel, terms.scores, cancellation);
    for (std::size_t row = 0; row < snps.size(); ++row) {
        MarginalScore& score = confirmed.scores.emplace_back(score_of(nulls[row], excesses[row]));
        if (excesses[row] > 0) {
            const double kept = excesses[row] * share_of_excess_kept(panel, snps[row], nulls[row],
                                                                     weights[row], by_sample[row]);
            score.p =
                guarded(score.p, nulls[row].shape->tail(kept / nulls[row].deviation, 0), score.partners);
        }
    }
    return confirmed;
}

}  // namespace interloci
