#include "core/ranking/training_devices.h"

#include <algorithm>
#include <numeric>

#include "core/base/error.h"
#include "core/base/text.h"

namespace interloci {

std::optional<TrainingDevices> parse_training_devices(std::string_view text) {
    constexpr std::string_view prefix = "cuda:";
    constexpr std::int64_t highest_gpu = 127;
    if (text == "cpu" || text == "cuda") {
        return TrainingDevices{text == "cpu" ? Processor::Cpu : Processor::Gpu};
    }
    if (!text.starts_with(prefix)) {
        return std::nullopt;
    }
    TrainingDevices devices{Processor::Gpu};
    for (const std::string_view field : split(text.substr(prefix.size()), ',')) {
        const std::int64_t gpu = parse_integer(field).value_or(-1);
        if (gpu < 0 || gpu > highest_gpu || std::ranges::count(devices.gpus, gpu) > 0) {
            return std::nullopt;
        }
        devices.gpus.push_back(static_cast<int>(gpu));
    }
    return devices;
}

std::vector<int> usable_gpus(const TrainingDevices& wanted, GpuSurvey found) {
    if (!found.has_gpu_support) {
        throw UsageError(Message::tr("--train-device cuda needs a LibTorch for CUDA or ROCm, and this "
                                     "build's is for the CPU alone."),
                         Message::tr("Leave the option out to train on the CPU, or build with "
                                     "-DINTERLOCI_LIBTORCH=FOLDER as docs/ranking.md describes."));
    }
    if (found.gpu_count == 0) {
        throw UsageError(Message::tr("--train-device cuda needs a GPU, and LibTorch finds none."),
                         Message::tr("Check the driver with nvidia-smi or rocm-smi, and "
                                     "CUDA_VISIBLE_DEVICES, or leave the option out to train on the CPU."));
    }
    for (const int gpu : wanted.gpus) {
        if (gpu >= found.gpu_count) {
            throw UsageError(
                Message::tr("--train-device names GPU %1, and LibTorch finds %n GPUs, numbered from 0.",
                            "--train-device names GPU %1, and LibTorch finds %n GPU, numbered from 0.",
                            found.gpu_count)
                    .arg(gpu),
                Message::tr("Name only those, or give --train-device cuda for all."));
        }
    }
    std::vector<int> all(found.gpu_count);
    std::iota(all.begin(), all.end(), 0);
    return wanted.gpus.empty() ? all : wanted.gpus;
}

std::vector<TrainingDevice> spread_over_gpus(const std::vector<int>& gpus, std::size_t threads) {
    // A model leaves its GPU idle between small kernels and while the CPU packs its tokens, so several share
    // one. Each holds a context of its own in the GPU's memory, so they are few.
    constexpr std::size_t models_a_gpu = 4;
    std::vector<TrainingDevice> devices;
    while (devices.size() < std::min(threads, models_a_gpu * gpus.size())) {
        devices.push_back({Processor::Gpu, gpus[devices.size() % gpus.size()]});
    }
    return devices;
}

}  // namespace interloci
