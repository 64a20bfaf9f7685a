#include <numeric>
#include <set>
#include <thread>

#include "core/base/input_file.h"
#include "core/cluster/checkpoint_files.h"
#include "core/cluster/checkpointed_tasks.h"
#include "core/cluster/mpi_worker.h"
#include "core/cluster/shard_audit.h"
#include "core/cluster/task_router.h"
#include "tests/support/test_support.h"

using namespace interloci;
using namespace std::chrono_literals;
namespace fs = std::filesystem;

namespace {

constexpr std::size_t numbers = 60;

/// Gathers the numbers below 60, `width` of them a unit, so that a unit lost or counted twice shows.
class Gathering final : public PortableWork {
public:
    std::size_t unit_count() const override { return numbers / width; }
    double unit_cost(std::size_t unit) const override { return static_cast<double>(1 + unit % 7); }
    std::string layout() const override { return std::to_string(width); }
    bool feeds_later_work() const override { return is_needed_later; }

    void run_unit(std::size_t unit, std::size_t worker) override {
        before_unit();
        ++units_run;
        absorb(take_record(unit, worker));
    }

    std::string take_record(std::size_t unit, std::size_t /*worker*/) override {
        std::vector<std::size_t> part(width);
        std::iota(part.begin(), part.end(), unit * width);
        return packed(part);
    }

    void absorb(std::string_view record) override {
        std::vector<std::size_t> part;
        unpack(record, part);
        const std::lock_guard lock(mutex_);
        gathered_.insert(part.begin(), part.end());
    }

    bool is_whole() const {
        return gathered_.size() == numbers && std::ranges::adjacent_find(gathered_) == gathered_.end();
    }

    std::size_t width = 1;
    bool is_needed_later = false;
    std::size_t units_run = 0;
    std::function<void()> before_unit = [] {};

private:
    std::mutex mutex_;
    std::multiset<std::size_t> gathered_;
};

Job job_with(std::string p_max = "0.1") {
    return {{"pairs"}, "/", {}, {{"the command", "pairs"}, {"--p-max", std::move(p_max)}}};
}

std::string warnings_of(const test::SerialRunner& runner) {
    std::string text;
    for (const ProgressEvent& event : runner.events) {
        text += std::holds_alternative<Notice>(event) ? std::get<Notice>(event).text.english() : "";
    }
    return text;
}

/// The steps' numbers need not rise, so the ranks first pass through a step with a higher one.
void run_earlier_step(TaskRouter& runner, TaskHandler& handler) {
    runner.begin_step(9, &handler);
    results_of_units<int>(runner, {}, 0, {});
}

/// One process's try at the work. Returns its warnings.
std::string attempt(const fs::path& study, const JobPart& part, Gathering& work,
                    MpiCoordinator* coordinator = nullptr) {
    test::SerialRunner threads;
    Checkpoint checkpoint(study, part, threads);
    CheckpointedTasks tasks = part.shard ? CheckpointedTasks(checkpoint, threads, *part.shard)
                                         : CheckpointedTasks(checkpoint, threads, coordinator);
    TaskRouter runner(threads);
    if (coordinator != nullptr) {
        run_earlier_step(runner, tasks);
    }
    runner.begin_step(1, &tasks);
    runner.run({}, work);
    if (part.shard) {
        checkpoint.finish();
    }
    return warnings_of(threads);
}

void interrupt_after(std::size_t units, const fs::path& study, const JobPart& part, std::size_t width = 1) {
    Gathering work;
    work.width = width;
    work.before_unit = [&] {
        if (work.units_run == units) {
            throw Interrupted();
        }
    };
    QCOMPARE(test::problem_of([&] { attempt(study, part, work); }).value().status, ExitStatus::Interrupted);
}

std::size_t run_shard(const fs::path& study, Shard shard, const Job& job = job_with()) {
    Gathering work;
    attempt(study, {job, shard}, work);
    return work.units_run;
}

std::string audit_of(const fs::path& study) {
    return test::problem_of([&] { complete_shard_set(study); }).value_or(Problem()).cause.english();
}

/// Ranks that are threads.
class Mailboxes {
public:
    class Rank final : public Messenger {
    public:
        Rank(Mailboxes& all, int number) : all_(all), number_(number) {}
        int rank() const override { return number_; }
        int rank_count() const override { return static_cast<int>(all_.boxes_.size()); }
        void send(int rank, std::string_view bytes) override {
            const std::lock_guard lock(all_.mutex_);
            all_.boxes_.at(rank).push_back({number_, std::string(bytes)});
        }
        std::optional<Envelope> receive() override {
            const std::lock_guard lock(all_.mutex_);
            std::vector<Envelope>& box = all_.boxes_.at(number_);
            if (box.empty()) {
                return std::nullopt;
            }
            Envelope message = std::move(box.front());
            box.erase(box.begin());
            return message;
        }

