#include "ui/language/language.h"

#include <QCoreApplication>
#include <QLibraryInfo>
#include <atomic>
#include <memory>

#include "core/base/installation.h"

namespace interloci::ui {
namespace {

std::atomic<const QTranslator*> own_catalogue = nullptr;

/// The application owns the result, which is null if there is no such catalogue.
QTranslator* install(const QLocale& locale, const QString& catalogue, const QString& folder) {
    auto translator = std::make_unique<QTranslator>(QCoreApplication::instance());
    const bool is_installed = translator->load(locale, catalogue, "_", folder) &&
                              QCoreApplication::installTranslator(translator.get());
    return is_installed ? translator.release() : nullptr;
}

}  // namespace

QString language_of(const QLocale& locale) {
    for (const QString& name : locale.uiLanguages()) {
        const QLocale wanted(name);
        for (const Language& language : languages) {
            const QLocale offered(language.code);
            if (offered.language() == wanted.language() && offered.script() == wanted.script()) {
                return language.code;
            }
        }
    }
    return languages.front().code;
}

bool install_translations(const QLocale& locale, const QString& folder) {
    const QTranslator* catalogue = install(locale, "interloci", folder);
    if (catalogue == nullptr) {
        return false;
    }
    own_catalogue = catalogue;
    QObject::connect(catalogue, &QObject::destroyed, [] { own_catalogue = nullptr; });
    install(locale, "qtbase", QLibraryInfo::path(QLibraryInfo::TranslationsPath));
    return true;
}

void use_language(const QString& code) {
    qDeleteAll(QCoreApplication::instance()->findChildren<QTranslator*>(Qt::FindDirectChildrenOnly));
    install_translations(QLocale(code), QString::fromStdString(resource_path("translations").string()));
}

QString current_language() {
    return QCoreApplication::translate("Language", "en", "The code of this catalogue's language");
}

const QTranslator* current_catalogue() {
    return own_catalogue;
}

QString translation_notice() {
    return current_language() == "en"
               ? QString()
               : QCoreApplication::translate(
                     "Language", "This text is model-translated. Where it is unclear, the English holds.");
}

QString with_local_grouping(QString number) {
    return number.contains(u',')
               ? number.replace(u',', QCoreApplication::translate("Language", ",", "Between thousands"))
               : number;
}

}  // namespace interloci::ui
