#pragma once

#include <QObject>
#include <set>
#include <string>
#include <utility>
#include <vector>

#include "ui/models/follow_up.h"
#include "ui/wording/stretch.h"

namespace interloci::ui {

using SnpSet = std::set<std::string>;

/// Limits the views to some parts of the genome. It hides rows, and never changes a P value or its
/// correction.
struct RegionFilter {
    QString label;
    std::vector<Stretch> stretches;

    bool operator==(const RegionFilter&) const = default;
};

/// The SNPs that the user has picked, and the filters in force. All views share one, so that none has to know
/// another.
class Selection : public QObject {
    Q_OBJECT
public:
    const SnpSet& snps() const { return snps_; }
    /// What the user called them, such as a gene; empty if nothing.
    const QString& name() const { return name_; }

    void select(SnpSet snps) { select_as({}, std::move(snps)); }
    void select_as(const QString& name, SnpSet snps);

    /// Selects them on the user's behalf, so tables mark them without scrolling away from their best rows.
    void propose(SnpSet snps);
    bool is_proposed() const { return is_proposed_; }

    /// Whose finding to show, where several traits have one with the same SNPs.
    const std::string& trait() const { return trait_; }
    void set_trait(const std::string& trait);

    const std::vector<RegionFilter>& filters() const { return filters_; }
    void add_filter(RegionFilter filter);
    void remove_filter(std::size_t number);

    // What a plot or a table asks of whoever holds the views.
    /// Selects the SNPs of these regions and filters by each.
    void brush(const std::vector<std::vector<Stretch>>& regions) { Q_EMIT brushed(regions); }
    /// Shows the loci of the selected SNPs, or these stretches if any are given.
    void look_closer(const std::vector<Stretch>& stretches = {}) { Q_EMIT closer_look_wanted(stretches); }
    void request(const FollowUp& follow_up) { Q_EMIT follow_up_requested(follow_up); }

Q_SIGNALS:
    void changed();
    void trait_changed();
    void filters_changed();
    void brushed(const std::vector<std::vector<interloci::ui::Stretch>>& regions);
    void closer_look_wanted(const std::vector<interloci::ui::Stretch>& stretches);
    void follow_up_requested(const interloci::ui::FollowUp& follow_up);

private:
    SnpSet snps_;
    QString name_;
    std::string trait_;
    bool is_proposed_ = false;
    std::vector<RegionFilter> filters_;
};

}  // namespace interloci::ui
