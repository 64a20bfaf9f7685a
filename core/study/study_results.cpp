#include "core/study/study_results.h"

#include <algorithm>
#include <future>
#include <optional>
#include <utility>

#include "core/study/manifest.h"
#include "core/study/tables/step_tables.h"

namespace interloci {
namespace {

StudyResults read_steps(const std::filesystem::path& folder, std::optional<Step> only) {
    Manifest manifest = read_manifest(folder);
    StudyResults results;
    results.folder = folder;
    results.runs = std::move(manifest.runs);
    results.run_ids = std::move(manifest.run_ids);
    // Each step fills a part of its own, so they are read side by side.
    std::vector<std::future<void>> readers;
    for (const auto& [step, id] : results.run_ids) {
        if (only.value_or(step) == step) {
            readers.push_back(std::async(std::launch::async | std::launch::deferred, read_step_tables, step,
                                         tables_folder(folder, id), std::ref(results)));
        }
    }
    for (std::future<void>& reader : readers) {
        reader.get();
    }
    return results;
}

}  // namespace

const RunRecord* StudyResults::run_of(Step step) const {
    const auto id = run_ids.find(step);
    if (id == run_ids.end()) {
        return nullptr;
    }
    const auto run = std::ranges::find(runs, id->second, &RunRecord::id);
    return run == runs.end() ? nullptr : &*run;
}

const RunRecord* StudyResults::newest_run() const {
    const auto newest = std::ranges::max_element(run_ids, {}, [](const auto& entry) { return entry.second; });
    return newest == run_ids.end() ? nullptr : run_of(newest->first);
}

const RunRecord& StudyResults::origin_of(const RunRecord& run) const {
    const auto found =
        std::ranges::find(runs, run.replication ? run.replication->discovery_run : run.id, &RunRecord::id);
    return found == runs.end() ? run : *found;
}

bool StudyResults::is_stale(Step step) const {
    const RunRecord* run = run_of(step);
    return run != nullptr && run->data.fingerprint != newest_run()->data.fingerprint;
}

StudyResults read_study(const std::filesystem::path& folder) {
    return read_steps(folder, std::nullopt);
}

StudyResults read_study(const std::filesystem::path& folder, Step only) {
    return read_steps(folder, only);
}

}  // namespace interloci
