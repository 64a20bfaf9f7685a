#include "core/study/tables/simulation_tables.h"

#include <fmt/core.h>

#include <algorithm>

#include "core/study/tables/table_file.h"

namespace interloci {
namespace {

/// What was simulated, and how it was ranked.
template <class Row>
Columns<Row> scenario_columns() {
    return {
        column("model", &Row::scenario, &Scenario::model).titled(Message::tr("Model")),
        column("order", &Row::scenario, &Scenario::order)
            .titled(Message::tr("Order"), Message::tr("A dash stands for all that were simulated, pooled.")),
        column("maf", &Row::scenario, &Scenario::maf)
            .titled(Message::tr("MAF"), Message::tr("A dash stands for all that were simulated, pooled.")),
        column("heritability", &Row::scenario, &Scenario::heritability)
            .titled(Message::tr("Heritability"),
                    Message::tr("A dash stands for all that were simulated, pooled.")),
        column("method", &Row::ranker, &Ranker::method).titled(Message::tr("Ranked by")),
        empty_as_na(column("metric", &Row::ranker, &Ranker::metric).titled(Message::tr("Metric"))),
        column("partitions", &Row::ranker, &Ranker::partitions).titled(Message::tr("Partitions")),
        column("combination_size", &Row::ranker, &Ranker::combination_size)
            .titled(Message::tr("Combination size"))};
}

}  // namespace

Columns<PowerRow> power_columns() {
    using Row = PowerRow;
    return scenario_columns<Row>() +
           Columns<Row>{
               column("top_percent", &Row::top_percent)
                   .titled(Message::tr("Top %"), Message::tr("The shortlist, as a percentage of the SNPs.")),
               column("datasets", &Row::datasets).titled(Message::tr("Studies")),
               column("detected", &Row::detected)
                   .titled(Message::tr("Detected"),
                           Message::tr("The studies with every causal SNP on the shortlist.")),
               column("power", &Row::power)
                   .titled(Message::tr("Power"),
                           Message::tr("The share of the studies with every causal SNP on the shortlist.")),
               column("power_low", &Row::power_low)
                   .titled(Message::tr("From"), Message::tr("The lower end of its 95% interval.")),
               column("power_high", &Row::power_high)
                   .titled(Message::tr("To"), Message::tr("The upper end of its 95% interval.")),
               column("precision", &Row::precision)
                   .titled(Message::tr("Precision"),
                           Message::tr("The share of the shortlist that is causal.")),
               column("recall", &Row::recall)
                   .titled(Message::tr("Recall"),
                           Message::tr("The share of the causal SNPs that is on the shortlist.")),
               column("f1", &Row::f1)
                   .titled(Message::tr("F1"), Message::tr("The harmonic mean of precision and recall."))};
}

void write_truth_table(const std::filesystem::path& path, const SimulatedStudy& study,
                       const Interaction& interaction, long seed) {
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
             return encode_field(study.causal_frequencies[member][1] / 2 +
                                 study.causal_frequencies[member][2]);
         }},
        of_study("model", std::string(model_name(interaction.model))),
        of_study("order", static_cast<long>(study.table.order())),
        of_study("heritability", study.heritability),
        of_study("prevalence", has_cases ? study.prevalence : not_a_number),
        of_study("marginal_share", study.table.values.empty() ? 0 : study.table.marginal_share()),
        of_study("seed", seed),
        {"interaction",
         [&](const Member& member) {
             return encode_field(static_cast<long>(member / study.table.order()) + 1);
         }},
        of_study("polygenic", interaction.polygenic)};
    write_table(path, columns, first_indices(study.causal.size()));
}

void write_penetrance_table(const std::filesystem::path& path, const PenetranceTable& table) {
    std::string text =
        table.values.empty()
            ? "# This model has no table. In the truth table a hub comes before its partners, and one gene "
              "before the other.\n"
            : "# A is the first SNP of the truth table, B the second; lower case is the minor allele.\n";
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

void write_planted_genes(const std::filesystem::path& path, const SimulatedStudy& study) {
    const std::vector<Variant>& variants = study.dataset.variants;
    std::string text;
    for (const PlantedGene& gene : study.genes) {
        const auto [first, last] =
            std::ranges::minmax(gene.snps, {}, [&](Index snp) { return variants[snp].pos; });
        text +=
            fmt::format("{}\t{}\t{}\t{}\n", variants[first].chrom,
                        std::max<std::int64_t>(variants[first].pos - 1, 0), variants[last].pos, gene.name);
    }
    write_file_atomically(path, text);
}

void write_ranks_table(const std::filesystem::path& path, const std::vector<DatasetRanks>& ranks) {
    using Row = DatasetRanks;
    write_table(path,
                scenario_columns<Row>() + Columns<Row>{column("seed", &Row::seed), column("snps", &Row::snps),
                                                       column("ranks", &Row::ranks),
                                                       column("p_adjusted", &Row::p_adjusted)},
                ranks);
}

void write_power_table(const std::filesystem::path& path, const std::vector<PowerRow>& rows) {
    write_table(path, power_columns(), rows);
}

}  // namespace interloci
