// The options of the commands that ask one question: test, gxe and meta.

#include "core/exposure/exposure_terms.h"
#include "core/plan/option_values.h"
#include "core/plan/options.h"
#include "core/plan/options/value_kinds.h"

namespace interloci::option {
namespace {

/// A command line gives them as separate words. A line break parts them, since a path may hold anything else.
ValuesOf<std::vector<Path>> study_folders() {
    OptionValues values = study_folder().values;
    values.value_name = "STUDY STUDY…";
    values.kind = OptionKind::Text;
    values.word_joiner = '\n';
    return {values, [](std::string_view given) {
                const std::vector<std::string_view> parts = split(given, '\n');
                return std::vector<Path>(parts.begin(), parts.end());
            }};
}

}  // namespace

OptionGroup list_group{Message::tr("Listed sets"), {Command::Test}};

const Option<Path> sets(list_group, "sets", path("FILE"),
                        {.label = Message::tr("List of sets"),
                         .help = Message::tr("The sets to test, one a line: 2 to 8 SNPs, by ID or as "
                                             "chromosome:position, with spaces or commas between them.")});

const Option<Path> model_study(
    list_group, "from", study_folder(),
    {.label = Message::tr("Study with the null model"),
     .help = Message::tr(
         "Take the data and the null model from this study, and read only the SNPs that the list needs."),
     .when_empty = Message::tr("None"),
     .idle = {excludes({export_samples}, Message::tr("--from cannot be given with --export-samples."),
                       Message::tr("Give the genotypes themselves."))}});

OptionGroup exposure_group{Message::tr("Exposure"), {Command::Gxe}};

const Option<std::string> exposure(
    exposure_group, "exposure", parsed(parse_column, "NAME", Message::tr("Give a column's name.")),
    {.label = Message::tr("Exposure"),
     .help = Message::tr(
         "The covariate to test each SNP against, a number or a category. sex may come from the genotype "
         "files, and polygenic is the trait's score from the other chromosomes.")});

const Option<std::optional<ConfounderProducts>> products(
    exposure_group, "products",
    choice<ConfounderProducts>(
        {{"auto", ConfounderProducts::WhatDataShow, Message::tr("Where the data show them")},
         {"all", ConfounderProducts::EveryCovariate, Message::tr("The SNP with every covariate")},
         {"none", ConfounderProducts::None, Message::tr("None")}}),
    {.label = Message::tr("Products of other covariates"),
     .help = Message::tr("Allow for other covariates' products with the exposure and the SNP: where the data "
                         "show them (auto, "
                         "the default unless --adjust is none), the SNP's with all, as PLINK's --glm "
                         "interaction does (all), or none."),
     .form_help = Message::tr("A covariate that goes with the exposure can fake an interaction, unless its "
                              "own products are in the model."),
     .when_empty = Message::tr("Automatic")});

OptionGroup cohort_group{Message::tr("Cohorts"), {Command::Meta}};

const Option<std::vector<Path>> cohort_studies(
    cohort_group, "studies", study_folders(),
    {.label = Message::tr("The cohorts' studies"),
     .help = Message::tr("The studies in which the cohorts tested one list, or their shared copies.")});

}  // namespace interloci::option
