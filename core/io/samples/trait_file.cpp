#include "core/io/samples/trait_file.h"

#include "core/io/samples/trait_coding.h"
#include "core/io/stream/limits.h"

namespace interloci {

TraitFile::TraitFile(const std::filesystem::path& file, std::span<const Sample> samples)
    : SampleColumns(file, samples, {"trait", "PHENO"}) {
    require_within(trait_limit, names().size(), file);
}

Trait TraitFile::trait(const std::string& name) const {
    const std::size_t chosen = find(name);
    return code_trait(names()[chosen], cells(chosen), likely_decimal_mark(), path());
}

}  // namespace interloci
