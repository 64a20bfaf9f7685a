#include "core/refine/gpu/score_kernels.h"

#include <algorithm>
#include <bit>
#include <cmath>
#include <limits>
#include <numbers>
#include <utility>

#include "core/refine/best_sets.h"
#include "core/stats/tails.h"

namespace interloci {
namespace {

enum Constant { ByCount, MissingSquares, LogGammaHalf };

bool is_looked_up(TableScore score) {
    return score == TableScore::K2 || score == TableScore::MutualInformation;
}

WeightRuns layers_of(const exhaustive::TraitWeights& weights, TableScore score) {
    const int shift = is_looked_up(score) ? std::countr_zero(hip::look_up_weight) : 0;
    WeightRuns layers;
    layers.add_layer({{weights.other_layer(score == TableScore::Anova), shift}});
    layers.add_layer({{weights.of_samples, shift}});
    return layers;
}

std::vector<Index> places_of(const exhaustive::SearchPanel& panel) {
    std::vector<Index> snps(panel.snp_count());
    for (std::size_t place = 0; place < snps.size(); ++place) {
        snps[place] = panel.snp(place);
    }
    return snps;
}

}  // namespace

ScoreKernels::ScoreKernels(const Cohort& cohort, std::span<const Index> shortlist, int order,
                           TableScore score, std::function<double()> threshold)
    : score_(score),
      threshold_(std::move(threshold)),
      panel_(cohort, shortlist, score, exhaustive::CountingMethod::Words),
      plan_(cohort.genotypes, places_of(panel_), layers_of(panel_.weights(), score), order - 2) {
    // Up to one more than the samples, and on to a multiple of four.
    for (std::size_t count = 0; count < (cohort.genotypes.sample_count() + 5) / 4 * 4; ++count) {
        const auto n = static_cast<double>(count);
        if (is_looked_up(score_)) {
            const double term = score == TableScore::K2 ? log_gamma(n + 1) : n * std::log(std::max(n, 1.0));
            by_count_.push_back(static_cast<std::uint32_t>(std::llround(term / fixed_point_unit())));
        } else if (score == TableScore::Anova) {
            log_gamma_half_.push_back(count > 0 ? log_gamma(n / 2) : 0);
        }
    }
}

double ScoreKernels::most_cells() const {
    return std::min(9.0 * plan_.cells, static_cast<double>(plan_.genotypes.sample_count()));
}

/// Either score's sum lies within ±(n ln 2 + ln(n + 1)), and that must fit 32 bits with its rounding errors.
double ScoreKernels::fixed_point_unit() const {
    const auto n = static_cast<double>(plan_.genotypes.sample_count());
    return (n * std::numbers::ln2 + std::log(n + 1)) / 2.1e9;
}

std::string ScoreKernels::name() const {
    return is_looked_up(score_) ? "look-up" : std::string(score_name(score_));
}

std::vector<std::span<const std::byte>> ScoreKernels::constants() const {
    return {bytes_of(by_count_), bytes_of(std::span(panel_.missing_squares(), panel_.snp_count())),
            bytes_of(log_gamma_half_)};
}

std::size_t ScoreKernels::scratch_bytes(const GpuBlock& block) const {
    return block.prefixes.size() * sizeof(float);
}

void ScoreKernels::launch(const ArrangedBlock& arranged) const {
    const hip::SetJob set{arranged.tile,
                          arranged.nominations,
                          rounded_down(threshold_()),
                          {plan_.weights.totals[0], plan_.weights.totals[1]}};
    is_looked_up(score_) ? look_up(arranged, set) : add_squares(arranged, set);
}

void ScoreKernels::look_up(const ArrangedBlock& arranged, const hip::SetJob& set) const {
    const std::size_t prefixes = arranged.block.prefixes.size();
    const std::size_t shared_bytes =
        std::min(bytes_of(by_count_).size(), spare_bytes_a_thread * tile_grid(set.tile, prefixes).threads);
    const bool is_k2 = score_ == TableScore::K2;
    // Half a unit for each of three terms in each cell and in the total, and as much again for the rest.
    const double rounding_error = (1.5 * most_cells() + 3) * fixed_point_unit();
    arranged.queue.launch(
        hip::Kernel::LookUpScores, tile_grid(set.tile, prefixes, shared_bytes),
        hip::LookUpJob{set, as_array<std::uint32_t>(arranged.constants[ByCount].get()),
                       static_cast<std::uint32_t>(shared_bytes / sizeof(std::uint32_t)), is_k2 ? 1U : 0U,
                       static_cast<float>(fixed_point_unit()), static_cast<float>(rounding_error), !is_k2});
}

void ScoreKernels::add_squares(const ArrangedBlock& arranged, const hip::SetJob& set) const {
    const bool is_f_test = score_ == TableScore::Anova;
    if (is_f_test) {
        // A sample that lacks several of a set's calls is taken off more than once, which only raises the
        // bound.
        std::vector<float> prefix_squares;
        for (const hip::Prefix& prefix : arranged.block.prefixes) {
            prefix_squares.push_back(0);
            for (const std::uint32_t place : std::span(prefix.members, plan_.prefix_length)) {
                prefix_squares.back() += panel_.missing_squares()[place];
            }
        }
        arranged.queue.upload(arranged.scratch, bytes_of(prefix_squares));
    }
    const double relative_error = (most_cells() + 32) * std::numeric_limits<float>::epsilon() / 2;
    arranged.queue.launch(hip::Kernel::SquareScores, tile_grid(set.tile, arranged.block.prefixes.size()),
                          hip::SquaresJob{set, is_f_test, static_cast<float>(relative_error),
                                          static_cast<float>(panel_.weights().squares),
                                          static_cast<float>(panel_.weights().rounding_error),
                                          as_array<float>(arranged.constants[MissingSquares].get()),
                                          as_array<float>(arranged.scratch),
                                          as_array<double>(arranged.constants[LogGammaHalf].get())});
}

}  // namespace interloci
