#pragma once

#include <QChartView>
#include <QLineSeries>
#include <QValueAxis>
#include <vector>

namespace interloci::ui {

/// One or two curves by epoch, in Qt Charts.
class EpochChart : public QChartView {
    Q_OBJECT
public:
    /// Qt Charts reads names as markup, so they must be the product's own words.
    EpochChart(const char* name, const QStringList& curve_names);

    void set_value_title(const QString& title) { values_->setTitleText(title); }

    /// A list of (epoch, value) for each curve. The axis always takes in `reference`, if one is given.
    void set_curves(const std::vector<QList<QPointF>>& curves, std::optional<double> reference = {});

protected:
    void changeEvent(QEvent* change) override;

private:
    void apply_theme();

    std::vector<QLineSeries*> curves_;
    QLineSeries* reference_;
    QValueAxis* epochs_;
    QValueAxis* values_;
};

}  // namespace interloci::ui
