#pragma once

#include <filesystem>
#include <span>
#include <string>
#include <vector>

#include "core/io/samples/sample_columns.h"

namespace interloci {

/// A column of a covariate file: numbers, or a category.
struct CovariateColumn {
    /// For a category, each value is a place among `levels`.
    Covariate coded;
    /// A category's values in alphabetical order, whatever their letter case; empty for numbers.
    std::vector<std::string> levels{};
    /// It holds numbers that are named or spaced like IDs. The user may still mean to adjust for them.
    bool resembles_ids = false;
    /// The values that were taken as missing, apart from the usual marks and -9.
    std::vector<std::string> missing_codes{};
};

/// A table of covariates. With no header they are COV1, COV2 and so on.
class CovariateFile : public SampleColumns {
public:
    CovariateFile(const std::filesystem::path& file, std::span<const Sample> samples,
                  const TableOptions& options = {});

    /// Throws InputError if there is no such column, if it mixes numbers and words, if its text is not a
    /// category's, or if its numbers may be codes. Other columns may hold anything.
    CovariateColumn covariate(const std::string& name) const;
};

}  // namespace interloci
