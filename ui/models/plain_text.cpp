#include "ui/models/plain_text.h"

#include <QStringList>

namespace interloci::ui {

QString to_qstring(std::string_view text) {
    return QString::fromUtf8(text.data(), static_cast<qsizetype>(text.size()));
}

QStringList to_qstrings(const std::vector<std::string>& texts) {
    QStringList converted;
    for (const std::string& text : texts) {
        converted.append(to_qstring(text));
    }
    return converted;
}

QString plain_tooltip(const QString& text) {
    if (text.isEmpty()) {
        return {};
    }
    // Qt wraps markup into a narrow column, which suits sentences but not a few short facts.
    constexpr qsizetype longest_unwrapped_line = 70;
    bool wraps = false;
    for (const QString& line : text.split('\n')) {
        wraps = wraps || line.size() > longest_unwrapped_line;
    }
    return QStringLiteral("<p style='white-space:%1'>%2</p>")
        .arg(wraps ? "pre-wrap" : "pre", text.toHtmlEscaped());
}

}  // namespace interloci::ui
