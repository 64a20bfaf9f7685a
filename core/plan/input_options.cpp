#include "core/plan/input_options.h"

#include <fmt/core.h>

#include "core/base/error.h"
#include "core/io/formats/format_names.h"
#include "core/io/wtccc/long_columns.h"
#include "core/plan/option_makers.h"
#include "core/plan/option_values.h"

namespace interloci {

std::vector<OptionDeclaration> genotype_options() {
    using namespace option_makers;
    constexpr const char* cohorts = "cohorts, separated by commas, each once";
    return {
        path("input", "PATH",
             "Genotypes in any of the formats below: one of their files, their prefix or their folder. For a "
             "study split by chromosome, put * in the chromosome's place and the path in quotes."),
        path("bfile", "PREFIX", "A PLINK fileset: PREFIX.bed, PREFIX.bim and PREFIX.fam."),
        path("pfile", "PREFIX", "A PLINK 2 fileset: PREFIX.pgen, PREFIX.pvar and PREFIX.psam."),
        path("file", "PREFIX", "A PLINK text fileset: PREFIX.ped and PREFIX.map."),
        path("tfile", "PREFIX", "A transposed PLINK text fileset: PREFIX.tped and PREFIX.tfam."),
        path("vcf", "FILE", "A VCF or BCF file. The trait comes from --pheno."),
        path("raw", "FILE", "What PLINK's --recode A or AD writes."),
        path("table", "FILE",
             "A table of 0, 1 and 2 with a column for the trait, as GAMETES and MDR write it."),
        path("gen", "FILE", "Oxford genotype probabilities, as CHIAMO and IMPUTE2 write them."),
        path("sample", "FILE", "The samples of --gen; by default the .sample file beside it."),
        path("wtccc", "DIR", "A folder of WTCCC's files: long, CHIAMO or .tped, for several cohorts."),
        text<parse_names>("cases", "A,B", "", cohorts,
                          "The WTCCC cohorts that are cases, such as RA. Not needed if there is only one."),
        text<parse_names>("controls", "A,B", "", cohorts,
                          "The WTCCC cohorts that are controls; 58C and NBS by default."),
        path("map", "FILE", "The positions of WTCCC's SNPs, or the .map of a .ped."),
        number("min-score", "0.9", 0, 1,
               "A WTCCC or Oxford call with a lower score or probability is missing."),
        text<parse_long_columns>(
            "columns", "LIST", "",
            "snp, sample, call (or allele1 and allele2) and perhaps score, in order, with skip for any other",
            "The columns of WTCCC's long files, such as sample,snp,call,score. They are detected by "
            "default."),
    };
}

void require_one_input(const AnalysisPlan& plan) {
    std::vector<std::string_view> options{"input", "example"};
    for (const FormatNames& names : genotype_formats()) {
        options.push_back(names.option);
    }
    std::erase_if(options, [&](std::string_view option) { return !plan.is_set(option); });
    if (options.empty()) {
        throw UsageError(Message::tr("No input is given."),
                         Message::tr("Give --input PATH, --bfile PREFIX or the like, or --example NAME."));
    }
    if (options.size() > 1) {
        throw UsageError(Message::tr("Two inputs are given."),
                         Message::tr("Give either --%1 or --%2.").arg(options[0], options[1]));
    }
}

bool may_hold_many_traits(const AnalysisPlan& plan) {
    return plan.is_set("input") || plan.is_set("pfile") || plan.is_set("gen") || plan.is_set("table");
}

}  // namespace interloci
