#include "core/evidence/leads.h"

#include <algorithm>
#include <map>
#include <utility>

#include "core/work/for_each_unit.h"

namespace interloci {
namespace {

/// The strictest test that a set passes after correction.
enum class PassedTest { Robust, Plain, Joint, None };

/// Sorts best first.
std::pair<PassedTest, double> rank_of(const TestedSet& set, const SearchSpace& space) {
    const std::size_t order = set.members.size();
    for (const auto& [passed, p] :
         {std::pair(PassedTest::Robust, set.interaction.robust),
          std::pair(PassedTest::Plain, set.interaction.plain), std::pair(PassedTest::Joint, set.joint)}) {
        if (p < space.threshold(order)) {
            return {passed, space.corrected_log_p(p, order)};
        }
    }
    return {PassedTest::None, space.corrected_log_p(set.interaction.robust, order)};
}

class Clumper {
public:
    Clumper(const Cohort& cohort, std::vector<TestedSet> sets, const SearchSpace& space)
        : cohort_(cohort), space_(space), sets_(std::move(sets)) {
        std::ranges::stable_sort(sets_, {}, [&](const TestedSet& set) { return rank_of(set, space); });
    }

    /// A lead that fails a check can release the sets clumped with it, so clumping and checking alternate
    /// until no new lead appears.
    std::vector<Lead> leads(const ArtefactChecks& checks, UnitRunner& runner) {
        do {
            clump(runner.cancellation());
        } while (check_new_leads(checks, runner));
        std::vector<Lead> chosen;
        for (const auto& [lead, joined] : groups_) {
            chosen.push_back({sets_[lead], outcomes_.at(lead), {}});
            for (const std::size_t other : joined) {
                chosen.back().similar.push_back(sets_[other]);
            }
        }
        return chosen;
    }

private:
    /// Whether the set is clumped with the lead. A larger set that ranks below a smaller one gains less from
    /// its extra members than the correction costs, so it is clumped too. So is a weaker copy of an artefact,
    /// unless it lacks a member that may be at fault.
    bool holds(std::size_t lead, const TestedSet& set, PassedTest passed) const {
        const auto checked = outcomes_.find(lead);
        if (passed == PassedTest::Robust && checked != outcomes_.end() &&
            checked->second.is_likely_artefact &&
            (set.members.size() < sets_[lead].members.size() ||
             !std::ranges::includes(set.members, checked->second.faulty_snps))) {
            return false;
        }
        return share_loci(cohort_, set.members, sets_[lead].members);
    }

    /// Relatives can make thousands of robust tests significant, and each then costs a mixed-model test.
    long most_leads(const TestedSet& set, PassedTest passed) const {
        constexpr long most_in_doubt = 1000;
        if (set.interaction.p < space_.threshold(set.members.size())) {
            return std::ssize(sets_);
        }
        return passed == PassedTest::Robust ? most_in_doubt : most_lesser_findings;
    }

    void clump(const Cancellation& cancellation) {
        groups_.clear();
        std::map<PassedTest, long> counts;
        for (std::size_t place = 0; place < sets_.size(); ++place) {
            cancellation.throw_if_requested();
            const PassedTest passed = rank_of(sets_[place], space_).first;
            const auto kept = std::ranges::find_if(
                groups_, [&](const auto& group) { return holds(group.first, sets_[place], passed); });
            if (kept != groups_.end()) {
                kept->second.push_back(place);
            } else if (++counts[passed] <= most_leads(sets_[place], passed)) {
                groups_[place];
            }
        }
    }

    /// Returns whether there were any.
    bool check_new_leads(const ArtefactChecks& checks, UnitRunner& runner) {
        std::vector<std::size_t> unchecked;
        for (const auto& group : groups_) {
            if (outcomes_.try_emplace(group.first).second) {
                unchecked.push_back(group.first);
            }
        }
        if (unchecked.empty()) {
            return false;
        }
        for_each_unit(
            runner, Message::tr("Checking the findings for artefacts"), unchecked.size(),
            [&](std::size_t unit) { outcomes_.at(unchecked[unit]) = checks.check(sets_[unchecked[unit]]); });
        return true;
    }

    const Cohort& cohort_;
    const SearchSpace& space_;
    std::vector<TestedSet> sets_;
    /// Both by the lead's place in `sets_`.
    std::map<std::size_t, std::vector<std::size_t>> groups_;
    std::map<std::size_t, CheckOutcome> outcomes_;
};

}  // namespace

std::vector<Lead> choose_leads(const Cohort& cohort, std::vector<TestedSet> sets, const SearchSpace& space,
                               const ArtefactChecks& checks, UnitRunner& runner) {
    return Clumper(cohort, std::move(sets), space).leads(checks, runner);
}

}  // namespace interloci
