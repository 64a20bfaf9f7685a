#pragma once

#include <memory>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "core/evidence/candidate_tests.h"
#include "core/evidence/genotyping.h"
#include "core/evidence/loci.h"
#include "core/stats/flag.h"

namespace interloci {

/// What the artefact checks found for one set.
struct CheckOutcome {
    std::vector<Flag> flags;
    bool is_likely_artefact = false;
    double max_r2 = 0;
    SnpSet faulty_snps;

    void flag_if(bool has_failed, Flag flag, bool means_artefact);
};

/// The null model of another form of the trait.
struct OtherForm {
    std::unique_ptr<Background> background;
    std::optional<AdjustedModel> model;  ///< Empty if the covariates leave nothing of it.
};

/// Sensitivity analyses: repeats a set's interaction test in ways that a real interaction should survive,
/// such as without sparse cells, given nearby SNPs, or on another scale. An interaction "fades" if the repeat
/// loses both its significance and half of its −log P. Threads may share one.
class ArtefactChecks {
public:
    /// `single` holds the cohort's single-SNP tests in file order. `sexes` has one a sample, or none if
    /// unknown.
    ArtefactChecks(const TestedCohort& tested, const SearchSpace& space, std::span<const SingleRow> single,
                   std::span<const Sex> sexes, std::string build, UnitRunner& runner);

    CheckOutcome check(const TestedSet& set) const;

    /// Separate from check(), because it computes principal components and is slow.
    bool fades_given_ancestry(const TestedSet& set, const Cancellation& cancellation) const;

private:
    bool fades(const TestedSet& set, const SetTest& repeat) const;
    bool fades_given(const TestedSet& set, std::vector<Covariate> covariates) const;
    SetTest repeated(std::span<const Index> members, const std::optional<AdjustedModel>& trait) const;
    void check_samples(const TestedSet& set, CheckOutcome& outcome) const;
    void check_places(const TestedSet& set, CheckOutcome& outcome) const;
    bool fades_with_proxy(const TestedSet& set, Index member) const;
    SnpSet faulty_members(const TestedSet& set) const;
    bool fades_given_sex(const TestedSet& set) const;
    bool depends_on_scale(const TestedSet& set) const;

    const TestedCohort& tested_;
    const Cohort& cohort_;
    SearchSpace space_;
    std::span<const Sex> sexes_;
    std::string build_;
    Neighbourhoods neighbourhoods_;
    GenotypingChecks genotyping_;
    OtherForm on_other_scale_;
    OtherForm winsorised_;
};

}  // namespace interloci
