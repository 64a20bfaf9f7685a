#include "core/io/samples/sample_index.h"

#include <fmt/core.h>

#include <algorithm>
#include <cctype>

#include "core/base/text.h"
#include "core/io/text/folded_text.h"

namespace interloci {
namespace {

using Family = std::optional<std::string_view>;

/// pandas writes the ID 7 as 7.0, and R writes 100000 as 1e+05. PLINK's IDs have underscores for spaces.
std::string loose_form(std::string_view id) {
    if (const auto whole = parse_integer(id.ends_with(".0") ? id.substr(0, id.size() - 2) : id)) {
        return std::to_string(*whole);
    }
    std::string form = folded(id);
    if (const auto number = form.find("e+") == form.npos ? std::nullopt : parse_number(form)) {
        return fmt::format("{}", *number);
    }
    std::ranges::replace(form, ' ', '_');
    return form;
}

/// What R's make.names gives, which read.table applies to a header.
std::string r_name(std::string_view id) {
    const auto is_letter = [](unsigned char byte) { return std::isalpha(byte) != 0 || byte >= 0x80; };
    const auto is_digit = [](unsigned char byte) { return std::isdigit(byte) != 0; };
    std::string name(id);
    const bool starts_well = !id.empty() && (is_letter(name[0]) || (name[0] == '.' && !is_digit(name[1])));
    std::ranges::replace_if(
        name, [&](unsigned char byte) { return !is_letter(byte) && !is_digit(byte) && byte != '_'; }, '.');
    return starts_well ? name : 'X' + name;
}

std::string joined_id(std::string_view family_id, std::string_view id) {
    return std::string(family_id).append("_").append(id);
}

/// No ID holds a tab, so keys with and without a family cannot collide.
std::string key_of(Family family_id, std::string_view id) {
    return family_id ? std::string(*family_id).append("\t").append(id) : std::string(id);
}

std::optional<Index> look_up(const std::unordered_map<std::string, Index>& places, const std::string& key) {
    const auto found = places.find(key);
    return found == places.end() ? std::nullopt : std::optional(found->second);
}

}  // namespace

SampleIndex::SampleIndex(std::span<const Sample> samples) {
    std::ptrdiff_t doubled_lead = 0;
    for (Index place = 0; place < samples.size(); ++place) {
        const std::string& family = samples[place].family_id;
        const std::string& id = samples[place].id;
        if (const auto first = look_up(exact_, key_of(family, id))) {
            later_samples_[*first].push_back(place);
            continue;
        }
        const auto add = [place](Places& places, std::initializer_list<std::string> keys) {
            for (const std::string& key : keys) {
                Index& known = places.try_emplace(key, place).first->second;
                known = known == place ? place : several;
            }
        };
        add(exact_, {key_of(family, id), id});
        add(loose_, {key_of(loose_form(family), loose_form(id)), loose_form(id)});
        add(r_names_, {key_of(family == id ? r_name(id) : family, r_name(id)), r_name(id)});
        if (is_filler_family(family, id)) {
            add(joined_, {joined_id(id, id), joined_id("0", id)});
        } else {
            add(joined_, {joined_id(family, id)});
            has_real_families_ = true;
        }
        families_.insert(loose_form(family));
        if (id.find('_') != std::string::npos) {
            const std::string_view half = std::string_view(id).substr(0, id.size() / 2);
            doubled_lead += id.starts_with("0_") || id == joined_id(half, half) ? 1 : -1;
        }
    }
    has_doubled_ids_ = doubled_lead > 0;
}

std::optional<Index> SampleIndex::find_joined(Family family_id, std::string_view id) const {
    if (family_id && !is_filler_family(*family_id, id)) {
        return look_up(exact_, joined_id(*family_id, id));
    }
    // Among names such as 1_1, 1_2 and 2_1, the ID 1 alone names nobody.
    if (!has_doubled_ids_) {
        return family_id ? look_up(exact_, joined_id(*family_id, id)) : std::nullopt;
    }
    const auto doubled = look_up(exact_, joined_id(id, id));
    return doubled ? doubled : look_up(exact_, joined_id("0", id));
}

std::optional<Index> SampleIndex::find(Family family_id, std::string_view id, IdSpelling spelling) const {
    switch (spelling) {
        case IdSpelling::Exact:
            break;
        case IdSpelling::Loose:
            return look_up(loose_,
                           family_id ? key_of(loose_form(*family_id), loose_form(id)) : loose_form(id));
        case IdSpelling::JoinedInGenotypes:
        case IdSpelling::JoinedInTable:
            // Merged cohorts may have joined and plain names side by side.
            if (const auto plain = look_up(exact_, key_of(family_id, id))) {
                return plain;
            }
            if (spelling == IdSpelling::JoinedInGenotypes) {
                return find_joined(family_id, id);
            }
            return is_filler_family(family_id.value_or(""), id) ? look_up(joined_, std::string(id))
                                                                : std::nullopt;
        case IdSpelling::RNameInTable:
            return look_up(r_names_, key_of(family_id, id));
        case IdSpelling::RNameInGenotypes:
            return id.empty() ? std::nullopt
                              : look_up(exact_, family_id == id ? key_of(r_name(id), r_name(id))
                                                                : key_of(family_id, r_name(id)));
    }
    return look_up(exact_, key_of(family_id, id));
}

std::vector<Index> SampleIndex::samples_of(Index first) const {
    const auto later = later_samples_.find(first);
    std::vector<Index> samples = later == later_samples_.end() ? std::vector<Index>() : later->second;
    samples.insert(samples.begin(), first);
    return samples;
}

bool SampleIndex::has_id(std::string_view id) const {
    return std::ranges::any_of(
        id_spellings, [&](IdSpelling spelling) { return find(std::nullopt, id, spelling).has_value(); });
}

bool SampleIndex::has_family(std::string_view family_id) const {
    return families_.contains(loose_form(family_id));
}

bool is_filler_family(std::string_view family_id, std::string_view id) {
    return family_id.empty() || family_id == "0" || family_id == id;
}

}  // namespace interloci
