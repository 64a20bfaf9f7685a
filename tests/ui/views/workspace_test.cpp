#include "ui/views/workspace/workspace.h"

#include <QAbstractItemModelTester>
#include <QApplication>
#include <QCheckBox>
#include <QComboBox>
#include <QCompleter>
#include <QDialog>
#include <QFileDialog>
#include <QHeaderView>
#include <QLineEdit>
#include <QMenu>
#include <QPlainTextEdit>
#include <QSettings>
#include <QTabWidget>

#include "core/base/input_file.h"
#include "core/base/text.h"
#include "core/commands/study_genotypes.h"
#include "core/plan/examples.h"
#include "tests/support/program.h"
#include "tests/support/test_support.h"
#include "tests/ui/plots/invented/invented_study.h"
#include "ui/models/finding_tables.h"
#include "ui/views/genome/loci_panel.h"
#include "ui/views/parts/plot_view.h"
#include "ui/views/parts/result_table.h"
#include "ui/widgets/appearance.h"

using namespace interloci;
using namespace interloci::ui;
using namespace interloci::test;

namespace {

constexpr int patience_ms = 120'000;

/// Works a workspace as a study's page would hold it. Every model in it is checked against Qt's contract.
class User {
public:
    explicit User(StudyResults study) {
        QObject::connect(&workspace, &Workspace::view_wanted, &workspace, &Workspace::show_view);
        QObject::connect(&workspace, &Workspace::follow_up_requested, &workspace,
                         [this](const FollowUp& asked) { follow_ups.push_back(asked); });
        for (QAbstractItemModel* model : workspace.findChildren<QAbstractItemModel*>()) {
            if (study.ranking.rows.size() < Worker::most_rows_at_once) {
                new QAbstractItemModelTester(model, model);
            }
        }
        workspace.resize(1120, 660);
        workspace.show();
        workspace.set_study(std::make_shared<const StudyResults>(std::move(study)), false);
        if (!QTest::qWaitForWindowActive(&workspace) ||
            !QTest::qWaitFor([&] { return workspace.is_indexed(); }, patience_ms)) {
            qFatal("The study did not open");
        }
    }

    template <class Widget = QWidget>
    Widget* seen(const char* name) const {
        QCoreApplication::processEvents();
        for (Widget* widget : workspace.findChildren<Widget*>(name)) {
            if (widget->isVisible()) {
                return widget;
            }
        }
        qFatal("'%s' is not on show. The window says:\n%s", name, qPrintable(words()));
    }

    QString words() const {
        QStringList texts;
        for (const QLabel* label : workspace.findChildren<QLabel*>()) {
            texts << (label->isVisible() ? label->text() : QString());
        }
        return texts.join('\n');
    }

    void go_to(const QString& title, const char* tabs = nullptr) {
        const std::vector<StudyView*>& views = workspace.views();
        workspace.show_view(
            static_cast<int>(std::ranges::find(views, title, &StudyView::title) - views.begin()));
        if (tabs != nullptr) {
            seen<QTabWidget>(tabs)->setCurrentIndex(1);
        }
    }

    void click(const char* name) const { QTest::mouseClick(seen(name), Qt::LeftButton); }

    void type(const char* name, const QString& text) const {
        auto* field = seen<QLineEdit>(name);
        field->setFocus();
        field->clear();
        QTest::keyClicks(field, text);
        QTest::keyClick(field, Qt::Key_Return);
    }

    /// A point of the plot whose tooltip holds `part`.
    static QPoint point_of(const PlotView* view, const QString& part) {
        for (int y = 10; y < view->height(); y += 4) {
            for (int x = 10; x < view->width(); x += 4) {
                if (view->plot()
                        ->describe(QRectF(view->rect()).adjusted(10, 10, -10, -10), QPointF(x, y))
                        .contains(part)) {
                    return {x, y};
                }
            }
        }
        qFatal("Nothing in the plot says %s", qPrintable(part));
    }

