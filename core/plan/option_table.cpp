// The one declaration of each command and each option.

#include <algorithm>
#include <array>
#include <utility>

#include "core/base/shell_words.h"
#include "core/base/text.h"
#include "core/cluster/shard.h"
#include "core/io/genes/genome_build.h"
#include "core/kernels/device.h"
#include "core/plan/examples.h"
#include "core/plan/input_options.h"
#include "core/plan/option_makers.h"
#include "core/plan/option_values.h"
#include "core/plan/options.h"
#include "core/ranking/training_devices.h"

namespace interloci {
namespace {

using enum Command;
using namespace option_makers;

constexpr std::array commands{
    CommandDeclaration{Run, "run",
                       "The whole job: quality control, ranking, pairs, refinement, findings and a PDF"},
    CommandDeclaration{Qc, "qc", "Apply the filters given, and test each SNP on its own"},
    CommandDeclaration{Rank, "rank", "Rank the SNPs"},
    CommandDeclaration{Pairs, "pairs", "Test every pair of SNPs for interaction, by regression"},
    CommandDeclaration{Refine, "refine", "Score every combination of a shortlist of SNPs"},
    CommandDeclaration{Replicate, "replicate", "Test a study's findings in a second cohort"},
    CommandDeclaration{Import, "import", "Convert genotypes to a PLINK fileset, with any filters given"},
    CommandDeclaration{Simulate, "simulate", "Write a study with a known interaction"},
    CommandDeclaration{Power, "power", "Measure how often each ranking finds a simulated interaction"},
};

Options input_options() {
    std::vector<std::string> example_names;
    for (const Example& example : examples()) {
        example_names.emplace_back(example.name);
    }
    return {
        choice("example", "", example_names,
               "A study that ships with Interloci, in place of your own files."),
        {.name = "build",
         .kind = OptionKind::Text,
         .value_name = "NAME",
         .choices = known_builds(),
         .normalise = canonical_build,
         .expected = "one of " + join(known_builds(), ", "),
         .help =
             "The genome build of the positions, such as GRCh37 or mm10. It is never guessed: without it no "
             "bands are drawn, and no genes are named but from --genes."},
        only({Run, Qc, Rank, Pairs, Refine},
             path("genes", "FILE",
                  "Genes in the build of the positions: GTF, GFF3, BED, refGene, refFlat or glist. GRCh37 "
                  "and GRCh38 have their own.")),
        path(
            "update-map", "FILE",
            "New positions: a table of SNP ID and position, perhaps with the chromosome, or a .map or .bim."),
        only({Run, Qc, Rank, Pairs, Refine},
             path("out", "STUDY", "The study folder to write. Its earlier runs are kept.")),
        only({Import}, path("out", "PREFIX", "The fileset to write: PREFIX.bed, PREFIX.bim and PREFIX.fam.")),
    };
}

Options trait_options() {
    return {
        path("pheno", "FILE",
             "A table of traits, joined to the samples by ID. Without it the genotype files' own trait is "
             "used."),
        text<parse_names>(
            "pheno-name", "A,B", "", "column names, separated by commas, each once",
            "The trait file's column to analyse; the first by default. qc and pairs take several."),
        only({Qc, Pairs}, toggle("all-pheno", "Analyse every column of the trait file.")),
    };
}

Options covariate_options() {
    return {
        path("covar", "FILE",
             "A table of covariates to adjust for, joined to the samples by ID: numbers, or categories as "
             "text."),
        text<parse_names>("covar-name", "A,B", "", "column names, separated by commas, each once",
                          "The covariate file's columns to adjust for; all by default."),
        integer("pcs", "0", 0, 100,
                "How many principal components of the genotypes to adjust for, against mixed ancestry."),
    };
}

Options filter_options() {
    return {
        path("keep", "FILE", "Keep only the samples in this list."),
        path("remove", "FILE", "Leave out the samples in this list."),
        path("extract", "FILE", "Keep only the SNPs in this list."),
        path("exclude", "FILE", "Leave out the SNPs in this list."),
        text<parse_chromosomes>("chr", "LIST", "", "chromosomes such as 1-5,X",
                                "Keep only these chromosomes, such as 1-5,X."),
        number("mind", "", 0, 1,
               "Leave out samples with a larger share of missing calls. run uses 0.05 by default."),
        number("geno", "", 0, 1,
               "Leave out SNPs with a larger share of missing calls. run uses 0.05 by default."),
        number("hwe", "", 0, 1,
               "Leave out SNPs with a smaller exact Hardy-Weinberg P, in controls where there are any. run "
               "uses 1e-6 by default."),
        number("maf", "", 0, 0.5,
               "Leave out SNPs with a lower minor allele frequency. run uses 0.01 by default."),
        number("differential-missingness", "", 0, 1,
               "Leave out SNPs whose call rate differs between cases and controls at a smaller exact P. run "
               "uses 1e-5 by default."),
        number("prune-ld", "", 0.01, 1, "Leave out SNPs with a larger r² to one of the 50 kept before them."),
        toggle("drop-related",
               "Leave out samples until no two are relatives of the second degree or closer."),
        only({Run, Qc},
             toggle("snp-stats",
                    "Save each SNP's call rate, frequency and Hardy-Weinberg P in snp_stats.tsv.")),
        toggle(
            "no-qc",
            "Apply no filter by default and look for no relatives; the filters that you give still apply."),
        toggle("keep-allele-order", "Count each SNP's first allele, even where it is the commoner one."),
    };
}

Options model_options() {
    return {
        choice("metric", "sum", {"sum", "product", "attention", "gradient"},
               "How the transformer scores a SNP: by its attention, its gradient, or the sum or product of "
               "both. In the combined ranking that score is one voice of three."),
        integer("partitions", "6", 1, 12, "How many parts the SNPs of a model are dealt into."),
        integer("combination-size", "2", 1, 12, "How many partitions meet in each attention calculation."),
        number("sparsity", "0.9", 0, 0.99, "The share of the attention weights that is kept at zero."),
        integer("epochs", "15", 1, 1000, "How many times training passes over the samples."),
        integer("batch-size", "128", 1, 1e7, "How many samples make one training step."),
        number("learning-rate", "0.001", 1e-8, 1, "The size of a training step."),
        number("test-fraction", "0.1", 0, 0.5,
               "The share of samples held out to measure what the model has learned."),
        integer("seeds", "1", 1, 100,
                "How many models are trained and averaged, from different random starts."),
        choice("scope", "chromosome", {"chromosome", "genome"},
               "Train a model for each chromosome, or one for all SNPs."),
        text<parse_training_devices>("train-device", "cpu|cuda[:N,...]", "cpu",
                                     "cpu, cuda, or GPUs by number as in cuda:0,1",
                                     "Where the models train. cuda spreads them over all GPUs, or over those "
                                     "listed, and needs a build "
                                     "against a CUDA or ROCm LibTorch."),
    };
}

Options ranking_options() {
    return {choice("method", "combined", {"combined", "transformer", "single-snp"},
                   "What ranks the SNPs: the partitioned transformer, each SNP's own test, or both combined "
                   "with a guided search for sets of up to 8 SNPs.")};
}

Options regression_options() {
    return {
        choice(
            "model", "", {"linear", "logistic"},
            "The regression: logistic by default for a case-control trait, linear for a quantitative one."),
        choice("coding", "additive", {"additive", "genotypic"},
               "How genotypes enter the regression: as 0, 1 or 2 copies of an allele, or as three groups. "
               "Unless it is given, run scans the pairs with both."),
        integer("newton-steps", "60", 1, 10000,
                "The most steps of a logistic fit. One that needs more is counted, and gets no P value."),
        number("newton-tolerance", "1e-14", 1e-14, 1e-2,
               "A logistic fit ends when its next step would lower the deviance by less than this."),
    };
}

Options pair_options() {
    return {
        also_named("epi1",
                   number("p-max", "", 1e-300, 1,
                          "Report the pairs with a P value up to this: 1e-4 by default, or 1 with --top.")),
        path("set-a", "FILE", "Test only the pairs that have a SNP of this list."),
        path("set-b", "FILE", "With --set-a, test only the pairs that have one SNP from each list."),
        toggle("best-partners", "Also find each SNP's best partner, whatever its P value."),
        toggle("plink-output",
               "Also write the pairs and a summary by SNP in the formats of PLINK's --epistasis."),
        number("epi2", "0.01", 1e-300, 1, "The P value up to which PLINK's summary counts a pair."),
        toggle("no-screen", "Fit every pair exactly. It is much slower and reports the same pairs."),
    };
}

Options refinement_options() {
    return {
        text<parse_orders>("order", "K|K1-K2", "2-4", "an order from 2 to 8, or a range such as 2-4",
                           "How many SNPs make a combination. refine needs it to be given. Unless it is "
                           "given, run also grades the guided search's sets of up to 8 SNPs."),
        choice("score", "", {"k2", "mi", "chi2", "anova"},
               "What scores a combination: k2 by default for a case-control trait, anova for a quantitative "
               "one or with covariates."),
        only({Refine},
             path("from", "STUDY",
                  "Take the shortlist from this study's ranking. Without it all SNPs are searched.")),
        text<parse_shortlist>(
            "shortlist", "5%|500|auto", "auto", "a share such as 5%, a count of 2 or more, or auto",
            "How many of the best-ranked SNPs to search. auto takes up to 5% (100 at least), thins "
            "them by LD and fits each order to the budget."),
        only({Run, Rank, Refine, Power},
             text<parse_duration>(
                 "budget", "TIME", "10m", "a time such as 90s, 10m or 2h",
                 "The time for the exhaustive search, as estimated for two cores; the guided search of the "
                 "combined ranking takes up to a quarter as long. A shortlist that you size yourself is "
                 "refused if it needs more than a budget that you give.")),
    };
}

OptionDeclaration device_option() {
    OptionDeclaration option = choice(
        "device", "auto", {"auto", "portable", "avx2", "avx512", "hip"},
        "What counts genotypes: a kind of CPU kernel, or hip for all GPUs, AMD's and NVIDIA's. hip:0,2 picks "
        "some. auto takes GPUs for long searches. Results do not depend on it.");
    option.kind = OptionKind::Text;
    option.value_name += "[:N,...]|hip-host";
    option.expected = "auto, portable, avx2, avx512, hip, hip with numbers as in hip:0,2, or hip-host";
    option.normalise = [](std::string_view value) {
        return parse_device(value) ? std::optional(to_lower(value)) : std::nullopt;
    };
    return option;
}

Options evidence_options() {
    return {
        number("holdout", "", 0.05, 0.9,
               "Set this share of the samples aside. The search never sees their trait, and their test alone "
               "decides what is significant."),
        integer(
            "permutations", "", 1, 1e6,
            "Scan all pairs again with the trait shuffled this many times, and compare each pair found with "
            "the best of each scan. That tests no association at all, not no interaction."),
        path("gene-list", "FILE", "Gene symbols to look up: gene_lookup.tsv gives their highly ranked SNPs."),
    };
}

Options replication_options() {
    return {
        path("study", "STUDY", "The study whose findings to test. Its findings and its report are updated."),
        toggle("same-strand",
               "Both cohorts name their alleles on the same strand, so A/T and C/G SNPs can be tested too."),
    };
}

/// `replicate` reads its cohort as the single steps do, but makes no study and names no genes.
void offer_to_replicate(Options& options) {
    for (OptionDeclaration& option : options) {
        if (option.applies_to(Qc) && option.applies_to(Rank) && option.name != "out" &&
            option.name != "genes" && option.name != "dry-run") {
            option.commands.push_back(Replicate);
        }
    }
}

Options running_options() {
    return {
        only({Run, Pairs, Refine}, integer("top", "", 1, 1e9,
                                           "Keep only this many of the best pairs (of all traits together), "
                                           "and of each order's combinations. By default 1,000 "
                                           "combinations are kept, and run keeps at most a million pairs.")),
        integer("threads", "", 1, 1024,
                "How many cores to use; all by default. Results do not depend on it."),
        only({Run, Qc, Rank, Pairs, Refine, Import},
             integer("memory", "", 16, 1e9,
                     "Refuse a job that would need more megabytes of memory than this. A job that needs "
                     "more than the machine has is always refused.")),
        integer("seed", "1", 0, 2e9, "The seed of every random choice."),
        only({Run, Pairs, Refine}, device_option()),
        only({Run, Qc, Rank, Pairs, Refine}, toggle("dry-run",
                                                    "Write nothing, and give the tests, time, memory and "
                                                    "disk that the job needs, from a short trial.")),
        choice("progress", "bar", {"bar", "json", "none"},
               "How progress is shown: for people, as JSON lines, or not at all."),
    };
}

Options cluster_options() {
    return {
        text<parse_shard>(
            "shard", "K/N", "", "a shard's number and how many there are, such as 2/8",
            "Do the K-th of N parts of the job. When all N are done, in any order, merge joins them."),
        choice("submit", "", {"slurm", "pbs"},
               "Hand the job to this scheduler, as an array of shards and their merge."),
        integer("shards", "", 1, most_shards, "With --submit, the number of jobs to divide the work into."),
        text<parse_words>(
            "scheduler-options", "WORDS", "", "the scheduler's options as one quoted text",
            "With --submit, options for each sbatch or qsub, such as '--partition=long'. They come after "
            "ours, and override them."),
        toggle("scripts-only",
               "With --submit, write the scripts into the study's cluster folder, and submit nothing."),
    };
}

/// `power` compares all methods and metrics unless told which, and sweeps the partitions.
Options as_power_takes(Options options) {
    for (OptionDeclaration& option : options) {
        if (option.name == "method" || option.name == "metric") {
            option = list_of(option);
            option.default_value = join(option.choices, ",");
        } else if (option.name == "partitions" || option.name == "combination-size") {
            option = list_of(option);
        }
    }
    return options;
}

Options declare_options() {
    Options all;
    const auto add = [&](std::string_view group, const std::vector<Command>& users, Options options) {
        for (OptionDeclaration& option : options) {
            option.group = group;
            if (option.commands.empty()) {
                option.commands = users;
            }
            all.push_back(std::move(option));
        }
    };
    const std::vector<Command> analyses{Run, Qc, Rank, Pairs, Refine};
    std::vector<Command> loaders = analyses;
    loaders.push_back(Import);
    add("Input and output", loaders, genotype_options());
    add("Input and output", loaders, input_options());
    add("Traits", loaders, trait_options());
    add("Covariates", analyses, covariate_options());
    add("Filters", loaders, filter_options());
    add("Ranking", {Run, Rank}, ranking_options());
    add(transformer_group, {Run, Rank}, model_options());
    add("Regression", {Run, Qc, Pairs}, regression_options());
    add("Pairs", {Run, Pairs}, pair_options());
    add("Refinement", {Run, Refine}, refinement_options());
    add("Evidence", {Run}, evidence_options());
    add("Replication", {Replicate}, replication_options());

    const auto declared = [&](std::string_view name) {
        return *std::ranges::find(all, name, &OptionDeclaration::name);
    };
    add("Input and output", {Simulate, Power}, simulated_file_options(declared("example")));
    add("Interaction", {Simulate, Power}, interaction_options());
    add("Study", {Simulate, Power}, simulated_study_options());
    add("Ranking", {Power}, as_power_takes(ranking_options()));
    add(transformer_group, {Power}, as_power_takes(model_options()));
    add("Running", {Run, Qc, Rank, Pairs, Refine, Simulate, Power, Import}, running_options());
    add(cluster_group, {Run, Rank, Pairs, Refine}, cluster_options());
    offer_to_replicate(all);
    return all;
}

}  // namespace

std::span<const CommandDeclaration> command_declarations() {
    return commands;
}

std::span<const OptionDeclaration> option_declarations() {
    static const Options options = declare_options();
    return options;
}

}  // namespace interloci
