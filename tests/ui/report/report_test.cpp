#include "ui/report/report.h"

#include <QProcess>
#include <QRegularExpression>
#include <QStandardPaths>
#include <QThread>

#include "core/base/random.h"
#include "core/study/bookmarks.h"
#include "core/study/known_warnings.h"
#include "tests/support/test_support.h"
#include "tests/ui/plots/invented/invented_study.h"

using namespace interloci;
using namespace interloci::ui;

namespace {

QString output_of(const QString& program, const QStringList& arguments) {
    QProcess process;
    process.start(program, arguments);
    process.waitForFinished(-1);
    return QString::fromUtf8(process.readAllStandardOutput());
}

/// A study's PDF, as Poppler reads it.
class Pdf {
public:
    explicit Pdf(const StudyResults& study, Paper paper = Paper::A4) { write_report(study, path(), {paper}); }

    std::filesystem::path path() const { return folder_.path("report.pdf"); }
    std::string info() const { return output_of("pdfinfo", {path().c_str()}).toStdString(); }

    /// On one line, with single spaces.
    std::string text(int first_page = 1, int last_page = 999) const {
        return output_of("pdftotext", {"-layout", "-f", QString::number(first_page), "-l",
                                       QString::number(last_page), path().c_str(), "-"})
            .simplified()
            .toStdString();
    }

    /// Empty if every word lies within the margins and touches no other.
    QString layout_fault() const {
        static const QRegularExpression word(
            R"re(xMin="(.*?)" yMin="(.*?)" xMax="(.*?)" yMax="(.*?)">(.*?)<)re");
        const QRectF within_margins(47, 40, 501, 778);
        int words = 0;
        for (const QString& page : output_of("pdftotext", {"-bbox", path().c_str(), "-"}).split("<page ")) {
            std::vector<QRectF> boxes;
            for (const QRegularExpressionMatch& match : word.globalMatch(page)) {
                const auto number = [&](int group) { return match.captured(group).toDouble(); };
                QRectF box(QPointF(number(1), number(2)), QPointF(number(3), number(4)));
                // A word's box includes the room around its letters.
                const double room = 0.2 * std::min(box.width(), box.height());
                box.adjust(room, 0.2 * std::min(box.height(), 12.0), -room,
                           -0.2 * std::min(box.height(), 12.0));
                if (!within_margins.contains(box) ||
                    std::ranges::any_of(boxes, [&](const QRectF& other) { return other.intersects(box); })) {
                    return match.captured();
                }
                boxes.push_back(box);
                ++words;
            }
        }
        return words > 200 ? "" : "too few words";
    }

private:
    test::ScratchFolder folder_;
};

bool lacks(const std::string& text, const char* part) {
    return text.find(part) == std::string::npos;
}

}  // namespace

class ReportTest : public QObject {
    Q_OBJECT
private Q_SLOTS:
    void initTestCase() { REQUIRE_TOOL(!QStandardPaths::findExecutable("pdftotext").isEmpty(), "pdftotext"); }

    void the_first_page_gives_the_result_and_the_caveats() {
        StudyResults study = test::invented_study();
        study.runs.front().warnings = {Message::verbatim("A filter was left off."),
                                       known_warning::suspect_samples(9)};
        study.runs.front().data.inflation = 1.78;
        study.runs.front().interaction_inflation = 2.5;
        study.findings.front().genes = {"NOD2", ""};
        const std::string page = Pdf(study).text(1, 1);
        VERIFY_CONTAINS(Pdf(study).text(1, 2), "A filter was left off.");
        for (const char* part : {"Invented cohort", "One significant interaction was found", "rs7 × rs400",
                                 "P = 6.0 × 10⁻⁹", "2,000", "not for diagnosis", "Serious. ",
                                 "inflated tests", "Read this with care", "NOD2", "no gene", "Page 1 of "}) {
            VERIFY_CONTAINS(page, part);
        }
    }

    void the_null_model_is_described_as_it_was_fitted() {
        StudyResults study = test::invented_study();
        const std::string released = Pdf(study).text();
        for (const char* part : {"treat the samples as unrelated", "shared equally among the sizes"}) {
            VERIFY_CONTAINS(released, part);
        }
        QVERIFY(lacks(released, "polygenic"));

        RunRecord& run = study.runs.front();
        run.data.adjustment = Message::verbatim("Every test allows for relatives.");
        run.data.trait_kind = TraitKind::CaseControl;
        run.data.heritability = 0.42;
        run.data.strong_loci = {"rs55"};
        run.data.inflation = 1.78;
        run.options["transform"] = "normal";
        run.corrections = {{2, 3e6, 2e-8, 2e6}, {3, 1e9, 1e-11, 1e9}};
        run.pair_search = {"logistic", "additive", "avx2", 3e6, 1e-4, 412, 0, 1, 0, 1.07};
        const Pdf pdf(study);
        for (const char* part : {"Every test allows for relatives.",
                                 "412, where chance alone would give about 300", "(λ) of 1.07"}) {
            VERIFY_CONTAINS(pdf.text(1, 2), part);
        }
        const std::string mixed = pdf.text();
        for (const char* part : {"20,000", "GMMAT", "42%", "rs55", "leave-one-chromosome-out", "four fifths",
                                 "2,000,000 independent tests", "inverse normal"}) {
            VERIFY_CONTAINS(mixed, part);
        }
        QVERIFY(lacks(mixed, "unrelated") && lacks(mixed, "too small") && lacks(mixed, "EMMAX"));
        QCOMPARE(pdf.layout_fault(), "");

        run.options["model"] = "linear";
        run.options["top"] = "412";
        const std::string linear = Pdf(study).text();
        VERIFY_CONTAINS(linear, "EMMAX");
        QVERIFY(lacks(linear, "chance alone would give about"));
    }

