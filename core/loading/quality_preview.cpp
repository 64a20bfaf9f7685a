#include "core/loading/quality_preview.h"

#include <algorithm>
#include <cmath>
#include <set>
#include <string>
#include <utility>

#include "core/loading/input_loading.h"
#include "core/plan/step_settings.h"
#include "core/qc/quality_control.h"

namespace interloci {
namespace {

std::vector<double> ascending(std::vector<double> values) {
    std::erase_if(values, [](double value) { return std::isnan(value); });
    std::ranges::sort(values);
    return values;
}

void apply_thresholds(Dataset dataset, const std::filesystem::path& source, const AnalysisPlan& plan,
                      UnitRunner& runner, QualityPreview& preview) {
    try {
        preview.steps = apply_quality_control(dataset, qc_settings(plan), source, runner);
        preview.samples_left = dataset.samples.size();
        preview.snps_left = dataset.variants.size();
    } catch (const Interrupted&) {
        throw;
    } catch (const Error& error) {
        preview.problem = error.problem();
    }
}

std::vector<Index> samples_that_pass(std::span<const Sample> samples, std::span<const FilterResult> steps) {
    std::set<std::pair<std::string, std::string>> removed;
    for (const FilterResult& step : steps) {
        for (const RemovedSample& sample : step.sample_list) {
            removed.emplace(sample.family_id, sample.id);
        }
    }
    std::vector<Index> passing = first_indices(samples.size());
    std::erase_if(passing, [&](Index place) {
        return removed.contains({samples[place].family_id, samples[place].id});
    });
    return passing;
}

}  // namespace

bool shapes_unfiltered_data(const OptionDeclaration& option) {
    return option.applies_to(Command::Import) && option != option::out && option != option::build &&
           (option.is_in(option::genotype_group) || option.is_in(option::input_group) ||
            option.is_in(option::trait_group) || option.is_in(option::selection_group) ||
            option == option::no_qc);
}

UnfilteredData read_unfiltered(const AnalysisPlan& plan, UnitRunner& runner, std::size_t most_snps) {
    AnalysisPlan reading(Command::Import);
    for (const OptionDeclaration& option : option_declarations()) {
        if (shapes_unfiltered_data(option) && plan.is_set(option)) {
            reading.set(option, plan.text(option));
        }
    }
    reading.set(option::keep_allele_order);
    LoadedInput input = load_input(reading, runner);
    UnfilteredData data{
        .dataset = {}, .all_snps = input.dataset.variants.size(), .source = input.files.at(0).path};

    constexpr std::size_t most_calls = 256'000'000;
    const std::size_t room =
        std::max<std::size_t>(most_calls / std::max<std::size_t>(input.dataset.samples.size(), 1), 1);
    std::vector<Index> snps(std::min({data.all_snps, most_snps, room}));
    for (std::size_t place = 0; place < snps.size(); ++place) {
        snps[place] = static_cast<Index>(place * data.all_snps / snps.size());
        data.dataset.variants.push_back(input.dataset.variants[snps[place]]);
    }
    // A copy, so that the memory of the whole matrix is given back.
    data.dataset.genotypes = input.dataset.genotypes.select_snps(snps);
    data.dataset.samples = std::move(input.dataset.samples);
    data.dataset.traits = std::move(input.dataset.traits);
    return data;
}

QualityPreview preview_quality(const UnfilteredData& data, const AnalysisPlan& plan, UnitRunner& runner) {
    QualityPreview preview;
    apply_thresholds(data.dataset, data.source, plan, runner, preview);

    const std::vector<Index> snps = first_indices(data.dataset.variants.size());
    preview.sample_missing_rates = ascending(sample_missing_rates(data.dataset, snps, runner));
    Dataset left = data.dataset;
    left.keep_samples(samples_that_pass(left.samples, preview.steps));

    SnpSurvey survey = filter_survey(left, qc_settings(plan));
    survey.missingness_cap = 0;
    for (const SnpMeasures& snp : measure_snps(left, snps, survey, runner)) {
        preview.snp_missing_rates.push_back(snp.missing_rate);
        preview.minor_allele_frequencies.push_back(snp.minor_allele_frequency);
        preview.hardy_weinberg_p.push_back(snp.hardy_weinberg_p);
    }
    for (std::vector<double>* values :
         {&preview.snp_missing_rates, &preview.minor_allele_frequencies, &preview.hardy_weinberg_p}) {
        *values = ascending(std::move(*values));
    }
    return preview;
}

}  // namespace interloci
