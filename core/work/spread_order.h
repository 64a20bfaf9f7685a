#pragma once

#include <cstddef>
#include <numbers>
#include <numeric>

namespace interloci {

/// The numbers below `count`, in an order of which every beginning is spread over them all. It steps by the
/// golden ratio.
class SpreadOrder {
public:
    explicit SpreadOrder(std::size_t count)
        : count_(count), stride_(static_cast<std::size_t>(static_cast<double>(count) / std::numbers::phi)) {
        while (std::gcd(stride_, count) > 1) {
            ++stride_;
        }
    }

    std::size_t operator[](std::size_t turn) const { return (turn + 1) * stride_ % count_; }

private:
    std::size_t count_;
    std::size_t stride_;
};

}  // namespace interloci
