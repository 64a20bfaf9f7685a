#pragma once

#include <QLocale>
#include <QString>
#include <QTranslator>

#include "core/base/languages.h"

namespace interloci::ui {

/// The code of the first of the locale's languages that we have, or "en".
QString language_of(const QLocale& locale);

/// Installs interloci_<language>.qm from `folder` for the locale, with Qt's own translation of its dialogs.
/// Returns false, and leaves everything in English, where there is no such file.
bool install_translations(const QLocale& locale, const QString& folder);

/// Translates all text that is made from now on, Qt's own dialogs included. It needs an application object,
/// and lasts as long as that does. English stays where the catalogue is missing.
void use_language(const QString& code);

QString current_language();

/// Null in English.
const QTranslator* current_catalogue();

/// Says that a model made the translation. Empty in English.
QString translation_notice();

/// Puts the language's own mark in place of the commas of "1,234,567.8". The point stays in every language,
/// as it does in the tables and the options.
QString with_local_grouping(QString number);

}  // namespace interloci::ui
