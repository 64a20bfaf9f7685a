#include "app/cli/console.h"

#include <fmt/core.h>
#include <unistd.h>

#include <cstdio>

#include "core/base/text.h"

namespace interloci {
namespace {

constexpr std::string_view erase_line = "\r\033[K";

/// A closed or full stream must not end an analysis, so failures are passed over.
void put(std::FILE* stream, std::string_view text) {
    std::fwrite(text.data(), 1, text.size(), stream);
    std::fflush(stream);
}

std::string time_left(const TaskProgress& progress) {
    return progress.seconds_left.value_or(0) >= 1
               ? fmt::format(", {} left", readable_duration(*progress.seconds_left).english())
               : "";
}

}  // namespace

void Console::show(const ProgressEvent& event) {
    if (style_ == ProgressStyle::Json) {
        put(stdout, to_json_line(event) + '\n');
    }
    if (style_ != ProgressStyle::Json || std::holds_alternative<Problem>(event)) {
        std::visit([&](const auto& alternative) { show_text(alternative); }, event);
    }
}

void Console::show_text(const TaskProgress& progress) {
    if (style_ == ProgressStyle::None) {
        return;
    }
    if (progress.task.english() != task_) {
        task_ = progress.task.english();
        log_pace_ = {};
        say(task_);
    }
    const int percent = static_cast<int>(100 * progress.fraction);
    if (::isatty(STDERR_FILENO) != 0) {
        put(stderr, fmt::format("{}  [{:<40}] {}%{}", erase_line, std::string(percent * 40 / 100, '#'),
                                percent, time_left(progress)));
        bar_is_showing_ = true;
        return;
    }
    if (log_pace_.takes(progress, since_last_line_.seconds())) {
        say(fmt::format("  {}%{}", percent, time_left(progress)));
    }
}

void Console::show_text(const Notice& notice) {
    if (notice.is_warning) {
        say("Warning: " + notice.text.english());
    } else if (style_ == ProgressStyle::Bar) {
        say(notice.text.english());
    }
}

void Console::show_text(const JobFinished& finished) {
    if (style_ == ProgressStyle::Bar) {
        say(fmt::format("Finished in {}, with a peak of {} MB.",
                        readable_duration(finished.seconds).english(),
                        readable_count(finished.peak_megabytes)));
    }
    for (const std::string& output : finished.outputs) {
        put(stdout, output + '\n');
    }
}

void Console::show_text(const Problem& problem) {
    say((problem.status == ExitStatus::Interrupted ? "" : "Error: ") + problem.message());
}

void Console::say(const std::string& line) {
    put(stderr, fmt::format("{}{}\n", bar_is_showing_ ? erase_line : "", line));
    bar_is_showing_ = false;
    since_last_line_ = {};
}

}  // namespace interloci
