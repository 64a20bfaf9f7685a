#pragma once

#include <map>
#include <span>
#include <vector>

#include "core/ranking/second_stage/set_growth.h"

namespace interloci {

/// What the second stage has to say of one SNP: how many nats of evidence each metric adds.
struct SetEvidence {
    Index snp = 0;
    double attention = 0;
    double gradient = 0;
};

/// The second stage's sets with their weights, between trainings.
class SetNetwork {
public:
    SetNetwork(const SplitStudy& study, long seed);

    bool is_empty() const { return sets_.empty(); }

    /// Takes in those of `grown` that it lacks, with no effect on any prediction yet. Returns whether there
    /// were any.
    bool extend(std::span<const GrownSet> grown);

    /// `additive` predicts every sample.
    SetTrainingRequest request(std::span<const double> additive, int epochs) const;
    void set_weights(std::vector<LearnedSet> trained) { sets_ = std::move(trained); }

    /// What the sets add to the additive model's prediction of each sample.
    std::vector<double> outputs() const;

    /// The strongest pairs first.
    std::vector<AttentionCell> attention_map() const;
    /// The likeliest first.
    std::vector<AttendedSet> described_sets() const;
    /// Of each member of a set. `support` is that of NetworkParts.
    std::vector<SetEvidence> evidence(const std::map<Index, double>& support) const;

private:
    /// Members × members, with 0 on the diagonal.
    std::vector<std::vector<double>> attention_within(std::size_t set) const;

    const SplitStudy& study_;
    long seed_;
    Random random_;
    std::vector<GrownSet> grown_;
    std::vector<LearnedSet> sets_;
    std::vector<SetCalls> calls_;           ///< Of all samples.
    std::vector<SetCalls> measured_calls_;  ///< Of enough training samples to measure attention in.
};

}  // namespace interloci
