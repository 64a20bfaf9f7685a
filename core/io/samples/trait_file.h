#pragma once

#include <filesystem>
#include <span>
#include <string>

#include "core/io/samples/sample_columns.h"

namespace interloci {

/// A table of traits. With no header they are PHENO1, PHENO2 and so on.
class TraitFile : public SampleColumns {
public:
    /// Also throws InputError for more traits than the limit.
    TraitFile(const std::filesystem::path& file, std::span<const Sample> samples,
              const TableOptions& options = {});

    /// The column with one value a sample. Throws InputError if there is no such column, or for a value that
    /// is no trait value. Other columns may hold anything.
    Trait trait(const std::string& name) const;
};

}  // namespace interloci
