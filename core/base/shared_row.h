#pragma once

#include <cstdint>
#include <memory>
#include <span>
#include <vector>

namespace interloci {

/// One SNP's numbers, which never change, and which copies share. Each row is too small to be a LargeBuffer,
/// so they are weighed together: once the process's rows would crowd the MemoryBudget, new ones lie on disk.
/// Any thread may make, read or drop one.
class SharedRow {
public:
    SharedRow() = default;
    explicit SharedRow(std::vector<std::int16_t> values);

    bool empty() const { return place_ == nullptr; }
    /// Ask again for each use, as with a LargeBuffer.
    std::span<const std::int16_t> values() const;

private:
    class Place;
    std::shared_ptr<const Place> place_;
};

}  // namespace interloci
