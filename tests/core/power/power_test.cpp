#include <algorithm>
#include <numbers>

#include "core/base/input_file.h"
#include "core/commands/simulation_commands.h"
#include "core/io/plink/plink_binary.h"
#include "core/pipeline/analysis.h"
#include "core/plan/examples.h"
#include "core/plan/simulation_settings.h"
#include "core/ranking/combined_scores.h"
#include "core/study/tables/table_file.h"
#include "tests/support/test_support.h"

using namespace interloci;

namespace {

/// `options` is as on a command line, with no spaces within a value.
AnalysisPlan plan_of(Command command, std::string_view options, const std::filesystem::path& out = "out") {
    AnalysisPlan plan(command);
    const std::vector<std::string_view> words = split(options, ' ');
    for (std::size_t word = 0; !options.empty() && word < words.size(); ++word) {
        const std::string_view name = words[word].substr(2);
        const bool is_switch = word + 1 == words.size() || words[word + 1].starts_with("--");
        plan.set(option_declaration(name), is_switch ? "" : words[++word]);
    }
    plan.set(option::out, out.string());
    return plan;
}

void ignore(const ProgressEvent& /*event*/) {}

void simulate(const AnalysisPlan& plan) {
    run_simulate(plan, Cancellation(), ignore);
}

std::vector<PowerRow> measure_power(const AnalysisPlan& plan) {
    std::vector<PowerRow> plotted;
    run_power(plan, Cancellation(), ignore,
              [&](const std::vector<PowerRow>& rows, const auto&) { plotted = rows; });
    return plotted;
}

StudyResults analyse(const AnalysisPlan& plan) {
    run_analysis(plan, Cancellation(), ignore, [](const StudyResults&, const std::filesystem::path& pdf) {
        write_file_atomically(pdf, "%PDF");
    });
    return read_study(plan.text(option::out));
}

std::vector<std::string> column_of(const std::filesystem::path& table, const std::string& name) {
    TableCursor cursor(table);
    std::vector<std::string> fields;
    while (cursor.next()) {
        fields.emplace_back(cursor.field(cursor.place_of(name)));
    }
    return fields;
}

std::string refusal(Command command, std::string_view options) {
    const test::ScratchFolder folder;
    const auto problem = test::problem_of([&] {
        const AnalysisPlan plan = plan_of(command, options, folder.path("out"));
        command == Command::Power ? void(measure_power(plan)) : simulate(plan);
    });
    const bool is_clean = problem && problem->status == ExitStatus::Usage && is_empty(folder.path());
    return is_clean ? problem->message() : "";
}

const PowerRow& row_of(const std::vector<PowerRow>& rows, const Scenario& scenario, const Ranker& ranker,
                       int top) {
    return rows.at(std::ranges::find_if(rows,
                                        [&](const PowerRow& row) {
                                            return row.scenario == scenario && row.ranker == ranker &&
                                                   row.top_percent == top;
                                        }) -
                   rows.begin());
}

}  // namespace

class PowerTest : public QObject {
    Q_OBJECT
private Q_SLOTS:
    void rows_equal_a_count_by_hand() {
        const Ranker ranker{"m"};
        const std::vector<DatasetRanks> datasets{{{"xor", 2, 0.2, 0.1}, 1, ranker, 100, {1, 5}},
                                                 {{"xor", 2, 0.2, 0.1}, 2, ranker, 100, {2, 6}},
                                                 {{"xor", 3, 0.2, {}}, 3, ranker, 100, {7, 9, 60}}};
        const std::vector<PowerRow> rows = summarise_power(datasets);
        // The model, two orders, a MAF, a heritability and two scenarios.
        QCOMPARE(rows.size(), 7 * power_shortlists.size());
        const PowerRow& all = row_of(rows, {"xor"}, ranker, 5);
        QCOMPARE(all.datasets, 3);
        QCOMPARE(all.detected, 1);
        COMPARE_NEAR(all.power_low, 0.06149194, 1e-6);
        COMPARE_NEAR(all.power_high, 0.79234040, 1e-6);
        COMPARE_NEAR(all.precision, (0.4 + 0.2) / 3, 1e-12);
        COMPARE_NEAR(all.recall, (1 + 0.5) / 3, 1e-12);
        COMPARE_NEAR(all.f1, (2 * 0.4 / 1.4 + 2 * 0.1 / 0.7) / 3, 1e-12);
        QCOMPARE(row_of(rows, {"xor", 2}, ranker, 10).power, 1.0);
        QCOMPARE(row_of(rows, {"xor", 3}, ranker, 50).power, 0.0);
    }

