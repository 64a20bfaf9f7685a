#pragma once

#include <QWidget>

// Neither blocks, and each deletes itself.
namespace interloci::ui {

/// Lists the shortcuts of the window's menus, and the keys that need no menu.
void show_keys(QWidget* window);
void show_about(QWidget* window);

}  // namespace interloci::ui
