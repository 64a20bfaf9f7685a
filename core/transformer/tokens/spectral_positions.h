#pragma once

#include <vector>

#include "core/transformer/tokens/ld_neighbours.h"

namespace interloci {

/// The Laplacian eigenmap (Belkin and Niyogi 2003) of a connected graph: for each SNP, a unit vector of
/// `width` coordinates. SNPs in LD get similar positions. With too few SNPs to fill all coordinates, the rest
/// are 0.
std::vector<float> spectral_positions(std::size_t snp_count, const std::vector<LdLink>& links,
                                      std::size_t width);

}  // namespace interloci
