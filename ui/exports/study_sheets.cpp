#include "ui/exports/study_sheets.h"

#include <algorithm>

#include "core/base/error.h"
#include "core/base/installation.h"
#include "core/study/labels.h"
#include "core/study/questions.h"
#include "core/study/small_cells.h"
#include "ui/models/arrangement.h"
#include "ui/models/finding_tables.h"
#include "ui/models/gene_test_tables.h"
#include "ui/models/marginal_tables.h"
#include "ui/models/question_tables.h"
#include "ui/results/study_verdict.h"
#include "ui/wording/adjustment_wording.h"
#include "ui/wording/gene_wording.h"
#include "ui/wording/prediction_wording.h"

namespace interloci::ui {
namespace {

constexpr std::size_t most_exported_rows = 100'000;

/// Gathers the sheets, and a line on each for the first.
class StudySheets {
public:
    explicit StudySheets(const StudyResults& study) : study_(study) {
        const RunRecord& run = *study.newest_run();
        const StudyLabels labels = read_labels(study.folder);
        about_ = {
            {Words::tr("Title"), plain_text(labels.title)},
            {Words::tr("Authors"), plain_text(labels.authors)},
            {Words::tr("Data"), (title_text(run.data, 200) + u' ' + plain_text(run.data.credit)).trimmed()},
            {Words::tr("Trait"), plain_text(run.data.trait)},
            {Words::tr("Genome build"), plain_text(run.data.build)},
            {Words::tr("Covariates"), covariates_text(run.data)},
            {Words::tr("Adjustment"), adjustment_text(run.data)},
            {Words::tr("Run"), count_text(run.id)},
            {Words::tr("Version"), plain_text(product_version())}};
        for (const Verdict& verdict : study_verdicts(study)) {
            about_.push_back({Words::tr("Result"), verdict.headline});
        }
        if (const PredictionGain* prediction = prediction_gain_of(study);
            prediction != nullptr && !study.is_stale(Step::Rank)) {
            about_.push_back({Words::tr("Prediction"), gain_text(study, *prediction)});
        }
        std::erase_if(about_, [](const QStringList& row) { return row[1].isEmpty(); });
    }

    void add(const QString& name, Step step, Table table, QString meaning) {
        if (table.records == 0) {
            return;
        }
        if (table.records > most_exported_rows) {
            meaning += u' ' + Words::tr("These are the first %1 of %2 rows.")
                                  .arg(count_text(most_exported_rows), count_text(table.records));
        }
        if (study_.is_stale(step)) {
            meaning.prepend(
                Words::tr("Out of date: it comes from other data, filters or trait than the newest run.") +
                u' ');
        }
        about_.push_back({name, meaning});
        table.columns.insert(table.columns.end(), table.more_columns.begin(), table.more_columns.end());
        sheets_.push_back({name, table_data(table, arrange(table, {}, most_exported_rows))});
    }

