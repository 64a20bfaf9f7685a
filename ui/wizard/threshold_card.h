#pragma once

#include <QFrame>

#include "ui/forms/option_field.h"
#include "ui/widgets/histogram.h"
#include "ui/wizard/quality_survey.h"

namespace interloci::ui {

/// One quality filter: its field, its histogram with the threshold to drag, and how many fail it.
class ThresholdCard : public QFrame {
    Q_OBJECT
public:
    using Measures = std::vector<double> QualityPreview::*;

    ThresholdCard(PlanDraft& draft, const QualitySurvey& survey, const OptionDeclaration& option,
                  Measures measures);

    void refresh();

private:
    const FilterResult* step() const;
    std::optional<double> threshold() const;
    Histogram::Axis axis_for(const std::vector<double>& values) const;
    QString describe_failures(const std::vector<double>& values) const;

    const PlanDraft& draft_;
    const QualitySurvey& survey_;
    const OptionDeclaration& option_;
    Measures measures_;
    Histogram::Cut cut_;
    OptionField* field_;
    Histogram* histogram_;
    QLabel* count_;
};

}  // namespace interloci::ui