    void each_source_counts_in_the_combined_score() {
        const double none = -HUGE_VAL;
        const GuidedSearch search{{-5, -5, -6, 9, -7}, {none, none, 20, none, none}, {}, 5, 5};
        const std::vector<double> scores = combined_scores(search, std::vector{0.3, 0.9, 0.2, 0.1, 0.0}, 1);
        COMPARE_NEAR(scores[2], 20 / std::numbers::ln10, 1e-9);
        QVERIFY(scores[2] > scores[3] && scores[3] > scores[1] && scores[1] > scores[0] &&
                scores[0] > scores[4]);
    }

    void the_transformer_counts_for_more_where_single_tests_are_inflated() {
        const GuidedSearch search{{10, 5, 0, -9}, std::vector(4, -HUGE_VAL), {}, 4, 4};
        const std::vector metric{0.2, 0.9, 0.3, 0.1};
        QVERIFY(combined_scores(search, metric, not_a_number)[0] > combined_scores(search, metric, 1)[1]);
        QVERIFY(combined_scores(search, metric, 20)[0] < combined_scores(search, metric, 20)[1]);
    }

    void the_combined_ranking_finds_a_pair_that_no_single_test_sees() {
        const test::ScratchFolder folder;
        const std::vector<PowerRow> rows =
            measure_power(plan_of(Command::Power,
                                  "--model xor --maf 0.5 --snps 100 --datasets 2 --epochs 1 --partitions 2,4 "
                                  "--combination-size 1,3 --budget 1s",
                                  folder.path("power")));
        QCOMPARE(row_of(rows, {"xor"}, {"combined", "sum", 4, 3}, 5).detected, 2);
        QCOMPARE(row_of(rows, {"xor"}, {"chi-square"}, 5).detected, 0);
        // Two methods with four metrics and three partitionings, and the two single-SNP tests.
        QCOMPARE(column_of(folder.path("power.ranks.tsv"), "ranks").size(), 2U * (2 * 4 * 3 + 2));
        QCOMPARE(column_of(folder.path("power.tsv"), "power").size(), rows.size());
    }

    void a_dataset_of_a_power_study_can_be_written_and_ranked_again() {
        const test::ScratchFolder folder;
        const std::string study =
            "--model additive --order 3 --heritability 0.02 --quantitative --samples 300 --snps 90";
        measure_power(plan_of(Command::Power,
                              study + " --datasets 1 --method combined --metric sum --epochs 2 --budget 1s",
                              folder.path("power")));
        const std::string seed = column_of(folder.path("power.ranks.tsv"), "seed").front();
        simulate(plan_of(Command::Simulate, study + " --seed " + seed, folder.path("again")));
        AnalysisPlan plan = plan_of(Command::Rank, "--epochs 2 --budget 1s", folder.path("study"));
        plan.set(option::bfile, folder.path("again").string());
        const std::vector<std::string> causal = column_of(folder.path("again.truth.tsv"), "snp");
        std::vector<long> ranks;
        for (const RankingRow& row : analyse(plan).ranking.rows) {
            if (std::ranges::count(causal, row.snp) > 0) {
                ranks.push_back(row.rank);
            }
        }
        QCOMPARE(encode_field(ranks), column_of(folder.path("power.ranks.tsv"), "ranks").front());
    }

