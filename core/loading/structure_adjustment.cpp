#include "core/loading/structure_adjustment.h"

#include <algorithm>
#include <cmath>
#include <utility>

#include "core/background/ancestry.h"
#include "core/background/fit_background.h"
#include "core/base/memory_budget.h"
#include "core/stats/adjusted_model.h"

namespace interloci {
namespace {

bool is_held_by(const Covariate& component, std::span<const Covariate> covariates) {
    constexpr double share_left = 0.1;
    if (covariates.empty()) {
        return false;
    }
    const Trait values{{}, TraitKind::Quantitative, component.values, {}, {}};
    try {
        const AdjustedModel model(values, covariates, RegressionModel::Linear);
        double left = 0;
        double whole = 0;
        for (std::size_t sample = 0; sample < component.values.size(); ++sample) {
            left += model.samples()[sample].outcome * model.unit() * model.unit();
            whole += model.samples()[sample].count * component.values[sample] * component.values[sample];
        }
        return left < share_left * whole;
    } catch (const InputError&) {
        return true;  // They predict it exactly.
    }
}

}  // namespace

std::vector<Covariate> components_beyond(std::span<const Covariate> covariates,
                                         std::vector<Covariate> components) {
    std::erase_if(components, [&](const Covariate& component) { return is_held_by(component, covariates); });
    return components;
}

std::optional<Ancestry> adjust_for_ancestry(const AnalysisPlan& plan, Dataset& dataset, UnitRunner& runner) {
    if (!option::adjust.applies_to(plan.command()) || plan[option::adjust] == AdjustFor::Nothing ||
        plan[option::pcs] > 0) {
        return std::nullopt;
    }
    MemoryBudget::require(estimate_background(dataset.genotypes, runner.worker_count()).memory_bytes,
                          Message::tr("Fitting the genetic background"));
    PrincipalComponents found = ancestry_components(dataset.genotypes, dataset.variants, runner);
    const std::vector<Covariate> added = components_beyond(dataset.covariates, found.components);
    if (added.empty()) {
        return std::nullopt;
    }
    for (Covariate component : added) {
        if (std::ranges::count(dataset.covariates, component.name, &Covariate::name) > 0) {
            component.name = "ancestry " + component.name;
        }
        dataset.covariates.push_back(std::move(component));
    }
    return Ancestry{dataset.samples, std::move(found), added.size()};
}

std::shared_ptr<Background> planned_background(const AnalysisPlan& plan, const Cohort& cohort,
                                               RegressionModel model, UnitRunner& runner) {
    std::shared_ptr<Background> background = fit_background(cohort, model, plan[option::adjust], runner);
    if (background == nullptr && plan[option::adjust] == AdjustFor::Background) {
        throw InputError(
            cohort.trait.source,
            Message::tr("A mixed model needs at least 20 common SNPs, and 30 samples more than covariates."),
            Message::tr("Give more data, or leave --adjust mixed out."));
    }
    return background;
}

Message describe_background(const Trait& trait, const Background& background) {
    std::vector<Message> sentences;
    sentences.push_back(Message::tr("Every test of %1 allows for relatives and a polygenic background, by a "
                                    "mixed model with a heritability of %2% from %n SNPs.",
                                    "Every test of %1 allows for relatives and a polygenic background, by a "
                                    "mixed model with a heritability of %2% from %n SNP.",
                                    background.markers)
                            .arg(trait.name, std::round(100 * background.heritability)));
    if (background.dominance > 0) {
        sentences.push_back(Message::tr("That includes dominance."));
    }
    if (background.family_weight > 0) {
        sentences.push_back(
            Message::tr("Close relatives are more alike than that explains, as from a shared home or cage, "
                        "which is allowed for too."));
    }
    if (!background.loci.empty()) {
        sentences.push_back(Message::tr("%n strong loci are fitted beside it.",
                                        "%n strong locus is fitted beside it.", background.loci.size()));
    }
    return Message::sentences(std::move(sentences));
}

Message describe_adjustment(const AnalysisPlan& plan, std::size_t components, const Cohort& cohort) {
    if (plan[option::adjust] == AdjustFor::Nothing) {
        return Message::tr(
            "As --adjust none asks, the tests are plain regressions, which assume unrelated samples.");
    }
    std::vector<Message> sentences;
    if (components > 0) {
        sentences.push_back(Message::tr(
            "The samples differ in ancestry, so the tests are adjusted for %n principal components.",
            "The samples differ in ancestry, so the tests are adjusted for %n principal component.",
            components));
    }
    if (const Background* background = cohort.background.get()) {
        sentences.push_back(describe_background(cohort.trait, *background));
    } else if (components > 0 || plan[option::pcs] > 0) {
        sentences.push_back(
            Message::tr("The data show no polygenic background beyond the principal components."));
    } else {
        sentences.push_back(
            Message::tr("The data show no ancestry or polygenic background to adjust for, so the tests are "
                        "plain regressions."));
    }
    return Message::sentences(std::move(sentences));
}

}  // namespace interloci
