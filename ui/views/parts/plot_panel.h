#pragma once

#include <QLabel>

#include "ui/views/parts/plot_view.h"

namespace interloci::ui {

/// A PlotView under its title, and the buttons that zoom, brush and export it.
class PlotPanel : public QWidget {
    Q_OBJECT
public:
    /// `name` is the view's object name. `controls`, if given, take the place of the title.
    PlotPanel(Selection& selection, const char* name, const QString& title, QLayout* controls = nullptr);

    PlotView& view() { return *view_; }

private:
    QLabel* title_;
    PlotView* view_;
};

}  // namespace interloci::ui
