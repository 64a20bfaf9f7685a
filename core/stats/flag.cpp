#include "core/stats/flag.h"

#include <algorithm>
#include <vector>

namespace interloci {

std::span<const FlagDeclaration> flag_declarations() {
    static const std::vector<FlagDeclaration> flags{
        {Flag::NoCalls, "no-calls", Message::tr("No calls"),
         Message::tr("No sample with the trait has a call.")},
        {Flag::Monomorphic, "monomorphic", Message::tr("Does not vary"),
         Message::tr("Every sample has the same genotype.")},
        {Flag::Collinear, "collinear", Message::tr("Redundant"),
         Message::tr("The model's other terms already explain these genotypes.")},
        {Flag::Separation, "separation", Message::tr("Only cases or controls"),
         Message::tr("A genotype holds only cases or only controls, so its odds ratio has no finite value.")},
        {Flag::NoResidual, "no-residual", Message::tr("Perfect fit"),
         Message::tr("The model leaves no variation to test against.")},
        {Flag::NotConverged, "not-converged", Message::tr("Not converged"),
         Message::tr("The fit needed more steps than it was allowed.")},
        {Flag::EmptyCells, "empty-cells", Message::tr("Empty cells"),
         Message::tr("Some genotype combinations were not seen, so fewer terms were tested.")},
        {Flag::SparseCells, "sparse-cells", Message::tr("Sparse cells"),
         Message::tr("Some genotype combinations hold under five samples, so the P value is approximate.")},
        {Flag::NoPairFitted, "no-pair-fitted", Message::tr("No pair fitted"),
         Message::tr("None of the SNP's pairs could be fitted.")},
        {Flag::FewSamples, "few-samples", Message::tr("Few samples"),
         Message::tr("The interaction rests on a few samples: those with the rarest genotype combinations, "
                     "or with the most extreme values.")},
        {Flag::MembersInLd, "members-in-ld", Message::tr("SNPs in LD"),
         Message::tr("Two of the SNPs are correlated, so their separate and joint effects are harder to tell "
                     "apart.")},
        {Flag::OneRegion, "one-region", Message::tr("One region"),
         Message::tr("Two members lie close together. They may mark one untyped variant and not interact.")},
        {Flag::NearbySnp, "nearby-snp", Message::tr("Nearby SNP"),
         Message::tr("The interaction fades once the separate effects of nearby SNPs are allowed for.")},
        {Flag::Inflated, "inflated", Message::tr("Inflated tests"),
         Message::tr("Relatives or mixed ancestry make the tests too large in these samples. Once that is "
                     "allowed for, this one is not significant.")},
        {Flag::SexDifference, "sex-difference", Message::tr("Sex difference"),
         Message::tr("A SNP is on a sex chromosome, and a difference between the sexes could explain the "
                     "interaction.")},
        {Flag::UnequalVariances, "unequal-variances", Message::tr("Unequal variances"),
         Message::tr("The trait varies more in some genotype combinations, which misleads the usual test.")},
        {Flag::Haplotype, "haplotype", Message::tr("Haplotype"),
         Message::tr("Two of the SNPs are inherited together near a strong effect, or within the MHC. They "
                     "may only mark one variant that was not typed.")},
        {Flag::Mhc, "mhc", Message::tr("MHC"),
         Message::tr("A SNP lies in the MHC, where LD is long and complex: the variant that matters may be "
                     "far from it.")},
        {Flag::FailedGenotyping, "failed-genotyping", Message::tr("Failed genotyping"),
         Message::tr("A SNP's calls look faulty, or a SNP in close LD with it does not show the interaction. "
                     "Check its cluster plot, or type it again.")},
        {Flag::Stratification, "stratification", Message::tr("Stratification"),
         Message::tr("The interaction fades once ancestry is allowed for, and that a SNP's effect may differ "
                     "with ancestry.")},
        {Flag::SharedFault, "shared-fault", Message::tr("Shared fault"),
         Message::tr("The interaction fades without a group of samples that have unusual calls in common, as "
                     "from one bad plate or poor DNA.")},
        {Flag::Batch, "batch", Message::tr("Batch effect"),
         Message::tr("The interaction fades when samples are compared within their batches.")},
        {Flag::Covariate, "covariate", Message::tr("Covariate"),
         Message::tr(
             "The interaction fades once a covariate may have a curved effect, or change a SNP's effect.")},
        {Flag::ScaleDependent, "scale-dependent", Message::tr("Depends on scale"),
         Message::tr("The interaction shows on one scale and fades on another.")},
        {Flag::Untestable, "untestable", Message::tr("Untestable"),
         Message::tr("The SNPs' genotypes are so alike that no interaction can be told from their separate "
                     "effects.")},
        {Flag::Passenger, "passenger", Message::tr("Only in part"),
         Message::tr("Some of the SNPs interact, but not all with each other. The P value is that of the "
                     "weakest link.")},
        {Flag::AbsentSnp, "absent-snp", Message::tr("Absent SNP"),
         Message::tr("A SNP of the set is not in the data, or was removed by a filter.")},
        {Flag::Unknown, "unknown", Message::tr("Unknown flag"), Message::tr("Flagged by another version.")},
    };
    return flags;
}

const FlagDeclaration& flag_declaration(Flag flag) {
    return *std::ranges::find(flag_declarations(), flag, &FlagDeclaration::flag);
}

Flag parse_flag(std::string_view name) {
    const auto found = std::ranges::find(flag_declarations(), name, &FlagDeclaration::name);
    return found == flag_declarations().end() ? Flag::Unknown : found->flag;
}

}  // namespace interloci
