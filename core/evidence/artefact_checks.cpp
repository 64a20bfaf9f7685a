#include "core/evidence/artefact_checks.h"

#include <algorithm>
#include <utility>

#include "core/background/fit_background.h"
#include "core/base/error.h"
#include "core/evidence/confounders.h"
#include "core/evidence/finding.h"
#include "core/evidence/tested_cohort.h"
#include "core/stats/normal_scores.h"

namespace interloci {
namespace {

constexpr double fewest_in_trusted_cell = 10;

/// Any repeated test is a little weaker by chance, so it must lose both significance and half of −log P.
bool has_faded(PValue first, PValue repeat, PValue threshold) {
    return first < PValue::from_probability(significance_level) && !(repeat < threshold) &&
           !(repeat < PValue::from_log(first.log() / 2));
}

std::optional<AdjustedModel> model_if_any(const Trait& trait, std::span<const Covariate> covariates,
                                          RegressionModel model, const Background* background) {
    try {
        return AdjustedModel(trait, covariates, model, {}, background);
    } catch (const InputError&) {
        return std::nullopt;
    }
}

OtherForm model_of_form(const Cohort& cohort, const Trait& form, RegressionModel model, UnitRunner& runner) {
    OtherForm other;
    try {
        other.background = background_of_other_form(cohort, form, model, runner);
        other.model = model_if_any(form, cohort.covariates, model, other.background.get());
    } catch (const InputError&) {
        other.model.reset();
    }
    return other;
}

/// The model on another scale: a linear model of the trait's normal scores, which for two values is a model
/// of risk; or, where a trait of two values had a linear model, a logistic one.
OtherForm model_on_other_scale(const Cohort& cohort, RegressionModel model, UnitRunner& runner) {
    Trait trait = cohort.trait;
    const auto [lowest, highest] = std::ranges::minmax(trait.values);
    if (model == RegressionModel::Logistic ||
        std::ranges::count(trait.values, lowest) + std::ranges::count(trait.values, highest) <
            std::ssize(trait.values)) {
        return model_of_form(cohort, rank_normalised(std::move(trait)), RegressionModel::Linear, runner);
    }
    for (double& value : trait.values) {
        value = value == highest ? 1 : 0;
    }
    trait.kind = TraitKind::CaseControl;
    return model_of_form(cohort, trait, RegressionModel::Logistic, runner);
}

/// Winsorising (Dixon 1960): the most extreme values, 0.5% and at least three at each end, are set to the
/// next most extreme.
Trait winsorised(Trait trait) {
    std::vector<double> sorted = trait.values;
    std::ranges::sort(sorted);
    const std::size_t extremes =
        std::min(std::max<std::size_t>(3, sorted.size() / 200), (sorted.size() - 1) / 2);
    for (double& value : trait.values) {
        value = std::clamp(value, sorted[extremes], sorted[sorted.size() - 1 - extremes]);
    }
    return trait;
}

/// Whether some cell of enough samples varies at least twice as much as all cells together.
bool has_unequal_variances(const SetTable& table) {
    const SetFit whole = table.fit(table.whole());
    const double pooled = whole.deviance / (table.sample_count() - whole.solution.parameters);
    for (std::size_t cell = 0; cell < table.cells().size(); ++cell) {
        const double n = table.cells()[cell].n;
        if (n >= fewest_in_trusted_cell && whole.squares[cell] / (n - 1) >= 2 * pooled) {
            return true;
        }
    }
    return false;
}

}  // namespace

void CheckOutcome::flag_if(bool has_failed, Flag flag, bool means_artefact) {
    if (has_failed && std::ranges::count(flags, flag) == 0) {
        flags.emplace_back(flag);
        is_likely_artefact = is_likely_artefact || means_artefact;
    }
}

ArtefactChecks::ArtefactChecks(const TestedCohort& tested, const SearchSpace& space,
                               std::span<const SingleRow> single, std::span<const Sex> sexes,
                               std::string build, UnitRunner& runner)
    : tested_(tested),
      cohort_(tested.cohort()),
      space_(space),
      sexes_(sexes),
      build_(std::move(build)),
      neighbourhoods_(cohort_, single),
      genotyping_(cohort_),
      on_other_scale_(model_on_other_scale(cohort_, tested.trait().model(), runner)) {
    if (cohort_.trait.kind == TraitKind::Quantitative) {
        winsorised_ = model_of_form(cohort_, winsorised(cohort_.trait), RegressionModel::Linear, runner);
    }
}

CheckOutcome ArtefactChecks::check(const TestedSet& set) const {
    CheckOutcome outcome;
    outcome.flag_if(set.interaction.plain.is_missing(), Flag::Untestable, false);
    check_samples(set, outcome);
    check_places(set, outcome);
    outcome.faulty_snps = faulty_members(set);
    outcome.flag_if(!outcome.faulty_snps.empty(), Flag::FailedGenotyping, true);
    outcome.flag_if(fades_given_sex(set), Flag::SexDifference, true);

    outcome.flag_if(depends_on_scale(set), Flag::ScaleDependent, false);
    return outcome;
}

bool ArtefactChecks::fades_given_ancestry(const TestedSet& set, const Cancellation& cancellation) const {
    return fades_given(set, ancestry_covariates(cohort_, set.members, cancellation));
}

/// If the robust test is not significant, the plain test is compared, which can still show the cause.
bool ArtefactChecks::fades(const TestedSet& set, const SetTest& repeat) const {
    const PValue threshold = space_.threshold(set.members.size());
    const auto measure = set.interaction.robust < threshold ? &SetTest::p : &SetTest::plain;
    return has_faded(set.interaction.*measure, repeat.*measure, threshold);
}

bool ArtefactChecks::fades_given(const TestedSet& set, std::vector<Covariate> covariates) const {
    if (covariates.empty()) {
        return false;
    }
    covariates.insert(covariates.begin(), cohort_.covariates.begin(), cohort_.covariates.end());
    return fades(set, repeated(set.members, model_if_any(cohort_.trait, covariates, tested_.trait().model(),
                                                         cohort_.background.get())));
}

SetTest ArtefactChecks::repeated(std::span<const Index> members,
                                 const std::optional<AdjustedModel>& trait) const {
    return trait ? interaction_test(SetTable(cohort_.genotypes, members, *trait), tested_.inflation())
                 : SetTest();
}

void ArtefactChecks::check_samples(const TestedSet& set, CheckOutcome& outcome) const {
    // Not for the term of a larger set: it pools cells, most of which are small however many samples it
    // covers.
    if (set.members.size() == 2 || !set.interaction.term) {
        const SetTable large_cells(cohort_.genotypes, set.members, tested_.trait(), Adjustment::Exact,
                                   fewest_in_trusted_cell);
        outcome.flag_if(fades(set, interaction_test(large_cells, tested_.inflation())), Flag::FewSamples,
                        true);
    }
    if (cohort_.trait.kind == TraitKind::Quantitative) {
        outcome.flag_if(fades(set, repeated(set.members, winsorised_.model)), Flag::FewSamples, true);
    }
    if (has_faded(set.interaction.plain, set.interaction.robust, space_.threshold(set.members.size()))) {
        const SetTable table = tested_.table(set.members);
        outcome.flag_if(
            true,
            table.is_linear() && has_unequal_variances(table) ? Flag::UnequalVariances : Flag::FewSamples,
            true);
    }
}

void ArtefactChecks::check_places(const TestedSet& set, CheckOutcome& outcome) const {
    const MemberLinkage linkage = neighbourhoods_.linkage_of(set.members);
    const auto in_mhc = std::ranges::count_if(
        set.members, [&](Index snp) { return is_in_mhc(cohort_.variants[snp], build_); });
    outcome.max_r2 = linkage.max_r2;
    outcome.flag_if(linkage.are_in_ld, Flag::MembersInLd, true);
    outcome.flag_if(
        fades_given(set, snp_covariates(cohort_.genotypes, neighbourhoods_.strong_neighbours(set.members))),
        Flag::NearbySnp, true);
    outcome.flag_if(linkage.share_a_haplotype || in_mhc > 1, Flag::Haplotype, true);
    outcome.flag_if(linkage.share_a_region, Flag::OneRegion, false);
    outcome.flag_if(in_mhc > 0, Flag::Mhc, false);
}

/// A genotyping error at one SNP does not show at a proxy in LD with it, and a real effect does.
bool ArtefactChecks::fades_with_proxy(const TestedSet& set, Index member) const {
    const Index proxy = genotyping_.proxy_of(member).value_or(member);
    if (std::ranges::count(set.members, proxy) > 0) {
        return false;
    }
    SnpSet others = set.members;
    std::ranges::replace(others, member, proxy);
    return fades(set, interaction_test(tested_.table(others), tested_.inflation()));
}

SnpSet ArtefactChecks::faulty_members(const TestedSet& set) const {
    const bool is_significant = set.interaction.robust < space_.threshold(set.members.size());
    SnpSet faulty;
    for (const Index member : set.members) {
        if (genotyping_.looks_faulty(member) || (is_significant && fades_with_proxy(set, member))) {
            faulty.push_back(member);
        }
    }
    return faulty;
}

/// A heterozygote at either of two SNPs on X must be female, so a difference between the sexes looks like an
/// interaction. If most sexes are unknown, that cannot be ruled out.
bool ArtefactChecks::fades_given_sex(const TestedSet& set) const {
    const auto sex_linked =
        std::ranges::count_if(set.members, [&](Index snp) { return genotyping_.is_on_x_or_y(snp); });
    const std::size_t known = sexes_.size() - std::ranges::count(sexes_, Sex::Unknown);
    if (2 * known < cohort_.trait.values.size()) {
        return sex_linked > 1 && fades(set, {});
    }
    return sex_linked > 0 && fades_given(set, sex_covariates(cohort_.genotypes, set.members, sexes_));
}

bool ArtefactChecks::depends_on_scale(const TestedSet& set) const {
    const PValue threshold = space_.threshold(set.members.size());
    const SetTest other = repeated(set.members, on_other_scale_.model);
    return fades(set, other) || (other.p < threshold && has_faded(other.p, set.interaction.p, threshold));
}

}  // namespace interloci
