#include "core/study/tables/second_stage_tables.h"

#include "core/study/tables/table_file.h"

namespace interloci {
namespace {

Columns<AttentionCell> attention_map_columns() {
    using Row = AttentionCell;
    return {column("snp1", &Row::snp1),          column("chrom1", &Row::chrom1), column("pos1", &Row::pos1),
            column("snp2", &Row::snp2),          column("chrom2", &Row::chrom2), column("pos2", &Row::pos2),
            column("attention", &Row::attention)};
}

Columns<PredictionGain> interval_columns(const std::string& name, ScoreInterval PredictionGain::* score) {
    return {column(name.c_str(), score, &ScoreInterval::value),
            column((name + "_low").c_str(), score, &ScoreInterval::low),
            column((name + "_high").c_str(), score, &ScoreInterval::high)};
}

Columns<AttendedSet> attention_set_columns() {
    using Row = AttendedSet;
    return {column("snps", &Row::ids),
            derived_column<Row>("order", [](const Row& row) { return std::ssize(row.ids); }),
            column("form", &Row::form), column("log10_odds", &Row::log10_odds),
            column("attention", &Row::attention)};
}

Columns<PredictionGain> prediction_columns() {
    using Row = PredictionGain;
    return Columns<Row>{column("measure", &Row::measure), column("samples", &Row::samples),
                        column("families", &Row::families)} +
           interval_columns("additive", &Row::additive) + interval_columns("transformer", &Row::transformer) +
           interval_columns("gain", &Row::gain);
}

}  // namespace

void write_second_stage_tables(const std::filesystem::path& folder, const LearnedInteractions& learned) {
    write_table(folder / attention_map_table, attention_map_columns(), learned.map);
    write_table(folder / attention_set_table, attention_set_columns(), learned.sets);
    write_table(folder / prediction_table, prediction_columns(),
                learned.prediction ? std::vector{*learned.prediction} : std::vector<PredictionGain>());
}

std::optional<LearnedInteractions> read_second_stage_tables(const std::filesystem::path& folder) {
    if (!exists(folder / attention_map_table)) {
        return std::nullopt;
    }
    const std::vector<PredictionGain> rows = read_table(folder / prediction_table, prediction_columns());
    return LearnedInteractions{read_table(folder / attention_map_table, attention_map_columns()),
                               read_table(folder / attention_set_table, attention_set_columns()),
                               rows.empty() ? std::nullopt : std::optional(rows.front())};
}

}  // namespace interloci
