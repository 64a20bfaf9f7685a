// A small seeded version of evidence_bench.
#include "tests/bench/trials/trials.h"
#include "tests/support/test_support.h"

using namespace interloci;
using namespace interloci::test;

class KnownAnswersTest : public QObject {
    Q_OBJECT
    const ScratchFolder folder_;

    TrialOutcome outcome_of(const StudyKind& kind, std::uint64_t seed,
                            TrialSettings settings = TrialSettings::Quick) const {
        return try_study(kind.make(seed), settings, folder_.path());
    }

private Q_SLOTS:
    void ordinary_null_studies_have_nothing_significant() {
        int significant = 0;
        std::uint64_t seed = 0;
        for (const StudyKind& kind : ordinary_nulls()) {
            for (int trial = 0; trial < 4; ++trial) {
                significant += outcome_of(kind, ++seed).significant > 0 ? 1 : 0;
            }
        }
        // At a true rate of 5%, more than three of twenty happens once in sixty.
        QVERIFY2(significant <= 3, qPrintable(QString::number(significant)));
    }

    void studies_that_mislead_a_plain_regression_have_nothing_significant() {
        int significant = 0;
        for (const StudyKind& kind : misleading_nulls()) {
            const TrialOutcome first = outcome_of(kind, 1);
            const TrialOutcome second = outcome_of(kind, 2);
            QVERIFY2(first.has_plain_hit || second.has_plain_hit, std::string(kind.name).c_str());
            QVERIFY2(first.significant == 0 || second.significant == 0, std::string(kind.name).c_str());
            significant += first.significant + second.significant;
        }
        QVERIFY2(significant <= 3, qPrintable(QString::number(significant)));
    }

    void one_interaction_gives_one_finding_with_its_members() {
        for (const StudyKind& kind : single_interactions()) {
            for (const std::uint64_t seed : {1, 2}) {
                // Only the guided search finds a larger set with no main effects.
                const bool is_hidden = kind.name == "xor-3" || kind.name == "xor-4";
                const TrialOutcome outcome =
                    outcome_of(kind, seed, is_hidden ? TrialSettings::Default : TrialSettings::Quick);
                QVERIFY2(outcome.is_found && outcome.significant == 1 && outcome.is_within_intervals,
                         (std::string(kind.name) + ' ' + std::to_string(seed)).c_str());
            }
        }
    }
};

QTEST_GUILESS_MAIN(KnownAnswersTest)
#include "known_answers_test.moc"