    private:
        Mailboxes& all_;
        int number_;
    };

    explicit Mailboxes(std::size_t ranks) : boxes_(ranks) {}

private:
    std::mutex mutex_;
    std::vector<std::vector<Messenger::Envelope>> boxes_;
};

/// The first rank holds its first unit until `is_ready`, and stays until the worker has left. Returns its
/// warnings.
std::string coordinate_one_worker(Gathering& first, Gathering& second, const Job& workers_job,
                                  const std::function<bool(bool has_left)>& is_ready) {
    const test::ScratchFolder folder;
    Mailboxes mail(2);
    std::atomic<bool> has_left = false;
    const std::jthread worker([&] {
        Mailboxes::Rank messenger(mail, 1);
        run_as_worker(messenger, [&] {
            test::SerialRunner threads;
            MpiWorker handler(messenger, workers_job.id(), threads);
            TaskRouter runner(threads);
            run_earlier_step(runner, handler);
            runner.begin_step(1, &handler);
            runner.run({}, second);
        });
        has_left = true;
    });
    Mailboxes::Rank messenger(mail, 0);
    MpiCoordinator coordinator(messenger);
    coordinator.begin_job(job_with().id());
    first.before_unit = [&] {
        while (!is_ready(has_left)) {
            std::this_thread::sleep_for(1ms);
        }
    };
    std::string warnings = attempt(folder.path(), {job_with()}, first, &coordinator);
    while (!has_left) {
        std::this_thread::sleep_for(1ms);
    }
    return warnings;
}

}  // namespace

class CheckpointTest : public QObject {
    Q_OBJECT
private Q_SLOTS:
    void no_finished_unit_runs_again() {
        const test::ScratchFolder folder;
        interrupt_after(20, folder.path(), {job_with()});
        interrupt_after(15, folder.path(), {job_with()});
        Gathering work;
        QCOMPARE(attempt(folder.path(), {job_with()}, work), "");
        QVERIFY(work.is_whole());
        QCOMPARE(work.units_run, 25);

        Gathering other;
        attempt(folder.path(), {job_with("0.2")}, other);
        QCOMPARE(other.units_run, numbers);
        remove_checkpoints(folder.path(), job_with().id());
        QCOMPARE(checkpoint_files(folder.path()).size(), 1);
    }

    void a_checkpoint_cut_or_damaged_anywhere_gives_the_whole_result() {
        const test::ScratchFolder folder;
        const JobPart part{job_with()};
        interrupt_after(3, folder.path(), part);
        interrupt_after(2, folder.path(), part);
        const fs::path path = checkpoint_files(folder.path()).at(0).path;
        const std::string sound = read_file(path);
        for (std::size_t place = 0; place < sound.size(); ++place) {
            std::string damaged = sound;
            damaged[place] ^= 4;
            for (const std::string& bytes : {damaged, sound.substr(0, place)}) {
                folder.write(fs::relative(path, folder.path()).string(), bytes);
                Gathering work;
                const std::string warnings = attempt(folder.path(), part, work);
                QVERIFY(work.is_whole());
                QVERIFY(work.units_run > numbers - 5);
                QCOMPARE(warnings.find("is damaged") != std::string::npos, bytes == damaged);
                Gathering again;
                QCOMPARE(attempt(folder.path(), part, again), "");
                QVERIFY(again.is_whole());
                QCOMPARE(again.units_run, 0);
            }
        }
    }

