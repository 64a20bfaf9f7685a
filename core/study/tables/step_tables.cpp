#include "core/study/tables/step_tables.h"

#include <algorithm>
#include <numbers>
#include <utility>

#include "core/study/sample_summary.h"
#include "core/study/tables/evidence_tables.h"
#include "core/study/tables/gene_columns.h"
#include "core/study/tables/gene_tables.h"
#include "core/study/tables/marginal_tables.h"
#include "core/study/tables/pair_tables.h"
#include "core/study/tables/question_tables.h"
#include "core/study/tables/second_stage_tables.h"

namespace interloci {
namespace {

namespace fs = std::filesystem;

constexpr std::string_view training_table = "training.tsv";
constexpr std::string_view attention_table = "attention.tsv";
constexpr std::string_view guided_table = "guided_sets.tsv";
constexpr std::string_view combination_table = "combinations.tsv";

constexpr std::string_view epoch_prefix = "epoch_";
constexpr std::string_view combination_prefix = "partitions_";

Columns<TrainingEpoch> training_columns() {
    using Row = TrainingEpoch;
    return {column("chrom", &Row::chrom),         column("seed", &Row::seed),
            column("epoch", &Row::epoch),         column("train_loss", &Row::train_loss),
            column("test_loss", &Row::test_loss), column("test_score", &Row::test_score)};
}

Column<AttentionRow> attention_column(std::string name, std::vector<float> AttentionRow::* values,
                                      std::size_t place) {
    return {std::move(name),
            [=](const AttentionRow& row) { return encode_field(double{(row.*values).at(place)}); },
            [=](std::string_view field, AttentionRow& row) {
                double value = 0;
                const bool is_valid = decode_field(field, value);
                (row.*values).push_back(static_cast<float>(value));
                return is_valid;
            },
            ColumnKind::Number};
}

Columns<AttentionRow> attention_columns(std::size_t epochs, const std::vector<std::string>& combinations) {
    using Row = AttentionRow;
    Columns<Row> columns{column("snp", &Row::snp), column("chrom", &Row::chrom), column("pos", &Row::pos),
                         column("partition", &Row::partition)};
    for (std::size_t epoch = 0; epoch < epochs; ++epoch) {
        columns.push_back(
            attention_column(std::string(epoch_prefix) + std::to_string(epoch + 1), &Row::by_epoch, epoch));
    }
    for (std::size_t place = 0; place < combinations.size(); ++place) {
        columns.push_back(attention_column(std::string(combination_prefix) + combinations[place],
                                           &Row::by_combination, place));
    }
    return columns;
}

AttentionTable read_attention(const fs::path& path) {
    AttentionTable table;
    std::size_t epochs = 0;
    const TableCursor cursor(path);
    for (const std::string& name : cursor.header()) {
        epochs += name.starts_with(epoch_prefix) ? 1 : 0;
        if (name.starts_with(combination_prefix)) {
            table.combinations.push_back(name.substr(combination_prefix.size()));
        }
    }
    table.rows = read_table(path, attention_columns(epochs, table.combinations));
    return table;
}

Ranking read_rank_tables(const fs::path& folder) {
    Ranking ranking{.rows = read_table(folder / ranking_table, ranking_columns()),
                    .training = {},
                    .attention = read_attention(folder / attention_table),
                    .interactions = read_second_stage_tables(folder)};
    for (TrainingEpoch& epoch : read_table(folder / training_table, training_columns())) {
        const bool is_second = ranking.interactions && epoch.chrom == second_stage_model;
        (is_second ? ranking.interactions->epochs : ranking.training).push_back(std::move(epoch));
    }
    return ranking;
}

Columns<GuidedSet> guided_columns() {
    using Row = GuidedSet;
    return {column("snps", &Row::ids),
            {"order", [](const Row& row) { return std::to_string(row.ids.size()); }},
            column("form", &Row::form),
            {"log10_bayes_factor",
             [](const Row& row) { return encode_field(row.evidence / std::numbers::ln10); }},
            {"log10_odds", [](const Row& row) { return encode_field(row.log_odds / std::numbers::ln10); }}};
}

}  // namespace

Columns<FilterResult> qc_columns() {
    using Row = FilterResult;
    return {column("step", &Row::step).titled(Message::tr("Step")),
            column("threshold", &Row::threshold).titled(Message::tr("Threshold")),
            column("samples_removed", &Row::samples_removed).titled(Message::tr("Samples\nremoved")),
            column("snps_removed", &Row::snps_removed).titled(Message::tr("SNPs\nremoved")),
            column("samples", &Row::samples).titled(Message::tr("Samples\nleft")),
            column("snps", &Row::snps).titled(Message::tr("SNPs\nleft")),
            column("note", &Row::note).titled(Message::tr("What it does"))};
}

Columns<SingleRow> single_columns() {
    using Row = SingleRow;
    return Columns<Row>{column("trait", &Row::trait).titled(Message::tr("Trait"))} + snp_columns<Row>() +
           Columns<Row>{
               column("allele", &Row::allele)
                   .titled(Message::tr("Allele"), Message::tr("The allele whose copies are counted.")),
               column("frequency", &Row::frequency).titled(Message::tr("Frequency")),
               samples_column<Row>(),
               column("beta", &Row::beta)
                   .titled(Message::tr("Beta"),
                           Message::tr(
                               "For each copy of the allele; a log odds ratio for a case-control trait.")),
               column("se", &Row::se).titled(Message::tr("SE"), Message::tr("The effect's standard error.")),
               column("stat", &Row::stat)
                   .titled(Message::tr("Statistic"), Message::tr("The test statistic from which P comes.")),
               column("p", &Row::p).titled(Message::tr("P")),
               neg_log10_column<Row>(),
               column("p_genotypic", &Row::p_genotypic)
                   .titled(Message::tr("Genotypic P"),
                           Message::tr("With a term for each genotype, so it assumes no additive effect.")),
               flags_column<Row>(),
               optional_column(column("df", &Row::df).titled(Message::tr("Degrees of freedom")))};
}

Columns<RankingRow> ranking_columns() {
    using Row = RankingRow;
    return snp_columns<Row>() +
           Columns<Row>{
               column("rank", &Row::rank).titled(Message::tr("Rank")),
               column("rank_in_chrom", &Row::rank_in_chrom).titled(Message::tr("Rank in chromosome")),
               column("score", &Row::score)
                   .titled(Message::tr("Score"), Message::tr("Higher is better. It is not a P value.")),
               column("attention", &Row::attention)
                   .titled(
                       Message::tr("Attention"),
                       Message::tr("How much the model attends to the SNP, from 0 to 1 over the genome.")),
               column("gradient", &Row::gradient)
                   .titled(
                       Message::tr("Gradient"),
                       Message::tr("How much the SNP moves the prediction, from 0 to 1 over the genome.")),
               column("p_single", &Row::p_single)
                   .titled(Message::tr("Single-SNP P"), Message::tr("The SNP tested alone, for comparison.")),
               column("stability", &Row::stability)
                   .titled(Message::tr("Stability"),
                           Message::tr("The share of the seeds whose models put the SNP in the top 5%."))};
}

Columns<CombinationRow> combination_columns() {
    using Row = CombinationRow;
    return {column("order", &Row::order)
                .titled(Message::tr("Order"), Message::tr("The number of SNPs in the set.")),
            column("rank", &Row::rank)
                .titled(Message::tr("Rank"), Message::tr("Among the sets of the same order.")),
            column("snps", &Row::snps).titled(Message::tr("SNPs")), samples_column<Row>(),
            column("score", &Row::score).titled(Message::tr("Score"), Message::tr("Higher is better."))};
}

const std::vector<StepDeclaration>& step_declarations() {
    static const std::vector<StepDeclaration> steps{
        {Step::Qc, {qc_table, single_table, sample_summary_table}},
        {Step::Rank,
         {ranking_table, training_table, attention_table, guided_table, attention_map_table,
          attention_set_table, prediction_table}},
        {Step::Pairs, pair_step_files()},
        {Step::Refine, {combination_table}},
        {Step::Evidence,
         {finding_table, finding_cell_table, similar_set_table, gene_rank_table, gene_lookup_table,
          finding_sample_table, suspect_sample_table, finding_strata_table}},
        {Step::Marginal, {marginal_table, marginal_partner_table}},
        {Step::Gxe, {exposure_table, exposure_strata_table}},
        {Step::Genes, {gene_pair_table, gene_set_table}},
        {Step::Meta, {meta_table, meta_cohort_table}},
    };
    return steps;
}

const StepDeclaration& step_declaration(Step step) {
    static const StepDeclaration unknown{Step(""), {}};
    const auto found = std::ranges::find(step_declarations(), step, &StepDeclaration::step);
    return found != step_declarations().end() ? *found : unknown;
}

void write_qc_tables(const fs::path& folder, const std::vector<FilterResult>& steps,
                     std::vector<SingleRow> single, const GeneTable* genes) {
    std::ranges::stable_sort(single, std::less<>(), &SingleRow::p);
    write_table(folder / qc_table, qc_columns(), steps);
    write_table(folder / single_table, with_gene_columns(single_columns(), genes), single);
}

void write_rank_tables(const fs::path& folder, const Ranking& ranking, const GeneTable* genes) {
    write_table(folder / guided_table, guided_columns(), ranking.guided_sets);
    const AttentionTable& attention = ranking.attention;
    const std::size_t epochs = attention.rows.empty() ? 0 : attention.rows.front().by_epoch.size();
    write_table(folder / ranking_table, with_gene_columns(ranking_columns(), genes), ranking.rows);
    write_table(folder / attention_table, attention_columns(epochs, attention.combinations), attention.rows);
    std::vector<TrainingEpoch> training = ranking.training;
    if (const std::optional<LearnedInteractions>& learned = ranking.interactions) {
        write_second_stage_tables(folder, *learned);
        training.insert(training.end(), learned->epochs.begin(), learned->epochs.end());
    }
    write_table(folder / training_table, training_columns(), training);
}

void write_refine_tables(const fs::path& folder, const std::vector<CombinationRow>& rows) {
    write_table(folder / combination_table, combination_columns(), rows);
}

void read_step_tables(Step step, const fs::path& folder, StudyResults& results) {
    if (step == Step::Qc) {
        results.qc = read_table(folder / qc_table, qc_columns());
        results.single = read_table(folder / single_table, single_columns());
    } else if (step == Step::Rank) {
        results.ranking = read_rank_tables(folder);
    } else if (step == Step::Pairs) {
        read_pair_tables(folder, results);
    } else if (step == Step::Marginal) {
        results.marginal_rows = read_table(folder / marginal_table, marginal_columns());
        results.marginal_partners = read_table(folder / marginal_partner_table, marginal_partner_columns());
    } else if (step == Step::Refine) {
        results.combinations = read_table(folder / combination_table, combination_columns());
    } else if (step == Step::Evidence) {
        results.findings = read_findings(folder);
        if (fs::exists(folder / finding_strata_table)) {
            results.finding_strata = read_table(folder / finding_strata_table, group_effect_columns());
        }
    } else if (step == Step::Gxe) {
        results.exposure_rows = read_table(folder / exposure_table, exposure_columns());
        results.exposure_strata = read_table(folder / exposure_strata_table, group_effect_columns());
    } else if (step == Step::Genes) {
        results.gene_pairs = read_table(folder / gene_pair_table, gene_pair_columns());
        results.gene_sets = read_table(folder / gene_set_table, gene_set_columns());
    } else if (step == Step::Meta) {
        results.meta = {read_table(folder / meta_table, meta_columns()),
                        read_table(folder / meta_cohort_table, group_effect_columns())};
    }
}

}  // namespace interloci
