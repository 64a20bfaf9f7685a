#pragma once

#include <functional>
#include <string>

#include "core/base/cancellation.h"

namespace interloci {

/// `devices --check`.
struct GpuCheck {
    std::string device = "hip";
    double seconds = 1;  ///< Each timed job grows until it takes this long. With 0 nothing is timed.
};

/// For each GPU, compares every kind of search with the CPU's, and then times both on random data. Prints as
/// it goes. Throws UsageError if there is no such GPU, and an Error once one has failed or differed.
void check_gpus(const GpuCheck& check, const Cancellation& cancellation,
                const std::function<void(const std::string&)>& print_line);

}  // namespace interloci
