#include "core/steps/rank_step.h"

#include <algorithm>
#include <iterator>
#include <span>
#include <unordered_map>
#include <utility>

#include "core/background/family_likeness.h"
#include "core/base/checksum.h"
#include "core/base/memory_budget.h"
#include "core/loading/structure_cost.h"
#include "core/plan/step_settings.h"
#include "core/ranking/families.h"
#include "core/ranking/ranking_estimate.h"
#include "core/ranking/training_work.h"
#include "core/steps/qc_step.h"
#include "core/study/tables/step_tables.h"

namespace interloci {
namespace {

/// The guided search's sets, and those of the second stage that are more likely real than not.
std::vector<SnpSet> sets_to_test(const Ranking& ranking) {
    std::vector<SnpSet> sets;
    std::ranges::transform(ranking.guided_sets, std::back_inserter(sets), &GuidedSet::snps);
    for (const AttendedSet& set :
         ranking.interactions ? ranking.interactions->sets : std::vector<AttendedSet>()) {
        if (set.is_probable()) {
            sets.push_back(set.snps);
        }
    }
    return sets;
}

class RankStep final : public AnalysisStep {
public:
    using AnalysisStep::AnalysisStep;

    void check() override {
        MemoryBudget::require(size_ranking(cohort(), ranking_settings(plan_), runner_).memory_bytes,
                              Message::tr("The ranking"));
    }

    Estimate estimate() override {
        // In a whole run the single-SNP tests are the QC step's.
        Estimate whole = plan_.command() == Command::Rank ? estimate_single_snps(context_) : Estimate();
        if (cohort().background && has_second_stage(plan_[option::method])) {
            whole.seconds +=
                plan_[option::seeds] *
                StructureCost(cohort().genotypes, cohort().variants, runner_)
                    .background_fit(usual_model(cohort().trait.kind),
                                    cohort().covariates.size() + cohort().background->loci.size())
                    .seconds;
        }
        return whole += estimate_ranking(cohort(), ranking_settings(plan_), runner_);
    }

    void run(StudyWriter& study, const SecondsByTask& /*earlier_seconds*/) override {
        const GeneTable* genes = context_.input.gene_table();
        Ranking ranking = rank(single_snp_tests(context_, study.record()));
        write_rank_tables(study.folder(), ranking, genes);
        handover_.ranked_sets = sets_to_test(ranking);
        if (genes != nullptr) {
            handover_.ranking = std::move(ranking.rows);
        }
    }

    /// Each round of the second stage and of the guided search needs all results of the one before, so a
    /// shard can only train the first stage.
    void contribute() override {
        if (context_.role != ProcessRole::Shard || cohort().background) {
            handover_.single = scan_single_snps(cohort(), runner_, single_snp_settings(plan_));
        }
        if (context_.role == ProcessRole::Shard) {
            train_without_ranking(cohort(), settings(), runner_);
        } else {
            rank(handover_.single.rows);
        }
    }

    void restore(const std::filesystem::path& study) override {
        handover_.set_ranking(in_ranked_order(cohort(), read_study(study, Step::Rank).ranking.rows));
    }

private:
    RankingSettings settings() const {
        RankingSettings settings = ranking_settings(plan_);
        settings.background = handover_.single.predictions;
        settings.network = handover_.declared ? handover_.declared->network.get() : nullptr;
        return settings;
    }

    /// Where the filters have not sought relatives, the closest ones are sought here.
    std::vector<Index> families_to_hold_out() const {
        const auto& samples = context_.cohorts.samples();
        const std::optional<Relatives>& relatives = context_.input.relatives;
        return relatives ? find_families(samples, relatives->samples, relatives->pairs)
                         : find_families(samples, samples,
                                         close_pairs(cohort().genotypes, cohort().variants, runner_));
    }

    Ranking rank(const std::vector<SingleRow>& single) {
        RankingSettings whole = settings();
        if (has_second_stage(whole.method)) {
            whole.families = families_to_hold_out();
        }
        Ranking ranking = rank_snps(cohort(), single, whole, runner_);
        handover_.set_ranking(in_ranked_order(cohort(), ranking.rows));
        return ranking;
    }
};

}  // namespace

StepDefinition rank_step() {
    return {.step = Step::Rank,
            .number = 1,
            .commands = {Command::Run, Command::Rank},
            .tables = step_declaration(Step::Rank).tables,
            .divides_evenly = false,  // One model is one unit.
            .make = make_step<RankStep>};
}

std::vector<Index> in_ranked_order(const Cohort& cohort, const std::vector<RankingRow>& ranking) {
    std::unordered_map<std::string_view, Index> places;
    for (Index snp = 0; snp < cohort.variants.size(); ++snp) {
        places.emplace(cohort.variants[snp].id, snp);
    }
    std::vector<Index> ranked;
    for (const RankingRow& row : ranking) {
        if (const auto found = places.extract(row.snp)) {
            ranked.push_back(found.mapped());
        }
    }
    return ranked;
}

std::string ranking_checksum(const std::vector<Index>& ranked) {
    Checksum checksum;
    checksum.add(std::as_bytes(std::span(ranked)));
    return checksum.digest();
}

}  // namespace interloci
