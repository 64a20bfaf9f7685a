#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "core/simulate/planted_genes.h"
#include "core/work/work_units.h"

namespace interloci {

/// The study around a simulated interaction. The sizes start as those of the paper's datasets.
struct StudyDesign {
    TraitKind kind = TraitKind::CaseControl;
    std::size_t samples = 1600;
    std::size_t cases = 800;  ///< Among the samples, for a case-control trait.
    std::size_t snps = 1000;  ///< The causal ones included.
    std::size_t chromosomes = 1;
    /// Each SNP with no effect draws its minor allele frequency evenly from this range.
    double lowest_frequency = 0.01;
    double highest_frequency = 0.5;
    double missing_rate = 0;
    std::uint64_t seed = 1;
};

/// A simulated dataset, and the truth behind it.
struct SimulatedStudy {
    Dataset dataset;            ///< Its one trait is the simulated one.
    std::vector<Index> causal;  ///< In the table's order, one interaction after the other.
    PenetranceTable table;      ///< Of the first interaction. It has no values unless has_table().
    double heritability = 0;    ///< Of each interaction.
    double prevalence = 0;      ///< Of a disease.
    std::vector<GenotypeFrequencies> causal_frequencies{};
    std::vector<PlantedGene> genes{};  ///< Only where two genes were drawn to interact. They hold every SNP.
};

/// Independent SNPs under Hardy-Weinberg equilibrium, with the causal ones at random places. Cases and
/// controls are drawn from the population that the table describes, and come in random order. The same seed
/// gives the same study on any machine and any number of threads. Throws UsageError for an impossible
/// request.
SimulatedStudy simulate_study(const Interaction& interaction, const StudyDesign& design, UnitRunner& runner);

/// Where to plant an interaction in real genotypes.
struct Planting {
    TraitKind kind = TraitKind::CaseControl;
    /// With none, SNPs are drawn from those nearest the interaction's allele frequencies.
    std::vector<std::string> causal_snps{};
    double missing_rate = 0;  ///< Of further calls.
    std::uint64_t seed = 1;
};

/// Gives real samples a simulated trait in place of their own, so that LD and ancestry are real. SNPs then
/// count their minor allele. Throws UsageError for an impossible request.
SimulatedStudy plant_interaction(Dataset dataset, const Interaction& interaction, const Planting& planting);

}  // namespace interloci
