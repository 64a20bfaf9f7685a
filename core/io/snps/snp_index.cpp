#include "core/io/snps/snp_index.h"

#include "core/base/text.h"
#include "core/io/snps/variant_ids.h"

namespace interloci {

SnpIndex::SnpIndex(std::span<const Variant> variants) : variants_(variants) {
    by_lower_id_.reserve(variants.size());
    for (Index snp = 0; snp < variants.size(); ++snp) {
        const std::string_view id = variants[snp].id;
        by_lower_id_[to_lower(id)].push_back(snp);
        if (const std::string_view stem = without_repeat_mark(id); stem != id) {
            by_lower_id_[to_lower(stem)].push_back(snp);
        }
    }
}

bool SnpIndex::has(std::string_view entry) const {
    return by_lower_id_.contains(to_lower(without_separators(entry)));
}

std::vector<Index> SnpIndex::find(std::string_view entry) const {
    const std::string id = without_separators(entry);
    const auto found = by_lower_id_.find(to_lower(id));
    if (found == by_lower_id_.end()) {
        return {};
    }
    std::vector<Index> exact = found->second;
    std::erase_if(exact, [&](Index snp) { return !variants_[snp].id.starts_with(id); });
    return exact.empty() ? found->second : exact;
}

}  // namespace interloci
