#include "ui/language/language.h"

#include <QTest>

#include "ui/language/core_text.h"

using namespace interloci;
using namespace interloci::ui;

class LanguageTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void cleanup() { use_language("en"); }

    void a_locale_gets_its_language_or_english() {
        for (const auto& [locale, code] : {std::pair("de_AT", "de"),
                                           {"es_MX", "es"},
                                           {"pt_PT", "pt"},
                                           {"zh_SG", "zh_CN"},
                                           {"zh_TW", "en"},
                                           {"fr_FR", "en"},
                                           {"C", "en"}}) {
            QCOMPARE(language_of(QLocale(locale)), code);
        }
    }

    void every_language_loads_and_says_who_translated_it() {
        const Message message = Message::tr("This input has changed since the job began.");
        for (const Language& language : languages) {
            use_language(language.code);
            const bool is_english = &language == &languages.front();
            QCOMPARE(current_language(), language.code);
            QCOMPARE(translation_notice().isEmpty(), is_english);
            QCOMPARE(core_text(message).toStdString() == message.english(), is_english);
        }
    }

    void a_problem_keeps_its_file_and_line() {
        use_language("de");
        Problem problem;
        problem.file = "Checking SNPs";
        problem.line = 1234;
        problem.cause = Message::tr("This input has changed since the job began.");
        QCOMPARE(problem_text(problem), "Checking SNPs, Zeile 1234: " + core_text(problem.cause));
    }

    void a_comma_is_never_left_to_be_read_as_a_decimal_mark() {
        QCOMPARE(with_local_grouping("1,234.5"), "1,234.5");
        use_language("de");
        QCOMPARE(with_local_grouping("1,234.5"), "1\u202f234.5");
        QVERIFY(core_text(Message::tr("%n days", "%n day", 12345)).startsWith("12\u202f345 "));
    }
};

QTEST_GUILESS_MAIN(LanguageTest)
#include "language_test.moc"
