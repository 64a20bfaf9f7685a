#pragma once

#include <QPushButton>

namespace interloci::ui {

/// A button that opens and shuts what only experts need. It starts shut.
class Disclosure : public QWidget {
    Q_OBJECT
public:
    /// `name` is the button's object name.
    Disclosure(const QString& label, const char* name, QLayout* contents);

    void open() { button_->setChecked(true); }

private:
    QPushButton* button_;
};

}  // namespace interloci::ui
