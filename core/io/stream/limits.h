#pragma once

#include <cstddef>
#include <cstdint>
#include <filesystem>

#include "core/base/message.h"

// The stated limits of the input. A reader checks a count before it allocates for it, and a growing count as
// it reads.
namespace interloci {

struct Limit {
    std::uint64_t most;
    Message amount;  ///< The same in words: "2,000,000 samples".
    Message remedy;
};

extern const Limit sample_limit;
extern const Limit snp_limit;
extern const Limit trait_limit;
extern const Limit covariate_limit;
extern const Limit line_limit;

[[noreturn]] void throw_over_limit(const Limit& limit, const std::filesystem::path& file, std::size_t line);

/// Throws InputError if `count` passes the limit. It is cheap enough to call for every row. `line` is 0 where
/// no one line is at fault.
inline void require_within(const Limit& limit, std::uint64_t count, const std::filesystem::path& file,
                           std::size_t line = 0) {
    if (count > limit.most) {
        throw_over_limit(limit, file, line);
    }
}

/// Throws InputError if a header's `claim`, such as "9,000 SNPs", takes more bytes than the file has. A pipe,
/// whose size is unknown, passes.
void require_claim_fits(const Message& claim, double fewest_bytes, const std::filesystem::path& file);

/// To be called before the calls are allocated. Throws InputError for too many SNPs or samples, and
/// ResourceError if their calls would pass the MemoryBudget.
void require_calls_fit(std::uint64_t snps, std::uint64_t samples, const std::filesystem::path& file);

}  // namespace interloci
