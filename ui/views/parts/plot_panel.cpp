#include "ui/views/parts/plot_panel.h"

#include "ui/views/parts/view_parts.h"
#include "ui/widgets/controls.h"

namespace interloci::ui {

PlotPanel::PlotPanel(Selection& selection, const char* name, const QString& title, QLayout* controls)
    : title_(make_label(title, TextRole::Heading)), view_(new PlotView(selection, title)) {
    view_->setObjectName(name);
    QToolButton* out = make_tool_button(QStringLiteral("−"), "zoom_out", tr("Zoom out"));
    QToolButton* in =
        make_tool_button(QStringLiteral("+"), "zoom_in",
                         tr("Zoom in. The wheel and a double click do so too, and dragging moves the plot."));
    QToolButton* all = make_tool_button(tr("All"), "zoom_all", tr("Show all"));
    QToolButton* brush =
        make_tool_button(tr("Filter"), "brush",
                         tr("Drag over a region to keep the tables to it. Dragging with Shift does so too."));
    QToolButton* save = make_tool_button(tr("Export"), "export_plot", tr("Export this plot or its data"));
    brush->setCheckable(true);
    save->setMenu(view_->export_menu());
    QBoxLayout* header = make_row({{title_, 1}, out, in, all, brush, save}, 2);
    setLayout(make_column({header, {view_, 1}}, 3));
    if (controls != nullptr) {
        title_->hide();
        header->insertLayout(0, controls, 1);
    }

    connect(out, &QToolButton::clicked, this, [this] { view_->zoom(0.5); });
    connect(in, &QToolButton::clicked, this, [this] { view_->zoom(2); });
    connect(all, &QToolButton::clicked, view_, &PlotView::show_all);
    connect(brush, &QToolButton::toggled, view_, &PlotView::set_brushing);
    const auto offer_what_applies = [=, this] {
        const Plot* plot = view_->plot();
        for (QToolButton* button : {out, in, all}) {
            button->setVisible(plot != nullptr && !plot->zooms().empty());
        }
        brush->setVisible(view_->can_brush());
        brush->setChecked(false);
        save->setEnabled(plot != nullptr && plot->data().rows > 0);
    };
    connect(view_, &PlotView::changed, this, offer_what_applies);
    offer_what_applies();
}

}  // namespace interloci::ui
