// The names of grades, flags, filters and scores, with what each means.
#include <map>

#include "ui/wording/wording.h"

namespace interloci::ui {
namespace {

struct Explained {
    QString label;
    QString meaning;
};

Explained explain(Grade grade) {
    switch (grade) {
        case Grade::Replicated:
            return {Words::tr("Replicated"),
                    Words::tr("Significant here, and confirmed in a second cohort.")};
        case Grade::Significant:
            return {Words::tr("Significant"),
                    Words::tr("The SNPs do more together than apart, after correction for the whole search, "
                              "and no artefact check fails.")};
        case Grade::LikelyArtefact:
            return {Words::tr("Likely artefact"),
                    Words::tr("A plain test would call it significant, but a check points to a cause other "
                              "than interaction.")};
        case Grade::MainEffects:
            return {Words::tr("Main effects"), Words::tr("Associated with the trait, perhaps through one of "
                                                         "the SNPs alone. No interaction is shown.")};
        case Grade::Exploratory:
            break;
    }
    return {Words::tr("Exploratory"),
            Words::tr("Among the best of the search, but not significant: chance alone gives such results.")};
}

Explained explain_fit(std::string_view flag) {
    if (flag == "empty-cells") {
        return {Words::tr("Empty cells"),
                Words::tr("Some genotype combinations were not seen, so fewer terms were tested.")};
    }
    if (flag == "sparse-cells") {
        return {
            Words::tr("Sparse cells"),
            Words::tr("Some genotype combinations hold under five samples, so the P value is approximate.")};
    }
    if (flag == "not-converged") {
        return {Words::tr("Not converged"), Words::tr("The fit needed more steps than it was allowed.")};
    }
    if (flag == "monomorphic") {
        return {Words::tr("Does not vary"), Words::tr("Every sample has the same genotype.")};
    }
    if (flag == "no-calls") {
        return {Words::tr("No calls"), Words::tr("No sample with the trait has a call.")};
    }
    if (flag == "collinear") {
        return {Words::tr("Redundant"),
                Words::tr("The model's other terms already explain these genotypes.")};
    }
    if (flag == "separation") {
        return {Words::tr("Only cases or controls"),
                Words::tr(
                    "A genotype holds only cases or only controls, so its odds ratio has no finite value.")};
    }
    if (flag == "no-residual") {
        return {Words::tr("Perfect fit"), Words::tr("The model leaves no variation to test against.")};
    }
    return {name_text(flag), {}};
}

Explained explain(std::string_view flag) {
    if (flag == finding_flag::few_samples) {
        return {Words::tr("Few samples"),
                Words::tr("The interaction rests on a few samples: those with the rarest genotype "
                          "combinations, or with the most extreme values.")};
    }
    if (flag == finding_flag::unequal_variances) {
        return {
            Words::tr("Unequal variances"),
            Words::tr("The trait varies more in some genotype combinations, which misleads the usual test.")};
    }
    if (flag == finding_flag::haplotype) {
        return {
            Words::tr("Haplotype"),
            Words::tr("Two of the SNPs are inherited together near a strong effect, or within the MHC. They "
                      "may only mark one variant that was not typed.")};
    }
    if (flag == finding_flag::mhc) {
        return {Words::tr("MHC"),
                Words::tr("A SNP lies in the MHC, where LD is long and complex: the variant "
                          "that matters may be far from it.")};
    }
    if (flag == finding_flag::failed_genotyping) {
        return {Words::tr("Failed genotyping"),
                Words::tr(
                    "A SNP's calls look faulty, or a SNP in close LD with it does not show the interaction. "
                    "Check its cluster plot, or type it again.")};
    }
    if (flag == finding_flag::stratification) {
        return {Words::tr("Stratification"),
                Words::tr("The interaction fades once ancestry is allowed for, and that a SNP's effect may "
                          "differ with ancestry.")};
    }
    if (flag == finding_flag::sex_difference) {
        return {Words::tr("Sex difference"), Words::tr("A SNP is on a sex chromosome, and a difference "
                                                       "between the sexes could explain the interaction.")};
    }
    if (flag == finding_flag::members_in_ld) {
        return {Words::tr("SNPs in LD"),
                Words::tr("Two of the SNPs are close and correlated, so together they "
                          "may only tag one variant that was not typed.")};
    }
    if (flag == finding_flag::one_region) {
        return {
            Words::tr("One region"),
            Words::tr("Two members lie close together. They may mark one untyped variant and not interact.")};
    }
    if (flag == finding_flag::nearby_snp) {
        return {Words::tr("Nearby SNP"),
                Words::tr("The interaction fades once the strongest single SNP nearby is allowed for. SNPs "
                          "with no position all count as near.")};
    }
    if (flag == finding_flag::inflated) {
        return {Words::tr("Inflated tests"),
                Words::tr("Relatives or mixed ancestry make the tests too large in these samples. Once that "
                          "is allowed for, this one is not significant.")};
    }
    if (flag == finding_flag::scale_dependent) {
        return {Words::tr("Depends on scale"),
                Words::tr("The interaction shows on one scale and fades on another: measurements and their "
                          "ranks, or odds and risk.")};
    }
    if (flag == finding_flag::untestable) {
        return {Words::tr("Untestable"),
                Words::tr("The SNPs' genotypes are so alike that no interaction can be "
                          "told from their separate effects.")};
    }
    return explain_fit(flag);
}

}  // namespace

QString grade_label(Grade grade) {
    return explain(grade).label;
}

QString grade_meaning(Grade grade) {
    return explain(grade).meaning;
}

QString flag_label(std::string_view flag) {
    return explain(flag).label;
}

QString flag_meaning(std::string_view flag) {
    return explain(flag).meaning;
}

QString filter_label(const std::string& step) {
    const std::map<std::string, QString> labels{
        {"input", Words::tr("As read")},
        {"excluded-samples", Words::tr("Samples on the exclusion lists")},
        {"excluded-snps", Words::tr("SNPs on the exclusion lists")},
        {"update-map", Words::tr("New positions")},
        {"keep", Words::tr("Samples to keep")},
        {"remove", Words::tr("Samples to leave out")},
        {"extract", Words::tr("SNPs to keep")},
        {"exclude", Words::tr("SNPs to leave out")},
        {"chr", Words::tr("Chromosomes to keep")},
        {"mind", Words::tr("Call rate of samples")},
        {"geno", Words::tr("Call rate of SNPs")},
        {"hwe", Words::tr("Hardy-Weinberg equilibrium")},
        {"maf", Words::tr("Minor allele frequency")},
        {"differential-missingness", Words::tr("Differential missingness")},
        {"prune-ld", Words::tr("Linkage disequilibrium")},
        {"relatedness", Words::tr("Relatives")},
        {"drop-related", Words::tr("Relatives")},
        {"holdout", Words::tr("Held out")},
        {"trait", Words::tr("Missing trait")},
        {"covariates", Words::tr("Missing covariates")}};
    return labels.contains(step) ? labels.at(step) : name_text(step);
}

QString metric_label(Metric metric) {
    switch (metric) {
        case Metric::Product:
            return Words::tr("Attention × gradient");
        case Metric::Attention:
            return Words::tr("Attention");
        case Metric::Gradient:
            return Words::tr("Gradient");
        case Metric::Sum:
            break;
    }
    return Words::tr("Attention + gradient");
}

QString combination_score_label(const std::string& score) {
    if (score == "k2") {
        return Words::tr("K2 log Bayes factor");
    }
    if (score == "mi") {
        return Words::tr("mutual information");
    }
    if (score == "chi2") {
        return Words::tr("Pearson's chi-square");
    }
    return score == "anova" ? Words::tr("ANOVA −log₁₀ P") : name_text(score);
}

QString test_score_label(TraitKind kind) {
    return kind == TraitKind::CaseControl ? Words::tr("Test AUC") : Words::tr("Test R²");
}

}  // namespace interloci::ui
