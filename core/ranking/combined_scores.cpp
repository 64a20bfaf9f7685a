#include "core/ranking/combined_scores.h"

#include <algorithm>
#include <cmath>
#include <numbers>

#include "core/guided/trait_scores.h"

namespace interloci {
namespace {

/// The single-SNP test is the more powerful among unrelated samples. Relatives and ancestry inflate it, and
/// affect the transformer less, since that fits a chromosome's SNPs jointly.
double weight_of_transformer(double inflation, std::size_t snps) {
    constexpr double least = 0.3;
    constexpr double most = 0.5;
    // The sampling error of λ is discounted.
    const double excess = inflation / (1 + 7 / std::sqrt(static_cast<double>(snps)));
    return excess > 1 ? std::min(1 - (1 - least) / excess, most) : least;
}

}  // namespace

std::vector<double> combined_scores(const GuidedSearch& search, std::span<const double> transformer_scores,
                                    double inflation) {
    // The transformer detects much the same effects as the other two, so its log odds are averaged in,
    // not added. The transformer's metric is put on that scale by quantile matching: its r-th best SNP gets
    // the r-th best single-SNP odds.
    const double transformer_weight = weight_of_transformer(inflation, transformer_scores.size());
    std::vector<double> odds_by_place = search.log_odds_alone;
    std::ranges::sort(odds_by_place);
    std::vector<double> metrics(transformer_scores.begin(), transformer_scores.end());
    std::ranges::sort(metrics);

    std::vector<double> scores(metrics.size());
    for (std::size_t snp = 0; snp < scores.size(); ++snp) {
        const auto ties = std::ranges::equal_range(metrics, transformer_scores[snp]);
        const double by_transformer = odds_by_place[ties.begin() - metrics.begin() + ties.size() / 2];
        const double alone =
            (1 - transformer_weight) * search.log_odds_alone[snp] + transformer_weight * by_transformer;
        scores[snp] = guided::log_add(alone, search.log_odds_in_set[snp]) / std::numbers::ln10;
    }
    return scores;
}

}  // namespace interloci
