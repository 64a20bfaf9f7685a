#include <sys/resource.h>

#include <csignal>

#include "core/base/atomic_file.h"
#include "core/base/best_of.h"
#include "core/base/checksum.h"
#include "core/base/input_file.h"
#include "core/base/log_pace.h"
#include "core/base/memory_budget.h"
#include "core/base/memory_limit.h"
#include "core/base/random.h"
#include "core/base/text.h"
#include "tests/support/test_support.h"

using namespace interloci;

namespace {

long entries_in(const std::filesystem::path& folder) {
    return std::distance(std::filesystem::directory_iterator(folder), {});
}

}  // namespace

class BaseTest : public QObject {
    Q_OBJECT
private Q_SLOTS:
    void a_log_gets_each_tenth_and_corrects_a_far_estimate() {
        LogPace pace;
        const auto takes = [&](double fraction, std::optional<double> seconds_left,
                               double seconds_silent = 1) {
            return pace.takes(TaskProgress{"pairs", Message::tr("Testing pairs"), fraction, seconds_left},
                              seconds_silent);
        };
        QVERIFY(!takes(0, std::nullopt));
        QVERIFY(takes(0.0001, 36000));
        QVERIFY(!takes(0.0002, 20000));
        QVERIFY(takes(0.001, 6000));
        QVERIFY(!takes(0.09, 5000));
        QVERIFY(takes(0.1, 4900));
        QVERIFY(!takes(0.15, 4700));
        QVERIFY(takes(0.16, 12000));
        QVERIFY(!takes(0.999, 9));
        QVERIFY(takes(0.999, std::nullopt, 61));
    }

    void a_job_is_refused_beyond_the_memory_given_or_the_machines() {
        const auto status = [](double bytes, std::optional<double> megabytes) {
            const MemoryBudget budget(megabytes, {}, {});
            const auto problem =
                test::problem_of([&] { MemoryBudget::require(bytes, Message::tr("A job")); });
            return problem ? problem->status : ExitStatus::Done;
        };
        const double spare = usable_memory(500) - held_memory();
        QCOMPARE(status(spare - 2e7, 500), ExitStatus::Done);
        QCOMPARE(status(spare + 2e7, 500), ExitStatus::OutOfResources);
        QCOMPARE(status(1e15, std::nullopt), ExitStatus::OutOfResources);
        QCOMPARE(status(1e15, 1e12), ExitStatus::OutOfResources);
    }

    void a_file_changes_only_when_committed() {
        const test::ScratchFolder folder;
        const auto path = folder.write("table", "old");
        const std::string large(3 << 20, 'x');
        AtomicFile(path).write(large);
        QCOMPARE(read_file(path), "old");
        QCOMPARE(entries_in(folder.path()), 1);
        write_file_atomically(path, large);
        QVERIFY(read_file(path) == large);
    }

    void a_failed_write_keeps_the_old_file_and_is_a_lack_of_disk() {
        const test::ScratchFolder folder;
        const auto path = folder.write("table", "old");
        rlimit before{};
        getrlimit(RLIMIT_FSIZE, &before);
        const rlimit small{100, before.rlim_max};
        std::signal(SIGXFSZ, SIG_IGN);
        setrlimit(RLIMIT_FSIZE, &small);
        const auto problem = test::problem_of([&] { write_file_atomically(path, std::string(200, 'x')); });
        setrlimit(RLIMIT_FSIZE, &before);
        QVERIFY(problem);
        QCOMPARE(problem->status, ExitStatus::OutOfResources);
        QCOMPARE(problem->file, path.string());
        QCOMPARE(read_file(path), "old");
        QCOMPARE(entries_in(folder.path()), 1);
    }

    void the_checksum_is_xxh3() {
        const test::ScratchFolder folder;
        QCOMPARE(file_checksum(folder.write("empty", "")), "2d06800538d394c2");
        QVERIFY(file_checksum(folder.write("a", "a")) != file_checksum(folder.write("b", "b")));
    }

    void events_survive_a_json_line() {
        const std::vector<ProgressEvent> events{
            TaskProgress{"pairs", Message::verbatim("a \"task\"\n"), 0.25, 12.5},
            TaskProgress{"qc", {}, 0, std::nullopt},
            TrainingEpoch{"17", 3, 2, 0.5, std::nan(""), 0.75},
            Notice{true, Message::verbatim("λ <b>")},
            StepSaved{"rank"},
            JobFinished{{"a", "b"}, 1.5, 20},
            Problem{ExitStatus::BadInput, "x.bim", 7, Message::verbatim("Cause."),
                    Message::verbatim("Remedy.")}};
        for (const ProgressEvent& event : events) {
            const std::string line = to_json_line(event);
            QCOMPARE(line.find('\n'), std::string::npos);
            const auto parsed = parse_json_line(line);
            QVERIFY(parsed && parsed->index() == event.index());
            QCOMPARE(to_json_line(*parsed), line);
        }
        QCOMPARE(std::get<Problem>(*parse_json_line(to_json_line(events.back()))).message(),
                 "x.bim, line 7: Cause. Remedy.");
        QVERIFY(!parse_json_line("not json") && !parse_json_line(R"({"event":"progress"})"));
    }

    void only_whole_finite_numbers_parse() {
        QCOMPARE(parse_number("+1.5e3"), 1500.0);
        QCOMPARE(parse_integer("-9"), -9);
        for (const char* text : {"", "1,5", "1 ", "nan", "inf", "1e999", "+-1", "0x10"}) {
            QVERIFY2(!parse_number(text), text);
        }
        QCOMPARE(readable_duration(3 * 86400).english(), "3 days");
    }

    void the_best_are_those_of_a_full_sort() {
        Random random(1);
        for (const std::size_t capacity : {1, 7, 100, 5000}) {
            BestOf<std::uint64_t> best(capacity);
            std::vector<std::uint64_t> all;
            std::optional<std::uint64_t> worst;
            for (int batch = 0; batch < 200; ++batch) {
                std::vector<std::uint64_t> items(random.below(9));
                std::ranges::generate(items, [&] { return random.below(1'000'000); });
                all.insert(all.end(), items.begin(), items.end());
                worst = best.offer(items);
            }
            std::ranges::sort(all);
            all.resize(std::min(all.size(), capacity));
            QCOMPARE(best.take(), all);
            QCOMPARE(worst.has_value(), capacity < 5000);
            QVERIFY(worst.value_or(all.back()) >= all.back());
        }
    }
};

QTEST_GUILESS_MAIN(BaseTest)
#include "base_test.moc"
