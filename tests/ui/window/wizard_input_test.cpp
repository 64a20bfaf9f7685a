// The wizard's tables, its previews, and its return to an earlier run's settings.
#include <QPlainTextEdit>
#include <QTextBrowser>
#include <array>

#include "clinic_workbook.h"
#include "core/io/plink/plink_binary.h"
#include "core/study/study_results.h"
#include "tests/support/program.h"
#include "tests/support/random_cohort.h"
#include "ui/results/concerns.h"
#include "ui/widgets/plot_box.h"
#include "ui/window/study_page.h"

using namespace interloci;
using namespace interloci::ui;
using namespace interloci::test;
namespace fs = std::filesystem;

namespace {

/// Samples s0 to s299, of which every third is a case. Returns the path of the .bed.
fs::path write_cohort(const ScratchFolder& folder) {
    Dataset dataset = as_dataset(random_cohort({.snps = 8, .samples = 300, .lowest_frequency = 0.2}));
    for (std::size_t sample = 0; sample < dataset.samples.size(); ++sample) {
        dataset.traits[0].values[sample] = sample % 3 == 0 ? 1 : 0;
    }
    write_plink(dataset, plink_files(folder.path("cohort")));
    return folder.path("cohort.bed");
}

/// The first step of the plan's run.
StudyResults quality_control_of(const AnalysisPlan& run) {
    AnalysisPlan plan(Command::Qc);
    for (const OptionDeclaration& option : option_declarations()) {
        if (option.applies_to(Command::Qc) && run.is_set(option)) {
            plan.set(option, run.text(option));
        }
    }
    plan.set(option::default_filters);
    if (const test::Outcome outcome = run_interloci(plan.arguments()); outcome.status != 0) {
        qFatal("%s", outcome.errors.c_str());
    }
    return read_study(plan[option::out]);
}

void begin_from(const WindowUser& user, const AnalysisPlan& plan) {
    user.click("new_study");
    user.await<StudyWizard>(nullptr)->use_plan(plan);
    user.await("command");
}

}  // namespace

class WizardInputTest : public QObject {
    Q_OBJECT
public:
    static void initMain() { use_scratch_home(); }

private Q_SLOTS:
    void types_and_codes_are_corrected_in_their_rows() {
        const ScratchFolder folder;
        const fs::path bed = write_cohort(folder);
        write_clinic_workbook(folder.path("cohort.fam"), folder.path("clinic.xlsx"));
        const WindowUser user;
        user.drop(text_of(bed));
        user.reach("Trait");
        user.drop(text_of(folder.path("clinic.xlsx")));
        QCOMPARE(user.await<QComboBox>("type-of-trait-Status")->currentText(), "Cases and controls");
        QCOMPARE(user.await<QComboBox>("pheno-sheet")->currentText(), "Patients");
        user.reach("Covariates");
        user.click("offer");
        AWAIT_WORDS(user, "clinic.xlsx [Patients], row 15: The covariate 'BMI' has the value '999'");
        for (const auto& [column, type] :
             {std::pair("Recruited", "Date"), {"Notes", "ID or free text"}, {"Status", "Groups"}}) {
            QVERIFY2(!user.await<QCheckBox>(qPrintable(QString("covariate-") + column))->isChecked(), column);
            QCOMPARE(user.seen<QComboBox>(qPrintable(QString("type-of-covariate-") + column))->currentText(),
                     type);
        }
        QVERIFY(!user.seen("next")->isEnabled());
        user.click("data-in-covariate-BMI");
        AWAIT_WORDS(user, "to 999");
        user.type("codes-of-covariate-BMI", "999");
        AWAIT_WORDS(user, "Known for\n98 cases and 196 controls");
        QCOMPARE(user.seen<QLineEdit>("codes-of-covariate-Age")->text(), "NA");
        user.choose("type-of-covariate-Age", "Groups");
        AWAIT_WORDS(user, " groups: 25, 26");
        user.reach("Review");
        VERIFY_CONTAINS(user.command().toStdString(), "--missing-value BMI:999 --categorical Age --covar ");

        // What was said of a table's columns goes with the table.
        user.reach("Covariates");
        user.type("covar", "");
        user.reach("Trait");
        user.type("pheno", "");
        user.reach("Review");
        QVERIFY2(!user.command().contains("BMI") && !user.command().contains("Age"),
                 qPrintable(user.command()));
    }

