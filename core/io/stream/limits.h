#pragma once

#include <cstddef>
#include <cstdint>
#include <filesystem>
#include <optional>
#include <string_view>

// The stated limits of the input. A reader checks a count before it allocates for it, and a growing count as
// it reads.
namespace interloci {

struct Limit {
    std::uint64_t most;
    std::string_view what;  ///< Follows the number: "samples".
    std::string_view remedy;
};

inline constexpr Limit sample_limit{2'000'000, "samples", "Split the samples into several studies."};
inline constexpr Limit snp_limit{100'000'000, "SNPs",
                                 "Leave out rare SNPs, or split the file by chromosome."};
inline constexpr Limit trait_limit{10'000, "traits", "Split the columns among several files."};
inline constexpr Limit covariate_limit{
    200, "covariate columns",
    "Choose fewer with --covar-name. A category takes a column for each of its values but one."};
inline constexpr Limit line_limit{std::uint64_t{256} << 20, "bytes in one line",
                                  "Check that this is the right file, and that its lines have line ends."};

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
void require_claim_fits(std::string_view claim, double fewest_bytes, const std::filesystem::path& file);

/// To be called before the calls are allocated. Throws InputError for too many SNPs or samples, and
/// ResourceError if their calls would pass `megabytes` (the value of --memory) or the machine's memory.
void require_calls_fit(std::uint64_t snps, std::uint64_t samples, const std::filesystem::path& file,
                       std::optional<double> megabytes = std::nullopt);

}  // namespace interloci
