#pragma once

#include <atomic>

#include "core/base/error.h"

namespace interloci {

/// A flag that asks long work to stop. Unlike std::stop_source, it may be set from a signal handler.
class Cancellation {
public:
    void request() noexcept { requested_.store(true, std::memory_order_relaxed); }
    bool requested() const noexcept { return requested_.load(std::memory_order_relaxed); }

    void throw_if_requested() const {
        if (requested()) {
            throw Interrupted();
        }
    }

private:
    std::atomic<bool> requested_{false};
};

}  // namespace interloci
