#include "tests/gpu/posing/posing.h"

#include <cstdlib>

#include "core/kernels/device.h"

namespace interloci::test {

PosedGpus::PosedGpus(const std::string& pose, std::size_t threads)
    : runner(threads, stop, [this](const ProgressEvent& event) {
          if (const auto* notice = std::get_if<Notice>(&event)) {
              (notice->is_warning ? warnings : remarks) += notice->text.english() + "\n";
          }
      }) {
    setenv("INTERLOCI_HIP_HOST", pose.c_str(), 1);
    pool = choose_gpus("hip-host");
}

}  // namespace interloci::test
