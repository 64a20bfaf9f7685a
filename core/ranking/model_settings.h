#pragma once

#include <vector>

// Types shared by the ranking and the transformer. Files that include LibTorch read this, so it is C++17.
namespace interloci {

/// How to train one model.
struct ModelSettings {
    int partitions = 0;
    int combination_size = 0;
    int epochs = 0;
    int batch_size = 0;
    double sparsity = 0;
    double learning_rate = 0;
    double test_fraction = 0;
    long seed = 0;
};

enum class Processor {
    Cpu,
    Gpu,       ///< Of a CUDA or a ROCm LibTorch.
    CpuAsGpu,  ///< Runs the GPU's code on the CPU, for tests.
};

/// Where one model trains.
struct TrainingDevice {
    Processor processor = Processor::Cpu;
    int gpu = 0;  ///< As LibTorch numbers them.
};

/// What a trainer's LibTorch can use.
struct GpuSurvey {
    bool has_gpu_support = false;
    int gpu_count = 0;
};

/// Every way to choose `size` of the partitions, which count from 0, in lexical order.
/// Throws UsageError if there is none, or too many.
std::vector<std::vector<int>> partition_combinations(int partitions, int size);

}  // namespace interloci
