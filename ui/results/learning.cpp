#include "ui/results/learning.h"

#include <QStringList>
#include <algorithm>
#include <cmath>

#include "core/base/text.h"
#include "ui/results/study_queries.h"
#include "ui/wording/adjustment_wording.h"
#include "ui/wording/wording.h"

namespace interloci::ui {
namespace {

/// The chance that a model which knows nothing scores this well on the test samples. An AUC is a rank-sum
/// statistic. An R² is at most the squared correlation of prediction and trait, whose Fisher's z is normal.
double chance_of(double score, const DataSummary& data, double test_fraction) {
    const double samples = test_fraction * data.samples;
    const double cases = test_fraction * data.cases;
    double z = 0;
    if (data.trait_kind == TraitKind::CaseControl) {
        z = (score - 0.5) * std::sqrt(12 * cases * (samples - cases) / (samples + 1));
    } else if (samples > 3) {
        z = std::atanh(std::sqrt(std::clamp(score, 0.0, 1.0))) * std::sqrt(samples - 3);
    }
    return 0.5 * std::erfc(z / std::numbers::sqrt2);
}

QString learned_text(const std::vector<std::string>& learned, const std::map<std::string, double>& scores,
                     TraitKind kind) {
    const QString best =
        Words::tr("%1 of %2, where chance gives %3")
            .arg(kind == TraitKind::CaseControl ? Words::tr("an AUC") : Words::tr("an R²"),
                 number_text(scores.at(learned.front()), 2), number_text(chance_score(kind), 1));
    if (scores.size() == 1) {
        return Words::tr("The model predicts the trait in samples that it was not trained on, with %1.")
            .arg(best);
    }
    return Words::tr(
               "In samples kept out of training, %1 of the %2 models predicted the trait better than chance. "
               "The best (%3) reached %4.")
        .arg(count_text(learned.size()), count_text(scores.size()), chromosome_label(learned.front()), best);
}

QString unlearned_text(double test_samples, bool has_second_stage) {
    return (has_second_stage
                ? Words::tr(
                      "No model of the first stage predicts the trait better than chance in the %1 or so "
                      "samples kept for testing. Such a model sees only the effects of single SNPs.")
                : Words::tr(
                      "No model predicts the trait better than chance in the %1 or so samples kept for "
                      "testing, once the number of models and epochs is allowed for. The ranking may still "
                      "point to real SNPs, but nothing here vouches for it."))
        .arg(count_text(test_samples));
}

}  // namespace

std::map<std::string, double> best_test_scores(const std::vector<TrainingEpoch>& training) {
    std::map<std::pair<std::string, int>, std::pair<double, int>> sums;
    for (const TrainingEpoch& row : training) {
        if (std::isfinite(row.test_score)) {
            auto& [sum, seeds] = sums[{row.chrom, row.epoch}];
            sum += row.test_score;
            ++seeds;
        }
    }
    std::map<std::string, double> best;
    for (const auto& [key, total] : sums) {
        const double mean = total.first / total.second;
        double& highest = best.try_emplace(key.first, mean).first->second;
        highest = std::max(highest, mean);
    }
    return best;
}

std::map<int, double> mean_curve(const std::vector<TrainingEpoch>& rows, double TrainingEpoch::* measure,
                                 const std::string& chrom) {
    std::map<int, double> means;
    std::map<int, int> counts;
    for (const TrainingEpoch& row : rows) {
        if (std::isfinite(row.*measure) && (chrom.empty() || row.chrom == chrom)) {
            double& mean = means[row.epoch];
            mean += (row.*measure - mean) / ++counts[row.epoch];
        }
    }
    return means;
}

Learning assess_learning(const StudyResults& study) {
    const std::vector<TrainingEpoch>& training = study.ranking.training;
    if (training.empty()) {
        return {{}, Words::tr("No model was trained.")};
    }
    const std::map<std::string, double> scores = best_test_scores(training);
    if (scores.empty()) {
        return {{},
                Words::tr("No samples were kept for testing, so what the models learned cannot be judged.")};
    }
    const DataSummary& data = data_of(study, Step::Rank);
    const double test_fraction =
        parse_number(option_of(study, Step::Rank, option::test_fraction)).value_or(0);
    const double looks =
        static_cast<double>(scores.size()) * std::ranges::max(training, {}, &TrainingEpoch::epoch).epoch;
    Learning learning;
    for (const auto& [chrom, score] : scores) {
        if (chance_of(score, data, test_fraction) * looks < 0.05) {
            learning.chromosomes.push_back(chrom);
        }
    }
    std::ranges::stable_sort(learning.chromosomes, std::greater{},
                             [&](const std::string& chrom) { return scores.at(chrom); });
    learning.text = learning.chromosomes.empty()
                        ? unlearned_text(test_fraction * data.samples, study.ranking.interactions.has_value())
                        : learned_text(learning.chromosomes, scores, data.trait_kind);
    if (!learning.chromosomes.empty()) {
        learning.text += caveat_on_structure(study);
    }
    return learning;
}

QString caveat_on_structure(const StudyResults& study) {
    const RunRecord* run = study.run_of(Step::Rank);
    return run != nullptr && is_inflated(run->data) && assumes_unrelated_samples(*run)
               ? u' ' + Words::tr(
                            "Relatives or ancestry alone can make a trait predictable, and the inflated "
                            "tests suggest that they play a part.")
               : QString();
}

}  // namespace interloci::ui
