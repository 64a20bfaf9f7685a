#pragma once

#include <cstddef>
#include <optional>
#include <span>
#include <string>
#include <string_view>

namespace interloci {

/// The columns of a long file, which has one call a line.
struct LongColumns {
    std::size_t snp = 0;
    std::size_t sample = 1;
    std::size_t call = 2;
    /// If the call's alleles have a column each.
    std::optional<std::size_t> second_allele{};
    std::optional<std::size_t> score = 3;
    std::size_t width = 4;

    bool operator==(const LongColumns&) const = default;
};

/// From a list such as "sample,snp,skip,call,score", with "allele1" and "allele2" for a call in two columns.
std::optional<LongColumns> parse_long_columns(std::string_view list);
std::string spell_long_columns(const LongColumns& columns);

/// From a line of data; nothing for any other line. The first of the two IDs is taken for the SNP's unless
/// only the second looks like one.
std::optional<LongColumns> detect_long_columns(std::span<const std::string_view> fields);

/// Whether the line is one of a long file, and not a row of a narrow table of calls. A line whose call is a
/// digit passes too, so that the reader refuses it for the right reason.
bool is_long_line(std::span<const std::string_view> fields);

/// A, C, G or T; B, D or I, as arrays write some alleles; or a mark for no call.
inline bool is_allele_letter(char letter) {
    constexpr auto bit = [](char own) { return std::size_t{1} << (own - '-'); };
    constexpr std::size_t letters = bit('A') | bit('C') | bit('G') | bit('T') | bit('B') | bit('D') |
                                    bit('I') | bit('N') | bit('0') | bit('-') | bit('.') | bit('?');
    return letter >= '-' && letter <= 'Z' && (letters & bit(letter)) != 0;
}

/// Whether such a letter is a mark for no call.
inline bool is_no_call(char letter) {
    return letter < 'A' || letter == 'N';
}

}  // namespace interloci
