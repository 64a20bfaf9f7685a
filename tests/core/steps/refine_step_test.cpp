#include "core/steps/refine_step.h"

#include "core/base/memory_budget.h"
#include "core/stats/tails.h"
#include "tests/support/program.h"
#include "tests/support/random_cohort.h"
#include "tests/support/test_support.h"

using namespace interloci;

namespace {

using Options = std::vector<std::pair<std::string, std::string>>;

AnalysisPlan plan_of(Command command, const Options& options) {
    AnalysisPlan plan(command);
    for (const auto& [name, value] : options) {
        plan.set(option_declaration(name), value);
    }
    return plan;
}

/// rs3 and rs20 interact. rs7 and rs12 do so more strongly, but only through the covariate.
Cohort confounded_cohort() {
    Cohort cohort = test::random_cohort(
        {.snps = 30, .samples = 1500, .lowest_frequency = 0.4, .effect = [](auto calls) {
             return 1.5 * ((calls[3] + calls[20]) % 2) + 3.0 * ((calls[7] + calls[12]) % 2) - 2.25;
         }});
    cohort.covariates.push_back({"site", {}});
    for (std::size_t sample = 0; sample < cohort.trait.values.size(); ++sample) {
        cohort.covariates[0].values.push_back(
            (cohort.genotypes.call(7, sample) + cohort.genotypes.call(12, sample)) % 2);
    }
    return cohort;
}

/// The warnings, or the other notices.
std::string notices_of(const test::SerialRunner& runner, bool are_warnings) {
    std::string text;
    for (const ProgressEvent& event : runner.events) {
        if (const auto* notice = std::get_if<Notice>(&event);
            notice != nullptr && notice->is_warning == are_warnings) {
            text += notice->text.english();
        }
    }
    return text;
}

/// The step, checked against a cohort. Throws what check() throws.
struct Checked {
    Checked(AnalysisPlan given, const Cohort& cohort)
        : plan(std::move(given)),
          cohorts({cohort.genotypes,
                   cohort.variants,
                   std::vector<Sample>(cohort.trait.values.size()),
                   {cohort.trait},
                   cohort.covariates}) {
        step->check();
    }

    AnalysisPlan plan;
    Cohorts cohorts;
    LoadedInput input;
    test::SerialRunner runner;
    StepContext context{plan, ProcessRole::Writer, input, cohorts, runner};
    std::unique_ptr<AnalysisStep> step = refine_step().make(context);
};

/// A run of the step, with rs0 and rs1 ranked last.
struct Refined : Checked {
    Refined(const AnalysisPlan& given, const Cohort& cohort) : Checked(given, cohort) {
        const test::ScratchFolder folder;
        StudyWriter study(folder.path("study"), {});
        std::ranges::reverse(context.handover.ranked);
        step->run(study, {});
        rows = test::read_rows(study.folder() / "combinations.tsv");
        search = study.record().order_searches.front();
    }

    test::Rows rows;
    OrderSearch search;
};

}  // namespace

class RefineStepTest : public QObject {
    Q_OBJECT
private Q_SLOTS:
    void covariates_make_anova_of_the_residuals_the_score() {
        Refined refined(plan_of(Command::Run, {{"order", "2"}, {"shortlist", "28"}}), confounded_cohort());
        QCOMPARE(refined.search.score, "anova");
        QCOMPARE(refined.rows.front().at("snps"), "rs3,rs20");
        QCOMPARE(refined.context.handover.candidates.front(), (SnpSet{3, 20}));
        VERIFY_CONTAINS(notices_of(refined.runner, false), "what the null model leaves");
        VERIFY_CONTAINS(notices_of(refined.runner, false), "against searching all 30");
        QCOMPARE(notices_of(refined.runner, true), "");
    }

    void other_scores_with_covariates_are_refused_or_warned_of() {
        const Cohort cohort = confounded_cohort();
        for (const std::string score : {"k2", "mi", "chi2"}) {
            const Options options{{"order", "2"}, {"score", score}, {"pcs", "1"}};
            const auto problem =
                test::problem_of([&] { Checked checked(plan_of(Command::Refine, options), cohort); });
            QVERIFY(problem && problem->status == ExitStatus::Usage);
            VERIFY_CONTAINS(problem->remedy, "--score anova");

            Refined refined(plan_of(Command::Run, options), cohort);
            QCOMPARE(refined.rows.front().at("snps"), "rs7,rs12");
            VERIFY_CONTAINS(notices_of(refined.runner, true), "unadjusted");
        }
    }

    void refine_without_a_ranking_searches_every_snp() {
        Refined refined(plan_of(Command::Refine, {{"order", "2"}}), test::random_cohort({.snps = 150}));
        QCOMPARE(refined.search.score, "k2");
        QCOMPARE(refined.search.sets_searched, choose(150, 2));
        QCOMPARE(notices_of(refined.runner, false), "");
    }

    void an_estimate_counts_the_sets_and_gives_the_time_saved() {
        const Cohort cohort = test::random_cohort({.snps = 2000});
        Checked checked(plan_of(Command::Run, {{"order", "7-8"}, {"shortlist", "12"}}), cohort);
        const Estimate estimate = checked.step->estimate();
        QCOMPARE(estimate.tests, 792 + 495);
        VERIFY_CONTAINS(notices_of(checked.runner, false), "Order 8: a shortlist of 12 SNPs");
        VERIFY_CONTAINS(notices_of(checked.runner, false), "years against searching all 2,000");
    }

    void memory_follows_the_sets_kept_and_not_those_searched() {
        const Cohort cohort = test::random_cohort({.snps = 1500});
        const auto problem_keeping = [&](const std::string& top) {
            const AnalysisPlan plan = plan_of(Command::Refine, {{"order", "4"}, {"top", top}});
            const MemoryBudget budget(500, {}, {});
            return test::problem_of([&] { Checked checked(plan, cohort); });
        };
        QVERIFY(!problem_keeping("1000"));
        const auto problem = problem_keeping("10000000");
        QVERIFY(problem && problem->status == ExitStatus::OutOfResources);
    }
};

QTEST_GUILESS_MAIN(RefineStepTest)
#include "refine_step_test.moc"
