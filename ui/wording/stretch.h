#pragma once

#include <cstdint>
#include <string>

#include "core/study/position_unit.h"

namespace interloci::ui {

/// A part of a chromosome, with both its ends. By default it is the whole of it.
struct Stretch {
    static constexpr std::int64_t no_end = std::int64_t{1} << 60;

    std::string chrom;  ///< As the study's tables name it.
    std::int64_t start = 0;
    std::int64_t end = no_end;

    bool holds(const std::string& other, std::int64_t position) const {
        return position >= start && position <= end && other == chrom;
    }
    bool operator==(const Stretch&) const = default;
};

}  // namespace interloci::ui
