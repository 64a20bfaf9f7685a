// The options that only `simulate` and `power` have.

#include <algorithm>

#include "core/plan/examples.h"
#include "core/plan/option_values.h"
#include "core/plan/options.h"
#include "core/plan/options/value_kinds.h"
#include "core/plan/plan.h"
#include "core/simulate/interaction.h"

namespace interloci::option {
namespace {

ValuesOf<InteractionModel> interaction_models() {
    return choice<InteractionModel>(
        {{"additive", InteractionModel::Additive, Message::tr("Additive")},
         {"multiplicative", InteractionModel::Multiplicative, Message::tr("Multiplicative")},
         {"threshold", InteractionModel::Threshold, Message::tr("Threshold")},
         {"xor", InteractionModel::Xor, Message::tr("XOR")},
         {"random", InteractionModel::Random, Message::tr("Random")},
         {"pure", InteractionModel::Pure, Message::tr("Pure")},
         {"hub", InteractionModel::Hub, Message::tr("Hub")},
         {"gene-pair", InteractionModel::GenePair, Message::tr("Pair of genes")}});
}

IdleRule unless_planted() {
    return excludes({planted_bfile, planted_example},
                    Message::tr("--%1 has no effect: the input's own samples and SNPs are used."));
}

IdleRule unless_quantitative() {
    return excludes({quantitative}, Message::tr("--%1 has no effect: a quantitative trait has --samples."));
}

IdleRule unless_own_table() {
    return excludes({penetrance}, Message::tr("--%1 has no effect: --penetrance gives the table."));
}

IdleRule unless_snps_are_named() {
    return excludes({causal_snps}, Message::tr("--%1 has no effect: --causal-snps names the SNPs."));
}

template <InteractionModel model>
IdleRule needs_model(const Message& otherwise) {
    return {[](const AnalysisPlan& plan) { return std::ranges::count(plan[compared_models], model) == 0; },
            otherwise};
}

IdleRule needs_table() {
    return {[](const AnalysisPlan& plan) { return std::ranges::none_of(plan[compared_models], has_table); },
            Message::tr("--%1 has no effect: a hub has --hub-partners, and a pair of genes --gene-snps.")};
}

IdleRule unless_grid() {
    return excludes({grid}, Message::tr("--%1 has no effect: --grid gives the tables."));
}

}  // namespace

OptionGroup simulated_file_group{Message::tr("Input and output"), simulating_commands};

const Option<Path> planted_bfile(
    simulated_file_group, "bfile", path("PREFIX"),
    {.label = Message::tr("PLINK fileset"),
     .help =
         Message::tr("Plant the interaction in the genotypes of this PLINK fileset, so that LD is real.")});

const Option<std::string> planted_example(
    simulated_file_group, "example", one_of(example_choices()),
    {.label = Message::tr("Example study"),
     .help = Message::tr("Plant it in the genotypes of a study that ships with Interloci."),
     .when_empty = Message::tr("None"),
     .idle = {excludes({planted_bfile}, Message::tr("Two inputs are given."),
                       Message::tr("Give either --bfile PREFIX or --example NAME."))}});

const Option<Path> simulation_out(
    simulated_file_group, "out", path("PREFIX"),
    {.label = Message::tr("Fileset to write"),
     .help = Message::tr("Write PREFIX.bed, .bim, .fam, .truth.tsv and .penetrance.txt."),
     .form_help =
         Message::tr("A folder and a name for the genotypes, the causal SNPs and their penetrance table."),
     .commands = {Command::Simulate}});

const Option<Path> power_out(
    simulated_file_group, "out", path("PREFIX"),
    {.label = Message::tr("Files to write"),
     .help = Message::tr(
         "Write the table PREFIX.tsv, the plot PREFIX.pdf, and each dataset's ranks to PREFIX.ranks.tsv."),
     .form_help = Message::tr("A folder and a name for the table, the plot and each dataset's ranks."),
     .commands = {Command::Power}});

OptionGroup interaction_group{Message::tr("Interaction"), simulating_commands};

const Option<InteractionModel> simulated_model(
    interaction_group, "model", interaction_models(),
    {.label = Message::tr("Model of interaction"),
     .help = Message::tr("How risk follows from the genotypes. random draws a table; pure draws one in which "
                         "no SNP, and no smaller set of them, has any effect."),
     .form_help = Message::tr(
         "How risk follows from the genotypes. In a pure model no smaller set of the SNPs has any effect."),
     .default_value = "threshold",
     .commands = {Command::Simulate},
     .idle = {unless_own_table()}});

const Option<std::vector<InteractionModel>> compared_models(
    interaction_group, "model", list_of(interaction_models()),
    {.label = Message::tr("Models of interaction"),
     .help = Message::tr("How risk follows from the genotypes. random draws a table; pure draws one in which "
                         "no SNP, and no smaller set of them, has any effect."),
     .form_help = Message::tr(
         "How risk follows from the genotypes. In a pure model no smaller set of the SNPs has any effect."),
     .default_value = "threshold",
     .commands = {Command::Power},
     .idle = {unless_own_table()}});

const Option<Path> penetrance(
    interaction_group, "penetrance", path("FILE"),
    {.label = Message::tr("Penetrance table"),
     .help = Message::tr("Your own table in place of a model: a value for each combination of genotypes."),
     .when_empty = Message::tr("Use the model"),
     .idle = {unless_grid()}});

const Option<int> simulated_order(interaction_group, "order", integer(2, 8),
                                  {.label = Message::tr("Interacting SNPs"),
                                   .help = Message::tr("How many SNPs interact."),
                                   .default_value = "2",
                                   .commands = {Command::Simulate},
                                   .idle = {unless_own_table(), unless_snps_are_named(), needs_table()}});

const Option<OrderRange> compared_orders(
    interaction_group, "order",
    parsed(parse_orders, "K|K1-K2", Message::tr("Give an order from 2 to 8, or a range such as 2-4.")),
    {.label = Message::tr("Interacting SNPs"),
     .help = Message::tr("How many SNPs interact."),
     .form_help = Message::tr("A number from 2 to 8, or a range such as 2-4."),
     .default_value = "2",
     .commands = {Command::Power},
     .idle = {unless_own_table(), needs_table()}});

const Option<int> hub_partners(
    interaction_group, "hub-partners", integer(1, 1000),
    {.label = Message::tr("Partners of the hub"),
     .help = Message::tr("How many SNPs the hub interacts with. They share the heritability equally."),
     .default_value = "40",
     .idle = {needs_model<InteractionModel::Hub>(Message::tr("--%1 has no effect without --model hub.")),
              unless_snps_are_named()}});

const Option<int> gene_snps(
    interaction_group, "gene-snps", integer(1, 200),
    {.label = Message::tr("SNPs of each gene"),
     .help = Message::tr(
         "How many neighbouring SNPs make a gene. All pairs between two genes share the heritability."),
     .default_value = "5",
     .idle = {needs_model<InteractionModel::GenePair>(
                  Message::tr("--%1 has no effect without --model gene-pair.")),
              unless_snps_are_named()}});

const Option<int> interaction_count(
    interaction_group, "interactions", integer(1, 100),
    {.label = Message::tr("Number of interactions"),
     .help = Message::tr(
         "How many such interactions the trait has, each among SNPs of its own and with that heritability."),
     .default_value = "1",
     .idle = {unless_grid()}});

const Option<double> polygenic(
    interaction_group, "polygenic", number(0, 0.99),
    {.label = Message::tr("Polygenic background"),
     .help = Message::tr("The share of the trait's variance that up to 1,000 other SNPs explain additively."),
     .default_value = "0",
     .idle = {unless_grid()}});

const Option<std::vector<double>> causal_maf(
    interaction_group, "maf", list_of(number(1e-3, 0.5)),
    {.label = Message::tr("Frequency of the causal alleles"),
     .help = Message::tr("The minor allele frequency of all causal SNPs, or of each."),
     .default_value = "0.2",
     .commands = {Command::Simulate},
     .idle = {unless_snps_are_named()}});

const Option<std::vector<double>> compared_mafs(
    interaction_group, "maf", list_of(number(1e-3, 0.5)),
    {.label = Message::tr("Frequencies of the causal alleles"),
     .help = Message::tr("The minor allele frequencies to try, each for all causal SNPs."),
     .default_value = "0.2",
     .commands = {Command::Power}});

const Option<std::optional<double>> heritability(
    interaction_group, "heritability", number(1e-6, 0.999),
    {.label = Message::tr("Heritability"),
     .help = Message::tr(
         "The share of the trait's variance that the causal SNPs explain; 0.1 unless --prevalence is given."),
     .when_empty = Message::tr("0.1"),
     .commands = {Command::Simulate}});

const Option<std::vector<double>> compared_heritabilities(
    interaction_group, "heritability", list_of(number(1e-6, 0.999)),
    {.label = Message::tr("Heritability"),
     .help = Message::tr(
         "The share of the trait's variance that the causal SNPs explain; 0.1 unless --prevalence is given."),
     .when_empty = Message::tr("0.1"),
     .commands = {Command::Power}});

const Option<std::optional<double>> prevalence(
    interaction_group, "prevalence", number(1e-12, 0.999),
    {.label = Message::tr("Prevalence"),
     .help = Message::tr("The share of the population that has the disease. Without it the highest "
                         "penetrance is 1; a random or pure table has 0.5."),
     .when_empty = Message::tr("Automatic"),
     .idle = {unless_grid()}});

const Option<std::optional<double>> marginal_share(
    interaction_group, "marginal-share", number(0, 1),
    {.label = Message::tr("Share of single-SNP effects"),
     .help = Message::tr(
         "For a random table, the share of the heritability that single SNPs explain; as drawn by default."),
     .when_empty = Message::tr("As drawn"),
     .idle = {unless_grid()}});

const Option<Names> causal_snps(
    interaction_group, "causal-snps", names(Message::tr("Give SNP IDs, separated by commas.")),
    {.label = Message::tr("Causal SNPs"),
     .help = Message::tr(
         "The SNPs of the input to make causal. By default they are drawn from those near --maf."),
     .when_empty = Message::tr("Drawn at random"),
     .commands = {Command::Simulate},
     .idle = {
         needs({planted_bfile, planted_example},
               Message::tr("--%1 has no effect: it names SNPs of an input (--bfile), and none is given."))}});

const Option<std::string> grid(
    interaction_group, "grid", one_of({{"paper", Message::tr("The transformer paper's")}}),
    {.label = Message::tr("Published grid"),
     .help = Message::tr("The 394 tables of the transformer paper, or those of them that --model, --order, "
                         "--maf and --heritability pick."),
     .form_help = Message::tr(
         "The 394 tables of the transformer paper, or those of them that the other settings pick."),
     .when_empty = Message::tr("None"),
     .commands = {Command::Power}});

OptionGroup simulated_study_group{Message::tr("Study"), simulating_commands};

const Option<int> datasets(simulated_study_group, "datasets", integer(1, 1e4),
                           {.label = Message::tr("Datasets for each model"),
                            .help = Message::tr("How many datasets to simulate for each table."),
                            .default_value = "20",
                            .commands = {Command::Power}});

const Option<int> simulated_cases(simulated_study_group, "cases", integer(3, 1e6),
                                  {.label = Message::tr("Cases"),
                                   .help = Message::tr("How many cases."),
                                   .default_value = "800",
                                   .idle = {unless_planted(), unless_quantitative()}});

const Option<int> simulated_controls(simulated_study_group, "controls", integer(3, 1e6),
                                     {.label = Message::tr("Controls"),
                                      .help = Message::tr("How many controls."),
                                      .default_value = "800",
                                      .idle = {unless_planted(), unless_quantitative()}});

const Option<bool> quantitative(simulated_study_group, "quantitative", toggle(),
                                {.label = Message::tr("Quantitative trait"),
                                 .help = Message::tr("Simulate a measurement, and not a disease.")});

const Option<int> samples(
    simulated_study_group, "samples", integer(6, 2e6),
    {.label = Message::tr("Samples"),
     .help = Message::tr("How many samples have the measurement."),
     .default_value = "1600",
     .idle = {unless_planted(),
              needs({quantitative},
                    Message::tr("--%1 has no effect: a case-control study has --cases and --controls."))}});

const Option<int> snps(simulated_study_group, "snps", integer(2, 1e8),
                       {.label = Message::tr("SNPs"),
                        .help = Message::tr("How many SNPs, the causal ones included."),
                        .default_value = "1000",
                        .idle = {unless_planted()}});

const Option<int> chromosomes(simulated_study_group, "chromosomes", integer(1, 22),
                              {.label = Message::tr("Number of chromosomes"),
                               .help = Message::tr("How many chromosomes the SNPs are spread over."),
                               .default_value = "1",
                               .idle = {unless_planted()}});

const Option<std::vector<double>> other_maf(
    simulated_study_group, "other-maf", list_of(number(1e-3, 0.5)),
    {.label = Message::tr("Frequency of the other alleles"),
     .help = Message::tr("The minor allele frequency of the other SNPs, or the two ends of its range."),
     .default_value = "0.01,0.5",
     .idle = {unless_planted()}});

const Option<double> missing(simulated_study_group, "missing", number(0, 0.9),
                             {.label = Message::tr("Share of missing calls"),
                              .help = Message::tr("The share of calls that are missing, at random."),
                              .default_value = "0"});

}  // namespace interloci::option