    void the_contents_give_each_sections_page() {
        const Pdf pdf(test::invented_study());
        const std::string summary = pdf.text(1, 2);
        const std::string contents = summary.substr(summary.find("Contents"));
        for (const std::string heading :
             {"2. Findings", "3. The samples and their quality", "4. The genome, and rankings by chromosome",
              "5. Training", "6. Methods", "7. Appendix: what was and was not searched",
              "8. Appendix: other candidates", "9. Appendix: provenance"}) {
            VERIFY_CONTAINS(contents, heading);
            const int page = std::stoi(contents.substr(contents.find(heading) + heading.size()));
            QVERIFY(page > 1);
            VERIFY_CONTAINS(pdf.text(page, page), heading);
        }
    }

    void the_run_can_be_repeated_from_it() {
        const std::string text = Pdf(test::invented_study()).text();
        for (const char* part :
             {"interloci run --bfile 'Invented cohort' --out study", "Seed 4711", "0123456789abcdef",
              "Version 0.1.0", "2020-02-03 04:05 UTC", "Graça M", "Wigginton JE"}) {
            VERIFY_CONTAINS(text, part);
        }
        QVERIFY(lacks(text, "Cooper GF"));  // K2 was not used.
    }

    void the_methods_name_the_mixed_model_only_where_it_was_fitted() {
        StudyResults study = test::invented_study();
        QVERIFY(lacks(Pdf(study).text(), "mixed model"));
        study.runs.front().interaction_inflation = 2.5;
        VERIFY_CONTAINS(Pdf(study).text(), "mixed model");
        study.runs.front().data.samples = 50'000;
        QVERIFY(lacks(Pdf(study).text(), "mixed model"));
    }

    void a_long_command_breaks_only_where_a_shell_allows() {
        StudyResults study = test::invented_study();
        study.runs.front().arguments.assign(30, "--keep-allele-order");
        const QString text = QString::fromStdString(Pdf(study).text());
        QCOMPARE(text.count("--keep-allele-order"), 30);
        QVERIFY(text.contains("--keep-allele-order \\ --keep-allele-order"));
    }

    void the_guided_search_is_described_only_if_it_ran() {
        StudyResults study = test::invented_study();
        study.ranking.interactions.reset();
        QVERIFY(lacks(Pdf(study).text(), "guided search"));
        study.runs.front().options["method"] = "combined";
        const std::string text = Pdf(study).text();
        VERIFY_CONTAINS(text, "included a guided search");
        QVERIFY(lacks(text, "saw one chromosome each"));
    }

    void finding_nothing_is_a_result() {
        StudyResults study = test::invented_study();
        study.findings.clear();
        const Pdf pdf(study);
        VERIFY_CONTAINS(pdf.text(1, 1), "No significant interaction was found");
        VERIFY_CONTAINS(pdf.text(1, 1), "explains about 1.9% of the trait's variance");
        VERIFY_CONTAINS(pdf.text(), "The search gave no candidate to grade.");
    }

    void an_artefact_is_not_announced_as_an_interaction() {
        StudyResults study = test::invented_study();
        study.findings.erase(study.findings.begin());
        VERIFY_CONTAINS(Pdf(study).text(1, 1),
                        "No significant interaction was found Every candidate that passed");
    }

    void a_single_step_shows_its_own_table_and_claims_no_other() {
        const std::map<Step, const char*> marks{{Step::Qc, "Each SNP was tested on its own"},
                                                {Step::Rank, "partitioned transformer"},
                                                {Step::Pairs, "rs7 × rs381"},
                                                {Step::Refine, "rs1 × rs7 × rs391"}};
        for (const auto& [step, own_mark] : marks) {
            const Pdf pdf(test::only_step(test::invented_study(), step));
            const std::string text = pdf.text();
            VERIFY_CONTAINS(text, "no graded findings");
            for (const auto& [other, mark] : marks) {
                QVERIFY2(lacks(text, mark) == (other != step), mark);
            }
            QCOMPARE(pdf.layout_fault(), "");
        }
    }

    void stale_findings_are_marked_and_kept_out_of_the_summary() {
        StudyResults study = test::invented_study();
        study.runs.push_back(study.runs.front());
        study.runs.back().id = study.run_ids[Step::Qc] = 2;
        study.runs.back().data.fingerprint = "second";
        const Pdf pdf(study);
        QVERIFY(lacks(pdf.text(1, 1), "rs400"));
        VERIFY_CONTAINS(pdf.text(1, 1), "last ran on other data");
        VERIFY_CONTAINS(pdf.text(), "Out of date: Findings");
        QVERIFY(lacks(pdf.text(), "Out of date: Quality control"));
    }

