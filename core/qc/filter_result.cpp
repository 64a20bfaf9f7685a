#include "core/qc/filter_result.h"

#include <algorithm>
#include <iterator>
#include <utility>

#include "core/base/huge_pages.h"

namespace interloci {
namespace {

std::optional<double> measured(const Measure& measure, Index item) {
    return measure ? std::optional(measure(item)) : std::nullopt;
}

FilterResult new_step(const Dataset& dataset, std::string name, Message note) {
    return {std::move(name), std::nullopt, 0, 0, std::ssize(dataset.samples), std::ssize(dataset.variants),
            std::move(note)};
}

}  // namespace

Message samples_phrase(std::size_t count) {
    return Message::tr("%n samples", "%n sample", static_cast<double>(count));
}

Message snps_phrase(std::size_t count) {
    return Message::tr("%n SNPs", "%n SNP", static_cast<double>(count));
}

std::vector<Index> all_but(std::span<const Index> items, std::span<const Index> listed) {
    std::vector<Index> rest;
    std::ranges::set_difference(items, listed, std::back_inserter(rest));
    return rest;
}

void list_removed_samples(FilterResult& step, const Dataset& dataset, std::span<const Index> before,
                          std::span<const Index> after, const Measure& measure) {
    for (const Index place : all_but(before, after)) {
        const Sample& sample = dataset.samples[place];
        step.sample_list.push_back({sample.family_id, sample.id, measured(measure, place)});
    }
    step.samples_removed = std::ssize(step.sample_list);
    step.samples = std::ssize(after);
}

void list_removed_snps(FilterResult& step, const Dataset& dataset, std::span<const Index> before,
                       std::span<const Index> after, const Measure& measure) {
    reserve_in_huge_pages(step.snp_list, step.snp_list.size() + before.size() - after.size());
    for (const Index snp : all_but(before, after)) {
        const Variant& variant = dataset.variants[snp];
        step.snp_list.push_back({variant.id, variant.chrom, variant.pos, measured(measure, snp)});
    }
    step.snps_removed = std::ssize(step.snp_list);
    step.snps = std::ssize(after);
}

FilterResult keep_samples_as_step(Dataset& dataset, std::span<const Index> kept, std::string name,
                                  Message note, const Measure& measure) {
    FilterResult step = new_step(dataset, std::move(name), std::move(note));
    list_removed_samples(step, dataset, first_indices(dataset.samples.size()), kept, measure);
    dataset.keep_samples(kept);
    return step;
}

FilterResult keep_snps_as_step(Dataset& dataset, std::span<const Index> kept, std::string name, Message note,
                               const Measure& measure) {
    FilterResult step = new_step(dataset, std::move(name), std::move(note));
    list_removed_snps(step, dataset, first_indices(dataset.variants.size()), kept, measure);
    dataset.keep_snps(kept);
    return step;
}

}  // namespace interloci
