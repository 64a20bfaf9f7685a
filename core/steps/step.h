#pragma once

#include <filesystem>
#include <map>
#include <memory>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "core/background/leave_one_out.h"
#include "core/base/estimate.h"
#include "core/evidence/candidate_tests.h"
#include "core/loading/cohorts.h"
#include "core/loading/input_loading.h"
#include "core/plan/plan.h"
#include "core/study/study_writer.h"

// The interface of a step of an analysis. step_list.cpp lists the steps, and core/pipeline drives them.
namespace interloci {

/// What a step hands to the steps after it.
struct Handover {
    SingleSnpScan single;                    ///< Read it through single_snp_tests() (qc_step.h).
    std::vector<Index> ranked;               ///< The SNPs that a shortlist is drawn from, best first.
    std::vector<RankingRow> ranking;         ///< Kept only if there are genes to rank.
    std::vector<SnpSet> ranked_sets;         ///< What the ranking's second stage and guided search found.
    std::optional<DeclaredSearch> declared;  ///< Of --set-a or --network, from before any step is checked.
    SnpSet leads;  ///< Whose pairs have families of their own. Only the process that writes a whole run has
                   ///< them.
    std::vector<SnpSet> candidates;  ///< Sets of SNPs for the evidence step to test and grade.

    void set_ranking(std::vector<Index> best_first) {
        ranked = std::move(best_first);
        if (declared) {
            declared->narrow(ranked);
        }
    }
};

/// What this process does for the job.
enum class ProcessRole {
    DryRun,  ///< Its components and background may be stand-ins, and its job's ID is then not the true one.
    Submitter,  ///< Estimates the job for --submit.
    Writer,     ///< Writes the study, alone or as MPI's coordinator.
    Shard,      ///< Saves its share of the units, and never sees the others' results.
    MpiWorker,  ///< Gets the others' results where PortableWork::feeds_later_work().
};

/// What the steps of one process share. It outlives them.
struct StepContext {
    const AnalysisPlan& plan;
    ProcessRole role;
    LoadedInput& input;  ///< Its dataset has moved into `cohorts`.
    Cohorts& cohorts;
    /// Each PortableWork that a step gives it is a task, which is checkpointed, sharded and shared with MPI.
    UnitRunner& runner;
    Handover handover{};
};

/// By the number of a step's task, the time that earlier processes spent on its saved units.
using SecondsByTask = std::map<int, double>;

/// check() is called for all steps first. Then, by the process's role, estimate(), run() or contribute() is
/// called for each in turn. All may throw Error.
class AnalysisStep {
public:
    explicit AnalysisStep(StepContext& context)
        : context_(context), plan_(context.plan), runner_(context.runner), handover_(context.handover) {}
    virtual ~AnalysisStep() = default;

    /// Throws unless the step can be done on these data. It writes nothing. A step reads any file of its own
    /// here, and adds it to the input's files.
    virtual void check() {}

    /// From a short trial. No earlier step has run.
    virtual Estimate estimate() = 0;

    /// Writes the step's tables into study.folder(), and its facts into study.record().
    virtual void run(StudyWriter& study, const SecondsByTask& earlier_seconds) = 0;

    /// Gives the runner the same tasks as run() does, in the same order, and writes nothing. It may leave out
    /// the last of them.
    virtual void contribute() {}

    /// In a shard of stage 2: fills the handover from the tables that this step, of stage 1, has saved.
    virtual void restore(const std::filesystem::path& /*study*/) {}

    /// A checksum of whatever the step's tasks take from the handover. Saved units are used only if it is the
    /// same.
    virtual std::string subject() const { return {}; }

protected:
    /// The first trait's.
    const Cohort& cohort() const { return context_.cohorts.first(); }

    StepContext& context_;
    const AnalysisPlan& plan_;
    UnitRunner& runner_;
    Handover& handover_;
};

struct StepDefinition {
    Step step;  ///< Its name.
    /// Checkpoints are keyed by it, so it is unique and never changes. The list alone decides the order.
    int number = 0;
    CommandSet commands;
    /// All that it may write. The first is the one to show the user.
    std::vector<std::string_view> tables;
    /// 2 if its shards need the results of earlier steps, which `merge --first-stage` saves for them.
    int stage = 1;
    /// Whether N shards each take an Nth of its time, but for Estimate::unshared_seconds. If not, any shard
    /// or merge may need all of it.
    bool divides_evenly = true;
    std::unique_ptr<AnalysisStep> (*make)(StepContext&) = nullptr;
};

/// For StepDefinition::make.
template <class Implementation>
std::unique_ptr<AnalysisStep> make_step(StepContext& context) {
    return std::make_unique<Implementation>(context);
}

}  // namespace interloci
