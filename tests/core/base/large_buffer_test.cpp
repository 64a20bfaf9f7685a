#include "core/base/large_buffer.h"

#include <algorithm>
#include <cstdint>
#include <thread>

#include "core/base/memory_budget.h"
#include "core/base/memory_limit.h"
#include "core/base/shared_row.h"
#include "tests/support/test_support.h"

using namespace interloci;

namespace {

constexpr std::size_t megabyte = 1 << 20;
constexpr std::size_t words_per_row = 3000;
constexpr std::size_t row_bytes = words_per_row * sizeof(std::uint64_t);

double held_megabytes() {
    return held_memory() / megabyte;
}

void fill(LargeBuffer& buffer, std::size_t row) {
    std::ranges::fill(buffer.part<std::uint64_t>(row * words_per_row, words_per_row), row + 1);
}

bool is_filled(const LargeBuffer& buffer, std::size_t rows) {
    bool is_whole = true;
    for (std::size_t row = 0; row < rows; ++row) {
        is_whole &= std::ranges::count(buffer.part<std::uint64_t>(row * words_per_row, words_per_row),
                                       row + 1) == words_per_row;
    }
    return is_whole;
}

}  // namespace

class LargeBufferTest : public QObject {
    Q_OBJECT
private Q_SLOTS:
    void it_stays_in_memory_where_there_is_room() {
        const test::ScratchFolder folder;
        QVERIFY(!LargeBuffer(64 * megabyte).is_on_disk());
        const MemoryBudget budget(held_megabytes() + 300, folder.path(), {});
        QVERIFY(!LargeBuffer(64 * megabyte).is_on_disk());
        QCOMPARE(MemoryBudget::taken_by(64.0 * megabyte), 64.0 * megabyte);
    }

    void it_grows_onto_the_disk_and_keeps_to_the_limit() {
        constexpr std::size_t rows = 5000;
        const test::ScratchFolder folder;
        const double limit = held_megabytes() + 40;
        int notices = 0;
        const MemoryBudget budget(limit, folder.path("study/to/be"),
                                  [&](const ProgressEvent&) { ++notices; });
        LargeBuffer buffer;
        double most_held = 0;
        for (std::size_t row = 0; row < rows; ++row) {
            buffer.resize((row + 1) * row_bytes);
            fill(buffer, row);
            most_held = row % 20 == 0 ? std::max(most_held, held_megabytes()) : most_held;
        }
        QVERIFY(buffer.is_on_disk());
        LargeBuffer copy = buffer;
        bool is_filled_for_other = false;
        std::thread other([&] { is_filled_for_other = is_filled(buffer, rows); });
        const bool is_copied = is_filled(copy, rows);
        other.join();
        QVERIFY(is_copied && is_filled_for_other && copy == buffer);
        QVERIFY(std::max(most_held, held_megabytes()) < limit);

        copy.part<std::uint8_t>(rows * row_bytes - 1, 1).front() ^= 1;
        QVERIFY(!(copy == buffer));
        buffer.resize(10 * row_bytes);
        QVERIFY(is_filled(buffer, 10));
        QCOMPARE(notices, 1);
        QVERIFY(std::filesystem::is_empty(folder.path()));
    }

    void many_small_rows_go_to_the_disk_and_reuse_its_gaps() {
        constexpr std::size_t count = 5000;
        const auto numbers = [](std::size_t row, std::size_t length) {
            return std::vector(length + row % 7, static_cast<std::int16_t>(row));
        };
        const test::ScratchFolder folder;
        const MemoryBudget budget(held_megabytes() + 40, folder.path(), {});
        std::vector<SharedRow> rows(count);
        for (const std::size_t length : {12'000, 11'000, 3000}) {
            const auto replace_from = [&](std::size_t first) {
                for (std::size_t row = first; row < count; row += 2) {
                    rows[row] = SharedRow(numbers(row, length));
                }
            };
            std::thread other(replace_from, 1);
            replace_from(0);
            other.join();
            QVERIFY(DiskMemory::is_in_use());
            for (std::size_t row = 0; row < count; ++row) {
                QVERIFY(std::ranges::equal(rows[row].values(), numbers(row, length)));
            }
        }
        rows.clear();
        QVERIFY(!DiskMemory::is_in_use());
    }

    void what_fits_neither_memory_nor_disk_counts_as_memory() {
        constexpr double exabyte = 1e18;
        const test::ScratchFolder folder;
        const MemoryBudget budget(std::nullopt, folder.path(), {});
        const auto problem = test::problem_of(
            [&] { MemoryBudget::require(MemoryBudget::taken_by(exabyte), Message::verbatim("A job")); });
        QVERIFY(problem && problem->status == ExitStatus::OutOfResources);
    }
};

QTEST_GUILESS_MAIN(LargeBufferTest)
#include "large_buffer_test.moc"
