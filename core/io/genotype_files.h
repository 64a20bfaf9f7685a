#pragma once

#include "core/io/formats/genotype_request.h"
#include "core/io/stream/reading.h"

namespace interloci {

/// Finds and reads genotypes of any format. Throws UsageError for an option that would have no effect on
/// their format, InputError for files that are missing or damaged, and what Reading throws.
GenotypeData read_genotypes(const GenotypeRequest& request, Reading& reading);

}  // namespace interloci
