// The options that name the user's genotypes, and that say how to read them.

#include "core/io/wtccc/long_columns.h"
#include "core/plan/options.h"
#include "core/plan/options/value_kinds.h"

namespace interloci::option {
namespace {

std::optional<std::string> long_columns_text(std::string_view given) {
    return parse_long_columns(given) ? std::optional<std::string>(given) : std::nullopt;
}

}  // namespace

OptionGroup genotype_group{Message::tr("Input and output"), loading_commands};

const Option<Path> input(
    genotype_group, "input", path("PATH"),
    {.label = Message::tr("Genotypes"),
     .help = Message::tr(
         "Genotypes in any of the formats below: one of their files, their prefix or their folder. For a "
         "study split by chromosome, put * in the chromosome's place and the path in quotes."),
     .form_help = Message::tr("Any one of the files, or their folder. Its companions are found beside it.")});

const Option<Path> bfile(genotype_group, "bfile", path("PREFIX"),
                         {.label = Message::tr("PLINK fileset"),
                          .help = Message::tr("A PLINK fileset: PREFIX.bed, PREFIX.bim and PREFIX.fam.")});

const Option<Path> pfile(
    genotype_group, "pfile", path("PREFIX"),
    {.label = Message::tr("PLINK 2 fileset"),
     .help = Message::tr("A PLINK 2 fileset: PREFIX.pgen, PREFIX.pvar and PREFIX.psam.")});

const Option<Path> file(genotype_group, "file", path("PREFIX"),
                        {.label = Message::tr("PLINK text fileset"),
                         .help = Message::tr("A PLINK text fileset: PREFIX.ped and PREFIX.map.")});

const Option<Path> tfile(
    genotype_group, "tfile", path("PREFIX"),
    {.label = Message::tr("Transposed PLINK fileset"),
     .help = Message::tr("A transposed PLINK text fileset: PREFIX.tped and PREFIX.tfam.")});

const Option<Path> vcf(genotype_group, "vcf", path("FILE"),
                       {.label = Message::tr("VCF file"),
                        .help = Message::tr("A VCF or BCF file. The trait comes from --pheno.")});

const Option<Path> raw(genotype_group, "raw", path("FILE"),
                       {.label = Message::tr("PLINK .raw file"),
                        .help = Message::tr("What PLINK's --recode A or AD writes.")});

const Option<Path> table(
    genotype_group, "table", path("FILE"),
    {.label = Message::tr("Table of calls"),
     .help = Message::tr("A table of 0, 1 and 2 with a column for the trait, as GAMETES and MDR write it.")});

const Option<Path> gen(
    genotype_group, "gen", path("FILE"),
    {.label = Message::tr("Oxford file"),
     .help = Message::tr("Oxford genotype probabilities, as CHIAMO and IMPUTE2 write them.")});

const Option<Path> sample(
    genotype_group, "sample", path("FILE"),
    {.label = Message::tr("Oxford sample file"),
     .help = Message::tr("The samples of --gen; by default the .sample file beside it."),
     .form_help = Message::tr("The samples of an Oxford .gen file."),
     .when_empty = Message::tr("The .sample file beside it")});

const Option<Path> wtccc(
    genotype_group, "wtccc", path("DIR"),
    {.label = Message::tr("WTCCC folder"),
     .help = Message::tr("A folder of WTCCC's files: long, CHIAMO or .tped, for several cohorts.")});

const Option<Names> cases(
    genotype_group, "cases", names(Message::tr("Give cohorts, separated by commas, each once.")),
    {.label = Message::tr("Case cohorts"),
     .help = Message::tr("The WTCCC cohorts that are cases, such as RA. Not needed if there is only one.")});

const Option<Names> controls(
    genotype_group, "controls", names(Message::tr("Give cohorts, separated by commas, each once.")),
    {.label = Message::tr("Control cohorts"),
     .help = Message::tr("The WTCCC cohorts that are controls; 58C and NBS by default.")});

const Option<Path> map(genotype_group, "map", path("FILE"),
                       {.label = Message::tr("Map of positions"),
                        .help = Message::tr("The positions of WTCCC's SNPs, or the .map of a .ped."),
                        .when_empty = Message::tr("Found beside the genotypes")});

const Option<double> min_score(
    genotype_group, "min-score", number(0, 1),
    {.label = Message::tr("Lowest call score"),
     .help = Message::tr("A WTCCC or Oxford call with a lower score or probability is missing."),
     .default_value = "0.9"});

const Option<std::string> columns(
    genotype_group, "columns",
    parsed(long_columns_text, "LIST",
           Message::tr("Give snp, sample, call (or allele1 and allele2) and perhaps score, in order, with "
                       "skip for any other.")),
    {.label = Message::tr("Columns of the long files"),
     .help = Message::tr(
         "The columns of WTCCC's long files, such as sample,snp,call,score. They are detected by default."),
     .when_empty = Message::tr("Detected")});

}  // namespace interloci::option
