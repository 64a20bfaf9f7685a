#pragma once

#include <cstdint>
#include <functional>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "core/genotype/dataset.h"

namespace interloci {

/// `value` is what the step measured, if it measures anything.
struct RemovedSample {
    std::string family_id;
    std::string id;
    std::optional<double> value;
};

struct RemovedSnp {
    std::string id;
    std::string chrom;
    std::int64_t pos = 0;
    std::optional<double> value;
};

/// A row of qc.tsv: one step, and what is left after it.
struct FilterResult {
    /// "input", the name of a filter's option, "differential-missingness", or "trait" and "covariates" for
    /// the samples that lack those.
    std::string step;
    std::optional<double> threshold;
    long samples_removed = 0;
    long snps_removed = 0;
    long samples = 0;
    long snps = 0;
    Message note;  ///< A sentence on what the step does, or on why it was left off.
    /// In file order. They are saved in tables of their own, and not read back from a study.
    std::vector<RemovedSample> sample_list{};
    std::vector<RemovedSnp> snp_list{};
};

/// What a step measured for a sample or a SNP.
using Measure = std::function<double(Index)>;

/// Lists and counts in `step` those of `before` that are not in `after`. Both ascend.
void list_removed_samples(FilterResult& step, const Dataset& dataset, std::span<const Index> before,
                          std::span<const Index> after, const Measure& measure = {});
void list_removed_snps(FilterResult& step, const Dataset& dataset, std::span<const Index> before,
                       std::span<const Index> after, const Measure& measure = {});

/// Drops all but `kept` from the dataset, and returns the step that says so.
FilterResult keep_samples_as_step(Dataset& dataset, std::span<const Index> kept, std::string name,
                                  Message note, const Measure& measure = {});
FilterResult keep_snps_as_step(Dataset& dataset, std::span<const Index> kept, std::string name, Message note,
                               const Measure& measure = {});

/// For sentences: "1 sample", "2,444 SNPs".
Message samples_phrase(std::size_t count);
Message snps_phrase(std::size_t count);

/// Those of `items` that are not `listed`. Both ascend.
std::vector<Index> all_but(std::span<const Index> items, std::span<const Index> listed);

}  // namespace interloci
