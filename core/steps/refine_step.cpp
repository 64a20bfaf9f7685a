#include "core/steps/refine_step.h"

#include <fmt/core.h>

#include <algorithm>
#include <optional>
#include <unordered_map>
#include <utility>

#include "core/base/memory_limit.h"
#include "core/base/text.h"
#include "core/plan/step_settings.h"
#include "core/refine/search_trial.h"
#include "core/stats/adjusted_model.h"
#include "core/stats/tails.h"
#include "core/study/tables/step_tables.h"

namespace interloci {
namespace {

constexpr std::size_t most_candidates_an_order = 1000;

/// A shortlist, and the cohort to search it in.
class Shortlist {
public:
    /// With a trait, the search is of that one: in a copy of the shortlisted SNPs, which keep their order.
    Shortlist(const Cohort& whole, std::vector<Index> snps, const std::optional<Trait>& trait)
        : whole_(whole), snps_(std::move(snps)) {
        std::ranges::sort(snps_);
        if (trait) {
            copy_ = Cohort{whole.genotypes.select_snps(snps_), {}, *trait};
            for (const Index snp : snps_) {
                copy_->variants.push_back(whole.variants[snp]);
            }
        }
    }

    std::size_t size() const { return snps_.size(); }

    /// The sets' members are SNPs of the whole cohort.
    std::vector<Combination> search(const ExhaustiveSettings& settings, UnitRunner& runner) const {
        std::vector<Combination> sets = search_exhaustively(cohort(), places(), settings, runner);
        for (Combination& set : sets) {
            for (int member = 0; member < set.order && copy_; ++member) {
                set.members[member] = snps_[set.members[member]];
            }
        }
        return sets;
    }

    double time_search(const ExhaustiveSettings& settings, UnitRunner& runner) const {
        return time_search_by_trial(cohort(), places(), settings, runner);
    }

private:
    const Cohort& cohort() const { return copy_ ? *copy_ : whole_; }
    std::vector<Index> places() const { return copy_ ? first_indices(snps_.size()) : snps_; }

    const Cohort& whole_;
    std::vector<Index> snps_;
    std::optional<Cohort> copy_;
};

/// What a plan asks of the search, once it is known that it can be done.
class Refinement {
public:
    Refinement(const AnalysisPlan& plan, const Cohort& cohort, std::size_t ranked_snps)
        : cohort_(cohort),
          settings_(exhaustive_settings(plan, cohort)),
          scope_(search_scope(plan)),
          all_(size_of_search(cohort.genotypes, first_indices(cohort.variants.size()), settings_)),
          orders_(plan_search(scope_, ranked_snps, all_)) {
        if (orders_.empty()) {
            throw UsageError(
                Message::tr("The shortlist has fewer than %1 SNPs, so it has no set of that order.")
                    .arg(scope_.orders.first),
                Message::tr("Give a larger --shortlist, more SNPs, or a lower --order."));
        }
        if (!cohort.covariates.empty() && settings_.score == TableScore::Anova) {
            adjusted_ = adjusted_trait(cohort);
        }
    }

    const std::vector<ExhaustiveSize>& orders() const { return orders_; }

    ExhaustiveSettings settings_at(int order) const {
        ExhaustiveSettings settings = settings_;
        settings.order = order;
        return settings;
    }

    Shortlist shortlist_of(const std::vector<Index>& ranked, std::size_t size) const {
        const bool is_thinned =
            scope_.shortlist.kind == ShortlistSize::Kind::Automatic && size < ranked.size();
        return {cohort_,
                is_thinned ? thin_by_ld(cohort_, ranked, size)
                           : std::vector(ranked.begin(), ranked.begin() + static_cast<std::ptrdiff_t>(size)),
                adjusted_};
    }

