#include "core/study/tables/pair_tables.h"

#include <algorithm>

#include "core/study/tables/plink_pair_files.h"
#include "core/study/tables/table_file.h"

namespace interloci {
namespace {

namespace fs = std::filesystem;

constexpr std::string_view map_table = "pair_map.tsv";
constexpr std::string_view partner_table = "best_partners.tsv";

Columns<PairMapRow> map_columns() {
    using Row = PairMapRow;
    return {column("chrom1", &Row::chrom1), column("start1", &Row::start1), column("end1", &Row::end1),
            column("chrom2", &Row::chrom2), column("start2", &Row::start2), column("end2", &Row::end2),
            column("snp1", &Row::snp1),     column("snp2", &Row::snp2),     column("p", &Row::p),
            neg_log10_column<Row>()};
}

/// With the SNP first and its partner second, whatever their order in the file.
PairRow partner_row(const PairData& data, Index snp, const std::optional<PairHit>& best) {
    if (!best) {
        const Variant& variant = data.variants[snp];
        return {"NA",
                variant.id,
                variant.chrom,
                variant.pos,
                variant.counted_allele,
                "NA",
                "NA",
                0,
                "NA",
                0,
                not_a_number,
                not_a_number,
                not_a_number,
                0,
                {},
                {Flag::NoPairFitted},
                "NA"};
    }
    PairHit hit = *best;
    if (hit.first != snp) {
        std::swap(hit.first, hit.second);
    }
    return make_pair_row(hit, data.variants, data.traits[hit.trait].name);
}

constexpr std::string_view searched_table = "searched_snps.tsv";

Columns<SearchedSnp> searched_columns() {
    return {column("set", &SearchedSnp::set), column("snp", &SearchedSnp::snp)};
}

}  // namespace

Columns<PairRow> pair_columns() {
    using Row = PairRow;
    return {
        column("trait", &Row::trait).titled(Message::tr("Trait")),
        column("snp1", &Row::snp1).titled(Message::tr("SNP 1")),
        column("chrom1", &Row::chrom1).titled(Message::tr("Chromosome 1")),
        column("pos1", &Row::pos1).titled(Message::tr("Position 1")),
        column("allele1", &Row::allele1)
            .titled(Message::tr("Allele 1"), Message::tr("The allele whose copies are counted.")),
        column("snp2", &Row::snp2).titled(Message::tr("SNP 2")),
        column("chrom2", &Row::chrom2).titled(Message::tr("Chromosome 2")),
        column("pos2", &Row::pos2).titled(Message::tr("Position 2")),
        column("allele2", &Row::allele2)
            .titled(Message::tr("Allele 2"), Message::tr("The allele whose copies are counted.")),
        samples_column<Row>(),
        column("beta", &Row::beta)
            .titled(Message::tr("Beta"), Message::tr("The interaction coefficient; a log odds ratio for a "
                                                     "case-control trait. The genotypic coding has none.")),
        column("se", &Row::se).titled(Message::tr("SE"), Message::tr("The effect's standard error.")),
        column("stat", &Row::stat)
            .titled(Message::tr("Statistic"), Message::tr("The test statistic from which P comes.")),
        column("df", &Row::df).titled(Message::tr("Degrees of freedom")),
        column("p", &Row::p)
            .titled(Message::tr("P"), Message::tr("Not corrected for the number of pairs tested.")),
        neg_log10_column<Row>(),
        flags_column<Row>(),
        optional_column(column("coding", &Row::coding).titled(Message::tr("Coding")))};
}

std::vector<std::string_view> pair_step_files() {
    std::vector<std::string_view> files{pair_table, genotypic_pair_table, map_table, partner_table,
                                        searched_table};
    files.insert(files.end(), plink_pair_files.begin(), plink_pair_files.end());
    return files;
}

void write_pair_table(const fs::path& path, std::size_t count, const std::function<PairRow()>& next_row) {
    write_table(path, pair_columns(), count, [&](std::size_t /*place*/) { return next_row(); });
}

std::size_t pair_row_bytes(const PairRow& row) {
    static const Columns<PairRow> columns = pair_columns();
    std::size_t bytes = 0;
    for (const Column<PairRow>& each : columns) {
        bytes += each.field_of(row).size() + 1;
    }
    return bytes;
}

void write_pair_map(const fs::path& folder, const std::vector<PairMapRow>& rows) {
    write_table(folder / map_table, map_columns(), rows);
}

void write_best_partners(const fs::path& folder, const PairData& data, std::span<const SnpPairs> by_snp) {
    std::vector<Index> snps = first_indices(by_snp.size());
    std::erase_if(snps, [&](Index snp) { return by_snp[snp].tests == 0; });
    std::ranges::stable_sort(snps, std::less<>(),
                             [&](Index snp) { return by_snp[snp].best.value_or(PairHit()).fit.p; });
    write_table(folder / partner_table, pair_columns(), snps.size(),
                [&](std::size_t row) { return partner_row(data, snps[row], by_snp[snps[row]].best); });
}

void write_searched_snps(const fs::path& folder, std::span<const Variant> variants, const PairSets& sets,
                         bool has_second) {
    write_table(folder / searched_table, searched_columns(), sets.a.size() + (has_second ? sets.b.size() : 0),
                [&](std::size_t place) {
                    return place < sets.a.size()
                               ? SearchedSnp{"a", variants[sets.a[place]].id}
                               : SearchedSnp{"b", variants[sets.b[place - sets.a.size()]].id};
                });
}

std::vector<SearchedSnp> read_searched_snps(const fs::path& folder) {
    return fs::exists(folder / searched_table) ? read_table(folder / searched_table, searched_columns())
                                               : std::vector<SearchedSnp>();
}

void read_pair_tables(const fs::path& folder, StudyResults& results) {
    results.pairs = read_table(folder / pair_table, pair_columns(), most_pairs_read);
    if (fs::exists(folder / map_table)) {
        results.pair_map = read_table(folder / map_table, map_columns());
    }
}

}  // namespace interloci
