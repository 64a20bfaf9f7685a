#include "core/io/snps/variant_cells.h"

#include <algorithm>
#include <cctype>
#include <cmath>
#include <map>

#include "core/base/error.h"
#include "core/base/text.h"
#include "core/io/snps/plink_rows.h"
#include "core/io/text/text_file.h"
#include "core/io/text/written_number.h"

namespace interloci {
namespace {

/// Also what R and spreadsheets make of a whole number: 1e+06, 1500.0, 1,234,567. But 12.345 is more likely
/// centimorgans or megabases than a number with a thousands point.
std::optional<std::int64_t> parse_whole_number(std::string_view cell) {
    if (const auto plain = parse_integer(cell)) {
        return plain;
    }
    constexpr double largest = 1e15;
    for (const char mark : {'.', ','}) {
        const auto number = parse_written_number(cell, mark);
        if (number && *number == std::floor(*number) && std::abs(*number) < largest &&
            (mark == '.' || cell.find('.') != cell.rfind('.') || cell.find(',') != cell.npos)) {
            return static_cast<std::int64_t>(*number);
        }
    }
    return is_named(cell, {"", "na"}) ? std::optional<std::int64_t>(0) : std::nullopt;
}

}  // namespace

std::optional<std::int64_t> parse_position(std::string_view cell) {
    constexpr std::int64_t unknown_position = -9;
    const auto position = parse_whole_number(cell);
    return position == unknown_position ? 0 : position;
}

std::int64_t position_in(std::string_view cell, const std::filesystem::path& file, std::size_t line) {
    if (const auto position = parse_position(cell)) {
        return *position;
    }
    throw InputError(file, line, Message::tr("The position %1 is not a whole number.").arg(excerpt(cell)),
                     Message::tr("Give it in base pairs, or 0 if it is unknown."));
}

double centimorgans_in(std::string_view cell) {
    if (cell == "0") {
        return 0;
    }
    // No map is a thousand centimorgans long, so a comma can only mark decimals.
    return parse_written_number(cell, cell.find(',') == cell.npos ? '.' : ',').value_or(0);
}

bool is_usual_chromosome(std::string_view text) {
    const std::string name = to_lower(text);
    const std::string_view bare = std::string_view(name).substr(name.starts_with("chr") ? 3 : 0);
    const auto number = parse_integer(bare);
    return number ? *number >= 0 && *number < 100
                  : bare == "x" || bare == "y" || bare == "xy" || bare == "m" || bare == "mt";
}

bool is_chromosome_name(std::string_view text) {
    const std::string name = canonical_chromosome(text);
    const std::size_t digits = std::min(name.find_first_not_of("0123456789"), name.size());
    const bool is_arm_or_subgenome = digits >= 1 && digits <= 2 && name.size() == digits + 1 &&
                                     std::isalpha(static_cast<unsigned char>(name.back())) != 0;
    return is_usual_chromosome(name) || is_arm_or_subgenome ||
           inheritance_by_name(name) != Inheritance::Autosomal;
}

std::string plain_chromosome(std::string_view name) {
    if (name.size() > 3 && to_lower(name.substr(0, 3)) == "chr" && to_lower(name.substr(3, 1)) != "o") {
        name.remove_prefix(3);
    }
    // 3.0, as pandas writes a column with a gap, and 3.00E+00, as a spreadsheet may.
    const bool is_reformatted =
        name.ends_with(".0") || name.ends_with(".00") || name.find('+', 1) != name.npos;
    if (const auto number = parse_number(name);
        is_reformatted && number >= 0 && number < 1e6 && *number == std::floor(*number)) {
        return std::to_string(static_cast<int>(*number));
    }
    return parse_number(name) == -9 || is_named(name, {"", "na", "n/a", "nan"}) ? "0" : plink_cell(name);
}

void unify_chromosomes(std::span<Variant> variants, const ChromosomeSet& set) {
    std::map<std::string, std::string> first_names;
    for (const ChromosomeSnps& spelling : group_by_chromosome(variants)) {
        const std::string plain = plain_chromosome(spelling.name);
        // PAR1 and PAR2 both belong to XY, but lie at opposite ends of X.
        const std::string key = is_named(plain, {"par1", "par2"}) ? to_lower(plain) : set.canonical(plain);
        const std::string& name = first_names.try_emplace(key, plain).first->second;
        if (name != spelling.name) {
            for (const Index snp : spelling.snps) {
                variants[snp].chrom = name;
            }
        }
    }
}

}  // namespace interloci
