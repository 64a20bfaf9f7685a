#include "core/qc/default_call_rates.h"

#include <algorithm>
#include <array>
#include <cmath>

#include "core/qc/qc_measures.h"

namespace interloci {
namespace {

Message selective_typing() {
    return Message::tr("a selectively typed cross or merged arrays");
}

/// Where missing calls are common throughout, or each of `calls` weighs much, sound samples and SNPs pass the
/// usual threshold by chance. It then rises to single out those that are far worse than the typical one.
void raise_above_chance(FilterVerdict& verdict, std::size_t calls) {
    if (verdict.failing_share() <= 0.05) {
        return;
    }
    std::vector<double> rates(verdict.items.size());
    std::ranges::transform(verdict.items, rates.begin(), verdict.measure);
    const double typical = lower_quantile(rates, 0.5);
    const double one_call = 1 / static_cast<double>(calls);
    const double limit = std::max({2 * typical, typical + 4 * std::sqrt(typical * one_call), 2 * one_call});
    if (limit >= 0.5) {
        verdict.left_off_for = selective_typing();
    } else if (limit > verdict.threshold) {
        verdict.exceptions.push_back(
            Message::tr("The threshold was raised from %1, which many would exceed by chance alone.")
                .arg(verdict.threshold));
        verdict.set_threshold(std::ceil(100 * limit) / 100);
    }
}

/// Judges the samples without the SNPs that are poorly called, unless that saves a few samples at the cost of
/// many SNPs. Returns the number of SNPs by which they are judged.
std::size_t judge_by_well_called_snps(FilterVerdict& verdict, std::vector<double>& rates,
                                      const Dataset& dataset, UnitRunner& runner) {
    const std::vector<Index> snps = first_indices(dataset.variants.size());
    const std::vector<double> snp_rates = snp_missing_rates(dataset, snps, verdict.items, runner);
    // Failed samples add about as much to every SNP's rate, and so show in that of the best SNPs.
    const double highest = lower_quantile(snp_rates, 0.1) + verdict.threshold;
    std::vector<Index> poor = snps;
    std::erase_if(poor, [&](Index snp) { return snp_rates[snp] <= highest; });
    if (poor.empty()) {
        return snps.size();
    }
    const auto is_low = [&](double rate) { return rate <= verdict.threshold; };
    const std::vector<double> without_poor = sample_missing_rates(dataset, all_but(snps, poor), runner);
    const auto saved = static_cast<double>(
        std::ranges::count_if(verdict.failing, [&](Index sample) { return is_low(without_poor[sample]); }));
    // These would pass the filter on SNPs if the samples went first.
    const auto lost = static_cast<double>(std::ranges::count_if(
        snp_missing_rates(dataset, poor, all_but(verdict.items, verdict.failing), runner), is_low));
    const double saved_share = saved / static_cast<double>(rates.size());
    if (saved == 0 || saved_share < std::min(0.1, lost / static_cast<double>(snps.size()))) {
        return snps.size();
    }
    std::ranges::transform(rates, without_poor, rates.begin(),
                           [](double one, double other) { return std::min(one, other); });
    verdict.set_threshold(verdict.threshold);
    verdict.exceptions.push_back(Message::tr("It disregards %n poorly called SNPs, which saves %1.",
                                             "It disregards %n poorly called SNP, which saves %1.",
                                             static_cast<double>(poor.size()))
                                     .arg(samples_phrase(static_cast<std::size_t>(saved))));
    return snps.size() - poor.size();
}

/// Whether these samples crowd into one tail of a quantitative trait or into both, by four standard errors.
bool have_extreme_traits(std::span<const Index> samples, const Dataset& dataset) {
    if (dataset.traits.empty() || dataset.traits.front().kind != TraitKind::Quantitative) {
        return false;
    }
    const Trait& trait = dataset.traits.front();
    std::vector<Index> ranked = complete_samples(trait, {});
    std::ranges::stable_sort(ranked, {}, [&](Index sample) { return trait.values[sample]; });
    const auto all = static_cast<double>(ranked.size());
    double chosen = 0;
    std::array<double, 2> sums{};  // Of two scores that are uniform from −1/2 to 1/2.
    for (std::size_t rank = 0; rank < ranked.size(); ++rank) {
        if (std::ranges::binary_search(samples, ranked[rank])) {
            const double from_median = (static_cast<double>(rank) + 0.5) / all - 0.5;
            ++chosen;
            sums[0] += from_median;
            sums[1] += 2 * std::abs(from_median) - 0.5;
        }
    }
    return chosen < all &&
           std::max(std::abs(sums[0]), sums[1]) > 4 * std::sqrt(chosen * (1 - chosen / all) / 12);
}

/// The failing SNPs that one group of samples was typed at and the rest was not, if that looks intended:
/// they are a large part of the study, or the group was chosen by its trait.
std::vector<Index> selectively_typed_snps(const FilterVerdict& verdict, const Dataset& dataset,
                                          UnitRunner& runner) {
    constexpr std::size_t fewest_snps = 3;
    constexpr std::size_t fewest_typed = 10;
    const std::vector<Index> everyone = first_indices(dataset.samples.size());
    const std::vector<double> rates = sample_missing_rates(dataset, verdict.failing, runner);
    std::vector<Index> typed = everyone;
    std::erase_if(typed, [&](Index sample) { return rates[sample] > 0.5; });
    const std::vector<double> in_typed = snp_missing_rates(dataset, verdict.failing, typed, runner);
    const std::vector<double> in_rest =
        snp_missing_rates(dataset, verdict.failing, all_but(everyone, typed), runner);
    std::vector<Index> block;
    for (std::size_t place = 0; place < verdict.failing.size(); ++place) {
        if (in_typed[place] <= 0.15 && in_rest[place] >= 0.85) {
            block.push_back(verdict.failing[place]);
        }
    }
    const bool is_intended = block.size() >= fewest_snps && typed.size() >= fewest_typed &&
                             (4 * block.size() > verdict.items.size() || have_extreme_traits(typed, dataset));
    return is_intended ? block : std::vector<Index>();
}

}  // namespace

bool is_sparse_cross(Cross cross, const Dataset& dataset) {
    constexpr std::size_t fewest_on_an_array = 5000;
    return cross != Cross::None && dataset.variants.size() < fewest_on_an_array;
}

void fit_sample_call_rate(FilterVerdict& verdict, std::vector<double>& rates, const Dataset& dataset,
                          Cross cross, UnitRunner& runner) {
    if (is_sparse_cross(cross, dataset) && verdict.failing_share() > 0.025) {
        verdict.left_off_for = Message::tr("a cross that is not typed in full");
    } else if (!verdict.failing.empty()) {
        raise_above_chance(verdict, judge_by_well_called_snps(verdict, rates, dataset, runner));
    }
}

void fit_snp_call_rate(FilterVerdict& verdict, const Dataset& dataset, Cross cross, UnitRunner& runner) {
    if (verdict.failing.empty()) {
        return;
    }
    if (is_sparse_cross(cross, dataset)) {
        verdict.left_off_for = Message::tr("a cross that is not typed in full");
        return;
    }
    const std::vector<Index> block = selectively_typed_snps(verdict, dataset, runner);
    if (block.size() == verdict.failing.size()) {
        verdict.left_off_for = selective_typing();
    } else if (block.empty()) {
        raise_above_chance(verdict, dataset.samples.size());
    } else {
        verdict.failing = all_but(verdict.failing, block);
        verdict.exceptions.push_back(
            Message::tr("It spares %n SNPs that were typed in only part of the samples.",
                        "It spares %n SNP that was typed in only part of the samples.",
                        static_cast<double>(block.size())));
    }
}

}  // namespace interloci
