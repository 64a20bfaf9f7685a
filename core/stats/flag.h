#pragma once

#include <span>
#include <string_view>

#include "core/base/message.h"

namespace interloci {

/// A caution about one test, as listed in the `flags` column of a table.
enum class Flag {
    // Why a regression of one SNP or a pair has no P value, or only an approximate one.
    NoCalls,
    Monomorphic,
    Collinear,
    Separation,
    NoResidual,
    NotConverged,
    EmptyCells,
    SparseCells,
    NoPairFitted,

    // The artefact checks of a finding.
    /// The interaction fades without the cells that hold very few samples, or without the most extreme trait
    /// values.
    FewSamples,
    /// Two members share a chromosome and are correlated.
    MembersInLd,
    /// Two members lie in one region, where together they can tag an untyped variant even with little LD
    /// between them.
    OneRegion,
    /// The interaction fades once the effects of the SNPs near each member are in the model.
    NearbySnp,
    /// The interaction tests of random pairs are inflated, and this one is not significant once that is
    /// allowed for.
    Inflated,
    /// A member is on a sex chromosome, whose genotypes tell the sexes apart, and the interaction fades given
    /// sex.
    SexDifference,
    /// The plain test fades once each cell has a variance of its own.
    UnequalVariances,
    /// Two members share a haplotype in a region with a strong effect, or both lie in the MHC.
    Haplotype,
    /// A member lies in the major histocompatibility complex.
    Mhc,
    /// A member's calls look faulty, or the interaction fades with a close proxy in its place.
    FailedGenotyping,
    /// The interaction fades given ancestry, and given that each member's effect may differ with ancestry.
    Stratification,
    /// The interaction fades without a group of samples whose calls share a fault.
    SharedFault,
    /// It fades when samples are compared within their batches.
    Batch,
    /// It fades given curved effects of the covariates, and their products with the members.
    Covariate,
    /// The interaction shows on one scale and fades on another.
    ScaleDependent,
    /// The members' genotypes are so alike that no interaction can be told from their main effects.
    Untestable,
    /// Some members of a listed set do not interact with the others.
    Passenger,
    /// A listed set has a SNP that is not in the data.
    AbsentSnp,

    /// A name that a later release wrote.
    Unknown,
};

struct FlagDeclaration {
    Flag flag;
    std::string_view name;  ///< In the tables: "few-samples".
    Message label;
    Message meaning;
};

std::span<const FlagDeclaration> flag_declarations();
const FlagDeclaration& flag_declaration(Flag flag);
Flag parse_flag(std::string_view name);

}  // namespace interloci
