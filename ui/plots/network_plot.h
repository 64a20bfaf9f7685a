#pragma once

#include <functional>
#include <memory>

#include "ui/drawing/plot.h"
#include "ui/plots/genome_picture.h"

namespace interloci::ui {

/// The gene of a SNP, or empty.
using GeneNamer = std::function<std::string(const Locus&)>;

/// A line for a pair, and a junction for a larger set. With `gene_of`, the SNPs of one gene are one node.
std::unique_ptr<Plot> network_plot(std::vector<GenomePicture::Link> links, PositionUnit unit,
                                   const GeneNamer& gene_of = {});

}  // namespace interloci::ui
