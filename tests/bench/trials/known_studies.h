#pragma once

#include <cstdint>
#include <functional>
#include <span>
#include <string_view>

#include "core/genotype/dataset.h"

// Simulated studies whose right answer is known.
namespace interloci::test {

struct KnownStudy {
    Dataset dataset;
    std::vector<Index> interacting{};  ///< Empty if nothing interacts.
};

struct StudyKind {
    std::string_view name;
    std::function<KnownStudy(std::uint64_t seed)> make;
};

/// Five ordinary kinds with no interaction. Odd seeds give cases and controls, but for the last kind.
std::span<const StudyKind> ordinary_nulls();

/// Kinds with no interaction in which a plain regression finds one.
std::span<const StudyKind> misleading_nulls();

/// Kinds with exactly one interaction. In the planted ones, odd seeds give cases and controls.
std::span<const StudyKind> single_interactions();

/// Of any of those. Throws std::out_of_range for another name.
const StudyKind& study_kind(std::string_view name);

}  // namespace interloci::test
