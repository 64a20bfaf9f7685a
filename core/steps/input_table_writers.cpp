#include "core/steps/input_table_writers.h"

#include "core/study/tables/input_tables.h"
#include "core/study/tables/table_file.h"

namespace interloci {
namespace {

namespace fs = std::filesystem;

/// A column of a table whose rows are places in some lists.
template <class ValueAt>
Column<std::size_t> by_place(std::string name, ValueAt value_at) {
    return {std::move(name), [=](std::size_t place) { return encode_field(value_at(place)); }};
}

void write_places(const fs::path& path, const Columns<std::size_t>& columns, std::size_t count) {
    write_table(path, columns, count, [](std::size_t place) { return place; });
}

/// Adds the step to the columns of what it removed.
template <class Removed>
void write_removed(const fs::path& path, const std::vector<FilterResult>& steps,
                   std::vector<Removed> FilterResult::* list, const Columns<Removed>& names) {
    std::vector<std::pair<const FilterResult*, const Removed*>> rows;
    for (const FilterResult& step : steps) {
        for (const Removed& removed : step.*list) {
            rows.emplace_back(&step, &removed);
        }
    }
    Columns<std::size_t> columns;
    for (const Column<Removed>& name : names) {
        columns.push_back({name.name, [&](std::size_t row) { return name.write(*rows[row].second); }});
    }
    columns.push_back(by_place("step", [&](std::size_t row) { return rows[row].first->step; }));
    columns.push_back(by_place("value", [&](std::size_t row) { return rows[row].second->value; }));
    write_places(path, columns, rows.size());
}

void write_relatives(const fs::path& path, const Relatives& relatives) {
    using Row = RelatedPair;
    const auto id = [&](const char* name, Index Row::* side, std::string Sample::* part) {
        return Column<Row>{name, [&relatives, side, part](const Row& row) {
                               return encode_field(relatives.samples[row.*side].*part);
                           }};
    };
    write_table(path,
                Columns<Row>{id("FID1", &Row::first, &Sample::family_id),
                             id("IID1", &Row::first, &Sample::id),
                             id("FID2", &Row::second, &Sample::family_id),
                             id("IID2", &Row::second, &Sample::id),
                             column("snps", &Row::snps),
                             column("kinship", &Row::kinship),
                             column("ibs0", &Row::ibs0),
                             {"relation", &Row::relation}},
                relatives.pairs);
}

void write_snp_stats(const fs::path& path, const SnpStats& stats) {
    const auto measured = [&](const char* name, double SnpMeasures::* measure) {
        return by_place(name, [&stats, measure](std::size_t snp) { return stats.measures[snp].*measure; });
    };
    write_places(path,
                 {by_place("snp", [&](std::size_t snp) { return stats.variants[snp].id; }),
                  by_place("chrom", [&](std::size_t snp) { return stats.variants[snp].chrom; }),
                  by_place("pos", [&](std::size_t snp) { return stats.variants[snp].pos; }),
                  measured("missing_rate", &SnpMeasures::missing_rate),
                  measured("maf", &SnpMeasures::minor_allele_frequency),
                  measured("p_hwe", &SnpMeasures::hardy_weinberg_p),
                  measured("p_differential_missingness", &SnpMeasures::differential_missingness_p)},
                 stats.variants.size());
}

}  // namespace

void write_qc_detail_tables(const fs::path& folder, const LoadedInput& input) {
    write_removed(folder / removed_snp_table, input.steps, &FilterResult::snp_list,
                  {column("snp", &RemovedSnp::id), column("chrom", &RemovedSnp::chrom),
                   column("pos", &RemovedSnp::pos)});
    write_removed(folder / removed_sample_table, input.steps, &FilterResult::sample_list,
                  {column("FID", &RemovedSample::family_id), column("IID", &RemovedSample::id)});
    if (input.relatives) {
        write_relatives(folder / related_table, *input.relatives);
    }
    if (input.snp_stats) {
        write_snp_stats(folder / snp_stats_table, *input.snp_stats);
    }
}

void write_ancestry_tables(const fs::path& folder, const LoadedInput& input) {
    if (!input.ancestry) {
        return;
    }
    const std::vector<Sample>& samples = input.ancestry->samples;
    const PrincipalComponents& found = input.ancestry->found;
    Columns<std::size_t> columns{
        by_place("FID", [&](std::size_t sample) { return samples[sample].family_id; }),
        by_place("IID", [&](std::size_t sample) { return samples[sample].id; })};
    for (const Covariate& component : found.components) {
        columns.push_back(
            by_place(component.name, [&](std::size_t sample) { return component.values[sample]; }));
    }
    write_places(folder / component_table, columns, samples.size());
    write_places(
        folder / eigenvalue_table,
        {by_place("component", [&](std::size_t place) { return found.components[place].name; }),
         by_place("eigenvalue", [&](std::size_t place) { return found.eigenvalues[place]; }),
         by_place("share",
                  [&](std::size_t place) { return found.eigenvalues[place] / found.total_variance; })},
        found.components.size());
}

}  // namespace interloci
