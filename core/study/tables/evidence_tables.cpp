#include "core/study/tables/evidence_tables.h"

#include <algorithm>
#include <iterator>
#include <map>
#include <utility>

#include "core/base/error.h"
#include "core/evidence/findings.h"
#include "core/evidence/gene_ranks.h"
#include "core/study/tables/table_file.h"

namespace interloci {
namespace {

namespace fs = std::filesystem;

/// Empty text is NA.
template <class Row>
Column<Row> text_column(const char* name, std::string Row::* member) {
    return {name,
            [member](const Row& row) { return (row.*member).empty() ? "NA" : encode_field(row.*member); },
            [member](std::string_view field, Row& row) {
                return field == "NA" || decode_field(field, row.*member);
            }};
}

Columns<Finding> first_columns() {
    using Row = Finding;
    return {column("snps", &Row::snps),
            {"order", [](const Row& row) { return std::to_string(row.snps.size()); }},
            column("genes", &Row::genes),
            column("n", &Row::n),
            column("p_interaction", &Row::p_interaction),
            column("p_joint", &Row::p_joint),
            column("p_adjusted", &Row::p_adjusted),
            column("grade", &Row::grade),
            column("flags", &Row::flags),
            column("chroms", &Row::chroms),
            column("positions", &Row::positions),
            column("smallest_cell", &Row::smallest_cell),
            column("max_r2", &Row::max_r2),
            column("similar_sets", &Row::similar_sets)};
}

Column<Finding> effect_column(std::string name, Effect Finding::* effect, double Effect::* part) {
    return {std::move(name), [=](const Finding& row) { return encode_field(row.*effect.*part); },
            [=](std::string_view field, Finding& row) { return decode_field(field, row.*effect.*part); }};
}

Columns<Finding> later_columns() {
    using Row = Finding;
    return {
        column("alleles", &Row::alleles),
        {"distance",
         [](const Row& row) { return row.least_distance() ? encode_field(*row.least_distance()) : "NA"; }},
        column("gene_distances", &Row::gene_distances),
        text_column("test", &Row::test),
        text_column("term", &Row::term),
        text_column("effect_scale", &Row::effect_scale),
        effect_column("effect", &Row::effect, &Effect::estimate),
        effect_column("effect_low", &Row::effect, &Effect::low),
        effect_column("effect_high", &Row::effect, &Effect::high),
        column("p_regression", &Row::p_regression),
        column("p_mixed", &Row::p_mixed),
        column("p_holdout", &Row::p_holdout),
        column("p_permutation", &Row::p_permutation),
        text_column("replication", &Row::replication),
        column("n_replication", &Row::n_replication),
        column("p_replication", &Row::p_replication),
        effect_column("effect_replication", &Row::effect_replication, &Effect::estimate),
        effect_column("effect_replication_low", &Row::effect_replication, &Effect::low),
        effect_column("effect_replication_high", &Row::effect_replication, &Effect::high)};
}

Columns<Finding> finding_columns() {
    Columns<Finding> columns = first_columns();
    std::ranges::transform(later_columns(), std::back_inserter(columns), optional_column<Finding>);
    return columns;
}

Columns<GeneRanks> gene_columns() {
    using Row = GeneRanks;
    return {
        text_column("gene", &Row::gene),
        text_column("chrom", &Row::chrom),
        column("typed_snps", &Row::typed_snps),
        {"top_snps", [](const Row& row) { return std::to_string(row.snps.size()); }},
        {"best_rank_in_chrom",
         [](const Row& row) { return row.snps.empty() ? "NA" : encode_field(row.ranks_in_chrom.front()); }},
        column("snps", &Row::snps),
        column("ranks_in_chrom", &Row::ranks_in_chrom),
        column("distances_to_start", &Row::distances_to_start),
        column("finding_snps", &Row::finding_snps)};
}

/// A cell with the finding that it belongs to.
struct CellRow : FindingCell {
    std::vector<std::string> snps;
};

Columns<CellRow> cell_columns() {
    using Row = CellRow;
    return {column("snps", &Row::snps),
            column<Row, std::vector<std::string>>("genotypes", &Row::genotypes),
            column<Row, std::vector<int>>("copies", &Row::copies),
            column<Row, long>("n", &Row::n),
            column<Row, double>("mean", &Row::mean),
            column<Row, double>("expected", &Row::expected)};
}

/// Whether the lists that readers index by member have a value for each.
bool is_whole(const Finding& finding) {
    const std::size_t order = finding.snps.size();
    const auto fits = [&](const FindingCell& cell) {
        return cell.genotypes.size() == order && cell.copies.size() == order &&
               std::ranges::all_of(cell.copies, [](int copies) { return copies >= 0 && copies <= 2; });
    };
    return order >= 2 && finding.chroms.size() == order && finding.positions.size() == order &&
           (finding.genes.empty() || finding.genes.size() == order) &&
           (finding.alleles.empty() || finding.alleles.size() == order) &&
           (finding.gene_distances.empty() || finding.gene_distances.size() == order) &&
           std::ranges::all_of(finding.cells, fits);
}

}  // namespace

void write_findings(const fs::path& folder, const std::vector<Finding>& findings) {
    std::vector<CellRow> cells;
    for (const Finding& finding : findings) {
        for (const FindingCell& cell : finding.cells) {
            cells.push_back({cell, finding.snps});
        }
    }
    write_table(folder / finding_table, finding_columns(), findings.size(), [&](std::size_t place) {
        Finding finding = findings[place];
        std::ranges::replace(finding.genes, std::string(), std::string("NA"));
        return finding;
    });
    write_table(folder / finding_cell_table, cell_columns(), cells);
}

std::vector<Finding> read_findings(const fs::path& folder) {
    std::map<std::vector<std::string>, std::vector<FindingCell>> cells;
    for (const CellRow& row : read_table(folder / finding_cell_table, cell_columns())) {
        cells[row.snps].push_back(static_cast<const FindingCell&>(row));
    }
    std::vector<Finding> findings = read_table(folder / finding_table, finding_columns());
    std::size_t line = 1;
    for (Finding& finding : findings) {
        ++line;
        finding.cells = cells[finding.snps];
        std::ranges::replace(finding.genes, std::string("NA"), std::string());
        if (!is_whole(finding)) {
            throw InputError(folder / finding_table, line,
                             Message::tr("The finding's lists or cells do not match its SNPs."),
                             Message::tr("Restore the study from a backup, or run it again."));
        }
    }
    return findings;
}

void write_similar_sets(const fs::path& folder, const std::vector<SimilarSet>& rows) {
    using Row = SimilarSet;
    write_table(folder / similar_set_table,
                Columns<Row>{column("snps", &Row::snps), column("finding", &Row::finding),
                             column("p_interaction", &Row::p_interaction),
                             column("p_regression", &Row::p_regression)},
                rows);
}

void write_gene_ranks(const fs::path& folder, const std::vector<GeneRanks>& rows) {
    write_table(folder / gene_rank_table, gene_columns(), rows);
}

void write_gene_lookup(const fs::path& folder, const std::vector<GeneRanks>& rows) {
    Columns<GeneRanks> columns = gene_columns();
    columns.insert(columns.begin(), column("query", &GeneRanks::query));
    write_table(folder / gene_lookup_table, columns, rows);
}

}  // namespace interloci
