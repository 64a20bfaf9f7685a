#pragma once

#include <filesystem>
#include <vector>

#include "core/base/cancellation.h"
#include "core/base/progress.h"
#include "core/genotype/dataset.h"

namespace interloci {

struct PlinkFiles {
    std::filesystem::path bed;
    std::filesystem::path bim;
    std::filesystem::path fam;
};

/// The fileset with this prefix. The path of one of its three files serves too.
PlinkFiles plink_files(const std::filesystem::path& prefix);

/// The calls count the .bim's first allele. The only trait is the .fam's, which may have no values. Throws
/// InputError.
Dataset read_plink(const PlinkFiles& files, const ProgressSink& notices);

/// Writes a fileset that PLINK 1.9 reads, with the first trait in the .fam. The format cannot tell a
/// measurement of -9 from a missing one, nor measurements that are all 0, 1 or 2 from cases and controls.
/// No file is replaced until all three are written.
void write_plink(const Dataset& dataset, const PlinkFiles& files, const Cancellation* cancellation = nullptr);

}  // namespace interloci
