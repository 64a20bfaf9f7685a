#include "ui/views/quality/quality_view.h"

#include <QHeaderView>

#include "ui/plots/component_plot.h"
#include "ui/plots/plots.h"
#include "ui/views/parts/table_panel.h"
#include "ui/views/parts/view_parts.h"
#include "ui/widgets/controls.h"
#include "ui/wording/adjustment_wording.h"

namespace interloci::ui {

QualityView::QualityView(Selection& selection)
    : StudyView(tr("Quality"), Step::Qc, Command::Qc),
      adjustment_(make_label({}, TextRole::Muted)),
      manhattan_(new PlotPanel(selection, "manhattan", tr("Each SNP tested alone"))),
      qq_(new PlotPanel(selection, "qq", tr("P against chance"))),
      components_(new PlotPanel(selection, "components", tr("The samples' ancestry"))),
      filters_(new ResultTable(selection, "filter_table", tr("Filters"))),
      single_snps_(new ResultTable(selection, "single_table", tr("Single-SNP tests"))) {
    filters_->setWordWrap(true);
    filters_->setStyleSheet(QStringLiteral("QTableView::item { padding: 4px 8px; }"));
    filters_->setVerticalScrollMode(QAbstractItemView::ScrollPerPixel);
    filters_->verticalHeader()->setMinimumSectionSize(filters_->verticalHeader()->defaultSectionSize());
    filters_->verticalHeader()->setSectionResizeMode(QHeaderView::ResizeToContents);
    QTabWidget* tabs = make_tabs("quality_tabs");
    for (ResultTable* table : {filters_, single_snps_}) {
        add_tab(tabs, table->accessibleName(), table_panel(table));
    }
    add_tab(tabs, tr("Principal components"), make_column({components_}));
    set_contents(make_column({adjustment_, {make_row({{manhattan_, 2}, {qq_, 1}}), 4}, {tabs, 5}}, 6));
}

void QualityView::fill() {
    const SharedStudy& shown = study();
    adjustment_->setText(adjustment_text(shown->run_of(Step::Qc)->data));
    manhattan_->view().make_plot(shown->single.size(), [shown] { return manhattan_plot(*shown); });
    qq_->view().make_plot(shown->single.size(), [shown] { return qq_plot(*shown); });
    components_->view().make_plot(Worker::reads_files,
                                  [shown] { return component_plot(read_components(*shown)); });
    filters_->set_table(ResultTables::filters(shown));
    single_snps_->set_table(ResultTables::single_snps(shown));
}

}  // namespace interloci::ui
