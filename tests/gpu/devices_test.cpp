#include <cstdlib>
#include <thread>

#include "core/base/atomic_file.h"
#include "core/commands/gpu_check.h"
#include "core/kernels/device.h"
#include "core/kernels/gpu/architecture.h"
#include "core/kernels/gpu/block_runner.h"
#include "core/pairs/gpu/packed_layers.h"
#include "tests/gpu/posing/posing.h"
#include "tests/support/random_cohort.h"
#include "tests/support/test_support.h"

using namespace interloci;
using test::PosedGpus;

namespace {

/// Counts a block's tables with every shape of tile, and compares each with a sum over the samples.
class TableChecker final : public BlockKernels {
public:
    TableChecker(const CountingPlan& plan, std::span<const ScreenLayer> layers,
                 std::span<const hip::LayerField> fields, hip::DeviceFacts device)
        : plan_(plan), layers_(layers), fields_(fields), device_(device) {}

    std::string name() const override { return "tables"; }
    std::vector<std::span<const std::byte>> constants() const override { return {}; }
    std::size_t scratch_bytes(const GpuBlock& block) const override {
        return block.area() * 9 * plan_.weights.layers() * plan_.cells * sizeof(std::int32_t);
    }

    void launch(const ArrangedBlock& arranged) const override {
        for (const hip::TileShape shape : possible_shapes(device_, plan_.planes)) {
            std::vector<std::int32_t> tables(scratch_bytes(arranged.block) / sizeof(std::int32_t), -1);
            arranged.queue.upload(arranged.scratch, bytes_of(tables));
            hip::TablesJob job{arranged.tile, as_array<std::int32_t>(arranged.scratch)};
            job.tile.shape = shape;
            arranged.queue.launch(hip::Kernel::Tables, tile_grid(job.tile, 1), job);
            arranged.queue.download(std::as_writable_bytes(std::span(tables)), arranged.scratch);
            compare(arranged.block, tables);
        }
    }

    mutable std::size_t right = 0;
    mutable std::size_t wrong = 0;

private:
    std::vector<std::int32_t> summed(Index row, Index column, Index member) const {
        std::vector<std::int32_t> sums(3 * layers_.size() * 9);
        for (std::size_t sample = 0; sample < plan_.genotypes.sample_count(); ++sample) {
            const std::array calls{plan_.genotypes.call(member, sample), plan_.genotypes.call(row, sample),
                                   plan_.genotypes.call(column, sample)};
            for (std::size_t layer = 0; layer < layers_.size() && std::ranges::max(calls) < 3; ++layer) {
                sums[(calls[0] * layers_.size() + layer) * 9 + 3 * calls[1] + calls[2]] +=
                    layers_[layer].weights[sample];
            }
        }
        return sums;
    }

    void compare(const GpuBlock& block, std::span<const std::int32_t> tables) const {
        const std::size_t patch_words = plan_.cells * plan_.weights.layers() * 9 * hip::patch_pairs;
        for (Index row = block.rows.first; row < block.rows.end; row += hip::group_snps) {
            const Index end = block.columns.first + block.columns.groups() * hip::group_snps;
            for (Index column = block.columns.first; column < end; column += hip::patch_columns) {
                for (std::uint32_t pair = 0; pair < hip::patch_pairs; ++pair) {
                    compare_pair(block, row + hip::row_in_patch(pair), column + hip::column_in_patch(pair),
                                 tables.subspan(pair));
                }
                tables = tables.subspan(patch_words);
            }
        }
    }

    void compare_pair(const GpuBlock& block, Index row, Index column,
                      std::span<const std::int32_t> tables) const {
        if (row >= std::min(block.rows.end, column) || column >= block.columns.end) {
            return;
        }
        const std::vector<std::int32_t> sums = summed(row, column, block.prefixes[0].members[0]);
        for (std::size_t place = 0; place < sums.size(); ++place) {
            const hip::LayerField& field = fields_[place / 9 % layers_.size()];
            const std::size_t table =
                place / 9 / layers_.size() * plan_.weights.layers() + field.counted_layer;
            ++(field.value_in(tables[(9 * table + place % 9) * hip::patch_pairs]) == sums[place] ? right
                                                                                                 : wrong);
        }
    }

