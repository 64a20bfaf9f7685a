// Whole journeys of a new user, from real files to a result.

#include <fmt/core.h>

#include "tests/support/random_cohort.h"
#include "ui/window/study_page.h"
#include "ui/wording/wording.h"
#include "window_user.h"

using namespace interloci;
using namespace interloci::ui;
using namespace interloci::test;

namespace {

void run_into(const WindowUser& user, const std::filesystem::path& study) {
    user.reach("Review");
    user.type("out", text_of(study));
    user.click("next");
}

/// 28 SNPs in 26 people of each of three cohorts, named and laid out as the consortium's long files.
void write_wtccc_release(const ScratchFolder& folder) {
    constexpr std::size_t snps = 28;
    constexpr std::size_t cohort_size = 26;
    const std::array cohorts{"58C", "NBS", "RA"};
    const Cohort people =
        random_cohort({.snps = snps, .samples = cohorts.size() * cohort_size, .lowest_frequency = 0.2});
    std::string map;
    std::map<std::string, std::string> calls;
    for (std::size_t snp = 0; snp < snps; ++snp) {
        map += fmt::format("10\trs{}\t0\t{}\n", snp, 1'000'000 + 5000 * snp);
        for (std::size_t person = 0; person < cohorts.size() * cohort_size; ++person) {
            calls[cohorts.at(person / cohort_size)] +=
                fmt::format("rs{}\tWTCCC{}\t{}\t0.9900\n", snp, person,
                            std::array{"AA", "AG", "GG"}.at(people.genotypes.call(snp, person)));
        }
    }
    folder.write("positions.map", map);
    for (const auto& [cohort, lines] : calls) {
        folder.write(fmt::format("Affx_20070205fs1_gt_{}_Chiamo_10.txt", cohort), lines);
    }
}

void choose_quick_look(const WindowUser& user) {
    user.reach("Search");
    user.click("preset_quick");
}

}  // namespace

class JourneysTest : public QObject {
    Q_OBJECT
public:
    static void initMain() { use_scratch_home(); }

private Q_SLOTS:
    void wtccc_files_lead_to_a_pdf() {
        const ScratchFolder release;
        write_wtccc_release(release);
        const ScratchFolder folder;
        const WindowUser user;
        user.drop(text_of(release.path()));
        AWAIT_WORDS(user, "Samples\n78\nSNPs\n28");
        QCOMPARE(user.await<QComboBox>("role-RA")->currentText(), "Cases");
        QCOMPARE(user.await<QComboBox>("column-4")->currentText(), "Score");
        user.click("next");
        AWAIT_WORDS(user, "The cases are RA and the controls 58C and NBS.");
        user.click("next");
        user.click("next");
        user.choose("build", "NCBI35 (human, hg17)");
        user.click("next");
        AWAIT_WORDS(user, "of 28 SNPs pass");
        user.click("next");
        user.click("next");
        user.click("next");
        user.type("out", text_of(folder.path("study")));
        user.click("next");
        user.await_job();
        user.export_pdf(text_of(folder.path("for the clinic.pdf")));
        const std::string report = text_of_pdf(folder.path("for the clinic.pdf"));
        VERIFY_CONTAINS(report, "58C and NBS");
        VERIFY_CONTAINS(report, "NCBI35");
    }

    void asthma_is_adjusted_for_its_text_covariate() {
        const std::filesystem::path bed = shared_data("test-only/asthma/asthma.bed");
        REQUIRE_FILE(bed);
        const ScratchFolder folder;
        const WindowUser user;
        user.drop(text_of(bed));
        user.reach("Covariates");
        user.drop(text_of(shared_data("test-only/asthma/asthma.covar")));
        AWAIT_WORDS(user, "groups: Australia, Belgium");
        user.tick("covariate-bmi");
        user.click("next");
        AWAIT_WORDS(user, "No SNP has one");
        choose_quick_look(user);
        run_into(user, folder.path("study"));
        user.await_job();
        const StudyResults study = read_study(folder.path("study"));
        const std::vector<std::string>& covariates = study.runs.back().data.covariates;
        QCOMPARE(std::ranges::count(covariates, "country=Germany"), 1);
        QCOMPARE(std::ranges::count(covariates, "bmi"), 0);
        QCOMPARE(std::ranges::count(study.findings, Grade::Significant, &Finding::grade), 0);
    }

    void a_gene_search_leads_to_its_evidence_card() {
        const std::filesystem::path bed = shared_data("test-only/hipster_1kg/hipster_1kg.bed");
        REQUIRE_FILE(bed);
        const ScratchFolder folder;
        const WindowUser user;
        user.drop(text_of(bed));
        user.reach("Genome");
        user.choose("build", "GRCh37 (human, hg19)");
        AWAIT_WORDS(user, "of 506 SNPs lie in or near one");
        choose_quick_look(user);
        run_into(user, folder.path("study"));
        user.await_job();
        user.await("export");
        const std::vector<Finding> findings = read_study(folder.path("study")).findings;
        QVERIFY(std::ranges::count(findings.front().snps, "rs4410790") == 1);
        user.type("search", "PAX3");
        AWAIT_WORDS(user, "PAX3: ");
        QVERIFY(user.await<QLabel>("finding_title")->text().contains("rs2218065"));
        user.type("search", "AHR");
        AWAIT_WORDS(user, "AHR: 1 SNP");
        QCOMPARE(user.await<QLabel>("finding_title")->text(), snp_set_text(findings.front().snps));
    }

    void a_cancelled_study_is_resumed_after_quitting() {
        const ScratchFolder folder;
        {
            WindowUser user;
            user.click("example_mouse");
            user.await("command");
            choose_quick_look(user);
            // Cancel is pressed the moment that the first step is saved, however quick the machine is.
            run_into(user, folder.path("study"));
            connect(&user.window.study_page()->job(), &AnalysisJob::step_saved,
                    user.seen<QPushButton>("cancel_job"), &QPushButton::click);
            user.await("resume_job");
            user.await("export");
            QVERIFY(user.window.close());
        }
        QCOMPARE(read_study(folder.path("study")).runs.back().state, RunState::Interrupted);

        const WindowUser user(WindowUser::Settings::Kept);
        user.click("recent");
        AWAIT_WORDS(user, "last run has not finished");
        user.click("offer");
        user.await_job();
        const StudyResults study = read_study(folder.path("study"));
        QCOMPARE(study.runs.back().state, RunState::Finished);
        QCOMPARE(study.run_of(Step::Rank)->options.at("epochs"), "5");
        QVERIFY(!study.findings.empty());
        QVERIFY(!user.words().contains("has not finished"));
    }

    void a_job_cancelled_at_once_is_resumed_in_place() {
        const ScratchFolder folder;
        const WindowUser user;
        user.click("example_arabidopsis");
        user.await("command");
        run_into(user, folder.path("study"));
        user.seen<QPushButton>("cancel_job")->click();
        user.click("resume_job");
        user.await_job();
        QCOMPARE(read_study(folder.path("study")).runs.back().state, RunState::Finished);
    }
};

QTEST_MAIN(JourneysTest)
#include "journeys_test.moc"
