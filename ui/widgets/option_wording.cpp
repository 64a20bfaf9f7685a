#include "ui/widgets/option_wording.h"

#include <QCoreApplication>
#include <QRegularExpression>
#include <algorithm>

#include "ui/language/core_text.h"
#include "ui/models/plain_text.h"

namespace interloci::ui {

QString option_label(const OptionDeclaration& option) {
    if (!option.label.empty()) {
        return core_text(option.label);
    }
    const QString words = to_qstring(option.name).replace('-', ' ');
    return words.left(1).toUpper() + words.mid(1);
}

QString option_help(const OptionDeclaration& option, Command command) {
    return option.form_help.empty() ? without_flags(core_text(option.help), command)
                                    : core_text(option.form_help);
}

QString choice_label(const OptionDeclaration& option, const QString& choice) {
    const auto found = std::ranges::find(option.choices, choice.toStdString(), &OptionChoice::name);
    return found == option.choices.end() || found->label.empty() ? choice : core_text(found->label);
}

QString without_flags(const QString& sentence, Command command) {
    // Users' own text is quoted in messages, so a flag is taken only where a word begins.
    static const QRegularExpression flag(
        R"((?<![^\s(\p{Han}，。；：（、])--([a-z][a-z0-9-]*)( (FILE|PREFIX|PATH|STUDY|NAME|DIR)\b)?)");
    const OptionList& options = option_declarations();
    QString plain;
    qsizetype done = 0;
    for (auto matches = flag.globalMatch(sentence); matches.hasNext();) {
        const QRegularExpressionMatch match = matches.next();
        const std::string name = match.captured(1).toStdString();
        if (std::ranges::find(options, name, &OptionDeclaration::name) != options.end()) {
            plain += sentence.mid(done, match.capturedStart() - done) +
                     QCoreApplication::translate("Language", "“%1”")
                         .arg(option_label(option_declaration(name, command)));
            done = match.capturedEnd();
        }
    }
    return plain + sentence.mid(done);
}

}  // namespace interloci::ui