    const CountingPlan& plan_;
    std::span<const ScreenLayer> layers_;
    std::span<const hip::LayerField> fields_;
    hip::DeviceFacts device_;
};

std::string checked(const GpuCheck& check) {
    std::string printed;
    check_gpus(check, Cancellation(), [&](const std::string& line) { printed += line + "\n"; });
    return printed;
}

}  // namespace

class GpuDevicesTest : public QObject {
    Q_OBJECT
private Q_SLOTS:
    /// First, since the driver is tried only until it has been loaded.
    void a_driver_that_crashes_is_survived() {
        const auto problem = test::problem_of([] { PosedGpus("crash=1"); });
        QVERIFY(problem && problem->status == ExitStatus::Usage);
        VERIFY_CONTAINS(problem->cause, "the driver crashed");
    }

    void a_device_that_is_not_there_is_refused() {
        const auto none = test::problem_of([] { PosedGpus("devices=0"); });
        QVERIFY(none && none->status == ExitStatus::Usage);
        VERIFY_CONTAINS(none->cause, "finds no GPU");
        const PosedGpus two("devices=2");
        QCOMPARE(named_gpus({"hip-host", {1}}).at(0).name, "hip-host:1");
        VERIFY_CONTAINS(test::problem_of([] { choose_gpus("hip-host:0,2"); }).value().cause, "hip-host:2");
    }

    void a_card_with_no_code_is_named_and_left_out() {
        const PosedGpus gpus("devices=2 faulty=0 architecture=75");
        VERIFY_CONTAINS(list_devices().obstacles.back(),
                        "hip-host:0 (the CPU posing as a GPU): the plug-in has no code for this card, only "
                        "for 80 90. Add 75");
        QCOMPARE(named_gpus({"hip-host", {}}).size(), 1U);
        QCOMPARE(named_gpus({"hip-host", {}}).at(0).name, "hip-host:1");
        VERIFY_CONTAINS(test::problem_of([] { PosedGpus("architecture=75"); }).value().cause, "has no code");
    }

    void code_runs_on_the_cards_that_its_maker_promises() {
        for (const char* card : {"80", "86", "89", "90", "100", "121"}) {
            QVERIFY2(has_code_for(card, "80 90"), card);
        }
        for (const char* card : {"75", "80", "90", "103"}) {
            QVERIFY2(!has_code_for(card, "86 120"), card);
        }
        QVERIFY(has_code_for("gfx90a:sramecc+:xnack-", "gfx906 gfx90a"));
        QVERIFY(!has_code_for("gfx1031", "gfx906 gfx1030"));
    }

    void device_names_are_parsed_strictly() {
        QCOMPARE(parse_device("HIP:2,0").value().numbers, (std::vector{2, 0}));
        for (const char* wrong :
             {"", "cuda", "hip:", "hip:0,", "hip:0,0", "hip:-1", "hip:x", "avx2:0", "hip0"}) {
            QVERIFY2(!parse_device(wrong), wrong);
        }
        QVERIFY(choose_gpus("portable") == nullptr);
    }

    void auto_takes_neither_the_posing_host_nor_a_gpu_for_a_short_job() {
        PosedGpus gpus;
        const SelfTest passing{"any",
                               [](const std::shared_ptr<GpuPool>&, UnitRunner&) { return "the same"; }};
        QVERIFY(choose_gpus("auto")->ready(1, passing, gpus.runner).empty());
        QCOMPARE(choose_gpus("auto")->ready(1e6, passing, gpus.runner).size(), survey_gpus().usable.size());
        QCOMPARE(gpus.pool->ready(0, passing, gpus.runner).size(), 1U);
    }

