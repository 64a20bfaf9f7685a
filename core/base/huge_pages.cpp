#include "core/base/huge_pages.h"

#include <sys/mman.h>
#include <unistd.h>

#include <cstdint>

namespace interloci {

void ask_for_huge_pages(void* memory, std::size_t bytes) {
    constexpr std::size_t fewest_bytes = std::size_t{8} << 20;
    if (bytes >= fewest_bytes) {
        const std::size_t offset = reinterpret_cast<std::uintptr_t>(memory) % sysconf(_SC_PAGESIZE);
        madvise(static_cast<char*>(memory) - offset, bytes + offset, MADV_HUGEPAGE);
    }
}

}  // namespace interloci
