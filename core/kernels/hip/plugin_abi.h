#pragma once

// The interface between the program and a GPU plug-in. Another compiler builds the plug-in, so only C types
// cross it. The plug-in moves bytes and launches kernels; core/kernels/gpu decides what to launch.

#include <cstddef>
#include <cstdint>

namespace interloci::hip {

/// Raise it with any change to this file or to jobs.h.
inline constexpr std::uint32_t abi_version = 5;

enum class Outcome : std::uint32_t { Done, OutOfMemory, Failed };

struct Status {
    Outcome outcome = Outcome::Done;
    const char* text = "";  ///< The driver's words. They last as long as the plug-in.
};

struct DeviceFacts {
    char model[256];
    std::uint64_t memory_bytes;
    std::uint32_t most_threads;   ///< In a block.
    std::uint32_t shared_bytes;   ///< For a block.
    char architecture[256] = {};  ///< "gfx90a:xnack-", or a compute capability such as "86".
};

struct Grid {
    std::uint32_t blocks_x = 1;
    std::uint32_t blocks_y = 1;
    std::uint32_t threads = 1;
    std::uint32_t shared_bytes = 0;
};

/// jobs.h gives each one's argument.
enum class Kernel : std::uint32_t {
    Transpose,
    Sort,
    Gather,
    Margins,
    Tables,
    LookUpScores,
    SquareScores,
    AdditiveScreen,
    GenotypicScreen,
};

/// A stream of work on one device, used by one thread at a time.
class Queue;

/// `launch` returns at once. The copies and `wait` return when all the queue's work is done, and other queues
/// go on meanwhile.
struct Plugin {
    std::uint32_t version;
    const char* built_for;  ///< The architectures that it has code for, oldest first: "80 90".
    Status (*count_devices)(int* count);
    Status (*describe)(int device, DeviceFacts* facts);
    Status (*open)(int device, Queue** queue);
    void (*close)(Queue* queue);
    Status (*allocate)(Queue* queue, std::size_t bytes, void** memory);
    void (*release)(Queue* queue, void* memory);
    Status (*upload)(Queue* queue, void* to, const void* from, std::size_t bytes);
    Status (*download)(Queue* queue, void* to, const void* from, std::size_t bytes);
    Status (*launch)(Queue* queue, Kernel kernel, const Grid* grid, const void* job);
    Status (*wait)(Queue* queue);
};

/// The one symbol that a plug-in exports: `extern "C" const Plugin* interloci_gpu_plugin()`.
inline constexpr const char* entry_point = "interloci_gpu_plugin";

}  // namespace interloci::hip
