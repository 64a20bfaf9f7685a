#include "core/pairs/gpu/packed_layers.h"

#include <algorithm>
#include <bit>

namespace interloci {
namespace {

/// A counted layer, filled from its lowest bit.
struct SharedWord {
    std::vector<ShiftedWeights> parts;
    int used_bits = 0;
    std::uint32_t least = 0;  ///< Its fields' least values, each in its place.
};

}  // namespace

PackedLayers::PackedLayers(std::span<const ScreenLayer> layers) {
    constexpr int word_bits = 32;
    std::vector<SharedWord> words;
    for (const ScreenLayer& layer : layers) {
        std::int32_t least = 0;
        std::int32_t most = 0;
        for (const std::int32_t weight : layer.weights) {
            (weight < 0 ? least : most) += weight;
        }
        const auto bits = static_cast<int>(std::bit_width(static_cast<std::uint32_t>(most - least) | 1));
        const auto with_room = std::ranges::find_if(
            words, [&](const SharedWord& word) { return word.used_bits + bits <= word_bits; });
        const auto place = static_cast<std::uint32_t>(with_room - words.begin());
        SharedWord& word = with_room != words.end() ? *with_room : words.emplace_back();
        word.parts.push_back({layer.weights, word.used_bits});
        word.least += static_cast<std::uint32_t>(least) << word.used_bits;
        word.used_bits += bits;
        // With their least values taken off, the fields below borrow nothing from this one.
        const std::uint32_t factor = 1U << (word_bits - word.used_bits);
        fields.push_back({place, factor, 0 - word.least * factor,
                          static_cast<std::uint32_t>(word_bits - bits), least, layer.unit});
    }
    for (const SharedWord& word : words) {
        runs.add_layer(word.parts);
    }
}

}  // namespace interloci
