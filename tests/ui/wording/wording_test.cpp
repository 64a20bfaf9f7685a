#include "ui/wording/wording.h"

#include "core/base/random.h"
#include "tests/support/test_support.h"
#include "tests/ui/plots/invented/invented_study.h"
#include "ui/drawing/theme.h"
#include "ui/results/genome_layout.h"
#include "ui/results/learning.h"

using namespace interloci;
using namespace interloci::ui;

namespace {

QString p_of(const char* text) {
    return p_text(*PValue::parse(text)).replace(u'\u00a0', u' ');
}

/// As the Web Content Accessibility Guidelines define it.
double contrast(const QColor& a, const QColor& b) {
    const auto light = [](const QColor& colour) {
        const auto linear = [](double part) {
            return part <= 0.04045 ? part / 12.92 : std::pow((part + 0.055) / 1.055, 2.4);
        };
        return 0.05 + 0.2126 * linear(colour.redF()) + 0.7152 * linear(colour.greenF()) +
               0.0722 * linear(colour.blueF());
    };
    return std::max(light(a) / light(b), light(b) / light(a));
}

/// The AUC of random predictions, by counting.
double random_auc(Random& random, int cases, int controls) {
    std::vector<int> is_case(cases + controls);
    std::fill_n(is_case.begin(), cases, 1);
    random.shuffle(is_case);
    double wins = 0;
    int controls_below = 0;
    for (const int status : is_case) {
        wins += status * controls_below;
        controls_below += 1 - status;
    }
    return wins / cases / controls;
}

}  // namespace

class WordingTest : public QObject {
    Q_OBJECT
private Q_SLOTS:
    void p_values_read_as_in_a_paper() {
        QCOMPARE(p_of("1"), "1");
        QCOMPARE(p_of("0.0123"), "0.012");
        QCOMPARE(p_of("0.00085"), "8.5 × 10⁻⁴");
        QCOMPARE(p_of("9.97e-8"), "1.0 × 10⁻⁷");
        QCOMPARE(p_of("3.1e-412"), "3.1 × 10⁻⁴¹²");
        QCOMPARE(p_of("0"), "0");
        QCOMPARE(p_of("NA"), "–");
    }

    void numbers_keep_their_significant_digits() {
        QCOMPARE(number_text(0.5), "0.500");
        QCOMPARE(number_text(-1234.5), "−1,230");
        QCOMPARE(number_text(9.999), "10.0");
        QCOMPARE(number_text(not_a_number), "–");
        QCOMPARE(count_text(2985346), "2,985,346");
        QCOMPARE(count_text(1.6e16), "1.6\u00a0×\u00a010¹⁶");
        QCOMPARE(percent_text(0.05), "5%");
        QCOMPARE(percent_text(0.00034), "0.034%");
        QCOMPARE(percent_text(0.999), ">99%");
        QCOMPARE(locus_text("7", 1234567), "7:1,234,567");
        QCOMPARE(locus_text("7", 0), "chr 7");
    }

    void names_lose_only_what_cannot_be_shown() {
        QCOMPARE(name_text("<b>a&b</b> %1 基因"), "<b>a&b</b> %1 基因");
        QCOMPARE(name_text("שלום"), "שלום\u200e");
        QCOMPARE(name_text("a\tb\nc\x1b"), "a b c\ufffd");
        QCOMPARE(name_text("😀😀😀😀😀😀😀z", 6), "😀😀😀…😀z");
    }

    void every_grade_and_flag_has_words_of_its_own() {
        QStringList words;
        for (const Grade grade : {Grade::Replicated, Grade::Significant, Grade::LikelyArtefact,
                                  Grade::MainEffects, Grade::Exploratory}) {
            words << grade_label(grade) << grade_meaning(grade);
        }
        for (const FlagDeclaration& each : flag_declarations()) {
            words << flag_label(each.flag) << flag_meaning(each.flag);
            QCOMPARE(parse_flag(each.name), each.flag);
        }
        QVERIFY(!words.contains(QString()));
        QCOMPARE(words.removeDuplicates(), 0);
        QCOMPARE(flag_label(parse_flag("from-a-later-version")), "Unknown flag");
    }

    void text_can_be_read_in_both_themes() {
        for (const Theme& theme : {Theme::light(), Theme::dark()}) {
            for (const QColor& colour : theme.grades) {
                QVERIFY(contrast(colour, theme.background) >= 4.5);
            }
            QVERIFY(contrast(theme.muted, theme.panel) >= 4.5);
            QVERIFY(contrast(theme.text, theme.diverging(-1)) >= 4.5);
            QVERIFY(contrast(theme.text, theme.diverging(1)) >= 4.5);
        }
    }

    void a_model_that_learned_is_named() {
        for (const TraitKind kind : {TraitKind::CaseControl, TraitKind::Quantitative}) {
            const Learning learning = assess_learning(test::invented_study({.kind = kind}));
            QCOMPARE(learning.chromosomes, std::vector<std::string>{"1"});
            VERIFY_CONTAINS(learning.text.toStdString(), "1 of the 5 models");
        }
    }

    void a_score_that_counts_alone_may_be_luck_among_many() {
        for (const int chromosomes : {1, 22}) {
            StudyResults study = test::invented_study(
                {.chromosomes = chromosomes, .kind = TraitKind::CaseControl, .epochs = 1});
            study.ranking.training.front().test_score = 0.6;  // 60 cases and 140 controls: P = 0.013.
            QCOMPARE(assess_learning(study).chromosomes.empty(), chromosomes == 22);
        }
    }

    void random_predictions_pass_about_one_time_in_twenty() {
        StudyResults study =
            test::invented_study({.chromosomes = 22, .kind = TraitKind::CaseControl, .epochs = 1});
        Random random(3);
        int passed = 0;
        for (int trial = 0; trial < 1000; ++trial) {
            for (TrainingEpoch& row : study.ranking.training) {
                row.test_score = random_auc(random, 60, 140);
            }
            passed += assess_learning(study).chromosomes.empty() ? 0 : 1;
        }
        QVERIFY2(passed > 25 && passed < 72, qPrintable(QString::number(passed)));
    }

    void no_test_samples_means_no_verdict() {
        StudyResults study = test::invented_study();
        for (TrainingEpoch& row : study.ranking.training) {
            row.test_score = not_a_number;
        }
        VERIFY_CONTAINS(assess_learning(study).text.toStdString(), "cannot be judged");
    }
};

QTEST_APPLESS_MAIN(WordingTest)
#include "wording_test.moc"
