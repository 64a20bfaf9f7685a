#include "ui/window/help_dialogs.h"

#include <QAction>
#include <QDialog>

#include "core/base/installation.h"
#include "ui/language/language.h"
#include "ui/models/plain_text.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/fact_list.h"
#include "ui/window/main_window.h"

namespace interloci::ui {
namespace {

void show_dialog(QWidget* window, const QString& title, QWidget* contents) {
    auto* dialog = new QDialog(window);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setWindowTitle(title);
    dialog->setMinimumWidth(dialog->fontMetrics().height() * 32);
    QPushButton* close = make_button(MainWindow::tr("Close"), "close_help", ButtonRole::Primary);
    dialog->setLayout(make_column({make_label(title, TextRole::Title), contents, make_row({{}, close})}, 14,
                                  {24, 20, 24, 16}));
    QObject::connect(close, &QPushButton::clicked, dialog, &QDialog::accept);
    dialog->open();
}

}  // namespace

void show_keys(QWidget* window) {
    FactList::Facts keys;
    for (const QAction* action : window->findChildren<QAction*>()) {
        if (!action->shortcut().isEmpty()) {
            keys.emplace_back(action->shortcut().toString(QKeySequence::NativeText),
                              action->iconText().remove(QChar(0x2026)));
        }
    }
    keys.emplace_back(QKeySequence(QKeySequence::Find).toString(QKeySequence::NativeText),
                      MainWindow::tr("Search a study"));
    keys.emplace_back(MainWindow::tr("Tab, Shift+Tab"), MainWindow::tr("The next field, or the one before"));
    keys.emplace_back(MainWindow::tr("Alt and a letter"),
                      MainWindow::tr("The field or button in which it is underlined"));
    keys.emplace_back(MainWindow::tr("Left, Right"), MainWindow::tr("Move a histogram's threshold"));
    auto* list = new FactList("keys");
    show_dialog(window, MainWindow::tr("Keys"), list);
    list->set_facts(keys);
}

void show_about(QWidget* window) {
    QString about = MainWindow::tr(
        "It finds SNPs that act together on a trait. It is for research, and not for "
        "diagnosis.\n\nIt is free software, under the GNU General Public License, version 3.");
    about += "\n\n" + translation_notice();
    show_dialog(window, MainWindow::tr("Interloci %1").arg(to_qstring(product_version())),
                make_label(about.trimmed()));
}

}  // namespace interloci::ui
