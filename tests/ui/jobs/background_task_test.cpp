#include "ui/jobs/background_task.h"

#include <QSemaphore>
#include <QThread>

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

    void an_error_arrives_as_a_problem() {
        BackgroundTask task;
        std::string message;
        connect(&task, &BackgroundTask::failed, this,
                [&](const Problem& problem) { message = problem.message(); });
        task.start([]() -> int { throw InputError("a.bim", 3, "It is cut.", "Copy it again."); },
                   [](int /*result*/) { QFAIL("There is no result"); });
        QTRY_VERIFY(!task.is_busy());
        QCOMPARE(message, "a.bim, line 3: It is cut. Copy it again.");
    }
};

QTEST_GUILESS_MAIN(BackgroundTaskTest)
#include "background_task_test.moc"
