#pragma once

#include <QPushButton>

namespace interloci::ui {

/// A large button with a title and a few lines of plain text.
class CardButton : public QPushButton {
    Q_OBJECT
public:
    CardButton(const QString& name, const QString& title, const QString& details);

    // A button sizes itself by its own text; this one by its layout, as a plain widget does.
    // NOLINTBEGIN(bugprone-parent-virtual-call)
    QSize sizeHint() const override { return QWidget::sizeHint(); }
    QSize minimumSizeHint() const override { return QWidget::minimumSizeHint(); }
    // NOLINTEND(bugprone-parent-virtual-call)
};

}  // namespace interloci::ui
