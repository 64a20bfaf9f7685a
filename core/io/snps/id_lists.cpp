#include "core/io/snps/id_lists.h"

#include <algorithm>
#include <iterator>

#include "core/io/samples/sample_table.h"
#include "core/io/snps/snp_index.h"
#include "core/io/snps/variant_ids.h"
#include "core/io/text/table_reader.h"

namespace interloci {
namespace {

ListMatch finished(ListMatch match) {
    std::ranges::sort(match.listed);
    match.listed.erase(std::ranges::unique(match.listed).begin(), match.listed.end());
    if (match.listed.empty() && match.unknown == 0) {
        match.warnings.push_back(Message::tr("The list is empty."));
    }
    return match;
}

/// Drops the header and what stands above it, and returns the column that it names.
std::optional<std::size_t> take_snp_header(std::vector<TableRow>& rows, const SnpIndex& index) {
    const auto first_known = std::ranges::find_if(rows, [&](const TableRow& row) {
        return !row.is_comment &&
               std::ranges::any_of(row.cells, [&](std::string_view cell) { return index.has(cell); });
    });
    for (auto row = first_known; row != rows.begin();) {
        --row;
        const bool is_as_wide = first_known == rows.end() || row->cells.size() == first_known->cells.size();
        const std::size_t column = std::ranges::find_if(row->cells, names_snp_id) - row->cells.begin();
        if (is_as_wide && std::ranges::count_if(row->cells, names_snp_id) == 1) {
            rows.erase(rows.begin(), row + 1);
            return column;
        }
    }
    return std::nullopt;
}

}  // namespace

ListMatch match_sample_list(const std::filesystem::path& path, std::span<const Sample> samples,
                            const TableOptions& options) {
    const SampleTable table = read_sample_table(path, samples, TableContent::IdsOnly, options);
    ListMatch match{{}, table.unmatched_rows(), table.warnings, table.notes};
    for (const auto& sample : table.row_samples) {
        if (sample) {
            match.listed.push_back(*sample);
        }
    }
    return finished(std::move(match));
}

ListMatch match_snp_list(const std::filesystem::path& path, std::span<const Variant> variants) {
    const SnpIndex index(variants);
    TableReader reader(path, [&](const TableRow& row) {
        return static_cast<int>(
            std::ranges::count_if(row.cells, [&](std::string_view cell) { return index.has(cell); }));
    });
    std::vector<TableRow> rows = reader.remaining_rows();
    const std::optional<std::size_t> id_column = take_snp_header(rows, index);
    std::erase_if(rows, [](const TableRow& row) { return row.is_comment; });

    // As in PLINK, every word is an entry. But a table's other columns hold no unknown SNPs.
    ListMatch match;
    std::vector<std::vector<std::string>> unknown_by_column;
    std::vector<bool> holds_snps;
    for (const TableRow& row : rows) {
        unknown_by_column.resize(std::max(unknown_by_column.size(), row.cells.size()));
        holds_snps.resize(unknown_by_column.size());
        for (std::size_t column = 0; column < row.cells.size(); ++column) {
            if (!row.cells[column].empty() && column == id_column.value_or(column)) {
                const std::vector<Index> snps = index.find(row.cells[column]);
                match.listed.insert(match.listed.end(), snps.begin(), snps.end());
                if (snps.empty()) {
                    unknown_by_column[column].emplace_back(row.cells[column]);
                }
                holds_snps[column] = holds_snps[column] || !snps.empty();
            }
        }
    }
    for (std::size_t column = 0; column < holds_snps.size(); ++column) {
        if (holds_snps[column] || rows.size() == 1) {
            std::ranges::move(unknown_by_column[column], std::back_inserter(match.unknown_snps));
        }
    }
    match.unknown = match.unknown_snps.size();
    if (match.listed.empty()) {
        match.unknown = std::max(match.unknown, rows.size());
    }
    return finished(std::move(match));
}

}  // namespace interloci
