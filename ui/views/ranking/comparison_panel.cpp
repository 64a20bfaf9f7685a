#include "ui/views/ranking/comparison_panel.h"

#include "core/plan/options.h"
#include "core/study/tables/optional_tables.h"
#include "ui/language/core_text.h"
#include "ui/models/plain_text.h"
#include "ui/plots/rank_comparison.h"
#include "ui/views/parts/table_panel.h"
#include "ui/widgets/controls.h"
#include "ui/wording/wording.h"

namespace interloci::ui {
namespace {

const RunRecord& run_numbered(const StudyResults& study, int id) {
    return *std::ranges::find(study.runs, id, &RunRecord::id);
}

QString settings_text(const RunRecord& run) {
    const auto option = [&](const OptionDeclaration& wanted) {
        return run.options.contains(wanted.name) ? name_text(run.options.at(wanted.name)) : QString();
    };
    return option(option::method) == "single-snp"
               ? ComparisonPanel::tr("single-SNP tests")
               : ComparisonPanel::tr("%1, %2 of %3 partitions, seed %4")
                     .arg(option(option::method), option(option::combination_size),
                          option(option::partitions), option(option::seed));
}

}  // namespace

ComparisonPanel::ComparisonPanel(Selection& selection, QWidget* rank_again)
    : other_(make_combo("other_ranking")),
      summary_(make_label()),
      plot_(new PlotPanel(selection, "comparison", tr("Each SNP's two ranks"))),
      table_(new ResultTable(selection, "comparison_table", tr("Two rankings"))) {
    summary_->setObjectName("comparison_summary");
    setLayout(make_column({make_row({make_caption(tr("&Compare with"), other_), {other_, 1}, rank_again}),
                           summary_,
                           {make_row({{plot_, 3}, {table_panel(table_), 2}}), 1}}));
    connect(other_, &QComboBox::activated, this, &ComparisonPanel::compare);
    connect(&reading_, &BackgroundTask::failed, this,
            [this](const Problem& problem) { summary_->setText(problem_text(problem)); });
}

void ComparisonPanel::set_study(SharedStudy study) {
    reading_.abandon();
    study_ = std::move(study);
    has_listed_ = false;
    other_->clear();
    if (isVisible()) {
        list_runs();
    }
}

void ComparisonPanel::showEvent(QShowEvent* /*showing*/) {
    list_runs();
}

void ComparisonPanel::list_runs() {
    if (!study_ || std::exchange(has_listed_, true)) {
        return;
    }
    reading_.start(
        [study = study_] { return earlier_ranking_runs(*study); },
        [this](const std::vector<int>& ids) {
            for (const int id : ids) {
                other_->addItem(
                    tr("Run %1: %2").arg(QString::number(id), settings_text(run_numbered(*study_, id))), id);
            }
            other_->addItem(tr("Each SNP tested alone"), 0);
            compare();
        });
}

void ComparisonPanel::compare() {
    const int id = other_->currentData().toInt();
    summary_->setText(tr("Comparing…"));
    reading_.start(
        [study = study_, id] {
            return std::make_shared<const RankComparison>(
                study, id == 0 ? single_snp_ranking(*study) : read_ranks(*study, id),
                id == 0 ? tr("single-SNP P") : tr("run %1").arg(id));
        },
        [this, id](const std::shared_ptr<const RankComparison>& comparison) {
            const RunRecord& own = *study_->run_of(Step::Rank);
            QStringList text{tr("Now: run %1 (%2).").arg(QString::number(own.id), settings_text(own)),
                             comparison->summary()};
            if (id != 0 && run_numbered(*study_, id).data.fingerprint != own.data.fingerprint) {
                text << tr("The two runs had other data, filters or trait.");
            }
            summary_->setText(text.join(u' '));
            plot_->view().set_plot(rank_comparison_plot(comparison));
            table_->set_table(ResultTables::comparison(comparison));
        });
}

}  // namespace interloci::ui
