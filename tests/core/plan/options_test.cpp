#include <set>

#include "core/plan/option_values.h"
#include "core/plan/plan.h"
#include "core/plan/step_settings.h"
#include "tests/support/test_support.h"

using namespace interloci;

namespace {

using Names = std::vector<std::string>;

AnalysisPlan plan_of(Command command, const std::vector<std::pair<std::string, std::string>>& options) {
    AnalysisPlan plan(command);
    plan.set(option::bfile, "data");
    plan.set(option::out, "study");
    for (const auto& [name, value] : options) {
        plan.set(option_declaration(name), value);
    }
    return plan;
}

}  // namespace

class OptionsTest : public QObject {
    Q_OBJECT
private Q_SLOTS:
    void every_option_has_help_and_a_default_that_it_takes() {
        for (const OptionDeclaration& option : option_declarations()) {
            QVERIFY2(option.help.english().ends_with('.') && !option.commands.empty(), option.name.c_str());
            if (!option.default_value.empty()) {
                QVERIFY2(!test::problem_of([&] { option.checked(option.default_value); }),
                         option.name.c_str());
            }
        }
    }

    void choices_reach_the_settings_under_their_own_names() {
        const Trait trait{"ill", TraitKind::CaseControl, {}, {}, {}};
        for (const auto& [score, label] : option::score.choices) {
            QCOMPARE(
                score_name(
                    exhaustive_settings(plan_of(Command::Run, {{"score", score}}), {{}, {}, trait}).score),
                score);
        }
        for (const auto& [model, label] : option::model.choices) {
            QCOMPARE(model_name(regression_model(plan_of(Command::Run, {{"model", model}}), trait)), model);
        }
        for (const auto& [name, metric] : {std::pair("sum", Metric::Sum),
                                           {"product", Metric::Product},
                                           {"attention", Metric::Attention},
                                           {"gradient", Metric::Gradient}}) {
            QCOMPARE(ranking_settings(plan_of(Command::Rank, {{"metric", name}})).metric, metric);
        }
        QCOMPARE(ranking_settings(plan_of(Command::Rank, {{"method", "transformer"}})).method,
                 RankMethod::Transformer);
        QCOMPARE(ranking_settings(plan_of(Command::Rank, {{"method", "single-snp"}})).method,
                 RankMethod::SingleSnp);
        QCOMPARE(ranking_settings(plan_of(Command::Rank, {{"scope", "genome"}})).scope, Scope::Genome);
    }

    void an_option_that_is_wrong_or_would_do_nothing_is_refused() {
        const std::vector<std::tuple<Command, std::vector<std::pair<std::string, std::string>>, std::string>>
            cases{{Command::Run, {{"maf", "0,05"}}, "a number from 0 to 0.5"},
                  {Command::Run, {{"epochs", "1.5"}}, "a whole number"},
                  {Command::Run, {{"order", "4-2"}}, "an order from 2 to 8"},
                  {Command::Run, {{"build", "hg1"}}, "GRCh37"},
                  {Command::Run, {{"example", "mouse"}}, "Two inputs"},
                  {Command::Run, {{"pheno-name", "a"}}, "--pheno FILE"},
                  {Command::Rank, {{"pheno", "p"}, {"pheno-name", "a,b"}}, "one trait at a time"},
                  {Command::Pairs, {{"epochs", "3"}}, "no effect on pairs"},
                  {Command::Rank, {{"method", "single-snp"}, {"epochs", "3"}}, "trains no model"},
                  {Command::Rank, {{"partitions", "2"}, {"combination-size", "3"}}, "partitions"},
                  {Command::Refine, {}, "--order"},
                  {Command::Refine, {{"order", "3"}, {"shortlist", "5%"}}, "--from"}};
        for (const auto& each : cases) {
            const auto problem =
                test::problem_of([&] { plan_of(std::get<0>(each), std::get<1>(each)).validate(); });
            QVERIFY2(problem && problem->status == ExitStatus::Usage, std::get<2>(each).c_str());
            VERIFY_CONTAINS(problem->message(), std::get<2>(each));
        }
    }

    void values_are_read_as_people_type_them() {
        QCOMPARE(parse_duration("1.5h"), 5400.0);
        QCOMPARE(parse_chromosomes("1-3, chrX,26"), (Names{"1", "2", "3", "X", "MT"}));
        QCOMPARE(
            command_line(
                plan_of(Command::Qc, {{"build", "HG19"}, {"pheno", "Ann's $HOME.txt"}, {"no-qc", ""}})
                    .arguments()),
            R"(interloci qc --bfile data --build GRCh37 --out study --pheno 'Ann'\''s $HOME.txt' --no-qc)");
    }

    void no_command_has_a_flag_twice() {
        for (const CommandDeclaration& command : command_declarations()) {
            std::set<std::string> flags;
            for (const OptionDeclaration& option : option_declarations()) {
                QVERIFY2(!option.applies_to(command.command) || flags.insert(option.name).second,
                         option.name.c_str());
            }
        }
    }

    void an_option_gives_its_value_or_its_default_in_its_own_type() {
        const AnalysisPlan plan = plan_of(Command::Run, {{"maf", "5e-2"}, {"no-qc", ""}, {"budget", "2m"}});
        QCOMPARE(plan[option::maf], 0.05);
        QCOMPARE(plan[option::geno], std::nullopt);
        QCOMPARE(plan[option::epochs], 15);
        QCOMPARE(plan[option::budget], 120.0);
        QVERIFY(plan[option::no_qc] && !plan[option::dry_run] && plan[option::covar_name].empty());
    }
};

QTEST_GUILESS_MAIN(OptionsTest)
#include "options_test.moc"
