#include "core/study/study_writer.h"

#include <fcntl.h>
#include <sys/file.h>
#include <unistd.h>

#include <algorithm>
#include <cerrno>
#include <utility>

#include "core/base/atomic_file.h"
#include "core/base/checksum.h"
#include "core/base/error.h"
#include "core/plan/options.h"
#include "core/study/output_files.h"
#include "core/study/tables/input_tables.h"
#include "core/study/tables/step_tables.h"

namespace interloci {
namespace {

namespace fs = std::filesystem;

void refuse_if_present(const fs::path& path) {
    if (fs::exists(path)) {
        throw InputError(
            path,
            Message::tr("This is in the way: the folder is not a study, and a study would overwrite it."),
            Message::tr("Choose a new or empty folder for the study, or give --overwrite."));
    }
}

/// The step's own tables, and those that a run may write beside them.
std::vector<std::string_view> tables_of(const StepDeclaration& step) {
    std::vector<std::string_view> tables = step.tables;
    tables.insert(tables.end(), ancestry_tables.begin(), ancestry_tables.end());
    if (step.step == Step::Qc) {
        tables.insert(tables.end(), qc_detail_tables.begin(), qc_detail_tables.end());
    }
    return tables;
}

}  // namespace

fs::path prepare_study_folder(const fs::path& study, bool may_overwrite) {
    if (fs::exists(study) && !fs::is_directory(study)) {
        throw InputError(study, Message::tr("This is a file, and a study is a folder."),
                         Message::tr("Choose a new or empty folder for the study."));
    }
    if (!may_overwrite && !fs::exists(manifest_path(study))) {
        refuse_if_present(run_folder(study, 1));
        refuse_if_present(study / StudyWriter::report_name);
        for (const StepDeclaration& step : step_declarations()) {
            for (const std::string_view table : tables_of(step)) {
                refuse_if_present(study / table);
            }
        }
    }
    make_folder(study);
    return study;
}

StudyLock::StudyLock(const fs::path& study, Holder holder)
    : descriptor_(::open((study / ".lock").c_str(), O_RDWR | O_CREAT | O_CLOEXEC, 0666)) {
    if (descriptor_ < 0) {
        throw_write_error(study, errno);
    }
    // Some cluster file systems have no locks. Only a lock that is held stops the run.
    if (::flock(descriptor_, (holder == Holder::Shard ? LOCK_SH : LOCK_EX) | LOCK_NB) != 0 &&
        errno == EWOULDBLOCK) {
        ::close(descriptor_);
        throw InputError(study, Message::tr("Another analysis is writing to this study."),
                         Message::tr("Wait for it to end, or choose another folder."));
    }
}

StudyLock::~StudyLock() {
    ::close(descriptor_);
}

StudyWriter::StudyWriter(const fs::path& study, RunRecord run, ProgressSink sink)
    : study_(prepare_study_folder(study, run.options.contains(option::overwrite.name))),
      lock_(study_),
      sink_(std::move(sink)),
      seconds_before_(run.seconds) {
    if (fs::exists(manifest_path(study_))) {
        manifest_ = read_manifest(study_);
    }
    for (const auto& [step, id] : manifest_.run_ids) {
        // That run may have stopped between saving study.json and copying its tables to the top.
        const RunRecord& last = manifest_.runs.back();
        if (id == last.id && last.state != RunState::Finished && fs::exists(run_folder(study_, id))) {
            copy_to_top(step_declaration(step));
        }
    }
    remove_abandoned_files(study_);
    if (!manifest_.runs.empty()) {
        remove_abandoned_files(folder());
    }
    if (!manifest_.runs.empty() && record().is_continued_by(run.job)) {
        continue_last_run(std::move(run));
    } else {
        run.id = manifest_.runs.empty() ? 1 : manifest_.runs.back().id + 1;
        while (fs::exists(run_folder(study_, run.id))) {
            ++run.id;  // That folder is not one of this study's runs.
        }
        manifest_.runs.push_back(std::move(run));
    }
    save();
    make_folder(folder());
}

/// The record of its published steps stays until they are published again.
void StudyWriter::continue_last_run(RunRecord run) {
    RunRecord& last = record();
    seconds_before_ += last.seconds;
    last.state = RunState::Unfinished;
    last.arguments = std::move(run.arguments);
    last.options = std::move(run.options);
    last.directory = std::move(run.directory);
    last.inputs = std::move(run.inputs);
    last.warnings = std::move(run.warnings);
    for (const auto& [name, checksum] : last.tables) {
        // The run writes its tables again.
        if (const fs::path table = folder() / name; fs::exists(table) && file_checksum(table) != checksum) {
            keep_with_run(table, folder(), sink_);
        }
    }
}

void StudyWriter::publish(const StepDeclaration& step) {
    for (const std::string_view table : tables_of(step)) {
        if (fs::exists(folder() / table)) {
            record().tables[std::string(table)] = file_checksum(folder() / table);
        }
    }
    manifest_.run_ids[step.step] = record().id;
    save();
    copy_to_top(step);
}

void StudyWriter::publish_report() const {
    update_top_copy(study_, manifest_.runs.back().id, report_name, sink_);
}

void StudyWriter::finish(RunState state) {
    record().state = state;
    save();
}

void StudyWriter::copy_to_top(const StepDeclaration& step) const {
    // Copies and not links, so that a table edited in a spreadsheet leaves the run's own record as it was.
    const int run_id = manifest_.run_ids.at(step.step);
    for (const std::string_view table : tables_of(step)) {
        // The principal components stay until a run finds others.
        if (std::ranges::count(ancestry_tables, table) == 0 ||
            fs::exists(run_folder(study_, run_id) / table)) {
            update_top_copy(study_, run_id, table, sink_);
        }
    }
}

void StudyWriter::save() {
    record().seconds = seconds_before_ + stopwatch_.seconds();
    write_manifest(study_, manifest_);
}

}  // namespace interloci
