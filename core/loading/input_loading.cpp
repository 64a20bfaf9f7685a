#include "core/loading/input_loading.h"

#include <algorithm>
#include <iterator>
#include <utility>

#include "core/base/checksum.h"
#include "core/base/memory_budget.h"
#include "core/base/text.h"
#include "core/io/genes/genome_build.h"
#include "core/loading/chromosome_input.h"
#include "core/loading/covariate_input.h"
#include "core/loading/exposure_choice.h"
#include "core/loading/genome_input.h"
#include "core/loading/genotype_input.h"
#include "core/loading/holdout.h"
#include "core/loading/selections.h"
#include "core/loading/structure_adjustment.h"
#include "core/loading/trait_input.h"
#include "core/loading/trait_scale.h"
#include "core/plan/examples.h"
#include "core/plan/option_values.h"
#include "core/plan/step_settings.h"
#include "core/qc/quality_control.h"
#include "core/stats/single_snp.h"

namespace interloci {
namespace {

namespace fs = std::filesystem;

/// `import` needs no trait.
bool needs_trait(const AnalysisPlan& plan) {
    return plan.command() != Command::Import;
}

void require_usable_traits(const AnalysisPlan& plan, const Dataset& dataset) {
    if (needs_trait(plan)) {
        std::ranges::for_each(dataset.traits, require_usable);
    }
}

void add_steps(LoadedInput& input, std::vector<FilterResult> steps) {
    std::ranges::move(steps, std::back_inserter(input.steps));
}

class Loader {
public:
    Loader(const AnalysisPlan& plan, UnitRunner& runner)
        : plan_(plan), runner_(runner), example_(find_example(plan.text(option::example))) {}

    ChosenTraits traits() {
        open(true);
        choose_traits();
        require_usable_traits(plan_, data());
        ChosenTraits chosen{{}, input_.files};
        for (const Trait& trait : data().traits) {
            chosen.names.push_back(trait.name);
        }
        return chosen;
    }

    UnfilteredInput load(const std::function<void(const LoadedInput&)>& see_whole) {
        open(see_whole || chooses_while_reading(plan_));
        input_.title = source_.title;
        input_.credit = example_ != nullptr ? example_->credit : Message();
        if (example_ != nullptr && example_->has_centimorgans && !plan_.is_set(option::update_map)) {
            input_.position_unit = PositionUnit::Centimorgans;
        }
        input_.build = example_ != nullptr && !plan_.is_set(option::build) ? std::string(example_->build)
                                                                           : plan_.text(option::build);
        tables_.uses_id_option =
            source_.uses_id_option || plan_.is_set(option::keep) || plan_.is_set(option::remove);
        const std::vector<Trait> own_traits = data().traits;
        choose_traits();
        CovariateInput covariates(plan_, data(), runner_, tables_);
        read_batches(plan_, data().samples);
        tables_.require_options_used(plan_, data().traits, runner_);
        if (plan_.is_set(option::update_map)) {
            source_.snp_file = plan_.text(option::update_map);
            input_.steps.push_back(update_map(source_.snp_file, data(), runner_));
        }
        update_sex(plan_, data(), runner_);
        settle_chromosomes(plan_, input_.build, data(), source_.snp_file, runner_);
        covariates.add_conditioning_snps(plan_, source_.snp_file);
        if (see_whole) {
            see_whole(input_);
        }
        const std::vector<ConditionVerdict> conditions =
            judge_conditions(plan_, data().samples, own_traits, runner_);
        add_steps(input_, apply_selections(plan_, conditions, data(), source_.snp_file, runner_));
        if (!input_.build.empty()) {
            require_positions_fit(data().variants, input_.build, source_.snp_file);
        }
        input_.genes = choose_genes(plan_, input_.build, data(), runner_);
        input_.chromosome_set = data().chromosome_set;
        record_given_files();
        // Before the filters too, so that a constant trait is not mistaken for a fault of theirs.
        require_usable_traits(plan_, data());
        return {std::move(input_), covariates.as_read(), source_.calls_file};
    }

private:
    Dataset& data() { return input_.dataset; }

    void open(bool defers_calls) {
        require_named_sheets(plan_);
        source_ = open_genotypes(plan_, runner_, defers_calls);
        data() = std::move(source_.dataset);
        input_.steps = source_.steps;
        input_.files = source_.files;
    }

    void warn(Message text) { runner_.report(Notice{true, std::move(text)}); }

    void record_file(const fs::path& file) {
        input_.files.push_back(record_of(file, runner_.cancellation()));
    }

    void record_given_files() {
        if (const std::string file = covariate_file(plan_); !file.empty()) {
            record_file(file);
        }
        for (const OptionDeclaration& option :
             OptionList{option::update_map, option::update_sex, option::genes, option::keep, option::remove,
                        option::extract, option::exclude}) {
            if (plan_.is_set(option)) {
                record_file(plan_.text(option));
            }
        }
    }

