#include "core/evidence/cohorts/meta_analysis.h"

#include "tests/support/test_support.h"

using namespace interloci;

namespace {

/// Five cohorts, in each of which the set is three standard errors from nothing.
MetaAnalysis join_cohorts(std::size_t order, std::vector<Flag> flags) {
    Finding finding;
    for (std::size_t member = 0; member < order; ++member) {
        finding.snps.push_back("rs" + std::to_string(member));
    }
    finding.chroms.assign(order, "1");
    finding.positions.assign(order, 0);
    finding.alleles.assign(order, "A");
    finding.other_alleles.assign(order, "G");
    finding.n = 1000;
    finding.p_regression = PValue::from_probability(0.003);
    finding.flags = std::move(flags);
    finding.product_beta = order <= most_joined_snps ? 0.3 : not_a_number;
    finding.product_se = 0.1;
    return meta_analyse(std::vector<CohortTests>(5, {"cohort", "", {finding}}), false, false);
}

}  // namespace

class MetaAnalysisTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void weak_artefacts_do_not_add_up_to_a_significant_set() {
        QVERIFY(join_cohorts(2, {Flag::OneRegion}).rows.front().is_significant());
        const MetaRow doubted = join_cohorts(2, {Flag::OneRegion, Flag::NearbySnp}).rows.front();
        QVERIFY(doubted.passes_correction() && !doubted.is_significant());
        QVERIFY(doubted.flags == std::vector{Flag::NearbySnp});
    }

    void a_set_that_is_too_large_says_so() {
        QCOMPARE(join_cohorts(6, {}).by_cohort.front().obstacle, "too-many-snps");
    }
};

QTEST_GUILESS_MAIN(MetaAnalysisTest)
#include "meta_analysis_test.moc"
