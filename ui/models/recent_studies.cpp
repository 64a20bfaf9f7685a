#include "ui/models/recent_studies.h"

#include <QDir>
#include <QSettings>

namespace interloci::ui {
namespace {

constexpr const char* settings_key = "recent_studies";
constexpr qsizetype most_remembered = 6;

QString usual_spelling(const QString& folder) {
    return QDir::cleanPath(QDir(folder).absolutePath());
}

}  // namespace

QStringList recent_studies() {
    return QSettings().value(settings_key).toStringList();
}

void remember_study(const QString& folder) {
    QStringList folders = recent_studies();
    folders.prepend(usual_spelling(folder));
    folders.removeDuplicates();
    QSettings().setValue(settings_key, folders.mid(0, most_remembered));
}

void forget_study(const QString& folder) {
    QStringList folders = recent_studies();
    if (folders.removeAll(usual_spelling(folder)) > 0) {
        QSettings().setValue(settings_key, folders);
    }
}

}  // namespace interloci::ui
