// The options of the regression, the pair scan, the search for combinations and the evidence.

#include "core/plan/option_values.h"
#include "core/plan/options.h"
#include "core/plan/options/value_kinds.h"
#include "core/plan/plan.h"
#include "core/ranking/ranking.h"
#include "core/stats/table_tests.h"
#include "core/stats/term_fit.h"

namespace interloci::option {
namespace {

ValuesOf<Coding> genotype_codings() {
    return choice<Coding>({{"additive", Coding::Additive, Message::tr("Additive")},
                           {"genotypic", Coding::Genotypic, Message::tr("Genotypic")}});
}

bool has_nothing_to_budget(const AnalysisPlan& plan) {
    const bool only_ranks = plan.command() == Command::Rank || plan.command() == Command::Power;
    return only_ranks && std::ranges::all_of(plan[compared_methods],
                                             [](RankMethod one) { return one == RankMethod::SingleSnp; });
}

bool has_no_ranking(const AnalysisPlan& plan) {
    return plan.command() == Command::Refine && !plan.is_set(from);
}

}  // namespace

OptionGroup regression_group{Message::tr("Regression"), {Command::Run, Command::Qc, Command::Pairs}};

const Option<std::optional<RegressionModel>> model(
    regression_group, "model",
    choice<RegressionModel>({{"linear", RegressionModel::Linear, Message::tr("Linear")},
                             {"logistic", RegressionModel::Logistic, Message::tr("Logistic")}}),
    {.label = Message::tr("Regression model"),
     .help = Message::tr(
         "The regression: logistic by default for a case-control trait, linear for a quantitative one."),
     .when_empty = Message::tr("By the kind of trait"),
     .commands = {Command::Run, Command::Qc, Command::Pairs, Command::Test, Command::Gxe, Command::Marginal,
                  Command::Genes}});

const Option<Coding> coding(
    regression_group, "coding", genotype_codings(),
    {.label = Message::tr("Genotype coding"),
     .help = Message::tr(
         "How genotypes enter the regression: as 0, 1 or 2 copies of an allele, or as three groups."),
     .default_value = "additive",
     .commands = {Command::Qc, Command::Pairs}});

const Option<std::optional<Coding>> run_coding(
    regression_group, "coding", genotype_codings(),
    {.label = Message::tr("Genotype coding"),
     .help = Message::tr("How genotypes enter the regression: as 0, 1 or 2 copies of an allele, or as three "
                         "groups. Unless it is given, run scans the pairs with both."),
     .form_help = Message::tr(
         "How genotypes enter the regression: as 0, 1 or 2 copies of an allele, or as three groups."),
     .when_empty = Message::tr("Both"),
     .commands = {Command::Run}});

const Option<int> newton_steps(
    regression_group, "newton-steps", integer(1, 10000),
    {.label = Message::tr("Most steps of a fit"),
     .help = Message::tr(
         "The most steps of a logistic fit. One that needs more is counted, and gets no P value."),
     .default_value = "60"});

const Option<double> newton_tolerance(
    regression_group, "newton-tolerance", number(1e-14, 1e-2),
    {.label = Message::tr("Tolerance of a fit"),
     .help =
         Message::tr("A logistic fit ends when its next step would lower the deviance by less than this."),
     .default_value = "1e-14"});

OptionGroup pair_group{Message::tr("Pairs"), {Command::Run, Command::Pairs}};

const Option<std::optional<double>> p_max(
    pair_group, "p-max", number(1e-300, 1),
    {.label = Message::tr("Highest P reported"),
     .help = Message::tr("Report the pairs with a P value up to this: 1e-4 by default, or 1 with --top."),
     .form_help = Message::tr("Report the pairs with a P value up to this: 0.0001 by default, or any where "
                              "the number of best rows is set."),
     .when_empty = Message::tr("Automatic"),
     .alias = "epi1"});

const Option<Path> set_a(
    pair_group, "set-a", file_or_names("FILE|NAMES"),
    {.label = Message::tr("First SNP list"),
     .help = Message::tr("Test only the pairs that have one of these SNPs: IDs, genes or regions, typed or "
                         "in a file. The findings are corrected for this search alone."),
     .when_empty = Message::tr("All SNPs")});

const Option<Path> set_b(
    pair_group, "set-b", file_or_names("FILE|NAMES"),
    {.label = Message::tr("Second SNP list"),
     .help = Message::tr("With --set-a, test only the pairs that have one SNP from each list."),
     .form_help = Message::tr("With a first list, test only the pairs that have one SNP from each."),
     .when_empty = Message::tr("All SNPs"),
     .idle = {needs({set_a}, Message::tr("--set-b names the partners of --set-a, which is not given."),
                    Message::tr("Give both, or --set-a alone to pair its SNPs with all others."))}});

const Option<bool> best_partners(
    pair_group, "best-partners", toggle(),
    {.label = Message::tr("Find each SNP's best partner"),
     .help = Message::tr("Also find each SNP's best partner, whatever its P value.")});

const Option<bool> plink_output(
    pair_group, "plink-output", toggle(),
    {.label = Message::tr("Also write PLINK's formats"),
     .help = Message::tr("Also write the pairs and a summary by SNP in the formats of PLINK's --epistasis."),
     .form_help = Message::tr("Also write the pairs and a summary by SNP as PLINK's epistasis test does.")});

const Option<double> epi2(
    pair_group, "epi2", number(1e-300, 1),
    {.label = Message::tr("P counted in PLINK's summary"),
     .help = Message::tr("The P value up to which PLINK's summary counts a pair."),
     .default_value = "0.01",
     .idle = {needs({plink_output},
                    Message::tr("--epi2 has no effect: only PLINK's summary counts pairs by it."),
                    Message::tr("Give --plink-output too."))}});

const Option<bool> no_screen(
    pair_group, "no-screen", toggle(),
    {.label = Message::tr("Fit every pair exactly"),
     .help = Message::tr("Fit every pair exactly. It is much slower and reports the same pairs.")});

OptionGroup refinement_group{Message::tr("Combinations"), {Command::Run, Command::Refine}};

const Option<OrderRange> order(
    refinement_group, "order",
    parsed(parse_orders, "K|K1-K2", Message::tr("Give an order from 2 to 8, or a range such as 2-4.")),
    {.label = Message::tr("SNPs in a combination"),
     .help = Message::tr("How many SNPs make a combination. refine needs it to be given. Unless it is given, "
                         "run also grades the ranking's sets of up to 8 SNPs."),
     .form_help = Message::tr("A number from 2 to 8, or a range such as 2-4."),
     .default_value = "2-4"});

const Option<std::optional<TableScore>> score(
    refinement_group, "score",
    choice<TableScore>({{"k2", TableScore::K2, Message::tr("K2 (Bayesian)")},
                        {"mi", TableScore::MutualInformation, Message::tr("Mutual information")},
                        {"chi2", TableScore::ChiSquare, Message::tr("Chi-square")},
                        {"anova", TableScore::Anova, Message::tr("ANOVA")}}),
    {.label = Message::tr("Score of a combination"),
     .help = Message::tr("What scores a combination: k2 by default for a case-control trait, anova for a "
                         "quantitative one or with covariates."),
     .form_help = Message::tr(
         "K2 by default for cases and controls; ANOVA for a quantitative trait or with covariates."),
     .when_empty = Message::tr("By the kind of trait")});

const Option<Path> from(
    refinement_group, "from", study_folder(),
    {.label = Message::tr("Study with the ranking"),
     .help = Message::tr("Take the shortlist from this study's ranking. Without it all SNPs are searched."),
     .when_empty = Message::tr("Search all SNPs"),
     .commands = {Command::Refine}});

const Option<ShortlistSize> shortlist(
    refinement_group, "shortlist",
    parsed(parse_shortlist, "5%|500|auto",
           Message::tr("Give a share such as 5%, a count of 2 or more, or auto.")),
    {.label = Message::tr("Shortlist"),
     .help = Message::tr("How many of the best-ranked SNPs to search. auto takes up to 5% (100 at least), "
                         "thins them by LD and fits each order to the budget."),
     .form_help = Message::tr("How many of the best-ranked SNPs to search: a count, a share such as 5%, or "
                              "auto to fit the time budget."),
     .default_value = "auto",
     .idle = {{has_no_ranking,
               Message::tr("--shortlist takes the best SNPs of a ranking, and none is given."),
               Message::tr("Give --from STUDY, a study in which rank has been run.")}}});

const Option<double> budget(
    refinement_group, "budget",
    parsed(parse_duration, "TIME", Message::tr("Give a time such as 90s, 10m or 2h.")),
    {.label = Message::tr("Time budget"),
     .help = Message::tr("The time for the exhaustive search, as estimated for two cores. Training takes up "
                         "to as long, the second stage's searches an eighth as long, and the guided search "
                         "of the combined ranking a quarter. "
                         "A shortlist that you size yourself is refused if it needs more than a budget that "
                         "you give."),
     .form_help = Message::tr("Such as 90s, 10m or 2h, as estimated for two cores. It sizes the search for "
                              "combinations; every pair is tested regardless."),
     .default_value = "10m",
     .commands = {Command::Run, Command::Rank, Command::Refine, Command::Power},
     .idle = {{has_nothing_to_budget,
               Message::tr("--budget has no effect: the single-SNP method neither trains nor searches.")}}});

OptionGroup evidence_group{Message::tr("Evidence"), {Command::Run}};

const Option<std::optional<double>> holdout(
    evidence_group, "holdout", number(0.05, 0.9),
    {.label = Message::tr("Share of samples held out"),
     .help = Message::tr("Set this share of the samples aside. The search never sees their trait, and their "
                         "test alone decides what is significant."),
     .form_help = Message::tr(
         "Such as 0.3. The search never sees their trait, and their test alone decides what is significant."),
     .when_empty = Message::tr("None")});

const Option<std::optional<int>> permutations(
    evidence_group, "permutations", integer(1, 1e6),
    {.label = Message::tr("Permutations"),
     .help = Message::tr(
         "Scan all pairs again with the trait shuffled this many times, and compare each pair found with the "
         "best of each scan. That tests no association at all, not no interaction."),
     .when_empty = Message::tr("None")});

const Option<int> trait_count(
    evidence_group, "trait-count", integer(1, 1e6),
    {.label = Message::tr("Traits to correct for"),
     .help = Message::tr("Correct the findings for this many traits, when each has a run of its own. A run "
                         "of several traits corrects for at least those."),
     .default_value = "1",
     .commands = {Command::Run, Command::Test, Command::Marginal, Command::Genes}});

const Option<bool> export_samples(
    evidence_group, "export-samples", toggle(),
    {.label = Message::tr("Export the samples' data for the findings"),
     .help = Message::tr(
         "Write finding_samples.tsv, with each sample's trait, covariates and calls at the leading findings' "
         "SNPs, to refit them in another program. The study then holds genotypes."),
     .commands = {Command::Run, Command::Test}});

const Option<Path> gene_list(
    evidence_group, "gene-list", path("FILE"),
    {.label = Message::tr("Genes to look up"),
     .help = Message::tr("Gene symbols to look up: gene_lookup.tsv gives their highly ranked SNPs."),
     .when_empty = Message::tr("None")});

const Option<std::string> split_by(
    evidence_group, "split-by", parsed(parse_column, "NAME", Message::tr("Give a column's name.")),
    {.label = Message::tr("Split the findings by"),
     .help = Message::tr("Give each finding's effect in each stratum of this "
                         "covariate, or of sex, and test whether it differs. A column of --covar that splits "
                         "is adjusted for too."),
     .when_empty = Message::tr("None"),
     .commands = {Command::Run, Command::Test}});

}  // namespace interloci::option
