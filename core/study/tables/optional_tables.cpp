#include "core/study/tables/optional_tables.h"

#include <algorithm>

#include "core/base/error.h"
#include "core/study/manifest.h"
#include "core/study/tables/evidence_tables.h"
#include "core/study/tables/input_tables.h"
#include "core/study/tables/step_tables.h"
#include "core/study/tables/table_file.h"

namespace interloci {
namespace {

namespace fs = std::filesystem;

template <class Part, class Value>
Column<PowerRow> nested_column(const char* name, Part PowerRow::* part, Value Part::* member) {
    return {name, {}, [=](std::string_view field, PowerRow& row) {
                return field == "NA" || decode_field(field, row.*part.*member);
            }};
}

}  // namespace

fs::path table_path(const StudyResults& study, Step step, std::string_view table) {
    const RunRecord* run = study.run_of(step);
    return run == nullptr || study.folder.empty() ? fs::path() : tables_folder(study.folder, run->id) / table;
}

std::vector<ComponentScores> read_components(const StudyResults& study) {
    const RunRecord* run = study.newest_run();
    if (run == nullptr || study.folder.empty()) {
        return {};
    }
    const fs::path folder = tables_folder(study.folder, study.origin_of(*run).id);
    if (!fs::exists(folder / component_table) || !fs::exists(folder / eigenvalue_table)) {
        return {};
    }
    using Row = ComponentScores;
    std::vector<Row> components = read_table<Row>(
        folder / eigenvalue_table, {column("component", &Row::name), column("share", &Row::share)});
    for (TableCursor cursor(folder / component_table); cursor.next();) {
        for (Row& component : components) {
            if (!decode_field(cursor.field(cursor.place_of(component.name)),
                              component.scores.emplace_back())) {
                cursor.reject("The column '" + component.name + "' holds no valid value.");
            }
        }
    }
    return components;
}

std::vector<FoldedSet> read_folded_sets(const StudyResults& study) {
    const RunRecord* run = study.run_of(Step::Evidence);
    if (run == nullptr || study.folder.empty()) {
        return {};
    }
    const fs::path path = tables_folder(study.folder, study.origin_of(*run).id) / similar_set_table;
    using Row = FoldedSet;
    return fs::exists(path)
               ? read_table<Row>(path, {column("snps", &Row::snps), column("finding", &Row::finding),
                                        column("p_interaction", &Row::p_interaction)})
               : std::vector<Row>();
}

std::vector<int> earlier_ranking_runs(const StudyResults& study) {
    const RunRecord* current = study.run_of(Step::Rank);
    std::vector<int> ids;
    for (const RunRecord& run : study.runs) {
        if (current != nullptr && run.id < current->id &&
            fs::exists(run_folder(study.folder, run.id) / ranking_table)) {
            ids.insert(ids.begin(), run.id);
        }
    }
    return ids;
}

std::vector<RankingRow> read_ranks(const StudyResults& study, int run_id) {
    return read_table<RankingRow>(run_folder(study.folder, run_id) / ranking_table,
                                  {column("snp", &RankingRow::snp), column("rank", &RankingRow::rank)});
}

std::vector<fs::path> find_power_tables(const fs::path& study) {
    constexpr std::string_view companion = ".ranks.tsv";
    std::vector<std::pair<fs::file_time_type, fs::path>> found;
    std::error_code unreadable;
    for (fs::recursive_directory_iterator
             entry(study, fs::directory_options::skip_permission_denied, unreadable),
         end;
         entry != end; entry.increment(unreadable)) {
        if (entry.depth() == 2) {
            entry.disable_recursion_pending();
        }
        if (const std::string name = entry->path().string(); name.ends_with(companion)) {
            const fs::path table = name.substr(0, name.size() - companion.size()) + ".tsv";
            std::error_code absent;
            if (const fs::file_time_type written = fs::last_write_time(table, absent); !absent) {
                found.emplace_back(written, table);
            }
        }
    }
    std::ranges::sort(found, std::greater());
    std::vector<fs::path> tables(found.size());
    std::ranges::transform(found, tables.begin(), [](const auto& each) { return each.second; });
    return tables;
}

std::vector<PowerRow> read_power_table(const fs::path& path) {
    using Row = PowerRow;
    if (std::ranges::count(TableCursor(path).header(), "power") == 0) {
        throw InputError(
            path, Message::tr("This is not a table of detection power."),
            Message::tr("Choose the file PREFIX.tsv that a power simulation wrote beside PREFIX.pdf."));
    }
    return read_table<Row>(
        path, {nested_column("model", &Row::scenario, &Scenario::model),
               nested_column("order", &Row::scenario, &Scenario::order),
               nested_column("maf", &Row::scenario, &Scenario::maf),
               nested_column("heritability", &Row::scenario, &Scenario::heritability),
               nested_column("method", &Row::ranker, &Ranker::method),
               nested_column("metric", &Row::ranker, &Ranker::metric),
               nested_column("partitions", &Row::ranker, &Ranker::partitions),
               nested_column("combination_size", &Row::ranker, &Ranker::combination_size),
               column("top_percent", &Row::top_percent), column("datasets", &Row::datasets),
               column("detected", &Row::detected), column("power", &Row::power),
               column("power_low", &Row::power_low), column("power_high", &Row::power_high),
               column("precision", &Row::precision), column("recall", &Row::recall), column("f1", &Row::f1)});
}

}  // namespace interloci
