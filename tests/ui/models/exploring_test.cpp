// Sorting, filters, search, and stars and notes.
#include <QAbstractItemModelTester>
#include <QSignalSpy>

#include "core/base/input_file.h"
#include "core/base/random.h"
#include "tests/support/test_support.h"
#include "tests/ui/plots/invented/invented_study.h"
#include "ui/models/finding_loci.h"
#include "ui/models/notebook.h"
#include "ui/models/result_tables.h"
#include "ui/models/study_search.h"
#include "ui/plots/rank_comparison.h"

using namespace interloci;
using namespace interloci::ui;

namespace {

/// 22 chromosomes with a SNP every 500 kb up to 40 Mb: rs1 to rs80 on the first, and so on.
SharedStudy human_study() {
    static const SharedStudy study =
        std::make_shared<const StudyResults>(test::invented_study({.chromosomes = 22, .build = "GRCh37"}));
    return study;
}

const StudyIndex& human_index() {
    static const StudyIndex index(human_study());
    return index;
}

SearchResult search(const QString& query) {
    return StudySearch(human_index()).find(query);
}

}  // namespace

class ExploringTest : public QObject {
    Q_OBJECT
private Q_SLOTS:
    void the_first_rows_are_those_of_a_plain_stable_sort() {
        Random random(1);
        std::vector<double> numbers;
        std::vector<std::string> names;
        for (int record = 0; record < 3000; ++record) {
            numbers.push_back(record % 50 == 0 ? not_a_number : std::round(20 * random.uniform()) - 10);
            names.push_back(std::string(record % 2 == 0 ? 15 : 0, record % 3 == 0 ? 'W' : 'w') +
                            std::to_string(std::lround(300 * random.uniform())));
        }
        const auto text = [&](std::size_t record) { return QString::fromStdString(names[record]); };
        const Table table{
            numbers.size(),
            {{.key = [&](std::size_t record) { return numbers[record]; }},
             {.text = text},
             {.name = [&](std::size_t record) -> const std::string& { return names[record]; }}}};
        for (int column = 0; column < 3; ++column) {
            for (const Qt::SortOrder order : {Qt::AscendingOrder, Qt::DescendingOrder}) {
                RecordOrder expected = arrange(table, {});
                std::ranges::stable_sort(expected, [&](std::size_t a, std::size_t b) {
                    if (column == 0 && (std::isnan(numbers[a]) || std::isnan(numbers[b]))) {
                        return !std::isnan(numbers[a]);
                    }
                    const double difference =
                        column == 0 ? numbers[a] - numbers[b] : text(a).compare(text(b), Qt::CaseInsensitive);
                    return order == Qt::AscendingOrder ? difference < 0 : difference > 0;
                });
                QCOMPARE(arrange(table, {column, order}), expected);
                expected.resize(40);
                QCOMPARE(arrange(table, {column, order}, 40), expected);
            }
        }
    }

    void two_filters_keep_the_snps_of_either_and_the_pairs_between_them() {
        const std::vector<RegionFilter> filters{{"", {{"1", 3'000'000, 4'000'000}}},
                                                {"", {{"22", 39'000'000, 40'000'000}}}};
        QCOMPARE(arrange(ResultTables::single_snps(human_study()), {.filters = filters}).size(), 6U);
        // Every pair joins rs7, at 1:3,500,000, to one of the last 30 SNPs.
        QCOMPARE(arrange(ResultTables::pairs(human_study()), {.filters = filters}), RecordOrder({0, 1, 2}));
        QCOMPARE(arrange(ResultTables::pairs(human_study()), {.filters = {filters[0]}}).size(), 30U);
    }

    void the_model_keeps_its_contract_as_rows_come_in_stages() {
        TableModel model;
        const QAbstractItemModelTester tester(&model);
        const auto comparison =
            std::make_shared<const RankComparison>(human_study(), single_snp_ranking(*human_study()), "");
        for (const Table& table : {ResultTables::pairs(human_study()), ResultTables::comparison(comparison),
                                   ResultTables::replication(human_study()),
                                   ResultTables::ranking(human_study(), "1", {},
                                                         std::make_shared<const StudyIndex>(human_study())),
                                   ResultTables::power(std::vector<PowerRow>(3))}) {
            model.set_table(table);
            model.set_order(arrange(table, {1, Qt::DescendingOrder}, 2));
            QCOMPARE(model.rowCount(), 2);
            model.extend_order(arrange(table, {1, Qt::DescendingOrder}));
            model.renew_table(table);
            QCOMPARE(model.rowCount(), static_cast<int>(table.records));
            QCOMPARE(table_data(table, {0}).row(0).size(), table.columns.size());
        }
    }

