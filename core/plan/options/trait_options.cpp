// The options for traits and covariates.

#include "core/plan/input_options.h"
#include "core/plan/options.h"
#include "core/plan/options/value_kinds.h"

namespace interloci::option {
namespace {

IdleRule needs_trait_columns() {
    return {[](const AnalysisPlan& plan) {
                return !plan.is_set(pheno) && !plan.is_set(example) && !may_hold_many_traits(plan);
            },
            Message::tr("--%1 chooses among the columns of a trait file, and none is given."),
            Message::tr("Give --pheno FILE.")};
}

}  // namespace

OptionGroup trait_group{Message::tr("Traits"), loading_commands};

const Option<Path> pheno(
    trait_group, "pheno", path("FILE"),
    {.label = Message::tr("Trait file"),
     .help = Message::tr(
         "A table of traits, joined to the samples by ID. Without it the genotype files' own trait is used."),
     .when_empty = Message::tr("The genotype files' own trait")});

const Option<Names> pheno_name(
    trait_group, "pheno-name", names(Message::tr("Give column names, separated by commas, each once.")),
    {.label = Message::tr("Trait column"),
     .help =
         Message::tr("The trait file's column to analyse; the first by default. qc and pairs take several."),
     .form_help = Message::tr("The trait file's column to analyse."),
     .when_empty = Message::tr("The first"),
     .idle = {needs_trait_columns(),
              excludes({all_pheno}, Message::tr("--pheno-name and --all-pheno contradict each other."),
                       Message::tr("Give one of them."))}});

const Option<bool> all_pheno(trait_group, "all-pheno", toggle(),
                             {.label = Message::tr("Analyse every trait"),
                              .help = Message::tr("Analyse every column of the trait file."),
                              .commands = {Command::Qc, Command::Pairs},
                              .idle = {needs_trait_columns()}});

OptionGroup covariate_group{Message::tr("Covariates"), analysis_commands.with({Command::Replicate})};

const Option<Path> covar(
    covariate_group, "covar", path("FILE"),
    {.label = Message::tr("Covariate file"),
     .help = Message::tr(
         "A table of covariates to adjust for, joined to the samples by ID: numbers, or categories as text."),
     .when_empty = Message::tr("None")});

const Option<Names> covar_name(
    covariate_group, "covar-name", names(Message::tr("Give column names, separated by commas, each once.")),
    {.label = Message::tr("Columns to adjust for"),
     .help = Message::tr("The covariate file's columns to adjust for; all by default."),
     .when_empty = Message::tr("All"),
     .idle = {
         needs({covar},
               Message::tr("--covar-name chooses among the columns of a covariate file, and none is given."),
               Message::tr("Give --covar FILE; it may be the trait file."))}});

const Option<int> pcs(
    covariate_group, "pcs", integer(0, 100),
    {.label = Message::tr("Principal components"),
     .help =
         Message::tr("How many principal components of the genotypes to adjust for, against mixed ancestry."),
     .form_help = Message::tr("How many principal components of the genotypes to adjust for, against mixed "
                              "ancestry. With genome-wide data, 5 to 10 is usual."),
     .default_value = "0"});

}  // namespace interloci::option