    /// The memory and the disk, which need no trial.
    Estimate room(std::size_t workers) const {
        constexpr double bytes_a_member = 12;
        constexpr double other_bytes_a_row = 30;
        Estimate room;
        double rows = 0;
        for (const ExhaustiveSize& size : orders_) {
            const double kept = std::min(static_cast<double>(settings_.top),
                                         choose(static_cast<double>(size.snps), size.order));
            const double copy = adjusted_ ? static_cast<double>(size.snps) *
                                                (static_cast<double>(size.samples) / 4 + sizeof(Variant))
                                          : 0;
            rows +=
                kept * static_cast<double>(2 * sizeof(CombinationRow) + 2 * size.order * sizeof(std::string));
            room += {.memory_bytes = search_memory(size, settings_.top, workers) + copy + rows,
                     .disk_bytes = kept * (other_bytes_a_row + bytes_a_member * size.order)};
        }
        return room;
    }

    /// Says where the search is not quite what the options suggest.
    void explain(UnitRunner& runner) const {
        if (adjusted_) {
            runner.report(Notice{
                false,
                Message::tr(
                    "Combinations are scored by anova, on what the covariates leave of the trait '%1'.")
                    .arg(cohort_.trait.name)});
        } else if (!cohort_.covariates.empty()) {
            runner.report(Notice{
                true, Message::tr(
                          "--score %1 cannot be adjusted for covariates. It only nominates sets: the scores "
                          "of combinations.tsv are unadjusted, and the tests of the findings are adjusted.")
                          .arg(score_name(settings_.score))});
        }
        if (const int last = orders_.back().order; last < scope_.orders.last) {
            runner.report(Notice{
                true,
                Message::tr("Orders above %1 were not searched: the shortlist has too few SNPs.").arg(last)});
        }
    }