    void no_word_is_clipped_or_overlaps() {
        for (const auto& [name, shape] : test::awkward_shapes()) {
            StudyResults study = test::invented_study(shape);
            study.runs.front().warnings = {Message::verbatim(shape.title + shape.title)};
            const QString fault = Pdf(study).layout_fault();
            QVERIFY2(fault.isEmpty(), qPrintable(name.c_str() + (": " + fault)));
        }
    }

    void a_starred_finding_is_shown_in_detail_with_its_note() {
        const test::ScratchFolder folder;
        StudyResults study = test::invented_study();
        study.folder = folder.path();
        QVERIFY(lacks(Pdf(study).text(), "Finding 4"));
        const std::vector<std::string>& snps = study.findings.back().snps;
        write_bookmarks(study.folder, {{{snps.begin(), snps.end()}, {true, "<b>Ask</b> %1"}}});
        const std::string text = Pdf(study).text();
        VERIFY_CONTAINS(text, "Finding 4, starred: rs1 × rs3");
        VERIFY_CONTAINS(text, "note: <b>Ask</b> %1");
        folder.write("bookmarks.json", "{");
        VERIFY_CONTAINS(Pdf(study).text(), "stars and notes are left out");
    }

    void ancestry_is_drawn_with_no_sample_named() {
        const test::ScratchFolder folder;
        StudyResults study = test::invented_study();
        study.folder = folder.path();
        folder.write("pcs.tsv", "FID\tIID\tPC1\tPC2\nfamily9\tperson9\t0.1\t-0.2\n");
        folder.write("pc_variance.tsv", "component\teigenvalue\tshare\nPC1\t3\t0.03\nPC2\t2\t0.02\n");
        const std::string text = Pdf(study).text();
        VERIFY_CONTAINS(text, "PC1 (3% of variance)");
        QVERIFY(lacks(text, "person9") && lacks(text, "family9"));
    }

    void the_preview_has_the_pdfs_pages_and_none_is_half_empty() {
        const ReportDraft draft = draft_report(test::invented_study(), {}, 0.5);
        const QRegularExpression count(QStringLiteral("Pages: +%1\n").arg(draft.pages.size()));
        QVERIFY(QString::fromStdString(Pdf(test::invented_study()).info()).contains(count));
        for (std::size_t page = 1; page + 1 < draft.pages.size(); ++page) {
            const QImage& image = draft.pages[page];
            const QImage low = image.copy(0, image.height() * 6 / 10, image.width(), image.height() * 3 / 10);
            QImage blank = low;
            blank.fill(Qt::white);
            QVERIFY2(low != blank, qPrintable(QString::number(page + 1)));
        }
    }

    void names_stay_text() {
        const std::string text =
            Pdf(test::invented_study({.snp_prefix = "<b>&amp;%2Жω", .title = "<i>a&b</i> %1 (x)\\"}))
                .text(1, 1);
        VERIFY_CONTAINS(text, "<i>a&b</i> %1 (x)\\");
        VERIFY_CONTAINS(text, "<b>&amp;%2Жω7 × <b>&amp;%2Жω400");
    }

    void half_a_million_snps_make_a_small_file() {
        const Pdf pdf(test::invented_study({.chromosomes = 20, .snps_each = 25'000, .build = "GRCh38"}));
        QCOMPARE_LT(std::filesystem::file_size(pdf.path()), 1'000'000U);
        VERIFY_CONTAINS(pdf.text(1, 1), "500,000");
    }

    void the_paper_is_the_one_asked_for() {
        VERIFY_CONTAINS(Pdf(test::invented_study()).info(), "(A4)");
        VERIFY_CONTAINS(Pdf(test::invented_study(), Paper::Letter).info(), "(letter)");
    }

    void a_worker_thread_writes_the_same_text() {
        const StudyResults study = test::invented_study();
        std::string text;
        const std::unique_ptr<QThread> worker(QThread::create([&] { text = Pdf(study).text(); }));
        worker->start();
        const std::string expected = Pdf(study).text();
        worker->wait();
        QCOMPARE(text, expected);
    }

    void a_failure_is_explained_and_harms_no_file() {
        const test::ScratchFolder folder;
        const std::filesystem::path earlier = folder.write("report.pdf", "earlier");
        const std::optional<Problem> empty = test::problem_of([&] { write_report({}, earlier); });
        QVERIFY(empty);
        VERIFY_CONTAINS(empty->cause, "no results");
        QCOMPARE(std::filesystem::file_size(earlier), 7U);
        const auto misplaced =
            test::problem_of([&] { write_report(test::invented_study(), earlier / "report.pdf"); });
        QVERIFY(misplaced);
        QCOMPARE(misplaced->status, ExitStatus::BadInput);
    }
};

QTEST_MAIN(ReportTest)
#include "report_test.moc"
