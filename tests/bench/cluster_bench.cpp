// The pair scan of a simulated study of 5,000 samples, on one thread.
//
//   cluster_bench shards SNPS SHARDS   how far the slowest shard lies above the mean, from measured units
//   cluster_bench checkpoint SNPS      the share of the scan's time that its checkpoint takes

#include <fmt/core.h>

#include <QTemporaryDir>
#include <algorithm>
#include <ctime>
#include <numeric>

#include "core/base/random.h"
#include "core/base/text.h"
#include "core/cluster/checkpointed_tasks.h"
#include "core/cluster/task_router.h"
#include "core/kernels/device.h"
#include "core/pairs/pair_scan.h"
#include "core/simulate/simulation.h"
#include "core/work/thread_runner.h"

namespace {

using namespace interloci;

/// Times one unit in each stretch of units. Every other unit gets its modelled cost times the measured price
/// of a neighbour, drawn at random so that the prices' scatter counts too.
class ShardBalance final : public TaskHandler {
public:
    explicit ShardBalance(int shards) : shards_(shards) {}

    void handle(const Task& task) override {
        constexpr std::size_t most_timed = 1000;
        constexpr std::size_t neighbours = 8;
        const std::size_t stretch = (task.division.units + most_timed - 1) / most_timed;
        Random random(1);
        std::vector<double> prices;
        for (std::size_t first = 0; first < task.division.units; first += stretch) {
            const std::size_t unit = first + random.below(std::min(stretch, task.division.units - first));
            const std::clock_t start = std::clock();
            task.work.run_unit(unit, 0);
            prices.push_back(static_cast<double>(std::clock() - start) / CLOCKS_PER_SEC /
                             task.work.unit_cost(unit));
        }
        std::vector<double> seconds(shards_);
        const std::vector<int> owners = shards_of_units(task.work, shards_);
        for (std::size_t unit = 0; unit < owners.size(); ++unit) {
            const std::size_t near =
                std::max(unit / stretch + random.below(neighbours), neighbours / 2) - neighbours / 2;
            seconds[owners[unit] - 1] +=
                prices[std::min(near, prices.size() - 1)] * task.work.unit_cost(unit);
        }
        const double total = std::accumulate(seconds.begin(), seconds.end(), 0.0);
        fmt::print(
            "{} of {} units timed; all would take {}. The slowest of {} shards is {:.1f}% above the mean.\n",
            prices.size(), owners.size(), readable_duration(total).english(), shards_,
            100 * (std::ranges::max(seconds) * shards_ / total - 1));
    }

private:
    int shards_;
};

/// All time outside the units themselves counts as the checkpoint's.
class CheckpointCost final : public TaskHandler, private PortableWork {
public:
    explicit CheckpointCost(UnitRunner& threads) : threads_(threads) {}

    void handle(const Task& task) override {
        work_ = &task.work;
        const QTemporaryDir study(QStringLiteral("checkpoint-bench"));
        const Stopwatch stopwatch;
        Checkpoint checkpoint(study.path().toStdString(), {}, threads_);
        CheckpointedTasks(checkpoint, threads_, nullptr).handle({task.name, task.division, *this});
        fmt::print("The scan took {:.1f} s, and its checkpoint {:.2f}% of that.\n", stopwatch.seconds(),
                   100 * (1 - unit_seconds_ / stopwatch.seconds()));
    }

private:
    std::size_t unit_count() const override { return work_->unit_count(); }
    double unit_cost(std::size_t unit) const override { return work_->unit_cost(unit); }
    void run_unit(std::size_t unit, std::size_t worker) override {
        const Stopwatch stopwatch;
        work_->run_unit(unit, worker);
        unit_seconds_ += stopwatch.seconds();
    }
    std::string take_record(std::size_t unit, std::size_t worker) override {
        return work_->take_record(unit, worker);
    }
    void absorb(std::string_view record) override { work_->absorb(record); }

    UnitRunner& threads_;
    PortableWork* work_ = nullptr;
    double unit_seconds_ = 0;
};

}  // namespace

int main(int argc, char** argv) try {
    const std::vector<std::string_view> words(argv + 1, argv + argc);
    const Cancellation never;
    ThreadRunner threads(1, never, [](const ProgressEvent& /*event*/) {});
    std::unique_ptr<TaskHandler> handler = std::make_unique<CheckpointCost>(threads);
    if (words.at(0) != "checkpoint") {
        handler = std::make_unique<ShardBalance>(parse_integer(words.at(2)).value());
    }
    const StudyDesign design{
        .samples = 5000, .cases = 2500, .snps = static_cast<std::size_t>(parse_integer(words.at(1)).value())};
    const Cohort cohort = make_cohort(
        simulate_study({InteractionModel::Threshold, {0.3, 0.3}, 0.05}, design, threads).dataset, 0);
    TaskRouter runner(threads);
    runner.begin_step(0, handler.get());
    scan_pairs(cohort, {.p_max = 1e-4, .kernels = &choose_kernels("auto")}, runner);
    return 0;
} catch (const std::exception& error) {
    fmt::print(stderr, "{}\nUsage: cluster_bench shards SNPS SHARDS, or cluster_bench checkpoint SNPS\n",
               error.what());
    return 2;
}
