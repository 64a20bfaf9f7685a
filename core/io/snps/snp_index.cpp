#include "core/io/snps/snp_index.h"

#include <bit>
#include <functional>
#include <numeric>
#include <ranges>

#include "core/base/text.h"
#include "core/io/snps/variant_ids.h"

namespace interloci {
namespace {

std::uint32_t hash_in_lower_case(std::string_view id) {
    return static_cast<std::uint32_t>(std::hash<std::string>()(to_lower(id)));
}

}  // namespace

SnpIndex::SnpIndex(std::span<const Variant> variants)
    : variants_(variants), bucket_starts_(std::bit_ceil(variants.size() / 2 + 1) + 1) {
    std::vector<Entry> unsorted;
    unsorted.reserve(variants.size());
    for (Index snp = 0; snp < variants.size(); ++snp) {
        const std::string_view id = variants[snp].id;
        unsorted.push_back({hash_in_lower_case(id), snp});
        if (const std::string_view stem = without_repeat_mark(id); stem.size() < id.size()) {
            unsorted.push_back({hash_in_lower_case(stem), snp});
        }
    }
    const std::size_t mask = bucket_starts_.size() - 2;
    for (const Entry& entry : unsorted) {
        ++bucket_starts_[entry.hash & mask];
    }
    std::partial_sum(bucket_starts_.begin(), bucket_starts_.end(), bucket_starts_.begin());
    entries_.resize(unsorted.size());
    for (const Entry& entry : unsorted | std::views::reverse) {
        entries_[--bucket_starts_[entry.hash & mask]] = entry;
    }
}

std::vector<Index> SnpIndex::in_any_case(std::string_view id) const {
    const std::string wanted = to_lower(id);
    const std::uint32_t hash = hash_in_lower_case(id);
    const std::size_t bucket = hash & (bucket_starts_.size() - 2);
    std::vector<Index> snps;
    for (Index place = bucket_starts_[bucket]; place < bucket_starts_[bucket + 1]; ++place) {
        const Entry& entry = entries_[place];
        if (entry.hash == hash && (snps.empty() || snps.back() != entry.snp)) {
            const std::string own = to_lower(variants_[entry.snp].id);
            if (own == wanted || without_repeat_mark(own) == wanted) {
                snps.push_back(entry.snp);
            }
        }
    }
    return snps;
}

bool SnpIndex::has(std::string_view entry) const {
    return !in_any_case(without_separators(entry)).empty();
}

std::vector<Index> SnpIndex::find(std::string_view entry) const {
    const std::string id = without_separators(entry);
    const std::vector<Index> found = in_any_case(id);
    std::vector<Index> exact = found;
    std::erase_if(exact, [&](Index snp) { return !variants_[snp].id.starts_with(id); });
    return exact.empty() ? found : exact;
}

}  // namespace interloci
