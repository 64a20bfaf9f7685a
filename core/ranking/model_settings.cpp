#include "core/ranking/model_settings.h"

#include <algorithm>

#include "core/base/error.h"

namespace interloci {

std::vector<std::vector<int>> partition_combinations(int partitions, int size) {
    constexpr std::size_t most_combinations = 1000;
    if (size < 1 || size > partitions) {
        throw UsageError(Message::tr("Combinations of %1 cannot be made from %n partitions.",
                                     "Combinations of %1 cannot be made from %n partition.", partitions)
                             .arg(size),
                         Message::tr("Choose a --combination-size from 1 to the number of --partitions."));
    }
    std::vector<char> is_member(partitions);
    std::fill_n(is_member.begin(), size, 1);
    std::vector<std::vector<int>> combinations;
    do {
        if (combinations.size() == most_combinations) {
            throw UsageError(Message::tr("%1 partitions make more than %2 combinations of %3.")
                                 .arg(partitions, Message::number(most_combinations), size),
                             Message::tr("Choose fewer --partitions or another --combination-size."));
        }
        std::vector<int>& members = combinations.emplace_back();
        for (int partition = 0; partition < partitions; ++partition) {
            if (is_member[partition] != 0) {
                members.push_back(partition);
            }
        }
    } while (std::prev_permutation(is_member.begin(), is_member.end()));
    return combinations;
}

}  // namespace interloci
