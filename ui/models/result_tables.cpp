#include "ui/models/result_tables.h"

#include <algorithm>
#include <cmath>

#include "core/base/text.h"
#include "ui/models/finding_loci.h"
#include "ui/models/plain_text.h"
#include "ui/models/table_columns.h"
#include "ui/plots/rank_comparison.h"
#include "ui/results/study_index.h"
#include "ui/results/study_queries.h"
#include "ui/wording/wording.h"

namespace interloci::ui {
namespace {

using namespace columns;
using Cell = PlotData::Cell;
using NameLists = std::function<const std::vector<std::string>&(std::size_t)>;

TableColumn flags(const std::function<const std::vector<Flag>&(std::size_t)>& get) {
    const auto text = [get](std::size_t record) {
        QStringList labels;
        for (const Flag flag : get(record)) {
            labels.append(flag_label(flag));
        }
        return labels.join(", ");
    };
    // Rows with the same first flag stand together.
    const auto first = [get](std::size_t record) {
        return get(record).empty() ? -1 : static_cast<int>(get(record).front());
    };
    return {.title = ResultTables::tr("Flags"), .text = text, .key = first};
}

TableColumn samples(const Numbers& get) {
    return count(ResultTables::tr("Samples"), get,
                 ResultTables::tr("The samples that have the trait and a call for every SNP of the row."));
}

TableColumn snp_set(const NameLists& get) {
    return {.title = ResultTables::tr("SNPs"),
            .text = [get](std::size_t record) { return snp_set_text(get(record)); },
            .value = [get](std::size_t record) { return Cell(join(get(record), " × ")); }};
}

void add_members(const Finding& finding, std::vector<Site>& sites) {
    for (std::size_t member = 0; member < finding.snps.size(); ++member) {
        const bool is_placed = member < std::min(finding.chroms.size(), finding.positions.size());
        sites.push_back({&finding.snps[member], is_placed ? &finding.chroms[member] : nullptr,
                         is_placed ? finding.positions[member] : 0});
    }
}

struct Ranked {
    const RankingRow* row;
    double score;
    long rank = 0;
};

std::vector<Ranked> ranked_rows(const Ranking& ranking, const std::string& chrom,
                                std::optional<Metric> metric) {
    std::vector<Ranked> rows;
    for (const RankingRow& row : ranking.rows) {
        if (chrom.empty() || row.chrom == chrom) {
            rows.push_back({&row, metric ? metric_score(*metric, row.attention, row.gradient) : row.score});
        }
    }
    if (metric) {
        std::ranges::stable_sort(rows, std::greater(), [](const Ranked& row) {
            return std::isnan(row.score) ? -HUGE_VAL : row.score;
        });
    }
    for (std::size_t place = 0; place < rows.size(); ++place) {
        rows[place].rank = static_cast<long>(place) + 1;
    }
    return rows;
}

/// For rows that point to a row of the ranking.
template <class Row, class Value>
auto through(const RankingRow* Row::* pointer, Value RankingRow::* member) {
    return [=](const Row& row) -> const Value& { return (row.*pointer)->*member; };
}

TableColumn locus_group(const SharedStudy& study) {
    const auto loci = std::make_shared<const std::vector<FindingLocus>>(group_by_locus(study->findings));
    const auto text = [=, unit = position_unit(*study)](std::size_t record) {
        const auto [number, row, member] = loci->at(record);
        const Finding& best = study->findings[row];
        if (member < best.genes.size() && !best.genes[member].empty()) {
            return name_text(best.genes[member]);
        }
        if (member >= best.positions.size() || best.positions[member] <= 0) {
            return number == 0 ? QString() : name_text(best.snps[member]);
        }
        return unit == PositionUnit::Centimorgans
                   ? locus_text(best.chroms[member], best.positions[member], unit)
                   : ResultTables::tr("%1:%2 Mb")
                         .arg(name_text(best.chroms[member]),
                              QString::number(best.positions[member] / 1e6, 'f', 1));
    };
    return {
        .title = ResultTables::tr("Locus"),
        .help = ResultTables::tr(
            "Of the loci of the set's SNPs, the one that most findings share. Sorting by it groups them."),
        .text = text,
        .key = [loci](std::size_t record) { return loci->at(record).number; }};
}

QString outcome_label(const std::string& outcome) {
    using namespace replication_outcome;
    const std::pair<std::string_view, QString> labels[] = {
        {confirmed, ResultTables::tr("Confirmed")},
        {not_confirmed, ResultTables::tr("Not confirmed")},
        {absent_snp, ResultTables::tr("A SNP is missing")},
        {other_alleles, ResultTables::tr("Other alleles")},
        {ambiguous_strand, ResultTables::tr("Strand unclear")},
        {untestable, ResultTables::tr("Untestable")}};
    for (const auto& [known, label] : labels) {
        if (known == outcome) {
            return label;
        }
    }
    return name_text(outcome);
}

}  // namespace

Table ResultTables::filters(const SharedStudy& study) {
    const Rows of(study, study->qc);
    return {of.size(),
            {words(tr("Step"), of([](const FilterResult& row) { return filter_label(row.step); })),
             count(tr("Samples\nremoved"), of(&FilterResult::samples_removed)),
             count(tr("SNPs\nremoved"), of(&FilterResult::snps_removed)),
             count(tr("Samples\nleft"), of(&FilterResult::samples)),
             count(tr("SNPs\nleft"), of(&FilterResult::snps)),
             words(tr("What it does"), of([](const FilterResult& row) { return plain_text(row.note); }))}};
}

Table ResultTables::single_snps(const SharedStudy& study) {
    const Rows of(study, study->single);
    return with_sites(
        {of.size(),
         {name(tr("SNP"), of(&SingleRow::snp)),
          locus(tr("Position"), of(&SingleRow::chrom), of(&SingleRow::pos), *study),
          p_value(tr("P"), of(&SingleRow::p)),
          name(tr("Allele"), of(&SingleRow::allele), tr("The allele whose copies are counted.")),
          number(tr("Frequency"), of(&SingleRow::frequency)),
          number(tr("Beta"), of(&SingleRow::beta),
                 tr("For each copy of the allele; a log odds ratio for a case-control trait.")),
          number(tr("SE"), of(&SingleRow::se), tr("The effect's standard error.")),
          samples(of(&SingleRow::n)), flags(of(&SingleRow::flags)),
          name(tr("Trait"), of(&SingleRow::trait))}},
        of([](const SingleRow& row, std::vector<Site>& sites) {
            sites.push_back({&row.snp, &row.chrom, row.pos});
        }));
}

Table ResultTables::pairs(const SharedStudy& study) {
    const Rows of(study, study->pairs);
    return with_sites(
        {of.size(),
         {name(tr("SNP 1"), of(&PairRow::snp1)),
          locus(tr("Position 1"), of(&PairRow::chrom1), of(&PairRow::pos1), *study),
          name(tr("SNP 2"), of(&PairRow::snp2)),
          locus(tr("Position 2"), of(&PairRow::chrom2), of(&PairRow::pos2), *study),
          p_value(tr("P"), of(&PairRow::p), tr("Not corrected for the number of pairs tested.")),
          number(tr("Beta"), of(&PairRow::beta),
                 tr("The interaction coefficient; a log odds ratio for a case-control trait. The genotypic "
                    "coding has none.")),
          number(tr("SE"), of(&PairRow::se), tr("The effect's standard error.")), samples(of(&PairRow::n)),
          flags(of(&PairRow::flags)), name(tr("Trait"), of(&PairRow::trait))}},
        of([](const PairRow& row, std::vector<Site>& sites) {
            sites.push_back({&row.snp1, &row.chrom1, row.pos1});
            sites.push_back({&row.snp2, &row.chrom2, row.pos2});
        }));
}

Table ResultTables::combinations(const SharedStudy& study, const SharedIndex& index) {
    const Rows of(study, study->combinations);
    return with_sites({of.size(),
                       {count(tr("Order"), of(&CombinationRow::order), tr("The number of SNPs in the set.")),
                        count(tr("Rank"), of(&CombinationRow::rank), tr("Among the sets of the same order.")),
                        number(tr("Score"), of(&CombinationRow::score), tr("Higher is better.")),
                        samples(of(&CombinationRow::n)), snp_set(of(&CombinationRow::snps))}},
                      of([index](const CombinationRow& row, std::vector<Site>& sites) {
                          for (const std::string& id : row.snps) {
                              const StudyIndex::Snp* snp = index ? index->find(id) : nullptr;
                              sites.push_back(snp != nullptr ? Site{&id, snp->chrom, snp->pos} : Site{&id});
                          }
                      }));
}

Table ResultTables::ranking(const SharedStudy& study, const std::string& chrom, std::optional<Metric> metric,
                            const SharedIndex& index) {
    const auto held = std::make_shared<const std::pair<SharedStudy, std::vector<Ranked>>>(
        study, ranked_rows(study->ranking, chrom, metric));
    const Rows of(held, held->second);
    const auto own = [&](auto member) { return of(through(&Ranked::row, member)); };
    const auto any_has = [&](double RankingRow::* member) {
        return std::ranges::any_of(study->ranking.rows,
                                   [&](const RankingRow& row) { return !std::isnan(row.*member); });
    };
    Table table{of.size(),
                {count(tr("Rank"), of(&Ranked::rank)), name(tr("SNP"), own(&RankingRow::snp)),
                 locus(tr("Position"), own(&RankingRow::chrom), own(&RankingRow::pos), *study)}};
    if (index && index->genes() != nullptr) {
        auto genes = std::make_shared<std::vector<const Region*>>();
        for (const Ranked& ranked : held->second) {
            genes->push_back(index->genes()->nearest(ranked.row->chrom, ranked.row->pos));
        }
        table.columns.push_back(name(
            tr("Gene"),
            [index, genes](std::size_t record) -> const std::string& {
                static const std::string none;
                return (*genes)[record] != nullptr ? (*genes)[record]->name : none;
            },
            tr("The nearest within 50 kb.")));
    }
    table.columns.push_back(
        number(tr("Score"), of(&Ranked::score), tr("Higher is better. It is not a P value.")));
    if (any_has(&RankingRow::stability)) {
        table.columns.push_back(number(tr("Stability"), own(&RankingRow::stability),
                                       tr("The share of the seeds whose models put the SNP in the top 5%."),
                                       percent_text));
    }
    table.columns.push_back(
        p_value(tr("Single-SNP P"), own(&RankingRow::p_single), tr("The SNP tested alone, for comparison.")));
    if (any_has(&RankingRow::attention)) {
        table.columns.push_back(
            number(tr("Attention"), own(&RankingRow::attention),
                   tr("How much the model attends to the SNP, from 0 to 1 over the genome.")));
        table.columns.push_back(
            number(tr("Gradient"), own(&RankingRow::gradient),
                   tr("How much the SNP moves the prediction, from 0 to 1 over the genome.")));
    }
    return with_sites(table, of([](const Ranked& ranked, std::vector<Site>& sites) {
                          sites.push_back({&ranked.row->snp, &ranked.row->chrom, ranked.row->pos});
                      }));
}

Table ResultTables::comparison(const std::shared_ptr<const RankComparison>& comparison) {
    using Row = RankComparison::Row;
    const Rows of(comparison, comparison->rows);
    return with_sites({of.size(),
                       {name(tr("SNP"), of(through(&Row::snp, &RankingRow::snp))),
                        count(tr("Now"), of(&Row::rank), tr("Its rank now.")),
                        count(tr("Other"), of(&Row::other_rank), tr("Its rank in the other ranking."))}},
                      of([](const Row& row, std::vector<Site>& sites) {
                          sites.push_back({&row.snp->snp, &row.snp->chrom, row.snp->pos});
                      }));
}

Table ResultTables::findings(const SharedStudy& study, const std::function<QColor(Grade)>& colour_of,
                             const Bookmarks& bookmarks) {
    const Rows of(study, study->findings);
    const auto mark = of([all = std::make_shared<const Bookmarks>(bookmarks)](const Finding& row) {
        return bookmark_of(*all, row.snps);
    });
    const TableColumn star{
        .title = tr("Star"),
        .help = tr("Click, or press the space bar. A starred finding gets a page in the report."),
        .text = [mark](std::size_t record) { return QString(mark(record).is_starred ? u'★' : u'☆'); },
        .key = [mark](std::size_t record) { return mark(record).is_starred ? 0 : 1; },
        .value = [mark](std::size_t record) { return Cell(mark(record).is_starred ? 1.0 : 0.0); }};
    const TableColumn grade{.title = tr("Grade"),
                            .help = tr("How far the finding can be believed."),
                            .text = of([](const Finding& row) { return grade_label(row.grade); }),
                            .key = of([](const Finding& row) { return static_cast<int>(row.grade); }),
                            .colour = of([=](const Finding& row) { return colour_of(row.grade); })};
    Table table{of.size(),
                {snp_set(of(&Finding::snps)), star, grade,
                 p_value(tr("Adjusted P"), of(&Finding::p_adjusted),
                         tr("The interaction's P, corrected for every set that could have been found.")),
                 locus_group(study), flags(of(&Finding::flags)),
                 words(tr("Note"),
                       [mark](std::size_t record) { return to_qstring(mark(record).note).simplified(); })}};
    return with_sites(table, of(&add_members));
}

Table ResultTables::replication(const SharedStudy& study) {
    const Rows of(study, study->findings);
    const QString scale = tr("An odds ratio for a case-control trait, and otherwise a difference.");
    return with_sites(
        {of.size(),
         {snp_set(of(&Finding::snps)),
          words(tr("Outcome"), of([](const Finding& row) { return outcome_label(row.replication); })),
          p_value(tr("P there"), of(&Finding::p_replication),
                  tr("One-sided, for the pattern that this study found.")),
          number(tr("Effect here"), of([](const Finding& row) { return row.effect.estimate; }), scale),
          number(tr("Effect there"), of([](const Finding& row) { return row.effect_replication.estimate; }),
                 scale),
          samples(of(&Finding::n_replication))}},
        of(&add_members));
}

Table ResultTables::power(std::vector<PowerRow> rows) {
    const auto held = std::make_shared<const std::vector<PowerRow>>(std::move(rows));
    const Rows of(held, *held);
    const QString pooled = tr("A dash stands for all that were simulated, pooled.");
    const auto scenario = [&](std::optional<double> Scenario::* part) {
        return of([part](const PowerRow& row) { return (row.scenario.*part).value_or(not_a_number); });
    };
    const auto as_given = [](double value) {
        return std::isnan(value) ? number_text(value) : QString::number(value);
    };
    const auto method = [](const PowerRow& row) {
        const Ranker& ranker = row.ranker;
        return ranker.partitions
                   ? tr("%1, %2, %3 of %4 partitions")
                         .arg(name_text(ranker.method), name_text(ranker.metric),
                              count_text(ranker.combination_size.value_or(0)), count_text(*ranker.partitions))
                   : name_text(ranker.method);
    };
    return {
        of.size(),
        {words(tr("Model"), of([](const PowerRow& row) { return name_text(row.scenario.model); })),
         number(tr("Order"), scenario(&Scenario::order), pooled, as_given),
         number(tr("MAF"), scenario(&Scenario::maf), pooled, as_given),
         number(tr("Heritability"), scenario(&Scenario::heritability), pooled, as_given),
         count(tr("Top %"), of(&PowerRow::top_percent), tr("The shortlist, as a percentage of the SNPs.")),
         number(tr("Power"), of(&PowerRow::power),
                tr("The share of the studies with every causal SNP on the shortlist."), percent_text),
         number(tr("From"), of(&PowerRow::power_low), tr("The lower end of its 95% interval."), percent_text),
         number(tr("To"), of(&PowerRow::power_high), tr("The upper end of its 95% interval."), percent_text),
         count(tr("Studies"), of(&PowerRow::datasets)), words(tr("Ranked by"), of(method))}};
}

}  // namespace interloci::ui
