#include "ui/widgets/option_wording.h"

#include <QCoreApplication>
#include <QRegularExpression>
#include <algorithm>
#include <span>

#include "ui/language/core_text.h"
#include "ui/models/plain_text.h"

namespace interloci::ui {
namespace {

struct Wording {
    std::string_view name;  ///< "maf", or "power/maf" for what one command means by it.
    const char* label = nullptr;
    const char* help = nullptr;
    const char* when_empty = nullptr;
};

}  // namespace

/// The tables, in one translation context.
struct OptionWords {
    Q_DECLARE_TR_FUNCTIONS(interloci::ui::OptionWords)

public:
    static constexpr Wording options[] = {
        {"input", QT_TR_NOOP("Genotypes"),
         QT_TR_NOOP("Any one of the files, or their folder. Its companions are found beside it.")},
        {"example", QT_TR_NOOP("Example study"), nullptr, QT_TR_NOOP("None")},
        {"bfile", QT_TR_NOOP("PLINK fileset")},
        {"pfile", QT_TR_NOOP("PLINK 2 fileset")},
        {"file", QT_TR_NOOP("PLINK text fileset")},
        {"tfile", QT_TR_NOOP("Transposed PLINK fileset")},
        {"vcf", QT_TR_NOOP("VCF file")},
        {"raw", QT_TR_NOOP("PLINK .raw file")},
        {"table", QT_TR_NOOP("Table of calls")},
        {"gen", QT_TR_NOOP("Oxford file")},
        {"wtccc", QT_TR_NOOP("WTCCC folder")},
        {"sample", QT_TR_NOOP("Oxford sample file"), QT_TR_NOOP("The samples of an Oxford .gen file."),
         QT_TR_NOOP("The .sample file beside it")},
        {"cases", QT_TR_NOOP("Case cohorts")},
        {"controls", QT_TR_NOOP("Control cohorts")},
        {"map", QT_TR_NOOP("Map of positions"), nullptr, QT_TR_NOOP("Found beside the genotypes")},
        {"min-score", QT_TR_NOOP("Lowest call score")},
        {"columns", QT_TR_NOOP("Columns of the long files"), nullptr, QT_TR_NOOP("Detected")},
        {"build", QT_TR_NOOP("Genome build"),
         QT_TR_NOOP("The build that the positions come from. It is never guessed: without it no bands are "
                    "drawn, and genes are named only from a gene file of your own."),
         QT_TR_NOOP("Not known")},
        {"genes", QT_TR_NOOP("Gene file"), nullptr, QT_TR_NOOP("Those of the build")},
        {"update-map", QT_TR_NOOP("New positions"), nullptr, QT_TR_NOOP("Keep the files' own")},
        {"out", QT_TR_NOOP("Study folder"),
         QT_TR_NOOP("The results are saved here. A study that is already there keeps its earlier runs.")},
        {"import/out", QT_TR_NOOP("Fileset to write"),
         QT_TR_NOOP("A folder and a name, to which .bed, .bim and .fam are added.")},
        {"simulate/out", QT_TR_NOOP("Fileset to write"),
         QT_TR_NOOP("A folder and a name for the genotypes, the causal SNPs and their penetrance table.")},
        {"power/out", QT_TR_NOOP("Files to write"),
         QT_TR_NOOP("A folder and a name for the table, the plot and each dataset's ranks.")},
        {"pheno", QT_TR_NOOP("Trait file"), nullptr, QT_TR_NOOP("The genotype files' own trait")},
        {"pheno-name", QT_TR_NOOP("Trait column"), QT_TR_NOOP("The trait file's column to analyse."),
         QT_TR_NOOP("The first")},
        {"pairs/pheno-name", QT_TR_NOOP("Trait columns"),
         QT_TR_NOOP("The trait file's columns to analyse, separated by commas."), QT_TR_NOOP("The first")},
        {"all-pheno", QT_TR_NOOP("Analyse every trait")},
        {"covar", QT_TR_NOOP("Covariate file"), nullptr, QT_TR_NOOP("None")},
        {"covar-name", QT_TR_NOOP("Columns to adjust for"), nullptr, QT_TR_NOOP("All")},
        {"pcs", QT_TR_NOOP("Principal components"),
         QT_TR_NOOP("How many principal components of the genotypes to adjust for, against mixed ancestry. "
                    "With genome-wide data, 5 to 10 is usual.")},
        {"keep", QT_TR_NOOP("Samples to keep"), nullptr, QT_TR_NOOP("All")},
        {"remove", QT_TR_NOOP("Samples to leave out"), nullptr, QT_TR_NOOP("None")},
        {"extract", QT_TR_NOOP("SNPs to keep"), nullptr, QT_TR_NOOP("All")},
        {"exclude", QT_TR_NOOP("SNPs to leave out"), nullptr, QT_TR_NOOP("None")},
        {"chr", QT_TR_NOOP("Chromosomes"), nullptr, QT_TR_NOOP("All")},
        {"mind", QT_TR_NOOP("Missing calls of a sample"),
         QT_TR_NOOP("Leave out samples with a larger share of missing calls."), QT_TR_NOOP("Off")},
        {"geno", QT_TR_NOOP("Missing calls of a SNP"),
         QT_TR_NOOP("Leave out SNPs with a larger share of missing calls."), QT_TR_NOOP("Off")},
        {"hwe", QT_TR_NOOP("Hardy-Weinberg P"),
         QT_TR_NOOP("Leave out SNPs with a smaller exact P, in controls where there are any."),
         QT_TR_NOOP("Off")},
        {"maf", QT_TR_NOOP("Minor allele frequency"),
         QT_TR_NOOP("Leave out SNPs with a lower minor allele frequency."), QT_TR_NOOP("Off")},
        {"simulate/maf", QT_TR_NOOP("Frequency of the causal alleles")},
        {"power/maf", QT_TR_NOOP("Frequencies of the causal alleles")},
        {"differential-missingness", QT_TR_NOOP("Differential missingness P"),
         QT_TR_NOOP(
             "Leave out SNPs whose call rate differs between cases and controls at a smaller exact P."),
         QT_TR_NOOP("Off")},
        {"run/differential-missingness", QT_TR_NOOP("Differential missingness P"),
         QT_TR_NOOP(
             "Leave out SNPs whose call rate differs between cases and controls at a smaller exact P."),
         QT_TR_NOOP("Default")},
        {"prune-ld", QT_TR_NOOP("Highest r² between neighbours"), nullptr, QT_TR_NOOP("No pruning")},
        {"drop-related", QT_TR_NOOP("Leave out relatives")},
        {"snp-stats", QT_TR_NOOP("Save each SNP's measures")},
        {"no-qc", QT_TR_NOOP("Skip the default filters"),
         QT_TR_NOOP("Apply only the filters that you set. No relatives are sought, and WTCCC's exclusion "
                    "lists are not applied.")},
        {"keep-allele-order", QT_TR_NOOP("Keep the files' allele order")},
        {"method", QT_TR_NOOP("Ranking method")},
        {"power/method", QT_TR_NOOP("Ranking methods to compare")},
        {"metric", QT_TR_NOOP("Metric")},
        {"partitions", QT_TR_NOOP("Partitions")},
        {"combination-size", QT_TR_NOOP("Combination size")},
        {"sparsity", QT_TR_NOOP("Sparsity")},
        {"epochs", QT_TR_NOOP("Epochs")},
        {"batch-size", QT_TR_NOOP("Batch size")},
        {"learning-rate", QT_TR_NOOP("Learning rate")},
        {"test-fraction", QT_TR_NOOP("Share of test samples")},
        {"seeds", QT_TR_NOOP("Models to average")},
        {"scope", QT_TR_NOOP("Scope of a model")},
        {"train-device", QT_TR_NOOP("Device for training"),
         QT_TR_NOOP("cpu, or cuda for all GPUs, or GPUs by number as in cuda:0,1. GPUs need a build against "
                    "a CUDA or ROCm LibTorch.")},
        {"model", QT_TR_NOOP("Regression model"), nullptr, QT_TR_NOOP("By the kind of trait")},
        {"simulate/model", QT_TR_NOOP("Model of interaction"),
         QT_TR_NOOP("How risk follows from the genotypes. In a pure model no smaller set of the SNPs has any "
                    "effect.")},
        {"power/model", QT_TR_NOOP("Models of interaction"),
         QT_TR_NOOP("How risk follows from the genotypes. In a pure model no smaller set of the SNPs has any "
                    "effect.")},
        {"coding", QT_TR_NOOP("Genotype coding"),
         QT_TR_NOOP(
             "How genotypes enter the regression: as 0, 1 or 2 copies of an allele, or as three groups.")},
        {"run/coding", QT_TR_NOOP("Genotype coding"),
         QT_TR_NOOP(
             "How genotypes enter the regression: as 0, 1 or 2 copies of an allele, or as three groups."),
         QT_TR_NOOP("Both")},
        {"newton-steps", QT_TR_NOOP("Most steps of a fit")},
        {"newton-tolerance", QT_TR_NOOP("Tolerance of a fit")},
        {"p-max", QT_TR_NOOP("Highest P reported"),
         QT_TR_NOOP("Report the pairs with a P value up to this: 0.0001 by default, or any where the number "
                    "of best rows is set."),
         QT_TR_NOOP("Automatic")},
        {"set-a", QT_TR_NOOP("First SNP list"), nullptr, QT_TR_NOOP("All SNPs")},
        {"set-b", QT_TR_NOOP("Second SNP list"),
         QT_TR_NOOP("With a first list, test only the pairs that have one SNP from each."),
         QT_TR_NOOP("All SNPs")},
        {"best-partners", QT_TR_NOOP("Find each SNP's best partner")},
        {"plink-output", QT_TR_NOOP("Also write PLINK's formats"),
         QT_TR_NOOP("Also write the pairs and a summary by SNP as PLINK's epistasis test does.")},
        {"epi2", QT_TR_NOOP("P counted in PLINK's summary")},
        {"no-screen", QT_TR_NOOP("Fit every pair exactly")},
        {"order", QT_TR_NOOP("SNPs in a combination"),
         QT_TR_NOOP("A number from 2 to 8, or a range such as 2-4.")},
        {"simulate/order", QT_TR_NOOP("Interacting SNPs")},
        {"power/order", QT_TR_NOOP("Interacting SNPs"),
         QT_TR_NOOP("A number from 2 to 8, or a range such as 2-4.")},
        {"score", QT_TR_NOOP("Score of a combination"),
         QT_TR_NOOP(
             "K2 by default for cases and controls; ANOVA for a quantitative trait or with covariates."),
         QT_TR_NOOP("By the kind of trait")},
        {"from", QT_TR_NOOP("Study with the ranking"), nullptr, QT_TR_NOOP("Search all SNPs")},
        {"shortlist", QT_TR_NOOP("Shortlist"),
         QT_TR_NOOP("How many of the best-ranked SNPs to search: a count, a share such as 5%, or auto to fit "
                    "the time budget.")},
        {"budget", QT_TR_NOOP("Time budget"),
         QT_TR_NOOP("Such as 90s, 10m or 2h, as estimated for two cores. It sizes the search for "
                    "combinations; every pair is tested regardless.")},
        {"holdout", QT_TR_NOOP("Share of samples held out"),
         QT_TR_NOOP("Such as 0.3. The search never sees their trait, and their test alone decides what is "
                    "significant."),
         QT_TR_NOOP("None")},
        {"permutations", QT_TR_NOOP("Permutations"), nullptr, QT_TR_NOOP("None")},
        {"gene-list", QT_TR_NOOP("Genes to look up"), nullptr, QT_TR_NOOP("None")},
        {"study", QT_TR_NOOP("Study to replicate")},
        {"same-strand", QT_TR_NOOP("Both cohorts are on the same strand")},
        {"top", QT_TR_NOOP("Best rows to keep"),
         QT_TR_NOOP("Keep only this many of the best pairs, and of each order's combinations."),
         QT_TR_NOOP("Automatic")},
        {"threads", QT_TR_NOOP("Cores"), nullptr, QT_TR_NOOP("All")},
        {"memory", QT_TR_NOOP("Memory limit in MB"), nullptr, QT_TR_NOOP("The machine's")},
        {"seed", QT_TR_NOOP("Random seed")},
        {"device", QT_TR_NOOP("Device for counting"),
         QT_TR_NOOP("Automatic takes GPUs for long searches; type hip:0,2 to pick some. Results do not "
                    "depend on it.")},
        {"submit", QT_TR_NOOP("Where to run"),
         QT_TR_NOOP("A cluster must see the files and the study folder under the same paths."),
         QT_TR_NOOP("On this computer")},
        {"shards", QT_TR_NOOP("Cluster jobs"), QT_TR_NOOP("How many jobs to divide the work into.")},
        {"scheduler-options", QT_TR_NOOP("Options for the scheduler"),
         QT_TR_NOOP("Such as your partition or account, as you would give them to sbatch or qsub."),
         QT_TR_NOOP("None")},
        {"scripts-only", QT_TR_NOOP("Only write the scripts"),
         QT_TR_NOOP("They are saved in the study's folder, and nothing is submitted.")},
        {"shard", QT_TR_NOOP("One part only"),
         QT_TR_NOOP("2/8 does the second of eight parts here. The command line's merge joins them."),
         QT_TR_NOOP("The whole job")},
        {"dry-run", QT_TR_NOOP("Estimate only")},
        {"progress", QT_TR_NOOP("Progress display")},
        {"penetrance", QT_TR_NOOP("Penetrance table"), nullptr, QT_TR_NOOP("Use the model")},
        {"heritability", QT_TR_NOOP("Heritability"), nullptr, QT_TR_NOOP("0.1")},
        {"prevalence", QT_TR_NOOP("Prevalence"), nullptr, QT_TR_NOOP("Automatic")},
        {"marginal-share", QT_TR_NOOP("Share of single-SNP effects"), nullptr, QT_TR_NOOP("As drawn")},
        {"causal-snps", QT_TR_NOOP("Causal SNPs"), nullptr, QT_TR_NOOP("Drawn at random")},
        {"grid", QT_TR_NOOP("Published grid"),
         QT_TR_NOOP(
             "The 394 tables of the transformer paper, or those of them that the other settings pick."),
         QT_TR_NOOP("None")},
        {"datasets", QT_TR_NOOP("Datasets for each model")},
        {"simulate/cases", QT_TR_NOOP("Cases")},
        {"simulate/controls", QT_TR_NOOP("Controls")},
        {"power/cases", QT_TR_NOOP("Cases")},
        {"power/controls", QT_TR_NOOP("Controls")},
        {"quantitative", QT_TR_NOOP("Quantitative trait")},
        {"samples", QT_TR_NOOP("Samples")},
        {"snps", QT_TR_NOOP("SNPs")},
        {"chromosomes", QT_TR_NOOP("Number of chromosomes")},
        {"other-maf", QT_TR_NOOP("Frequency of the other alleles")},
        {"missing", QT_TR_NOOP("Share of missing calls")},
    };

