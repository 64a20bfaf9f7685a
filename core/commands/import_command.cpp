#include "core/commands/import_command.h"

#include <fmt/core.h>

#include <algorithm>
#include <cmath>

#include "core/base/atomic_file.h"
#include "core/base/text.h"
#include "core/io/formats/snp_order.h"
#include "core/io/plink/plink_binary.h"
#include "core/io/snps/variant_cells.h"
#include "core/loading/input_loading.h"
#include "core/work/thread_runner.h"

namespace interloci {
namespace {

namespace fs = std::filesystem;

PlinkFiles output_files(const AnalysisPlan& plan) {
    std::string prefix = plan.text(option::fileset_out);
    if (prefix.ends_with('/')) {
        throw UsageError(Message::tr("--out names a folder, and import needs a prefix."),
                         Message::tr("Add the files' name, as in --out %1study.").arg(prefix));
    }
    if (prefix.ends_with(".bed")) {
        prefix = fs::path(prefix).replace_extension();
    }
    return {prefix + ".bed", prefix + ".bim", prefix + ".fam"};
}

void refuse_to_overwrite(const LoadedInput& input, const PlinkFiles& files) {
    for (const InputRecord& read : input.files) {
        for (const fs::path& written : {files.bed, files.bim, files.fam}) {
            if (std::error_code absent; fs::equivalent(read.path, written, absent)) {
                throw UsageError(
                    Message::tr("The output would overwrite the input %1.").arg(written.string()),
                    Message::tr("Give another --out PREFIX."));
            }
        }
    }
}

void suit_to_plink(Dataset& dataset, UnitRunner& runner) {
    if (has_split_chromosome(dataset.variants)) {
        sort_snps(dataset.variants, dataset.genotypes);
        runner.report(Notice{
            false, Message::tr("The SNPs are sorted, since PLINK needs each chromosome in one piece.")});
    }
    const auto is_unusual = [](const ChromosomeSnps& chromosome) {
        return !is_usual_chromosome(chromosome.name);
    };
    if (std::ranges::any_of(group_by_chromosome(dataset.variants), is_unusual)) {
        runner.report(
            Notice{false, Message::tr("PLINK will need --allow-extra-chr for these chromosomes' names.")});
    }
}

std::string describe_output(const Dataset& dataset) {
    const Trait& trait = dataset.traits.front();
    const bool has_trait = std::ranges::any_of(trait.values, [](double value) { return !std::isnan(value); });
    return fmt::format("Wrote {} at {}, with {}.", counted(dataset.samples.size(), "sample"),
                       counted(dataset.variants.size(), "SNP"),
                       has_trait ? "the trait " + trait.name : "no trait");
}

}  // namespace

std::vector<fs::path> run_import(const AnalysisPlan& plan, const Cancellation& cancellation,
                                 const ProgressSink& sink) {
    plan.validate();
    const PlinkFiles files = output_files(plan);
    // Hours of reading must not end at a folder that cannot be written.
    if (const fs::path folder = fs::absolute(files.bed).parent_path(); fs::exists(folder)) {
        const AtomicFile trial(files.bed);
    }
    ThreadRunner runner(static_cast<std::size_t>(plan[option::threads].value_or(0)), cancellation, sink);
    runner.begin_step("import");
    runner.report(TaskProgress{"import", "Reading the data", 0, std::nullopt});
    LoadedInput input = load_input(plan, runner);
    refuse_to_overwrite(input, files);
    for (const FilterResult& step : input.steps) {
        if (step.step != "trait" && !step.threshold && step.samples_removed + step.snps_removed > 0) {
            runner.report(Notice{false, fmt::format("Left out at the step '{}': {} and {}.", step.step,
                                                    counted(step.samples_removed, "sample"),
                                                    counted(step.snps_removed, "SNP"))});
        }
    }
    suit_to_plink(input.dataset, runner);
    runner.report(TaskProgress{"import", "Writing the fileset", 0, std::nullopt});
    make_folder(fs::absolute(files.bed).parent_path());
    write_plink(input.dataset, files, &cancellation);
    runner.report(Notice{false, describe_output(input.dataset)});
    return {files.fam, files.bim, files.bed};
}

}  // namespace interloci
