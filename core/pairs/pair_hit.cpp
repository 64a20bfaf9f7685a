#include "core/pairs/pair_hit.h"

#include <tuple>
#include <utility>

namespace interloci {

bool PairHit::operator<(const PairHit& other) const {
    if (fit.p < other.fit.p || other.fit.p < fit.p) {
        return fit.p < other.fit.p;
    }
    return std::tie(first, second, trait) < std::tie(other.first, other.second, other.trait);
}

PairRow make_pair_row(const PairHit& hit, std::span<const Variant> variants, const std::string& trait) {
    const Variant& first = variants[hit.first];
    const Variant& second = variants[hit.second];
    PairRow row{.trait = trait,
                .snp1 = first.id,
                .chrom1 = first.chrom,
                .pos1 = first.pos,
                .allele1 = first.counted_allele,
                .snp2 = second.id,
                .chrom2 = second.chrom,
                .pos2 = second.pos,
                .allele2 = second.counted_allele,
                .n = std::lround(hit.fit.n),
                .beta = hit.fit.beta,
                .se = hit.fit.se,
                .stat = hit.fit.stat,
                .df = hit.fit.df,
                .p = hit.fit.p,
                .flags = {},
                .coding = std::string(coding_name(hit.coding))};
    const auto flag_if = [&](bool holds, Flag flag) {
        if (holds) {
            row.flags.push_back(flag);
        }
    };
    flag_if(hit.fit.failure != FitFailure::None, failure_flag(hit.fit.failure));
    flag_if(hit.has_few_samples, Flag::FewSamples);
    flag_if(hit.has_empty_cells, Flag::EmptyCells);
    flag_if(hit.has_sparse_cells, Flag::SparseCells);
    flag_if(hit.has_separated_cells, Flag::Separation);
    return row;
}

}  // namespace interloci
