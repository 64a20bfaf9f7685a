#pragma once

#include <QFutureWatcher>
#include <QObject>
#include <QThreadPool>
#include <functional>
#include <memory>
#include <utility>

#include "core/base/error.h"

namespace interloci::ui {

/// Runs work off the window's thread and hands the outcome back on it. Only the newest work's outcome
/// arrives: a slow read of one file can never overwrite that of the file chosen after it.
class BackgroundTask : public QObject {
    Q_OBJECT
public:
    BackgroundTask();
    /// Waits for work that has begun, so that a file is never left half written.
    ~BackgroundTask() override;

    /// Later calls `done` with what `work` returned, or emits failed() if it threw. `work` must own all that
    /// it uses.
    template <class Work, class Done>
    void start(Work work, Done done) {
        start_delivery([work = std::move(work), done = std::move(done)]() -> Delivery {
            return [done, result = std::make_shared<decltype(work())>(work())] { done(std::move(*result)); };
        });
    }

    /// Drops the outcome of the current work, which does not start if it has not yet.
    void abandon();

    bool is_busy() const { return is_busy_; }

Q_SIGNALS:
    void failed(const interloci::Problem& problem);

private:
    using Delivery = std::function<void()>;
    void start_delivery(std::function<Delivery()> work);

    QThreadPool pool_;
    QFutureWatcher<Delivery> newest_;
    bool is_busy_ = false;
};

}  // namespace interloci::ui
