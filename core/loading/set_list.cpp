#include "core/loading/set_list.h"

#include <algorithm>
#include <iterator>
#include <map>
#include <regex>
#include <set>
#include <unordered_map>
#include <utility>

#include "core/base/error.h"
#include "core/base/text.h"
#include "core/io/snps/variant_ids.h"
#include "core/io/text/table_reader.h"
#include "core/io/text/text_file.h"
#include "core/stats/highest_order.h"

namespace interloci {
namespace {

/// The columns that a header names as SNPs; none if the row is no header. A row such as "snp1 snp2" may be a
/// set, and is a header only above rows of other names, or beside another column.
std::vector<std::size_t> columns_of_snps(std::span<const TableRow> rows) {
    const std::regex of_snps("(snp|rs|rsid|marker|variant|locus|id)s?[ _.-]?(id)?[ _.-]?[1-8a-h]?",
                             std::regex::icase);
    const std::regex numbered("(snp|rs|marker|variant|locus|id)[_.-]?[0-9]+", std::regex::icase);
    const auto fits = [](std::string_view cell, const std::regex& pattern) {
        return std::regex_match(cell.begin(), cell.end(), pattern);
    };
    const std::vector<std::string_view>& cells = rows.front().cells;
    std::vector<std::size_t> columns;
    for (std::size_t column = 0; column < cells.size(); ++column) {
        if (fits(cells[column], of_snps)) {
            columns.push_back(column);
        }
    }
    const auto has_names_like_first = [&](const TableRow& row) {
        return to_lower(row.cell(0).substr(0, 2)) == to_lower(cells[0].substr(0, 2)) &&
               fits(row.cell(0), numbered);
    };
    const bool is_set =
        std::ranges::all_of(cells, [&](std::string_view cell) { return fits(cell, numbered); }) &&
        (rows.size() == 1 || has_names_like_first(rows[1]));
    const bool has_pair = columns.size() > 1 || (columns.size() == 1 && !fits(cells[columns[0]], numbered));
    return has_pair && !is_set ? columns : std::vector<std::size_t>();
}

struct Position {
    std::string chrom;
    std::int64_t pos = 0;
};

/// Of an entry such as 6:32000000, chr6:32000000:A:G or 6_32000000.
std::optional<Position> position_of(const std::string& entry) {
    static const std::regex form("(?:chr)?([^:]+?)[:_]([0-9]{1,15})(?:[:_].*)?", std::regex::icase);
    std::smatch parts;
    return std::regex_match(entry, parts, form) ? std::optional(Position{parts[1], std::stoll(parts[2])})
                                                : std::nullopt;
}

/// Looks up a list's entries in one pass over the SNPs, of which there may be millions.
class EntryFinder {
public:
    EntryFinder(std::span<const ListedSet> listed, std::span<const Variant> variants,
                const ChromosomeSet& chromosomes)
        : variants_(variants), chromosomes_(chromosomes) {
        for (const ListedSet& set : listed) {
            for (const std::string& entry : set.entries) {
                by_id_[to_lower(entry)];
                if (const std::optional<Position> position = position_of(entry)) {
                    by_position_[position->pos];
                }
            }
        }
        for (Index snp = 0; snp < variants.size(); ++snp) {
            if (const auto named = by_id_.find(to_lower(variants[snp].id)); named != by_id_.end()) {
                named->second.push_back(snp);
            }
            if (const auto placed = by_position_.find(variants[snp].pos); placed != by_position_.end()) {
                placed->second.push_back(snp);
            }
        }
    }

    /// An ID spelled exactly so comes first, then one in another letter case, and then a position.
    std::vector<Index> find(const std::string& entry) const {
        std::vector<Index> found = by_id_.at(to_lower(entry));
        if (const auto exact = std::ranges::find(found, entry, [&](Index snp) { return variants_[snp].id; });
            exact != found.end()) {
            return {*exact};
        }
        if (const std::optional<Position> position = position_of(entry); position && found.empty()) {
            std::ranges::copy_if(by_position_.at(position->pos), std::back_inserter(found),
                                 [&](Index snp) { return is_on(variants_[snp].chrom, position->chrom); });
        }
        return found;
    }

