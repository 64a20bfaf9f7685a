#include "ui/results/pair_coverage.h"

#include <algorithm>
#include <set>

#include "core/base/error.h"
#include "core/io/snps/id_lists.h"
#include "core/study/manifest.h"
#include "core/study/recorded_paths.h"
#include "core/study/tables/pair_tables.h"
#include "ui/results/study_queries.h"

namespace interloci::ui {
namespace {

/// Joins SNPs that follow each other, unless a gap far longer than the usual parts them.
std::vector<Range> covered_by(const StudyIndex& index, const std::vector<Index>& snps) {
    const double spacing = 1.0 / std::max<std::size_t>(index.snps().size(), 1);
    const double longest_gap = std::max(0.004, 12 * spacing);
    const double margin = std::min(spacing / 2, 0.003);
    std::vector<Range> parts;
    for (std::size_t each = 0; each < snps.size(); ++each) {
        const double place = index.snps()[snps[each]].place;
        if (each > 0 && snps[each] == snps[each - 1] + 1 && place - parts.back().high < longest_gap) {
            parts.back().high = place + margin;
        } else {
            parts.push_back({place - margin, place + margin});
        }
    }
    return parts;
}

std::vector<Index> listed_in(const std::filesystem::path& list, const StudyIndex& index) {
    std::vector<Variant> variants;
    variants.reserve(index.snps().size());
    for (const StudyIndex::Snp& snp : index.snps()) {
        variants.push_back({*snp.id, *snp.chrom, snp.pos, {}, {}});
    }
    return match_snp_list(list, variants).listed;
}

std::vector<Index> saved_set(const StudyIndex& index, const RunRecord& run, const std::string& set) {
    std::set<std::string> ids;
    for (const SearchedSnp& row : read_searched_snps(tables_folder(index.study().folder, run.id))) {
        if (row.set == set) {
            ids.insert(row.snp);
        }
    }
    std::vector<Index> snps = first_indices(ids.empty() ? 0 : index.snps().size());
    std::erase_if(snps, [&](Index snp) { return !ids.contains(*index.snps()[snp].id); });
    return snps;
}

bool holds(const std::vector<Range>& parts, double place) {
    const auto part = std::ranges::lower_bound(parts, place, {}, &Range::high);
    return part != parts.end() && part->low <= place;
}

}  // namespace

PairCoverage::PairCoverage(const StudyIndex& index) {
    const RunRecord* run = index.study().run_of(Step::Pairs);
    if (run == nullptr) {
        return;
    }
    // Without the single-SNP tests or a ranking, the tables do not name every SNP.
    const bool names_all = std::ssize(index.snps()) >= run->data.snps;
    const auto side = [&](const OptionDeclaration& option, const std::string& set) {
        if (const std::vector<Index> saved = saved_set(index, *run, set); !saved.empty()) {
            return covered_by(index, saved);
        }
        // A study of release 0.1 has only the path of the list.
        if (const std::filesystem::path list = path_given(*run, option); !list.empty()) {
            return covered_by(index, listed_in(list, index));
        }
        return names_all ? covered_by(index, first_indices(index.snps().size())) : std::vector{Range{0, 1}};
    };
    try {
        first = side(option::set_a, "a");
        second = side(option::set_b, "b");
    } catch (const InputError&) {
        first.clear();
        is_known = false;
    }
}

bool PairCoverage::covers(double one, double other) const {
    return (holds(first, one) && holds(second, other)) || (holds(first, other) && holds(second, one));
}

}  // namespace interloci::ui
