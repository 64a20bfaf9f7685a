#pragma once

#include <optional>

#include "ui/wording/wording.h"

// How much interactions add to the prediction of held-out samples.
namespace interloci::ui {

/// Null unless the study's ranking had a second stage, and test samples that could score it.
const PredictionGain* prediction_gain_of(const StudyResults& study);

/// "Interactions improve the prediction", if the gain's interval lies above 0.
QString gain_headline(const PredictionGain& prediction);

/// Sentences with both models' scores and the gain.
QString gain_text(const StudyResults& study, const PredictionGain& prediction);

/// A row for each model and one for the gain: its name, its score, and the two ends of the interval.
std::vector<QStringList> gain_rows(const PredictionGain& prediction);
QStringList gain_headings(const PredictionGain& prediction);

/// How to read the SNP × SNP map.
QString attention_map_caption();

}  // namespace interloci::ui
