#pragma once

#include <memory>
#include <utility>

#include "core/base/cancellation.h"
#include "ui/jobs/background_task.h"

namespace interloci::ui {

/// A BackgroundTask for long reads: work that is no longer wanted is asked to stop, so nothing waits for it.
class CancellableTask : public BackgroundTask {
public:
    ~CancellableTask() override { stop_->request(); }

    /// As start(), but `work` takes a `const Cancellation&`.
    template <class Work, class Done>
    void restart(Work work, Done done) {
        stop();
        start([work = std::move(work), own = stop_] { return work(*own); }, std::move(done));
    }

    void stop() {
        abandon();
        std::exchange(stop_, std::make_shared<Cancellation>())->request();
    }

private:
    std::shared_ptr<Cancellation> stop_ = std::make_shared<Cancellation>();
};

}  // namespace interloci::ui
