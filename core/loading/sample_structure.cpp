#include "core/loading/sample_structure.h"

#include <fmt/core.h>

#include <algorithm>
#include <cmath>
#include <set>
#include <utility>

#include "core/base/memory_budget.h"
#include "core/base/stopwatch.h"
#include "core/loading/structure_cost.h"
#include "core/qc/ld_pruning.h"
#include "core/study/known_warnings.h"
#include "core/work/trial_runner.h"

namespace interloci {
namespace {

/// The time grows with the square of the samples, and this many take about a minute of one core.
constexpr std::size_t most_samples_compared_unasked = 50'000;

bool has_too_many_to_compare(const AnalysisPlan& plan, const Dataset& dataset) {
    return dataset.samples.size() > most_samples_compared_unasked && !plan[option::drop_related];
}

Relatedness search(const AnalysisPlan& plan, const Dataset& dataset, UnitRunner& runner) {
    if (has_too_many_to_compare(plan, dataset)) {
        return {Message::tr("Relatives were not sought: among more than %1 that takes long, and is done only "
                            "for --drop-related.")
                    .arg(samples_phrase(most_samples_compared_unasked))};
    }
    MemoryBudget::require(estimate_relatives(dataset.genotypes).memory_bytes,
                          Message::tr("The search for relatives"));
    return find_relatives(dataset.genotypes, dataset.variants, runner);
}

Message pairs_phrase(std::size_t count) {
    return Message::tr("%n pairs", "%n pair", static_cast<double>(count));
}

Message describe(const Relatedness& found) {
    const std::string threshold = fmt::format("{:.3g}", found.threshold);
    if (found.pairs.empty()) {
        return Message::tr("No two samples have a kinship above %1 at %2.")
            .arg(threshold, snps_phrase(found.snps));
    }
    std::set<Index> samples;
    for (const RelatedPair& pair : found.pairs) {
        samples.insert({pair.first, pair.second});
    }
    const auto duplicates = std::ranges::count(found.pairs, "duplicate", &RelatedPair::relation);
    const Message pairs = found.pairs.size() == Relatedness::most_pairs
                              ? Message::tr("at least %1").arg(pairs_phrase(found.pairs.size()))
                              : pairs_phrase(found.pairs.size());
    return (duplicates > 0 ? Message::tr("Found %1 of relatives among %2, with a kinship above %3 at %4, "
                                         "including %5 of duplicates or identical twins.")
                           : Message::tr("Found %1 of relatives among %2, with a kinship above %3 at %4."))
        .arg(pairs, samples_phrase(samples.size()), threshold, snps_phrase(found.snps),
             pairs_phrase(duplicates));
}

FilterResult drop_relatives(Dataset& dataset, const Relatedness& found) {
    std::vector<bool> has_trait(dataset.samples.size());
    for (const Trait& trait : dataset.traits) {
        for (const Index sample : complete_samples(trait, {})) {
            has_trait[sample] = true;
        }
    }
    std::vector<double> closest(dataset.samples.size());
    for (const RelatedPair& pair : found.pairs) {
        for (const Index sample : {pair.first, pair.second}) {
            closest[sample] = std::max(closest[sample], pair.kinship);
        }
    }
    FilterResult step = keep_samples_as_step(
        dataset, unrelated_samples(found.pairs, has_trait), option::drop_related.name,
        Message::sentences({describe(found), Message::tr("Removes samples until no such pair is left.")}),
        [&](Index sample) { return closest[sample]; });
    step.threshold = found.threshold;
    return step;
}

}  // namespace

bool is_costly_removal(std::size_t lost, std::size_t samples) {
    return 20 * lost > samples;
}

bool calls_for_relatives(const AnalysisPlan& plan) {
    return plan[option::drop_related] ||
           ((plan.command() == Command::Qc || plan.command() == Command::Run) && !plan[option::no_qc]);
}

std::optional<Relatives> check_relatives(const AnalysisPlan& plan, Dataset& dataset,
                                         std::vector<FilterResult>& steps,
                                         const std::filesystem::path& source, UnitRunner& runner) {
    const bool drops = plan[option::drop_related];
    const Relatedness found = search(plan, dataset, runner);
    const bool is_known = found.why_unknown.empty();
    if (drops && (!is_known || found.pairs.size() == Relatedness::most_pairs)) {
        throw InputError(
            source,
            is_known ? Message::sentences({describe(found), Message::tr("That is too many to drop.")})
                     : found.why_unknown,
            Message::tr("Leave out --drop-related, or list the samples to leave out in --remove."));
    }
    Relatives relatives{dataset.samples, found.pairs};
    if (drops) {
        steps.push_back(drop_relatives(dataset, found));
        const std::size_t lost = steps.back().sample_list.size();
        const bool is_costly = is_costly_removal(lost, relatives.samples.size());
        runner.report(Notice{
            is_costly,
            Message::sentences({describe(found),
                                Message::tr("--drop-related leaves out %1.").arg(samples_phrase(lost)),
                                is_costly ? known_warning::relatives_dropped_at_a_cost() : Message()})});
        return relatives;
    }
    steps.push_back({"relatedness", std::nullopt, 0, 0, std::ssize(dataset.samples),
                     std::ssize(dataset.variants), is_known ? describe(found) : found.why_unknown});
    if (!found.pairs.empty() && plan[option::adjust] != AdjustFor::Nothing) {
        runner.report(Notice{
            false,
            Message::sentences(
                {describe(found), Message::tr("They stay in the analysis, and related.tsv lists them.")})});
    } else if (!found.pairs.empty()) {
        runner.report(
            Notice{true, Message::sentences({describe(found), known_warning::relatives_ignored()})});
    }
    return is_known ? std::optional(std::move(relatives)) : std::nullopt;
}

Estimate estimate_check_of_relatives(const AnalysisPlan& plan, const Dataset& dataset,
                                     std::size_t most_samples, UnitRunner& runner) {
    if (has_too_many_to_compare(plan, dataset)) {
        return {};
    }
    const Estimate whole = estimate_relatives(dataset.genotypes);
    MemoryBudget::require(whole.memory_bytes, Message::tr("The search for relatives"));
    const Stopwatch choosing;
    const std::vector<Index> snps =
        ancestry_snps(dataset.genotypes, dataset.variants, most_kinship_snps, runner);
    const double choosing_seconds = choosing.seconds();
    GenotypeMatrix some = dataset.genotypes.select_snps(snps);
    some.keep_samples(evenly_spaced(first_indices(dataset.samples.size()), most_samples));
    const double scale =
        static_cast<double>(dataset.samples.size()) / static_cast<double>(some.sample_count());

    const Stopwatch stopwatch;
    TrialRunner trial(runner, 0.5);
    find_relatives_at(some, first_indices(snps.size()), trial);
    return {
        .seconds = choosing_seconds + scale * (stopwatch.seconds() - trial.seconds_spent()) +
                   scale * scale * trial.whole_core_seconds() / static_cast<double>(runner.worker_count()),
        .memory_bytes = whole.memory_bytes};
}

std::optional<Ancestry> find_ancestry(const AnalysisPlan& plan, const Dataset& dataset,
                                      const std::filesystem::path& source, UnitRunner& runner) {
    constexpr std::size_t fewest_safe_snps = 500;
    const auto count = static_cast<std::size_t>(plan[option::pcs]);
    if (count == 0) {
        return std::nullopt;
    }
    PrincipalComponents found = principal_components(dataset.genotypes, dataset.variants, count, runner);
    if (found.components.size() < count) {
        throw InputError(source,
                         Message::tr("--pcs asks for %1, and the data give %2: they have %3, and %4 that are "
                                     "common, autosomal and not in LD.")
                             .arg(Message::tr("%n principal components", "%n principal component",
                                              static_cast<double>(count)),
                                  found.components.size(), samples_phrase(dataset.samples.size()),
                                  snps_phrase(found.snps)),
                         Message::tr("Ask for fewer, or give more SNPs."));
    }
    const bool are_few = found.snps < fewest_safe_snps;
    runner.report(
        Notice{are_few,
               (are_few ? Message::tr("The principal components come from %1. With so few they follow those "
                                      "SNPs more than ancestry, and can hide their effects: take them from "
                                      "genome-wide data, and give its pcs.tsv as --covar.")
                        : Message::tr("The principal components come from %1 that are common and not in LD."))
                   .arg(snps_phrase(found.snps))});
    return Ancestry{dataset.samples, std::move(found)};
}

}  // namespace interloci
