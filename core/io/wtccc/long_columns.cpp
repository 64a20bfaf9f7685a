#include "core/io/wtccc/long_columns.h"

#include <algorithm>
#include <vector>

#include "core/base/text.h"
#include "core/io/formats/probability.h"

namespace interloci {
namespace {

bool is_call(std::string_view field) {
    const bool has_size = field.size() == 2 || (field.size() == 3 && field[1] == '/');
    if (!has_size || !is_allele_letter(field.front()) || !is_allele_letter(field.back()) || field == "ID") {
        return false;
    }
    return field.front() == field.back() || field == "NA" ||
           (!is_no_call(field.front()) && !is_no_call(field.back()));
}

bool is_base(std::string_view field) {
    return field.size() == 1 && is_allele_letter(field[0]);
}

bool looks_like_snp(std::string_view id) {
    return id.starts_with("rs") || id.starts_with("SNP_");
}

}  // namespace

std::optional<LongColumns> parse_long_columns(std::string_view list) {
    const std::string lower = to_lower(list);
    std::vector<std::string_view> names = split(lower, ',');
    std::ranges::transform(names, names.begin(), trim);
    std::size_t known = std::ranges::count(names, "skip");
    const auto column = [&](std::string_view name) -> std::optional<std::size_t> {
        const auto found = std::ranges::find(names, name);
        known += found == names.end() ? 0 : 1;
        return found == names.end() ? std::nullopt : std::optional<std::size_t>(found - names.begin());
    };
    const auto snp = column("snp");
    const auto sample = column("sample");
    const auto second_allele = column("allele2");
    const auto call = column(second_allele ? "allele1" : "call");
    const auto score = column("score");
    if (!snp || !sample || !call || known != names.size()) {
        return std::nullopt;
    }
    return LongColumns{*snp, *sample, *call, second_allele, score, names.size()};
}

std::string spell_long_columns(const LongColumns& columns) {
    std::vector<std::string> names(columns.width, "skip");
    names[columns.snp] = "snp";
    names[columns.sample] = "sample";
    names[columns.call] = columns.second_allele ? "allele1" : "call";
    if (columns.second_allele) {
        names[*columns.second_allele] = "allele2";
    }
    if (columns.score) {
        names[*columns.score] = "score";
    }
    return join(names, ",");
}

std::optional<LongColumns> detect_long_columns(std::span<const std::string_view> fields) {
    constexpr std::size_t widest = 5;
    if (fields.size() > widest) {
        return std::nullopt;
    }
    std::vector<std::string> names(fields.size());
    // From the back, since the IDs usually come first and a short one may look like a call or a score.
    bool has_call = false;
    for (std::size_t column = fields.size(); column-- > 0 && !has_call;) {
        if (is_call(fields[column])) {
            names[column] = "call";
        } else if (column > 0 && is_base(fields[column - 1]) && is_base(fields[column]) &&
                   (fields[column] == "0") == (fields[column - 1] == "0") && column >= 3) {
            names[column - 1] = "allele1";
            names[column] = "allele2";
        }
        has_call = !names[column].empty();
    }
    for (std::size_t column = fields.size(); column-- > 0 && std::ranges::count(names, "") > 2;) {
        if (names[column].empty() && parse_probability(fields[column])) {
            names[column] = "score";
        }
    }
    if (std::ranges::count(names, "") != 2) {
        return std::nullopt;
    }
    *std::ranges::find(names, "") = "snp";
    *std::ranges::find(names, "") = "sample";
    std::optional<LongColumns> columns = parse_long_columns(join(names, ","));
    if (columns && looks_like_snp(fields[columns->sample]) && !looks_like_snp(fields[columns->snp])) {
        std::swap(columns->snp, columns->sample);
    }
    return columns;
}

bool is_long_line(std::span<const std::string_view> fields) {
    const auto is_id = [&](std::size_t column) {
        return fields[column].size() > 1 && fields[column] != "NA" && !parse_probability(fields[column]);
    };
    const auto columns = detect_long_columns(fields);
    return columns ? is_id(columns->snp) && (is_id(columns->sample) || !is_no_call(fields[columns->call][0]))
                   : fields.size() == 4 && is_id(0) && is_id(1) && !parse_number(fields[1]) &&
                         fields[2].size() == 1 && fields[3].size() > 1 && parse_probability(fields[3]);
}

}  // namespace interloci
