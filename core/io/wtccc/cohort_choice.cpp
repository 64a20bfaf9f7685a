#include "core/io/wtccc/cohort_choice.h"

#include <fmt/core.h>

#include <algorithm>

#include "core/base/text.h"
#include "core/io/formats/file_names.h"

namespace interloci {
namespace {

using Names = std::vector<std::string>;

bool has(const Names& names, std::string_view name) {
    return std::ranges::count(names, name) > 0;
}

Names cohorts_in(const WtcccFiles& files) {
    Names cohorts;
    for (const CohortFile& file : files.calls) {
        if (!has(cohorts, file.cohort)) {
            cohorts.push_back(file.cohort);
        }
    }
    return cohorts;
}

Names checked(Names named, const Names& present, const GenotypeRequest& request) {
    for (std::string& name : named) {
        name = to_upper(name);
        if (!has(present, name)) {
            throw InputError(request.path, Message::tr("There are no calls of the cohort %1.").arg(name),
                             Message::tr("Choose among %1.").arg(join(present, ", ")));
        }
    }
    return named;
}

bool is_autosome(const std::string& chromosome) {
    constexpr int last_autosome = 22;
    return parse_integer(chromosome).value_or(last_autosome + 1) <= last_autosome;
}

}  // namespace

Names CohortChoice::all() const {
    Names both = controls;
    both.insert(both.end(), cases.begin(), cases.end());
    return both;
}

CohortChoice choose_cohorts(const WtcccFiles& files, const GenotypeRequest& request) {
    const Names present = cohorts_in(files);
    if (present.empty()) {
        throw InputError(request.path, Message::tr("No file here is named as WTCCC's calls are."),
                         Message::tr("Name the folder that holds files such as "
                                     "Affx_20070205fs1_gt_58C_Chiamo_01.txt.gz or 58C_01_chiamo.gz."));
    }
    CohortChoice choice{checked(request.controls, present, request),
                        checked(request.cases, present, request)};
    for (const std::string& cohort : present) {
        if (has(choice.cases, cohort) && has(choice.controls, cohort)) {
            throw UsageError(
                Message::tr("The cohort %1 is among both the cases and the controls.").arg(cohort),
                Message::tr("Name it once."));
        }
        const bool is_named = has(choice.cases, cohort) || has(choice.controls, cohort);
        const bool is_control = cohort == "58C" || cohort == "NBS";
        if (!is_named && (is_control ? request.controls : request.cases).empty()) {
            (is_control ? choice.controls : choice.cases).push_back(cohort);
        }
    }
    if (request.cases.empty() && choice.cases.size() > 1) {
        throw UsageError(
            Message::tr("Any of the cohorts %1 could be the cases.").arg(join(choice.cases, ", ")),
            Message::tr("Choose with --cases, such as --cases %1.").arg(choice.cases.front()));
    }
    Names all = choice.all();
    std::ranges::sort(all);
    if (const auto twice = std::ranges::adjacent_find(all); twice != all.end()) {
        throw UsageError(Message::tr("The cohort %1 is named twice.").arg(*twice),
                         Message::tr("Name it once."));
    }
    return choice;
}

std::vector<CohortFile> files_to_read(const WtcccFiles& files, const CohortChoice& choice,
                                      const GenotypeRequest& request) {
    const Names cohorts = choice.all();
    Names chromosomes;
    for (const CohortFile& file : files.calls) {
        if (has(cohorts, file.cohort) && !has(chromosomes, file.chromosome)) {
            chromosomes.push_back(file.chromosome);
        }
    }
    const auto is_unwanted = [&](const std::string& chromosome) {
        return is_autosome(chromosome) ? !has(request.chromosomes, chromosome)
                                       : !has(request.chromosomes, "X") && !has(request.chromosomes, "XY");
    };
    // If that leaves nothing, the filter itself will say so.
    if (!std::ranges::all_of(chromosomes, is_unwanted)) {
        std::erase_if(chromosomes, is_unwanted);
    }
    std::vector<CohortFile> chosen;
    for (const std::string& chromosome : chromosomes) {
        for (const std::string& cohort : cohorts) {
            const auto file = std::ranges::find_if(files.calls, [&](const CohortFile& own) {
                return own.cohort == cohort && own.chromosome == chromosome;
            });
            if (file != files.calls.end()) {
                chosen.push_back(*file);
            } else if (is_autosome(chromosome)) {
                throw InputError(
                    request.path,
                    Message::tr("The cohort %1 has no file for chromosome %2.").arg(cohort, chromosome),
                    Message::tr("Copy that file too, or leave the chromosome out with --chr."));
            }
        }
    }
    return chosen;
}

std::string usual_chromosome(const std::string& numbered) {
    if (numbered == "23" || numbered == "24") {
        return numbered == "23" ? "X" : "XY";
    }
    return numbered.empty() ? "0" : numbered;
}

}  // namespace interloci
