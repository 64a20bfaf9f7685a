#include "core/steps/pair_step.h"

#include <fmt/core.h>

#include <algorithm>
#include <cmath>
#include <iterator>
#include <limits>
#include <set>

#include "core/base/memory_limit.h"
#include "core/cluster/checkpoint_files.h"

#include "core/base/memory_budget.h"
#include "core/base/scratch_file.h"
#include "core/kernels/gpu/gpu_pool.h"
#include "core/pairs/pair_inflation.h"
#include "core/plan/step_settings.h"
#include "core/qc/inheritance.h"
#include "core/stats/tails.h"
#include "core/steps/pair_trial.h"
#include "core/steps/qc_step.h"
#include "core/study/known_warnings.h"
#include "core/study/tables/pair_tables.h"
#include "core/study/tables/plink_pair_files.h"
#include "core/study/tables/step_tables.h"
#include "core/work/trial_runner.h"

namespace interloci {
namespace {

namespace fs = std::filesystem;

/// Takes the best pairs, and after them the best of each further pair of stretches of SNPs: one strong
/// interaction between two blocks in LD makes thousands of pairs, and must not crowd out the others.
class CandidatePicker {
public:
    /// Hits come best first.
    bool takes(const PairHit& hit) {
        constexpr std::size_t best_pairs = 2500;
        constexpr std::size_t most_candidates = 5000;
        constexpr Index snps_per_stretch = 25;
        const bool is_taken =
            taken_ < most_candidates &&
            (stretches_.emplace(hit.first / snps_per_stretch, hit.second / snps_per_stretch).second ||
             taken_ < best_pairs);
        taken_ += is_taken ? 1 : 0;
        return is_taken;
    }

private:
    std::set<std::pair<Index, Index>> stretches_;
    std::size_t taken_ = 0;
};

/// A screen may clear a pair whose fit would fail only through the covariates, and so never count it.
Message describe_failures(const PairResults& results, const PairData& data,
                          const PairScanSettings& settings) {
    const double unfit = results.failed - results.not_converged;
    if (unfit == 0) {
        return {};
    }
    const bool is_adjusted =
        !data.covariates.empty() ||
        std::ranges::any_of(data.backgrounds, [](const auto& background) { return background != nullptr; });
    return is_adjusted && settings.use_screen
               ? Message::tr("At least %n could not be fitted (collinear or separated).",
                             "At least %n could not be fitted (collinear or separated).", unfit)
               : Message::tr("%n could not be fitted (collinear or separated).",
                             "%n could not be fitted (collinear or separated).", unfit);
}

Message describe_scan(const PairResults& results, std::size_t reported, const PairData& data,
                      const PairScanSettings& settings, Coding coding) {
    const std::size_t traits = data.traits.size();
    const double pairs = results.tests / static_cast<double>(traits);
    const Message tested =
        traits > 1 ? Message::tr("Of %n pairs tested with each of %3 traits (%1 coding), %2 reported.",
                                 "Of %n pair tested with each of %3 traits (%1 coding), %2 reported.", pairs)
                   : Message::tr("Of %n pairs tested (%1 coding), %2 reported.",
                                 "Of %n pair tested (%1 coding), %2 reported.", pairs);
    return Message::sentences({tested.arg(coding_name(coding), Message::number(reported), traits),
                               describe_failures(results, data, settings)});
}

/// The pairs listed against those that chance would list, and the inflation.
Message describe_chance(const PairResults& results, const PairScanSettings& settings, std::size_t reported,
                        double inflation) {
    const double expected = (results.tests - results.failed) * settings.p_max;
    std::vector<Message> sentences;
    if (reported < settings.top && settings.p_max < 1) {
        sentences.push_back(Message::tr("By chance alone %1 would be expected.")
                                .arg(expected < 10 ? Message::verbatim(fmt::format("{:.2g}", expected))
                                                   : Message::number(std::round(expected))));
    }
    sentences.push_back(std::isnan(inflation)
                            ? Message::tr("There are too few pairs to measure the inflation of their tests.")
                            : Message::tr("The tests of pairs have an inflation (λ) of %1.")
                                  .arg(fmt::format("{:.2f}", inflation)));
    return Message::sentences(std::move(sentences));
}

/// The rows of a table of pairs.
struct SavedPairs {
    std::size_t rows = 0;
    std::size_t under_threshold = 0;  ///< Bonferroni's, for the tests made.
};

Message describe_network(const PairResults& results, const SavedPairs& saved) {
    return Message::tr(
               "Corrected for the network's %1 tests, a pair needs P < %2. Reported pairs that reach it: %3.")
        .arg(Message::number(results.tests), fmt::format("{:.2g}", significance_level / results.tests),
             Message::number(saved.under_threshold));
}

void warn_if_inflated(const PairResults& results, Coding coding, double inflation, UnitRunner& runner) {
    constexpr double most_usual_inflation = 1.25;
    constexpr double fewest_telling_tests = 5000;
    if (inflation > most_usual_inflation && results.tests >= fewest_telling_tests) {
        runner.report(Notice{true, known_warning::inflated_pair_tests().arg(
                                       coding_name(coding), fmt::format("{:.2f}", inflation))});
    }
}

class PairStep final : public AnalysisStep {
public:
    using AnalysisStep::AnalysisStep;