    Workspace workspace;
    std::vector<FollowUp> follow_ups;
};

QString cell(const QTableView* table, int row, int column) {
    return table->model()->index(row, column).data().toString();
}

void click_heading(const QTableView* table, int column) {
    const QHeaderView* header = table->horizontalHeader();
    QTest::mouseClick(header->viewport(), Qt::LeftButton, {},
                      {header->sectionViewportPosition(column) + 20, 8});
}

void drag(QWidget* widget, QPoint from, QPoint to, Qt::KeyboardModifiers keys = {}) {
    QTest::mousePress(widget, Qt::LeftButton, keys, from);
    QTest::mouseMove(widget, to);
    QTest::mouseRelease(widget, Qt::LeftButton, keys, to);
}

StudyResults study_in(const ScratchFolder& folder, const StudyShape& shape = {}) {
    StudyResults study = invented_study(shape);
    study.folder = folder.path();
    return study;
}

int run(const std::string& command, const std::vector<std::string>& more) {
    const std::vector<std::string_view> words = split(command, ' ');
    std::vector<std::string> arguments(words.begin(), words.end());
    arguments.insert(arguments.end(), more.begin(), more.end());
    const test::Outcome outcome = run_interloci(arguments);
    if (outcome.status != 0) {
        qWarning("%s", outcome.errors.c_str());
    }
    return outcome.status;
}

}  // namespace

#define AWAIT_WORDS(user, part) \
    QTRY_VERIFY2_WITH_TIMEOUT((user).words().contains(part), qPrintable((user).words()), patience_ms)

class WorkspaceTest : public QObject {
    Q_OBJECT
public:
    static void initMain() {
        static const ScratchFolder home;
        qputenv("HOME", home.path().c_str());
        qputenv("XDG_CONFIG_HOME", home.path("config").c_str());
        QCoreApplication::setOrganizationName("Interloci");
    }

private Q_SLOTS:
    void initTestCase() { apply_appearance(false); }

    void every_view_of_every_awkward_study_shows_something_or_says_why() {
        for (const auto& [name, shape] : awkward_shapes()) {
            User user(invented_study(shape));
            for (StudyView* view : user.workspace.views()) {
                user.go_to(view->title());
                for (QTabWidget* tabs : view->findChildren<QTabWidget*>()) {
                    tabs->setCurrentIndex(1);
                }
                for (PlotView* plot : view->findChildren<PlotView*>()) {
                    QTRY_VERIFY2_WITH_TIMEOUT(!plot->isVisible() || plot->plot() != nullptr,
                                              qPrintable(plot->objectName()), patience_ms);
                }
                QCOMPARE(
                    view->state() == StudyView::State::Empty,
                    QStringList({"Power", "Hubs", "Genes", "Exposure", "Cohorts"}).contains(view->title()));
                QVERIFY(!user.workspace.grab().isNull());
                QVERIFY2(user.workspace.width() == 1120, name.c_str());
            }
        }
    }

    void a_gene_leads_to_its_locus_its_finding_and_a_pair_scan() {
        User user(invented_study({.build = "GRCh37"}));
        user.workspace.selection().select({"rs100"});
        user.type("search", "megf6");  // rs7 lies in it
        QCOMPARE(user.seen<QLabel>("selection_title")->text(), "MEGF6: 1 SNP");
        QVERIFY(user.seen<QLabel>("related_finding")->text().endsWith("rs7 × rs400."));
        AWAIT_WORDS(user, "multiple EGF like domains 6");
        auto* loci = user.seen<PlotView>("loci");
        QVERIFY(User::point_of(loci, "MEGF6\n1:").y() < loci->height() / 2);
        QVERIFY(User::point_of(loci, "rs400 (").y() > loci->height() / 2);
        user.click("scan_selection");
        QVERIFY(user.follow_ups.size() == 1 && user.follow_ups[0].kind == FollowUp::Kind::ScanPairs);
        QCOMPARE(user.follow_ups[0].snps, std::vector<std::string>{"rs7"});
        user.type("search", "<b>nothing");
        AWAIT_WORDS(user, "is called <b>nothing");
    }

