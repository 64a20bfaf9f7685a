#include "core/marginal/hub_checks.h"

#include <algorithm>
#include <array>
#include <cmath>
#include <map>

#include "core/evidence/checks/confounders.h"
#include "core/evidence/checks/genotyping.h"
#include "core/evidence/checks/retests.h"
#include "core/marginal/forward_fit.h"
#include "core/marginal/other_scales.h"
#include "core/marginal/own_region.h"
#include "core/work/for_each_unit.h"

namespace interloci {
namespace {

/// Each sample's number among the different labels; empty if all are the same.
template <class Label>
std::vector<std::size_t> groups_by(std::span<const Sample> samples, Label Sample::* label) {
    std::map<Label, std::size_t> numbers;
    std::vector<std::size_t> groups;
    groups.reserve(samples.size());
    for (const Sample& sample : samples) {
        groups.push_back(numbers.emplace(sample.*label, numbers.size()).first->second);
    }
    return numbers.size() > 1 ? groups : std::vector<std::size_t>();
}

/// With a mean for each of the SNP's genotypes in each group. Nothing that tells the groups apart can then
/// seem to change the SNP's effect.
NullResiduals within_groups(NullResiduals trait, const GenotypeMatrix& genotypes, Index snp,
                            std::span<const std::size_t> groups) {
    const auto cell_of = [&](std::size_t sample) { return 4 * groups[sample] + genotypes.call(snp, sample); };
    std::vector<double> residuals(4 * (std::ranges::max(groups) + 1));
    std::vector<double> slopes(residuals.size());
    for (std::size_t sample = 0; sample < groups.size(); ++sample) {
        residuals[cell_of(sample)] += trait.residuals[sample];
        slopes[cell_of(sample)] += trait.slopes[sample];
    }
    for (std::size_t sample = 0; sample < groups.size(); ++sample) {
        if (const std::size_t cell = cell_of(sample); slopes[cell] > 0) {
            trait.residuals[sample] -= trait.slopes[sample] * residuals[cell] / slopes[cell];
        }
    }
    trait.risks.clear();
    return trait;
}

/// With the SNP's effect free to change along each of the components.
NullResiduals given_ancestry(const NullResiduals& trait, const GenotypeMatrix& genotypes, Index snp,
                             std::span<const Covariate> components) {
    std::vector<float> calls(genotypes.sample_count());
    filled_calls(genotypes, snp, calls);
    ForwardFit fit(trait, 2 * (components.size() + 1));
    const auto add_with_product = [&](std::vector<float> column) {
        fit.add(column);
        multiply_entries(column, calls, column);
        fit.add(std::move(column));
    };
    add_with_product(std::vector<float>(calls.size(), 1));
    for (const Covariate& component : components) {
        add_with_product({component.values.begin(), component.values.end()});
    }
    return fit.rest();
}

class HubChecks {
public:
    HubChecks(const Cohort& cohort, const PartnerPanel& panel, const NullResiduals& trait,
              std::span<const Index> hubs, const HubCheckSettings& settings, UnitRunner& runner)
        : cohort_(cohort),
          panel_(panel),
          trait_(trait),
          threshold_(settings.threshold),
          cancellation_(runner.cancellation()),
          genotyping_(cohort),
          batches_(groups_by(settings.samples, &Sample::batch)) {
        const auto is_sex_linked = [&](Index snp) { return genotyping_.is_on_x_or_y(snp); };
        if (std::ranges::any_of(panel.calls().snps(), is_sex_linked)) {
            sexes_ = groups_by(settings.samples, &Sample::sex);
        }
        for (std::size_t half = 0; half < ancestry_.size(); ++half) {
            std::vector<Index> snps = first_indices(cohort.variants.size());
            std::erase_if(snps, [&](Index snp) { return panel.part_of(snp) % ancestry_.size() != half; });
            ancestry_.at(half) = ancestry_shown_by(cohort, snps, runner);
        }
        for (const ScaledTrait& scaled :
             trait_on_scales(cohort, settings.model, settings.background, settings.single, hubs, runner)) {
            scales_.emplace_back(scaled.scale, FocalWeights(cohort, scaled.trait));
        }
    }

