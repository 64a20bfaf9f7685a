#pragma once

#include "ui/forms/command_form.h"

namespace interloci::ui {

/// The form of a command that writes files and no study: `power`, `simulate` or `import`.
class ToolForm : public CommandForm {
    Q_OBJECT
public:
    /// With the folder of a study as `like`, the files are written into it, and simulated studies get its
    /// size.
    explicit ToolForm(Command command, const QString& like = {});

protected:
    void showEvent(QShowEvent* showing) override;

private:
    /// Moves on to a name that is still free, unless the user has given their own.
    void suggest_name();
    void take_size_of(const QString& study);

    QString folder_;
    QString suggested_;
    BackgroundTask suggesting_;
    BackgroundTask reading_;
};

}  // namespace interloci::ui
