#pragma once

#include <cstdint>
#include <random>
#include <utility>
#include <vector>

namespace interloci {

/// Seeded random numbers from the Mersenne Twister (Matsumoto and Nishimura 1998). They are the same with
/// every standard library, which <random>'s distributions and std::shuffle are not. Different `stream`s of
/// one seed are independent.
class Random {
public:
    explicit Random(std::uint64_t seed, std::uint64_t stream = 0);

    /// In [0, 1).
    double uniform();
    /// In [0, bound).
    std::uint64_t below(std::uint64_t bound);
    double normal();
    /// 64 uniformly random bits.
    std::uint64_t bits() { return engine_(); }

    template <class T>
    void shuffle(std::vector<T>& items) {
        for (std::size_t count = items.size(); count > 1; --count) {
            std::swap(items[count - 1], items[below(count)]);
        }
    }

private:
    std::mt19937_64 engine_;
};

}  // namespace interloci
