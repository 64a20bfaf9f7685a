#include "core/loading/selections.h"

#include <fmt/core.h>

#include <algorithm>

#include "core/base/text.h"
#include "core/io/snps/id_lists.h"
#include "core/plan/option_values.h"

namespace interloci {
namespace {

/// One of the options that name a list.
struct ListOption {
    const OptionDeclaration& declaration;
    bool is_of_samples;
    bool keeps_listed;
};

FilterResult apply_list(const ListOption& option, const std::filesystem::path& path, Dataset& dataset,
                        UnitRunner& runner) {
    const ListMatch match = option.is_of_samples ? match_sample_list(path, dataset.samples)
                                                 : match_snp_list(path, dataset.variants);
    const char* const noun = option.is_of_samples ? "sample" : "SNP";
    for (const Message& warning : match.warnings) {
        runner.report(Notice{
            true,
            Message::list({Message::verbatim(fmt::format("--{}", option.declaration.name)), warning}, ": ")});
    }
    if (match.unknown > 0) {
        runner.report(Notice{true, fmt::format("--{} names {} not found in the data.",
                                               option.declaration.name, counted(match.unknown, noun))});
    }
    const std::size_t count = option.is_of_samples ? dataset.samples.size() : dataset.variants.size();
    const std::vector<Index> left =
        option.keeps_listed ? match.listed : all_but(first_indices(count), match.listed);
    if (left.empty()) {
        throw InputError(path, Message::tr("No %1 is left after --%2.").arg(noun, option.declaration.name),
                         Message::tr("Check that the list uses the IDs of this fileset."));
    }
    return (option.is_of_samples ? keep_samples_as_step : keep_snps_as_step)(
        dataset, left, option.declaration.name, option.declaration.help, {});
}

FilterResult keep_chromosomes(const std::string& list, Dataset& dataset,
                              const std::filesystem::path& snp_file, UnitRunner& runner) {
    const std::vector<ChromosomeSnps> chromosomes = group_by_chromosome(dataset.variants);
    const std::vector<std::string> wanted = *parse_chromosomes(list);
    std::vector<std::string> absent = wanted;
    std::vector<Index> kept;
    for (const ChromosomeSnps& chromosome : chromosomes) {
        const std::string name = ChromosomeSet::human().canonical(chromosome.name);
        if (std::ranges::count(wanted, name) > 0) {
            kept.insert(kept.end(), chromosome.snps.begin(), chromosome.snps.end());
            std::erase(absent, name);
        }
    }
    if (kept.empty()) {
        throw InputError(snp_file, Message::tr("No SNP is left after --chr %1.").arg(list),
                         Message::tr("Name chromosomes that are in the file's first column."));
    }
    if (!absent.empty()) {
        runner.report(
            Notice{true, Message::tr("--chr names %1, where the data have no SNP.").arg(join(absent, ", "))});
    }
    std::ranges::sort(kept);
    return keep_snps_as_step(dataset, kept, option::chr.name,
                             Message::tr("Keep only these chromosomes: %1.").arg(list));
}

}  // namespace

std::vector<FilterResult> apply_selections(const AnalysisPlan& plan, Dataset& dataset,
                                           const std::filesystem::path& snp_file, UnitRunner& runner) {
    std::vector<FilterResult> steps;
    for (const ListOption& option :
         {ListOption{option::keep, true, true}, ListOption{option::remove, true, false},
          ListOption{option::extract, false, true}, ListOption{option::exclude, false, false}}) {
        if (plan.is_set(option.declaration)) {
            steps.push_back(apply_list(option, plan.text(option.declaration), dataset, runner));
        }
    }
    if (plan.is_set(option::chr)) {
        steps.push_back(keep_chromosomes(plan.text(option::chr), dataset, snp_file, runner));
    }
    return steps;
}

}  // namespace interloci
