#pragma once

#include <functional>
#include <vector>

#include "core/ranking/learned_set.h"

// Its source file includes LibTorch, so this is C++17.
namespace interloci {

/// Trains the second stage's sets by gradient descent, on the calling thread, and gives their weights to
/// `on_epoch` after each epoch.
void descend_on_sets(const SetTrainingRequest& request,
                     const std::function<void(const std::vector<LearnedSet>&)>& on_epoch);

}  // namespace interloci