    /// Gives the time of a shortlist beside that of all SNPs, unless it has them all.
    void report_saving(const ExhaustiveSize& size, double seconds, std::string_view where,
                       UnitRunner& runner) const {
        if (size.snps >= all_.snps || size.snps < static_cast<std::size_t>(size.order)) {
            return;
        }
        const double ratio = modelled_seconds(size.with_snps(all_.snps)) / modelled_seconds(size);
        runner.report(Notice{
            false,
            fmt::format(
                "Order {}: a shortlist of {} takes about {} {}, and saves {} against searching all {}.",
                size.order, counted(static_cast<double>(size.snps), "SNP"),
                readable_duration(seconds).english(), where,
                readable_duration(seconds * (ratio - 1)).english(),
                readable_count(static_cast<double>(all_.snps)))});
    }

private:
    const Cohort& cohort_;
    ExhaustiveSettings settings_;
    SearchScope scope_;
    ExhaustiveSize all_;
    std::vector<ExhaustiveSize> orders_;
    std::optional<Trait> adjusted_;
};

}  // namespace

std::vector<Index> in_ranked_order(const Cohort& cohort, const std::vector<RankingRow>& ranking) {
    std::unordered_map<std::string_view, Index> places;
    for (Index snp = 0; snp < cohort.variants.size(); ++snp) {
        places.emplace(cohort.variants[snp].id, snp);
    }
    std::vector<Index> ranked;
    for (const RankingRow& row : ranking) {
        if (const auto found = places.extract(row.snp)) {
            ranked.push_back(found.mapped());
        }
    }
    return ranked;
}

std::vector<Index> snps_to_refine(const AnalysisPlan& plan, const Cohort& cohort, UnitRunner& runner) {
    if (!plan.is_set(option::from)) {
        return first_indices(cohort.variants.size());
    }
    const StudyResults source = read_study(plan.text(option::from), Step::Rank);
    const RunRecord* run = source.run_of(Step::Rank);
    if (run == nullptr) {
        throw InputError(source.folder, Message::tr("This study holds no ranking."),
                         Message::tr("Run rank with it as --out first."));
    }
    std::vector<Index> ranked = in_ranked_order(cohort, source.ranking.rows);
    if (ranked.empty()) {
        throw InputError(source.folder, Message::tr("None of the SNPs ranked in this study is in the input."),
                         Message::tr("Give the study that was made from these files."));
    }
    if (const std::size_t absent = source.ranking.rows.size() - ranked.size(); absent > 0) {
        runner.report(
            Notice{true, fmt::format("The ranking has {} not in the input, which the shortlist passes over.",
                                     counted(absent, "SNP"))});
    }
    if (const std::size_t unranked = cohort.variants.size() - ranked.size(); unranked > 0) {
        runner.report(Notice{
            true, fmt::format("The ranking, of {}, leaves out {} of the input, so the shortlist does too.",
                              run->data.title, counted(unranked, "SNP"))});
    }
    if (run->data.trait != cohort.trait.name) {
        runner.report(
            Notice{true, Message::tr("The shortlist was ranked for the trait '%1', and is searched for '%2'.")
                             .arg(run->data.trait, cohort.trait.name)});
    }
    return ranked;
}

void check_refine_step(const AnalysisPlan& plan, const Cohort& cohort, std::size_t ranked_snps,
                       const UnitRunner& runner) {
    require_memory(Refinement(plan, cohort, ranked_snps).room(runner.worker_count()), "The exhaustive search",
                   plan[option::memory]);
}

Estimate estimate_refine_step(const AnalysisPlan& plan, const Cohort& cohort,
                              const std::vector<Index>& ranked, UnitRunner& runner) {
    const Refinement refinement(plan, cohort, ranked.size());
    refinement.explain(runner);
    Estimate estimate = refinement.room(runner.worker_count());
    for (const ExhaustiveSize& planned : refinement.orders()) {
        const Stopwatch stopwatch;
        const Shortlist shortlist = refinement.shortlist_of(ranked, planned.snps);
        estimate.seconds += stopwatch.seconds();
        const double seconds = shortlist.time_search(refinement.settings_at(planned.order), runner);
        refinement.report_saving(planned.with_snps(shortlist.size()), seconds, "here", runner);
        estimate +=
            {.tests = choose(static_cast<double>(shortlist.size()), planned.order), .seconds = seconds};
    }
    return estimate;
}

void contribute_to_refine_step(const AnalysisPlan& plan, const Cohort& cohort,
                               const std::vector<Index>& ranked, UnitRunner& runner) {
    const Refinement refinement(plan, cohort, ranked.size());
    for (const ExhaustiveSize& planned : refinement.orders()) {
        refinement.shortlist_of(ranked, planned.snps).search(refinement.settings_at(planned.order), runner);
    }
}

std::vector<SnpSet> run_refine_step(const AnalysisPlan& plan, const Cohort& cohort,
                                    const std::vector<Index>& ranked, StudyWriter& study,
                                    UnitRunner& runner) {
    const Refinement refinement(plan, cohort, ranked.size());
    refinement.explain(runner);
    std::vector<CombinationRow> rows;
    std::vector<OrderSearch> searches;
    std::vector<SnpSet> candidates;
    for (const ExhaustiveSize& planned : refinement.orders()) {
        const Stopwatch stopwatch;
        const Shortlist shortlist = refinement.shortlist_of(ranked, planned.snps);
        const ExhaustiveSize size = planned.with_snps(shortlist.size());
        refinement.report_saving(size, modelled_seconds(size), "on two cores", runner);
        const ExhaustiveSettings settings = refinement.settings_at(size.order);
        std::size_t rank = 0;
        for (const Combination& set : shortlist.search(settings, runner)) {
            rows.push_back(make_combination_row(set, static_cast<long>(++rank), cohort.variants));
            if (rank <= most_candidates_an_order) {
                candidates.emplace_back(set.snps().begin(), set.snps().end());
            }
        }
        searches.push_back({size.order, std::string(score_name(settings.score)), static_cast<long>(size.snps),
                            choose(static_cast<double>(size.snps), size.order),
                            choose(static_cast<double>(cohort.variants.size()), size.order),
                            stopwatch.seconds()});
    }
    write_refine_tables(study.folder(), rows);
    study.record().order_searches = std::move(searches);
    return candidates;
}

}  // namespace interloci