    void a_suggestion_is_taken_with_the_keys() {
        const User user(invented_study({.build = "GRCh37"}));
        auto* box = user.seen<QLineEdit>("search");
        box->setFocus();
        QTest::keyClicks(box, "megf");
        QWidget* popup = box->findChild<QCompleter*>()->popup();
        QTest::keyClick(popup, Qt::Key_Down);
        QTest::keyClick(popup, Qt::Key_Return);
        QTRY_COMPARE(box->text(), "MEGF6");
        QVERIFY(!user.words().contains("is called"));
        QCOMPARE(user.seen<QLabel>("selection_title")->text(), "MEGF6: 1 SNP");
    }

    void a_plot_zooms_and_pans_like_a_map() {
        User user(invented_study());
        user.go_to("Rankings");
        auto* track = user.seen<PlotView>("score_track");
        const auto shown = [&] { return track->plot()->zooms().front(); };
        const QPoint best = User::point_of(track, "rs7 (");
        QTest::mouseDClick(track, Qt::LeftButton, {}, best);
        COMPARE_NEAR(shown().span(), 0.25, 1e-9);
        const double before = shown().shown().low;
        drag(track, {400, 100}, {300, 100});
        QVERIFY(shown().shown().low > before);
        QTest::keyClick(user.seen("ranking_metric"), Qt::Key_Down);
        COMPARE_NEAR(shown().span(), 0.25, 1e-9);
        QTest::keyClick(track, Qt::Key_Home);
        QVERIFY(shown().is_whole());
    }

    void brushing_adds_a_filter_that_other_views_obey_until_it_is_removed() {
        User user(invented_study());
        user.go_to("Rankings");
        auto* track = user.seen<PlotView>("score_track");
        drag(track, {track->width() - 60, 60}, {track->width() - 5, 120}, Qt::ShiftModifier);
        const int left = user.seen<QTableView>("ranking_table")->model()->rowCount();
        QVERIFY(left > 5 && left < 40);
        QCOMPARE(std::ssize(user.workspace.selection().snps()), left);
        user.go_to("Findings");
        const auto* findings = user.seen<QTableView>("finding_table");
        QCOMPARE(findings->model()->rowCount(), 4);  // each has one of the last three SNPs
        user.workspace.selection().add_filter({"a & b", {{"1", 3'500'000, 3'500'000}}});
        QCOMPARE(findings->model()->rowCount(), 2);
        AWAIT_WORDS(user, "2 of 4 rows");
        user.click("remove_filter");
        user.click("remove_filter");
        QCOMPARE(findings->model()->rowCount(), 4);
        QVERIFY(user.workspace.selection().filters().empty());
    }

