#pragma once

#include <cstddef>
#include <vector>

namespace interloci {

/// For a large block that is about to be filled. Faulting it in by pages of 4 kB takes longer than filling
/// it.
void ask_for_huge_pages(void* memory, std::size_t bytes);

template <class Item>
void reserve_in_huge_pages(std::vector<Item>& items, std::size_t count) {
    items.reserve(count);
    ask_for_huge_pages(items.data(), count * sizeof(Item));
}

}  // namespace interloci