    Message describe_absent(const std::string& entry, std::span<const FilterResult> filters) const {
        std::optional<Position> position = position_of(entry);
        Message cause = Message::tr("%1 is not in the data.").arg(excerpt(entry));
        for (const FilterResult& filter : filters) {
            for (const RemovedSnp& snp : filter.snp_list) {
                if (to_lower(snp.id) == to_lower(entry) ||
                    (position && position->pos == snp.pos && is_on(snp.chrom, position->chrom))) {
                    cause = Message::tr("%1 was removed by the filter %2.").arg(excerpt(entry), filter.step);
                    position = Position{snp.chrom, snp.pos};
                }
            }
        }
        const Variant* nearest = position ? nearest_to(*position) : nullptr;
        if (nearest == nullptr) {
            return position
                       ? cause
                       : Message::sentences(
                             {cause,
                              Message::tr("Give it as chromosome:position to learn of the nearest SNP.")});
        }
        return Message::sentences(
            {cause, Message::tr("The nearest SNP is %1, at a distance of %2.")
                        .arg(nearest->id,
                             Message::number(static_cast<double>(std::abs(nearest->pos - position->pos))))});
    }

private:
    bool is_on(const std::string& chrom, const std::string& wanted) const {
        return to_lower(chromosomes_.sequence(chrom)) == to_lower(chromosomes_.sequence(wanted));
    }

    const Variant* nearest_to(const Position& position) const {
        const Variant* nearest = nullptr;
        std::map<std::string_view, bool> is_wanted;
        for (const Variant& variant : variants_) {
            if (variant.pos > 0 && position.pos > 0 &&
                (nearest == nullptr ||
                 std::abs(variant.pos - position.pos) < std::abs(nearest->pos - position.pos))) {
                const auto [chrom, is_new] = is_wanted.try_emplace(variant.chrom);
                chrom->second = is_new ? is_on(variant.chrom, position.chrom) : chrom->second;
                nearest = chrom->second ? &variant : nearest;
            }
        }
        return nearest;
    }

