#include "core/commands/gpu_check.h"

#include <fmt/core.h>

#include <algorithm>
#include <array>
#include <cmath>

#include "core/background/fit_background.h"
#include "core/base/random.h"
#include "core/base/stopwatch.h"
#include "core/base/text.h"
#include "core/kernels/device.h"
#include "core/kernels/gpu/gpu_pool.h"
#include "core/kernels/gpu/trial_cohort.h"
#include "core/pairs/gpu/gpu_pass.h"
#include "core/refine/gpu/gpu_search.h"
#include "core/stats/tails.h"
#include "core/work/quiet_runner.h"
#include "core/work/thread_runner.h"

namespace interloci {
namespace {

using Gpus = std::shared_ptr<GpuPool>;

/// A search of random data, at any number of SNPs.
struct Trial {
    std::string title;
    int order;
    std::size_t samples;
    bool has_missing_calls;
    std::function<Cohort(std::size_t snps)> make_cohort;
    /// Returns the result as text, with every digit. Without GPUs, it runs on the CPU.
    std::function<std::string(const Cohort&, const Gpus&, UnitRunner&)> search;
};

Trial set_trial(int order, TableScore score, std::size_t samples, bool has_missing_calls, std::size_t top) {
    const TraitKind kind = score == TableScore::Anova ? TraitKind::Quantitative : TraitKind::CaseControl;
    return {fmt::format("Order {}, {}", order, score_name(score)),
            order,
            samples,
            has_missing_calls,
            [=](std::size_t snps) { return trial_cohort(snps, samples, kind, has_missing_calls); },
            [=](const Cohort& cohort, const Gpus& gpus, UnitRunner& runner) {
                return exact_text(search_exhaustively(cohort, first_indices(cohort.variants.size()),
                                                      {order, score, top, &choose_kernels("auto"), gpus},
                                                      runner));
            }};
}

struct PairJob {
    TraitKind kind;
    std::vector<Coding> codings;
    std::size_t covariates;
    double p_max;
};

Trial pair_trial(const PairJob& job, std::size_t samples, bool has_missing_calls) {
    const char* coding = job.codings.front() == Coding::Additive ? "additive" : "genotypic";
    return {fmt::format("Pairs, {}, {}{}, P ≤ {}", job.kind == TraitKind::CaseControl ? "logistic" : "linear",
                        job.codings.size() > 1 ? "both codings" : coding,
                        job.covariates > 0 ? fmt::format(", {} covariates", job.covariates) : "", job.p_max),
            2,
            samples,
            has_missing_calls,
            [=](std::size_t snps) {
                return trial_cohort(snps, samples, job.kind, has_missing_calls, job.covariates);
            },
            [=](const Cohort& cohort, const Gpus& gpus, UnitRunner& runner) {
                return exact_text(scan_pairs(cohort,
                                             {.codings = job.codings,
                                              .p_max = job.p_max,
                                              .kernels = &choose_kernels("auto"),
                                              .gpus = gpus},
                                             runner));
            }};
}

/// Makes the trait depend on the first covariate and a little on every SNP. Cases are those with the highest
/// values.
void make_heritable(Cohort& cohort, double case_share) {
    Random random(2);
    std::vector<double> values = cohort.covariates.at(0).values;
    for (double& value : values) {
        value += random.normal();
    }
    for (std::size_t snp = 0; snp < cohort.variants.size(); ++snp) {
        const double effect = 2 * random.normal() / std::sqrt(cohort.variants.size());
        for (std::size_t sample = 0; sample < values.size(); ++sample) {
            values[sample] += effect * (cohort.genotypes.call(snp, sample) % missing_call);
        }
    }
    cohort.trait.values = values;
    if (cohort.trait.kind == TraitKind::CaseControl) {
        std::ranges::sort(values, std::greater<>());
        const double highest_control = values[std::lround(case_share * std::ssize(values))];
        for (double& value : cohort.trait.values) {
            value = value > highest_control ? 1 : 0;
        }
    }
}

/// A scan in both codings, adjusted for covariates and for a polygenic background.
Trial background_trial(TraitKind kind, bool has_rare_cases, bool has_missing_calls,
                       const Cancellation& cancellation) {
    Trial trial = pair_trial({kind, {Coding::Additive, Coding::Genotypic}, 3, 0.02}, 1301, has_missing_calls);
    trial.title += has_rare_cases ? ", a background, rare cases" : ", a background";
    trial.make_cohort = [=, &cancellation, unrelated = trial.make_cohort](std::size_t snps) {
        Cohort cohort = unrelated(snps);
        make_heritable(cohort, has_rare_cases ? 1.0 / 30 : 0.5);
        QuietRunner runner(cancellation);
        cohort.background = fit_background(cohort, usual_model(kind), AdjustFor::Background, runner);
        return cohort;
    };
    return trial;
}

std::vector<Trial> timed_trials() {
    // Few, since scoring them exactly would outweigh a short search.
    constexpr std::size_t top = 10;
    constexpr std::size_t usual_samples = 5000;
    constexpr double p_max = 1e-6;
    std::vector<Trial> trials;
    const auto add_pairs = [&](TraitKind kind, Coding coding, std::size_t covariates,
                               bool has_missing_calls) {
        trials.push_back(pair_trial({kind, {coding}, covariates, p_max}, usual_samples, has_missing_calls));
    };
    for (const TraitKind kind : {TraitKind::CaseControl, TraitKind::Quantitative}) {
        for (const std::size_t covariates : {0, 10}) {
            add_pairs(kind, Coding::Additive, covariates, false);
        }
    }
    add_pairs(TraitKind::CaseControl, Coding::Additive, 0, true);
    add_pairs(TraitKind::CaseControl, Coding::Genotypic, 0, false);
    for (int order = 2; order <= highest_order; ++order) {
        trials.push_back(set_trial(order, TableScore::K2, usual_samples, false, top));
    }
    trials.push_back(set_trial(4, TableScore::K2, usual_samples, true, top));
    trials.push_back(set_trial(4, TableScore::Anova, usual_samples, false, top));
    trials.push_back(set_trial(4, TableScore::K2, 50'000, false, top));
    trials.push_back(set_trial(4, TableScore::K2, 500'000, false, top));
    return trials;
}

class Checker {
public:
    Checker(const GpuIdentity& gpu, const Cancellation& cancellation,
            const std::function<void(const std::string&)>& print_line)
        : title_(gpu.title()),
          gpus_(std::make_shared<GpuPool>(std::vector{gpu})),
          print_line_(print_line),
          runner_(0, cancellation, [this](const ProgressEvent& event) {
              if (const auto* notice = std::get_if<Notice>(&event); notice != nullptr && notice->is_warning) {
                  warning_ = notice->text;
              }
          }) {}

    void compare() {
        for (const bool has_missing_calls : {false, true}) {
            compare_pairs(has_missing_calls);
            compare_sets(has_missing_calls);
        }
        print_line_(
            fmt::format("{}: all {} searches gave the CPU's results, to the last bit.", title_, compared_));
    }

    void benchmark(double seconds) {
        print_line_(fmt::format(
            "\n| Search | Samples | Missing calls | SNPs | Sets/s | Tera sets × samples/s | "
            "CPU ({}, {}), sets/s | Ratio |\n|---|---|---|---|---|---|---|---|",
            choose_kernels("auto").name,
            Message::tr("%n threads", "%n thread", static_cast<double>(runner_.worker_count())).english()));
        for (const Trial& trial : timed_trials()) {
            const Timing gpu = timed(trial, gpus_, seconds);
            const Timing cpu = timed(trial, nullptr, seconds / 2);
            const auto samples = static_cast<double>(trial.samples);
            print_line_(fmt::format("| {} | {} | {} | {} | {:.2e} | {:.3g} | {:.2e} | {:.0f} |", trial.title,
                                    readable_count(samples), trial.has_missing_calls ? "0.8%" : "none",
                                    readable_count(static_cast<double>(gpu.snps)), gpu.sets_a_second,
                                    gpu.sets_a_second * samples / 1e12, cpu.sets_a_second,
                                    gpu.sets_a_second / cpu.sets_a_second));
        }
    }

private:
    struct Timing {
        std::size_t snps;
        double sets_a_second;
    };

    [[noreturn]] void fail(const Message& cause) const {
        throw Error({ExitStatus::Bug, "", 0, cause,
                     Message::tr("Give --device %1 on this machine, and report the GPU's model and driver.")
                         .arg(choose_kernels("auto").name)});
    }

    /// A search whose GPU fails ends on the CPU, and must not pass for the GPU's.
    std::string search(const Trial& trial, const Cohort& cohort, const Gpus& gpus) {
        std::string result = trial.search(cohort, gpus, runner_);
        if (!warning_.empty()) {
            fail(warning_);
        }
        return result;
    }

    void compare(const Trial& trial, std::size_t snps) {
        const Cohort cohort = trial.make_cohort(snps);
        if (search(trial, cohort, gpus_) != search(trial, cohort, nullptr)) {
            fail(Message::tr("The GPU %1 and the CPU differ on this search: %2.").arg(title_, trial.title));
        }
        ++compared_;
    }

    void compare_pairs(bool has_missing_calls) {
        for (const TraitKind kind : {TraitKind::CaseControl, TraitKind::Quantitative}) {
            for (const Coding coding : {Coding::Additive, Coding::Genotypic}) {
                for (const std::size_t covariates : {0, 3}) {
                    compare(pair_trial({kind, {coding}, covariates, 0.02}, 1301, has_missing_calls), 50);
                }
            }
            compare(background_trial(kind, false, has_missing_calls, runner_.cancellation()), 50);
        }
        compare(background_trial(TraitKind::CaseControl, true, has_missing_calls, runner_.cancellation()),
                50);
    }

    void compare_sets(bool has_missing_calls) {
        constexpr std::array<std::size_t, highest_order + 1> snps_by_order{0, 0, 70, 34, 18, 12, 10, 10, 10};
        for (int order = 2; order <= highest_order; ++order) {
            for (const TableScore score :
                 {TableScore::K2, TableScore::MutualInformation, TableScore::ChiSquare, TableScore::Anova}) {
                compare(set_trial(order, score, order < 5 ? 1301 : 203, has_missing_calls, 10),
                        snps_by_order.at(order));
            }
        }
    }

    /// The whole search is timed, with its copies, its exact scoring and any tuning. Each size aims at a
    /// little over `seconds`.
    Timing timed(const Trial& trial, const Gpus& gpus, double seconds) {
        constexpr double most_growth = 100;
        for (std::size_t snps = trial.order + 2;;) {
            const Cohort cohort = trial.make_cohort(snps);
            const Stopwatch stopwatch;
            search(trial, cohort, gpus);
            const double taken = stopwatch.seconds();
            const double sets = choose(static_cast<double>(snps), trial.order);
            if (taken >= seconds) {
                return {snps, sets / taken};
            }
            const double wanted = sets * std::clamp(2 * seconds / taken, 2.0, most_growth);
            while (choose(static_cast<double>(snps), trial.order) < wanted) {
                ++snps;
            }
        }
    }

    std::string title_;
    Gpus gpus_;
    const std::function<void(const std::string&)>& print_line_;
    Message warning_;
    ThreadRunner runner_;
    int compared_ = 0;
};

}  // namespace

void check_gpus(const GpuCheck& check, const Cancellation& cancellation,
                const std::function<void(const std::string&)>& print_line) {
    const std::optional<DeviceChoice> choice = parse_device(check.device);
    if (!choice || !choice->names_gpus()) {
        throw UsageError(Message::tr("--check takes GPUs, and '%1' names none.").arg(check.device),
                         Message::tr("Give --device hip, or hip:0 for the first GPU alone."));
    }
    for (const GpuIdentity& gpu : named_gpus(*choice)) {
        Checker checker(gpu, cancellation, print_line);
        checker.compare();
        if (check.seconds > 0) {
            checker.benchmark(check.seconds);
        }
    }
}

}  // namespace interloci
