#include "core/study/study_writer.h"

#include <fcntl.h>
#include <sys/file.h>
#include <unistd.h>

#include <algorithm>
#include <cerrno>
#include <utility>

#include "core/base/atomic_file.h"
#include "core/base/error.h"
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
            Message::tr("Choose a new or empty folder for the study."));
    }
}

/// The tables that a run may or may not write beside the step's own.
std::vector<std::string_view> optional_tables(Step step) {
    std::vector<std::string_view> tables(ancestry_tables.begin(), ancestry_tables.end());
    if (step == Step::Qc) {
        tables.insert(tables.end(), qc_detail_tables.begin(), qc_detail_tables.end());
    }
    return tables;
}

}  // namespace

fs::path prepare_study_folder(const fs::path& study) {
    if (fs::exists(study) && !fs::is_directory(study)) {
        throw InputError(study, Message::tr("This is a file, and a study is a folder."),
                         Message::tr("Choose a new or empty folder for the study."));
    }
    if (!fs::exists(manifest_path(study))) {
        refuse_if_present(run_folder(study, 1));
        refuse_if_present(study / StudyWriter::report_name);
        for (const std::string_view table : optional_tables(Step::Qc)) {
            refuse_if_present(study / table);
        }
        for (const StepDeclaration& step : step_declarations()) {
            for (const std::string_view table : step.tables) {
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

StudyWriter::StudyWriter(const fs::path& study, RunRecord run)
    : study_(prepare_study_folder(study)), lock_(study_), seconds_before_(run.seconds) {
    if (fs::exists(manifest_path(study_))) {
        manifest_ = read_manifest(study_);
    }
    for (const auto& [step, id] : manifest_.run_ids) {
        // That run may have stopped between saving study.json and copying its tables to the top.
        const RunRecord& last = manifest_.runs.back();
        if (id == last.id && last.state != RunState::Finished && fs::exists(run_folder(study_, id))) {
            copy_to_top(step);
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
        manifest_.runs.push_back(std::move(run));
    }
    save();
    make_folder(folder());
}

/// What it records of the steps that it has published stays until they are published again.
void StudyWriter::continue_last_run(RunRecord run) {
    RunRecord& last = record();
    seconds_before_ += last.seconds;
    last.state = RunState::Unfinished;
    last.arguments = std::move(run.arguments);
    last.options = std::move(run.options);
    last.directory = std::move(run.directory);
    last.inputs = std::move(run.inputs);
    last.warnings = std::move(run.warnings);
}

void StudyWriter::publish(Step step) {
    manifest_.run_ids[step] = record().id;
    save();
    copy_to_top(step);
}

void StudyWriter::publish_report() const {
    copy_file_atomically(folder() / report_name, study_ / report_name);
}

void StudyWriter::finish(RunState state) {
    record().state = state;
    save();
}

void StudyWriter::copy_to_top(Step step) const {
    // Copies and not links, so that a table edited in a spreadsheet leaves the run's own record as it was.
    for (const std::string_view table : step_declaration(step).tables) {
        const fs::path written = run_folder(study_, manifest_.run_ids.at(step)) / table;
        if (fs::exists(written)) {
            copy_file_atomically(written, study_ / table);
        } else {
            // Not every run writes every table, and an earlier run's must not pass for this one's.
            fs::remove(study_ / table);
        }
    }
    for (const std::string_view table : optional_tables(step)) {
        const fs::path own = run_folder(study_, manifest_.run_ids.at(step)) / table;
        if (fs::exists(own)) {
            copy_file_atomically(own, study_ / table);
        } else if (std::ranges::count(qc_detail_tables, table) > 0) {
            fs::remove(study_ / table);  // It would pass for a part of the new qc.tsv.
        }
    }
}

void StudyWriter::save() {
    record().seconds = seconds_before_ + stopwatch_.seconds();
    write_manifest(study_, manifest_);
}

}  // namespace interloci
