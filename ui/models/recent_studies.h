#pragma once

#include <QStringList>

// The list is kept in the application's settings.
namespace interloci::ui {

/// The folders of the last few studies opened, newest first.
QStringList recent_studies();

void remember_study(const QString& folder);
void forget_study(const QString& folder);

}  // namespace interloci::ui
