#include "ui/report/shared_parts.h"

#include <algorithm>
#include <cmath>

#include "core/plan/options.h"
#include "ui/results/study_queries.h"
#include "ui/wording/wording.h"

namespace interloci::ui::report {
namespace {

/// Its loci, and below them its genes if any member has one.
QString places_text(const Finding& finding, PositionUnit unit) {
    QString loci = loci_text(finding.chroms, finding.positions, unit);
    if (std::ranges::all_of(finding.genes, &std::string::empty)) {
        return loci;
    }
    QStringList genes;
    for (const std::string& gene : finding.genes) {
        genes << (gene.empty() ? Words::tr("no gene") : name_text(gene));
    }
    return loci + u'\n' + genes.join(QStringLiteral(" × "));
}

}  // namespace

QString order_label(int order) {
    return order == 2 ? Words::tr("Pairs") : Words::tr("Sets of %1").arg(order);
}

QString start_text(const RunRecord& run) {
    const QString time = plain_text(run.started);
    return Words::tr("%1 %2 UTC").arg(time.left(10), time.mid(11, 5));
}

std::vector<const RunRecord*> source_runs(const StudyResults& study) {
    std::vector<const RunRecord*> runs;
    for (const RunRecord& run : study.runs) {
        if (std::ranges::any_of(study.run_ids, [&](const auto& entry) { return entry.second == run.id; })) {
            runs.push_back(&run);
        }
    }
    return runs;
}

QString covariates_text(const DataSummary& data) {
    constexpr qsizetype most_named = 20;
    QStringList names;
    for (const std::string& name : data.covariates) {
        names << name_text(name.substr(0, name.find('=')));
    }
    names.removeDuplicates();
    return first_few(names, most_named);
}

bool option_given(const StudyResults& study, const OptionDeclaration& option) {
    const std::map<std::string, std::string>& options = study.newest_run()->options;
    return options.contains(option.name) && options.at(option.name) != option.default_value;
}

bool has_several_traits(const StudyResults& study) {
    const auto varies = [](const auto& rows) {
        return std::ranges::any_of(rows, [&](const auto& row) { return row.trait != rows.front().trait; });
    };
    return varies(study.single) || varies(study.pairs);
}

bool is_ranking_combined(const StudyResults& study) {
    return option_of(study, Step::Rank, option::method) == "combined";
}

void warn_if_stale(Document& document, const StudyResults& study, Step step) {
    if (!study.is_stale(step)) {
        return;
    }
    const RunRecord& run = *study.run_of(step);
    document.callout(
        Words::tr("Out of date: %1").arg(step_label(step)),
        Words::tr("What follows comes from run %1, which had other data, filters or trait than the "
                  "newest run (%2, trait %3, %4 samples, %5). Run this step again to bring it up to date.")
            .arg(count_text(run.id), name_text(run.data.title), name_text(run.data.trait),
                 count_text(run.data.samples), snp_count_text(run.data.snps)),
        Theme::light().grade_colour(Grade::LikelyArtefact));
}

QString loci_text(const std::vector<std::string>& chroms, const std::vector<std::int64_t>& positions,
                  PositionUnit unit) {
    QStringList loci;
    for (std::size_t member = 0; member < chroms.size(); ++member) {
        loci << locus_text(chroms[member], positions.at(member), unit);
    }
    return std::ranges::count(chroms, "0") == std::ssize(chroms) ? QString()
                                                                 : loci.join(QStringLiteral(" × "));
}

double interaction_inflation_of(const StudyResults& study) {
    const RunRecord* run = study.run_of(Step::Evidence);
    return run != nullptr ? run->interaction_inflation.value_or(1) : 1;
}

QString effect_text(double beta, bool is_log_odds) {
    return number_text(is_log_odds ? std::exp(beta) : beta);
}

Table findings_table(const std::vector<Finding>& findings, std::size_t most, PositionUnit unit) {
    Table table{{number_column(Words::tr("#")),
                 {Words::tr("SNPs")},
                 {Words::tr("Trait")},
                 number_column(Words::tr("Samples")),
                 number_column(Words::tr("Interaction P")),
                 number_column(Words::tr("Adjusted P")),
                 {Words::tr("Grade")}}};
    for (std::size_t index = 0; index < std::min(most, findings.size()); ++index) {
        const Finding& finding = findings[index];
        QStringList flags;
        for (const Flag flag : finding.flags) {
            flags << flag_label(flag);
        }
        table.rows.push_back(
            {count_text(index + 1),
             {snp_set_text(finding.snps), places_text(finding, unit)},
             name_text(finding.trait),
             count_text(finding.n),
             p_text(finding.p_interaction),
             p_text(finding.p_adjusted),
             {grade_label(finding.grade), flags.join(u'\n'), Theme::light().grade_colour(finding.grade)}});
    }
    if (std::ranges::all_of(
            findings, [&](const Finding& finding) { return finding.trait == findings.front().trait; })) {
        table.remove_column(2);
    }
    return table;
}

}  // namespace interloci::ui::report
