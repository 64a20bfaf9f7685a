// adjusted_scan_bench [SAMPLES SNPS [DEVICE]]
// Prints the rate of each adjusted scan of pairs as a share of the plain additive logistic scan's, on one
// thread.
#include <fmt/core.h>

#include <ctime>
#include <string>

#include "core/background/fit_background.h"
#include "core/kernels/device.h"
#include "tests/core/pairs/hard/hard_cohorts.h"
#include "tests/support/family_cohort.h"
#include "tests/support/test_support.h"

using namespace interloci;

namespace {

constexpr double missing_rate = 0.01;
constexpr double lowest_frequency = 0.05;
constexpr double rare_baseline = -3.7;  // About one case in 30.

double processor_seconds() {
    return static_cast<double>(std::clock()) / CLOCKS_PER_SEC;
}

/// Pairs a second, with the scan's preparation and its exact fits.
double rate_of(const Cohort& cohort, RegressionModel model, Coding coding, const KernelSet& kernels) {
    const double start = processor_seconds();
    const PairScan scan =
        test::scan(cohort, {.model = model, .codings = {coding}, .p_max = 1e-5, .kernels = &kernels});
    return scan.tests / (processor_seconds() - start);
}

void print_rows(std::size_t samples, std::size_t snps, const KernelSet& kernels) {
    const auto unrelated = [&](TraitKind kind, std::size_t covariates, double baseline) {
        return test::stratified_cohort({.snps = snps,
                                        .samples = samples,
                                        .kind = kind,
                                        .covariates = covariates,
                                        .missing_rate = missing_rate,
                                        .lowest_frequency = lowest_frequency,
                                        .divergence = covariates > 0 ? 0.03 : 0,
                                        .baseline = baseline,
                                        .covariate_effect = 0.4});
    };
    const auto related = [&](TraitKind kind, std::size_t covariates, double baseline) {
        Cohort cohort = test::family_cohort({.snps = snps,
                                             .samples = samples,
                                             .family_size = 4,
                                             .kind = kind,
                                             .baseline = baseline,
                                             .covariates = covariates,
                                             .missing_rate = missing_rate,
                                             .lowest_frequency = lowest_frequency});
        test::SerialRunner runner;
        cohort.background = fit_background(cohort, usual_model(kind), AdjustFor::Background, runner);
        return cohort;
    };
    const double plain = rate_of(unrelated(TraitKind::CaseControl, 0, 0), RegressionModel::Logistic,
                                 Coding::Additive, kernels);
    fmt::print("{} samples, {} SNPs, {}: the plain scan does {:.1f} million pairs a second.\n", samples, snps,
               kernels.name, plain / 1e6);
    fmt::print("covariates\tbackground\ttrait\tadditive\tgenotypic\n");
    for (const bool has_background : {false, true}) {
        for (const std::size_t covariates : {10, 40}) {
            for (const auto& [name, kind, baseline] :
                 {std::tuple("logistic", TraitKind::CaseControl, 0.0),
                  {"linear", TraitKind::Quantitative, 0.0},
                  {"1 case in 30", TraitKind::CaseControl, rare_baseline}}) {
                const Cohort cohort = has_background ? related(kind, covariates, baseline)
                                                     : unrelated(kind, covariates, baseline);
                fmt::print("{}\t{}\t{}\t{:.2f}\t{:.2f}\n", covariates, has_background ? "yes" : "no", name,
                           rate_of(cohort, usual_model(kind), Coding::Additive, kernels) / plain,
                           rate_of(cohort, usual_model(kind), Coding::Genotypic, kernels) / plain);
                std::fflush(stdout);
            }
        }
    }
}

}  // namespace

int main(int count, char** words) {
    if (count > 2) {
        print_rows(std::stoul(words[1]), std::stoul(words[2]), choose_kernels(count > 3 ? words[3] : "auto"));
    } else {
        print_rows(3500, 10'000, choose_kernels("auto"));
        print_rows(20'000, 10'000, choose_kernels("auto"));
    }
}
