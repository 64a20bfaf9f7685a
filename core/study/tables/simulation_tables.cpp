#include "core/study/tables/simulation_tables.h"

#include <fmt/core.h>

#include "core/study/tables/table_file.h"

namespace interloci {
namespace {

/// The columns that say what was simulated and how it was ranked, and then `rest`.
template <class Row>
Columns<Row> after_scenario_and_ranker(const Columns<Row>& rest) {
    Columns<Row> columns{
        {"model", [](const Row& row) { return row.scenario.model; }},
        {"order", [](const Row& row) { return encode_field(row.scenario.order); }},
        {"maf", [](const Row& row) { return encode_field(row.scenario.maf); }},
        {"heritability", [](const Row& row) { return encode_field(row.scenario.heritability); }},
        {"method", [](const Row& row) { return row.ranker.method; }},
        {"metric", [](const Row& row) { return row.ranker.metric.empty() ? "NA" : row.ranker.metric; }},
        {"partitions", [](const Row& row) { return encode_field(row.ranker.partitions); }},
        {"combination_size", [](const Row& row) { return encode_field(row.ranker.combination_size); }}};
    columns.insert(columns.end(), rest.begin(), rest.end());
    return columns;
}

}  // namespace

void write_truth_table(const std::filesystem::path& path, const SimulatedStudy& study, InteractionModel model,
                       long seed) {
    using Member = Index;
    const auto of_variant = [&](const char* name, auto field) {
        return Column<Member>{name, [&study, field](const Member& member) {
                                  return encode_field(study.dataset.variants[study.causal[member]].*field);
                              }};
    };
    const auto of_study = [](const char* name, const auto& value) {
        return Column<Member>{name, [text = encode_field(value)](const Member&) { return text; }};
    };
    const bool has_cases = study.dataset.traits.front().kind == TraitKind::CaseControl;
    const Columns<Member> columns{
        of_variant("snp", &Variant::id),
        of_variant("chrom", &Variant::chrom),
        of_variant("pos", &Variant::pos),
        of_variant("allele", &Variant::counted_allele),
        {"maf",
         [&](const Member& member) {
             return encode_field(study.table.snps[member][1] / 2 + study.table.snps[member][2]);
         }},
        of_study("model", std::string(model_name(model))),
        of_study("order", static_cast<long>(study.causal.size())),
        of_study("heritability", study.heritability),
        of_study("prevalence", has_cases ? study.table.prevalence() : not_a_number),
        of_study("marginal_share", study.table.marginal_share()),
        of_study("seed", seed)};
    write_table(path, columns, first_indices(study.causal.size()));
}

void write_penetrance_table(const std::filesystem::path& path, const PenetranceTable& table) {
    std::string text =
        "# A is the first SNP of the truth table, B the second; lower case is the minor allele.\n";
    for (std::size_t cell = 0; cell < table.values.size(); ++cell) {
        for (std::size_t snp = 0; snp < table.order(); ++snp) {
            const unsigned copies = copies_in_cell(cell, snp, table.order());
            text.append(2 - copies, static_cast<char>('A' + snp))
                .append(copies, static_cast<char>('a' + snp));
        }
        text += fmt::format("\t{}\n", table.values[cell]);
    }
    write_file_atomically(path, text);
}

void write_ranks_table(const std::filesystem::path& path, const std::vector<DatasetRanks>& ranks) {
    using Row = DatasetRanks;
    write_table(path,
                after_scenario_and_ranker<Row>(
                    {column("seed", &Row::seed), column("snps", &Row::snps), column("ranks", &Row::ranks)}),
                ranks);
}

void write_power_table(const std::filesystem::path& path, const std::vector<PowerRow>& rows) {
    using Row = PowerRow;
    write_table(
        path,
        after_scenario_and_ranker<Row>(
            {column("top_percent", &Row::top_percent), column("datasets", &Row::datasets),
             column("detected", &Row::detected), column("power", &Row::power),
             column("power_low", &Row::power_low), column("power_high", &Row::power_high),
             column("precision", &Row::precision), column("recall", &Row::recall), column("f1", &Row::f1)}),
        rows);
}

}  // namespace interloci
