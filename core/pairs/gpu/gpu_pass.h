#pragma once

#include <string>

#include "core/pairs/pair_pass.h"
#include "core/pairs/pair_scan.h"

namespace interloci {

/// Runs the pass on its settings' GPUs. If the last of them fails, the CPU does the rest. Returns false, with
/// nothing done, if no GPU was asked for, none would be faster, or none works.
bool run_pass_on_gpus(PairPass& pass, const Message& task, UnitRunner& runner);

/// A line for each hit, with every digit of its fit, for comparing devices.
std::string exact_text(const PairScan& scan);

}  // namespace interloci
