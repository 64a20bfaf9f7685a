#include "ui/models/table_columns.h"

#include <algorithm>
#include <set>
#include <unordered_map>

#include "core/genotype/chromosome_names.h"
#include "ui/models/plain_text.h"
#include "ui/results/genome_layout.h"
#include "ui/results/study_queries.h"

namespace interloci::ui::columns {
namespace {

using Cell = PlotData::Cell;

/// A key that puts places in the order of the plots.
auto genome_order(const StudyResults& study) {
    std::set<std::string, decltype(&chromosome_before)> names(chromosome_before);
    for (const RunRecord& run : study.runs) {
        for (const ChromosomeSummary& chromosome : run.data.chromosomes) {
            names.insert(chromosome.name);
        }
    }
    auto places = std::make_shared<std::unordered_map<std::string, double>>();
    for (const std::string& chrom : names) {
        places->emplace(chrom, places->size());
    }
    return [places](const std::string& chrom, std::int64_t position) {
        constexpr double longest_chromosome = 1e10;
        const auto known = places->find(chrom);
        return (known != places->end() ? known->second : places->size()) * longest_chromosome + position;
    };
}

}  // namespace

TableColumn words(const QString& title, const Texts& text, const QString& help) {
    return {.title = title, .help = help, .text = text};
}

TableColumn name(const QString& title, const Names& get, const QString& help) {
    return {.title = title,
            .help = help,
            .text = [get](std::size_t record) { return to_qstring(get(record)); },
            .name = get};
}

TableColumn number(const QString& title, const Numbers& get, const QString& help, QString (*format)(double)) {
    return {.title = title,
            .help = help,
            .text = [=](std::size_t record) { return format(get(record)); },
            .key = get,
            .is_number = true,
            .value = [get](std::size_t record) { return Cell(get(record)); }};
}

TableColumn count(const QString& title, const Numbers& get, const QString& help) {
    return number(title, get, help, count_text);
}

TableColumn p_value(const QString& title, const std::function<PValue(std::size_t)>& get,
                    const QString& help) {
    return {.title = title,
            .help = help,
            .text = [get](std::size_t record) { return p_text(get(record)); },
            .key = [get](std::size_t record) { return get(record).log(); },
            .is_number = true,
            .value = [get](std::size_t record) { return Cell(get(record)); }};
}

TableColumn locus(const QString& title, const Names& chrom,
                  const std::function<std::int64_t(std::size_t)>& pos, const StudyResults& study) {
    const PositionUnit unit = position_unit(study);
    // With "chr" before it, a spreadsheet does not take it for a time of day.
    return {.title = title,
            .text = [=](std::size_t record) { return locus_text(chrom(record), pos(record), unit); },
            .key = [=, order = genome_order(study)](
                       std::size_t record) { return order(chrom(record), pos(record)); },
            .value =
                [=](std::size_t record) {
                    return Cell("chr" + chrom(record) + ':' + std::to_string(pos(record)));
                }};
}

Table with_sites(Table table, const std::function<void(std::size_t, std::vector<Site>&)>& sites) {
    table.sites = sites;
    table.snps = [sites](std::size_t record) {
        std::vector<Site> members;
        sites(record, members);
        std::vector<std::string> snps(members.size());
        std::ranges::transform(members, snps.begin(), [](const Site& site) { return *site.snp; });
        return snps;
    };
    return table;
}

}  // namespace interloci::ui::columns