    void choose_traits() {
        if (!plan_.is_set(option::pheno) && example_ == nullptr) {
            if (source_.ambiguity) {
                throw Error(*source_.ambiguity);
            }
            if (source_.trait_problem && needs_trait(plan_)) {
                throw Error(*source_.trait_problem);
            }
            if (source_.trait_problem && source_.trait_problem->line > 0) {
                warn(Message::tr("The trait is left out, since line %1 has no usable value for it.")
                         .arg(source_.trait_problem->line));
            }
            for (const Trait& trait : data().traits) {
                tables_.columns.push_back(trait.name);
            }
            return;
        }
        const fs::path path = trait_file_of(plan_);
        const TraitFile file(path, data().samples, table_options(plan_));
        record_file(path);
        report_join(file, runner_);
        tables_.add(file);
        data().traits = read_chosen_traits(plan_, file, runner_);
    }

    const AnalysisPlan& plan_;
    UnitRunner& runner_;
    const Example* example_;
    GenotypeInput source_;
    TablesRead tables_;
    LoadedInput input_;
};

class Filterer {
public:
    Filterer(const AnalysisPlan& plan, UnfilteredInput read, UnitRunner& runner, StructureWork& structure)
        : plan_(plan),
          runner_(runner),
          structure_(structure),
          input_(std::move(read.input)),
          calls_file_(std::move(read.calls_file)),
          covariates_(std::move(read.covariates), input_.dataset, runner) {}

    LoadedInput filter() {
        Holdout holdout(plan_, data());
        apply_filters();
        holdout.restore();
        report_dosages(plan_, data(), runner_);
        if (!plan_[option::keep_allele_order]) {
            count_minor_alleles_of(data(), founders_of(data(), plan_[option::nonfounders]));
        }
        require_usable_traits(plan_, data());
        input_.ancestry = structure_.asked_components(data(), calls_file_);
        covariates_.build_design_columns(input_.ancestry ? input_.ancestry->found.components
                                                         : std::vector<Covariate>());
        input_.exposures = covariates_.exposures();
        add_sexes(data().samples, input_.exposures);
        add_steps_for_missing_values();
        for (Trait& trait : data().traits) {
            transform_trait(trait, plan_[option::transform], data().covariates);
        }
        if (!input_.ancestry) {
            input_.ancestry = structure_.shown_components(data());
        }
        for (const Trait& trait : data().traits) {
            if (needs_trait(plan_)) {
                warn_of_doubtful_coding(trait, runner_);
            }
        }
        input_.held_out = holdout.take(input_.steps);
        return std::move(input_);
    }

private:
    Dataset& data() { return input_.dataset; }

    /// These samples stay in the dataset, since another trait may have them.
    void add_steps_for_missing_values() {
        const Trait& trait = data().traits.front();
        std::vector<Index> left = first_indices(data().samples.size());
        const auto add = [&](const char* name, std::span<const Covariate> covariates, Message note) {
            FilterResult step{name, std::nullopt, 0, 0, 0, std::ssize(data().variants), std::move(note)};
            const std::vector<Index> before = std::exchange(left, complete_samples(trait, covariates));
            list_removed_samples(step, data(), before, left);
            input_.steps.push_back(std::move(step));
        };
        add("trait", {},
            Message::tr("Samples with no value for %1 are left out of its analysis.").arg(trait.name));
        if (!data().covariates.empty()) {
            add("covariates", data().covariates, Message::tr("Samples that lack a covariate are left out."));
        }
    }

    /// The measures of the SNPs, a copy of the calls for further traits, and the rows of single.tsv with the
    /// room to sort them.
    Estimate estimate_quality_control() {
        const auto snps = static_cast<double>(data().variants.size());
        // The held-out values wait in a trait of their own, and only their samples' calls are copied.
        const double held_out = plan_[option::holdout].value_or(0);
        const auto traits = static_cast<double>(data().traits.size() - (held_out > 0 ? 1 : 0));
        const double calls = MemoryBudget::taken_by(data().genotypes.bytes());
        const bool saves_tests = plan_.command() == Command::Qc || plan_.command() == Command::Run;
        return {.memory_bytes = snps * sizeof(SnpMeasures) + held_out * (calls + snps * sizeof(Variant)) +
                                (traits > 1 ? 2 * (calls + snps * sizeof(Variant)) : 0) +
                                (saves_tests ? (1.5 * traits + 1) * snps * sizeof(SingleRow) : 0)};
    }

