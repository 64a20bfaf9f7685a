#pragma once

#include "ui/jobs/background_task.h"

namespace interloci::ui {

/// Works on a few rows at once, so that nothing flickers, and on many off the window's thread.
class Worker : public BackgroundTask {
public:
    static constexpr std::size_t most_rows_at_once = 20'000;
    /// As `rows`, for work that must never be done at once.
    static constexpr std::size_t reads_files = most_rows_at_once + 1;

    template <class Work, class Done>
    void run(std::size_t rows, Work work, Done done) {
        if (rows > most_rows_at_once) {
            start(std::move(work), std::move(done));
            return;
        }
        abandon();
        try {
            done(work());
        } catch (const std::exception& exception) {
            Q_EMIT failed(describe(exception));
        }
    }
};

}  // namespace interloci::ui
