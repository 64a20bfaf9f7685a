// interloci-trainer: trains the models that its parent asks for. LibTorch is slow to load and brings in Qt 5,
// so it lives in a process of its own.
#include <malloc.h>

#include <iostream>

#include "core/transformer/network/network.h"
#include "core/transformer/network/training.h"

namespace {

/// Every step frees and allocates the same tensors. Handing their pages back to the system each time would
/// cost more than the arithmetic.
void keep_freed_memory() {
    constexpr int megabyte = 1 << 20;
    mallopt(M_MMAP_THRESHOLD, 32 * megabyte);
    mallopt(M_TRIM_THRESHOLD, 256 * megabyte);
}

}  // namespace

int main() {
    using namespace interloci;
    try {
        keep_freed_memory();
        const Channel parent = connect_to_parent();
        while (serve_training(parent, {train_model, train_sets, survey_torch_gpus})) {
        }
        return static_cast<int>(ExitStatus::Bug);
    } catch (const ChannelClosed&) {
        return static_cast<int>(ExitStatus::Done);
    } catch (const std::exception& exception) {
        const Problem problem = describe(exception);
        std::cerr << problem.message() << '\n';
        return static_cast<int>(problem.status);
    }
}
