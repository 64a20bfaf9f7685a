#include "ui/widgets/disclosure.h"

#include <QTimer>

#include "ui/widgets/controls.h"

namespace interloci::ui {
namespace {

/// As much of it as fits, from its top.
void scroll_into_view(QWidget* part) {
    for (QWidget* around = part->parentWidget(); around != nullptr; around = around->parentWidget()) {
        if (auto* area = qobject_cast<QScrollArea*>(around)) {
            const int top = part->mapTo(area->widget(), QPoint()).y();
            area->ensureVisible(0, top + part->height(), 0, 8);
            area->ensureVisible(0, top, 0, 8);
            return;
        }
    }
}

}  // namespace

Disclosure::Disclosure(const QString& label, const char* name, QLayout* contents)
    : button_(make_button(label, name, ButtonRole::Quiet)) {
    auto* drawer = new QWidget;
    drawer->setLayout(contents);
    button_->setCheckable(true);
    setLayout(make_column({make_row({button_, {}}), drawer}, 8));
    const auto show_state = [this, drawer](bool is_open) {
        drawer->setVisible(is_open);
        button_->setIcon(QIcon(is_open ? "icons:chevron_up.svg" : "icons:chevron_down.svg"));
    };
    connect(button_, &QPushButton::toggled, this, show_state);
    // What opens below the window's edge would otherwise seem not to have opened.
    connect(button_, &QPushButton::clicked, this, [this](bool is_open) {
        if (is_open) {
            QTimer::singleShot(50, this, [this] { scroll_into_view(this); });
        }
    });
    show_state(false);
}

}  // namespace interloci::ui
