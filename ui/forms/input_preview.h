#pragma once

#include <bitset>

#include "core/loading/input_preview.h"
#include "core/plan/examples.h"
#include "ui/forms/plan_draft.h"
#include "ui/jobs/cancellable_task.h"

namespace interloci::ui {

/// Reads the files that a draft names, off the window's thread, whenever they change.
class InputPreview : public QObject {
    Q_OBJECT
public:
    /// The parts of the facts. Only those that a change touches are read again.
    enum Part : unsigned { Files, TraitValues, Covariates, Genome };

    explicit InputPreview(const PlanDraft& draft);

    bool is_reading() const { return task_.is_busy(); }
    bool is_reading(Part part) const { return is_reading() && stale_[part]; }
    const InputFacts& facts() const { return facts_; }

    /// Null when the user's own files are chosen.
    const Example* example() const;

    /// The draft's, or else the example's; empty if neither has one.
    QString build() const;
    QString trait_file() const;

    /// The fileset's name, less its folder and extension; empty while there is none.
    QString fileset_name() const;

Q_SIGNALS:
    /// Reading has begun or ended.
    void changed();

private:
    void follow(const OptionDeclaration& option);

    const PlanDraft& draft_;
    InputFacts facts_;
    std::bitset<4> stale_;
    CancellableTask task_;
};

}  // namespace interloci::ui
