#pragma once

#include <memory>
#include <string>

#include "core/work/thread_runner.h"

namespace interloci {
class GpuPool;
}

namespace interloci::test {

/// The devices of `hip-host` in a pose (see docs/gpu.md), and threads to feed them.
class PosedGpus {
public:
    explicit PosedGpus(const std::string& pose = "", std::size_t threads = 1);

    std::shared_ptr<GpuPool> pool;
    Cancellation stop;
    ThreadRunner runner;
    std::string warnings;  ///< A line each.
    std::string remarks;
};

}  // namespace interloci::test
