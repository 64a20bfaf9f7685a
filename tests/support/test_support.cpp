#include "tests/support/test_support.h"

#include <fmt/core.h>

#include <algorithm>

#include "core/base/atomic_file.h"

namespace interloci::test {

std::filesystem::path ScratchFolder::path(std::string_view name) const {
    const std::filesystem::path folder = folder_.path().toStdString();
    return name.empty() ? folder : folder / name;
}

std::filesystem::path ScratchFolder::write(std::string_view name, std::string_view bytes) const {
    write_file_atomically(path(name), bytes);
    return path(name);
}

std::filesystem::path case_file(std::string_view name) {
    return std::filesystem::path(INTERLOCI_SOURCE_DIR) / "tests/cases" / name;
}

std::filesystem::path shared_data(std::string_view name) {
    return std::filesystem::path(INTERLOCI_SOURCE_DIR).parent_path() / "shared" / "data" / name;
}

std::optional<Problem> problem_of(const std::function<void()>& action) {
    try {
        action();
    } catch (const std::exception& exception) {
        return describe(exception);
    }
    return std::nullopt;
}

void SerialRunner::run(const Message& /*task*/, UnitWork& work) {
    for (std::size_t unit = work.unit_count(); unit-- > 0;) {
        stop.throw_if_requested();
        work.run_unit(unit, 0);
    }
}

std::string absence(std::string_view text, std::string_view part) {
    return text.find(part) != std::string_view::npos ? "" : fmt::format("'{}' is not in: {}", part, text);
}

std::string difference(double actual, double expected, double tolerance, double floor) {
    if (std::abs(actual - expected) <= tolerance * std::max(std::abs(expected), floor)) {
        return {};
    }
    return fmt::format("{} is not within {} of {}", actual, tolerance, expected);
}

}  // namespace interloci::test
