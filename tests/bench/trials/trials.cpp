#include "tests/bench/trials/trials.h"

#include <algorithm>
#include <cmath>
#include <numeric>

#include "core/base/atomic_file.h"
#include "core/base/random.h"
#include "core/commands/replicate_command.h"
#include "core/io/plink/plink_binary.h"
#include "core/plan/examples.h"
#include "core/simulate/simulation.h"
#include "core/work/thread_runner.h"
#include "tests/support/random_cohort.h"

namespace interloci::test {
namespace {

namespace fs = std::filesystem;

constexpr std::size_t null_samples = 1000;

TraitKind kind_of(std::uint64_t seed) {
    return seed % 2 == 1 ? TraitKind::CaseControl : TraitKind::Quantitative;
}

CohortRecipe usual_recipe(std::uint64_t seed) {
    return {.snps = 300,
            .samples = null_samples,
            .kind = kind_of(seed),
            .missing_rate = 0.01,
            .chromosomes = 10,
            .seed = seed};
}

/// Additive, dominant, recessive and overdominant effects, on the scale that is tested.
Cohort with_main_effects(std::uint64_t seed) {
    CohortRecipe recipe = usual_recipe(seed);
    recipe.effect = [](std::span<const std::uint8_t> calls) {
        return 1.0 * calls[10] - 0.8 * calls[70] + 1.2 * (calls[130] > 0) + 1.5 * (calls[190] == 2) -
               1.0 * (calls[250] == 1) - 0.5;
    };
    return random_cohort(recipe);
}

/// Three populations with an Fst of about 0.1, whose traits differ by up to two standard deviations or two
/// log odds.
Cohort stratified(std::uint64_t seed) {
    constexpr std::size_t populations = 3;
    CohortRecipe recipe = usual_recipe(seed);
    recipe.snps = 800;
    recipe.missing_rate = 0;
    Cohort cohort = random_cohort(recipe);
    Random random(seed, 1);
    for (std::size_t snp = 0; snp < recipe.snps; ++snp) {
        const double ancestral = 0.1 + 0.4 * random.uniform();
        std::array<double, populations> frequencies{};
        for (double& frequency : frequencies) {
            frequency = std::clamp(ancestral + std::sqrt(0.1 * ancestral * (1 - ancestral)) * random.normal(),
                                   0.01, 0.99);
        }
        for (std::size_t sample = 0; sample < null_samples; ++sample) {
            const auto allele = [&] {
                return random.uniform() < frequencies.at(sample % populations) ? 1 : 0;
            };
            cohort.genotypes.set_call(snp, sample, allele() + allele());
        }
    }
    for (std::size_t sample = 0; sample < null_samples; ++sample) {
        const double shift = static_cast<double>(sample % populations) - 1;
        cohort.trait.values[sample] =
            recipe.kind == TraitKind::Quantitative
                ? shift + random.normal()
                : static_cast<double>(random.uniform() < 1 / (1 + std::exp(-shift)));
    }
    return cohort;
}

/// A run of 800 mice in file order, so with their families. All 2,444 SNPs make a trait with a heritability
/// of 0.6, and a quarter of them are analysed. Cases are those above the mean.
Dataset polygenic(std::uint64_t seed) {
    constexpr std::size_t mice = 800;
    constexpr double heritability = 0.6;
    Random random(seed, 1);
    Dataset dataset = read_plink(plink_files(find_example("mouse")->prefix()), [](const ProgressEvent&) {});
    std::vector<Index> samples(mice);
    std::iota(samples.begin(), samples.end(), random.below(dataset.samples.size() - mice));
    dataset.keep_samples(samples);

    std::vector<double> values(mice);
    std::vector<Index> analysed;
    for (Index snp = 0; snp < dataset.variants.size(); ++snp) {
        const double effect = random.normal();
        const double mean = 2 * counted_allele_frequency(dataset.genotypes.count_calls(snp));
        for (std::size_t sample = 0; sample < mice; ++sample) {
            const std::uint8_t call = dataset.genotypes.call(snp, sample);
            values[sample] += call == missing_call ? 0 : effect * (call - mean);
        }
        if (snp % 4 == seed / 2 % 4) {
            analysed.push_back(snp);
        }
    }
    const double spread =
        std::sqrt(std::inner_product(values.begin(), values.end(), values.begin(), 0.0) / mice);
    for (double& value : values) {
        value = std::sqrt(heritability) * value / spread + std::sqrt(1 - heritability) * random.normal();
        value = kind_of(seed) == TraitKind::CaseControl ? static_cast<double>(value > 0) : value;
    }
    dataset.traits = {{"trait", kind_of(seed), values, {}, {}}};
    dataset.keep_snps(analysed);
    return dataset;
}

/// Allele frequencies of 1% to 10%. The trait is log-normal, or Student's t with two degrees of freedom.
Cohort rare_and_heavy_tailed(std::uint64_t seed) {
    CohortRecipe recipe = usual_recipe(seed);
    recipe.kind = TraitKind::Quantitative;
    recipe.lowest_frequency = 0.01;
    recipe.highest_frequency = 0.1;
    Cohort cohort = random_cohort(recipe);
    Random random(seed, 1);
    for (double& value : cohort.trait.values) {
        value = seed % 2 == 1 ? std::exp(value) : value / std::sqrt(-std::log1p(-random.uniform()));
    }
    return cohort;
}

Dataset null_dataset(NullStudy kind, std::uint64_t seed) {
    switch (kind) {
        case NullStudy::NoEffect:
            return as_dataset(random_cohort(usual_recipe(seed)));
        case NullStudy::MainEffects:
            return as_dataset(with_main_effects(seed));
        case NullStudy::Stratified:
            return as_dataset(stratified(seed));
        case NullStudy::Polygenic:
            return polygenic(seed);
        case NullStudy::RareAndHeavyTailed:
            break;
    }
    return as_dataset(rare_and_heavy_tailed(seed));
}

StudyResults results_of(const GivenOptions& options) {
    fs::remove_all(options.at("out"));
    carry_out(Command::Run, options);
    return read_study(options.at("out"));
}

}  // namespace

std::string carry_out(Command command, const GivenOptions& options) {
    AnalysisPlan plan(command);
    plan.set(option::threads, "1");
    for (const auto& [name, value] : options) {
        plan.set(option_declaration(name), value);
    }
    std::string said;
    const ProgressSink listen = [&](const ProgressEvent& event) {
        if (const auto* notice = std::get_if<Notice>(&event)) {
            said += notice->text.english() + '\n';
        }
    };
    const auto write_report = [](const StudyResults& /*study*/, const fs::path& pdf) {
        write_file_atomically(pdf, "");
    };
    if (command == Command::Replicate) {
        run_replicate(plan, Cancellation(), listen, write_report);
    } else {
        run_analysis(plan, Cancellation(), listen, write_report);
    }
    return said;
}

GivenOptions quick_run_of(const Dataset& dataset, const fs::path& prefix) {
    write_plink(dataset, plink_files(prefix));
    return {{"bfile", prefix.string()},
            {"out", prefix.string() + ".study"},
            {"method", "single-snp"},
            {"shortlist", "40"},
            {"top", "200"}};
}

NullOutcome try_null_study(NullStudy kind, std::uint64_t seed, const fs::path& folder) {
    GivenOptions options = quick_run_of(null_dataset(kind, seed), folder / "null");
    if (kind == NullStudy::Stratified) {
        options["pcs"] = "4";
    }
    const StudyResults study = results_of(options);
    NullOutcome outcome;
    for (const Finding& finding : study.findings) {
        const double threshold = study.newest_run()->corrections.at(finding.snps.size() - 2).p_threshold;
        outcome.has_significant = outcome.has_significant || finding.grade == Grade::Significant;
        outcome.has_plain_hit = outcome.has_plain_hit || finding.p_regression.probability() < threshold;
    }
    return outcome;
}

PlantedOutcome try_planted_study(std::size_t order, std::uint64_t seed, const fs::path& folder) {
    const Cancellation never;
    ThreadRunner runner(1, never, [](const ProgressEvent&) {});
    SimulatedStudy simulated = simulate_study({.model = InteractionModel::Threshold,
                                               .minor_allele_frequencies = std::vector(order, 0.3),
                                               .heritability = 0.2},
                                              {.seed = seed}, runner);
    const StudyResults study = results_of(quick_run_of(simulated.dataset, folder / "planted"));
    PlantedOutcome outcome;
    std::ranges::sort(simulated.causal);
    std::vector<std::string> planted;
    for (const Index snp : simulated.causal) {
        planted.push_back(simulated.dataset.variants[snp].id);
        outcome.lost_member_to_filters =
            outcome.lost_member_to_filters ||
            std::ranges::count(study.single, planted.back(), &SingleRow::snp) == 0;
    }
    for (const Finding& finding : study.findings) {
        if (finding.grade == Grade::Significant) {
            (finding.snps == planted ? outcome.is_exact : outcome.has_other_significant) = true;
        }
    }
    return outcome;
}

}  // namespace interloci::test
