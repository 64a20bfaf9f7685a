#pragma once

#include <functional>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "core/stats/flag.h"
#include "core/stats/p_value.h"

namespace interloci {

/// The family-wise error rate, over all orders together.
inline constexpr double significance_level = 0.05;

/// From the most believable down; findings.tsv is sorted by it.
enum class Grade { Replicated, Significant, ScaleDependent, LikelyArtefact, MainEffects, Exploratory };

/// As in findings.tsv: "main-effects".
std::string_view grade_name(Grade grade);
std::optional<Grade> parse_grade(std::string_view name);

/// A scale on which effects may add up.
enum class Scale { AsGiven, Log, Latent, LogMean, TwoPart, LogOdds, Risk, LogRisk, Odds, IndependentCauses };

/// As in findings.tsv: "log-risk".
std::string_view scale_name(Scale scale);
std::optional<Scale> parse_scale(std::string_view name);

/// The samples with one combination of the members' genotypes: a row of finding_cells.tsv.
struct FindingCell {
    std::vector<std::string> genotypes;  ///< One a member, such as "A/G".
    std::vector<int> copies;             ///< The same, as copies of the counted allele.
    long n = 0;
    double mean = 0;      ///< Of the trait; for a case-control trait, the share of cases.
    double expected = 0;  ///< The mean that the covariates and the members' main effects alone predict.
};

/// A term's odds ratio, or its difference in the trait, with a 95% interval. Where an odds ratio is 0 or
/// infinite, only the bound on the other side is a number.
struct Effect {
    double estimate = not_a_number;
    double low = not_a_number;
    double high = not_a_number;
};

/// The values of a finding's `replication`.
namespace replication_outcome {
inline constexpr std::string_view confirmed = "confirmed";
inline constexpr std::string_view not_confirmed = "not-confirmed";
inline constexpr std::string_view absent_snp = "absent-snp";
inline constexpr std::string_view other_alleles = "other-alleles";
/// An A/T or C/G SNP, whose alleles do not tell the strand.
inline constexpr std::string_view ambiguous_strand = "ambiguous-strand";
inline constexpr std::string_view untestable = "untestable";
}  // namespace replication_outcome

/// A row of findings.tsv: the best set of SNPs among those that tag the same loci.
struct Finding {
    std::vector<std::string> snps;  ///< In file order; so are `chroms` and `positions`.
    std::vector<std::string> chroms;
    std::vector<std::int64_t> positions;
    std::vector<std::string> genes;  ///< One a member, or empty where no genes are known.
    long n = 0;
    PValue p_interaction;
    PValue p_joint;
    PValue p_adjusted;
    Grade grade = Grade::Exploratory;
    std::vector<Flag> flags;
    long smallest_cell = 0;
    double max_r2 = 0;               ///< The highest LD between two members.
    long similar_sets = 0;           ///< Other candidates at the same loci, which this one stands for.
    std::vector<FindingCell> cells;  ///< Occupied cells only.

    // Studies saved by early releases lack the fields below.
    std::vector<std::string> alleles{};    ///< The counted one of each member.
    std::vector<double> gene_distances{};  ///< In base pairs: 0 within the gene, NaN with none.
    PValue p_regression{};                 ///< From the plain F or likelihood-ratio test.
    PValue p_mixed{};                      ///< The plain test, where the null model is a mixed one.
    PValue p_holdout{};
    PValue p_permutation{};
    std::string test{};          ///< What gave p_interaction: "table", or "term" for the one below.
    std::string term{};          ///< What `effect` is the effect of; see Term::text.
    std::string effect_scale{};  ///< "odds-ratio" or "difference".
    Effect effect{};
    std::string replication{};  ///< From replication_outcome; empty if none was tried.
    long n_replication = 0;
    PValue p_replication{};
    Effect effect_replication{};
    std::string trait{};
    PValue p_effect{};  ///< Of `term` alone, from the fit that gave `effect` and its interval.
    /// The share of the effect that is left with the background's prediction held fixed; 1 with no
    /// background.
    double effect_shrinkage = not_a_number;
    double variance_explained = not_a_number;  ///< The interaction's share of the trait's variance.
    double false_discovery_rate = not_a_number;
    std::string other_scale{};  ///< From scale_name(): the one that differs most. Empty if none was tried.
    PValue p_other_scale{};
    std::vector<std::int64_t> interval_starts{};  ///< Of each member's likely positions, or empty.
    std::vector<std::int64_t> interval_ends{};

    bool has_flag(Flag flag) const;

    /// Between the two closest members that share a chromosome and have positions.
    std::optional<std::int64_t> least_distance() const;
};

/// By grade, then by p_adjusted. Ties keep their order.
void sort_findings(std::vector<Finding>& findings);

inline constexpr std::string_view table_test_name = "table";
inline constexpr std::string_view term_test_name = "term";
inline constexpr std::string_view odds_ratio_scale = "odds-ratio";
inline constexpr std::string_view difference_scale = "difference";

/// The correction behind p_adjusted at one order.
struct OrderCorrection {
    int order = 0;
    double sets = 0;         ///< Every set of this order among the analysed SNPs, searched or not.
    double p_threshold = 0;  ///< The p_interaction at which p_adjusted reaches 0.05.
    double effective_sets =
        0;  ///< The independent tests that they are worth. 0 in a study that counted every set.
};

/// One trait's study, in a run of several.
struct TraitStudy {
    std::string trait{};
    std::string folder{};  ///< From the study that joins them.
    bool has_cases = false;
    long samples = 0;
};

/// What a run applied beyond the usual tests, and what its checks set aside.
struct EvidenceSummary {
    /// These three describe the mixed model under which a study of release 0.1 retested its findings.
    std::optional<double> heritability{};
    double mixed_inflation = 1;  ///< The inflation that remains under it.
    bool has_sparse_relationships = false;
    long held_out_samples = 0;
    long held_out_cases = 0;
    long held_out_tests = 0;
    long permutations = 0;
    long suspect_samples = 0;                 ///< The rows of suspect_samples.tsv.
    std::vector<TraitStudy> trait_studies{};  ///< Only in the study that joins them.
    long traits = 1;                          ///< Among which the significance level was shared.
};

/// Benjamini and Hochberg's (1995) adjusted P values, among the findings that are no artefacts of any kind.
/// Each stands for its loci, so this is a rate by loci. `corrections` has each order's, for every finding's
/// trait, or none with held-out samples.
void set_false_discovery_rates(
    std::vector<Finding>& findings,
    const std::function<std::span<const OrderCorrection>(const Finding&)>& corrections);

/// The second cohort in which a study's findings were last tested.
struct ReplicationSummary {
    int discovery_run = 0;  ///< The run that made the findings.
    std::string title{};
    long samples = 0;
    long tests = 0;  ///< The significant findings that could be tested, which share the 0.05.
    double inflation = 1;
};

}  // namespace interloci
