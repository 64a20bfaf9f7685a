#include "core/loading/genotype_input.h"

#include <algorithm>

#include "core/base/checksum.h"
#include "core/base/memory_budget.h"
#include "core/base/text.h"
#include "core/io/formats/genotype_formats.h"
#include "core/io/genotype_files.h"
#include "core/loading/trait_input.h"
#include "core/plan/examples.h"
#include "core/plan/option_values.h"
#include "core/plan/step_settings.h"

namespace interloci {
namespace {

namespace fs = std::filesystem;

bool uses_own_traits(const AnalysisPlan& plan) {
    return !plan.is_set(option::pheno) && !plan.is_set(option::example);
}

/// The files' own traits that the plan chooses; by default the first that has values.
std::vector<Trait> chosen_traits(const AnalysisPlan& plan, const GenotypeData& data) {
    const std::vector<Trait>& own = data.dataset.traits;
    std::vector<Trait> chosen;
    if (!uses_own_traits(plan) || !plan.is_set(option::pheno_name)) {
        if (plan[option::all_pheno]) {
            std::ranges::copy_if(own, std::back_inserter(chosen),
                                 [&](const Trait& trait) { return data.is_readable(trait); });
        }
        return chosen.empty() ? std::vector{data.default_trait()} : chosen;
    }
    std::vector<std::string> names(own.size());
    std::ranges::transform(own, names.begin(), &Trait::name);
    for (const std::string& name : named_traits(plan, names)) {
        const auto found = std::ranges::find(own, name, &Trait::name);
        if (found == own.end()) {
            throw InputError(
                own.front().source, Message::tr("No trait is called '%1'.").arg(name),
                Message::tr("Choose among %1, or give a trait file (--pheno).").arg(join(names, ", ")));
        }
        if (const auto problem = data.problem_with(*found)) {
            throw Error(*problem);
        }
        chosen.push_back(*found);
    }
    return chosen;
}

void apply_exclusions(const GenotypeData::Kept& kept, GenotypeInput& input) {
    Dataset& dataset = input.dataset;
    input.steps.push_back(
        keep_samples_as_step(dataset, kept.samples, "excluded-samples",
                             Message::tr("Leave out the samples in the study's own exclusion lists.")));
    input.steps.push_back(
        keep_snps_as_step(dataset, kept.snps, "excluded-snps",
                          Message::tr("Leave out the SNPs in the study's own exclusion lists.")));
}

}  // namespace

GenotypeRequest request_of(const AnalysisPlan& plan) {
    GenotypeRequest request{
        .path = plan.text(option::input),
        .sample_file = plan.text(option::sample),
        .map_file = plan.text(option::map),
        .min_score = plan.is_set(option::min_score) ? std::optional(plan[option::min_score]) : std::nullopt,
        .min_depth = plan[option::vcf_min_dp],
        .missing_code = plan[option::missing_genotype],
        .trait_names = uses_own_traits(plan) ? plan[option::pheno_name] : std::vector<std::string>{},
        .cases = plan[option::cases],
        .controls = plan[option::controls],
        .columns = plan.text(option::columns),
        .applies_exclusions = !plan.is_set(option::no_qc),
        .chromosomes = plan[option::chr]};
    const bool writes_calls = plan.command() == Command::Import;
    request.keeps_dosages = !writes_calls && !plan[option::hard_calls] && !request.min_score;
    request.measures_info = !writes_calls || plan.is_set(option::min_info);
    for (const OptionDeclaration& option : OptionList{option::hard_calls, option::min_info}) {
        if (plan.is_set(option)) {
            request.dosage_options.push_back(option.name);
        }
    }
    if (plan.is_set(option::condition)) {
        request.chromosomes.clear();  // Those SNPs may lie on any.
    }
    for (const GenotypeFormat& format : genotype_formats()) {
        if (plan.is_set(option::of_format(format))) {
            request.path = plan[option::of_format(format)];
            request.format = &format;
        }
    }
    if (const Example* example = find_example(plan.text(option::example))) {
        request.path = example->prefix();
        request.format = &bed_format();
    }
    return request;
}

bool chooses_while_reading(const AnalysisPlan& plan) {
    return plan.is_set(option::min_info) || qc_settings(plan).can_stream() ||
           std::ranges::any_of(option_declarations(), [&](const OptionDeclaration& option) {
               return option.is_in(option::selection_group) && option.applies_to(plan.command()) &&
                      plan.is_set(option);
           });
}

GenotypeInput open_genotypes(const AnalysisPlan& plan, UnitRunner& runner, bool defers_calls) {
    Reading reading({.sink = [&](const ProgressEvent& event) { runner.report(event); },
                     .cancellation = &runner.cancellation(),
                     .step = plan.command() == Command::Import ? "import" : "qc",
                     .tables = table_options(plan)});
    GenotypeRequest request = request_of(plan);
    request.defers_calls = defers_calls;
    if (!plan.is_set(option::extract)) {
        // Parsing most of a text file again is slow, so that waits until memory is short.
        request.most_held_bytes = MemoryBudget::left() / 4;
    }
    GenotypeData data = read_genotypes(request, reading);
    if (plan.is_set(option::input)) {
        reading.note(Message::tr("Detected the format: %1.").arg(data.description));
    }
    const Example* example = find_example(plan.text(option::example));
    GenotypeInput input;
    input.steps.push_back({"input", std::nullopt, 0, 0, std::ssize(data.dataset.samples),
                           std::ssize(data.dataset.variants), Message::tr("As read from the files.")});
    data.dataset.traits = chosen_traits(plan, data);
    for (const Trait& trait : data.dataset.traits) {
        if (uses_own_traits(plan) && data.ambiguous_traits.contains(trait.name)) {
            input.ambiguity = input.ambiguity ? input.ambiguity : data.problem_with(trait);
        }
    }
    input.uses_id_option = data.uses_id_option;
    input.trait_problem = data.problem_with(data.dataset.traits.front());
    for (const FileRead& file : reading.files()) {
        input.files.push_back(record_of(file.path, runner.cancellation(), file.checksum));
    }
    input.dataset = std::move(data.dataset);
    if (data.after_exclusions) {
        apply_exclusions(*data.after_exclusions, input);
    }
    input.title = example != nullptr ? example->title.english() : data.name;
    input.calls_file = data.calls_file;
    input.snp_file = data.snp_file;
    return input;
}

void report_dosages(const AnalysisPlan& plan, const Dataset& dataset, UnitRunner& runner) {
    constexpr float least_usual_info = 0.3F;
    const auto with_dosages = static_cast<double>(dataset.genotypes.dosage_snp_count());
    if (with_dosages == 0) {
        return;
    }
    runner.report(Notice{
        false,
        Message::sentences(
            {Message::tr("%n SNPs have dosages.", "%n SNP has dosages.", with_dosages),
             plan.command() == Command::Gxe || plan.command() == Command::Marginal ||
                     plan.command() == Command::Genes
                 ? Message::tr("This scan tests their best-guess calls, the nearest whole numbers.")
                 : Message::tr(
                       "Additive tests and interaction terms are fitted on the dosages. Tables of genotypes, "
                       "rankings and searches use the best-guess calls, the nearest whole numbers.")})});
    const auto poor = static_cast<double>(std::ranges::count_if(
        dataset.variants, [](const Variant& snp) { return snp.info.value_or(1) < least_usual_info; }));
    if (poor > 0 && !plan.is_set(option::min_info)) {
        runner.report(
            Notice{true, Message::tr("%n SNPs are poorly imputed, with an INFO or R² under 0.3. They slow a "
                                     "scan and can show little; --min-info leaves them out.",
                                     "%n SNP is poorly imputed, with an INFO or R² under 0.3. It slows a "
                                     "scan and can show little; --min-info leaves it out.",
                                     poor)});
    }
}

InputRecord record_of(const fs::path& file, const Cancellation& cancellation, const std::string& checksum) {
    cancellation.throw_if_requested();
    // A pipe cannot be read a second time.
    const bool is_regular = fs::is_regular_file(file);
    return {fs::absolute(file).lexically_normal().string(), is_regular ? fs::file_size(file) : 0,
            is_regular && checksum.empty() ? file_checksum(file) : checksum};
}

}  // namespace interloci
