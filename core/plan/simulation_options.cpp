// The one declaration of each option that only `simulate` and `power` have.

#include "core/plan/option_makers.h"
#include "core/plan/option_values.h"

namespace interloci::option_makers {

using enum Command;

Options simulated_file_options(const OptionDeclaration& example) {
    return {
        path("bfile", "PREFIX",
             "Plant the interaction in the genotypes of this PLINK fileset, so that LD is real."),
        choice("example", "", example.choices,
               "Plant it in the genotypes of a study that ships with Interloci."),
        only({Simulate},
             path("out", "PREFIX", "Write PREFIX.bed, .bim, .fam, .truth.tsv and .penetrance.txt.")),
        only({Power}, path("out", "PREFIX",
                           "Write the table PREFIX.tsv, the plot PREFIX.pdf, and each dataset's ranks to "
                           "PREFIX.ranks.tsv.")),
    };
}

Options interaction_options() {
    const OptionDeclaration model =
        choice("model", "threshold", {"additive", "multiplicative", "threshold", "xor", "random", "pure"},
               "How risk follows from the genotypes. random draws a table; pure draws one in which no SNP, "
               "and no smaller set of them, has any effect.");
    const OptionDeclaration heritability = number(
        "heritability", "", 1e-6, 0.999,
        "The share of the trait's variance that the causal SNPs explain; 0.1 unless --prevalence is given.");
    return {
        only({Simulate}, model),
        only({Power}, list_of(model)),
        path("penetrance", "FILE",
             "Your own table in place of a model: a value for each combination of genotypes."),
        only({Simulate}, integer("order", "2", 2, 8, "How many SNPs interact.")),
        only({Power},
             text<parse_orders>("order", "K|K1-K2", "2", "an order from 2 to 8, or a range such as 2-4",
                                "How many SNPs interact.")),
        only({Simulate}, list_of(number("maf", "0.2", 1e-3, 0.5,
                                        "The minor allele frequency of all causal SNPs, or of each."))),
        only({Power}, list_of(number("maf", "0.2", 1e-3, 0.5,
                                     "The minor allele frequencies to try, each for all causal SNPs."))),
        only({Simulate}, heritability),
        only({Power}, list_of(heritability)),
        number("prevalence", "", 1e-12, 0.999,
               "The share of the population that has the disease. Without it the highest penetrance is 1; a "
               "random or pure table has 0.5."),
        number("marginal-share", "", 0, 1,
               "For a random table, the share of the heritability that single SNPs explain; as drawn by "
               "default."),
        only({Simulate},
             text<parse_names>(
                 "causal-snps", "A,B", "", "SNP IDs, separated by commas",
                 "The SNPs of the input to make causal. By default they are drawn from those near --maf.")),
        only({Power}, choice("grid", "", {"paper"},
                             "The 394 tables of the transformer paper, or those of them that --model, "
                             "--order, --maf and --heritability pick.")),
    };
}

Options simulated_study_options() {
    return {
        only({Power}, integer("datasets", "20", 1, 1e4, "How many datasets to simulate for each table.")),
        integer("cases", "800", 3, 1e6, "How many cases."),
        integer("controls", "800", 3, 1e6, "How many controls."),
        toggle("quantitative", "Simulate a measurement, and not a disease."),
        integer("samples", "1600", 6, 2e6, "How many samples have the measurement."),
        integer("snps", "1000", 2, 1e8, "How many SNPs, the causal ones included."),
        integer("chromosomes", "1", 1, 22, "How many chromosomes the SNPs are spread over."),
        list_of(number("other-maf", "0.01,0.5", 1e-3, 0.5,
                       "The minor allele frequency of the other SNPs, or the two ends of its range.")),
        number("missing", "0", 0, 0.9, "The share of calls that are missing, at random."),
    };
}

}  // namespace interloci::option_makers
