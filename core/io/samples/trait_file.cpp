#include "core/io/samples/trait_file.h"

#include "core/io/samples/trait_coding.h"
#include "core/io/stream/limits.h"

namespace interloci {

TraitFile::TraitFile(const std::filesystem::path& file, std::span<const Sample> samples,
                     const TableOptions& options)
    : SampleColumns(file, samples, options, ColumnRole::Trait) {
    require_within(trait_limit, names().size(), file);
}

Trait TraitFile::trait(const std::string& name) const {
    const std::size_t chosen = find(name);
    const TraitColumn column{.name = names()[chosen],
                             .is_zero_one = oxford_type(chosen) == "b",
                             .is_measured = oxford_type(chosen) == "p" || oxford_type(chosen) == "c",
                             .has_plink_codes = false};
    return code_trait(column, cells(chosen), source());
}

}  // namespace interloci
