#include "core/evidence/findings.h"

#include <algorithm>
#include <iterator>
#include <map>
#include <utility>

#include "core/evidence/confirmation.h"
#include "core/evidence/description.h"
#include "core/evidence/grading.h"
#include "core/evidence/leads.h"

#include "core/evidence/tested_cohort.h"

#include "core/work/for_each_unit.h"

namespace interloci {
namespace {

/// Turns a study's candidate sets into graded findings.
class Grader {
public:
    Grader(const Cohort& cohort, std::span<const SingleRow> single, const EvidenceSettings& settings,
           std::span<const SnpSet> candidates, UnitRunner& runner)
        : settings_(settings),
          runner_(runner),
          space_(cohort, settings.extent),
          tested_(cohort, settings.model, settings.seed, candidates, runner),
          retests_(tested_, space_),
          checks_(retests_, single, settings.checks, runner) {}

    Evidence weigh(std::vector<SnpSet> candidates) {
        evidence_.inflation = tested_.inflation();
        std::ranges::move(space_.pairs_of_small_families(), std::back_inserter(candidates));
        evidence_.summary.leads =
            settings_.extent.declared ? std::vector<std::string>() : names_of(settings_.extent.leads);

        leads_ = choose_leads(retests_, test_candidates(tested_, std::move(candidates), space_, runner_),
                              space_, checks_, runner_);
        describe_leads();
        if (settings_.held_out != nullptr) {
            test_held_out(*settings_.held_out);
        } else {
            evidence_.corrections = space_.families();
        }

        list_findings();
        set_false_discovery_rates(
            evidence_.findings, [&](const Finding& /*finding*/) { return std::span(evidence_.corrections); });
        evidence_.summary.traits = settings_.extent.traits;
        return std::move(evidence_);
    }

private:
    void describe_leads() {
        findings_.resize(leads_.size());
        for_each_unit(runner_, Message::tr("Estimating effects"), leads_.size(), [&](std::size_t place) {
            findings_[place] = corrected_finding(tested_, space_, leads_[place].set, leads_[place].outcome);
        });
    }

    void test_held_out(const Cohort& cohort) {
        std::vector<Claim> claims;
        claims.reserve(leads_.size());
        for (std::size_t place = 0; place < leads_.size(); ++place) {
            claims.push_back({&findings_[place], leads_[place].set.members});
        }
        const double log_tests = std::log(settings_.extent.traits * std::max<double>(claims.size(), 1));
        const TestedCohort held_out = tested_for(cohort, settings_.model, settings_.seed, claims, runner_);
        const std::vector<Confirmation> results = confirm(held_out, claims, runner_);
        for (std::size_t place = 0; place < results.size(); ++place) {
            findings_[place].family = test_family::held_out;
            findings_[place].family_tests = static_cast<double>(claims.size());
            findings_[place].p_holdout = results[place].p;
            findings_[place].p_adjusted = results[place].p.corrected(log_tests);
            findings_[place].effect = results[place].estimate.effect;
            findings_[place].p_effect = results[place].estimate.p;
            findings_[place].effect_shrinkage = not_a_number;
        }
        EvidenceSummary& summary = evidence_.summary;
        summary.held_out_tests = std::ssize(claims);
        summary.held_out_samples = std::ssize(cohort.trait.values);
        summary.held_out_cases =
            cohort.trait.kind == TraitKind::CaseControl ? std::ranges::count(cohort.trait.values, 1.0) : 0;
    }

    std::vector<std::string> names_of(const SnpSet& members) const {
        std::vector<std::string> names(members.size());
        std::ranges::transform(members, names.begin(),
                               [&](Index snp) { return tested_.cohort().variants[snp].id; });
        return names;
    }

    /// The leads come best first, which settles the ties among P values that are capped at 1.
    void list_findings() {
        std::map<Grade, long> counts;
        for (std::size_t place = 0; place < leads_.size(); ++place) {
            const Lead& lead = leads_[place];
            Finding& finding = findings_[place];
            grade_finding(lead.outcome, space_.threshold(lead.set.members), finding);
            evidence_.suspects.insert(evidence_.suspects.end(), lead.outcome.suspects.begin(),
                                      lead.outcome.suspects.end());
            if (++counts[finding.grade] > most_lesser_findings &&
                (finding.grade == Grade::LikelyArtefact || !finding.passes_correction())) {
                continue;
            }
            finding.similar_sets = std::ssize(lead.similar);
            for (const TestedSet& set : lead.similar) {
                evidence_.similar.push_back(
                    {names_of(set.members), finding.snps, set.interaction.plain, set.interaction.p});
            }
            evidence_.findings.push_back(std::move(finding));
        }
        sort_findings(evidence_.findings);
    }

    const EvidenceSettings& settings_;
    UnitRunner& runner_;
    SearchSpace space_;
    TestedCohort tested_;
    Retests retests_;
    ArtefactChecks checks_;
    std::vector<Lead> leads_;
    std::vector<Finding> findings_;  ///< One a lead.
    Evidence evidence_;
};

}  // namespace

Evidence weigh_evidence(const Cohort& cohort, std::span<const SingleRow> single,
                        std::vector<SnpSet> candidates, const EvidenceSettings& settings,
                        UnitRunner& runner) {
    Grader grader(cohort, single, settings, candidates, runner);
    return grader.weigh(std::move(candidates));
}

}  // namespace interloci
