#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "core/kernels/set_kernels.h"
#include "core/refine/exhaustive/search_panel.h"

namespace interloci::exhaustive {

/// A sample with its weight, and where it is counted: at its cell's number plus an offset that stands for its
/// calls. It is one word, since the loops over carriers wait on their loads.
class Carrier {
public:
    /// The weight is cut to 16 bits. That harms only CountingMethod::Words, which uses none of these sums.
    Carrier(const SearchPanel& panel, std::uint32_t sample, std::size_t offset)
        : bits_(static_cast<std::uint64_t>(panel.weights().of_samples[sample]) << 48 | offset << 32 |
                sample) {}

    std::uint32_t sample() const { return static_cast<std::uint32_t>(bits_); }
    std::size_t offset() const { return bits_ >> 32 & 0xffff; }
    PackedCell as_cell() const {
        return static_cast<PackedCell>(static_cast<std::int64_t>(bits_) >> 48) << 32 | 1;
    }

private:
    std::uint64_t bits_;
};

/// The length of an array with an entry for each genotype combination of `order` − 2 SNPs, padded for the
/// kernels.
std::size_t cell_stride(std::size_t order);

/// Replaces `carriers` with those of a SNP. Call c has the offset (c − 1) × stride.
void list_carriers(const SearchPanel& panel, std::size_t place, std::size_t stride,
                   std::vector<Carrier>& carriers);

/// Each sample's genotype cell at some SNPs. Only occupied cells are numbered, so the many empty ones of a
/// high order cost nothing.
class PrefixCells {
public:
    /// With no SNP yet: one cell of all samples.
    PrefixCells(const SearchPanel& panel, std::size_t stride);

    /// Becomes `shorter` with one more SNP. Only its carriers change cell.
    void extend(const PrefixCells& shorter, std::span<const Carrier> carriers);

    std::size_t count() const { return count_; }
    /// `count()` or more for a sample that lacks a call.
    std::size_t cell_of(std::uint32_t sample) const { return cells_[sample]; }
    /// Empty after `count()`, up to a whole vector.
    const PackedCell* totals() const { return totals_.data(); }

    /// Adds each carrier to its place in the table.
    void tally(std::span<const Carrier> carriers, PackedCell* table) const;
    /// The same for one SNP, whose three planes are first cleared.
    void tabulate(std::span<const Carrier> carriers, PackedCell* table) const;

private:
    std::size_t padded_count() const { return (count_ + widest_vector - 1) / widest_vector * widest_vector; }

    std::size_t stride_;
    std::size_t count_ = 1;
    std::vector<std::uint16_t> cells_;
    std::vector<PackedCell> totals_;
    std::vector<PackedCell> parts_;
    std::vector<std::uint16_t> moves_;
};

}  // namespace interloci::exhaustive
