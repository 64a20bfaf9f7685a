#pragma once

#include <QTemporaryDir>
#include <QTest>
#include <cmath>
#include <filesystem>
#include <functional>
#include <mutex>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "core/work/work_units.h"

namespace interloci::test {

/// A folder that is removed with this object.
class ScratchFolder {
public:
    std::filesystem::path path(std::string_view name = {}) const;
    /// Writes a file and returns its path.
    std::filesystem::path write(std::string_view name, std::string_view bytes) const;

private:
    QTemporaryDir folder_;
};

/// A path under tests/cases, which holds small studies from real bug reports: "sheep-autosomes/d.ped".
std::filesystem::path case_file(std::string_view name);

/// A path under ../shared/data, which is no part of the repository. Guard its use with REQUIRE_FILE.
std::filesystem::path shared_data(std::string_view name);

/// What `action` throws, or nothing.
std::optional<Problem> problem_of(const std::function<void()>& action);

/// Runs units on the calling thread, last first, so that work which depends on their order shows it.
class SerialRunner final : public UnitRunner {
public:
    void run(const Message& task, UnitWork& work) override;
    std::size_t worker_count() const override { return 1; }
    const Cancellation& cancellation() const override { return stop; }
    void report(const ProgressEvent& event) override { events.push_back(event); }

    Cancellation stop;
    std::vector<ProgressEvent> events;
};

/// Empty if the numbers agree within `tolerance`, relative to the larger of |expected| and `floor`.
std::string difference(double actual, double expected, double tolerance, double floor = 0);

/// Empty if `text` holds `part`.
std::string absence(std::string_view text, std::string_view part);

template <std::same_as<Message> Text>
std::string absence(const Text& text, std::string_view part) {
    return absence(text.english(), part);
}

}  // namespace interloci::test

/// Skips the test if a program that ./test.sh installs is missing. Under .ci/run it fails instead.
#define REQUIRE_TOOL(is_present, name)                                                    \
    if (!(is_present)) {                                                                  \
        QVERIFY2(!qEnvironmentVariableIsSet("INTERLOCI_REQUIRE_TOOLS"), "Missing " name); \
        QSKIP("Missing " name);                                                           \
    }

#define REQUIRE_FILE(path)                             \
    if (!std::filesystem::exists(path)) {              \
        QSKIP(("Missing " + (path).string()).c_str()); \
    }

/// COMPARE_NEAR(actual, expected, relative tolerance[, floor])
#define COMPARE_NEAR(actual, ...)                                                      \
    do {                                                                               \
        const std::string mismatch = interloci::test::difference(actual, __VA_ARGS__); \
        QVERIFY2(mismatch.empty(), (#actual ": " + mismatch).c_str());                 \
    } while (false)

#define VERIFY_CONTAINS(text, part)                                        \
    do {                                                                   \
        const std::string mismatch = interloci::test::absence(text, part); \
        QVERIFY2(mismatch.empty(), mismatch.c_str());                      \
    } while (false)
