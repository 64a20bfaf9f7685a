#pragma once

#include <QWidget>
#include <optional>
#include <vector>

namespace interloci::ui {

/// A histogram, perhaps with a threshold that the mouse or the arrow keys move.
class Histogram : public QWidget {
    Q_OBJECT
public:
    enum class Cut { None, Above, Below };

    struct Axis {
        double low = 0;
        double high = 1;  ///< Values beyond an end count in the bar at that end.
        bool is_logarithmic = false;
    };

    /// `cut` is the side of the threshold that fails. `title` names it for screen readers.
    Histogram(const QString& title, Cut cut);

    void set_values(const std::vector<double>& values, Axis axis);
    /// Shown in place of the bars until there are values.
    void set_placeholder(const QString& text);
    void set_threshold(std::optional<double> threshold);

    /// Where a value lies in the widget.
    double x_of(double value) const;

    QSize sizeHint() const override { return {320, fontMetrics().height() * 9}; }
    QSize minimumSizeHint() const override { return {160, sizeHint().height()}; }

Q_SIGNALS:
    /// By the user, to a round value.
    void threshold_moved(double threshold);

protected:
    void paintEvent(QPaintEvent* painting) override;
    void mousePressEvent(QMouseEvent* press) override;
    void mouseMoveEvent(QMouseEvent* move) override;
    void keyPressEvent(QKeyEvent* key) override;

private:
    QRectF plot_area() const;
    double scaled(double value) const;
    double share_of(double value) const;
    /// The distance between the values that the threshold can take, on the axis' scale.
    double grain() const;
    void move_threshold(double scaled_value);
    void paint_axes(QPainter& painter, std::size_t tallest) const;

    Cut cut_;
    Axis axis_;
    std::vector<std::size_t> bars_;
    std::optional<double> threshold_;
    QString placeholder_;
};

}  // namespace interloci::ui
