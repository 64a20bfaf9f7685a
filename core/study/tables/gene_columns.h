#pragma once

#include "core/io/genes/gene_table.h"
#include "core/study/tables/table_file.h"

namespace interloci {

/// Adds `gene` and `gene_start_distance` to the columns of rows that have a `chrom` and a `pos`. Both are NA
/// where there is no gene, or no table.
template <class Row>
Columns<Row> with_gene_columns(Columns<Row> columns, const GeneTable* genes) {
    const auto gene_of = [genes](const Row& row) {
        return genes == nullptr ? nullptr : genes->nearest(row.chrom, row.pos);
    };
    columns.push_back({"gene", [=](const Row& row) {
                           const Region* gene = gene_of(row);
                           return gene == nullptr ? "NA" : encode_field(gene->name);
                       }});
    columns.push_back({"gene_start_distance", [=](const Row& row) {
                           const Region* gene = gene_of(row);
                           return gene == nullptr ? "NA" : encode_field(distance_to_start(*gene, row.pos));
                       }});
    return columns;
}

}  // namespace interloci
