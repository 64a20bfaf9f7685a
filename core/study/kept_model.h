#pragma once

#include <filesystem>
#include <string_view>
#include <vector>

#include "core/genotype/exposure.h"
#include "core/stats/background.h"
#include "core/stats/single_snp.h"
#include "core/study/study_results.h"

namespace interloci {

/// It lies in its run's folder alone, and is never shared.
inline constexpr std::string_view kept_model_file = "null_model.bin";

/// A run's null model, and where its SNPs and samples are in the genotype files. With it a few SNPs can be
/// tested as the run would have, without the rest of the genome. It has no calls and no sample IDs.
struct KeptModel {
    /// A SNP that is significant on its own.
    struct StrongSnp {
        std::uint64_t snp = 0;
        PValue p;
        PValue p_genotypic;
    };

    std::vector<Variant> variants{};
    std::vector<std::uint32_t> checksums{};  ///< Of each SNP's calls.
    bool has_single_tests = false;
    std::vector<StrongSnp> strong_snps{};  ///< Strongest first.

    std::vector<Index> sample_rows{};
    std::vector<Sex> sexes{};
    std::vector<std::string> batches{};
    RegressionModel model{};
    Trait trait{};
    std::vector<Covariate> covariates{};
    std::vector<Exposure> exposures{};  ///< What a finding can be split by.
    /// Without the loci's calls, and without the fixed effects' basis, which would give those away.
    std::optional<Background> background{};

    /// Takes the SNPs, the trait, the covariates and the background.
    void take(const Cohort& cohort);
    void take_single_tests(std::span<const SingleRow> single);

    /// The cohort at these SNPs, which ascend and include the background's loci. `calls` are theirs.
    Cohort cohort_at(std::span<const Index> snps, GenotypeMatrix calls) const;
};

std::uint32_t checksum_of_calls(const GenotypeMatrix& genotypes, Index snp);

/// Writes it into the run's folder, and records its checksum.
void write_kept_model(const std::filesystem::path& folder, const KeptModel& model, RunRecord& run);

/// The newest run that kept the model of the study's present data, if the file is still there. Else null.
const RunRecord* run_with_kept_model(const StudyResults& study);

/// Throws InputError if it has been changed, or is of a newer format.
KeptModel read_kept_model(const std::filesystem::path& study, const RunRecord& run);

}  // namespace interloci