    void apply_filters() {
        const auto require_room = [&] {
            MemoryBudget::require(estimate_quality_control().memory_bytes, Message::tr("Quality control"));
        };
        // The size of stored calls is known only once the filters have loaded them.
        const bool are_stored = data().stored != nullptr;
        if (!are_stored) {
            require_room();
        }
        add_steps(input_, apply_quality_control(data(), qc_settings(plan_), calls_file_, runner_));
        if (are_stored) {
            require_room();
        }
        input_.relatives = structure_.relatives(data(), input_.steps, calls_file_);
        if (plan_[option::snp_stats]) {
            const std::vector<Index> snps = first_indices(data().variants.size());
            input_.snp_stats = {
                data().variants,
                measure_snps(data(), snps, filter_survey(data(), qc_settings(plan_)), runner_)};
        }
    }

    const AnalysisPlan& plan_;
    UnitRunner& runner_;
    StructureWork& structure_;
    LoadedInput input_;
    fs::path calls_file_;
    CovariateInput covariates_;
};

std::string fingerprint(const Cohort& cohort) {
    Checksum checksum;
    for (std::size_t snp = 0; snp < cohort.variants.size(); ++snp) {
        checksum.add(std::as_bytes(std::span(cohort.variants[snp].id)));
        checksum.add(std::as_bytes(cohort.genotypes.row(snp)));
        if (cohort.genotypes.has_dosages(snp)) {
            const std::vector<double> dosages = cohort.genotypes.dosages(snp);
            checksum.add(std::as_bytes(std::span(dosages)));
        }
    }
    checksum.add(std::as_bytes(std::span(cohort.trait.values)));
    for (const Covariate& covariate : cohort.covariates) {
        checksum.add(std::as_bytes(std::span(covariate.values)));
    }
    if (cohort.background) {
        checksum.add(std::as_bytes(std::span(&cohort.background->markers, 1)));
    }
    return checksum.digest();
}

}  // namespace

LoadedInput load_input(const AnalysisPlan& plan, UnitRunner& runner) {
    StructureWork whole(plan, StructureWork::Extent::Whole, runner);
    return load_input(plan, runner, whole);
}

LoadedInput load_input(const AnalysisPlan& plan, UnitRunner& runner, StructureWork& structure) {
    return filter_input(plan, load_unfiltered(plan, runner), runner, structure);
}

UnfilteredInput load_unfiltered(const AnalysisPlan& plan, UnitRunner& runner,
                                const std::function<void(const LoadedInput&)>& see_whole) {
    return Loader(plan, runner).load(see_whole);
}

LoadedInput filter_input(const AnalysisPlan& plan, UnfilteredInput read, UnitRunner& runner,
                         StructureWork& structure) {
    return Filterer(plan, std::move(read), runner, structure).filter();
}

ChosenTraits choose_traits(const AnalysisPlan& plan, UnitRunner& runner) {
    const MemoryBudget budget(plan[option::memory], plan.text(option::out), {});
    return Loader(plan, runner).traits();
}

DataSummary summarise(const AnalysisPlan& plan, const LoadedInput& input, const Cohort& cohort) {
    const Trait& trait = cohort.trait;
    DataSummary summary{
        .title = input.title,
        .credit = input.credit,
        .build = input.build,
        .trait = trait.name,
        .trait_kind = trait.kind,
        .trait_coding = trait.coding,
        .samples = std::ssize(trait.values),
        .cases = trait.kind == TraitKind::CaseControl ? std::ranges::count(trait.values, 1.0) : 0,
        .snps = std::ssize(cohort.variants),
        .chromosomes = {},
        .inflation = {},
        .fingerprint = fingerprint(cohort),
        .chromosome_set = input.chromosome_set};
    for (const ChromosomeSnps& chromosome : group_by_chromosome(cohort.variants)) {
        std::int64_t last_position = 0;
        for (const Index snp : chromosome.snps) {
            last_position = std::max(last_position, cohort.variants[snp].pos);
        }
        summary.chromosomes.push_back({chromosome.name, std::ssize(chromosome.snps), last_position});
    }
    for (const Covariate& covariate : cohort.covariates) {
        summary.covariates.push_back(covariate.name);
    }
    for (const Exposure& exposure : input.exposures) {
        if (exposure.levels.size() <= most_strata) {
            summary.exposures.push_back(exposure.name);
        }
    }
    summary.ancestry_components = input.ancestry ? static_cast<long>(input.ancestry->added_unasked) : 0;
    summary.adjustment = describe_adjustment(plan, summary.ancestry_components, cohort);
    if (cohort.background) {
        summary.heritability = cohort.background->heritability;
        summary.dominance = cohort.background->dominance;
        summary.family_weight = cohort.background->family_weight;
        for (const Covariate& locus : cohort.background->loci) {
            summary.strong_loci.push_back(locus.name);
        }
    }
    summary.position_unit = input.position_unit;
    if (cohort.genotypes.is_from_dosages()) {
        summary.dosage_snps = static_cast<long>(cohort.genotypes.dosage_snp_count());
    }
    for (const FilterResult& step : input.steps) {
        summary.filter_notes.push_back(step.note);
    }
    return summary;
}

}  // namespace interloci