    void dosages_keep_every_sample_unless_hard_calls_are_chosen() {
        const ScratchFolder folder;
        std::string samples = "ID_1 ID_2 y\n0 0 B\n";
        std::string probabilities;
        for (int sample = 0; sample < 60; ++sample) {
            samples += "f s" + std::to_string(sample) + (sample % 2 == 0 ? " 0\n" : " 1\n");
            probabilities += std::array{" 1 0 0", " 0.2 0.8 0", " 0 1 0", " 0 0 1", " 0 0 1"}.at(sample % 5);
        }
        folder.write("d.sample", samples);
        const WindowUser user;
        user.drop(text_of(
            folder.write("d.gen", "1 a 5 A C" + probabilities + "\n1 b 9 A C" + probabilities + '\n')));
        user.await("hard-calls");
        QVERIFY(user.seen("min-score") == nullptr);
        user.reach("Quality");
        AWAIT_WORDS(user, "60 of 60 samples and 2 of 2 SNPs pass");
        user.reach("Files");
        QTest::keyClick(user.await("hard-calls"), Qt::Key_Space);
        user.await("min-score");
        user.reach("Review");
        VERIFY_CONTAINS(user.command().toStdString(), "--hard-calls");
    }

    void traits_and_covariates_may_have_a_sheet_each() {
        const ScratchFolder folder;
        lxw_workbook* book = workbook_new(folder.path("two.xlsx").c_str());
        for (const char* name : {"height", "dose"}) {
            lxw_worksheet* sheet = workbook_add_worksheet(book, name);
            worksheet_write_string(sheet, 0, 0, "IID", nullptr);
            worksheet_write_string(sheet, 0, 1, name, nullptr);
            for (lxw_row_t row = 1; row <= 300; ++row) {
                worksheet_write_string(sheet, row, 0, ('s' + std::to_string(row - 1)).c_str(), nullptr);
                worksheet_write_number(sheet, row, 1, name[0] == 'h' ? 150 + row % 41 : row % 7 + 0.5,
                                       nullptr);
            }
        }
        QCOMPARE(workbook_close(book), LXW_NO_ERROR);
        const WindowUser user;
        user.drop(text_of(write_cohort(folder)));
        user.reach("Trait");
        user.drop(text_of(folder.path("two.xlsx")));
        AWAIT_WORDS(user, "Several sheets name the samples: 'height', 'dose'.\nChoose the sheet to read.");
        user.choose("pheno-sheet", "height");
        user.reach("Covariates");
        user.click("offer");
        AWAIT_WORDS(user, "It is the trait.");
        user.choose("covar-sheet", "dose");
        user.reach("Review");
        user.type("out", text_of(folder.path("study")));
        const DataSummary data = quality_control_of(accepted_plan(user)).runs.back().data;
        QCOMPARE(data.trait, "height");
        QCOMPARE(data.covariates, std::vector<std::string>{"dose"});
    }

