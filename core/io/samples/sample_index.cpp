#include "core/io/samples/sample_index.h"

#include "core/base/text.h"
#include "core/io/text/folded_text.h"

namespace interloci {
namespace {

std::string spelling(std::string_view id, bool loose) {
    if (!loose) {
        return std::string(id);
    }
    const auto number = parse_integer(id.ends_with(".0") ? id.substr(0, id.size() - 2) : id);
    return number ? std::to_string(*number) : folded(id);
}

/// No ID holds a tab, so keys with and without a family cannot collide.
std::string key_of(std::optional<std::string_view> family_id, std::string_view id, bool loose) {
    return family_id ? spelling(*family_id, loose) + '\t' + spelling(id, loose) : spelling(id, loose);
}

}  // namespace

SampleIndex::SampleIndex(std::span<const Sample> samples) {
    for (Index place = 0; place < samples.size(); ++place) {
        const Sample& sample = samples[place];
        for (const bool loose : {false, true}) {
            for (const std::string& key :
                 {key_of(sample.family_id, sample.id, loose), key_of(std::nullopt, sample.id, loose)}) {
                const auto [entry, is_new] = exact_and_loose_.at(loose ? 1 : 0).try_emplace(key, place);
                entry->second = is_new ? place : several;
            }
        }
        families_.insert(spelling(sample.family_id, true));
        has_real_families_ |= !is_filler_family(sample.family_id, sample.id);
    }
}

std::optional<Index> SampleIndex::find(std::optional<std::string_view> family_id, std::string_view id,
                                       bool loose) const {
    const auto& places = exact_and_loose_.at(loose ? 1 : 0);
    const auto found = places.find(key_of(family_id, id, loose));
    return found == places.end() ? std::nullopt : std::optional(found->second);
}

bool SampleIndex::has_id(std::string_view id) const {
    return find(std::nullopt, id, true).has_value();
}

bool SampleIndex::has_family(std::string_view family_id) const {
    return families_.contains(spelling(family_id, true));
}

bool is_filler_family(std::string_view family_id, std::string_view id) {
    return family_id.empty() || family_id == "0" || family_id == id;
}

}  // namespace interloci
