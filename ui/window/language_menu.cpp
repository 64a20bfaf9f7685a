#include "ui/window/language_menu.h"

#include <QActionGroup>
#include <QSettings>

#include "ui/language/language.h"

namespace interloci::ui {
namespace {

constexpr const char* language_key = "language";

}  // namespace

QString preferred_language() {
    const QString chosen = QSettings().value(language_key).toString();
    return chosen.isEmpty() ? language_of(QLocale()) : chosen;
}

LanguageMenu::LanguageMenu(QWidget* parent) : QMenu(tr("&Language"), parent) {
    auto* group = new QActionGroup(this);
    const auto offer = [&](const QString& label, const QString& code) {
        QAction* action = addAction(label, this, [this, code] {
            QSettings().setValue(language_key, code);
            if (preferred_language() != current_language()) {
                Q_EMIT changed();
            }
        });
        action->setObjectName("language_" + code);
        action->setCheckable(true);
        action->setChecked(QSettings().value(language_key).toString() == code);
        group->addAction(action);
    };
    offer(tr("As the system"), {});
    addSeparator();
    for (const Language& language : languages) {
        const QString name = QString::fromUtf8(language.name);
        offer(&language == &languages.front() ? name : tr("%1 (model-translated)").arg(name), language.code);
    }
}

}  // namespace interloci::ui
