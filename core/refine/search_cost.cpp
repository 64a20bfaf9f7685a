#include "core/refine/search_cost.h"

#include <algorithm>
#include <array>
#include <cmath>
#include <numeric>

#include "core/refine/best_sets.h"
#include "core/refine/exhaustive/carrier_counter.h"
#include "core/stats/tails.h"

namespace interloci {

using namespace exhaustive;

namespace {

/// Amounts of three kinds of work, or the nanoseconds that one of each takes: scoring, counting and
/// preparing. The times are fitted to single threads of a Zen 2 with AVX2, on 1,000 to 25,000 samples with
/// minor allele frequencies from 0.05 to 0.5.
using Work = std::array<double, 3>;

/// By whether the trait is summed, and whether calls are missing.
using UnitCosts = std::array<std::array<Work, 2>, 2>;

double nanoseconds_of(const Work& work, const UnitCosts& costs, const ExhaustiveSize& size) {
    const Work& cost = costs.at(size.is_quantitative).at(size.has_missing);
    return std::inner_product(work.begin(), work.end(), cost.begin(), 0.0);
}

/// The sets of the shortlist that have this many SNPs fewer than the order.
double sets_short_of(const ExhaustiveSize& size, int fewer) {
    return choose(static_cast<double>(size.snps), size.order - fewer);
}

/// How many times a tile is counted, over all choices of the other SNPs.
double tile_passes(const ExhaustiveSize& size, std::size_t edge) {
    return choose(static_cast<double>(size.snps) - 2, size.order - 2) +
           sets_short_of(size, 0) / static_cast<double>(edge * edge);
}

/// The expected occupied cells of all but two of a set's SNPs. The second formula is fitted to small studies,
/// where most samples have a cell each.
double occupied_cells(const ExhaustiveSize& size) {
    const double cells = std::pow(3, size.order - 2);
    const auto samples = static_cast<double>(size.samples);
    return cells * std::max(samples / (samples + std::pow(cells, 1.25)),
                            1 - std::pow(1 + 2.5 * samples / cells, -0.27));
}

double nanoseconds_by_rows(const ExhaustiveSize& size) {
    constexpr UnitCosts costs{
        {{{{20, 0.0026, 3.5}, {22, 0.008, 3.5}}}, {{{15, 0.0094, 15}, {18, 0.021, 15}}}}};
    constexpr double idle_lanes_a_row = 128;
    const auto samples = static_cast<double>(size.samples);
    const double lanes = sets_short_of(size, 0) + idle_lanes_a_row * sets_short_of(size, 1);
    return nanoseconds_of({lanes, lanes * samples, sets_short_of(size, 1) * samples}, costs, size);
}

double nanoseconds_by_words(const ExhaustiveSize& size) {
    constexpr UnitCosts costs{
        {{{{10.5, 0.016, 4.9}, {14, 0.031, 4.9}}}, {{{10, 0.043, 21}, {22, 0.126, 23}}}}};
    constexpr double idle_lanes_a_row = 4;
    const auto samples = static_cast<double>(size.samples);
    const double lanes = sets_short_of(size, 0) + idle_lanes_a_row * sets_short_of(size, 1);
    // The carriers of the rarest member, and the set's part of a stem.
    const double share_counted = 0.1 + 0.55 / size.order + size.order / static_cast<double>(size.snps + 1);
    return nanoseconds_of({lanes * occupied_cells(size), lanes * samples * share_counted,
                           tile_passes(size, tile_edge) * samples},
                          costs, size);
}

double nanoseconds_by_carriers(const ExhaustiveSize& size) {
    constexpr UnitCosts costs{
        {{{{13, 0.23, 1.1}, {13.4, 0.23, 1.1}}}, {{{5.4, 0.24, 1.2}, {5.8, 0.24, 1.2}}}}};
    constexpr double idle_lanes_a_set = 4;
    const auto samples = static_cast<double>(size.samples);
    const std::size_t edge = CarrierCounter::edge_for(size.samples);
    const double sets = sets_short_of(size, 0);
    const double margins = std::max(sets_short_of(size, 1), 2 * sets / static_cast<double>(edge));
    return nanoseconds_of({sets * (occupied_cells(size) + idle_lanes_a_set),
                           (sets / size.order + margins) * samples, tile_passes(size, edge) * samples},
                          costs, size);
}

/// What all threads share, and what each holds.
std::array<double, 2> counting_memory(const ExhaustiveSize& size) {
    const auto snps = static_cast<double>(size.snps);
    const auto samples = static_cast<double>(size.samples);
    constexpr double most_carriers = 0.6;
    // A sample is listed once for each of its weight's digits, or addends.
    const double listings = samples * (size.is_quantitative ? 6 : 1);
    switch (faster_method(size)) {
        case CountingMethod::Rows:
            return {(snps + 512) * (samples * (size.has_missing ? 3 : 2) / 8 + 24), 32 * 3 * 4 * listings};
        case CountingMethod::Words:
            break;
        case CountingMethod::Carriers: {
            const double edge = std::min(snps, static_cast<double>(CarrierCounter::edge_for(size.samples)));
            const double tables = 2 * tile_edge * 3 * static_cast<double>(cell_stride(size.order));
            return {8 * snps * samples * most_carriers,
                    8 * (edge * edge * samples * most_carriers * most_carriers + tables + 3 * samples)};
        }
    }
    const double stem_cells = std::pow(3, size.order - 3);
    const double padding =
        size.is_quantitative ? std::min(16 * listings, 3000 * stem_cells) : 200 * stem_cells;
    return {4 * listings,
            72 * tile_edge * tile_edge * stem_cells + 110 * (listings + padding) + 60 * samples};
}

}  // namespace

CountingMethod faster_method(const ExhaustiveSize& size) {
    constexpr int lowest_order_of_many_cells = 5;
    if (size.order == 2) {
        return CountingMethod::Rows;
    }
    return size.order >= lowest_order_of_many_cells &&
                   nanoseconds_by_carriers(size) < nanoseconds_by_words(size)
               ? CountingMethod::Carriers
               : CountingMethod::Words;
}

double modelled_seconds(const ExhaustiveSize& size) {
    constexpr double seconds_a_nanosecond_of_one_core = 1e-9 / 1.9;
    switch (faster_method(size)) {
        case CountingMethod::Rows:
            return seconds_a_nanosecond_of_one_core * nanoseconds_by_rows(size);
        case CountingMethod::Words:
            return seconds_a_nanosecond_of_one_core * nanoseconds_by_words(size);
        case CountingMethod::Carriers:
            break;
    }
    return seconds_a_nanosecond_of_one_core * nanoseconds_by_carriers(size);
}

double search_memory(const ExhaustiveSize& size, std::size_t top, std::size_t workers) {
    constexpr double fixed_bytes_a_worker = 5e5;
    // The kept sets and four times as many that wait, in vectors that may have doubled.
    const double sets_held = 2 * std::min(5 * static_cast<double>(top), 2 * sets_short_of(size, 0));
    const double panel = static_cast<double>(size.snps + 100) * static_cast<double>(size.samples + 100) / 4;
    const auto [shared, each] = counting_memory(size);
    return sets_held * sizeof(Combination) + panel + shared +
           static_cast<double>(workers) * (each + fixed_bytes_a_worker);
}

std::size_t largest_fitting(std::size_t fewest, std::size_t most, double seconds,
                            const std::function<double(std::size_t)>& cost) {
    while (fewest < most) {
        const std::size_t middle = (fewest + most + 1) / 2;
        if (cost(middle) <= seconds) {
            fewest = middle;
        } else {
            most = middle - 1;
        }
    }
    return most;
}

}  // namespace interloci
