#pragma once

namespace interloci {

/// The most SNPs in one interaction.
inline constexpr int highest_order = 8;

}  // namespace interloci
