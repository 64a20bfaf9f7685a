#pragma once

#include "core/base/progress.h"

namespace interloci {

/// Decides which progress reports of one task get a line in a log: the first estimate of a long task, one for
/// each tenth, and any that halves or doubles the estimate last logged. The first estimate can be several
/// times too long, and the first tenth of a genome's pairs can take hours. Any report gets one after a minute
/// of silence.
class LogPace {
public:
    bool takes(const TaskProgress& progress, double seconds_silent) {
        constexpr double longest_silence = 60;
        constexpr double long_task_seconds = 10;
        const double seconds = progress.seconds_left.value_or(0);
        const int tenth = static_cast<int>(100 * progress.fraction) / 10;
        const bool has_moved = seconds <= seconds_logged_ / 2 || seconds >= seconds_logged_ * 2;
        const bool is_news = seconds >= long_task_seconds && (tenth >= next_tenth_ || has_moved);
        if (!is_news && seconds_silent < longest_silence) {
            return false;
        }
        next_tenth_ = tenth + 1;
        seconds_logged_ = seconds;
        return true;
    }

private:
    int next_tenth_ = 0;
    double seconds_logged_ = 0;
};

}  // namespace interloci