    void every_removal_is_counted_as_the_analysis_will() {
        const ScratchFolder folder;
        const fs::path bed = write_cohort(folder);
        write_clinic_workbook(folder.path("cohort.fam"), folder.path("clinic.xlsx"));
        const WindowUser user;
        set_up_clinic_study(user, bed, folder.path("clinic.xlsx"), folder.path("study"));
        user.reach("Quality");
        AWAIT_WORDS(user, "Missing covariates\n−6\n−2\n−4\n0");
        user.click("choose_samples");
        user.choose("remove-if-column", "Centre");
        user.choose("remove-if-value", "York");
        user.choose("keep-if-column", "Age");
        user.choose("keep-if-relation", "is at least");
        QVERIFY(!user.seen("next")->isEnabled());
        user.type("keep-if-value", "30");
        AWAIT_WORDS(user, "Keep only the samples with Age >= 30.");
        user.reach("Search");
        user.type("holdout", "0.3");
        AWAIT_WORDS(user, "That holds out ");
        user.reach("Review");
        AWAIT_WORDS(user, ", at 8 SNPs");

        AnalysisPlan plan = accepted_plan(user);
        QCOMPARE(plan.text(option::remove_if), "Centre == York");
        plan.set(option::method, "single-snp");
        plan.set(option::order, "2");
        VERIFY_STATUS(run_interloci(plan.arguments()), 0);
        const DataSummary data = read_study(folder.path("study")).runs.back().data;
        QVERIFY(data.samples < 150);
        const SampleCounts analysed{data.samples, data.cases, data.samples - data.cases};
        VERIFY_CONTAINS(user.words().toStdString(), "Analysed\n" + analysed.phrase().english());
    }

    void mixed_ancestry_is_shown_and_the_advice_keeps_the_samples() {
        const fs::path bed = shared_data("test-only/snpstats_chr10/snpstats_chr10.bed");
        REQUIRE_FILE(bed);
        const ScratchFolder folder;
        WindowUser user;
        user.drop(text_of(bed));
        user.reach("Ancestry");
        const auto await_words = [&](const char* part) {
            return QTest::qWaitFor([&] { return user.words().contains(part); }, patience_ms);
        };
        QVERIFY(await_words("No sample is left out for that."));
        const QString promise = user.words();
        QCOMPARE(user.seen<PlotBox>("component_plot")->plot()->data().rows, 1000U);
        QVERIFY(user.words().contains("They stay in the study"));
        QVERIFY(!user.seen("offer"));
        user.photograph("ancestry-page");

        // Each harmful choice gets a button that takes it back.
        user.tick("drop-related");
        QVERIFY(await_words("That loses much power"));
        user.click("offer");
        user.choose("adjust", "Never: plain regression");
        QVERIFY(await_words("It can fake findings"));
        user.click("offer");
        user.reach("Review");
        user.type("out", text_of(folder.path("study")));

        user.click("next");
        // What is asked of it is known once the first step is saved, and the searches would take long.
        connect(&user.window.study_page()->job(), &AnalysisJob::step_saved,
                user.seen<QPushButton>("cancel_job"), &QPushButton::click);
        user.await("resume_job");
        AWAIT_WORDS(user, "The best is rs870041");
        user.photograph("ancestry-overview");
        const StudyResults study = read_study(folder.path("study"));
        const RunRecord& run = study.runs.back();
        COMPARE_NEAR(run.data.inflation.value(), 1.0, 0.05);
        QVERIFY(run.data.samples >= 950);
        QVERIFY(promise.contains(QString("adjusted for %1 principal").arg(run.data.ancestry_components)));
        QCOMPARE(study.single.front().snp, "rs870041");
        // What is left to look at concerns a filter of SNPs, and costs no sample.
        for (const Concern& concern : concerns_of(study)) {
            QVERIFY(concern.severity != Concern::Severity::Serious);
            QCOMPARE(concern.option, "hwe");
        }
    }

