#include "core/refine/exhaustive/sample_groups.h"

#include <algorithm>
#include <cmath>
#include <limits>
#include <map>
#include <utility>

namespace interloci::exhaustive {
namespace {

/// The base in which `parts` digits span all but outlying weights.
std::int32_t base_for(const TraitWeights& weights, std::size_t parts) {
    constexpr double deviations_spanned = 8;
    const double deviation = std::sqrt(weights.squares / static_cast<double>(weights.of_samples.size()));
    const double base = std::pow(deviations_spanned * deviation, 1 / static_cast<double>(parts));
    return std::max(2, static_cast<std::int32_t>(std::ceil(base)));
}

std::size_t cheapest_parts(const TraitWeights& weights, double group_size) {
    constexpr std::size_t most_parts = 6;
    constexpr double samples_worth_an_addend = 64;
    std::size_t cheapest = 1;
    double lowest_cost = std::numeric_limits<double>::infinity();
    for (std::size_t parts = 1; parts <= most_parts; ++parts) {
        const double cost =
            static_cast<double>(parts) * (group_size + samples_worth_an_addend * base_for(weights, parts));
        if (cost < lowest_cost) {
            lowest_cost = cost;
            cheapest = parts;
        }
    }
    return cheapest;
}

}  // namespace

SplitWeights::SplitWeights(const TraitWeights& weights, double group_size)
    : parts(cheapest_parts(weights, group_size)) {
    const std::int32_t base = base_for(weights, parts);
    std::map<std::pair<std::int32_t, bool>, std::uint32_t> numbers;
    const auto add_part = [&](std::int64_t value, bool is_counted) {
        const Addend addend{static_cast<std::int32_t>(value), is_counted};
        const auto [entry, is_new] = numbers.try_emplace({addend.value, is_counted}, addends.size());
        if (is_new) {
            addends.push_back(addend);
        }
        of_samples.push_back(entry->second);
    };
    for (std::int64_t rest : weights.of_samples) {
        std::int64_t unit = 1;
        for (std::size_t part = 1; part < parts; ++part, unit *= base) {
            const std::int64_t digit = (rest % base + base + base / 2) % base - base / 2;
            add_part(digit * unit, false);
            rest = (rest - digit) / base;
        }
        add_part(rest * unit, true);
    }
}

SampleGroups::SampleGroups(const SearchPanel& panel, const SplitWeights& split, std::size_t samples_per_word)
    : panel_(panel), split_(split), samples_per_word_(samples_per_word), members_(panel.sample_count()) {}

void SampleGroups::group_everyone(const PrefixCells& cells) {
    std::size_t count = 0;
    for (std::uint32_t sample = 0; sample < panel_.sample_count(); ++sample) {
        const std::size_t cell = cells.cell_of(sample);
        members_[count] = {sample, static_cast<std::uint32_t>(cell * split_.addends.size())};
        count += cell < cells.count() ? 1 : 0;
    }
    sort(std::span(members_).first(count), cells.count());
}

void SampleGroups::group_carriers(const PrefixCells& cells, std::size_t place) {
    const std::size_t addend_count = split_.addends.size();
    std::size_t count = 0;
    panel_.for_each_carrier(place, place, [&](std::uint32_t sample, unsigned call, unsigned /*again*/) {
        const std::size_t cell = cells.cell_of(sample);
        members_[count] = {sample, static_cast<std::uint32_t>((3 * cell + call - 1) * addend_count)};
        count += cell < cells.count() ? 1 : 0;
    });
    sort(std::span(members_).first(count), 3 * cells.count());
}

void SampleGroups::sort(std::span<const Member> members, std::size_t group_count) {
    const std::size_t parts = split_.parts;
    const std::size_t addend_count = split_.addends.size();
    const auto for_each_part = [&](const auto& action) {
        for (std::size_t part = 0; part < parts; ++part) {
            const std::uint32_t* addends = split_.of_samples.data() + part;
            for (const Member member : members) {
                action(member.sample, cursors_[member.first_key + addends[member.sample * parts]]);
            }
        }
    };
    cursors_.assign(group_count * addend_count, 0);
    for_each_part([](std::uint32_t /*sample*/, std::size_t& count) { ++count; });

    // Addends that add nothing are written after the end, so that the second pass needs no branch.
    const std::size_t listed = members.size() * parts;
    const std::size_t spare =
        listed + std::min(listed, cursors_.size()) * samples_per_word_ + samples_per_transpose;
    samples_.resize(std::max(samples_.size(), spare + listed));
    length_ = 0;
    runs_.clear();
    groups_.clear();
    for (std::size_t first_key = 0; first_key < cursors_.size(); first_key += addend_count) {
        SampleGroup group{static_cast<std::uint32_t>(runs_.size()), 0, 0, 0};
        for (std::size_t addend = 0; addend < addend_count; ++addend) {
            if (split_.addends[addend].is_counted || split_.addends[addend].value != 0) {
                lay_out_run(split_.addends[addend], cursors_[first_key + addend], group);
            } else {
                cursors_[first_key + addend] = spare;
            }
        }
        group.end_run = static_cast<std::uint32_t>(runs_.size());
        groups_.push_back(group);
    }
    pad(samples_per_transpose);
    for_each_part([&](std::uint32_t sample, std::size_t& next) { samples_[next++] = sample; });
}

/// The cursor holds the run's size, and is left at its start.
void SampleGroups::lay_out_run(SplitWeights::Addend addend, std::size_t& cursor, SampleGroup& group) {
    const std::size_t start = length_;
    const auto size = static_cast<std::uint32_t>(std::exchange(cursor, start));
    const auto weight = static_cast<std::uint32_t>(addend.value);
    const std::uint32_t is_counted = addend.is_counted ? ~std::uint32_t{0} : 0;
    group.n += size & is_counted;
    group.sum += size * weight;
    length_ += size;
    pad(samples_per_word_);
    for (std::size_t first = start; first < length_; first += longest_run) {
        runs_.push_back(
            {static_cast<std::uint32_t>(first / samples_per_word_),
             static_cast<std::uint32_t>(std::min(first + longest_run, length_) / samples_per_word_),
             is_counted, weight});
    }
}

/// With the row after the last sample, which has no carriers. The multiple is a power of two.
void SampleGroups::pad(std::size_t multiple) {
    const std::size_t end = (length_ + multiple - 1) & ~(multiple - 1);
    std::fill(samples_.data() + length_, samples_.data() + end,
              static_cast<std::uint32_t>(panel_.sample_count()));
    length_ = end;
}

}  // namespace interloci::exhaustive
