#include <algorithm>

#include "core/base/error.h"
#include "core/study/bookmarks.h"
#include "core/study/small_cells.h"
#include "ui/plots/forest_plot.h"
#include "ui/plots/locus_plot.h"
#include "ui/plots/plots.h"
#include "ui/report/sections.h"
#include "ui/report/shared_parts.h"
#include "ui/results/study_queries.h"
#include "ui/wording/finding_wording.h"
#include "ui/wording/wording.h"

namespace interloci::ui::report {
namespace {

/// Two always, more while they are significant on some scale, and every starred one.
std::vector<std::size_t> detailed(const std::vector<Finding>& findings, const Bookmarks& bookmarks) {
    const auto significant = std::ranges::count_if(
        findings, [](const Finding& finding) { return finding.grade <= Grade::ScaleDependent; });
    std::vector<std::size_t> rows;
    for (std::size_t row = 0; row < findings.size(); ++row) {
        if (findings[row].n > 0 && (row < std::clamp<std::size_t>(significant, 2, 6) ||
                                    bookmark_of(bookmarks, findings[row].snps).is_starred)) {
            rows.push_back(row);
        }
    }
    return rows;
}

/// A damaged file costs the report its stars and notes, and no more.
Bookmarks bookmarks_or_notice(Document& document, const StudyResults& study) {
    try {
        return study.folder.empty() ? Bookmarks() : read_bookmarks(study.folder);
    } catch (const InputError&) {
        document.paragraph(
            Words::tr("The study's stars and notes are left out, because bookmarks.json could not be read."));
        return {};
    }
}

Table members_table(const StudyResults& study, const Finding& finding) {
    const bool has_tests = study.run_of(Step::Qc) != nullptr &&
                           data_of(study, Step::Qc).fingerprint == data_of(study, Step::Evidence).fingerprint;
    Table table{{{Words::tr("SNP")},
                 {Words::tr("Position")},
                 {Words::tr("Gene within 50 kb")},
                 {Words::tr("Allele")},
                 number_column(Words::tr("Frequency")),
                 number_column(Words::tr("P on its own"))}};
    for (std::size_t member = 0; member < finding.snps.size(); ++member) {
        const auto found = std::ranges::find(study.single, finding.snps[member], &SingleRow::snp);
        const SingleRow test = found != study.single.end() ? *found : SingleRow();
        table.rows.push_back(
            {name_text(finding.snps[member], 200),
             locus_text(finding.chroms.at(member), finding.positions.at(member), position_unit(study)),
             gene_text(finding, member).isEmpty() ? Words::tr("none") : gene_text(finding, member),
             name_text(test.allele, 10), number_text(test.frequency, 2), p_text(test.p)});
    }
    while (!has_tests && table.columns.size() > 3) {
        table.remove_column(3);
    }
    if (std::ranges::all_of(finding.genes, &std::string::empty)) {
        table.remove_column(2);
    }
    return table;
}

QStringList evidence(const Finding& finding, PositionUnit unit, const ChromosomeSet& species) {
    QStringList lines{
        Words::tr("Interaction beyond the separate effects: P = %1.").arg(interaction_p_text(finding)),
        Words::tr(
            "Any association of these SNPs with the trait, separate effects included: uncorrected P = %1.")
            .arg(p_text(finding.p_joint)),
        Words::tr(
            "Samples: %1 (%2 in the smallest cell). Highest LD: r² = %3. Other candidates at these loci: %4.")
            .arg(count_text(finding.n),
                 finding.smallest_cell > 0 ? count_text(finding.smallest_cell) : Words::tr("very few"),
                 QString::number(finding.max_r2, 'f', 2), count_text(finding.similar_sets))};
    if (finding.p_interaction.is_missing()) {
        lines.front() = Words::tr("No test of interaction could be made.");
    }
    for (const auto& [line, fact] :
         {std::pair(Words::tr("Corrected for: %1."), family_text(finding)),
          std::pair(Words::tr("Effect: %1."), term_effect_text(finding)),
          std::pair(Words::tr("On two scales. %1."), scale_lines(finding).join(QStringLiteral(". "))),
          std::pair(Words::tr("Variance explained: %1."), variance_text(finding)),
          std::pair(Words::tr("Likely positions: %1."), interval_lines(finding, unit).join(Words::tr("; "))),
          std::pair(Words::tr("False discovery rate: %1."), discovery_rate_text(finding)),
          std::pair(Words::tr("Second cohort: %1."), replication_text(finding)),
          std::pair(Words::tr("Permutation P: %1."), permutation_text(finding))}) {
        if (!fact.isEmpty()) {
            lines << line.arg(fact);
        }
    }
    if (const QString distance = distance_text(finding, unit); !distance.isEmpty()) {
        lines << distance;
    }
    for (const Flag flag : finding.flags) {
        lines << Words::tr("Flag: %1. %2").arg(flag_label(flag), flag_meaning(flag));
    }
    if (const QStringList checks = unflagged_checks(finding, species); !checks.isEmpty()) {
        lines << checks.join(u' ') + u' ' + skipped_checks_text();
    }
    return lines;
}

/// The loci of the first two members that have positions.
void add_loci(Document& document, const SharedIndex& index, const Finding& finding) {
    std::array<LocusAnchor, 2> anchors;
    std::vector<Stretch> stretches;
    for (const std::string& id : finding.snps) {
        if (const StudyIndex::Snp* snp = index->find(id);
            snp != nullptr && snp->pos > 0 && stretches.size() < anchors.size()) {
            anchors.at(stretches.size()).snp = id;
            stretches.push_back(index->surroundings(*snp));
        }
    }
    if (stretches.size() < anchors.size()) {
        return;
    }
    std::shared_ptr<Plot> plot = locus_plot(index, LocusHeight::SingleSnpP, anchors);
    plot->show(stretches);
    document.figure(Words::tr("The loci of %1 and %2, with each SNP's own test. %3")
                        .arg(name_text(anchors[0].snp), name_text(anchors[1].snp), index->why_no_genes())
                        .trimmed(),
                    std::move(plot), Document::Leeway{index->genes() != nullptr ? 0.62 : 0.68, 1.1});
}

}  // namespace

void add_finding_details(Document& document, const StudyResults& study) {
    document.section(Words::tr("The top findings in detail"));
    if (study.findings.empty()) {
        document.paragraph(Words::tr("There are no graded findings to show."));
        return;
    }
    warn_if_stale(document, study, Step::Evidence);
    const DataSummary& data = data_of(study, Step::Evidence);
    const auto caption = [](TraitKind kind) {
        return kind == TraitKind::CaseControl
                   ? Words::tr(
                         "%1 by genotype. An interaction shows as cells that differ from their strips. The "
                         "share of "
                         "cases depends on how many were recruited: it is no one's risk.")
                   : Words::tr(
                         "%1 by genotype. An interaction shows as cells that differ from their strips.");
    };
    const Bookmarks bookmarks = bookmarks_or_notice(document, study);
    // The index borrows the study, which outlives the document.
    const auto index = std::make_shared<const StudyIndex>(
        std::shared_ptr<const StudyResults>(std::shared_ptr<void>(), &study));
    const std::vector<Finding> findings = withhold_small_cells(study.findings, document.min_cell());
    for (const std::size_t row : detailed(findings, bookmarks)) {
        const Finding& finding = findings[row];
        const Bookmark bookmark = bookmark_of(bookmarks, finding.snps);
        document.keep_together([&] {
            document.subheading(
                (bookmark.is_starred ? Words::tr("Finding %1, starred: %2") : Words::tr("Finding %1: %2"))
                    .arg(count_text(row + 1),
                         trait_studies_of(study).empty()
                             ? snp_set_text(finding.snps)
                             : Words::tr("%1 for %2")
                                   .arg(snp_set_text(finding.snps), name_text(finding.trait))));
            document.verdict(
                Words::tr("%1. %2").arg(grade_label(finding.grade), grade_meaning(finding.grade)),
                Theme::light().grade_colour(finding.grade));
            document.table(members_table(study, finding));
            document.bullets(evidence(finding, position_unit(study), data.species()));
            if (const QString note = plain_text(bookmark.note).simplified(); !note.isEmpty()) {
                document.paragraph(Words::tr("The analyst's note: %1").arg(note));
            }
            const TraitKind kind = trait_kind_of(study, finding);
            document.figure(caption(kind).arg(name_text(finding.trait.empty() ? data.trait : finding.trait)),
                            genotype_grid_plot(finding, kind), Document::Leeway{0.76, 1});
            if (is_current(study, Step::Evidence) && !study.single.empty() &&
                trait_studies_of(study).empty()) {
                add_loci(document, index, finding);
            }
        });
        if (const std::vector<GroupEffect> strata = without_small_groups(
                groups_of(study.finding_strata, finding.snps, finding.trait), document.min_cell());
            !strata.empty()) {
            document.figure(Words::tr("The effect of %1 by %2, with each group's samples. %3")
                                .arg(snp_set_text(finding.snps), name_text(strata.front().by),
                                     heterogeneity_text(strata)),
                            group_plot(strata, finding.effect_scale == odds_ratio_scale));
        }
    }
}

}  // namespace interloci::ui::report
