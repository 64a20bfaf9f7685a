#include "core/kernels/gpu/gpu_pool.h"

#include <utility>

#include "core/base/text.h"
#include "core/kernels/gpu/gpu_queue.h"
#include "core/work/quiet_runner.h"

namespace interloci {

void Gpu::disable(const Message& reason, UnitRunner& runner) {
    if (!is_disabled.exchange(true)) {
        why_disabled = reason;
        runner.report(Notice{
            true,
            Message::tr("The GPU %1 is left out: %2. No result is affected.").arg(identity.title(), reason)});
    }
}

GpuPool::GpuPool(const std::vector<GpuIdentity>& named)
    : is_automatic_(false), is_surveyed_(true), gpus_(named.begin(), named.end()) {}

Message GpuPool::fault_in(const Gpu& gpu, const SelfTest& test, const Cancellation& cancellation) {
    const auto alone = std::make_shared<GpuPool>(std::vector{gpu.identity});
    Gpu& on_trial = alone->gpus_.front();
    on_trial.passed_tests.insert(test.name);
    QuietRunner runner(cancellation);
    const bool agrees = test.result(alone, runner) == test.result(nullptr, runner);
    return on_trial.is_disabled || agrees ? on_trial.why_disabled
                                          : Message::tr("its results are not the CPU's");
}

std::vector<Gpu*> GpuPool::ready(double cpu_seconds, const SelfTest& test, UnitRunner& runner) {
    // A driver takes about a second to start.
    constexpr double seconds_worth_a_gpu = 5;
    if (is_automatic_ && cpu_seconds < seconds_worth_a_gpu) {
        return {};
    }
    if (!std::exchange(is_surveyed_, true) && has_gpu_driver()) {
        for (const GpuIdentity& found : survey_gpus().usable) {
            gpus_.emplace_back(found);
        }
    }
    std::vector<Gpu*> usable;
    for (Gpu& gpu : gpus_) {
        if (!gpu.is_disabled && !gpu.passed_tests.contains(test.name)) {
            if (const Message fault = fault_in(gpu, test, runner.cancellation()); !fault.empty()) {
                gpu.disable(Message::tr("it failed its self-test (%1)").arg(fault), runner);
                continue;
            }
            if (gpu.passed_tests.empty()) {
                runner.report(
                    Notice{false, Message::tr("Counting on the GPU %1.").arg(gpu.identity.title())});
            }
            gpu.passed_tests.insert(test.name);
        }
        if (!gpu.is_disabled) {
            usable.push_back(&gpu);
        }
    }
    if (usable.size() > runner.worker_count()) {
        runner.report(Notice{false, Message::tr("A busy GPU needs a thread, so with %n threads they take "
                                                "turns. Give --threads %1 to keep them all busy.",
                                                "A busy GPU needs a thread, so with %n thread they take "
                                                "turns. Give --threads %1 to keep them all busy.",
                                                runner.worker_count())
                                        .arg(2 * usable.size())});
    }
    if (usable.empty() && !gpus_.empty()) {
        runner.report(Notice{false, Message::tr("No GPU is left, so the CPU does this search.")});
    }
    return usable;
}

std::string GpuPool::names_in_use() const {
    std::vector<std::string> names;
    for (const Gpu& gpu : gpus_) {
        if (!gpu.is_disabled && !gpu.passed_tests.empty()) {
            names.push_back(gpu.identity.name);
        }
    }
    return join(names, ",");
}

bool try_on_gpus(const std::vector<Gpu*>& gpus, UnitRunner& runner, const std::function<void()>& search) {
    if (gpus.empty()) {
        return false;
    }
    try {
        search();
        return true;
    } catch (const GpuFailure& failure) {
        for (Gpu* gpu : gpus) {
            gpu->disable(failure.reason, runner);
        }
        runner.report(Notice{false, Message::tr("No GPU is left, so the CPU starts this search again.")});
        return false;
    }
}

}  // namespace interloci
