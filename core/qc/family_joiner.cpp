#include "core/qc/family_joiner.h"

#include <algorithm>
#include <map>
#include <utility>

namespace interloci {

FamilyJoiner::FamilyJoiner(std::size_t samples, std::size_t largest)
    : earlier_(first_indices(samples)), sizes_(samples, 1), largest_(largest) {}

Index FamilyJoiner::first_of(Index sample) {
    while (earlier_[sample] != sample) {
        sample = earlier_[sample] = earlier_[earlier_[sample]];
    }
    return sample;
}

void FamilyJoiner::join(Index one, Index other) {
    const auto [first, second] = std::minmax({first_of(one), first_of(other)});
    if (first != second && sizes_[first] + sizes_[second] <= largest_) {
        earlier_[second] = first;
        sizes_[first] += sizes_[second];
    }
}

std::vector<Index> FamilyJoiner::labels() {
    std::vector<Index> firsts = first_indices(earlier_.size());
    std::ranges::transform(firsts, firsts.begin(), [&](Index sample) { return first_of(sample); });
    return firsts;
}

std::vector<std::vector<Index>> members_by_family(std::span<const Index> families) {
    std::map<Index, std::vector<Index>> by_label;
    for (Index place = 0; place < families.size(); ++place) {
        by_label[families[place]].push_back(place);
    }
    std::vector<std::vector<Index>> members;
    members.reserve(by_label.size());
    for (auto& [label, places] : by_label) {
        members.push_back(std::move(places));
    }
    return members;
}

}  // namespace interloci
