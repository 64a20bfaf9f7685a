#include "ui/views/parts/view_parts.h"

#include <QMessageBox>

#include "ui/language/core_text.h"
#include "ui/models/plain_text.h"
#include "ui/widgets/message_bar.h"

namespace interloci::ui {
namespace {

MessageBar* bar_of(QWidget* source) {
    for (; source != nullptr; source = source->parentWidget()) {
        if (auto* bar = source->findChild<MessageBar*>(view_message_name, Qt::FindDirectChildrenOnly)) {
            return bar;
        }
    }
    return nullptr;
}

void open_dialog(QWidget* source, QMessageBox::Icon icon, const QString& message) {
    auto* box = new QMessageBox(icon, {}, message, QMessageBox::Ok, source);
    box->setTextFormat(Qt::PlainText);
    box->setAttribute(Qt::WA_DeleteOnClose);
    box->open();
}

}  // namespace

QToolButton* make_tool_button(const QString& text, const char* name, const QString& help) {
    auto* button = new QToolButton;
    button->setText(text);
    button->setObjectName(name);
    button->setAutoRaise(true);
    button->setAccessibleName(help);
    button->setToolTip(plain_tooltip(help));
    button->setPopupMode(QToolButton::InstantPopup);
    button->setStyleSheet(QStringLiteral(
        "QToolButton { color: palette(highlight); border: 1px solid transparent; border-radius: 5px; "
        "padding: 3px 4px; }"
        "QToolButton:hover, QToolButton:focus, QToolButton:checked { border-color: palette(highlight); }"
        "QToolButton:disabled { color: gray; }"
        "QToolButton[autoRaise=false] { background: palette(base); border-color: palette(highlight); }"
        "QToolButton::menu-indicator { image: none; }"));
    return button;
}

QTabWidget* make_tabs(const char* name) {
    auto* tabs = new QTabWidget;
    tabs->setObjectName(name);
    return tabs;
}

QWidget* add_tab(QTabWidget* tabs, const QString& title, QLayout* layout) {
    auto* page = new QWidget;
    layout->setContentsMargins(0, 6, 0, 0);
    page->setLayout(layout);
    tabs->addTab(page, title);
    return page;
}

void tell(QWidget* source, const QString& message) {
    if (MessageBar* bar = bar_of(source)) {
        bar->show_message(MessageBar::Tone::Info, message);
    } else {
        open_dialog(source, QMessageBox::Information, message);
    }
}

void tell(QWidget* source, const Problem& problem) {
    if (MessageBar* bar = bar_of(source)) {
        bar->show_problem(problem);
    } else {
        open_dialog(source, QMessageBox::Warning, problem_text(problem));
    }
}

}  // namespace interloci::ui
