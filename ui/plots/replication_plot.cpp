#include "ui/plots/replication_plot.h"

#include "core/base/text.h"
#include "ui/drawing/marks.h"
#include "ui/plots/forest_plot.h"
#include "ui/wording/finding_wording.h"

namespace interloci::ui {

std::unique_ptr<Plot> replication_plot(const std::vector<Finding>& findings) {
    constexpr std::size_t most_findings = 8;
    const auto tested = std::make_shared<std::vector<Finding>>();
    Forest forest{.rows = {},
                  .series = {Words::tr("This study (upper)"), Words::tr("Second cohort (lower)")}};
    for (const Finding& finding : findings) {
        if (!finding.p_replication.is_missing() && tested->size() < most_findings) {
            tested->push_back(finding);
            const QString name = snp_set_text(finding.snps);
            forest.rows.push_back({name,
                                   {finding.effect, finding.effect_replication},
                                   Words::tr("%1\nSecond cohort: %2").arg(name, replication_text(finding)),
                                   finding.snps});
        }
    }
    if (tested->empty()) {
        return notice_plot(Words::tr("No finding has been tested in a second cohort."));
    }
    forest.is_ratio = tested->front().effect_scale == odds_ratio_scale;
    forest.data = {{"snps", "effect_scale", "effect", "effect_low", "effect_high", "effect_replication",
                    "effect_replication_low", "effect_replication_high", "p_replication", "replication"},
                   tested->size(),
                   [tested](std::size_t row) -> PlotData::Row {
                       const Finding& finding = (*tested)[row];
                       const Effect& first = finding.effect;
                       const Effect& second = finding.effect_replication;
                       return {join(finding.snps, ","),
                               finding.effect_scale,
                               first.estimate,
                               first.low,
                               first.high,
                               second.estimate,
                               second.low,
                               second.high,
                               finding.p_replication,
                               finding.replication};
                   }};
    return forest_plot(std::move(forest));
}

}  // namespace interloci::ui
