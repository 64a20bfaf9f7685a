#pragma once

#include <cstdint>
#include <functional>
#include <optional>
#include <string>
#include <string_view>
#include <variant>
#include <vector>

#include "core/base/error.h"

namespace interloci {

/// How far one task has come. A step of an analysis is one task or several.
struct TaskProgress {
    std::string step;  ///< Such as "qc", "pairs" or "report"; for a command of one step, its name.
    Message task;      ///< For people: "Searching sets of 3 SNPs".
    double fraction = 0;
    std::optional<double> seconds_left;
};

/// The SNP that draws the most attention in a stretch of neighbours.
struct AttentionPeak {
    std::string snp;
    std::string chrom;
    std::int64_t pos = 0;
    int partition = 0;     ///< From 1.
    double attention = 0;  ///< On the model's own scale.
};

/// What a model attends to after an epoch, in a size that does not grow with its SNPs.
struct EpochAttention {
    int epochs = 0;  ///< That the model trains for.
    int partitions = 0;
    int combination_size = 0;
    std::vector<AttentionPeak> peaks{};  ///< In map order, of the same stretches after every epoch.
    /// What each combination of partitions, in lexical order, multiplies a SNP's attention by.
    std::vector<double> combination_factors{};
};

/// How much two SNPs attend to each other in the second stage; also a row of attention_map.tsv.
struct AttentionCell {
    std::string snp1;
    std::string chrom1;
    std::int64_t pos1 = 0;
    std::string snp2;
    std::string chrom2;
    std::int64_t pos2 = 0;
    /// The typical size of what the two add to a prediction only together: in log odds, or in standard
    /// deviations of a measurement.
    double attention = 0;
};

/// The name of the second stage's model, where the first stage's have a chromosome's.
inline constexpr std::string_view second_stage_model = "stage-2";

/// One model's losses after one epoch; also a row of training.tsv. Test values are NaN with no test samples.
struct TrainingEpoch {
    std::string chrom;  ///< "all" for a model of the whole genome.
    long seed = 0;
    int epoch = 0;  ///< From 1.
    double train_loss = 0;
    double test_loss = 0;
    double test_score = 0;  ///< AUC, or R² for a quantitative trait.
    /// Only in the events of the first seed's models, and in no table.
    std::optional<EpochAttention> attention{};
    std::vector<AttentionCell> attention_map{};  ///< In its place, in those of the second stage.
};

/// A sentence for the user. Warnings are also kept in the study and printed in the report.
struct Notice {
    bool is_warning = false;
    Message text;
};

/// A step's tables are saved, and the study can be read again.
struct StepSaved {
    std::string step;
};

/// The last event of a job that ended well; a failed job ends with a Problem.
struct JobFinished {
    std::vector<std::string> outputs;  ///< Paths for the user, the most useful last.
    double seconds = 0;
    double peak_megabytes = 0;
};

using ProgressEvent = std::variant<TaskProgress, TrainingEpoch, Notice, StepSaved, JobFinished, Problem>;
using ProgressSink = std::function<void(const ProgressEvent&)>;

/// The event as one line of JSON, with no line end: what `--progress json` prints.
std::string to_json_line(const ProgressEvent& event);

/// The event in a line made by to_json_line, or nothing for any other line.
std::optional<ProgressEvent> parse_json_line(std::string_view line);

}  // namespace interloci
