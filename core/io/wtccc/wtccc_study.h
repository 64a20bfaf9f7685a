#pragma once

#include <span>

#include "core/io/formats/genotype_request.h"
#include "core/io/stream/reading.h"

namespace interloci {

/// Joins the cohorts in a folder of the Wellcome Trust Case Control Consortium's files into one study, whose
/// trait is their being cases or controls. In the place of the folder there may be long files of any name,
/// which hold one cohort and no trait. Throws as read_genotypes does.
GenotypeData read_wtccc(std::span<const FilesetPaths> places, const GenotypeRequest& request,
                        Reading& reading);

}  // namespace interloci
