#include "core/pairs/pair_results.h"

#include <algorithm>

namespace interloci {

PValue PairResults::threshold() const {
    PValue loosest = hits.threshold();
    if (map) {
        loosest = std::max(loosest, map->threshold());
    }
    if (!by_snp.empty()) {
        loosest = std::max({loosest, partner_threshold, counted_p.value_or(loosest)});
    }
    return loosest;
}

bool PairResults::takes_failures() const {
    return hits.threshold().log() == 0 || counted_p.has_value();
}

void PairResults::add(const PairHit& hit) {
    hits.add(hit);
    if (map) {
        map->add(hit);
    }
    if (by_snp.empty()) {
        return;
    }
    for (const Index snp : {hit.first, hit.second}) {
        SnpPairs& pairs = by_snp[snp];
        const auto keep_best = [&](std::optional<PairHit>& best) {
            if (!(partner_threshold < hit.fit.p) && (!best || hit < *best)) {
                best = hit;
            }
        };
        keep_best(pairs.best);
        if (!pairs.is_counted || !by_snp[snp == hit.first ? hit.second : hit.first].is_counted_partner) {
            continue;
        }
        keep_best(pairs.best_counted);
        if (counted_p) {
            pairs.failed += hit.fit.p.is_missing() ? 1 : 0;
            pairs.counted += *counted_p < hit.fit.p ? 0 : 1;
        }
    }
}

}  // namespace interloci
