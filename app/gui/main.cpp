#include <QApplication>
#include <QCommandLineParser>
#include <QTextStream>

#include "core/base/error.h"
#include "core/base/installation.h"
#include "ui/drawing/text_drawing.h"
#include "ui/language/language.h"
#include "ui/models/plain_text.h"
#include "ui/window/language_menu.h"
#include "ui/window/main_window.h"

using namespace interloci;
using namespace interloci::ui;

namespace {

int refuse(const QString& reason) {
    QTextStream(stderr) << "interloci-gui: " << reason << '\n';
    return static_cast<int>(ExitStatus::Usage);
}

bool has_display() {
    return !qEnvironmentVariableIsEmpty("DISPLAY") || !qEnvironmentVariableIsEmpty("WAYLAND_DISPLAY") ||
           !qEnvironmentVariableIsEmpty("QT_QPA_PLATFORM");
}

}  // namespace

int main(int argc, char** argv) {
    // Qt would abort with no display, before --help could be answered or a remedy given.
    const bool is_headless = !has_display();
    if (is_headless) {
        qputenv("QT_QPA_PLATFORM", "offscreen");
    }
    const QApplication application(argc, argv);
    QApplication::setOrganizationName("Interloci");
    QApplication::setApplicationName("Interloci");
    QApplication::setApplicationVersion(to_qstring(product_version()));
    QApplication::setDesktopFileName("interloci");
    load_shipped_fonts();
    use_language(preferred_language());

    QCommandLineParser parser;
    parser.setApplicationDescription(
        QApplication::translate("main", "Find SNPs that act together on a trait."));
    parser.addHelpOption();
    parser.addVersionOption();
    parser.addPositionalArgument(
        "PATH", QApplication::translate("main", "A study folder to open, or genotypes for a new study."),
        "[PATH]");
    if (!parser.parse(QApplication::arguments())) {
        return refuse(parser.errorText());
    }
    parser.process(application);
    const QStringList studies = parser.positionalArguments();
    if (studies.size() > 1) {
        return refuse(QApplication::translate("main", "Several studies are given. Give one."));
    }
    if (is_headless) {
        return refuse(QApplication::translate(
            "main", "There is no display. Start it from a desktop, or use interloci, which needs none."));
    }

    MainWindow window;
    window.show();
    if (!studies.isEmpty()) {
        window.open(studies.front());
    }
    return QApplication::exec();
}
