#pragma once

#include <string>
#include <string_view>

#include "core/base/log_pace.h"
#include "core/base/progress.h"
#include "core/base/stopwatch.h"
#include "core/plan/options.h"

namespace interloci {

/// Shows a job's events as --progress asks. Paths of results, or the JSON lines, go to standard output, and
/// all else to standard error. Warnings and errors are never hidden.
class Console {
public:
    void set_style(ProgressStyle style) { style_ = style; }
    void show(const ProgressEvent& event);

private:
    void show_text(const TaskProgress& progress);
    void show_text(const Notice& notice);
    void show_text(const JobFinished& finished);
    void show_text(const Problem& problem);
    void show_text(const TrainingEpoch& /*epoch*/) {}
    void show_text(const StepSaved& /*saved*/) {}
    void say(const std::string& line);

    ProgressStyle style_ = ProgressStyle::Bar;
    std::string task_;
    LogPace log_pace_;
    Stopwatch since_last_line_;
    bool bar_is_showing_ = false;
};

}  // namespace interloci
