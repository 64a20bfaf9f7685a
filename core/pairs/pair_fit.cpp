#include "core/pairs/pair_fit.h"

#include <algorithm>
#include <array>

namespace interloci {
namespace {

/// An interaction compares four groups: carriers of both rarer alleles, of either alone, and of neither.
bool rests_on_few_samples(const PairTable& table) {
    constexpr double fewest_in_group = 10;
    const auto common_homozygote = [&](std::size_t stride, std::size_t other_stride) -> std::size_t {
        double excess = 0;
        for (std::size_t other = 0; other < 3; ++other) {
            excess += table[other * other_stride + 2 * stride].n - table[other * other_stride].n;
        }
        return excess > 0 ? 2 : 0;
    };
    const std::size_t common_a = common_homozygote(3, 1);
    const std::size_t common_b = common_homozygote(1, 3);
    std::array<double, 4> groups{};
    for (std::size_t cell = 0; cell < table.size(); ++cell) {
        groups[(cell / 3 == common_a ? 0 : 2) + (cell % 3 == common_b ? 0 : 1)] += table[cell].n;
    }
    return std::ranges::min(groups) < fewest_in_group;
}

void flag_cells(const PairTable& table, RegressionModel model, PairHit& hit) {
    constexpr double fewest_in_cell = 5;
    hit.has_few_samples = rests_on_few_samples(table);
    if (hit.coding == Coding::Additive) {
        return;
    }
    for (const Cell& cell : table) {
        hit.has_empty_cells |= cell.n == 0;
        hit.has_sparse_cells |= cell.n > 0 && cell.n < fewest_in_cell;
        hit.has_separated_cells |=
            model == RegressionModel::Logistic && cell.n > 0 && (cell.sum == 0 || cell.sum == cell.n);
    }
}

}  // namespace

std::optional<PairHit> fit_pair(const GenotypeMatrix& genotypes, const AdjustedModel& model,
                                const PairToFit& pair, FailurePatterns& patterns) {
    std::optional<SampleCells> made_cells;
    const auto cells = [&]() -> const SampleCells& {
        return made_cells ? *made_cells : made_cells.emplace(genotypes, std::array{pair.first, pair.second});
    };
    PairTable table;
    if (pair.counts != nullptr) {
        table = *pair.counts;
    } else {
        std::ranges::copy(model.table(cells()), table.begin());
    }
    PairHit hit{.first = pair.first, .second = pair.second, .coding = pair.coding, .fit = {}};
    const CellTerms& terms = interaction_terms(pair.coding);
    const bool is_logistic = model.model() == RegressionModel::Logistic;
    if (const std::array snps{pair.first, pair.second};
        pair.coding == Coding::Additive && genotypes.any_has_dosages(snps)) {
        const std::optional<TermFit> fit = DosageFit(genotypes, snps, model).test_unless_under(pair.cutoff);
        if (!fit) {
            return std::nullopt;
        }
        hit.fit = *fit;
    } else if (const FitFailure failure = patterns.failure_of(table, model.model(), pair.coding);
               failure != FitFailure::None) {
        hit.fit = TermFit::failed(total_of(table).n, failure);
    } else if (!model.is_adjusted()) {
        if (!is_logistic && pair.counts != nullptr) {
            std::ranges::copy(model.table(cells()), table.begin());
        }
        hit.fit = test_table(table, terms, model.model(), model.newton());
    } else {
        if (pair.screen != nullptr && pair.screen->clears(cells(), terms, *pair.thresholds, pair.allowance)) {
            return std::nullopt;
        }
        hit.fit = model.test(cells(), terms);
    }
    hit.fit.beta *= model.unit();
    hit.fit.se *= model.unit();
    flag_cells(table, model.model(), hit);
    return hit;
}

}  // namespace interloci
