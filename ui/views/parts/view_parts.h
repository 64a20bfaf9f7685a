#pragma once

#include <QBoxLayout>
#include <QTabWidget>
#include <QToolButton>
#include <optional>

#include "core/base/error.h"

// Small parts that the views share.
namespace interloci::ui {

/// A flat button for a row above or below a plot or a table. `help` names it for screen readers too.
QToolButton* make_tool_button(const QString& text, const char* name, const QString& help);

QTabWidget* make_tabs(const char* name);
/// Returns the page that holds `layout`.
QWidget* add_tab(QTabWidget* tabs, const QString& title, QLayout* layout);

/// The object name of the MessageBar that speaks for all the widgets within its parent.
inline constexpr const char* view_message_name = "view_message";

/// Says it in the nearest such bar, or with none, in a dialog.
void tell(QWidget* source, const QString& message);
void tell(QWidget* source, const Problem& problem);

}  // namespace interloci::ui