    static constexpr Wording choices[] = {
        {"combined", QT_TR_NOOP("Combined (recommended)")},
        {"transformer", QT_TR_NOOP("Transformer alone")},
        {"single-snp", QT_TR_NOOP("Each SNP's own test")},
        {"sum", QT_TR_NOOP("Attention + gradient")},
        {"product", QT_TR_NOOP("Attention × gradient")},
        {"attention", QT_TR_NOOP("Attention")},
        {"gradient", QT_TR_NOOP("Gradient")},
        {"chromosome", QT_TR_NOOP("One for each chromosome")},
        {"genome", QT_TR_NOOP("One for all SNPs")},
        {"linear", QT_TR_NOOP("Linear")},
        {"logistic", QT_TR_NOOP("Logistic")},
        {"additive", QT_TR_NOOP("Additive")},
        {"genotypic", QT_TR_NOOP("Genotypic")},
        {"k2", QT_TR_NOOP("K2 (Bayesian)")},
        {"mi", QT_TR_NOOP("Mutual information")},
        {"chi2", QT_TR_NOOP("Chi-square")},
        {"anova", QT_TR_NOOP("ANOVA")},
        {"auto", QT_TR_NOOP("Automatic")},
        {"portable", QT_TR_NOOP("Any processor")},
        {"avx2", QT_TR_NOOP("Processor with AVX2")},
        {"avx512", QT_TR_NOOP("Processor with AVX-512")},
        {"hip", QT_TR_NOOP("All GPUs")},
        {"slurm", QT_TR_NOOP("On a Slurm cluster")},
        {"pbs", QT_TR_NOOP("On a PBS cluster")},
        {"multiplicative", QT_TR_NOOP("Multiplicative")},
        {"threshold", QT_TR_NOOP("Threshold")},
        {"xor", QT_TR_NOOP("XOR")},
        {"random", QT_TR_NOOP("Random")},
        {"pure", QT_TR_NOOP("Pure")},
        {"paper", QT_TR_NOOP("The transformer paper's")},
        {"mouse", QT_TR_NOOP("Heterogeneous stock mice")},
        {"arabidopsis", QT_TR_NOOP("Arabidopsis inbred lines")},
        {"simulated", QT_TR_NOOP("Simulated cases and controls")},
        {"GRCh38", QT_TR_NOOP("GRCh38 (human, hg38)")},
        {"GRCh37", QT_TR_NOOP("GRCh37 (human, hg19)")},
        {"NCBI36", QT_TR_NOOP("NCBI36 (human, hg18)")},
        {"NCBI35", QT_TR_NOOP("NCBI35 (human, hg17)")},
        {"mm10", QT_TR_NOOP("mm10 (mouse, GRCm38)")},
        {"mm9", QT_TR_NOOP("mm9 (mouse, NCBI37)")},
    };
};

namespace {

Wording find_wording(std::span<const Wording> table, std::string_view name) {
    const auto found = std::ranges::find(table, name, &Wording::name);
    return found == table.end() ? Wording() : *found;
}

Wording wording_of(std::string_view name, Command command) {
    const Wording own =
        find_wording(OptionWords::options, std::string(command_name(command)) + '/' + std::string(name));
    return own.label != nullptr ? own : find_wording(OptionWords::options, name);
}

}  // namespace

QString option_label(std::string_view name, Command command) {
    if (const char* label = wording_of(name, command).label) {
        return OptionWords::tr(label);
    }
    const QString words = to_qstring(name).replace('-', ' ');
    return words.left(1).toUpper() + words.mid(1);
}

QString option_help(std::string_view name, Command command) {
    const char* help = wording_of(name, command).help;
    return help != nullptr ? OptionWords::tr(help)
                           : without_flags(core_text(option_declaration(name, command).help), command);
}

QString option_when_empty(std::string_view name, Command command) {
    const char* meaning = wording_of(name, command).when_empty;
    return meaning != nullptr ? OptionWords::tr(meaning) : QString();
}

QString choice_label(const QString& choice) {
    const char* label = find_wording(OptionWords::choices, choice.toStdString()).label;
    return label != nullptr ? OptionWords::tr(label) : choice;
}

QString without_flags(const QString& sentence, Command command) {
    // Users' own text is quoted in messages, so a flag is taken only where a word begins.
    static const QRegularExpression flag(
        R"((?<![^\s(\p{Han}，。；：（、])--([a-z][a-z0-9-]*)( (FILE|PREFIX|PATH|STUDY|NAME|DIR)\b)?)");
    const auto options = option_declarations();
    QString plain;
    qsizetype done = 0;
    for (auto matches = flag.globalMatch(sentence); matches.hasNext();) {
        const QRegularExpressionMatch match = matches.next();
        const std::string name = match.captured(1).toStdString();
        if (std::ranges::find(options, name, &OptionDeclaration::name) != options.end()) {
            plain += sentence.mid(done, match.capturedStart() - done) +
                     OptionWords::tr("“%1”").arg(option_label(name, command));
            done = match.capturedEnd();
        }
    }
    return plain + sentence.mid(done);
}

}  // namespace interloci::ui
