#pragma once

namespace interloci {

/// What a study's positions count. Centimorgans are stored as millionths.
enum class PositionUnit { BasePairs, Centimorgans };

}  // namespace interloci
