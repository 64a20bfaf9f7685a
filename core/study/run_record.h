#pragma once

#include <cstdint>
#include <map>
#include <optional>
#include <string>
#include <vector>

#include "core/base/message.h"
#include "core/evidence/finding.h"
#include "core/exposure/exposure_row.h"
#include "core/genes/gene_rows.h"
#include "core/genotype/dataset.h"
#include "core/marginal/marginal_row.h"
#include "core/pairs/pair_row.h"
#include "core/refine/combination_row.h"
#include "core/study/position_unit.h"

namespace interloci {

struct InputRecord {
    std::string path;
    std::uintmax_t bytes = 0;
    std::string checksum;  ///< XXH3, 64 bits; or a sampled_checksum.
};

struct ChromosomeSummary {
    std::string name;
    long snps = 0;
    std::int64_t last_position = 0;  ///< 0 when its SNPs have no positions.
};

/// The data as analysed, after the filters. With several traits it describes the first.
struct DataSummary {
    std::string title;  ///< The example's title or the fileset's name.
    Message credit;     ///< For an example.
    std::string build;  ///< Empty when unknown.
    std::string trait;
    TraitKind trait_kind = TraitKind::Quantitative;
    Message trait_coding;
    long samples = 0;
    long cases = 0;
    long snps = 0;
    std::vector<ChromosomeSummary> chromosomes;
    std::optional<double> inflation;        ///< λ of the single-SNP tests, where they were made.
    std::string fingerprint;                ///< Equal for runs that analysed the same calls and trait.
    std::vector<std::string> covariates{};  ///< The names of the columns adjusted for.
    PositionUnit position_unit = PositionUnit::BasePairs;
    std::vector<Message> filter_notes{};            ///< The notes of qc.tsv, which holds only their English.
    std::optional<ChromosomeSet> chromosome_set{};  ///< Earlier releases did not record it.
    Message adjustment{};                           ///< What --adjust did. Empty in a study of release 0.1.
    std::optional<double> heritability{};           ///< Where the null model has a polygenic background.
    std::vector<std::string> strong_loci{};         ///< That model's fixed SNPs.
    double dominance = 0;                  ///< Its weight of dominance, beside the additive relationships.
    double family_weight = 0;              ///< Likewise, that of the likeness within families.
    std::vector<std::string> exposures{};  ///< The columns that a finding can be split by.
    long ancestry_components = 0;          ///< The last covariates, which --adjust added.
    /// The SNPs with a dosage that is no whole number. Absent if the calls were the files' own.
    std::optional<long> dosage_snps{};

    /// The recorded set, or else what those releases assumed: human, unless there is a chromosome 27.
    ChromosomeSet species() const;
};

/// The cohorts that `meta` joined.
struct MetaSummary {
    struct Cohort {
        std::string name{};
        long samples = 0;
        long cases = 0;
    };

    std::vector<Cohort> cohorts{};
    bool has_odds_ratios = false;
};

enum class RunState { Unfinished, Finished, Interrupted, Failed };

/// Where a study's tables came from. A run that is killed stays Unfinished.
struct RunRecord {
    int id = 0;  ///< From 1.
    std::string command;
    std::vector<std::string> arguments;          ///< As AnalysisPlan::arguments() gave them.
    std::map<std::string, std::string> options;  ///< Every option in force, defaults included.
    std::string version;
    std::string started;  ///< ISO 8601, UTC.
    double seconds = 0;
    RunState state = RunState::Unfinished;
    std::vector<InputRecord> inputs;
    DataSummary data;
    std::vector<Message> warnings;
    std::optional<PairSearch> pair_search;
    std::vector<OrderSearch> order_searches;
    std::vector<TestFamily> corrections;
    /// How many times too large the interaction statistics of random pairs are; 1 where no excess is seen.
    std::optional<double> interaction_inflation;
    std::optional<EvidenceSummary> evidence{};
    /// Of a run of `replicate`. Its `data` and corrections are still those of the run that made the findings.
    std::optional<ReplicationSummary> replication{};
    std::string directory{};  ///< From which the arguments' relative paths start.
    std::string job{};        ///< Equal for runs that must give the same results. Their checkpoints carry it.
    /// The checksum of each table that the run saved, by name. Runs of release 0.1 have none.
    std::map<std::string, std::string> tables{};

    std::optional<MarginalSummary> marginal{};
    std::optional<GeneSummary> genes{};
    std::optional<ExposureSummary> exposure{};
    std::optional<MetaSummary> meta{};

    bool is_continued_by(const std::string& job_id) const {
        return state != RunState::Finished && !job.empty() && job == job_id;
    }
};

}  // namespace interloci
