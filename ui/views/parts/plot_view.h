#pragma once

#include <QPixmap>
#include <QWidget>
#include <memory>

#include "ui/drawing/plot.h"
#include "ui/models/selection.h"
#include "ui/views/parts/worker.h"

class QMenu;

namespace interloci::ui {

/// Shows any Plot, with tooltips and a menu of exports. A click selects the SNPs under it, and the selection
/// is marked. Where the plot zooms, it does so like a map; dragging with Shift brushes a filter.
class PlotView : public QWidget {
    Q_OBJECT
public:
    /// `title` names it for screen readers.
    PlotView(Selection& selection, const QString& title);

    void set_plot(std::unique_ptr<Plot> plot);
    /// For a plot of many `rows`, `make` runs off the window's thread, so it must own all that it uses.
    void make_plot(std::size_t rows, const std::function<std::unique_ptr<Plot>()>& make,
                   bool keeps_zoom = false);
    /// Null if it has none.
    const Plot* plot() const { return plot_.get(); }
    bool is_busy() const { return worker_.is_busy(); }

    /// From now on it asks for the height that the plot likes, and no longer takes what it is given.
    void use_natural_height();

    void zoom(double factor);
    void show_all();
    void show_stretches(const std::vector<Stretch>& stretches);
    bool can_brush() const;
    /// Whether the next drag brushes even without Shift.
    void set_brushing(bool is_brushing);

    QMenu* export_menu() const { return export_menu_; }

    bool hasHeightForWidth() const override { return has_natural_height_; }
    int heightForWidth(int available) const override;
    QSize minimumSizeHint() const override { return {200, 120}; }

Q_SIGNALS:
    /// It has another plot, or has finished brushing.
    void changed();

protected:
    bool event(QEvent* happened) override;
    void paintEvent(QPaintEvent* painting) override;
    void mousePressEvent(QMouseEvent* click) override;
    void mouseMoveEvent(QMouseEvent* move) override;
    void mouseReleaseEvent(QMouseEvent* release) override;
    void mouseDoubleClickEvent(QMouseEvent* click) override;
    void wheelEvent(QWheelEvent* turn) override;
    void keyPressEvent(QKeyEvent* key) override;
    void contextMenuEvent(QContextMenuEvent* request) override;

private:
    struct Drag {
        QPointF start;
        QPointF last;
        bool is_brush = false;
        bool has_moved = false;
    };

    bool can_zoom() const { return plot_ && !plot_->zooms().empty(); }
    QRectF plot_area() const;
    QPointF key_point() const;
    void redraw();
    void mark_selection();
    QPixmap draw_picture() const;

    Selection& selection_;
    std::shared_ptr<Plot> plot_;  ///< An export that is being written shares it.
    Worker worker_;
    QMenu* export_menu_;

    std::optional<Drag> drag_;
    bool is_brushing_ = false;
    bool is_lower_half_active_ = false;  ///< Which of two stacked panes the keys and buttons act on.
    bool has_natural_height_ = false;
    bool is_picture_dark_ = false;
    QPixmap picture_;  ///< So that a tooltip passing over a million points does not draw them again.
};

}  // namespace interloci::ui