    void check() override;
    Estimate estimate() override;
    void run(StudyWriter& study, const SecondsByTask& earlier_seconds) override;
    void contribute() override;

private:
    double pair_count() const;
    Estimate estimate_without_time(double share_reported) const;
    /// Throws ResourceError if the scan would not fit the memory, or if the pairs that chance alone would
    /// report would not fit the disk.
    void require_room() const;
    void describe_chromosome_x() const;
    SavedPairs save(const fs::path& folder, std::size_t coding, PairResults& results,
                    std::vector<SnpSet>& candidates) const;

    Cohorts& cohorts_ = context_.cohorts;
    PairScanSettings settings_;
};

void PairStep::check() {
    const PairData data = cohorts_.all();
    require_two_snps(context_);
    check_regression(plan_, data.traits);
    settings_ = pair_scan_settings(plan_, handover_.declared);
    if (plan_[option::plink_output] && data.traits.size() > 1) {
        throw UsageError(
            Message::tr("PLINK's files have no column for the trait, and several traits are given."),
            Message::tr("Name one with --pheno-name, or leave --plink-output out."));
    }
    if (settings_.network && !plan_.is_set(option::p_max)) {
        // A small network's threshold is milder than the usual limit.
        settings_.p_max = std::max(settings_.p_max, significance_level / pair_count());
    }
    if (plan_.command() == Command::Run && !plan_.is_set(option::p_max) && !plan_.is_set(option::top)) {
        // Nobody reads further into a list of chance results, and each costs an exact fit.
        constexpr double most_listed_by_chance = 100'000;
        settings_.p_max = std::min(settings_.p_max, most_listed_by_chance / pair_count());
    }
    if (plan_[option::plink_output]) {
        settings_.counted_sets = sets_that_plink_tests(data, settings_.sets);
    }
    if (context_.role == ProcessRole::Writer || context_.role == ProcessRole::Shard) {
        require_room();
    }
}

double PairStep::pair_count() const {
    return settings_.network ? settings_.network->pair_count()
                             : count_pairs(settings_.sets, cohorts_.all().variants.size());
}

Estimate PairStep::estimate_without_time(double share_reported) const {
    // A table stands in its run's folder and at the top of the study, and for a while in the checkpoint.
    constexpr double row_bytes = 2 * 130 + sizeof(PairHit);
    constexpr double plink_row_bytes = 2 * 75;
    constexpr double map_rows = 20'000;
    const PairData data = cohorts_.all();
    const double tests = pair_count() * static_cast<double>(data.traits.size());
    const auto codings = static_cast<double>(settings_.codings.size());
    const double rows = std::min(tests * share_reported, static_cast<double>(settings_.top));
    const double snp_rows = settings_.wants_best_partners ? static_cast<double>(data.variants.size()) : 0;
    return {.tests = tests * codings,
            .memory_bytes = pair_scan_bytes(data, settings_, runner_.worker_count()),
            .disk_bytes = (rows * codings + snp_rows + std::min(rows, map_rows) * 0.6) * row_bytes +
                          (plan_[option::plink_output] ? (rows + snp_rows) * plink_row_bytes : 0)};
}

void PairStep::require_room() const {
    const Estimate least = estimate_without_time(settings_.p_max);
    MemoryBudget::require(least.memory_bytes, Message::tr("The pair scan"));
    if (const double free = free_disk_bytes(plan_.text(option::out)); least.disk_bytes > free) {
        throw ResourceError(
            plan_.text(option::out),
            Message::tr("The pairs reported by chance alone would take about %1, and this disk has %2 free.")
                .arg(readable_bytes(least.disk_bytes), readable_bytes(free)),
            Message::tr("Lower --p-max, give --top, or put the study on a larger disk."));
    }
}

Estimate PairStep::estimate() {
    constexpr std::size_t most_traits_tried = 64;
    const auto traits = static_cast<double>(cohorts_.all().traits.size());
    // Traits with a background share no work, and only the first has been given its own.
    const Cohort& first = cohorts_.first();
    PairData data = first.background ? PairData{first.genotypes,
                                                first.variants,
                                                {&first.trait, 1},
                                                first.covariates,
                                                {&first.background, 1}}
                                     : cohorts_.all();
    data.traits = data.traits.first(std::min(data.traits.size(), most_traits_tried));
    PairScanSettings tried = settings_;
    const double scale = traits / static_cast<double>(data.traits.size());
    if (tried.top < std::numeric_limits<std::size_t>::max()) {
        tried.top = static_cast<std::size_t>(std::ceil(static_cast<double>(tried.top) / scale));
    }
    const PairTrial trial = try_pair_scan(data, tried, runner_);
    const double share = std::max(settings_.p_max, trial.share_reported);
    Estimate estimate = estimate_without_time(share);
    estimate.seconds =
        trial.seconds * scale +
        trial.seconds_a_row * std::min(estimate.tests * share, static_cast<double>(settings_.top));
    // Each of the evidence step's permutations repeats the scan, with all pairs whatever the sets.
    const double widening =
        settings_.network ? 1 : choose(static_cast<double>(data.variants.size()), 2) / pair_count();
    estimate.seconds *= 1 + widening * plan_[option::permutations].value_or(0);
    const Stopwatch stopwatch;
    TrialRunner of_inflation(runner_, 0.2);
    pair_inflation(data, settings_, settings_.codings.back(), of_inflation);
    estimate.seconds += (stopwatch.seconds() + of_inflation.seconds_skipped()) *
                        static_cast<double>(settings_.codings.size());
    return estimate;
}

void PairStep::describe_chromosome_x() const {
    const Cohort& cohort = cohorts_.first();
    std::vector<Index> males = first_indices(cohorts_.sexes().size());
    std::erase_if(males, [&](Index sample) { return cohorts_.sexes()[sample] != Sex::Male; });
    const auto mask = cohort.genotypes.sample_mask(males);
    const std::vector<Inheritance> kinds = inheritance_of(cohort.variants);
    std::size_t snps = 0;
    double heterozygous = 0;
    for (std::size_t snp = 0; snp < cohort.variants.size(); ++snp) {
        if (kinds[snp] == Inheritance::X) {
            ++snps;
            heterozygous += cohort.genotypes.count_calls(snp, mask)[1];
        }
    }
    if (snps > 0) {
        runner_.report(Notice{
            false,
            Message::tr("The scan includes %n SNPs on X, where a male counts 0 or 2 copies, as a homozygous "
                        "female does. If the trait differs between the sexes, give sex as a covariate.",
                        "The scan includes %n SNP on X, where a male counts 0 or 2 copies, as a homozygous "
                        "female does. If the trait differs between the sexes, give sex as a covariate.",
                        snps)});
    }
    if (heterozygous > 0) {
        runner_.report(Notice{
            true,
            Message::tr("Males have %n heterozygous calls on X, each counted as 1 copy. They point to a "
                        "wrong sex, or to pseudoautosomal SNPs that belong on XY.",
                        "Males have %n heterozygous call on X, counted as 1 copy. It points to a "
                        "wrong sex, or to a pseudoautosomal SNP that belongs on XY.",
                        heterozygous)});
    }
}

SavedPairs PairStep::save(const fs::path& folder, std::size_t coding, PairResults& results,
                          std::vector<SnpSet>& candidates) const {
    const PairData data = cohorts_.all();
    std::optional<PlinkPairFiles> plink;
    if (coding == 0 && plan_[option::plink_output]) {
        plink.emplace(folder, data, settings_);
    }
    // The leads' pairs have a milder threshold, and so places of their own.
    CandidatePicker picker;
    CandidatePicker of_leads;
    const auto is_lead = [&](Index snp) { return std::ranges::binary_search(handover_.leads, snp); };
    SavedPairs saved{.rows = results.hits.finish()};
    write_pair_table(folder / (coding == 0 ? pair_table : genotypic_pair_table), saved.rows, [&] {
        runner_.cancellation().throw_if_requested();
        const PairHit hit = results.hits.next();
        PairRow row = make_pair_row(hit, data.variants, data.traits[hit.trait].name);
        saved.under_threshold += row.p.probability() * results.tests < significance_level ? 1 : 0;
        if ((is_lead(hit.first) || is_lead(hit.second) ? of_leads : picker).takes(hit)) {
            candidates.push_back({hit.first, hit.second});
        }
        if (plink) {
            plink->add(hit);
        }
        return row;
    });
    if (plink) {
        plink->commit(results.by_snp);
    }
    if (results.map) {
        write_pair_map(folder, results.map->rows());
    }
    if (!results.by_snp.empty()) {
        write_best_partners(folder, data, results.by_snp);
    }
    return saved;
}

void PairStep::contribute() {
    cohorts_.prepare_for_scan();
    PairScanSettings settings = settings_;
    settings.is_trial = true;
    if (context_.role == ProcessRole::Shard) {
        settings.scratch_folder = checkpoint_folder(plan_[option::out]);
    }
    scan_traits(cohorts_.all(), settings, runner_);
}

void PairStep::run(StudyWriter& study, const SecondsByTask& earlier_seconds) {
    const Stopwatch stopwatch;
    describe_chromosome_x();
    cohorts_.prepare_for_scan();
    const PairData data = cohorts_.all();
    settings_.scratch_folder = study.folder();
    std::vector<PairResults> results = scan_traits(data, settings_, runner_);

    const RegressionModel model = settings_.model_of(data.traits.front());
    const bool has_one_model = std::ranges::all_of(
        data.traits, [&](const Trait& trait) { return settings_.model_of(trait) == model; });
    const std::string gpus = settings_.gpus ? settings_.gpus->names_in_use() : "";
    PairSearch search{.model = has_one_model ? std::string(model_name(model)) : "linear and logistic",
                      .coding = results.size() > 1 ? "additive and genotypic" : plan_.text(option::coding),
                      .device = gpus.empty() ? settings_.kernels->name : gpus,
                      .tests = results.front().tests,
                      .p_max = settings_.p_max,
                      .failed = results.front().failed,
                      .not_converged = results.front().not_converged};
    std::vector<SnpSet> candidates;
    for (std::size_t coding = 0; coding < results.size(); ++coding) {
        const SavedPairs saved = save(study.folder(), coding, results[coding], candidates);
        const std::size_t rows = saved.rows;
        search.reported = coding == 0 ? static_cast<double>(rows) : search.reported;
        runner_.report(
            Notice{false, describe_scan(results[coding], rows, data, settings_, settings_.codings[coding])});
        if (settings_.network && plan_.command() == Command::Pairs) {
            runner_.report(Notice{false, describe_network(results[coding], saved)});
        }
        const double inflation = pair_inflation(data, settings_, settings_.codings[coding], runner_);
        search.inflation = coding == 0 && !std::isnan(inflation) ? inflation : search.inflation;
        runner_.report(Notice{false, describe_chance(results[coding], settings_, rows, inflation)});
        warn_if_inflated(results[coding], settings_.codings[coding], inflation, runner_);
        if (results[coding].not_converged > 0) {
            const Message steps =
                Message::tr("%n Newton steps", "%n Newton step", settings_.newton.most_steps);
            runner_.report(Notice{true, Message::tr("%n fits did not converge in %1, and so got no P value. "
                                                    "A larger --newton-steps would let them.",
                                                    "%n fit did not converge in %1, and so got no P value. A "
                                                    "larger --newton-steps would let it.",
                                                    results[coding].not_converged)
                                            .arg(steps)});
        }
    }
    if (settings_.sets) {
        write_searched_snps(study.folder(), data.variants, *settings_.sets,
                            plan_.is_set(option::set_b) || settings_.network != nullptr);
    }
    search.seconds = stopwatch.seconds();
    for (const auto& [task, seconds] : earlier_seconds) {
        search.seconds += seconds;
    }
    study.record().pair_search = search;
    std::ranges::sort(candidates);
    std::ranges::unique_copy(candidates, std::back_inserter(handover_.candidates));
}

}  // namespace

StepDefinition pair_step() {
    return {.step = Step::Pairs,
            .number = 2,
            .commands = {Command::Run, Command::Pairs},
            .tables = step_declaration(Step::Pairs).tables,
            .make = make_step<PairStep>};
}

}  // namespace interloci
