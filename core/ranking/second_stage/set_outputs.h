#pragma once

#include <initializer_list>
#include <vector>

#include "core/ranking/learned_set.h"

// What a trained set computes, in plain loops. Nothing here applies its gate.
namespace interloci {

/// The set's output for each sample. With `needed` members, only the part of it that depends on the calls of
/// every one of them: their tokens then count as departures from their means.
std::vector<float> set_output(const LearnedSet& set, const SetCalls& calls,
                              std::initializer_list<std::size_t> needed = {});

/// The root mean square of that part over the samples. For two members it is their attention to each other,
/// and for one it is gradient × (one-hot call − genotype frequencies).
double typical_output(const LearnedSet& set, const SetCalls& calls,
                      std::initializer_list<std::size_t> needed);

}  // namespace interloci
