#include "core/steps/refine_step.h"

#include <algorithm>
#include <optional>
#include <utility>

#include "core/base/memory_budget.h"
#include "core/plan/step_settings.h"
#include "core/refine/search_trial.h"
#include "core/stats/adjusted_model.h"
#include "core/stats/tails.h"
#include "core/steps/qc_step.h"
#include "core/steps/rank_step.h"
#include "core/study/tables/step_tables.h"

namespace interloci {
namespace {

constexpr std::size_t most_candidates_per_order = 1000;

/// A shortlist, and the cohort to search it in.
class Shortlist {
public:
    /// If `trait` is given, it replaces the cohort's, in a copy that holds only the shortlisted SNPs.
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

/// The searches that a plan asks for, one for each order. Throws UsageError if there is none.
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
        if (cohort.is_adjusted() && settings_.score == TableScore::Anova) {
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
        constexpr double bytes_per_member = 12;
        constexpr double other_bytes_per_row = 30;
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
                     .disk_bytes = kept * (other_bytes_per_row + bytes_per_member * size.order)};
        }
        return room;
    }

    /// Says where the search is not quite what the options suggest.
    void explain(UnitRunner& runner) const {
        if (adjusted_) {
            runner.report(Notice{
                false,
                Message::tr(
                    "Combinations are scored by anova, on what the null model leaves of the trait '%1'.")
                    .arg(cohort_.trait.name)});
        } else if (cohort_.is_adjusted()) {
            runner.report(Notice{
                true,
                Message::tr("--score %1 cannot be adjusted for covariates or a background. It only nominates "
                            "sets: the scores "
                            "of combinations.tsv are unadjusted, and the tests of the findings are adjusted.")
                    .arg(score_name(settings_.score))});
        }
        if (const int last = orders_.back().order; last < scope_.orders.last) {
            runner.report(Notice{
                true,
                Message::tr("Orders above %1 were not searched: the shortlist has too few SNPs.").arg(last)});
        }
    }

    /// Fills `wording` with the time of a shortlist and what it saves against all SNPs, unless it has them
    /// all.
    void report_saving(const ExhaustiveSize& size, double seconds, const Message& wording,
                       UnitRunner& runner) const {
        if (size.snps >= all_.snps || size.snps < static_cast<std::size_t>(size.order)) {
            return;
        }
        const double ratio = modelled_seconds(size.with_snps(all_.snps)) / modelled_seconds(size);
        runner.report(Notice{
            false,
            wording.arg(size.order, Message::tr("%n SNPs", "%n SNP", size.snps), readable_duration(seconds),
                        readable_duration(seconds * (ratio - 1)), Message::number(all_.snps))});
    }

private:
    const Cohort& cohort_;
    ExhaustiveSettings settings_;
    SearchScope scope_;
    ExhaustiveSize all_;
    std::vector<ExhaustiveSize> orders_;
    std::optional<Trait> adjusted_;
};

/// Those ranked in the --from study, best first, or else all.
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
        runner.report(Notice{
            true, Message::tr("The ranking has %n SNPs not in the input, which the shortlist passes over.",
                              "The ranking has %n SNP not in the input, which the shortlist passes over.",
                              absent)});
    }
    if (const std::size_t unranked = cohort.variants.size() - ranked.size(); unranked > 0) {
        runner.report(Notice{
            true,
            Message::tr("The ranking, of %1, leaves out %n SNPs of the input, so the shortlist does too.",
                        "The ranking, of %1, leaves out %n SNP of the input, so the shortlist does too.",
                        unranked)
                .arg(run->data.title)});
    }
    if (run->data.trait != cohort.trait.name) {
        runner.report(
            Notice{true, Message::tr("The shortlist was ranked for the trait '%1', and is searched for '%2'.")
                             .arg(run->data.trait, cohort.trait.name)});
    }
    return ranked;
}

/// Each order is one task.
class RefineStep final : public AnalysisStep {
public:
    using AnalysisStep::AnalysisStep;

