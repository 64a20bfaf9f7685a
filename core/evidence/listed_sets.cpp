#include "core/evidence/listed_sets.h"

#include "core/evidence/grading.h"
#include "core/work/for_each_unit.h"

namespace interloci {

Evidence weigh_listed_sets(const Cohort& cohort, std::span<const SingleRow> single,
                           std::span<const SnpSet> sets, const EvidenceSettings& settings,
                           std::optional<double> inflation, UnitRunner& runner) {
    const SearchSpace space = SearchSpace::of_list(sets.size(), settings.extent.traits);
    const TestedCohort tested = inflation ? TestedCohort(cohort, settings.model, *inflation)
                                          : TestedCohort(cohort, settings.model, settings.seed, sets, runner);
    const Retests retests(tested, space);
    const ArtefactChecks checks(retests, single, settings.checks, runner);
    Evidence evidence{.findings = std::vector<Finding>(sets.size()),
                      .similar = {},
                      .suspects = {},
                      .corrections = space.families(),
                      .inflation = tested.inflation(),
                      .summary = {.traits = settings.extent.traits}};
    std::vector<CheckOutcome> outcomes(sets.size());
    for_each_unit(runner, Message::tr("Testing the listed sets"), sets.size(), [&](std::size_t place) {
        TestedSet set{sets[place]};
        const bool has_passenger = test_listed_set(tested, space, set);
        CheckOutcome& outcome = outcomes[place] = checks.check(set, runner.cancellation());
        outcome.flag_if(has_passenger, Flag::Passenger, false);
        evidence.findings[place] = corrected_finding(tested, space, set, outcome);
        grade_finding(outcome, space.threshold(set.members), evidence.findings[place]);
    });
    for (const CheckOutcome& outcome : outcomes) {
        evidence.suspects.insert(evidence.suspects.end(), outcome.suspects.begin(), outcome.suspects.end());
    }
    set_false_discovery_rates(evidence.findings,
                              [&](const Finding& /*finding*/) { return std::span(evidence.corrections); });
    std::ranges::stable_sort(evidence.findings, std::less<>(), &Finding::p_interaction);
    sort_findings(evidence.findings);
    return evidence;
}

}  // namespace interloci
