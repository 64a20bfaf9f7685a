#pragma once

#include <span>
#include <string>
#include <vector>

#include "core/evidence/candidate_tests.h"
#include "core/loading/cohorts.h"
#include "core/loading/input_loading.h"
#include "core/study/study_writer.h"

namespace interloci {

/// Gathers a run's candidates as its steps go, and at the end turns them into findings.
class EvidenceStep {
public:
    /// Reads the list of genes, and adds it to the input's files. Throws unless the plan can be carried out.
    EvidenceStep(const AnalysisPlan& plan, LoadedInput& input);

    void take_ranking(Ranking ranking);
    void nominate(std::vector<SnpSet> sets);

    /// Tests and grades the candidates, and saves the step's tables. `single` is in file order.
    void run(const Cohorts& cohorts, std::span<const SingleRow> single, StudyWriter& study,
             UnitRunner& runner);

private:
    int last_order(const RunRecord& record) const;
    void nominate_guided_sets(const RunRecord& record);
    void save_genes(const std::vector<Finding>& findings, const StudyWriter& study, UnitRunner& runner) const;

    const AnalysisPlan& plan_;
    const LoadedInput& input_;
    std::vector<std::string> gene_names_;
    std::vector<RankingRow> ranking_;
    std::vector<GuidedSet> guided_sets_;
    std::vector<SnpSet> candidates_;
};

}  // namespace interloci
