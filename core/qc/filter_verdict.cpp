#include "core/qc/filter_verdict.h"

#include <algorithm>
#include <iterator>
#include <limits>
#include <utility>

#include "core/base/text.h"

namespace interloci {

FilterVerdict::FilterVerdict(std::span<const Index> judged, Measure measure_of, Fails side, double limit)
    : items(judged), measure(std::move(measure_of)), fails(side) {
    set_threshold(limit);
}

void FilterVerdict::set_threshold(double limit) {
    threshold = limit;
    failing.clear();
    std::ranges::copy_if(items, std::back_inserter(failing), [&](Index item) {
        return fails == Fails::Above ? measure(item) > limit : measure(item) < limit;
    });
}

double FilterVerdict::failing_share() const {
    return static_cast<double>(failing.size()) / static_cast<double>(items.size());
}

std::vector<Index> FilterVerdict::spare(const std::function<bool(Index)>& is_spared) {
    std::vector<Index> spared;
    std::ranges::copy_if(failing, std::back_inserter(spared), is_spared);
    failing = all_but(failing, spared);
    return spared;
}

void spare_whole_chromosomes(FilterVerdict& verdict, std::span<const Variant> variants,
                             const std::function<bool(std::span<const Index>)>& is_exempt) {
    if (verdict.failing.empty() || !verdict.left_off_for.empty()) {
        return;
    }
    std::vector<std::string> names;
    for (ChromosomeSnps& chromosome : group_by_chromosome(variants)) {
        std::erase_if(chromosome.snps,
                      [&](Index snp) { return !std::ranges::binary_search(verdict.items, snp); });
        const auto failing = std::ranges::count_if(
            chromosome.snps, [&](Index snp) { return std::ranges::binary_search(verdict.failing, snp); });
        // One SNP alone says nothing of its chromosome, and unplaced SNPs have none.
        const bool is_most = failing > 1 && 2 * failing > std::ssize(chromosome.snps);
        if (failing > 0 && chromosome.name != "0" && (is_most || (is_exempt && is_exempt(chromosome.snps)))) {
            names.push_back(chromosome.name);
        }
    }
    std::vector<std::string> sorted = names;
    std::ranges::sort(sorted);
    const std::vector<Index> spared =
        verdict.spare([&](Index snp) { return std::ranges::binary_search(sorted, variants[snp].chrom); });
    if (!spared.empty()) {
        verdict.exceptions.push_back(
            Message::tr("It spares %n SNPs on chromosomes that fail as a whole (%1), which points to their "
                        "ploidy or to the study's design, and not to faulty SNPs.",
                        "It spares %n SNP on chromosomes that fail as a whole (%1), which points to their "
                        "ploidy or to the study's design, and not to faulty SNPs.",
                        static_cast<double>(spared.size()))
                .arg(first_few_names(names)));
    }
}

Message first_few_names(std::span<const std::string> names) {
    constexpr std::size_t most_named = 5;
    return names.size() > most_named ? Message::tr("%1 and more").arg(join(names.first(most_named), ", "))
                                     : Message::verbatim(join(names, ", "));
}

double lower_quantile(std::vector<double> values, double share) {
    if (values.empty()) {
        return std::numeric_limits<double>::quiet_NaN();
    }
    const auto place =
        values.begin() + static_cast<std::ptrdiff_t>(share * static_cast<double>(values.size() - 1));
    std::ranges::nth_element(values, place);
    return *place;
}

}  // namespace interloci
