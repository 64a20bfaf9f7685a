#pragma once

#include <QString>

#include "core/study/study_results.h"

// The outcome of an exposure scan or a meta-analysis in words, for the window and the report alike.
namespace interloci::ui {

struct Verdict {
    bool is_significant = false;
    QString headline;
    QString text;
};

/// The study must have that step.
Verdict exposure_verdict(const StudyResults& study);
Verdict meta_verdict(const StudyResults& study);

}  // namespace interloci::ui
