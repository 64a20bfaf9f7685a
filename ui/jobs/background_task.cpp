#include "ui/jobs/background_task.h"

namespace interloci::ui {

BackgroundTask::BackgroundTask() {
    // One for the newest work, and one for abandoned work that is still running.
    pool_.setMaxThreadCount(2);
}

BackgroundTask::~BackgroundTask() {
    pool_.waitForDone();
}

void BackgroundTask::abandon() {
    pool_.clear();
    ++newest_;
    is_busy_ = false;
}

void BackgroundTask::start_delivery(std::function<Delivery()> work) {
    abandon();
    is_busy_ = true;
    pool_.start([this, ticket = newest_, work = std::move(work)] {
        Delivery delivery;
        try {
            delivery = work();
        } catch (const std::exception& exception) {
            delivery = [this, problem = describe(exception)] { Q_EMIT failed(problem); };
        }
        const auto deliver_if_newest = [this, ticket, delivery] {
            if (ticket == newest_) {
                is_busy_ = false;
                delivery();
            }
        };
        QMetaObject::invokeMethod(this, deliver_if_newest, Qt::QueuedConnection);
    });
}

}  // namespace interloci::ui
