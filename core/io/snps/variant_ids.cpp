#include "core/io/snps/variant_ids.h"

#include <fmt/core.h>

#include <algorithm>
#include <bit>
#include <unordered_map>
#include <vector>

#include "core/base/text.h"
#include "core/io/text/table_reader.h"
#include "core/io/text/text_file.h"

namespace interloci {
namespace {

bool is_separator(char letter) {
    return letter == ',' || letter == ' ';
}

/// The IDs taken so far, in an open-addressing hash table. With std::unordered_set, allocating a node for
/// each of millions of SNPs takes longer than reading them.
class TakenIds {
public:
    explicit TakenIds(std::span<const Variant> variants)
        : variants_(variants), slots_(std::bit_ceil(2 * variants.size() + 1)) {}

    /// False if another SNP has taken this SNP's ID.
    bool take(Index snp) {
        const std::string& id = variants_[snp].id;
        const std::size_t hash = std::hash<std::string>()(id);
        const auto tag = static_cast<std::uint32_t>(hash >> 32) | 1;
        std::size_t place = hash & (slots_.size() - 1);
        for (; slots_[place].tag != 0; place = (place + 1) & (slots_.size() - 1)) {
            if (slots_[place].tag == tag && variants_[slots_[place].snp].id == id) {
                return false;
            }
        }
        slots_[place] = {tag, snp};
        return true;
    }

private:
    struct Slot {
        std::uint32_t tag = 0;  ///< Part of the ID's hash, to spare a look at the ID itself; 0 when free.
        Index snp = 0;
    };

    std::span<const Variant> variants_;
    std::vector<Slot> slots_;
};

/// Returns the SNPs that were renamed.
std::vector<Index> number_repeats(std::span<Variant> variants) {
    TakenIds taken(variants);
    std::vector<Index> repeats;
    for (Index snp = 0; snp < variants.size(); ++snp) {
        if (!taken.take(snp)) {
            repeats.push_back(snp);
        }
    }
    std::unordered_map<std::string, std::size_t> last_numbers;
    for (const Index snp : repeats) {
        auto& [id, number] = *last_numbers.try_emplace(variants[snp].id, 1).first;
        do {
            variants[snp].id = fmt::format("{}~{}", id, ++number);
        } while (!taken.take(snp));
    }
    return repeats;
}

}  // namespace

void make_ids_unique(std::span<Variant> variants, const ProgressSink& notices) {
    std::vector<Index> unnamed;
    std::vector<Index> rewritten;
    for (Index snp = 0; snp < variants.size(); ++snp) {
        Variant& variant = variants[snp];
        if (variant.id.empty() || variant.id == ".") {
            variant.id = without_separators(fmt::format("{}:{}", variant.chrom, variant.pos));
            unnamed.push_back(snp);
        } else if (std::ranges::any_of(variant.id, is_separator)) {
            variant.id = without_separators(variant.id);
            rewritten.push_back(snp);
        }
    }
    const std::vector<Index> repeats = number_repeats(variants);
    const auto warn = [&](std::span<const Index> snps, const Message& text) {
        if (!snps.empty() && notices) {
            notices(Notice{true, text.arg(excerpt(variants[snps.front()].id))});
        }
    };
    warn(unnamed,
         Message::tr("Renamed %n SNPs with no ID; the first is now %1.",
                     "Renamed %n SNP with no ID; the first is now %1.", static_cast<double>(unnamed.size())));
    warn(rewritten, Message::tr("Renamed %n SNPs with a comma or space in the ID; the first is now %1.",
                                "Renamed %n SNP with a comma or space in the ID; the first is now %1.",
                                static_cast<double>(rewritten.size())));
    warn(repeats, Message::tr("Renamed %n SNPs with a duplicate ID; the first is now %1.",
                              "Renamed %n SNP with a duplicate ID; the first is now %1.",
                              static_cast<double>(repeats.size())));
}

std::string without_separators(std::string_view id) {
    std::string plain(id);
    std::ranges::replace_if(plain, is_separator, '_');
    return plain;
}

std::string_view without_repeat_mark(std::string_view id) {
    const std::size_t mark = id.rfind('~');
    return mark != id.npos && parse_integer(id.substr(mark + 1)) ? id.substr(0, mark) : id;
}

bool names_snp_id(std::string_view cell) {
    return is_named(cell, {"snp", "snps", "snpid", "snpname", "id", "rs", "rsid", "name", "marker",
                           "markerid", "markername", "variant", "variantid"});
}

}  // namespace interloci