    std::vector<WorkbookSheet> with_about() && {
        const Table about = text_table({Words::tr("Item or sheet"), Words::tr("What it is")}, about_);
        sheets_.insert(sheets_.begin(), {Words::tr("About"), table_data(about, arrange(about, {}))});
        return std::move(sheets_);
    }

private:
    const StudyResults& study_;
    std::vector<QStringList> about_;
    std::vector<WorkbookSheet> sheets_;
};

/// Those that are significant on some scale, starred or asked about, with the column of their SNPs first.
Table notable_genotypes(const StudyResults& study, const std::vector<Finding>& questions,
                        const Bookmarks& bookmarks, long min_cell) {
    std::vector<Finding> all = disclosable_sets(study, questions, min_cell);
    const auto asked = all.end() - std::ssize(questions);
    all.erase(std::remove_if(all.begin(), asked,
                             [&](const Finding& finding) {
                                 return finding.grade > Grade::ScaleDependent &&
                                        !bookmark_of(bookmarks, finding.snps).is_starred;
                             }),
              asked);
    Table table = genotype_table_of(study, all, bookmarks);
    table.columns.insert(table.columns.begin(), table.more_columns.front());
    table.more_columns.erase(table.more_columns.begin());
    return table;
}

}  // namespace

std::vector<WorkbookSheet> study_sheets(const SharedStudy& study, long min_cell) {
    if (study->newest_run() == nullptr) {
        throw InputError(study->folder, Message::tr("The study has no results yet."),
                         Message::tr("Run an analysis first."));
    }
    const Bookmarks bookmarks = read_bookmarks(study->folder);
    const std::vector<Finding> questions = read_questions(*study);
    const QString withheld =
        u' ' + Words::tr("Groups of under %1 samples are withheld, with others that would give them away.")
                   .arg(count_text(min_cell));
    const auto groups = [&](const std::vector<GroupEffect>& rows) {
        return group_table_of(without_small_groups(rows, min_cell));
    };
    StudySheets sheets(*study);
    sheets.add(
        Words::tr("Findings"), Step::Evidence, finding_table_of(study, study->findings, min_cell, bookmarks),
        Words::tr(
            "The graded sets of SNPs. The effect, its interval and its P value come from one fit of the "
            "pattern, beyond the SNPs' separate effects, and allow for the choice among patterns. The "
            "adjusted P allows for the whole search."));
    sheets.add(Words::tr("Genotypes"), Step::Evidence,
               notable_genotypes(*study, questions, bookmarks, min_cell),
               Words::tr("Each combination of genotypes against a reference, for the significant, starred "
                         "and typed sets. These estimates treat the samples as unrelated.") +
                   u' ' +
                   Words::tr("Genotype combinations of under %1 samples are withheld, with others that would "
                             "give them away.")
                       .arg(count_text(min_cell)));
    sheets.add(Words::tr("Your questions"), Step::Qc, finding_table_of(study, questions, min_cell, bookmarks),
               Words::tr("The sets that were typed and tested. Their adjusted P allows for each other alone, "
                         "which holds only if they were chosen before the results were seen."));
    sheets.add(Words::tr("Findings by group"), Step::Evidence, groups(study->finding_strata),
               Words::tr("Each finding's effect in the groups of a covariate."));
    if (study->run_of(Step::Qc) != nullptr) {
        sheets.add(Words::tr("Samples"), Step::Qc,
                   sample_table_of(study->run_of(Step::Qc)->data,
                                   without_small_levels(read_sample_summary(*study), min_cell)),
                   Words::tr("The samples that were analysed.") + withheld);
    }
    sheets.add(Words::tr("Filters"), Step::Qc, ResultTables::filters(study),
               Words::tr("What each filter removed."));
    sheets.add(Words::tr("Single SNPs"), Step::Qc, ResultTables::single_snps(study),
               Words::tr("Each SNP tested alone, with no correction."));
    sheets.add(
        Words::tr("Pairs"), Step::Pairs, ResultTables::pairs(study),
        Words::tr("The best pairs of the regression scan, with no correction and no check for artefacts."));
    sheets.add(Words::tr("Hubs"), Step::Marginal, marginal_results(study),
               Words::tr("Each SNP's marginal epistasis: its interaction with all its partners together."));
    sheets.add(Words::tr("Partners of hubs"), Step::Marginal, hub_partner_results(study),
               Words::tr("The best loci's best partner in each stretch of the genome, with no correction."));
    sheets.add(Words::tr("Combinations"), Step::Refine, ResultTables::combinations(study),
               Words::tr("The sets that predict the trait best. That does not show that they interact."));
    sheets.add(Words::tr("Pairs of genes"), Step::Genes, gene_pair_results(study),
               Words::tr("The tests that take all pairs of two genes' SNPs together."));
    sheets.add(Words::tr("Gene sets"), Step::Genes, gene_set_results(study), gene_set_caveat());
    sheets.add(Words::tr("Ranking"), Step::Rank, ResultTables::ranking(study, {}, {}),
               Words::tr("The order in which SNPs were shortlisted. A high rank is not evidence."));
    sheets.add(Words::tr("Exposure"), Step::Gxe, exposure_results(study),
               Words::tr("Each SNP's interaction with the exposure."));
    sheets.add(Words::tr("Exposure by group"), Step::Gxe, groups(study->exposure_strata),
               Words::tr("The best SNPs' effects in the groups of the exposure."));
    sheets.add(Words::tr("Cohorts together"), Step::Meta, meta_results(study),
               Words::tr("The meta-analysis of each set."));
    sheets.add(Words::tr("Each cohort"), Step::Meta, groups(study->meta.by_cohort),
               Words::tr("Each set's effect in each cohort."));
    return std::move(sheets).with_about();
}

}  // namespace interloci::ui
