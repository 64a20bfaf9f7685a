#include "core/study/output_files.h"

#include <fmt/core.h>

#include <algorithm>
#include <fstream>
#include <utility>

#include "core/base/atomic_file.h"
#include "core/base/checksum.h"
#include "core/base/error.h"
#include "core/base/input_file.h"
#include "core/study/manifest.h"

namespace interloci {
namespace {

namespace fs = std::filesystem;

/// True for a broken link too.
bool is_taken(const fs::path& path) {
    std::error_code absent;
    return fs::exists(fs::symlink_status(path, absent));
}

fs::path ledger_of(const fs::path& file) {
    return file.parent_path() / ".interloci-checksums";
}

std::string ledger_line(const fs::path& file, std::string_view command) {
    return fmt::format("{}\t{}\t{}\n", file_checksum(file), command, file.filename().string());
}

/// Newest first.
std::vector<fs::path> run_folders(const fs::path& study) {
    std::vector<fs::path> folders;
    if (fs::exists(manifest_path(study))) {
        for (const RunRecord& run : read_manifest(study).runs) {
            folders.insert(folders.begin(), run_folder(study, run.id));
        }
    }
    return folders;
}

/// Whether `command` wrote the file as it now is, or it is the copy of a file that one of `runs` holds.
bool is_replaceable(const fs::path& file, std::string_view command, const std::vector<fs::path>& runs) {
    if (!fs::is_regular_file(fs::symlink_status(file))) {
        return false;
    }
    const auto holds_it = [&](const fs::path& run) {
        std::error_code absent;
        const fs::path original = run / file.filename();
        return fs::file_size(original, absent) == fs::file_size(file) &&
               file_checksum(original) == file_checksum(file);
    };
    return std::ranges::any_of(runs, holds_it) ||
           (fs::exists(ledger_of(file)) &&
            read_file(ledger_of(file)).find(ledger_line(file, command)) != std::string::npos);
}

}  // namespace

OutputFiles::OutputFiles(std::string_view command, std::vector<fs::path> files, bool may_overwrite)
    : command_(command), files_(std::move(files)) {
    for (const fs::path& file : files_) {
        if (!is_taken(file)) {
            continue;
        }
        if (fs::exists(file) && !fs::is_regular_file(file)) {
            throw InputError(file, Message::tr("This is a folder or a device, and the output is a file."),
                             Message::tr("Give another --out."));
        }
        const bool is_report = file.filename() == report_file;
        if (!may_overwrite &&
            !is_replaceable(file, command_,
                            is_report ? run_folders(file.parent_path()) : std::vector<fs::path>())) {
            throw InputError(
                file,
                Message::tr("This file exists, and %1 did not write it, or it has been changed since.")
                    .arg(command_),
                Message::tr("Give another --out, or --overwrite to replace it."));
        }
    }
}

void OutputFiles::prepare() const {
    for (const fs::path& file : files_) {
        make_folder(fs::absolute(file).parent_path());
        const AtomicFile trial(file);
    }
}

void OutputFiles::record() const {
    // Appending lets commands that share a folder run at the same time. If it fails the file is whole all the
    // same, and replacing it will take --overwrite.
    for (const fs::path& file : files_) {
        if (fs::exists(file)) {
            std::ofstream(ledger_of(file), std::ios::app) << ledger_line(file, command_);
        }
    }
}

void keep_with_run(const fs::path& file, const fs::path& run, const ProgressSink& sink) {
    make_folder(run / "kept");
    fs::path kept = run / "kept" / file.filename();
    for (int number = 2; is_taken(kept); ++number) {
        kept.replace_filename(
            fmt::format("{}-{}{}", file.stem().string(), number, file.extension().string()));
    }
    std::error_code error;
    fs::rename(file, kept, error);
    if (error) {
        throw_write_error(kept, error.value());
    }
    if (sink) {
        sink(Notice{false, Message::tr("%1 differs from what the runs saved, and is kept as %2.")
                               .arg(file.filename().string(), kept.string())});
    }
}

void update_top_copy(const fs::path& study, int run_id, std::string_view name, const ProgressSink& sink) {
    const fs::path own = run_folder(study, run_id);
    const fs::path top = study / name;
    const bool is_written = fs::exists(own / name);
    if (is_taken(top)) {
        std::vector<fs::path> runs = run_folders(study);
        const auto has_name = [&](const fs::path& run) { return run != own && fs::exists(run / name); };
        const bool lacks_a_run =
            std::erase_if(runs, [](const fs::path& run) { return !fs::exists(run); }) > 0;
        const auto source = std::ranges::find_if(runs, has_name);
        if (!is_written && source == runs.end() && !lacks_a_run) {
            return;  // The user added it, and it is not in the way.
        }
        if (!is_replaceable(top, "report", runs)) {
            keep_with_run(top, source != runs.end() ? *source : (runs.size() > 1 ? runs[1] : own), sink);
        }
    }
    if (is_written) {
        copy_file_atomically(own / name, top);
    } else {
        fs::remove(top);
    }
}

}  // namespace interloci