    void a_set_above_the_exhaustive_orders_becomes_a_finding() {
        const test::ScratchFolder folder;
        simulate(plan_of(Command::Simulate,
                         "--model xor --maf 0.1,0.15,0.1,0.1,0.2 --snps 30 --chromosomes 10",
                         folder.path("in")));
        std::vector<std::string> causal = column_of(folder.path("in.truth.tsv"), "snp");
        AnalysisPlan plan = plan_of(Command::Run, "--epochs 1 --no-qc", folder.path("study"));
        plan.set(option::bfile, folder.path("in").string());
        const StudyResults results = analyse(plan);
        QVERIFY(std::ranges::is_permutation(results.findings.at(0).snps, causal));
        QCOMPARE(results.findings[0].grade, Grade::Significant);
        QCOMPARE(std::ranges::max(results.runs[0].corrections, {}, &TestFamily::order).order, 8);
        QCOMPARE(column_of(folder.path("study/guided_sets.tsv"), "snps").at(0),
                 join(results.findings[0].snps, ","));
    }

    void a_written_table_gives_the_same_study_again() {
        const test::ScratchFolder folder;
        simulate(plan_of(Command::Simulate, "--model pure --order 3 --maf 0.3 --snps 9",
                         folder.path("new/first")));
        AnalysisPlan plan = plan_of(Command::Simulate, "--maf 0.3 --snps 9", folder.path("second"));
        plan.set(option::penetrance, folder.path("new/first.penetrance.txt").string());
        simulate(plan);
        QCOMPARE(read_file(folder.path("second.bed")), read_file(folder.path("new/first.bed")));
        QCOMPARE(column_of(folder.path("second.truth.tsv"), "heritability"),
                 std::vector<std::string>(3, "0.1"));
    }

    void the_simulated_example_is_what_its_credit_says() {
        const Example& example = *find_example("simulated");
        const test::ScratchFolder folder;
        simulate(plan_of(Command::Simulate, example.credit.text.substr(example.credit.text.find("--")),
                         folder.path("made")));
        for (const char* extension : {".bed", ".bim", ".fam"}) {
            QCOMPARE(read_file(folder.path("made").concat(extension)),
                     read_file(example.prefix().concat(extension)));
        }
        for (const std::string& snp : column_of(folder.path("made.truth.tsv"), "snp")) {
            VERIFY_CONTAINS(example.description, snp);
        }
        QCOMPARE(split(read_file(example.trait_file()), '\n').size(), 1602U);
    }

    void planting_never_overwrites_its_input() {
        const test::ScratchFolder folder;
        simulate(plan_of(Command::Simulate, "--example arabidopsis --quantitative --causal-snps GA1,GH.117C",
                         folder.path("real")));
        QCOMPARE(column_of(folder.path("real.truth.tsv"), "snp"),
                 (std::vector<std::string>{"GA1", "GH.117C"}));
        AnalysisPlan plan = plan_of(Command::Simulate, "--maf 0.45", folder.path("./real"));
        plan.set(option::bfile, folder.path("real.bed").string());
        VERIFY_CONTAINS(test::problem_of([&] { simulate(plan); }).value().cause, "overwrite");
    }

    void files_of_other_origin_are_never_overwritten() {
        const test::ScratchFolder folder;
        const std::string options = "--method single-snp --datasets 1 --snps 40";
        const auto traits = folder.write("traits.tsv", "kept");
        const auto problem =
            test::problem_of([&] { measure_power(plan_of(Command::Power, options, folder.path("traits"))); });
        VERIFY_CONTAINS(problem.value().message(), "traits.tsv: This file exists");
        QCOMPARE(read_file(traits), "kept");
        folder.write("real.bim", "kept");
        QVERIFY(test::problem_of([&] { simulate(plan_of(Command::Simulate, "", folder.path("real"))); }));
        const auto table = folder.write("my.penetrance.txt", "kept");
        QVERIFY(test::problem_of([&] { simulate(plan_of(Command::Simulate, "", folder.path("my"))); }));
        QCOMPARE(read_file(table), "kept");
        for (int time = 0; time < 2; ++time) {
            QVERIFY(!measure_power(plan_of(Command::Power, options, folder.path("own"))).empty());
        }
    }

