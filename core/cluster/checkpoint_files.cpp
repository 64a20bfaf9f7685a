#include "core/cluster/checkpoint_files.h"

#include <algorithm>

#include "core/cluster/block_log.h"

namespace interloci {

namespace fs = std::filesystem;

fs::path checkpoint_folder(const fs::path& study) {
    return study / "checkpoints";
}

bool CheckpointFile::is_finished() const {
    bool ends_with_mark = false;
    read_blocks(path, [&](std::uint64_t /*start*/, std::string_view block) {
        ends_with_mark = block == finished_mark;
        return true;
    });
    return ends_with_mark;
}

std::vector<CheckpointFile> checkpoint_files(const fs::path& study) {
    std::vector<CheckpointFile> files;
    std::error_code absent;
    for (const fs::directory_entry& entry : fs::directory_iterator(checkpoint_folder(study), absent)) {
        if (entry.is_regular_file() && entry.path().extension() == ".checkpoint") {
            CheckpointFile& file = files.emplace_back(CheckpointFile{entry.path(), std::nullopt});
            read_blocks(file.path, [&](std::uint64_t /*start*/, std::string_view block) {
                file.part = JobPart::from_text(block);
                return false;
            });
        }
    }
    std::ranges::sort(files, {}, &CheckpointFile::path);
    return files;
}

Job as_begun_in(const fs::path& study, Job job) {
    for (const CheckpointFile& file : checkpoint_files(study)) {
        if (file.part && file.part->job.facts.contains(fact::build)) {
            auto facts = file.part->job.facts;
            facts.erase(fact::build);
            facts[fact::format] = "1";
            if (facts == job.facts) {
                job.facts = file.part->job.facts;
                break;
            }
        }
    }
    return job;
}

void remove_checkpoints(const fs::path& study, std::string_view job_id) {
    // What cannot be removed only takes room.
    std::error_code ignored;
    for (const CheckpointFile& file : checkpoint_files(study)) {
        if (file.part ? file.part->job.id() == job_id : file.path.filename().string().starts_with(job_id)) {
            fs::remove(file.path, ignored);
        }
    }
    fs::remove(checkpoint_folder(study), ignored);
}

}  // namespace interloci
