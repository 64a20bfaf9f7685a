#pragma once

#include <QFrame>
#include <QLabel>
#include <QPushButton>
#include <optional>

#include "core/plan/plan.h"

namespace interloci::ui {

/// "Copy as command": a form's plan as the command line that does the same.
class CommandCard : public QFrame {
    Q_OBJECT
public:
    CommandCard();

    /// With no plan the card is hidden.
    void show_plan(const std::optional<AnalysisPlan>& plan);

private:
    QLabel* command_;
    QPushButton* copy_;
};

}  // namespace interloci::ui
