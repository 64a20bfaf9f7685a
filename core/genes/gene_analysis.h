#pragma once

#include <functional>
#include <optional>
#include <vector>

#include "core/evidence/checks/artefact_checks.h"
#include "core/genes/gene_rows.h"
#include "core/genes/group_scan.h"

namespace interloci {

/// Which genes and sets to test, and how.
struct GeneQuestion {
    std::vector<MappedGene> genes{};               ///< Those of a GeneMap.
    std::optional<std::vector<GeneEdge>> edges{};  ///< Empty for all pairs.
    std::vector<MappedGeneSet> sets{};
    bool has_shipped_sets = false;
    RegressionModel model{};
    /// The highest P that is listed. If it is empty, about 100,000 rows of each table would be by chance.
    std::optional<double> p_max{};
    int traits = 1;  ///< They share the significance level equally.
    const KernelSet* kernels = &portable_kernels;
    CheckSettings checks{};
};

struct GeneResults {
    std::vector<GeneTestRow> pairs;  ///< Both are best first.
    std::vector<GeneTestRow> sets;
    GeneSummary summary;
};

/// The most memory that a GeneAnalysis takes, with its results.
double gene_analysis_bytes(const Cohort& cohort, const GeneQuestion& question, std::size_t workers);

/// Gene × gene tests, and tests within and between gene sets, given the cohort's null model.
class GeneAnalysis {
public:
    /// Profiles the genes and the sets. The cohort and the question must outlive this.
    GeneAnalysis(const Cohort& cohort, const GeneQuestion& question, UnitRunner& runner);

    /// Two portable tasks, which are all that a shard does.
    void scan(UnitRunner& runner);

    /// After scan(): corrects the tests, and checks and grades those that are significant.
    GeneResults results(UnitRunner& runner) const;

    /// The most tests that scan() makes.
    double test_count() const;
    /// Of both tables, if nothing interacts.
    double likely_rows() const;

private:
    struct Part {
        std::vector<genes::Group> groups;
        genes::GroupScanSettings settings;
        genes::GroupScan scan;
    };

    genes::ScoreModel make_model(UnitRunner& runner);
    std::vector<std::optional<Index>> keep_testable(
        Part& part, std::size_t most_snps, const std::function<std::vector<Index>(std::size_t)>& snps_of,
        UnitRunner& runner);
    void choose_genes(UnitRunner& runner);
    void choose_sets(UnitRunner& runner);
    std::vector<GeneTestRow> rows_of(const Part& part) const;

    const Cohort& cohort_;
    const GeneQuestion& question_;
    std::vector<SingleRow> single_;  ///< Empty under a background, whose strong loci are in it already.
    genes::ScoreModel model_;
    Part genes_;
    Part sets_;
    long mhc_genes_ = 0;
    long thinned_groups_ = 0;
};

}  // namespace interloci
