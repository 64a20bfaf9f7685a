#include <algorithm>
#include <cmath>

#include "core/study/detectable_effect.h"
#include "ui/results/learning.h"
#include "ui/results/study_queries.h"
#include "ui/wording/adjustment_wording.h"
#include "ui/wording/finding_wording.h"
#include "ui/wording/wording.h"

#include "ui/language/core_text.h"
#include "ui/report/question_sections.h"
#include "ui/report/sections.h"
#include "ui/report/shared_parts.h"

namespace interloci::ui::report {
namespace {

constexpr std::size_t findings_in_summary = 3;

long count_of(const StudyResults& study, Grade grade) {
    return std::ranges::count(study.findings, grade, &Finding::grade);
}

QString significant_text(const Finding& best) {
    QStringList text{Words::tr("%1 shows more than the SNPs' separate effects, with P = %2 after correction.")
                         .arg(snp_set_text(best.snps), p_text(best.p_adjusted))};
    for (const Flag flag : best.flags) {
        text << flag_meaning(flag);
    }
    text << (best.replication.empty() ? Words::tr("It has not been confirmed in a second cohort.")
                                      : Words::tr("Second cohort: %1.").arg(replication_text(best)));
    return text.join(u' ');
}

QString power_text(const RunRecord& run) {
    const std::optional<double> effect = detectable_effect(run);
    if (!effect) {
        return Words::tr("This study has too few samples to find even a very strong interaction.");
    }
    const QString size =
        run.data.trait_kind == TraitKind::CaseControl
            ? Words::tr(
                  "two common SNPs (allele frequency %1) with an interaction odds ratio of about %2 or more")
                  .arg(number_text(typical_allele_frequency, 1), number_text(*effect, 2))
            : Words::tr("a pair whose interaction explains about %1 of the trait's variance or more")
                  .arg(percent_text(*effect));
    return Words::tr(
               "Four times in five, a study of this size would find %1. Weaker interactions may still exist.")
        .arg(size);
}

void add_graded_verdict(Document& document, const StudyResults& study) {
    const Theme theme = Theme::light();
    const long significant = count_of(study, Grade::Replicated) + count_of(study, Grade::Significant);
    if (significant > 0) {
        QString best = significant_text(study.findings.front());
        if (interaction_inflation_of(study) > 1) {
            best += u' ' + Words::tr(
                               "Read this with care: even random pairs of SNPs give statistics %1 times too "
                               "large in these samples.")
                               .arg(number_text(interaction_inflation_of(study), 2));
            best += u' ' + (study.run_of(Step::Evidence)->evidence
                                ? Words::tr("The P value allows for that.")
                                : Words::tr("The grade allows for that, but the P value does not."));
        }
        document.callout(
            core_text(Message::tr("%n significant interactions were found",
                                  "One significant interaction was found", static_cast<double>(significant))),
            significant == 1 ? best : Words::tr("The strongest: %1").arg(best),
            theme.grade_colour(Grade::Significant));
        return;
    }
    QStringList text;
    if (count_of(study, Grade::ScaleDependent) > 0) {
        text << Words::tr(
            "Some SNPs interact on one scale of the trait, but on another plausible scale their effects "
            "simply add up.");
    } else if (count_of(study, Grade::LikelyArtefact) > 0) {
        text << Words::tr("Every candidate that passed the correction then failed a check for artefacts.");
    }
    if (count_of(study, Grade::MainEffects) > 0) {
        text << Words::tr(
            "Some SNPs are associated with the trait, but none were shown to act together beyond "
            "their separate effects.");
    }
    if (trait_studies_of(study).empty()) {
        text << power_text(*study.run_of(Step::Evidence));
    }
    document.callout(Words::tr("No significant interaction was found"), text.join(u' '), theme.text);
}

QString pair_scan_text(const StudyResults& study, const PairSearch& search) {
    if (study.pairs.empty()) {
        return core_text(Message::tr("None of the %n tests of pairs reached P ≤ %1.",
                                     "The one test of a pair did not reach P ≤ %1.", search.tests))
            .arg(p_text(PValue::from_probability(search.p_max)));
    }
    const PairRow& best = study.pairs.front();
    const PValue corrected = best.p.corrected(std::log(search.tests));
    return Words::tr(
               "The best of %1 tests of pairs is %2, with P = %3, or %4 after correction for them all. %5")
        .arg(count_text(search.tests),
             has_several_traits(study)
                 ? Words::tr("%1 for %2")
                       .arg(snp_set_text({best.snp1, best.snp2}), QString::fromStdString(best.trait))
                 : snp_set_text({best.snp1, best.snp2}),
             p_text(best.p), p_text(corrected),
             corrected.probability() < 0.05
                 ? Words::tr("It has not been checked for artefacts, such as LD or very few samples.")
                 : Words::tr("That is not significant."));
}

void add_ungraded_verdict(Document& document, const StudyResults& study) {
    QStringList text;
    if (is_current(study, Step::Pairs) && study.run_of(Step::Pairs)->pair_search) {
        text << pair_scan_text(study, *study.run_of(Step::Pairs)->pair_search);
    } else if (is_current(study, Step::Refine)) {
        text << Words::tr(
            "Combinations of SNPs were scored, but a high score alone does not show an interaction.");
    } else if (is_current(study, Step::Rank)) {
        text << Words::tr("The SNPs were ranked, but a ranking is not evidence of an interaction.");
    } else {
        text << Words::tr("No search for interactions was made.");
    }
    text << Words::tr("The whole analysis (interloci run) tests, checks and grades the best candidates.");
    document.callout(Words::tr("These data have no graded findings"), text.join(u' '), Theme::light().text);
}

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
    const std::vector<const SingleRow*> tests = single_tests(study);
    if (is_current(study, Step::Qc) && !tests.empty()) {
        const long significant = std::ranges::count_if(
            tests, [&](const SingleRow* row) { return row->p.probability() * tests.size() < 0.05; });
        const SingleRow& best = *tests.front();
        const QString count =
            significant == 0 ? Words::tr("Tested one at a time, no SNP is significant after correction.")
                             : Words::tr("Tests of one SNP at a time find %1 significant after correction.")
                                   .arg(snp_count_text(significant));
        results << Words::tr("%1 The best is %2 (%3), with an uncorrected P of %4.")
                       .arg(count, name_text(best.snp),
                            locus_text(best.chrom, best.pos, position_unit(study)), p_text(best.p));
    }
    if (is_current(study, Step::Pairs)) {
        results << pair_chance_text(*study.run_of(Step::Pairs));
        results.removeAll(QString());
    }
    if (is_current(study, Step::Rank) && !study.ranking.training.empty()) {
        results << assess_learning(study).text;
    }
    return results;
}

QString adjustment_caveat(const RunRecord& run) {
    const bool has_none = run.data.covariates.empty();
    if (assumes_unrelated_samples(run)) {
        return has_none ? Words::tr(
                              "The P values treat the samples as unrelated, and adjust for no covariate "
                              "such as ancestry, sex or age.")
                        : Words::tr("The P values treat the samples as unrelated, and adjust for %1 alone.")
                              .arg(covariates_text(run.data));
    }
    return has_none ? Words::tr("The P values adjust for no covariate such as sex, age or batch.")
                    : Words::tr("The P values adjust for %1, and for no other covariate.")
                          .arg(covariates_text(run.data));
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
        !newest.exposure) {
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
    for (const RunRecord* run : source_runs(study)) {
        const bool is_earlier = run->data.fingerprint != newest.data.fingerprint;
        for (const Message& warning : run->warnings) {
            caveats << (is_earlier ? Words::tr("In run %1: %2").arg(count_text(run->id), plain_text(warning))
                                   : plain_text(warning));
        }
    }
    caveats.removeDuplicates();
    return caveats;
}

}  // namespace

void add_summary(Document& document, const StudyResults& study) {
    document.section(Words::tr("Summary"));
    const bool is_graded = is_current(study, Step::Evidence);
    const bool has_answer = add_question_verdict(document, study);
    if (is_graded) {
        add_graded_verdict(document, study);
    } else if (!has_answer) {
        add_ungraded_verdict(document, study);
    }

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

    const QStringList others = other_results(study);
    const bool has_findings = is_graded && !study.findings.empty();
    if (has_findings || !others.isEmpty()) {
        document.subheading(Words::tr("What was found, and how sure it is"));
    }
    if (has_findings) {
        document.table(findings_table(study.findings, findings_in_summary, position_unit(study)));
        QStringList key{Words::tr("The adjusted P allows for all the tests; the bar is 0.05.")};
        for (std::size_t index = 0; index < std::min(findings_in_summary, study.findings.size()); ++index) {
            const Grade grade = study.findings[index].grade;
            key << Words::tr("%1: %2").arg(grade_label(grade), grade_meaning(grade));
        }
        key.removeDuplicates();
        document.small_print(key.join(u' '));
    }
    document.bullets(others);

    document.subheading(Words::tr("Caveats"));
    document.bullets(caveats(study));
}

}  // namespace interloci::ui::report
