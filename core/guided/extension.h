#pragma once

#include <span>
#include <vector>

#include "core/guided/pattern.h"

namespace interloci::guided {

/// A pattern with one more term.
struct Extension {
    Term term;
    double evidence = 0;
};

/// For each parent, up to `most` of the pool's SNPs that raise its evidence most, each with its best term. A
/// parent of one SNP is extended only by later SNPs, so that every pair is scored once.
std::vector<std::vector<Extension>> best_extensions(std::span<const ScoredPattern> parents,
                                                    const SnpPool& pool, std::size_t most);

}  // namespace interloci::guided
