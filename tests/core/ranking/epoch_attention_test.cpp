#include "core/ranking/epoch_attention.h"

#include "core/base/random.h"
#include "tests/support/random_cohort.h"
#include "tests/support/test_support.h"

using namespace interloci;

namespace {

constexpr ModelSettings three_epochs{.partitions = 4,
                                     .combination_size = 2,
                                     .epochs = 3,
                                     .batch_size = 128,
                                     .sparsity = 0.9,
                                     .learning_rate = 1e-3,
                                     .test_fraction = 0.1,
                                     .seed = 1};

}  // namespace

class EpochAttentionTest : public QObject {
    Q_OBJECT
private Q_SLOTS:
    void half_a_million_snps_make_a_small_event_that_keeps_every_peak() {
        std::vector<Variant> variants(500'000);
        AttentionSnapshot snapshot{{}, {}, std::vector<float>(6, 1)};
        Random random(1);
        for (std::size_t snp = 0; snp < variants.size(); ++snp) {
            variants[snp].id = "rs" + std::to_string(10'000'000 + snp);
            variants[snp].chrom = "12";
            variants[snp].pos = static_cast<std::int64_t>(400 * snp);
            snapshot.attention.push_back(static_cast<float>(std::abs(random.normal())));
            snapshot.partition.push_back(static_cast<int>(snp % 4));
        }
        const EpochAttention whole =
            epoch_attention(variants, first_indices(variants.size()), snapshot, three_epochs);
        QCOMPARE(whole.peaks.size(), attention_stretches);
        for (std::size_t snp = 0; snp < variants.size(); ++snp) {
            const AttentionPeak& peak = whole.peaks[((snp + 1) * attention_stretches - 1) / variants.size()];
            const std::size_t best = peak.pos / 400;
            if (snapshot.attention[snp] > peak.attention || snapshot.attention[best] != peak.attention ||
                peak.partition != snapshot.partition[best] + 1) {
                QFAIL(variants[snp].id.c_str());
            }
        }
        const std::string line = to_json_line(TrainingEpoch{"all", 1, 1, 0.6, 0.7, 0.5, whole});
        QVERIFY(line.size() < 50'000);
        const ProgressEvent parsed = parse_json_line(line).value();
        QCOMPARE(to_json_line(parsed), line);
        const AttentionPeak& last = std::get<TrainingEpoch>(parsed).attention.value().peaks.back();
        QCOMPARE(last.snp, whole.peaks.back().snp);
        COMPARE_NEAR(last.attention, whole.peaks.back().attention, 0.005);

        // A chromosome's model gets its share, and the smallest still gets one.
        for (const auto& [snps, stretches] : {std::pair(50'000U, 120U), std::pair(7U, 1U)}) {
            snapshot.attention.resize(snps);
            QCOMPARE(epoch_attention(variants, first_indices(snps), snapshot, three_epochs).peaks.size(),
                     stretches);
        }
    }

    void the_events_of_a_small_study_add_up_to_its_saved_attention() {
        const Cohort cohort =
            test::random_cohort({.snps = 40, .samples = 300, .chromosomes = 2, .effect = [](auto calls) {
                                     return 1.0 * calls[7];
                                 }});
        test::SerialRunner runner;  // It trains the last chromosome first.
        const Ranking ranking =
            rank_snps(cohort, test_single_snps(cohort, runner),
                      {.method = RankMethod::Partitioned, .model = three_epochs, .seeds = 2}, runner);
        LiveAttention live;
        for (const ProgressEvent& event : runner.events) {
            if (const auto* epoch = std::get_if<TrainingEpoch>(&event)) {
                QCOMPARE(epoch->attention.has_value(), epoch->seed == 1);
                live.add(*epoch);
            }
        }
        const AttentionTable table = live.table();
        QCOMPARE(table.combinations, ranking.attention.combinations);
        QCOMPARE(table.rows.size(), 40U);
        for (std::size_t snp = 0; snp < table.rows.size(); ++snp) {
            const AttentionRow& row = table.rows[snp];
            const AttentionRow& saved = ranking.attention.rows[snp];
            QCOMPARE(row.snp, saved.snp);
            // The saved values differ by one factor for each chromosome.
            const std::size_t first = snp / 20 * 20;
            const double scale = ranking.attention.rows[first].by_epoch[2] / table.rows[first].by_epoch[2];
            for (std::size_t epoch = 0; epoch < 3; ++epoch) {
                COMPARE_NEAR(scale * row.by_epoch[epoch], saved.by_epoch[epoch], 1e-5);
            }
            for (std::size_t place = 0; place < table.combinations.size(); ++place) {
                QCOMPARE(std::isnan(row.by_combination[place]), std::isnan(saved.by_combination[place]));
            }
        }
        QVERIFY(std::ranges::none_of(ranking.training,
                                     [](const TrainingEpoch& row) { return row.attention.has_value(); }));
    }
};

QTEST_GUILESS_MAIN(EpochAttentionTest)
#include "epoch_attention_test.moc"
