#pragma once

#include <bitset>
#include <cstdint>
#include <cstring>
#include <set>
#include <string>

namespace interloci::ui {

/// Asks a set about a million IDs in a few milliseconds: an ID's length and last letters rule out nearly all
/// that are not in it. It refers to the set.
class SnpLookup {
public:
    explicit SnpLookup(const std::set<std::string>& snps) : snps_(snps) {
        for (const std::string& snp : snps) {
            sieve_[slot_of(snp)] = true;
        }
    }

    bool contains(std::string_view snp) const {
        return sieve_[slot_of(snp)] && snps_.contains(std::string(snp));
    }

private:
    static constexpr std::size_t slot_count = 1 << 16;

    static std::size_t slot_of(std::string_view snp) {
        std::uint32_t tail = 0;
        if (snp.size() >= sizeof tail) {
            std::memcpy(&tail, snp.data() + snp.size() - sizeof tail, sizeof tail);
        }
        constexpr std::uint32_t golden_ratio = 0x9e3779b1;
        return static_cast<std::uint32_t>((tail + snp.size()) * golden_ratio) / slot_count;
    }

    const std::set<std::string>& snps_;
    std::bitset<slot_count> sieve_;
};

}  // namespace interloci::ui