    void another_devices_records_serve_only_if_they_are_complete() {
        const test::ScratchFolder folder;
        interrupt_after(5, folder.path(), {job_with()}, 3);
        Gathering narrow;
        VERIFY_CONTAINS(attempt(folder.path(), {job_with()}, narrow), "another kind of device");
        QVERIFY(narrow.is_whole());
        Gathering wide;
        wide.width = 3;
        attempt(folder.path(), {job_with()}, wide);
        QVERIFY(wide.is_whole());
        QCOMPARE(wide.units_run, 0);
    }

    void records_of_another_shortlist_never_serve() {
        const test::ScratchFolder folder;
        for (const auto& [subject, units] : std::vector<std::pair<std::string, std::size_t>>{
                 {"one", numbers}, {"another", numbers}, {"one", 0}}) {
            test::SerialRunner threads;
            Checkpoint checkpoint(folder.path(), {job_with()}, threads);
            CheckpointedTasks tasks(checkpoint, threads, nullptr);
            TaskRouter runner(threads);
            runner.begin_step(1, &tasks, subject);
            Gathering work;
            runner.run({}, work);
            QVERIFY(work.is_whole());
            QCOMPARE(work.units_run, units);
        }
    }

    void a_job_of_the_first_release_keeps_its_id_while_the_format_is_1() {
        const test::ScratchFolder folder;
        const auto job_of = [](const char* key, const char* value, const char* p_max = "0.1") {
            Job job = job_with(p_max);
            job.facts[key] = value;
            return job;
        };
        const Job begun = job_of(fact::build, "0123abcd");
        interrupt_after(3, folder.path(), {begun});
        QCOMPARE(as_begun_in(folder.path(), job_of(fact::format, "1")).id(), begun.id());
        for (const Job& other : {job_of(fact::format, "2"), job_of(fact::format, "1", "0.2")}) {
            QCOMPARE(as_begun_in(folder.path(), other).id(), other.id());
        }
    }

