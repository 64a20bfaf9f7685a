#include "core/marginal/marginal_scan.h"

#include <algorithm>
#include <cmath>

#include "core/background/fit_background.h"
#include "core/base/memory_budget.h"
#include "core/base/stopwatch.h"
#include "core/evidence/checks/confounders.h"
#include "core/genotype/linkage.h"
#include "core/marginal/hub_checks.h"
#include "core/marginal/partner_profile.h"
#include "core/work/for_each_unit.h"
#include "core/work/portable_work.h"
#include "core/work/quiet_runner.h"

namespace interloci {
namespace {

/// The P value below which a SNP gets the slow test.
constexpr double share_confirmed = 0.002;
constexpr std::size_t snps_confirmed_at_once = 16;

/// Fewer with many samples, which bounds each thread's memory.
std::size_t snps_screened_at_once(const Cohort& cohort) {
    return (cohort.genotypes.sample_count() < 40'000 ? 3 : 1) * CallSums::rows_at_once;
}

using SnpBatches = std::vector<std::vector<Index>>;

void add_batches(std::span<const Index> snps, std::size_t size, SnpBatches& batches) {
    for (std::size_t first = 0; first < snps.size(); first += size) {
        const std::span batch = snps.subspan(first, std::min(size, snps.size() - first));
        batches.emplace_back(batch.begin(), batch.end());
    }
}

/// In a pedigree, a background that is too weak to show in the trait still inflates sums over many pairs.
std::shared_ptr<const Background> background_for(const Cohort& cohort, const MarginalSettings& settings,
                                                 const PartnerPanel& panel, UnitRunner& runner) {
    const bool is_widely_related = 2 * panel.related_pair_count() >= cohort.genotypes.sample_count();
    if (cohort.background || !settings.may_add_background || !is_widely_related) {
        return cohort.background;
    }
    try {
        return fit_background(cohort, settings.model, AdjustFor::Background, runner);
    } catch (const InputError&) {
        return nullptr;  // It would predict the trait exactly.
    }
}

class MarginalScanner {
public:
    MarginalScanner(const Cohort& cohort, const MarginalSettings& settings, UnitRunner& runner)
        : cohort_(cohort),
          settings_(settings),
          runner_(runner),
          panel_(cohort, settings.partners, settings.snps.size(), *settings.kernels, runner),
          background_(background_for(cohort, settings, panel_, runner)),
          trait_(null_residuals(cohort, settings.model, background_.get())),
          weights_(cohort, trait_),
          scores_(cohort.variants.size()) {}

    void screen() {
        std::vector<std::vector<Index>> by_part;
        for (const Index snp : settings_.snps) {
            if (FocalWeights::can_test(cohort_.genotypes.count_calls(snp))) {
                by_part.resize(std::max<std::size_t>(by_part.size(), panel_.part_of(snp) + 1));
                by_part[panel_.part_of(snp)].push_back(snp);
            }
        }
        SnpBatches batches;
        for (const std::vector<Index>& snps : by_part) {
            add_batches(snps, snps_screened_at_once(cohort_), batches);
        }
        score(Message::tr("Testing each SNP with all its partners"), batches,
              [&](std::span<const Index> snps) {
                  return screen_marginal(panel_, weights_, snps, runner_.cancellation());
              });
    }

    /// Gives the slow test to every SNP that is in the tail, or near significance.
    void confirm() {
        const PValue limit =
            PValue::from_probability(std::max(share_confirmed, 4 * significance_level / test_count()));
        std::vector<Index> snps = settings_.snps;
        std::erase_if(snps, [&](Index snp) { return !(scores_[snp].p < limit); });
        SnpBatches batches;
        add_batches(snps, snps_confirmed_at_once, batches);
        score(Message::tr("Testing the best SNPs again, partner by partner"), batches,
              [&](std::span<const Index> batch) {
                  return confirm_marginal(cohort_, panel_, weights_, batch, runner_.cancellation()).scores;
              });
    }

    std::vector<PValue> p_values() const {
        std::vector<PValue> values(scores_.size());
        std::ranges::transform(scores_, values.begin(), &MarginalScore::p);
        return values;
    }

    MarginalScan finish() {
        MarginalScan scan;
        std::vector<PValue> tested = p_values();
        std::erase_if(tested, [](PValue p) { return p.is_missing(); });
        const double tests = test_count();
        scan.summary = {.tests = std::ssize(tested),
                        .partners = std::ssize(settings_.partners),
                        .is_logistic = settings_.model == RegressionModel::Logistic,
                        .related_pairs = static_cast<long>(panel_.related_pair_count()),
                        .threshold = significance_level / tests,
                        .inflation = tested.empty() ? 1 : genomic_inflation(std::move(tested)),
                        .has_own_background = background_ != cohort_.background};
        order_ = settings_.snps;
        std::ranges::stable_sort(order_, std::less<>(), [&](Index snp) { return scores_[snp].p; });
        scan.rows.reserve(order_.size());
        for (const Index snp : order_) {
            scan.rows.push_back(row_of(snp, tests));
        }
        const std::vector<std::size_t> leads = clump(scan.rows);
        grade(scan.rows, leads, PValue::from_probability(scan.summary.threshold));
        scan.partners = profiles(leads);
        return scan;
    }

private:
    void score(const Message& task, const SnpBatches& batches, const auto& test) {
        if (batches.empty()) {
            return;
        }
        const auto results = results_of_units<std::vector<MarginalScore>>(
            runner_, task, batches.size(), [&](std::size_t batch) { return test(batches[batch]); });
        for (std::size_t batch = 0; batch < batches.size(); ++batch) {
            // A shard has only its own.
            for (std::size_t place = 0; place < results[batch].size(); ++place) {
                scores_[batches[batch][place]] = results[batch][place];
            }
        }
    }

    /// That Bonferroni's correction is for.
    double test_count() const {
        const auto tested =
            std::ranges::count_if(scores_, [](const MarginalScore& each) { return !each.p.is_missing(); });
        return std::max(static_cast<double>(tested), 1.0) * settings_.traits;
    }

    MarginalRow row_of(Index snp, double tests) const {
        const Variant& variant = cohort_.variants[snp];
        const MarginalScore& score = scores_[snp];
        const CallCounts counts = cohort_.genotypes.count_calls(snp);
        const long called = counts[0] + counts[1] + counts[2];
        MarginalRow row{variant.id,
                        variant.chrom,
                        variant.pos,
                        score.partners,
                        score.stat,
                        score.p,
                        score.p.corrected(std::log(tests)),
                        called};
        if (score.p.is_missing()) {
            row.flags = {called == 0                                             ? Flag::NoCalls
                         : called == std::max({counts[0], counts[1], counts[2]}) ? Flag::Monomorphic
                         : FocalWeights::can_test(counts)                        ? Flag::NoPairFitted
                                                                                 : Flag::FewSamples};
        }
        return row;
    }

    static bool is_significant(const MarginalRow& row) {
        return row.p_adjusted < PValue::from_probability(significance_level);
    }

    /// Gives a lead to each significant row, and to further rows until there are ten. Returns, for each of
    /// these rows, its lead's row.
    std::vector<std::size_t> clump(std::vector<MarginalRow>& rows) const {
        constexpr std::size_t fewest_leads = 10;
        constexpr double least_r2 = 0.2;
        std::vector<std::size_t> leads;
        std::vector<std::size_t> lead_of_row;
        for (std::size_t row = 0; row < rows.size() && !rows[row].p.is_missing(); ++row) {
            if (!is_significant(rows[row]) && leads.size() >= fewest_leads) {
                break;
            }
            const auto found = std::ranges::find_if(leads, [&](std::size_t lead) {
                return rows[lead].chrom == rows[row].chrom &&
                       linkage_r2(cohort_.genotypes, order_[lead], order_[row]) >= least_r2;
            });
            lead_of_row.push_back(found == leads.end() ? leads.emplace_back(row) : *found);
            rows[row].lead = rows[lead_of_row.back()].snp;
        }
        return lead_of_row;
    }

    /// A significant row takes the verdict on its lead.
    void grade(std::vector<MarginalRow>& rows, std::span<const std::size_t> lead_of_row,
               PValue threshold) const {
        std::vector<Hub> hubs;
        std::vector<std::size_t> hub_of_row(lead_of_row.size());
        std::size_t significant = 0;
        for (; significant < lead_of_row.size() && is_significant(rows[significant]); ++significant) {
            if (lead_of_row[significant] == significant) {
                hub_of_row[significant] = hubs.size();
                hubs.push_back({order_[significant], rows[significant].p});
            }
        }
        const std::vector<HubVerdict> verdicts = check_hubs(
            cohort_, panel_, trait_, hubs,
            {settings_.model, background_.get(), threshold, settings_.samples, settings_.single}, runner_);
        for (std::size_t row = 0; row < significant; ++row) {
            const HubVerdict& verdict = verdicts[hub_of_row[lead_of_row[row]]];
            rows[row].grade = verdict.grade;
            rows[row].flags = verdict.flags;
            if (lead_of_row[row] == row && verdict.other_scale) {
                rows[row].other_scale = scale_name(*verdict.other_scale);
                rows[row].p_other_scale = verdict.p_other_scale;
            }
        }
    }

    std::vector<PartnerRow> profiles(std::span<const std::size_t> lead_of_row) const {
        constexpr std::size_t most_leads = 100;
        std::vector<Index> leads;
        for (std::size_t row = 0; row < lead_of_row.size() && leads.size() < most_leads; ++row) {
            if (lead_of_row[row] == row) {
                leads.push_back(order_[row]);
            }
        }
        std::vector<std::vector<PartnerRow>> by_lead(leads.size());
        for_each_range(runner_, Message::tr("Finding the best SNPs' partners"), leads.size(),
                       snps_confirmed_at_once, [&](std::size_t begin, std::size_t end) {
                           const FloatMatrix z =
                               confirm_marginal(cohort_, panel_, weights_,
                                                std::span(leads).subspan(begin, end - begin),
                                                runner_.cancellation())
                                   .z;
                           for (std::size_t lead = begin; lead < end; ++lead) {
                               by_lead[lead] = partner_profile(cohort_.variants, leads[lead],
                                                               panel_.calls().snps(), z[lead - begin]);
                           }
                       });
        std::vector<PartnerRow> rows;
        for (std::vector<PartnerRow>& of_lead : by_lead) {
            std::ranges::move(of_lead, std::back_inserter(rows));
        }
        return rows;
    }

    const Cohort& cohort_;
    const MarginalSettings& settings_;
    UnitRunner& runner_;
    PartnerPanel panel_;
    std::shared_ptr<const Background> background_;
    NullResiduals trait_;
    FocalWeights weights_;
    std::vector<MarginalScore> scores_;  ///< By SNP.
    std::vector<Index> order_;           ///< The rows' SNPs.
};

}  // namespace

MarginalScan scan_marginal(const Cohort& cohort, const MarginalSettings& settings, UnitRunner& runner) {
    MarginalScanner scanner(cohort, settings, runner);
    scanner.screen();
    scanner.confirm();
    return scanner.finish();
}

std::vector<PValue> marginal_p_values(const Cohort& cohort, const MarginalSettings& settings,
                                      UnitRunner& runner) {
    MarginalScanner scanner(cohort, settings, runner);
    scanner.screen();
    scanner.confirm();
    return scanner.p_values();
}

void contribute_to_marginal(const Cohort& cohort, const MarginalSettings& settings, UnitRunner& runner) {
    MarginalScanner(cohort, settings, runner).screen();
}

Estimate marginal_memory(const Cohort& cohort, const MarginalSettings& settings, std::size_t workers) {
    const auto samples = static_cast<double>(cohort.genotypes.sample_count());
    const auto partners = static_cast<double>(settings.partners.size());
    const auto covariates = static_cast<double>(cohort.covariates.size() + 1);
    const double parts = std::ranges::max(parts_for_partners(cohort.variants)) + 2;
    const double sampled_pairs = std::pow(std::min<double>(samples, PartnerPanel::most_sampled), 2);
    const auto markers = static_cast<double>(
        markers_for_relatives(cohort.genotypes, settings.snps.size(), settings.partners.size()));
    const double floats = parts * samples + covariates * (2 * partners + 3 * samples);
    const double floats_a_worker =
        std::max(2.0 * snps_screened_at_once(cohort), 4.0 * snps_confirmed_at_once) * samples +
        5.0 * snps_confirmed_at_once * partners + 3 * sampled_pairs;
    const double buffers = samples * (partners + 2 * markers) / 4 + sizeof(float) * parts * sampled_pairs;
    const double scan_or_checks = std::max(sizeof(float) * static_cast<double>(workers) * floats_a_worker,
                                           ancestry_bytes(cohort, workers));
    return {.memory_bytes = MemoryBudget::taken_by(buffers) + sizeof(float) * floats + scan_or_checks +
                            static_cast<double>(settings.snps.size() * sizeof(MarginalRow))};
}

Estimate estimate_marginal(const Cohort& cohort, const MarginalSettings& settings, std::size_t workers) {
    const std::vector<Index> tried = evenly_spaced(settings.partners, CallSums::snps_per_tile);
    const Cancellation never;
    QuietRunner quiet(never);
    const CallSums sums(cohort.genotypes, tried, *settings.kernels, quiet);
    const FocalWeights trait(cohort, null_residuals(cohort, settings.model, nullptr));
    FloatMatrix weights(snps_screened_at_once(cohort), cohort.genotypes.sample_count());
    const auto seconds_of = [&](const auto& work) {
        const Stopwatch stopwatch;
        work();
        return stopwatch.seconds() / static_cast<double>(weights.rows());
    };
    std::vector<CallSums::Weights> prepared;
    const double for_weights = seconds_of([&] {
        for (std::size_t row = 0; row < weights.rows(); ++row) {
            trait.fill(settings.snps[row * settings.snps.size() / weights.rows()], weights[row]);
            round_to_bytes(weights[row]);
        }
        prepared = sums.prepare(weights);
    });
    const double for_pair =
        seconds_of([&] { sums.of_tile(0, prepared, weights.rows()); }) / static_cast<double>(tried.size());
    const auto samples = static_cast<double>(weights.columns());
    const double for_float = seconds_of([&] { row_products(weights, weights); }) / (weights.rows() * samples);

    const auto snps = static_cast<double>(settings.snps.size());
    const auto partners = static_cast<double>(settings.partners.size());
    const auto markers = static_cast<double>(
        markers_for_relatives(cohort.genotypes, settings.snps.size(), settings.partners.size()));
    const double confirmed = share_confirmed * snps + 2 * snps_confirmed_at_once;
    const double sampled_pairs = std::pow(std::min<double>(samples, PartnerPanel::most_sampled), 2);
    const double for_screen = snps * (for_pair * partners + 2 * for_weights + for_float * sampled_pairs);
    const double for_rest =
        for_pair * samples * markers / 2 +
        partners * (for_weights + for_float * (sampled_pairs / 2 + 4 * confirmed * samples));
    Estimate estimate = marginal_memory(cohort, settings, workers);
    estimate.tests = snps;
    estimate.seconds = (for_screen + for_rest) / static_cast<double>(workers);
    estimate.unshared_seconds = for_rest / static_cast<double>(workers);
    return estimate;
}

}  // namespace interloci
