#include "ui/forms/unused_path.h"

#include <QFileInfo>
#include <QRegularExpression>
#include <QStandardPaths>

namespace interloci::ui {

QString unused_path(const QString& folder, QString name) {
    name.replace(QRegularExpression(R"([^\w.-]+)", QRegularExpression::UseUnicodePropertiesOption), "_");
    const auto is_used = [](const QString& path) {
        return QFileInfo::exists(path) || QFileInfo::exists(path + ".bed") ||
               QFileInfo::exists(path + ".tsv");
    };
    const QString stem = folder + '/' + name;
    QString path = stem;
    for (int number = 2; is_used(path); ++number) {
        path = stem + '-' + QString::number(number);
    }
    return path;
}

QString usual_study_folder() {
    return QStandardPaths::writableLocation(QStandardPaths::DocumentsLocation) + "/Interloci";
}

}  // namespace interloci::ui
