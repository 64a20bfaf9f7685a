#pragma once

#include <QListWidget>

#include "ui/forms/command_form.h"

namespace interloci::ui {

/// The form of `meta`.
class CohortsForm : public CommandForm {
    Q_OBJECT
public:
    CohortsForm();
    ~CohortsForm() override;

protected:
    bool is_ready() const override { return studies_->count() > 0; }

private:
    void follow_list();

    QListWidget* studies_;
    BackgroundTask suggesting_;
};

}  // namespace interloci::ui