    std::span<const Variant> variants_;
    const ChromosomeSet& chromosomes_;
    std::unordered_map<std::string, std::vector<Index>> by_id_;
    std::unordered_map<std::int64_t, std::vector<Index>> by_position_;
};

void require_valid(const ListedSet& set, const std::filesystem::path& source) {
    if (set.entries.size() < 2 || std::cmp_greater(set.entries.size(), highest_order)) {
        throw InputError(source, set.line,
                         Message::tr("The set has %n entries, and needs 2 to 8 SNPs.",
                                     "The set has %n entry, and needs 2 to 8 SNPs.", set.entries.size()),
                         Message::tr("Give one set a line, with spaces or commas between its SNPs."));
    }
}

/// The set's SNPs that are there. The others are added to `absent`.
SnpSet members_of(const ListedSet& set, const EntryFinder& finder, std::span<const Variant> variants,
                  const std::filesystem::path& source, std::vector<std::string>& absent) {
    require_valid(set, source);
    SnpSet members;
    for (const std::string& entry : set.entries) {
        const std::vector<Index> found = finder.find(entry);
        if (found.size() > 1) {
            throw InputError(source, set.line, Message::tr("%1 fits several SNPs.").arg(excerpt(entry)),
                             Message::tr("Give one of these instead: %1.")
                                 .arg(variants[found[0]].id + ", " + variants[found[1]].id));
        }
        if (found.empty() && parse_number(entry)) {
            throw InputError(source, set.line, Message::tr("%1 is a number, and no SNP.").arg(excerpt(entry)),
                             Message::tr("List SNPs alone, or give the table a header such as snp1 snp2 p."));
        }
        if (found.empty()) {
            absent.push_back(entry);
        } else if (std::ranges::count(members, found[0]) > 0) {
            throw InputError(source, set.line,
                             Message::tr("The set has the SNP %1 twice.").arg(variants[found[0]].id),
                             Message::tr("Give each of its SNPs once."));
        } else {
            members.push_back(found[0]);
        }
    }
    std::ranges::sort(members);
    return members;
}

}  // namespace

std::vector<std::string> entries_of_set(std::string_view text) {
    static const std::regex grouped_digits(":([0-9]{1,3}(,[0-9]{3})+)(?![0-9:_])");
    static const std::regex separator("([\\s,;*\"]|×|\u00a0)+");
    std::string plain(text);
    for (std::smatch digits; std::regex_search(plain, digits, grouped_digits);) {
        std::string number = digits[1];
        std::erase(number, ',');
        plain.replace(digits.position(1), digits.length(1), number);
    }
    std::vector<std::string> entries(std::sregex_token_iterator(plain.begin(), plain.end(), separator, -1),
                                     {});
    std::erase_if(entries,
                  [](const std::string& entry) { return entry.empty() || entry == "x" || entry == "NA"; });
    return entries;
}

std::vector<ListedSet> read_set_list(const std::filesystem::path& path) {
    constexpr std::size_t longest_line = 4000;
    TableReader reader(path, [](const TableRow& row) { return row.cells.size() > 1 ? 1 : 0; });
    std::vector<TableRow> rows = reader.remaining_rows();
    std::erase_if(rows, [](const TableRow& row) { return row.is_comment; });
    const std::vector<std::size_t> columns =
        rows.empty() ? std::vector<std::size_t>() : columns_of_snps(rows);
    std::vector<ListedSet> sets;
    for (const TableRow& row : std::span(rows).subspan(columns.empty() ? 0 : 1)) {
        std::string text;
        for (std::size_t column = 0; column < row.cells.size(); ++column) {
            if (columns.empty() || std::ranges::count(columns, column) > 0) {
                text.append(row.cells[column]).append(",");
            }
        }
        text = text.substr(0, std::min(text.find('#'), longest_line));
        sets.push_back({entries_of_set(text), row.line});
        require_valid(sets.back(), path);
    }
    if (sets.empty()) {
        throw InputError(path, Message::tr("The list is empty."),
                         Message::tr("Give one set a line, with spaces or commas between its SNPs."));
    }
    return sets;
}

FoundSets find_listed_sets(std::span<const ListedSet> listed, std::span<const Variant> variants,
                           const ChromosomeSet& chromosomes, std::span<const FilterResult> filters,
                           const std::filesystem::path& source) {
    constexpr std::size_t most_described = 200;
    const EntryFinder finder(listed, variants, chromosomes);
    FoundSets found;
    std::set<std::pair<SnpSet, std::set<std::string>>> seen;
    std::set<std::string> described;
    for (const ListedSet& set : listed) {
        std::vector<std::string> absent;
        SnpSet members = members_of(set, finder, variants, source, absent);
        if (!seen.emplace(members, std::set(absent.begin(), absent.end())).second) {
            continue;
        }
        if (absent.empty()) {
            found.sets.push_back(std::move(members));
            continue;
        }
        Finding& row = found.untested.emplace_back();
        for (const std::string& entry : set.entries) {
            const std::vector<Index> snps = finder.find(entry);
            row.snps.push_back(snps.empty() ? entry : variants[snps[0]].id);
            row.chroms.push_back(snps.empty() ? "0" : variants[snps[0]].chrom);
            row.positions.push_back(snps.empty() ? 0 : variants[snps[0]].pos);
            if (snps.empty() && described.insert(entry).second && described.size() <= most_described) {
                found.warnings.push_back(finder.describe_absent(entry, filters));
            }
        }
        row.flags = {Flag::AbsentSnp};
        row.family = test_family::listed;
        row.max_r2 = not_a_number;
    }
    if (described.size() > most_described) {
        found.warnings.push_back(Message::tr("%n more SNPs of the list are not in the data.",
                                             "%n more SNP of the list is not in the data.",
                                             described.size() - most_described));
    }
    if (const std::size_t repeats = listed.size() - seen.size(); repeats > 0) {
        found.warnings.push_back(Message::tr("%n sets repeat earlier ones, and count once.",
                                             "%n set repeats an earlier one, and counts once.", repeats));
    }
    return found;
}

}  // namespace interloci
