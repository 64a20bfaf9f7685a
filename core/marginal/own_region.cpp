#include "core/marginal/own_region.h"

#include <algorithm>

#include "core/marginal/forward_fit.h"

namespace interloci {

std::optional<NullResiduals> given_own_region(const NullResiduals& trait, const GenotypeMatrix& genotypes,
                                              const PartnerPanel& panel, Index hub) {
    constexpr std::size_t neighbours_a_side = 25;
    constexpr std::size_t most_columns = 24;
    // The first column must be a product that chance does not explain. A haplotype then takes several more.
    constexpr double least_of_first = 15.1;  // P = 1e-4
    constexpr double least_of_others = 3.84;
    const std::vector<float> ones(genotypes.sample_count(), 1);
    const auto centred_calls = [&](std::size_t snp) {
        std::vector<float> calls(ones.size());
        filled_calls(genotypes, static_cast<Index>(snp), calls);
        add_multiple(-dot_product(calls, ones) / static_cast<double>(ones.size()), ones, calls);
        return calls;
    };
    const std::vector<float> own = centred_calls(hub);
    const auto column_of = [&](std::size_t snp, bool is_product) {
        std::vector<float> column = centred_calls(snp);
        if (is_product) {
            multiply_entries(column, own, column);
        }
        return column;
    };
    ForwardFit fit(trait, most_columns);
    fit.add(ones);
    fit.add(column_of(hub, false));
    fit.add(column_of(hub, true));
    bool has_grown = false;
    const std::size_t end = std::min(hub + neighbours_a_side + 1, genotypes.snp_count());
    while (!fit.is_full()) {
        double best = has_grown ? least_of_others : least_of_first;
        std::vector<float> chosen;
        for (std::size_t snp = hub - std::min<std::size_t>(hub, neighbours_a_side); snp < end; ++snp) {
            for (const bool is_product : {false, true}) {
                if (panel.part_of(static_cast<Index>(snp)) != panel.part_of(hub) ||
                    !(has_grown || is_product)) {
                    continue;
                }
                std::vector<float> column = column_of(snp, is_product);
                if (const double chi_square = fit.chi_square_of(column); chi_square > best) {
                    best = chi_square;
                    chosen = std::move(column);
                }
            }
        }
        if (chosen.empty()) {
            break;
        }
        fit.add(std::move(chosen));
        has_grown = true;
    }
    return has_grown ? std::optional(fit.rest()) : std::nullopt;
}

}  // namespace interloci
