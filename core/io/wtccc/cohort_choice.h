#pragma once

#include <string>
#include <vector>

#include "core/io/formats/genotype_request.h"
#include "core/io/wtccc/wtccc_files.h"

namespace interloci {

/// The cohorts to read, in capitals.
struct CohortChoice {
    std::vector<std::string> controls;
    std::vector<std::string> cases;

    /// The controls first.
    std::vector<std::string> all() const;
};

/// The cohorts that the request names. It may leave out the controls if they are the consortium's own, 58C
/// and NBS, and the cases if only one other cohort is there. Throws UsageError or InputError.
CohortChoice choose_cohorts(const WtcccFiles& files, const GenotypeRequest& request);

/// The chosen cohorts' files for the wanted chromosomes, ordered by chromosome and then by cohort.
/// Throws InputError if one cohort lacks an autosome that another has.
std::vector<CohortFile> files_to_read(const WtcccFiles& files, const CohortChoice& choice,
                                      const GenotypeRequest& request);

/// The usual name of one of the consortium's chromosomes; "0" for none.
std::string usual_chromosome(const std::string& numbered);

}  // namespace interloci
