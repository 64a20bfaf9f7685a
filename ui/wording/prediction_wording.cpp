#include "ui/wording/prediction_wording.h"

#include <cmath>

namespace interloci::ui {
namespace {

/// To three decimal places.
QString score_text(double score) {
    const double rounded = std::round(1000 * score) / 1000;
    const double size = std::abs(rounded);
    return number_text(rounded, size < 0.01 ? 1 : size < 0.1 ? 2 : size < 1 ? 3 : 4);
}

QString with_interval(const ScoreInterval& score) {
    return Words::tr("%1 (95% interval %2 to %3)")
        .arg(score_text(score.value), score_text(score.low), score_text(score.high));
}

TraitKind kind_of(const PredictionGain& prediction) {
    return prediction.measure == "auc" ? TraitKind::CaseControl : TraitKind::Quantitative;
}

}  // namespace

const PredictionGain* prediction_gain_of(const StudyResults& study) {
    const std::optional<LearnedInteractions>& learned = study.ranking.interactions;
    return learned && learned->prediction && !std::isnan(learned->prediction->gain.value)
               ? &*learned->prediction
               : nullptr;
}

QString gain_headline(const PredictionGain& prediction) {
    if (prediction.shows_loss()) {
        return Words::tr("The model's interactions make the prediction worse, so they are probably noise");
    }
    return prediction.shows_gain() ? Words::tr("Interactions improve the prediction")
                                   : Words::tr("Interactions do not measurably improve the prediction");
}

QString gain_text(const StudyResults& study, const PredictionGain& prediction) {
    QStringList text{
        (kind_of(prediction) == TraitKind::CaseControl
             ? Words::tr("In %1 held-out samples the AUC is %2 with interactions, and %3 from the SNPs' "
                         "separate effects: a gain of %4. Chance gives an AUC of 0.5.")
             : Words::tr("In %1 held-out samples R² is %2 with interactions, and %3 from the SNPs' separate "
                         "effects: a gain of %4."))
            .arg(count_text(prediction.samples), score_text(prediction.transformer.value),
                 score_text(prediction.additive.value), with_interval(prediction.gain))};
    if (kind_of(prediction) == TraitKind::Quantitative) {
        text << Words::tr("R² is that of the trait's normal scores.");
    }
    if (prediction.families < prediction.samples) {
        text << Words::tr(
            "Relatives were held out together, except in families of over a twentieth of the samples.");
    }
    if (const RunRecord* run = study.run_of(Step::Rank); run != nullptr && !run->data.covariates.empty()) {
        text << Words::tr("What the covariates predict is not counted.");
    }
    return text.join(u' ');
}

std::vector<QStringList> gain_rows(const PredictionGain& prediction) {
    const auto row = [](const QString& name, const ScoreInterval& score) {
        return QStringList{name, score_text(score.value), score_text(score.low), score_text(score.high)};
    };
    return {row(Words::tr("The SNPs' separate effects"), prediction.additive),
            row(Words::tr("With interactions"), prediction.transformer),
            row(Words::tr("Gain"), prediction.gain)};
}

QStringList gain_headings(const PredictionGain& prediction) {
    return {Words::tr("Model"), test_score_label(kind_of(prediction)), Words::tr("95% interval from"),
            Words::tr("95% interval to")};
}

QString attention_map_caption() {
    return Words::tr(
        "A cell shows how much two SNPs move the prediction together, beyond what each does alone. Cells "
        "that are only outlined are probably chance. Each SNP's chromosome follows its name.");
}

}  // namespace interloci::ui
