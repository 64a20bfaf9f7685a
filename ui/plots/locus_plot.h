#pragma once

#include <array>
#include <memory>
#include <unordered_map>

#include "ui/drawing/plot.h"
#include "ui/results/study_index.h"

namespace interloci::ui {

/// A SNP that a locus is about, and its neighbours' r² with it where that is known.
struct LocusAnchor {
    std::string snp{};
    std::unordered_map<const StudyIndex::Snp*, double> r2{};
};

enum class LocusHeight { SingleSnpP, Score };

/// Two stacked views of the genome that zoom apart, from all chromosomes down to genes. Lines between them
/// join the SNPs of the findings. Plot::show takes a stretch for each.
std::unique_ptr<Plot> locus_plot(SharedIndex index, LocusHeight height,
                                 std::array<LocusAnchor, 2> anchors = {});

}  // namespace interloci::ui
