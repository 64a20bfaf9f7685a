#include "core/loading/holdout.h"

#include <algorithm>
#include <cmath>
#include <map>
#include <utility>

#include "core/base/error.h"
#include "core/base/random.h"
#include "core/stats/adjusted_model.h"

namespace interloci {
namespace {

/// Relatives on both sides would let a chance pattern recur, so families are drawn whole. A family ID that
/// over a twentieth of the samples share names a population or a centre, and those samples are drawn singly.
std::vector<std::vector<Index>> groups_to_draw(std::span<const Sample> samples) {
    constexpr std::size_t fewest_families = 20;
    std::map<std::string, std::vector<Index>> families;
    for (Index sample = 0; sample < samples.size(); ++sample) {
        families[samples[sample].family_id].push_back(sample);
    }
    std::vector<std::vector<Index>> groups;
    for (const auto& [id, members] : families) {
        if (members.size() * fewest_families <= samples.size()) {
            groups.push_back(members);
            continue;
        }
        for (const Index sample : members) {
            groups.push_back({sample});
        }
    }
    std::ranges::sort(groups);
    return groups;
}

std::vector<double> values_at(std::span<const double> values, std::span<const Index> samples) {
    std::vector<double> chosen(samples.size());
    std::ranges::transform(samples, chosen.begin(), [&](Index sample) { return values[sample]; });
    return chosen;
}

/// %1 in `cause` stands for what is wrong with the samples.
void require_testable(const Trait& trait, std::span<const Covariate> covariates, const Message& cause,
                      const Message& remedy) {
    try {
        require_usable(trait);
        [[maybe_unused]] const AdjustedModel fits(trait, covariates, usual_model(trait.kind));
    } catch (const InputError& error) {
        throw InputError(trait.source, cause.arg(error.problem().cause), remedy);
    }
}

}  // namespace

Holdout::Holdout(const AnalysisPlan& plan, Dataset& dataset)
    : dataset_(dataset), share_(plan[option::holdout]) {
    if (!share_) {
        return;
    }
    constexpr std::uint64_t stream = 0x686f6c64;
    std::vector<std::vector<Index>> groups = groups_to_draw(dataset.samples);
    Random(static_cast<std::uint64_t>(plan[option::seed]), stream).shuffle(groups);
    std::vector<double> hidden(dataset.samples.size(), not_a_number);
    double wanted = std::round(*share_ * static_cast<double>(hidden.size()));
    for (auto group = groups.begin(); wanted > 0; ++group) {
        wanted -= static_cast<double>(group->size());
        for (const Index sample : *group) {
            std::swap(hidden[sample], dataset.traits.front().values[sample]);
        }
    }
    dataset.traits.push_back({.name = {}, .values = std::move(hidden), .coding = {}, .source = {}});
}

void Holdout::restore() {
    if (share_) {
        samples_ = complete_samples(dataset_.traits.back(), {});
        for (const Index sample : samples_) {
            dataset_.traits.front().values[sample] = dataset_.traits.back().values[sample];
        }
        dataset_.traits.pop_back();
    }
}

std::optional<Cohort> Holdout::take(std::vector<FilterResult>& steps) {
    if (!share_) {
        return std::nullopt;
    }
    Trait& trait = dataset_.traits.front();
    const std::vector<Index> complete = complete_samples(trait, dataset_.covariates);
    const std::vector<Index> searched = all_but(complete, samples_);
    const std::vector<Index> held = all_but(complete, searched);
    Cohort cohort{dataset_.genotypes.select_samples(held), dataset_.variants, trait, dataset_.covariates};
    cohort.trait.values = values_at(trait.values, held);
    for (Covariate& covariate : cohort.covariates) {
        covariate.values = values_at(covariate.values, held);
    }
    for (const Index sample : samples_) {
        trait.values[sample] = not_a_number;
    }
    require_testable(cohort.trait, cohort.covariates,
                     Message::tr("In the samples that --holdout sets aside: %1"),
                     Message::tr("Hold out a larger share, or none."));
    require_testable(trait, dataset_.covariates, Message::tr("In the samples that --holdout leaves: %1"),
                     Message::tr("Hold out a smaller share, or none."));

    FilterResult step{
        option::holdout.name,
        share_,
        0,
        0,
        0,
        std::ssize(dataset_.variants),
        Message::tr("These samples are kept for the final test. No filter and no search sees their trait.")};
    list_removed_samples(step, dataset_, complete, searched);
    steps.push_back(std::move(step));
    return cohort;
}

}  // namespace interloci
