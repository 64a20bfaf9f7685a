#include "ui/models/finding_loci.h"

#include <algorithm>
#include <map>

namespace interloci::ui {

std::vector<FindingLocus> group_by_locus(const std::vector<Finding>& findings, std::int64_t reach) {
    struct Locus {
        std::int64_t pos = 0;
        long findings = 0;
        FindingLocus listed{};
    };
    // By chromosome, or by the ID of a SNP with no position.
    std::multimap<std::string, Locus> loci;
    std::vector<std::vector<Locus*>> members(findings.size());
    for (std::size_t row = 0; row < findings.size(); ++row) {
        const Finding& finding = findings[row];
        for (std::size_t member = 0; member < finding.snps.size(); ++member) {
            const std::int64_t pos = member < finding.positions.size() ? finding.positions[member] : 0;
            const std::string key = pos > 0 ? finding.chroms.at(member) : '\t' + finding.snps[member];
            const auto [first, last] = loci.equal_range(key);
            auto locus = std::find_if(
                first, last, [&](const auto& known) { return std::abs(known.second.pos - pos) <= reach; });
            locus = locus == last ? loci.emplace(key, Locus{pos}) : locus;
            locus->second.findings += std::ranges::count(members[row], &locus->second) == 0 ? 1 : 0;
            members[row].push_back(&locus->second);
        }
    }
    std::vector<FindingLocus> listed(findings.size());
    int count = 0;
    for (std::size_t row = 0; row < findings.size(); ++row) {
        if (const auto busiest = std::ranges::max_element(members[row], {}, &Locus::findings);
            busiest != members[row].end()) {
            if ((*busiest)->listed.number == 0) {
                (*busiest)->listed = {++count, row, static_cast<std::size_t>(busiest - members[row].begin())};
            }
            listed[row] = (*busiest)->listed;
        }
    }
    return listed;
}

}  // namespace interloci::ui