    void a_candidate_run_comes_back_as_one_until_standard_is_chosen() {
        std::optional<AnalysisPlan> earlier;
        {
            const WindowUser user;
            user.click("example_simulated");
            user.await("command");
            user.reach("Search");
            user.click("preset_candidates");
            QTest::keyClicks(user.await("snp_names"), "snp853, snp398");
            user.reach("Review");
            earlier = accepted_plan(user);
        }
        const WindowUser user;
        begin_from(user, *earlier);
        AWAIT_WORDS(user, "Candidate genes, 2 SNPs: ");
        AWAIT_WORDS(user, ", at 2 SNPs");
        user.reach("Search");
        QVERIFY(user.seen<QAbstractButton>("preset_candidates")->isChecked());
        QCOMPARE(user.seen<QPlainTextEdit>("snp_names")->toPlainText(), "snp853, snp398");
        user.click("preset_standard");
        user.reach("Review");
        AWAIT_WORDS(user, ", at 999 SNPs");
        QVERIFY(!user.command().contains("--extract") && !user.command().contains("--scope"));
    }

    void a_quick_look_comes_back_with_its_changes_and_its_list() {
        const ScratchFolder folder;
        AnalysisPlan plan(Command::Run);
        for (const auto& [name, value] : {std::pair("example", "simulated"),
                                          {"epochs", "7"},
                                          {"coding", "additive"},
                                          {"order", "2-3"},
                                          {"budget", "1m"}}) {
            plan.set(option_declaration(name), value);
        }
        plan.set(option::out, folder.path("study").string());
        plan.set(option::extract, folder.write("mine.txt", "snp1\nsnp2\nsnp3\n").string());
        const WindowUser user;
        begin_from(user, plan);
        AWAIT_WORDS(user, "Quick look, among the SNPs of mine.txt: every pair, and sets of 2–3 SNPs");
        AWAIT_WORDS(user, "Changed\nEpochs: 7\n");
        user.reach("Search");
        user.click("offer");
        user.click("preset_standard");
        user.reach("Review");
        QVERIFY2(user.command().endsWith("study --epochs 7"), qPrintable(user.command()));
    }

    void a_run_that_named_no_columns_keeps_those_that_it_had() {
        const ScratchFolder folder;
        std::string traits = "IID weight status\n";
        std::string covariates = "IID visit\n";
        for (int sample = 0; sample < 300; ++sample) {
            const std::string id = 's' + std::to_string(sample);
            traits += id + ' ' + std::to_string(50 + sample % 37) + (sample % 2 == 0 ? " yes\n" : " no\n");
            covariates += id + " 2020-01-0" + std::to_string(1 + sample % 3) + '\n';
        }
        AnalysisPlan plan(Command::Run);
        plan.set(option::input, write_cohort(folder).string());
        plan.set(option::pheno, folder.write("traits.txt", traits).string());
        plan.set(option::covar, folder.write("covariates.txt", covariates).string());
        plan.set(option::out, folder.path("study").string());
        const WindowUser user;
        begin_from(user, plan);
        AWAIT_WORDS(user, "Trait\nweight, a measurement\nCovariates\nvisit\n");
    }

    void the_manual_is_searched() {
        const WindowUser user;
        user.pick("manual_action");
        const auto* pages = user.await<QListWidget>("manual_pages");
        const auto* text = user.await<QTextBrowser>("manual_text");
        QTest::keyClicks(user.await("manual_search"), "KEEP-IF");
        QVERIFY(pages->item(0)->isHidden());
        QCOMPARE(text->textCursor().selectedText(), "keep-if");
        const int first_page = pages->currentRow();
        for (qsizetype matches = text->extraSelections().size(); matches > 0; --matches) {
            QCOMPARE(pages->currentRow(), first_page);
            QTest::keyClick(user.seen("manual_search"), Qt::Key_Return);
        }
        QVERIFY(pages->currentRow() > first_page);
        QCOMPARE(text->textCursor().selectedText(), "keep-if");
        user.type("manual_search", "no such words");
        AWAIT_WORDS(user, "Matches: 0");
        user.type("manual_search", "");
        QVERIFY(!pages->item(0)->isHidden());
    }
};

QTEST_MAIN(WizardInputTest)
#include "wizard_input_test.moc"
