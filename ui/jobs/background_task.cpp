#include "ui/jobs/background_task.h"

#include <QtConcurrentRun>

namespace interloci::ui {

BackgroundTask::BackgroundTask() {
    // One for the newest work, and one for abandoned work that is still running.
    pool_.setMaxThreadCount(2);
    connect(&newest_, &QFutureWatcherBase::finished, this, [this] {
        if (std::exchange(is_busy_, false)) {
            newest_.future().takeResult()();
        }
    });
}

BackgroundTask::~BackgroundTask() {
    pool_.waitForDone();
}

void BackgroundTask::abandon() {
    newest_.cancel();
    is_busy_ = false;
}

void BackgroundTask::start_delivery(std::function<Delivery()> work) {
    abandon();
    is_busy_ = true;
    newest_.setFuture(QtConcurrent::run(&pool_, [this, work = std::move(work)]() -> Delivery {
        try {
            return work();
        } catch (const std::exception& exception) {
            return [this, problem = describe(exception)] { Q_EMIT failed(problem); };
        }
    }));
}

}  // namespace interloci::ui
