#include "ui/views/workspace/filter_bar.h"

#include "ui/views/parts/view_parts.h"
#include "ui/widgets/controls.h"

namespace interloci::ui {

FilterBar::FilterBar(Selection& selection) : selection_(selection) {
    QLabel* caption = make_label(tr("Tables and network keep to"), TextRole::Muted);
    caption->setWordWrap(false);
    setLayout(make_row({caption, {}}, 6));
    setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);  // many filters must not widen the window
    hide();
    connect(&selection, &Selection::filters_changed, this, &FilterBar::list_filters);
}

void FilterBar::list_filters() {
    for (QWidget* button : std::exchange(buttons_, {})) {
        button->hide();
        button->deleteLater();
    }
    auto* row = static_cast<QBoxLayout*>(layout());
    for (const RegionFilter& filter : selection_.filters()) {
        // A button would take a lone ampersand for the mark of a shortcut.
        QToolButton* button = make_tool_button(
            QString(filter.label).replace(u'&', QStringLiteral("&&")) + QStringLiteral("  ✕"),
            "remove_filter", tr("Remove the filter %1").arg(filter.label));
        button->setAutoRaise(false);
        connect(button, &QToolButton::clicked, this,
                [this, number = buttons_.size()] { selection_.remove_filter(number); });
        row->insertWidget(row->count() - 1, button);
        buttons_.push_back(button);
    }
    setVisible(!buttons_.empty());
}

}  // namespace interloci::ui