    void check() override {
        require_two_snps(context_);
        handover_.set_ranking(snps_to_refine(plan_, cohort(), runner_));
        MemoryBudget::require(planned().room(runner_.worker_count()).memory_bytes,
                              Message::tr("The exhaustive search"));
    }

    /// Times about a second of each order. Where the ranking is yet to be made, any order of the SNPs will
    /// do.
    Estimate estimate() override {
        const Refinement refinement = planned();
        refinement.explain(runner_);
        Estimate whole = refinement.room(runner_.worker_count());
        for (const ExhaustiveSize& size : refinement.orders()) {
            const Stopwatch stopwatch;
            const Shortlist shortlist = refinement.shortlist_of(handover_.ranked, size.snps);
            whole.seconds += stopwatch.seconds();
            const double seconds = shortlist.time_search(refinement.settings_at(size.order), runner_);
            refinement.report_saving(size.with_snps(shortlist.size()), seconds,
                                     Message::tr("Order %1: a shortlist of %2 takes about %3 here, and saves "
                                                 "%4 against searching all %5."),
                                     runner_);
            whole += {.tests = choose(static_cast<double>(shortlist.size()), size.order), .seconds = seconds};
        }
        return whole;
    }

    void run(StudyWriter& study, const SecondsByTask& earlier_seconds) override {
        const Refinement refinement = planned();
        refinement.explain(runner_);
        std::vector<CombinationRow> rows;
        std::vector<OrderSearch> searches;
        for (const ExhaustiveSize& size : refinement.orders()) {
            searches.push_back(search(refinement, size, rows));
        }
        for (const auto& [task, seconds] : earlier_seconds) {
            searches.at(task).seconds += seconds;
        }
        write_refine_tables(study.folder(), rows);
        study.record().order_searches = std::move(searches);
    }

    void contribute() override {
        const Refinement refinement = planned();
        for (const ExhaustiveSize& size : refinement.orders()) {
            refinement.shortlist_of(handover_.ranked, size.snps)
                .search(refinement.settings_at(size.order), runner_);
        }
    }

    /// A model that is trained again on another device can change the ranking, and with it the shortlist.
    std::string subject() const override { return ranking_checksum(handover_.ranked); }

private:
    Refinement planned() const { return {plan_, cohort(), handover_.ranked.size()}; }

    /// Adds one order's best sets to `rows`, and to the candidates.
    OrderSearch search(const Refinement& refinement, const ExhaustiveSize& wanted,
                       std::vector<CombinationRow>& rows) {
        const Stopwatch stopwatch;
        const Shortlist shortlist = refinement.shortlist_of(handover_.ranked, wanted.snps);
        const ExhaustiveSize size = wanted.with_snps(shortlist.size());
        refinement.report_saving(size, modelled_seconds(size),
                                 Message::tr("Order %1: a shortlist of %2 takes about %3 on two cores, and "
                                             "saves %4 against searching all %5."),
                                 runner_);
        const ExhaustiveSettings settings = refinement.settings_at(size.order);
        const SnpNetwork* network = handover_.declared ? handover_.declared->network.get() : nullptr;
        std::size_t rank = 0;
        for (const Combination& set : shortlist.search(settings, runner_)) {
            if (network != nullptr && !network->connects(set.snps())) {
                continue;
            }
            rows.push_back(make_combination_row(set, static_cast<long>(++rank), cohort().variants));
            if (rank <= most_candidates_per_order) {
                handover_.candidates.emplace_back(set.snps().begin(), set.snps().end());
            }
        }
        return {size.order,
                std::string(score_name(settings.score)),
                static_cast<long>(size.snps),
                choose(static_cast<double>(size.snps), size.order),
                choose(static_cast<double>(cohort().variants.size()), size.order),
                stopwatch.seconds()};
    }
};

}  // namespace

StepDefinition refine_step() {
    return {.step = Step::Refine,
            .number = 3,
            .commands = {Command::Run, Command::Refine},
            .tables = step_declaration(Step::Refine).tables,
            .stage = 2,
            .make = make_step<RefineStep>};
}

}  // namespace interloci
