#include "ui/jobs/background_task.h"

#include <QSemaphore>
#include <QThread>
#include <atomic>
#include <memory>

#include "tests/support/test_support.h"

using namespace interloci;
using namespace interloci::ui;

class BackgroundTaskTest : public QObject {
    Q_OBJECT
private Q_SLOTS:
    void work_runs_on_another_thread_and_its_result_arrives_on_this_one() {
        BackgroundTask task;
        QThread* worker = nullptr;
        QThread* receiver = nullptr;
        task.start([] { return QThread::currentThread(); },
                   [&](QThread* result) {
                       worker = result;
                       receiver = QThread::currentThread();
                   });
        QVERIFY(task.is_busy());
        QTRY_VERIFY(!task.is_busy());
        QVERIFY(worker != nullptr && worker != thread());
        QCOMPARE(receiver, thread());
    }

    void a_slow_result_never_overwrites_a_newer_one() {
        QSemaphore has_begun;
        QSemaphore may_end;
        std::vector<int> results;
        const auto keep = [&](int result) { results.push_back(result); };
        BackgroundTask task;
        task.start(
            [&] {
                has_begun.release();
                may_end.acquire();
                return 1;
            },
            keep);
        has_begun.acquire();
        task.start([] { return 2; }, keep);
        const bool newer_arrived = QTest::qWaitFor([&] { return !task.is_busy(); });
        may_end.release();
        QVERIFY(newer_arrived);
        QTest::qWait(200);  // time for the older result to arrive, were it delivered
        QCOMPARE(results, std::vector{2});
    }

    void a_result_that_is_already_on_its_way_can_be_dropped() {
        std::vector<int> results;
        const auto keep = [&](int result) { results.push_back(result); };
        BackgroundTask task;
        for (const bool is_replaced : {false, true}) {
            task.start([] { return 1; }, keep);
            QThread::msleep(100);
            is_replaced ? task.start([] { return 2; }, keep) : task.abandon();
            QTRY_VERIFY(!task.is_busy());
            QTest::qWait(50);
        }
        QCOMPARE(results, std::vector{2});
    }

    void a_result_that_only_moves_can_start_more_work() {
        BackgroundTask task;
        int last = 0;
        task.start([] { return std::make_unique<int>(4); },
                   [&](std::unique_ptr<int> first) {
                       task.start([value = *first] { return value + 1; }, [&](int next) { last = next; });
                   });
        QTRY_COMPARE(last, 5);
        QVERIFY(!task.is_busy());
    }

    void work_ends_before_its_task_does_and_delivers_nothing() {
        std::atomic<bool> has_ended = false;
        {
            BackgroundTask task;
            task.start(
                [&] {
                    QThread::msleep(50);
                    return has_ended = true;
                },
                [](bool /*result*/) { QFAIL("The task is gone"); });
        }
        QVERIFY(has_ended);
        QTest::qWait(50);
    }

    void an_error_arrives_as_a_problem() {
        BackgroundTask task;
        std::string message;
        connect(&task, &BackgroundTask::failed, this,
                [&](const Problem& problem) { message = problem.message(); });
        task.start(
            []() -> int {
                throw InputError("a.bim", 3, Message::tr("It is cut."), Message::tr("Copy it again."));
            },
            [](int /*result*/) { QFAIL("There is no result"); });
        QTRY_VERIFY(!task.is_busy());
        QCOMPARE(message, "a.bim, line 3: It is cut. Copy it again.");
    }
};

QTEST_GUILESS_MAIN(BackgroundTaskTest)
#include "background_task_test.moc"
