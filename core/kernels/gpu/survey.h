#pragma once

#include <string>
#include <vector>

#include "core/base/message.h"
#include "core/kernels/hip/plugin_abi.h"

namespace interloci {

/// One GPU, and the plug-in that drives it.
struct GpuIdentity {
    std::string name;  ///< As --device takes it: "hip:0".
    const hip::Plugin* plugin = nullptr;
    int number = 0;  ///< Within the plug-in.
    hip::DeviceFacts facts{};

    /// "hip:0 (NVIDIA H100 80GB HBM3)"
    std::string title() const { return name + " (" + facts.model + ")"; }
};

/// The GPUs that were found, and why others cannot be used.
struct GpuInventory {
    std::vector<GpuIdentity> usable;
    std::vector<Message> obstacles;  ///< A sentence for each make or device that cannot be used.
};

/// False if there is surely no GPU to find. It loads nothing.
bool has_gpu_driver();

/// Loads the plug-ins and asks their drivers, which can take a second. AMD's GPUs are numbered first.
GpuInventory survey_gpus();

/// The same for `hip-host`.
GpuInventory survey_emulated_gpus();

}  // namespace interloci
