#pragma once

#include <filesystem>
#include <string_view>

#include "core/base/progress.h"
#include "core/base/stopwatch.h"
#include "core/study/manifest.h"
#include "core/study/tables/step_tables.h"

namespace interloci {

/// Makes the folder and returns it. Unless `may_overwrite`, throws InputError if it is no study and has files
/// with the names of a study's.
std::filesystem::path prepare_study_folder(const std::filesystem::path& study, bool may_overwrite = false);

/// Keeps other writers out of a study for as long as it lives. The system frees it if the process dies.
class StudyLock {
public:
    /// Shards write files of their own, and so do not keep each other out.
    enum class Holder { Writer, Shard };

    /// Throws InputError if another process holds it.
    explicit StudyLock(const std::filesystem::path& study, Holder holder = Holder::Writer);
    ~StudyLock();
    StudyLock(const StudyLock&) = delete;
    StudyLock& operator=(const StudyLock&) = delete;

private:
    int descriptor_;
};

/// One run's access to a study. A step writes its tables into folder(), and publish() makes them the study's.
/// A run that stops at any point leaves the study as it was after its last publish().
class StudyWriter {
public:
    static constexpr std::string_view report_name = report_file;

    /// Opens or makes the study and adds the run. If the last run is the same job and unfinished, it
    /// continues that one. `sink` hears of edited files that are moved aside. Throws as
    /// prepare_study_folder() does.
    StudyWriter(const std::filesystem::path& study, RunRecord run, ProgressSink sink = {});

    const std::filesystem::path& study() const { return study_; }
    std::filesystem::path folder() const { return run_folder(study_, manifest_.runs.back().id); }

    /// Changes are saved by the next publish() or finish().
    RunRecord& record() { return manifest_.runs.back(); }

    /// Null in a new study.
    const RunRecord* run_before() const {
        return manifest_.runs.size() > 1 ? &manifest_.runs.rbegin()[1] : nullptr;
    }

    /// Records the checksums of the step's tables, and copies them to the top of the study.
    void publish(const StepDeclaration& step);
    void publish(Step step) { publish(step_declaration(step)); }
    /// Copies the report in folder() to the top of the study.
    void publish_report() const;
    void finish(RunState state);

private:
    void continue_last_run(RunRecord run);
    void copy_to_top(const StepDeclaration& step) const;
    void save();

    std::filesystem::path study_;
    StudyLock lock_;
    ProgressSink sink_;
    Manifest manifest_;
    Stopwatch stopwatch_;
    double seconds_before_;
};

}  // namespace interloci
