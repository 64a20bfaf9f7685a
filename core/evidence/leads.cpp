#include "core/evidence/leads.h"

#include <algorithm>
#include <map>
#include <utility>

#include "core/work/for_each_unit.h"

namespace interloci {
namespace {

/// Which is the strictest test that a set passes after correction.
enum class Standing { Guarded, Plain, Joint, None };

/// Sorts best first.
std::pair<Standing, double> rank_of(const TestedSet& set, const SearchSpace& space) {
    const std::size_t order = set.members.size();
    for (const auto& [standing, p] :
         {std::pair(Standing::Guarded, set.interaction.guarded),
          std::pair(Standing::Plain, set.interaction.plain), std::pair(Standing::Joint, set.joint)}) {
        if (p < space.threshold(order)) {
            return {standing, space.merit(p, order)};
        }
    }
    return {Standing::None, space.merit(set.interaction.guarded, order)};
}

class Folder {
public:
    Folder(const Cohort& cohort, std::vector<TestedSet> sets, const SearchSpace& space)
        : cohort_(cohort), space_(space), sets_(std::move(sets)) {
        std::ranges::stable_sort(sets_, {}, [&](const TestedSet& set) { return rank_of(set, space); });
    }

    /// A failed check can set free what its lead held, so folding and checking alternate until they agree.
    std::vector<Lead> leads(const ArtefactChecks& checks, UnitRunner& runner) {
        do {
            fold(runner.cancellation());
        } while (check_new_leads(checks, runner));
        std::vector<Lead> chosen;
        for (const auto& [lead, guests] : groups_) {
            chosen.push_back({sets_[lead], outcomes_.at(lead), {}});
            for (const std::size_t guest : guests) {
                chosen.back().similar.push_back(sets_[guest]);
            }
        }
        return chosen;
    }

private:
    /// A larger set that comes after a smaller one has paid more for its further members than they add, so it
    /// too is nothing new. A weaker copy of an artefact gets no second try at the checks, unless it lacks a
    /// member that may be at fault.
    bool holds(std::size_t lead, const TestedSet& set, Standing standing) const {
        const auto checked = outcomes_.find(lead);
        if (standing == Standing::Guarded && checked != outcomes_.end() &&
            checked->second.is_likely_artefact &&
            (set.members.size() < sets_[lead].members.size() ||
             !std::ranges::includes(set.members, checked->second.faulty_snps))) {
            return false;
        }
        return share_loci(cohort_, set.members, sets_[lead].members);
    }

    /// Relatives can make thousands of guarded tests significant, and each then costs a mixed-model test.
    long most_leads(const TestedSet& set, Standing standing) const {
        constexpr long most_in_doubt = 1000;
        if (set.interaction.p < space_.threshold(set.members.size())) {
            return std::ssize(sets_);
        }
        return standing == Standing::Guarded ? most_in_doubt : most_lesser_findings;
    }

    void fold(const Cancellation& cancellation) {
        groups_.clear();
        std::map<Standing, long> counts;
        for (std::size_t place = 0; place < sets_.size(); ++place) {
            cancellation.throw_if_requested();
            const Standing standing = rank_of(sets_[place], space_).first;
            const auto host = std::ranges::find_if(
                groups_, [&](const auto& group) { return holds(group.first, sets_[place], standing); });
            if (host != groups_.end()) {
                host->second.push_back(place);
            } else if (++counts[standing] <= most_leads(sets_[place], standing)) {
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
    return Folder(cohort, std::move(sets), space).leads(checks, runner);
}

}  // namespace interloci
