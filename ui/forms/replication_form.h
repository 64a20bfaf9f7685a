#pragma once

#include "ui/forms/command_form.h"

namespace interloci::ui {

/// Asks for a second cohort in which to test a study's findings.
class ReplicationForm : public CommandForm {
    Q_OBJECT
public:
    explicit ReplicationForm(const QString& study);

private:
    BackgroundTask reading_;
};

}  // namespace interloci::ui
