#include "ui/report/marginal_section.h"

#include <cmath>

#include "ui/plots/plots.h"
#include "ui/report/shared_parts.h"
#include "ui/wording/marginal_wording.h"
#include "ui/wording/wording.h"

namespace interloci::ui::report {
namespace {

/// The best SNP of each significant locus, up to twelve, or else of the best three.
std::vector<const MarginalRow*> hubs_to_list(const StudyResults& study) {
    std::vector<const MarginalRow*> leads;
    for (const MarginalRow& row : study.marginal_rows) {
        if (row.lead.empty() || leads.size() >= (row.grade == Grade::Exploratory ? 3U : 12U)) {
            break;
        }
        if (row.is_lead()) {
            leads.push_back(&row);
        }
    }
    return leads;
}

Table hub_table(const StudyResults& study, const std::vector<const MarginalRow*>& leads) {
    Table table{{number_column(Words::tr("#")),
                 {Words::tr("SNP")},
                 {Words::tr("Grade")},
                 number_column(Words::tr("Partners")),
                 number_column(Words::tr("Sum of χ²")),
                 number_column(Words::tr("P")),
                 number_column(Words::tr("Adjusted P"))}};
    for (const MarginalRow* row : leads) {
        QStringList faults;
        for (const Flag flag : row->flags) {
            if (flag != Flag::ScaleDependent) {
                faults << flag_label(flag);
            }
        }
        table.rows.push_back(
            {count_text(table.rows.size() + 1),
             {name_text(row->snp), locus_text(row->chrom, row->pos, position_unit(study))},
             {hub_grade_text(*row), faults.join(u'\n'), Theme::light().grade_colour(row->grade)},
             count_text(row->partners),
             count_text(std::round(row->stat)),
             p_text(row->p),
             p_text(row->p_adjusted)});
    }
    return table;
}

}  // namespace

void add_marginal_epistasis(Document& document, const StudyResults& study) {
    constexpr std::size_t most_plotted = 3;
    document.section(Words::tr("Hubs: marginal epistasis"));
    warn_if_stale(document, study, Step::Marginal);
    const Verdict verdict = marginal_verdict(study);
    const QString outcome = Words::tr("%1. %2").arg(verdict.headline, verdict.text);
    if (marginal_summary(study).tests == 0) {
        document.paragraph(outcome);
        return;
    }
    document.lead_in(Words::tr("This test adds up all pairs of a SNP, and so finds a hub whose partners are "
                               "each too weak to show. By chance each partner adds 1 to the sum.") +
                     u' ' + outcome);
    const std::vector<const MarginalRow*> leads = hubs_to_list(study);
    document.table(hub_table(study, leads));
    document.figure(Words::tr("Each SNP's marginal epistasis, along the genome."), marginal_plot(study));
    std::size_t plotted = 0;
    for (const MarginalRow* row : leads) {
        if (row->grade == Grade::Significant && plotted++ < most_plotted) {
            document.figure(
                Words::tr(
                    "Where the partners of %1 lie: the best pair in each stretch of the other chromosomes.")
                    .arg(name_text(row->snp)),
                hub_partner_plot(study, row->snp));
        }
    }
}

QStringList marginal_methods(const MarginalSummary& summary, const QString& citation) {
    QStringList text{
        Words::tr("Marginal epistasis %1 was tested by the sum of each SNP's squared interaction scores with "
                  "its partners on other chromosomes, from hard calls and the null model's residuals.")
            .arg(citation),
        Words::tr("Its variance allowed for each sample's own, and P came from a saddlepoint approximation, "
                  "Bonferroni-corrected for the %1 tested as a family of their own.")
            .arg(snp_count_text(summary.tests))};
    if (summary.has_listed_partners) {
        text << Words::tr("The partners were a list of %1.").arg(snp_count_text(summary.partners));
    } else if (summary.has_thinned_partners) {
        text << Words::tr("The partners were an evenly spaced sample of %1.")
                    .arg(snp_count_text(summary.partners));
    }
    if (summary.has_own_background) {
        text << Words::tr(
            "The samples are widely related, so the test of marginal epistasis alone allowed for a polygenic "
            "background.");
    }
    if (summary.related_pairs > 0) {
        text << Words::tr("Pairs of close relatives were left out of the sums.");
    }
    text << Words::tr(
        "Significant loci were tested again on other scales, within any batches, given any ancestry that the "
        "SNPs could show and given their own region, and checked for faulty genotyping.");
    return text;
}

}  // namespace interloci::ui::report
