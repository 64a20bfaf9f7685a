// training_bench SNPS SAMPLES [PARTITIONS SIZE]
//
// The seconds and peak memory of one model of the transformer's first stage, on one thread. Run it with
// OMP_NUM_THREADS=1 and OPENBLAS_NUM_THREADS=1, as the trainer is run.
#include <fmt/core.h>
#include <sys/resource.h>

#include <algorithm>
#include <ctime>

#include "core/base/text.h"
#include "core/simulate/simulation.h"
#include "core/transformer/network/training.h"
#include "core/work/quiet_runner.h"

using namespace interloci;

namespace {

constexpr ModelSettings default_settings{.partitions = 6,
                                         .combination_size = 2,
                                         .epochs = 15,
                                         .batch_size = 128,
                                         .sparsity = 0.9,
                                         .learning_rate = 1e-3,
                                         .test_fraction = 0.1,
                                         .seed = 1};

void measure_time(const std::vector<std::size_t>& numbers, UnitRunner& runner) {
    const StudyDesign design{.samples = numbers[1], .cases = numbers[1] / 2, .snps = numbers[0]};
    Cohort cohort = make_cohort(
        simulate_study({InteractionModel::Additive, {0.2, 0.2, 0.2}, 0.4}, design, runner).dataset, 0);
    ModelSettings settings = default_settings;
    if (numbers.size() == 4) {
        settings.partitions = static_cast<int>(numbers[2]);
        settings.combination_size = static_cast<int>(numbers[3]);
    }
    const std::clock_t start = std::clock();
    train_model({settings, {}, cohort.trait.kind, cohort.trait.values, {}, std::move(cohort.genotypes)},
                [](const TrainingEpoch&, const AttentionSnapshot&) {});
    const double seconds = static_cast<double>(std::clock() - start) / CLOCKS_PER_SEC;
    rusage usage{};
    getrusage(RUSAGE_SELF, &usage);
    fmt::print("{} SNPs, {} samples, {} partitions in combinations of {}: {:.2f} CPU seconds, {} MB\n",
               design.snps, design.samples, settings.partitions, settings.combination_size, seconds,
               usage.ru_maxrss / 1024);
}

}  // namespace

int main(int argc, char** argv) {
    try {
        std::vector<std::size_t> numbers;
        for (int place = 1; place < argc; ++place) {
            numbers.push_back(std::max<std::int64_t>(parse_integer(argv[place]).value_or(0), 0));
        }
        if ((numbers.size() != 2 && numbers.size() != 4) || std::ranges::count(numbers, 0) > 0) {
            throw UsageError(Message::verbatim("The arguments are not understood."),
                             Message::verbatim("Give SNPS SAMPLES [PARTITIONS SIZE]."));
        }
        const Cancellation never;
        QuietRunner runner(never);
        measure_time(numbers, runner);
        return 0;
    } catch (const std::exception& exception) {
        std::fputs((describe(exception).message() + '\n').c_str(), stderr);
        return 1;
    }
}
