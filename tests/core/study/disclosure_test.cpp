#include <algorithm>
#include <cmath>
#include <set>

#include "core/base/input_file.h"
#include "core/plan/options.h"
#include "core/study/anonymous_record.h"
#include "core/study/small_cells.h"
#include "core/study/study_writer.h"
#include "core/study/tables/step_tables.h"
#include "tests/support/test_support.h"

using namespace interloci;

namespace {

using Names = std::vector<std::string>;

/// `sizes` has the cells with the last SNP's genotype changing fastest.
Finding finding_with(const Names& snps, const std::vector<long>& sizes) {
    Finding finding;
    finding.snps = snps;
    for (std::size_t place = 0; place < sizes.size(); ++place) {
        std::vector<int> copies;
        for (std::size_t rest = place; copies.size() < snps.size(); rest /= 3) {
            copies.insert(copies.begin(), static_cast<int>(rest % 3));
        }
        if (sizes[place] > 0) {
            finding.cells.push_back({.genotypes = {}, .copies = copies, .n = sizes[place]});
            finding.n += sizes[place];
        }
    }
    finding.smallest_cell = std::ranges::min(finding.cells, {}, &FindingCell::n).n;
    return finding;
}

std::vector<long> sizes_of(const Finding& finding) {
    std::vector<long> sizes(finding.cells.size());
    std::ranges::transform(finding.cells, sizes.begin(), &FindingCell::n);
    return sizes;
}

std::vector<long> shown(const std::vector<long>& sizes, long min_cell = default_min_cell) {
    return sizes_of(withhold_small_cells({finding_with({"a", "b"}, sizes)}, min_cell).front());
}

}  // namespace

class DisclosureTest : public QObject {
    Q_OBJECT
private Q_SLOTS:
    void a_small_cell_is_withheld_with_a_rectangle_of_others() {
        const std::vector<long> sizes{90, 70, 20, 60, 50, 12, 18, 11, 1};
        QCOMPARE(shown(sizes), (std::vector<long>{90, 70, 20, 60, 18}));
        QCOMPARE(shown(sizes, 1), sizes);
        QCOMPARE(shown({90, 70, 20, 60, 50, 12, 18, 11, 5}).size(), 9U);
        QCOMPARE(shown({1, 2, 0, 2, 1, 0, 0, 0, 1}).size(), 0U);
    }

    void a_rare_genotype_is_withheld_with_the_next_rarest() {
        QCOMPARE(shown({90, 70, 20, 30, 25, 12, 1, 0, 0}), (std::vector<long>{90, 70, 20}));
    }

    void a_triple_does_not_give_away_the_cells_of_its_pair() {
        std::vector<long> triple(27, 20);
        std::fill(triple.begin() + 24, triple.end(), 0);
        triple[24] = 2;
        const std::vector<Finding> findings =
            withhold_small_cells({finding_with({"a", "b", "c"}, triple),
                                  finding_with({"a", "b"}, {60, 60, 60, 60, 60, 60, 60, 60, 2})},
                                 5);
        QCOMPARE(findings[1].cells.size(), 5U);
        std::set<std::vector<int>> pair_cells;
        for (const FindingCell& cell : findings[0].cells) {
            pair_cells.insert({cell.copies[0], cell.copies[1]});
        }
        QVERIFY(!pair_cells.empty());
        for (const std::vector<int>& copies : pair_cells) {
            QCOMPARE(std::ranges::count(findings[1].cells, copies, &FindingCell::copies), 1);
        }
    }

    void the_effect_and_size_of_a_small_group_are_withheld() {
        Finding finding = finding_with({"a", "b"}, {90, 70, 20, 60, 50, 12, 18, 11, 1});
        finding.effect.estimate = 7.25;
        finding.term = "product";
        QCOMPARE(withhold_small_cells({finding}, 5).front().effect.estimate, 7.25);
        finding.term = "all-of:2,2";
        const Finding withheld = withhold_small_cells({finding}, 5).front();
        QVERIFY(std::isnan(withheld.effect.estimate) && has_withheld_cells(withheld));
        QCOMPARE(withheld.smallest_cell, 0);
    }

    void a_shared_record_quotes_no_sample_or_folder() {
        RunRecord run;
        run.arguments = {"run", "--bfile", "/home/ann/data", "--out", "../mine/"};
        run.data.inflation = 3.3093;
        run.data.covariates = {"family=F12"};
        run.warnings = {
            Message::verbatim("NA12878 is odd."),
            Message::tr("%n such as %1 in %2 (%3).", "", 1200).arg(1001, "/home/ann/t.txt", "3.31")};
        const RunRecord shared = anonymous_run(run);
        QCOMPARE(shared.arguments, (Names{"run", "--bfile", "data", "--out", "mine"}));
        QCOMPARE(shared.data.covariates, Names{"family"});
        QCOMPARE(shared.warnings.at(0).english(), "1,200 such as … in … (3.31).");
        VERIFY_CONTAINS(shared.warnings.at(1), "1 warning is left out");

        run.pair_search.emplace().inflation = 1.634;
        run.warnings = {Message::tr("%1 and %2").arg("1.63", "1.7")};
        QCOMPARE(anonymous_run(run).warnings.at(0).english(), "1.63 and …");
    }

    void no_name_starts_a_formula_and_each_is_read_back() {
        const test::ScratchFolder folder;
        using Row = CombinationRow;
        const Columns<Row> columns{column("snps", &Row::snps), column("score", &Row::score)};
        const std::vector<std::pair<Names, std::string>> cases{
            {{"=1+1"}, "'=1+1"},
            {{"+A1", "@SUM(A1)", "-2+3"}, "'+A1,'@SUM(A1),'-2+3"},
            {{" =1", "＝1"}, "' =1,'＝1"},
            {{"'=1"}, "''=1"},
            {{"=\"a\""}, "\"'=\"\"a\"\"\""},
            {{"-", "-/A", "-5", "HLA-A", "'a"}, "-,-/A,-5,HLA-A,'a"}};
        for (const auto& [names, field] : cases) {
            write_table(folder.path("t.tsv"), columns, std::vector<Row>{{2, 1, names, 10, -1.5}});
            QCOMPARE(read_file(folder.path("t.tsv")), "snps\tscore\n" + field + "\t-1.5\n");
            QCOMPARE(read_table(folder.path("t.tsv"), columns).at(0).snps, names);
        }
    }

    void saved_messages_keep_their_templates() {
        const test::ScratchFolder folder;
        RunRecord run;
        run.warnings = {Message::tr("%n SNPs fail %1.", "%n SNP fails %1.", 1200).arg("--hwe")};
        run.data.filter_notes = {Message::tr("Keep only %1.").arg("X")};
        FilterResult filter;
        filter.note = run.data.filter_notes.front();
        {
            StudyWriter writer(folder.path(), run);
            write_qc_tables(writer.folder(), {filter}, {});
            writer.publish(Step::Qc);
        }
        const StudyResults study = read_study(folder.path());
        QVERIFY(study.runs.front().warnings == run.warnings && study.qc.front().note == filter.note);
        VERIFY_CONTAINS(read_file(folder.path("study.json")), "\"1,200 SNPs fail --hwe.\"\n");
    }
};

QTEST_GUILESS_MAIN(DisclosureTest)
#include "disclosure_test.moc"