    void a_region_can_be_written_in_many_ways() {
        for (const char* query : {"2:1,000,000-2,000,000", "chr2:1000000-2000000", "CHR2:1-2Mb",
                                  "2:1000kb – 2 mb", "2:2Mb-1Mb", "rs82, RS83;rs84"}) {
            QVERIFY2(search(query).snps == SnpSet({"rs82", "rs83", "rs84"}), query);
            QVERIFY2(search(query).misses.isEmpty(), query);
        }
        QCOMPARE(search("chr2").snps.size(), 80U);
        QCOMPARE(search("2:1000000,2:1,500,000").snps, SnpSet({"rs82", "rs83"}));
        QCOMPARE(search("6p21.32").snps, SnpSet({"rs465", "rs466", "rs467"}));
    }

    void a_gene_gives_the_snps_near_it_under_any_of_its_names() {
        // HLA-DRB5 spans 6:32,485,154 to 32,498,006, and MTOR was once FRAP1.
        QCOMPARE(search("hla-drb5").snps, SnpSet{"rs465"});
        QCOMPARE(search("hla-drb5").name, "HLA-DRB5");
        QCOMPARE(search("FRAP1").name, "MTOR");
        QCOMPARE(search("MTOR").snps, SnpSet{"rs22"});
        VERIFY_CONTAINS(search("MTOR").misses.value(0).toStdString(),
                        "the nearest is selected: rs22, 167 kb away");
        QCOMPARE(StudySearch(human_index()).suggest("hla-drb").value(0), "HLA-DRB1");
        QCOMPARE(StudySearch(human_index()).suggest("RS").mid(0, 12).filter("rs7").value(0), "rs7");
    }

    void each_term_that_gives_nothing_is_explained() {
        const SearchResult result = search("rs1 NOD2 DMD nonsense");
        QCOMPARE(result.snps, SnpSet{"rs1"});
        const std::string misses = result.misses.join('\n').toStdString();
        VERIFY_CONTAINS(misses, "is called nonsense");
        VERIFY_CONTAINS(misses, "No analysed SNP lies in NOD2");
        VERIFY_CONTAINS(misses, "DMD is on chromosome X");
        const StudyIndex unplaced(std::make_shared<const StudyResults>(
            test::invented_study({.chromosomes = 1, .has_positions = false})));
        VERIFY_CONTAINS(StudySearch(unplaced).find("NOD2").misses.join('\n').toStdString(),
                        "the SNPs have no positions");
    }

    void a_finding_is_listed_under_its_busiest_locus() {
        std::vector<Finding> findings(3);
        const std::vector<std::int64_t> positions[] = {
            {1'000'000, 9'000'000}, {20'000'000, 30'000'000}, {5'000'000, 9'400'000}};
        for (std::size_t row = 0; row < findings.size(); ++row) {
            findings[row].snps = {"a", "b"};
            findings[row].chroms = {"1", "1"};
            findings[row].positions = positions[row];
        }
        const std::vector<FindingLocus> loci = group_by_locus(findings);
        QCOMPARE(QList({loci[0].number, loci[1].number, loci[2].number}), QList({1, 2, 1}));
        QVERIFY(loci[2].finding == 0 && loci[2].member == 1);
    }

    void rankings_are_compared_over_the_snps_that_both_have() {
        std::vector<RankingRow> other(human_study()->ranking.rows.begin(),
                                      human_study()->ranking.rows.begin() + 100);
        other.emplace_back().snp = "only there";
        const RankComparison same(human_study(), other, "");
        QVERIFY(same.rows.size() == 100 && same.top == 5 && same.shared_top == 5 && same.spearman == 1);
        std::ranges::reverse(other);
        const RankComparison reversed(human_study(), other, "");
        QVERIFY(reversed.shared_top == 0 && reversed.spearman == -1);
    }

    void a_note_is_saved_unasked_and_beside_another_windows() {
        const test::ScratchFolder study;
        Notebook notebook;
        notebook.open(study.path());
        notebook.flush();
        write_bookmarks(study.path(), {{{"c", "d"}, {true, "theirs"}}});
        QSignalSpy saved(&notebook, &Notebook::saved);
        notebook.set_note({"a", "b"}, "mine");
        QVERIFY(saved.wait(60'000));
        QVERIFY(read_bookmarks(study.path()) ==
                Bookmarks({{{"a", "b"}, {false, "mine"}}, {{"c", "d"}, {true, "theirs"}}}));
        QCOMPARE(notebook.of({"c", "d"}).note, "theirs");
    }

    void a_damaged_file_is_left_alone_and_the_star_is_saved_once_it_is_gone() {
        const test::ScratchFolder study;
        const std::filesystem::path file = study.write("bookmarks.json", "{");
        {
            Notebook notebook;
            QSignalSpy failed(&notebook, &Notebook::failed);
            notebook.open(study.path());
            notebook.set_starred({"a", "b"}, true);
            QTRY_COMPARE(failed.size(), 2);
            QCOMPARE(read_file(file), "{");
            std::filesystem::remove(file);
        }
        QVERIFY(bookmark_of(read_bookmarks(study.path()), {"a", "b"}).is_starred);
    }
};

QTEST_MAIN(ExploringTest)
#include "exploring_test.moc"
