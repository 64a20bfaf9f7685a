#include <algorithm>
#include <cmath>

#include "ui/results/learning.h"
#include "ui/results/study_queries.h"
#include "ui/wording/adjustment_wording.h"
#include "ui/wording/finding_wording.h"
#include "ui/wording/prediction_wording.h"
#include "ui/wording/wording.h"

#include "core/study/questions.h"
#include "core/study/small_cells.h"
#include "ui/language/core_text.h"
#include "ui/plots/interaction_plot.h"
#include "ui/report/sections.h"
#include "ui/report/shared_parts.h"
#include "ui/results/concerns.h"
#include "ui/results/study_verdict.h"
#include "ui/wording/effect_wording.h"
#include "ui/wording/option_names.h"

namespace interloci::ui::report {
namespace {

QString studied_text(const DataSummary& data, const std::optional<ExposureSummary>& exposure) {
    const QString text =
        data.trait_kind == TraitKind::CaseControl
            ? Words::tr("The study compares %1 cases with %2 controls (trait: %3).")
                  .arg(count_text(data.cases), count_text(data.samples - data.cases), name_text(data.trait))
            : Words::tr("The study relates a measured trait, %1, to the genotypes of %2 samples.")
                  .arg(name_text(data.trait), count_text(data.samples));
    if (exposure) {
        return Words::tr("%1 It asks whether a SNP's effect depends on %2.")
            .arg(text, name_text(exposure->name));
    }
    return Words::tr(
               "%1 It asks whether SNPs interact: whether the effect of one depends on the genotype at "
               "another (epistasis).")
        .arg(text);
}

std::vector<std::pair<QString, QString>> key_figures(const StudyResults& study) {
    const DataSummary& data = study.newest_run()->data;
    std::vector<std::pair<QString, QString>> figures{{count_text(data.samples), Words::tr("samples")},
                                                     {count_text(data.snps), Words::tr("SNPs")}};
    if (is_current(study, Step::Pairs) && study.run_of(Step::Pairs)->pair_search) {
        figures.emplace_back(count_text(study.run_of(Step::Pairs)->pair_search->tests),
                             Words::tr("tests of pairs"));
    }
    if (is_current(study, Step::Genes) && study.run_of(Step::Genes)->genes) {
        figures.emplace_back(count_text(study.run_of(Step::Genes)->genes->gene_pairs),
                             Words::tr("pairs of genes"));
    }
    if (is_current(study, Step::Refine)) {
        double sets = 0;
        for (const OrderSearch& search : study.run_of(Step::Refine)->order_searches) {
            sets += search.sets_searched;
        }
        figures.emplace_back(count_text(sets), Words::tr("combinations scored"));
    }
    return figures;
}

Table traits_table(const StudyResults& study) {
    Table table{{{Words::tr("Trait")},
                 number_column(Words::tr("Samples")),
                 number_column(grade_label(Grade::Significant)),
                 number_column(grade_label(Grade::ScaleDependent)),
                 number_column(grade_label(Grade::LikelyArtefact)),
                 {Words::tr("Its own study")}}};
    for (const TraitStudy& part : trait_studies_of(study)) {
        const auto count = [&](Grade grade) {
            return count_text(std::ranges::count_if(study.findings, [&](const Finding& finding) {
                return finding.trait == part.trait && finding.grade == grade;
            }));
        };
        table.rows.push_back({name_text(part.trait), count_text(part.samples), count(Grade::Significant),
                              count(Grade::ScaleDependent), count(Grade::LikelyArtefact),
                              plain_text(part.folder)});
    }
    return table;
}

QStringList other_results(const StudyResults& study) {
    QStringList results;
    results << single_snp_verdict(study);
    if (is_current(study, Step::Pairs)) {
        results << pair_chance_text(*study.run_of(Step::Pairs));
    }
    if (is_current(study, Step::Rank) && !study.ranking.training.empty()) {
        const PredictionGain* prediction = prediction_gain_of(study);
        results << (prediction != nullptr
                        ? Words::tr("%1. %2").arg(gain_headline(*prediction),
                                                  gain_text(study, *prediction) + caveat_on_structure(study))
                        : assess_learning(study).text);
    }
    results.removeAll(QString());
    return results;
}

QString concern_text(const Concern& concern) {
    return concern.earlier_run > 0
               ? Words::tr("In run %1: %2").arg(count_text(concern.earlier_run), reader_text(concern.text))
               : reader_text(concern.text);
}

QStringList caveats(const StudyResults& study) {
    const RunRecord& newest = *study.newest_run();
    QStringList caveats{
        Words::tr("This report is for research, not for diagnosis or treatment. A statistical "
                  "interaction is not a mechanism, and most fail to recur in a second cohort.")};
    if (trait_studies_of(study).empty() && !newest.meta) {
        caveats << adjustment_caveat(study.origin_of(newest));
    }
    if (is_current(study, Step::Evidence) && study.run_of(Step::Evidence)->evidence &&
        study.run_of(Step::Evidence)->evidence->heritability) {
        caveats.back() +=
            u' ' +
            Words::tr("The findings' interaction P values are the exception: they allow for relatives.");
    }
    QStringList stale;
    for (const StepDescriptor& each : step_descriptors()) {
        if (study.is_stale(each.step)) {
            stale << each.label;
        }
    }
    if (!stale.isEmpty()) {
        caveats << Words::tr(
                       "These steps last ran on other data, filters or trait, and are left out of this "
                       "summary: %1.")
                       .arg(stale.join(QStringLiteral(", ")));
    }
    if (is_current(study, Step::Evidence) && study.run_of(Step::Evidence)->id != newest.id &&
        !newest.exposure && !newest.genes && newest.command != command_name(Command::Marginal)) {
        caveats << Words::tr(
            "Some steps were run again after the findings were made. Their tables and methods are the newer "
            "ones; the findings do not draw on them.");
    }
    if (newest.state == RunState::Interrupted || newest.state == RunState::Failed) {
        caveats << Words::tr(
            "The newest run stopped before its end. Only the steps that it finished are reported.");
    }
    if (has_several_traits(study)) {
        caveats << Words::tr(
            "Several traits were tested. Sample counts and single-SNP results describe the first.");
    }
    for (const Concern& concern : concerns_of(study)) {
        if (concern.severity != Concern::Severity::Serious) {
            caveats << concern_text(concern);
        }
    }
    caveats.removeDuplicates();
    return caveats;
}

/// With their genes, effects and figures.
void add_first_findings(Document& document, const StudyResults& study) {
    const std::size_t significant = main_findings(study).size();
    const std::size_t shown =
        std::min(has_listed_findings(study) ? study.findings.size() : significant, findings_in_summary);
    if (shown == 0 || !is_current(study, Step::Evidence)) {
        return;
    }
    const std::vector<Finding> findings =
        disclosable_sets(study, document.additions.questions, document.min_cell());
    document.table(effects_table(std::span(findings).first(shown)));
    QStringList key{
        Words::tr("Each effect is that of the pattern named below the SNPs, beyond their separate effects. "
                  "Where several patterns were tried, its interval and its P allow for that. The adjusted P "
                  "is for an interaction of any pattern. It allows for the family of tests named below it, "
                  "and for that family's share of the whole search; the bar is 0.05.")};
    std::vector<Document::Panel> panels;
    for (const Finding& finding : std::span(findings).first(shown)) {
        key << overestimate_text(finding);
        if (finding.n > 0) {
            const TraitKind kind = trait_kind_of(study, finding);
            const std::string reference = bookmark_of(document.additions.bookmarks, finding.snps).reference;
            const bool is_pair = finding.snps.size() == 2;
            const double share = shown == 1 ? (is_pair ? 0.62 : 1) : shown == 3 && is_pair ? 1.0 / 3 : 0.5;
            const CellContrasts contrasts = contrast_cells(finding, kind, reference);
            const QString number = Words::tr("Finding %1").arg(&finding - findings.data() + 1);
            panels.push_back({contrasts.are_odds_ratios || finding.snps.size() > 3
                                  ? Words::tr("%1, against %2").arg(number, reference_label(contrasts))
                                  : number,
                              interaction_plot(finding, kind, reference), share});
        }
    }
    if (significant > shown) {
        key << Words::tr("The next section has %1 more.").arg(count_text(significant - shown));
    }
    key.removeDuplicates();
    document.small_print(key.join(u' '));
    if (!panels.empty()) {
        document.panels(
            Words::tr(
                "The trait by genotype, with 95% intervals. Lines that are not parallel show an interaction. "
                "Genotype combinations of under %1 samples are withheld, with others that would give them "
                "away.")
                .arg(count_text(document.min_cell())),
            panels, shown <= 2 ? 235 : 185);
    }
}

}  // namespace

void add_summary(Document& document, const StudyResults& study) {
    document.section(Words::tr("Summary"));
    const bool is_graded = is_current(study, Step::Evidence);
    const Theme theme = Theme::light();
    for (const Verdict& verdict : study_verdicts(study)) {
        document.callout(verdict.headline, verdict.text,
                         verdict.is_significant ? theme.grade_colour(Grade::Significant) : theme.text);
    }
    for (const Concern& concern : concerns_of(study)) {
        if (concern.severity == Concern::Severity::Serious) {
            document.verdict(Words::tr("%1. %2").arg(concern.severity_label(), concern_text(concern)),
                             theme.grade_colour(Grade::LikelyArtefact));
        }
    }
    add_first_findings(document, study);

    document.subheading(Words::tr("What was studied"));
    const DataSummary& data = study.newest_run()->data;
    if (is_graded && !trait_studies_of(study).empty()) {
        document.paragraph(
            Words::tr(
                "Several traits were searched for interacting SNPs, with one correction for them all.") +
            u' ' + adjustment_text(data));
        document.table(traits_table(study));
    } else {
        const QString studied = studied_text(data, study.newest_run()->exposure);
        document.paragraph(data.adjustment.empty() ? studied : studied + u' ' + adjustment_text(data));
        document.key_figures(key_figures(study));
    }

    document.bullets(other_results(study));

    document.subheading(Words::tr("Caveats"));
    document.bullets(caveats(study));
}

}  // namespace interloci::ui::report