    HubVerdict check(const Hub& hub) const {
        HubVerdict verdict;
        const auto flag_if = [&](bool has_failed, Flag flag) {
            if (has_failed) {
                verdict.flags.push_back(flag);
                verdict.grade = Grade::LikelyArtefact;
            }
        };
        check_scales(hub, verdict);
        flag_if(fades_within(hub, batches_), Flag::Batch);
        flag_if(fades_within(hub, sexes_), Flag::SexDifference);
        flag_if(fades_given_ancestry(hub), Flag::Stratification);
        flag_if(fades_given_region(hub), Flag::NearbySnp);
        flag_if(genotyping_.looks_faulty(hub.snp), Flag::FailedGenotyping);
        return verdict;
    }

private:
    /// ln P of the fast test.
    double retest(const FocalWeights& trait, Index snp) const {
        const PValue p = screen_marginal(panel_, trait, {&snp, 1}, cancellation_).front().p;
        return p.is_missing() ? 0 : p.log();
    }

    bool fades_with(const Hub& hub, const NullResiduals& trait) const {
        return has_faded(hub.p, PValue::from_log(retest(FocalWeights(cohort_, trait), hub.snp)), threshold_);
    }

    bool fades_within(const Hub& hub, std::span<const std::size_t> groups) const {
        return !groups.empty() && fades_with(hub, within_groups(trait_, cohort_.genotypes, hub.snp, groups));
    }

    /// A component may be one block of LD that holds a real partner. Ancestry shows in both halves of the
    /// genome.
    bool fades_given_ancestry(const Hub& hub) const {
        return std::ranges::all_of(ancestry_, [&](const std::vector<Covariate>& components) {
            return !components.empty() &&
                   fades_with(hub, given_ancestry(trait_, cohort_.genotypes, hub.snp, components));
        });
    }

    bool fades_given_region(const Hub& hub) const {
        const std::optional<NullResiduals> given =
            given_own_region(trait_, cohort_.genotypes, panel_, hub.snp);
        return given && fades_with(hub, *given);
    }

    /// As for findings, each scale is compared with the same fit on the trait's own, and the share of −log P
    /// that it keeps is applied to the hub's P.
    void check_scales(const Hub& hub, HubVerdict& verdict) const {
        constexpr double most_kept = 0.4;
        const double own = retest(scales_.front().second, hub.snp);
        if (own > std::log(0.01)) {
            return;
        }
        for (const auto& [scale, trait] : std::span(scales_).subspan(1)) {
            const PValue p = PValue::from_log(retest(trait, hub.snp) / own * hub.p.log());
            if (!verdict.other_scale || verdict.p_other_scale < p) {
                verdict.other_scale = scale;
                verdict.p_other_scale = p;
            }
        }
        if (verdict.other_scale && has_faded(hub.p, verdict.p_other_scale, threshold_, most_kept)) {
            verdict.flags.push_back(Flag::ScaleDependent);
            verdict.grade = Grade::ScaleDependent;
        }
    }

    const Cohort& cohort_;
    const PartnerPanel& panel_;
    const NullResiduals& trait_;
    PValue threshold_;
    const Cancellation& cancellation_;
    GenotypingChecks genotyping_;
    std::vector<std::size_t> batches_;
    std::vector<std::size_t> sexes_;  ///< Empty unless some partner tells them apart.
    std::array<std::vector<Covariate>, 2>
        ancestry_;  ///< The components of every other chromosome, and of the rest.
    std::vector<std::pair<Scale, FocalWeights>> scales_;
};

}  // namespace

std::vector<HubVerdict> check_hubs(const Cohort& cohort, const PartnerPanel& panel,
                                   const NullResiduals& trait, std::span<const Hub> hubs,
                                   const HubCheckSettings& settings, UnitRunner& runner) {
    std::vector<HubVerdict> verdicts(hubs.size());
    if (hubs.empty()) {
        return verdicts;
    }
    std::vector<Index> snps(hubs.size());
    std::ranges::transform(hubs, snps.begin(), &Hub::snp);
    const HubChecks checks(cohort, panel, trait, snps, settings, runner);
    for_each_unit(runner, Message::tr("Checking the hubs"), hubs.size(),
                  [&](std::size_t hub) { verdicts[hub] = checks.check(hubs[hub]); });
    return verdicts;
}

}  // namespace interloci
