#include "core/ranking/families.h"

#include <algorithm>
#include <array>
#include <cmath>
#include <map>
#include <string_view>
#include <unordered_map>

#include "core/qc/family_joiner.h"

namespace interloci {

std::vector<Index> find_families(std::span<const Sample> samples, std::span<const Sample> compared,
                                 std::span<const RelatedPair> pairs) {
    const std::size_t largest = samples.size() / 20;
    FamilyJoiner families(samples.size(), largest);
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
    return families.labels();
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

}  // namespace interloci
