// The section on the transformer's two stages.
#include <algorithm>
#include <cmath>
#include <ranges>

#include "ui/plots/plots.h"
#include "ui/report/sections.h"
#include "ui/report/shared_parts.h"
#include "ui/results/learning.h"
#include "ui/results/study_queries.h"
#include "ui/wording/prediction_wording.h"

namespace interloci::ui::report {
namespace {

void add_heatmaps(Document& document, const Ranking& ranking, PositionUnit unit) {
    if (ranking.rows.empty() || ranking.attention.rows.empty()) {
        return;
    }
    const std::string& chrom = ranking.rows.front().chrom;
    document.subheading(Words::tr("Where the model looked"));
    document.lead_in(
        Words::tr("Attention is the weight that a model gives a SNP as it predicts the trait. The maps "
                  "show the chromosome with the top-ranked SNP, and at most its best %1.")
            .arg(snp_count_text(AttentionTable::most_snps_per_chromosome)));
    document.figure(
        Words::tr("Attention as training goes on. A dark column is a SNP that the model keeps returning to."),
        attention_plot(ranking.attention, chrom, AttentionAxis::Epoch, unit));
    document.figure(
        Words::tr("Attention in each combination of partitions. SNPs are dealt into partitions, which meet "
                  "a few at a time; grey marks the combinations that a SNP is not in."),
        attention_plot(ranking.attention, chrom, AttentionAxis::Combination, unit));
}

Table gain_table(const PredictionGain& prediction) {
    Table table;
    for (const QString& heading : gain_headings(prediction)) {
        table.columns.push_back(table.columns.empty() ? Table::Column{heading} : number_column(heading));
    }
    for (const QStringList& row : gain_rows(prediction)) {
        table.rows.emplace_back(row.begin(), row.end());
    }
    return table;
}

void add_probable_sets(Document& document, const std::vector<AttendedSet>& sets) {
    constexpr std::size_t most_listed = 10;
    Table table{
        {{Words::tr("SNPs")}, number_column(Words::tr("log₁₀ odds")), number_column(Words::tr("Attention"))}};
    for (const AttendedSet& set : sets | std::views::take(most_listed)) {
        if (set.is_probable()) {
            table.rows.push_back(
                {snp_set_text(set.ids), number_text(set.log10_odds), number_text(set.attention, 2)});
        }
    }
    if (!table.rows.empty()) {
        document.lead_in(
            Words::tr("The model's likeliest sets. Their odds allow for the search, but for no "
                      "artefact: only a graded finding is evidence of an interaction."));
        document.table(table);
    }
}

void add_second_stage(Document& document, const StudyResults& study, const LearnedInteractions& learned) {
    document.subheading(Words::tr("Second stage: SNPs together"));
    document.paragraph(
        Words::tr("One model of the whole genome lets SNPs attend to each other, and adds what "
                  "it learns to a model of their separate effects."));
    if (const PredictionGain* prediction = prediction_gain_of(study)) {
        document.lead_in(Words::tr("%1. %2").arg(gain_headline(*prediction), gain_text(study, *prediction)));
        document.table(gain_table(*prediction));
    }
    if (learned.map.empty()) {
        document.paragraph(Words::tr("The second stage has found no SNPs that are worth joining."));
        return;
    }
    document.figure(attention_map_caption(), attention_map_plot(learned.map, position_unit(study)),
                    Document::Leeway{0.75, 1});
    add_probable_sets(document, learned.sets);
    document.figure(Words::tr("The second stage as it trains. It starts from the SNPs' separate effects."),
                    training_plot(learned.epochs, data_of(study, Step::Rank).trait_kind));
}

}  // namespace

void add_training(Document& document, const StudyResults& study) {
    document.section(Words::tr("Training"));
    if (study.ranking.training.empty()) {
        document.paragraph(study.run_of(Step::Rank) == nullptr
                               ? Words::tr("No model was trained, because the ranking step was not run.")
                               : Words::tr("No model was trained: the SNPs were ranked without one."));
        return;
    }
    warn_if_stale(document, study, Step::Rank);
    document.paragraph(
        Words::tr("To rank the SNPs, a neural network (a transformer) was trained to predict the trait from "
                  "genotypes."));
    if (const std::optional<LearnedInteractions>& learned = study.ranking.interactions) {
        add_second_stage(document, study, *learned);
        document.subheading(Words::tr("First stage: SNPs one by one"));
    }
    document.lead_in(assess_learning(study).text);
    document.figure(
        Words::tr("Each epoch is one pass over the training samples. Where the training loss falls and the "
                  "test loss rises, a model is fitting noise."),
        training_plot(study.ranking.training, data_of(study, Step::Rank).trait_kind));
    add_heatmaps(document, study.ranking, position_unit(study));
}

}  // namespace interloci::ui::report