    void a_record_is_written_though_no_other_follows() {
        const test::ScratchFolder folder;
        test::SerialRunner threads;
        Checkpoint running(folder.path(), {job_with()}, threads);
        running.begin_task({{}, "", 2});
        running.save({0, "first"});
        QTRY_VERIFY_WITH_TIMEOUT(Checkpoint(folder.path(), {job_with()}, threads).has_records(), 60'000);
    }

    void small_tasks_take_turns_among_many_shards() {
        const test::ScratchFolder folder;
        for (int number = 1; number <= 8; ++number) {
            test::SerialRunner threads;
            Checkpoint checkpoint(folder.path(), {job_with(), Shard{number, 8}}, threads);
            CheckpointedTasks tasks(checkpoint, threads, Shard{number, 8});
            TaskRouter runner(threads);
            runner.begin_step(1, &tasks);
            Gathering work;
            work.width = numbers / 3;
            for (int task = 0; task < 8; ++task) {
                runner.run({}, work);
            }
            QCOMPARE(work.units_run, 3);
        }
    }

    void an_earlier_job_is_not_merged_in_place_of_a_later_one() {
        const test::ScratchFolder folder;
        run_shard(folder.path(), {1, 1});
        const fs::path earlier = checkpoint_files(folder.path()).at(0).path;
        fs::last_write_time(earlier, fs::last_write_time(earlier) - 1h);
        run_shard(folder.path(), {1, 2}, job_with("0.2"));
        VERIFY_CONTAINS(audit_of(folder.path()), "Shard 2 of 2 is missing");
    }

    void shards_cover_each_unit_once_and_share_the_cost() {
        for (const int count : {1, 3, 7, 70}) {
            const test::ScratchFolder folder;
            std::size_t units = 0;
            for (int number = count; number > 0; --number) {
                units += run_shard(folder.path(), {number, count});
            }
            QCOMPARE(units, numbers);
            QCOMPARE(complete_shard_set(folder.path()).count, count);
            Gathering merged;
            attempt(folder.path(), {job_with()}, merged);
            QVERIFY(merged.is_whole());
            QCOMPARE(merged.units_run, 0);

            std::vector<double> loads(count);
            const std::vector<int> owners = shards_of_units(merged, count);
            for (std::size_t unit = 0; unit < numbers; ++unit) {
                loads.at(owners[unit] - 1) += merged.unit_cost(unit);
            }
            QVERIFY(std::ranges::max(loads) - std::ranges::min(loads) <= 7);
        }
    }

    void the_audit_names_each_shard_that_is_wrong() {
        const test::ScratchFolder folder;
        const fs::path study = folder.path();
        VERIFY_CONTAINS(audit_of(study), "no shards");
        run_shard(study, {1, 6});
        run_shard(study, {6, 6});
        interrupt_after(2, study, {job_with(), Shard{2, 6}});
        run_shard(study, {3, 6}, job_with("0.2"));
        run_shard(study, {1, 2});
        fs::copy(checkpoint_folder(study) / JobPart{job_with(), Shard{1, 6}}.file_name(),
                 checkpoint_folder(study) / "copy.checkpoint");
        const std::string audit = audit_of(study);
        for (const char* part :
             {"Shards 3-5 of 6 are missing", "Shard 2 of 6 is unfinished", "Shard 1 of 6 is doubled",
              "Shard 3 of 6 is foreign", "difference in --p-max", "in the number of shards"}) {
            VERIFY_CONTAINS(audit, part);
        }
        QCOMPARE(unfinished_shards(study, job_with(), 1, 6), (std::vector{2, 3, 4, 5}));

        for (const int number : {2, 3, 4, 5}) {
            run_shard(study, {number, 6});
        }
        QCOMPARE(run_shard(study, {4, 6}), 0);
        QCOMPARE(complete_shard_set(study).warnings.size(), 3);
        Gathering merged;
        attempt(study, {job_with()}, merged);
        QVERIFY(merged.is_whole());

        run_shard(study, {1, 1}, job_with("0.2"));
        VERIFY_CONTAINS(audit_of(study), "two jobs");
    }

    void a_shard_cannot_run_twice_at_once() {
        const test::ScratchFolder folder;
        test::SerialRunner runner;
        const Checkpoint running(folder.path(), {job_with(), Shard{1, 2}}, runner);
        VERIFY_CONTAINS(test::problem_of([&] { run_shard(folder.path(), {1, 2}); }).value().cause,
                        "same part");
        QVERIFY(run_shard(folder.path(), {2, 2}) > 0);
    }

    void a_worker_takes_units_and_gets_the_results_that_it_needs() {
        for (const bool is_needed_later : {false, true}) {
            Gathering first;
            Gathering second;
            first.is_needed_later = second.is_needed_later = is_needed_later;
            std::atomic<int> begun = 0;
            second.before_unit = [&] { ++begun; };
            QCOMPARE(coordinate_one_worker(first, second, job_with(),
                                           [&](bool /*has_left*/) { return begun >= 10; }),
                     "");
            QVERIFY(first.is_whole());
            QCOMPARE(first.units_run + second.units_run, numbers);
            QCOMPARE(second.is_whole(), is_needed_later || first.units_run == 0);
        }
    }

    void the_units_of_a_rank_that_fails_are_done_by_the_first() {
        Gathering first;
        Gathering second;
        second.before_unit = [&] {
            if (second.units_run == 9) {
                throw ResourceError({}, Message::verbatim("No memory is left."), {});
            }
        };
        VERIFY_CONTAINS(coordinate_one_worker(first, second, job_with(), std::identity()),
                        "No memory is left");
        QVERIFY(first.is_whole());
    }

    void a_rank_with_other_data_or_another_device_gets_no_unit() {
        for (const bool has_other_data : {false, true}) {
            Gathering first;
            Gathering second;
            second.width = has_other_data ? 1 : 3;
            VERIFY_CONTAINS(coordinate_one_worker(first, second, job_with(has_other_data ? "0.2" : "0.1"),
                                                  std::identity()),
                            has_other_data ? "other data" : "the same --device");
            QVERIFY(first.is_whole());
            QCOMPARE(second.units_run, 0);
        }
    }
};

QTEST_GUILESS_MAIN(CheckpointTest)
#include "checkpoint_test.moc"
