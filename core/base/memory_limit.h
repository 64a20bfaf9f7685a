#pragma once

#include <optional>
#include <string>

namespace interloci {

/// The resident memory, as `top` and a cluster's scheduler count it, with the room that is kept for files.
double held_memory();

/// The bytes that the process may hold in all: the machine's, or `megabytes` (the value of --memory) if
/// fewer.
double usable_memory(std::optional<double> megabytes);

/// The most bytes that it has held.
double peak_memory();

/// For sentences: "640 MB", "12.5 GB". As in PLINK, a megabyte is 2^20 bytes.
std::string readable_bytes(double bytes);

}  // namespace interloci
