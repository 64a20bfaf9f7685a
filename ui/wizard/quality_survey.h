#pragma once

#include <QTimer>
#include <memory>

#include "core/loading/quality_preview.h"
#include "ui/forms/plan_draft.h"
#include "ui/jobs/cancellable_task.h"

namespace interloci::ui {

/// Keeps a preview of the quality filters in step with a draft, off the window's thread. The genotypes are
/// read once, and again only when other data are chosen.
class QualitySurvey : public QObject {
    Q_OBJECT
public:
    explicit QualitySurvey(const PlanDraft& draft);

    /// It works only while someone looks, since the first read may be long.
    void set_wanted(bool is_wanted);

    /// Both are null until the data have been read. The preview may be of earlier thresholds.
    const UnfilteredData* data() const { return data_.get(); }
    const QualityPreview* preview() const { return preview_ ? &*preview_ : nullptr; }
    bool is_current() const { return is_current_; }
    /// Why the data could not be read.
    const std::optional<Problem>& problem() const { return problem_; }

Q_SIGNALS:
    void changed();

private:
    void follow(const OptionDeclaration& option);
    void survey();

    const PlanDraft& draft_;
    bool is_wanted_ = false;
    bool is_current_ = false;
    std::shared_ptr<const UnfilteredData> data_;
    std::optional<QualityPreview> preview_;
    std::optional<Problem> problem_;
    QTimer pause_;
    CancellableTask task_;
};

}  // namespace interloci::ui
