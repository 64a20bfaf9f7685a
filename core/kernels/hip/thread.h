#pragma once

// The primitives that a kernel may use, for hipcc, nvcc and the host's compiler. None passes values between
// threads, so no kernel depends on the width of a wavefront.

#include <math.h>

#include <cstdint>

#if defined(__HIPCC__)
#include <hip/hip_runtime.h>
#elif !defined(__CUDACC__)
#include "fibres.h"
#endif

#include "core/kernels/screens/lanes.h"
#include "jobs.h"

#if defined(__HIPCC__) || defined(__CUDACC__)
#define INTERLOCI_ON_GPU 1
#define INTERLOCI_DEVICE __device__ __forceinline__
#define INTERLOCI_NO_UNROLL _Pragma("unroll 1")
#else
#define INTERLOCI_DEVICE inline
#define INTERLOCI_NO_UNROLL
#endif

#if defined(__CUDA_ARCH__) && __CUDA_ARCH__ >= 800
#define INTERLOCI_AMPERE 1
#endif

namespace interloci::hip {

using std::int32_t;
using std::size_t;
using std::uint32_t;

/// The most that leaves each thread the registers for its tables.
#if defined(__HIPCC__)
inline constexpr uint32_t most_threads = 256;
#else
inline constexpr uint32_t most_threads = 512;
#endif

/// A GPU thread's place in its grid, and its block's shared memory.
struct Thread {
    uint32_t index;
    uint32_t count;
    uint32_t block_x;
    uint32_t block_y;
    Quad* shared;

    INTERLOCI_DEVICE uint32_t index_in_grid() const { return block_x * count + index; }

#if defined(INTERLOCI_ON_GPU)
    INTERLOCI_DEVICE void barrier() const { __syncthreads(); }
#else
    Fibres* fibres;
    void barrier() const { fibres->barrier(); }
#endif
};

#if defined(INTERLOCI_ON_GPU)
INTERLOCI_DEVICE uint32_t count_bits(uint32_t word) {
    return __popc(word);
}

INTERLOCI_DEVICE uint32_t fetch_add(uint32_t* counter, uint32_t amount) {
    return atomicAdd(counter, amount);
}
#else
inline uint32_t count_bits(uint32_t word) {
    return __builtin_popcount(word);
}

/// A launch has one of the host's threads, and its fibres change over only at barriers.
inline uint32_t fetch_add(uint32_t* counter, uint32_t amount) {
    return (*counter += amount) - amount;
}
#endif

/// Within two units in the last place.
INTERLOCI_DEVICE float quick_reciprocal(float value) {
#if defined(__CUDA_ARCH__)
    float result;
    asm("rcp.approx.ftz.f32 %0, %1;" : "=f"(result) : "f"(value));
    return result;
#elif defined(__HIP_DEVICE_COMPILE__)
    return __builtin_amdgcn_rcpf(value);
#else
    return 1 / value;
#endif
}

/// Copies into shared memory, in the background where the hardware can.
INTERLOCI_DEVICE void start_copy(Quad* to, const Quad* from) {
#if defined(INTERLOCI_AMPERE)
    const auto address = static_cast<uint32_t>(__cvta_generic_to_shared(to));
    asm volatile("cp.async.cg.shared.global [%0], [%1], 16;" ::"r"(address), "l"(from) : "memory");
#else
    *to = *from;
#endif
}

INTERLOCI_DEVICE void finish_copies() {
#if defined(INTERLOCI_AMPERE)
    asm volatile("cp.async.wait_all;" ::: "memory");
#endif
}

template <class T>
INTERLOCI_DEVICE T lesser(T a, T b) {
    return b < a ? b : a;
}

template <class T>
INTERLOCI_DEVICE T greater(T a, T b) {
    return a < b ? b : a;
}

/// Returns its place in the list, or at least the capacity if there was none.
INTERLOCI_DEVICE uint32_t nominate(const Nominations& list, const Nominee& nominee) {
    // Once the list has overflowed the job is run again in parts, so the counter is left alone.
    if (*static_cast<volatile uint32_t*>(list.count) > list.capacity) {
        return list.capacity;
    }
    const uint32_t slot = fetch_add(list.count, 1);
    if (slot < list.capacity) {
        list.nominees[slot] = nominee;
    }
    return slot;
}

}  // namespace interloci::hip
