#pragma once

#include <QMenu>

namespace interloci::ui {

/// The code of the language that the user chose, or else the locale's.
QString preferred_language();

/// Offers the languages, and remembers the choice.
class LanguageMenu : public QMenu {
    Q_OBJECT
public:
    explicit LanguageMenu(QWidget* parent);

Q_SIGNALS:
    /// preferred_language() is no longer the one in use.
    void changed();
};

}  // namespace interloci::ui
