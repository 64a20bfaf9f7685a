#include "core/ranking/families.h"

#include <algorithm>
#include <array>
#include <cmath>
#include <map>
#include <string_view>
#include <unordered_map>
#include <utility>

namespace interloci {
namespace {

/// Disjoint sets of a limited size.
class Families {
public:
    Families(std::size_t samples, std::size_t largest)
        : earlier_(first_indices(samples)), sizes_(samples, 1), largest_(largest) {}

    Index first_of(Index sample) {
        while (earlier_[sample] != sample) {
            sample = earlier_[sample] = earlier_[earlier_[sample]];
        }
        return sample;
    }

    void join(Index one, Index other) {
        const auto [first, second] = std::minmax({first_of(one), first_of(other)});
        if (first != second && sizes_[first] + sizes_[second] <= largest_) {
            earlier_[second] = first;
            sizes_[first] += sizes_[second];
        }
    }

private:
    std::vector<Index> earlier_;
    std::vector<std::size_t> sizes_;
    std::size_t largest_;
};

}  // namespace

std::vector<Index> find_families(std::span<const Sample> samples, std::span<const Sample> compared,
                                 std::span<const RelatedPair> pairs) {
    const std::size_t largest = samples.size() / 20;
    Families families(samples.size(), largest);
    std::map<std::string_view, std::vector<Index>> by_id;
    std::unordered_map<Index, Index> by_row;
    for (Index sample = 0; sample < samples.size(); ++sample) {
        by_id[samples[sample].family_id].push_back(sample);
        by_row.emplace(samples[sample].row, sample);
    }
    for (const auto& [id, members] : by_id) {
        for (std::size_t place = 1; place < members.size() && members.size() <= largest; ++place) {
            families.join(members.front(), members[place]);
        }
    }
    for (const RelatedPair& pair : pairs) {
        const auto one = by_row.find(compared[pair.first].row);
        const auto other = by_row.find(compared[pair.second].row);
        if (one != by_row.end() && other != by_row.end()) {
            families.join(one->second, other->second);
        }
    }
    std::vector<Index> firsts = first_indices(samples.size());
    std::ranges::transform(firsts, firsts.begin(), [&](Index sample) { return families.first_of(sample); });
    return firsts;
}

SampleSplit split_families(std::span<const double> trait, TraitKind kind, std::span<const Index> families,
                           double test_fraction, Random& random) {
    const auto count_strata = [&](std::span<const Index> samples) {
        const long cases =
            kind == TraitKind::CaseControl
                ? std::ranges::count_if(samples, [&](Index sample) { return trait[sample] > 0; })
                : 0;
        return std::array{cases, std::ssize(samples) - cases};
    };
    std::array<long, 2> room = count_strata(first_indices(trait.size()));
    for (long& places : room) {
        places = test_samples_among(places, test_fraction);
    }
    std::vector<std::vector<Index>> members = members_by_family(families);
    random.shuffle(members);
    SampleSplit split;
    for (const std::vector<Index>& family : members) {
        const auto [cases, others] = count_strata(family);
        const bool fits = cases <= room[0] && others <= room[1];
        room = fits ? std::array{room[0] - cases, room[1] - others} : room;
        std::vector<Index>& side = fits ? split.test : split.training;
        side.insert(side.end(), family.begin(), family.end());
    }
    std::ranges::sort(split.training);
    std::ranges::sort(split.test);
    return split;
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
