#include "core/ranking/second_stage/set_outputs.h"

#include <algorithm>
#include <cmath>
#include <functional>
#include <numeric>

namespace interloci {

std::vector<float> set_output(const LearnedSet& set, const SetCalls& calls,
                              std::initializer_list<std::size_t> needed) {
    const auto is_needed = [&](const SetToken& token) {
        return std::ranges::count(needed, token.member) > 0;
    };
    std::vector<float> output(calls.front().size());
    std::vector<float> product;
    for (const SetHead& head : set.heads) {
        if (std::ranges::count_if(head.tokens, is_needed) < std::ssize(needed)) {
            continue;
        }
        product.assign(output.size(), head.weight);
        for (const SetToken& token : head.tokens) {
            const auto& [none, one, two] = token.values;
            const float mean = std::inner_product(token.values.begin(), token.values.end(),
                                                  set.frequencies[token.member].begin(), 0.0F);
            const float origin = is_needed(token) ? mean : 0;
            const std::array by_call{none - origin, one - origin, two - origin, mean - origin};
            std::ranges::transform(product, calls[token.member], product.begin(),
                                   [&](float query, std::uint8_t call) { return query * by_call[call]; });
        }
        std::ranges::transform(output, product, output.begin(), std::plus());
    }
    return output;
}

double typical_output(const LearnedSet& set, const SetCalls& calls,
                      std::initializer_list<std::size_t> needed) {
    const std::vector<float> part = set_output(set, calls, needed);
    return std::sqrt(std::inner_product(part.begin(), part.end(), part.begin(), 0.0) /
                     static_cast<double>(part.size()));
}

}  // namespace interloci