    void a_later_dataset_that_cannot_be_simulated_is_refused_before_any_is_ranked() {
        // About one sample in 800 carries all four alleles, so some datasets have none.
        const test::ScratchFolder folder;
        const std::string options =
            "--order 4 --maf 0.1 --quantitative --snps 80 --method single-snp --datasets ";
        QVERIFY(!measure_power(plan_of(Command::Power, options + "1", folder.path("one"))).empty());
        bool has_ranked = false;
        const ProgressSink sink = [&](const ProgressEvent& event) {
            const auto* const progress = std::get_if<TaskProgress>(&event);
            has_ranked =
                has_ranked || (progress != nullptr && progress->task.english().starts_with("Ranking"));
        };
        QVERIFY(test::problem_of([&] {
            run_power(plan_of(Command::Power, options + "100", folder.path("all")), Cancellation(), sink, {});
        }));
        QVERIFY(!has_ranked);
    }

    void a_study_too_large_for_any_memory_is_refused() {
        const test::ScratchFolder folder;
        const auto problem = test::problem_of([&] {
            simulate(plan_of(Command::Simulate, "--snps 100000000 --cases 1000000", folder.path("huge")));
        });
        QCOMPARE(problem.value().status, ExitStatus::OutOfResources);
        VERIFY_CONTAINS(problem->cause, "The simulation");
    }

    void lists_make_a_sweep_or_pick_from_the_grid() {
        const auto count = [](std::string_view options) {
            return planned_interactions(plan_of(Command::Power, options)).size();
        };
        QCOMPARE(count("--model xor,pure --order 2-4 --maf 0.2,0.4 --heritability 0.1,0.2"), 24U);
        QCOMPARE(count("--grid paper"), 394U);
        QCOMPARE(count("--grid paper --model multiplicative --order 5-8 --maf 0.1"), 3U);
    }

    void options_that_would_have_no_effect_are_refused_and_nothing_is_written() {
        using enum Command;
        VERIFY_CONTAINS(refusal(Simulate, "--samples 100"), "--samples has no effect");
        VERIFY_CONTAINS(refusal(Simulate, "--quantitative --cases 100"), "--cases has no effect");
        VERIFY_CONTAINS(refusal(Simulate, "--example mouse --snps 10"), "--snps has no effect");
        VERIFY_CONTAINS(refusal(Simulate, "--causal-snps a,b"), "--causal-snps has no effect");
        VERIFY_CONTAINS(refusal(Simulate, "--order 3 --maf 0.1,0.2"), "2 values for 3");
        VERIFY_CONTAINS(refusal(Simulate, "--maf 0.1,0.7"), "Separate several with commas");
        VERIFY_CONTAINS(refusal(Simulate, "--model xor --maf 0.5 --prevalence 0.1"), "between 0.5 and 1");
        VERIFY_CONTAINS(refusal(Power, "--method single-snp --epochs 3"), "--epochs has no effect");
        VERIFY_CONTAINS(refusal(Power, "--method single-snp --budget 1m"), "--budget has no effect");
        VERIFY_CONTAINS(refusal(Power, "--grid paper --maf 0.2,0.3"), "No cell");
        VERIFY_CONTAINS(refusal(Power, "--maf 0.2,0.20"), "twice");
        VERIFY_CONTAINS(refusal(Power, "--model pure --maf 0.4,0.02 --heritability 0.3"), "reach 0 to");
        QVERIFY(!refusal(Power, "--partitions 3,4 --combination-size 2,5").empty());
    }
};

QTEST_GUILESS_MAIN(PowerTest)
#include "power_test.moc"
