#include "core/study/recorded_paths.h"

namespace interloci {
namespace {

namespace fs = std::filesystem;

/// For a run that recorded no directory. `given` names a file that was read, its prefix, its folder, or a
/// pattern for it.
std::string guessed_path(const std::string& given, const std::vector<InputRecord>& inputs) {
    if (fs::path(given).is_absolute() || inputs.empty()) {
        return given;
    }
    std::string tail;
    for (const fs::path& part : fs::path(given).lexically_normal()) {
        if (part != ".." && part != "." && !part.empty()) {
            tail += '/' + part.string();
        }
    }
    if (tail.empty()) {
        return fs::path(inputs.front().path).parent_path();
    }
    // Of traits.txt and old/traits.txt, both read, the shorter is meant by "traits.txt".
    std::string exact;
    for (const InputRecord& file : inputs) {
        if (file.path.ends_with(tail) && (exact.empty() || file.path.size() < exact.size())) {
            exact = file.path;
        }
    }
    if (!exact.empty()) {
        return exact;
    }
    const std::string stem = tail.substr(0, tail.find('*'));
    for (const std::string& start : {stem + '.', stem + '/', stem}) {
        for (const InputRecord& file : inputs) {
            if (const std::size_t place = file.path.rfind(start); place != std::string::npos) {
                return file.path.substr(0, place) + tail;
            }
        }
    }
    return given;
}

}  // namespace

std::string whole_path(const RunRecord& run, const std::string& given) {
    return run.directory.empty() ? guessed_path(given, run.inputs)
                                 : (fs::path(run.directory) / given).string();
}

fs::path path_given(const RunRecord& run, const OptionDeclaration& option) {
    const auto given = run.options.find(option.name);
    return given == run.options.end() || given->second.empty() ? "" : whole_path(run, given->second);
}

}  // namespace interloci
