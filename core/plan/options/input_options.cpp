// The options for examples, the genome and the output.

#include "core/io/genes/genome_build.h"
#include "core/io/snps/chromosome_set_text.h"
#include "core/plan/examples.h"
#include "core/plan/options.h"
#include "core/plan/options/value_kinds.h"

namespace interloci::option {
namespace {

ValuesOf<std::string> genome_builds() {
    ValuesOf<std::string> builds =
        parsed(canonical_build, "NAME", Message::tr("Give one of %1.").arg(join(known_builds(), ", ")));
    builds.values.normalise = canonical_build;
    builds.values.choices = {
        {"GRCh38", Message::tr("GRCh38 (human, hg38)")}, {"GRCh37", Message::tr("GRCh37 (human, hg19)")},
        {"NCBI36", Message::tr("NCBI36 (human, hg18)")}, {"NCBI35", Message::tr("NCBI35 (human, hg17)")},
        {"mm10", Message::tr("mm10 (mouse, GRCm38)")},   {"mm9", Message::tr("mm9 (mouse, NCBI37)")}};
    return builds;
}

ValuesOf<ChromosomeSet> chromosome_sets() {
    ValuesOf<ChromosomeSet> sets = parsed(
        parse_chromosome_set, "N",
        Message::tr("Give the number of pairs of autosomes, perhaps with no-x, no-y, no-xy or no-mt after "
                    "it; minus the number of a haploid species' chromosomes; or a species such as sheep."),
        ',');
    sets.values.choices = {{"human", Message::tr("Human")}, {"cow", Message::tr("Cattle")},
                           {"dog", Message::tr("Dog")},     {"horse", Message::tr("Horse")},
                           {"mouse", Message::tr("Mouse")}, {"rice", Message::tr("Rice (haploid)")},
                           {"sheep", Message::tr("Sheep")}};
    return sets;
}

}  // namespace

OptionGroup input_group{Message::tr("Input and output"), loading_commands};

const Option<std::string> example(
    input_group, "example", one_of(example_choices()),
    {.label = Message::tr("Example study"),
     .help = Message::tr("A study that ships with Interloci, in place of your own files."),
     .when_empty = Message::tr("None")});

const Option<ChromosomeSet> chr_set(
    input_group, "chr-set", chromosome_sets(),
    {.label = Message::tr("Species"),
     .help = Message::tr(
         "The species' pairs of autosomes, after which X, Y, XY and MT are numbered, as in "
         "PLINK: no-x, no-y, no-xy and no-mt may follow, and a negative number is haploid. "
         "--human, --cow, --dog, --horse, --mouse, --rice and --sheep give those species' sets."),
     .form_help = Message::tr("It decides which numbers stand for X and Y. For another species, type its "
                              "number of pairs of autosomes."),
     .when_empty = Message::tr("As the files show")});

const Option<std::string> build(
    input_group, "build", genome_builds(),
    {.label = Message::tr("Genome build"),
     .help = Message::tr("The genome build of the positions, such as GRCh37 or mm10. It is never guessed: "
                         "without it no bands are drawn, and no genes are named but from --genes."),
     .form_help = Message::tr("The build that the positions come from. It is never guessed: without it no "
                              "bands are drawn, and genes are named only from a gene file of your own."),
     .when_empty = Message::tr("Not known")});

const Option<Path> genes(input_group, "genes", path("FILE"),
                         {.label = Message::tr("Gene file"),
                          .help = Message::tr("Genes in the build of the positions: GTF, GFF3, BED, refGene, "
                                              "refFlat or glist. GRCh37 and GRCh38 have their own."),
                          .when_empty = Message::tr("Those of the build"),
                          .commands = analysis_commands});

const Option<Path> update_map(
    input_group, "update-map", path("FILE"),
    {.label = Message::tr("New positions"),
     .help = Message::tr(
         "New positions: a table of SNP ID and position, perhaps with the chromosome, or a .map or .bim."),
     .when_empty = Message::tr("Keep the files' own")});

const Option<Path> update_sex(
    input_group, "update-sex", path("FILE"),
    {.label = Message::tr("Sexes"),
     .help = Message::tr("The samples' sexes: a table of IDs and 1 or M for a male, 2 or F for a female."),
     .when_empty = Message::tr("Keep the files' own")});

const Option<int> sex_column(
    input_group, "sex-column", integer(2, 1e6),
    {.label = Message::tr("Column of the sexes"),
     .help = Message::tr("The column of the file of sexes, counted from 1. By default the one named SEX, or "
                         "else the first after the IDs."),
     .when_empty = Message::tr("Automatic"),
     .idle = {needs({update_sex}, Message::tr("--%1 has no effect without --update-sex."))}});

const Option<Path> out(
    input_group, "out", study_folder(),
    {.label = Message::tr("Study folder"),
     .help = Message::tr("The study folder to write. Its earlier runs are kept."),
     .form_help =
         Message::tr("The results are saved here. A study that is already there keeps its earlier runs."),
     .commands = analysis_commands.with({Command::Meta}),
     .is_incidental = true});

const Option<Path> fileset_out(
    input_group, "out", path("PREFIX"),
    {.label = Message::tr("Fileset to write"),
     .help = Message::tr("The fileset to write: PREFIX.bed, PREFIX.bim and PREFIX.fam."),
     .form_help = Message::tr("A folder and a name, to which .bed, .bim and .fam are added."),
     .commands = {Command::Import}});

}  // namespace interloci::option
