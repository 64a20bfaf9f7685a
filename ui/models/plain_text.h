#pragma once

#include <QString>
#include <string>
#include <string_view>
#include <vector>

namespace interloci::ui {

/// From UTF-8.
QString to_qstring(std::string_view text);
QStringList to_qstrings(const std::vector<std::string>& texts);

/// A tooltip that shows `text` letter for letter. Qt would take a bare name such as "<b>rs1" for markup.
QString plain_tooltip(const QString& text);

}  // namespace interloci::ui
