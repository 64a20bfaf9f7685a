#pragma once

#include <QString>
#include <map>
#include <string>
#include <vector>

#include "core/study/study_results.h"

namespace interloci::ui {

/// Whether the first stage's models predict the trait in samples that they were not trained on.
struct Learning {
    /// Those whose best test score beats chance, allowing for every chromosome and epoch; best first.
    std::vector<std::string> chromosomes;
    /// A few plain sentences that say so, or that nothing was learned, or that no model was trained.
    QString text;
};

/// The score of a model that knows nothing: an AUC of 0.5, or an R² of 0.
inline double chance_score(TraitKind kind) {
    return kind == TraitKind::CaseControl ? 0.5 : 0;
}

/// For each chromosome with test scores, the highest that their mean over seeds reached in any epoch.
std::map<std::string, double> best_test_scores(const std::vector<TrainingEpoch>& training);

/// The mean of a measure in each epoch, over all models or those of one chromosome.
std::map<int, double> mean_curve(const std::vector<TrainingEpoch>& rows, double TrainingEpoch::* measure,
                                 const std::string& chrom = {});

Learning assess_learning(const StudyResults& study);

/// To follow a sentence on a prediction: a space and a warning, if the ranking did not allow for structure
/// that the data show. Otherwise empty.
QString caveat_on_structure(const StudyResults& study);

}  // namespace interloci::ui
