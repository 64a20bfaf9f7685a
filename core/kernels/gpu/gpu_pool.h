#pragma once

#include <atomic>
#include <functional>
#include <list>
#include <memory>
#include <set>
#include <shared_mutex>
#include <string>
#include <string_view>
#include <vector>

#include "core/kernels/gpu/survey.h"
#include "core/kernels/gpu/tile_tuning.h"
#include "core/work/work_units.h"

namespace interloci {

/// One device, with its tuning and whether it still works.
struct Gpu {
    explicit Gpu(const GpuIdentity& found) : identity(found), tuning(found.facts) {}

    /// Leaves it out from now on, and tells the user once.
    void disable(const Message& reason, UnitRunner& runner);

    GpuIdentity identity;
    TileTuning tuning;
    std::shared_mutex in_use;  ///< Held alone while shapes are timed.
    std::atomic<bool> is_disabled = false;
    Message why_disabled;  ///< To be read only between jobs.
    std::set<std::string> passed_tests;
};

class GpuPool;

/// A small job of the same kind as the real one. A GPU is used only if its result equals the CPU's.
struct SelfTest {
    std::string name;
    /// Its result with every digit, from these GPUs, or from the CPU if there are none.
    std::function<std::string(const std::shared_ptr<GpuPool>&, UnitRunner&)> result;
};

/// The GPUs that one value of --device stands for.
class GpuPool {
public:
    /// For "auto": whatever GPUs there are. Nothing is loaded until a job is long enough to pay for it.
    GpuPool() = default;
    explicit GpuPool(const std::vector<GpuIdentity>& named);

    /// The devices to use for a job that would take the CPU about `cpu_seconds`. Each has passed the
    /// self-test, now or before. If there are none, the CPU must do the job; the user has been told of any
    /// that failed.
    std::vector<Gpu*> ready(double cpu_seconds, const SelfTest& test, UnitRunner& runner);

    bool is_automatic() const { return is_automatic_; }

    /// "hip:0,hip:1" for the devices that have been given work and were not lost, or empty.
    std::string names_in_use() const;

private:
    /// Why the device failed the test, or nothing.
    static Message fault_in(const Gpu& gpu, const SelfTest& test, const Cancellation& cancellation);

    bool is_automatic_ = true;
    bool is_surveyed_ = false;
    std::list<Gpu> gpus_;
};

/// Runs `search` if there are any GPUs. Returns false if there are none or if it throws GpuFailure. The CPU
/// must then do the job from its start.
bool try_on_gpus(const std::vector<Gpu*>& gpus, UnitRunner& runner, const std::function<void()>& search);

}  // namespace interloci