    void a_long_table_is_sorted_off_the_windows_thread() {
        User user(invented_study({.snps_each = 5000}));
        user.go_to("Single SNPs");
        const auto* table = user.seen<ResultTable>("single_table");
        click_heading(table, 0);
        QVERIFY(table->is_busy());
        QCOMPARE(cell(table, 0, 0), "rs7");
        QTRY_VERIFY_WITH_TIMEOUT(!table->is_busy(), patience_ms);
        QCOMPARE(cell(table, 0, 0), "rs1");
        QCOMPARE(cell(table, 24'999, 0), "rs9999");
        QCOMPARE(user.workspace.selection().snps(), ui::SnpSet({"rs7", "rs25000"}));
    }

    void an_arc_selects_its_finding_and_a_double_click_shows_its_loci() {
        User user(invented_study());
        user.workspace.selection().select({});
        user.go_to("Network");
        auto* network = user.seen<PlotView>("network");
        QTest::mouseClick(network, Qt::LeftButton, {}, User::point_of(network, "Main effects"));
        QCOMPARE(user.seen<QLabel>("finding_title")->text(), "rs7 × rs200 × rs398");
        user.go_to("Genome");
        auto* ring = user.seen<PlotView>("chromosomes");
        const QPoint arc = User::point_of(ring, "rs7 × rs400");
        QTest::mouseClick(ring, Qt::LeftButton, {}, arc);
        QTest::mouseDClick(ring, Qt::LeftButton, {}, arc);
        QCOMPARE(user.workspace.selection().snps(), ui::SnpSet({"rs7", "rs400"}));
        QVERIFY(user.seen<PlotView>("loci")->plot()->zooms().back().span() < 0.05);
    }

    void the_card_clips_no_text_as_the_selection_changes() {
        StudyResults study = invented_study();
        study.findings[1].flags = {Flag::Haplotype, Flag::OneRegion, Flag::Mhc};
        study.findings[2].flags = {Flag::OneRegion, Flag::Inflated, Flag::Haplotype, Flag::NearbySnp};
        User user(study);
        user.go_to("Findings");
        for (const Qt::Key key : {Qt::Key_Down, Qt::Key_Down, Qt::Key_Up, Qt::Key_Up, Qt::Key_Down}) {
            QTest::keyClick(user.seen("finding_table"), key);
            const QList<QLabel*> labels = user.seen("finding_flags")->findChildren<QLabel*>();
            QVERIFY(!labels.isEmpty());
            QTRY_VERIFY(std::ranges::all_of(labels, [](const QLabel* label) {
                return label->height() >= label->heightForWidth(label->width());
            }));
        }
    }

    void stars_and_notes_outlive_the_window_and_a_rerun() {
        const ScratchFolder folder;
        {
            User user(study_in(folder));
            user.go_to("Findings");
            auto* table = user.seen<QTableView>("finding_table");
            QTest::keyClick(table, Qt::Key_Down);
            QTest::keyClick(table, Qt::Key_Space);
            QTest::keyClicks(user.seen("note"), "Ask the lab");
            QTRY_COMPARE(cell(table, 1, finding_star_column), "★");
            QTRY_COMPARE(read_bookmarks(folder.path()).size(), 1U);
        }
        StudyResults rerun = study_in(folder);
        std::swap(rerun.findings[0], rerun.findings[1]);
        User user(rerun);
        user.go_to("Findings");
        user.workspace.selection().select({rerun.findings[0].snps.begin(), rerun.findings[0].snps.end()});
        QTRY_COMPARE(user.seen<QPlainTextEdit>("note")->toPlainText(), "Ask the lab");
        QTest::keyClicks(user.seen("finding_extent"), "St");
        const auto* table = user.seen<QTableView>("finding_table");
        QCOMPARE(table->model()->rowCount(), 1);
        user.click("star");
        QTRY_COMPARE(table->model()->rowCount(), 0);
    }

    void a_plot_a_table_and_the_previewed_report_are_saved_where_asked() {
        const ScratchFolder folder;
        User user(study_in(folder, {.snp_prefix = "=rs"}));
        user.go_to("Pairs");
        const auto save_as = [&](const char* name) {
            QTRY_VERIFY(user.workspace.findChild<QFileDialog*>() != nullptr &&
                        user.workspace.findChild<QFileDialog*>()->isVisible());
            user.type("fileNameEdit", QString::fromStdString(folder.path(name)));
            AWAIT_WORDS(user, "Saved as " + QString::fromStdString(folder.path(name)));
            QTRY_VERIFY(user.workspace.findChild<QFileDialog*>() == nullptr);
        };
        user.click("export_table");
        save_as("pairs");
        VERIFY_CONTAINS(read_file(folder.path("pairs.csv")),
                        "\r\n'=rs7,chr1:3500000,'=rs400,chr5:40000000,2.5e-14,0.5,");
        user.seen<PlotView>("genotype_plot")->export_menu()->findChild<QAction*>("export_svg")->trigger();
        save_as("grid");
        VERIFY_CONTAINS(read_file(folder.path("grid.svg")), "=rs400");
        user.click("preview_report");
        AWAIT_WORDS(user, " pages, ");
        QVERIFY(!user.seen<QLabel>("report_page")->pixmap().toImage().allGray());
        user.click("save_report");
        save_as("report");
        QVERIFY(read_file(folder.path("report.pdf")).starts_with("%PDF"));
    }

    void plots_follow_the_palette() {
        User user(invented_study());
        user.go_to("Single SNPs");
        auto* plot = user.seen<PlotView>("manhattan");
        const QPalette before = QApplication::palette();
        QCOMPARE(plot->grab().toImage().pixelColor(12, 12), Theme::light().background);
        QApplication::setPalette(QPalette(Qt::black, Qt::black));
        const QColor dark = plot->grab().toImage().pixelColor(12, 12);
        QApplication::setPalette(before);
        QCOMPARE(dark, Theme::dark().background);
    }

    void ld_comes_from_the_studys_own_files_while_they_are_unchanged() {
        const ScratchFolder folder;
        QCOMPARE(run("import --example arabidopsis --out", {folder.path("data")}), 0);
        QCOMPARE(run("qc --bfile", {folder.path("data"), "--out", folder.path("study")}), 0);
        const StudyResults study = read_study(folder.path("study"));
        // As PLINK 1.9's --r2 gives it for the 158 lines that have the trait.
        COMPARE_NEAR(*StudyGenotypes(study, {}, Cancellation()).r2("PVV4", "AXR-1"), 0.573334, 1e-4);
        {
            User user(study);
            user.type("search", "PVV4");
            user.click("show_loci");
            AWAIT_WORDS(user, "Colours are r²");
            QVERIFY(!User::point_of(user.seen<PlotView>("loci"), "r² with PVV4: 0.57").isNull());
        }
        std::string calls = read_file(folder.path("data.bed"));
        calls[5] = static_cast<char>(~calls[5]);
        folder.write("data.bed", calls);
        User user(study);
        user.go_to("Genome", "genome_tabs");
        AWAIT_WORDS(user, "has changed since the study was analysed");
    }

    void the_loci_offer_no_reading_while_their_study_reloads() {
        Selection selection;
        LociPanel panel(selection);
        auto* read = panel.findChild<QPushButton*>("read_ld");
        panel.set_index(nullptr);
        QVERIFY(!read->isEnabled());
        panel.set_index(
            std::make_shared<const StudyIndex>(std::make_shared<const StudyResults>(invented_study())));
        QVERIFY(read->isEnabled());
    }

    void a_rerun_a_second_cohort_and_a_simulation_each_show_their_result() {
        const ScratchFolder folder;
        const std::string study = folder.path("study");
        QCOMPARE(run("run --example arabidopsis --method single-snp --order 2 --pcs 2 --out", {study}), 0);
        QCOMPARE(run("run --example arabidopsis --method single-snp --order 2 --out", {study}), 0);
        QCOMPARE(run("import --example arabidopsis --pheno-name gs3.Butenyl --out", {folder.path("second")}),
                 0);
        QCOMPARE(run("replicate", {study, "--bfile", folder.path("second")}), 0);
        QCOMPARE(run("power --method single-snp --datasets 2 --snps 40 --out", {study + "/power/first"}), 0);
        User user(read_study(study));
        user.go_to("Rankings", "ranking_tabs");
        AWAIT_WORDS(user, "The two runs had other data");
        QCOMPARE(user.seen<QTableView>("comparison_table")->model()->rowCount(), 117);
        user.go_to("Findings", "finding_tabs");
        AWAIT_WORDS(user, "Tested in second");
        QVERIFY(user.seen<PlotView>("forest")->plot()->data().rows > 0);
        user.go_to("Power");
        const auto* curves = user.workspace.findChild<PlotView*>("power_curves");
        QTRY_VERIFY_WITH_TIMEOUT(curves->plot() != nullptr && curves->plot()->data().rows > 0, patience_ms);
        user.go_to("Pairs");
        VERIFY_CONTAINS(cell(user.seen<QTableView>("pair_table"), 0, 1).toStdString(), "cM");
    }
};

QTEST_MAIN(WorkspaceTest)
#include "workspace_test.moc"