    void every_shape_of_tile_sums_signed_weights_that_share_words() {
        PosedGpus gpus;
        Gpu gpu(named_gpus({"hip-host", {}}).at(0));
        for (const double missing_rate : {0.0, 0.05}) {
            const Cohort cohort =
                test::random_cohort({.snps = 90, .samples = 431, .missing_rate = missing_rate});
            // Their fields take 20, 1, 9, 2, 22 and 10 bits, which fill two words.
            std::vector<ScreenLayer> layers(6);
            for (std::int32_t sample = 0; sample < 431; ++sample) {
                layers[0].weights.push_back(sample == 7 ? -1'000'003 : sample % 23 - 11);
                layers[1].weights.push_back(0);
                layers[2].weights.push_back(1);
                layers[3].weights.push_back(sample == 9 ? -3 : 0);
                layers[4].weights.push_back(sample % 3 == 0 ? -16'384 : 64);
                layers[5].weights.push_back(-2);
            }
            const PackedLayers packed(layers);
            QCOMPARE(packed.runs.layers(), 2U);
            const CountingPlan plan(cohort.genotypes, first_indices(90), packed.runs, 1);
            QCOMPARE(plan.planes, missing_rate > 0 ? 3U : 2U);
            const TableChecker checker(plan, layers, packed.fields, gpu.identity.facts);
            BlockRunner blocks({&gpu}, plan, checker, gpus.runner);
            for (const auto& [rows, columns] :
                 {std::pair<PlaceRange, PlaceRange>({0, 70}, {0, 70}), {{16, 32}, {48, 90}}}) {
                blocks.run({rows, columns, {{85, {85}}}}, {0, [](const GpuBlock&, Nominees&) {}});
            }
            QVERIFY(checker.right > 700'000);
            QCOMPARE(checker.wrong, 0U);
        }
    }

    void the_tuned_shape_is_kept_for_the_next_run() {
        const test::ScratchFolder cache;
        setenv("XDG_CACHE_HOME", cache.path().c_str(), 1);
        const hip::DeviceFacts device{"Some GPU", 1 << 30, 256, 64 << 10};
        const hip::TileShape tuned = TileTuning(device).tune("job", 2, [](hip::TileShape shape) {
            if (shape.row_groups != 1 || shape.column_groups != 2) {
                std::this_thread::sleep_for(std::chrono::milliseconds(100));
            }
        });
        QCOMPARE(tuned.row_groups * 10 + tuned.column_groups, 12U);
        QCOMPARE(TileTuning(device).known("job", 2).value().column_groups, 2U);
        QVERIFY(!TileTuning(device).known("other", 2));
        QVERIFY(!TileTuning({"Other GPU", 1 << 30, 256, 64 << 10}).known("job", 2));

        const auto file = std::filesystem::directory_iterator(cache.path("interloci/gpu-tuning"))->path();
        for (const char* damaged : {"job\t0\t0\n", "job\t4\t4\n", "job\tx\n"}) {
            write_file_atomically(file, damaged);
            QVERIFY(!TileTuning(device).known("job", 2));
        }
        setenv("XDG_CACHE_HOME", file.c_str(), 1);
        TileTuning unwritable(device);
        unwritable.tune("job", 2, [](hip::TileShape) {});
        QVERIFY(unwritable.known("job", 2));
    }

    void the_check_passes_a_sound_device_and_fails_a_faulty_one() {
        const PosedGpus gpus("devices=2 faulty=0 garble=1");
        VERIFY_CONTAINS(checked({"hip-host:1", 0}), "searches gave the CPU's results");
        VERIFY_CONTAINS(test::problem_of([] { checked({"hip-host", 0}); }).value().cause, "hip-host:0");
        QCOMPARE(test::problem_of([] { checked({"avx2", 0}); }).value().status, ExitStatus::Usage);
    }
};

QTEST_GUILESS_MAIN(GpuDevicesTest)
#include "devices_test.moc"
