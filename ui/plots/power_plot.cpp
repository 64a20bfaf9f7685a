#include "ui/plots/power_plot.h"

#include <QBuffer>
#include <QPainter>
#include <QPdfWriter>
#include <algorithm>
#include <map>
#include <set>
#include <stdexcept>

#include "core/base/atomic_file.h"
#include "ui/drawing/axes.h"
#include "ui/drawing/marks.h"
#include "ui/drawing/text_drawing.h"
#include "ui/wording/wording.h"

namespace interloci::ui {
namespace {

constexpr double panel_height = 190;
constexpr Range percentages{0, 100};

/// What a row of panels has on its x axis.
struct Factor {
    QString title;
    std::optional<double> Scenario::* part = nullptr;  ///< Null for the size of the shortlist.
    std::set<double> levels{};

    /// Nothing for a row that belongs in another panel.
    std::optional<double> level_of(const PowerRow& row) const {
        Scenario pooled{row.scenario.model};
        if (part == nullptr) {
            return row.scenario == pooled ? std::optional<double>(row.top_percent) : std::nullopt;
        }
        pooled.*part = row.scenario.*part;
        return row.scenario == pooled && row.top_percent == power_shortlists.front() ? pooled.*part
                                                                                     : std::nullopt;
    }

    /// Levels stand at even steps, whatever their values.
    double place_of(double level) const { return std::distance(levels.begin(), levels.find(level)); }
    Range range() const { return {-0.5, levels.size() - 0.5}; }
};

template <class T>
void add_once(std::vector<T>& list, const T& value) {
    if (std::ranges::count(list, value) == 0) {
        list.push_back(value);
    }
}

class PowerPlot final : public Plot {
public:
    explicit PowerPlot(const std::vector<PowerRow>& rows)
        : factors_{{Words::tr("Order"), &Scenario::order},
                   {Words::tr("Minor allele frequency"), &Scenario::maf},
                   {Words::tr("Heritability"), &Scenario::heritability},
                   {Words::tr("Shortlist (% of SNPs)")}} {
        std::string metric;
        for (const PowerRow& row : rows) {
            metric = metric.empty() ? row.ranker.metric : metric;
            if (!row.ranker.metric.empty() && row.ranker.metric != metric) {
                continue;
            }
            rows_.push_back(row);
            add_once(models_, row.scenario.model);
            add_once(rankers_, row.ranker);
            for (Factor& factor : factors_) {
                if (const std::optional<double> level = factor.level_of(row)) {
                    factor.levels.insert(*level);
                }
            }
        }
        std::erase_if(factors_, [](const Factor& factor) { return factor.levels.size() < 2; });
    }

    double height_for_width(double width) const override {
        return label_row_height + panel_height * factors_.size() +
               legend_height(legend({}), width - y_axis_width);
    }

    PlotData data() const override {
        return {{"model", "order", "maf", "heritability", "ranker", "top_percent", "datasets", "power",
                 "power_low", "power_high"},
                rows_.size(),
                [this](std::size_t index) -> PlotData::Row {
                    const PowerRow& row = rows_[index];
                    const auto& [model, order, maf, heritability] = row.scenario;
                    return {model,
                            order.value_or(not_a_number),
                            maf.value_or(not_a_number),
                            heritability.value_or(not_a_number),
                            label_of(row.ranker).toStdString(),
                            row.top_percent,
                            row.datasets,
                            row.power,
                            row.power_low,
                            row.power_high};
                }};
    }

private:
    /// A colour for each method, and a pattern of dashes for each of its partitionings.
    QPen pen_of(std::size_t ranker, const Theme& theme) const {
        const std::string& method = rankers_[ranker].method;
        const auto earlier = std::ranges::count(std::span(rankers_).first(ranker), method, &Ranker::method);
        const QColor colour = method == "combined"      ? theme.primary
                              : method == "transformer" ? theme.accent
                              : method == "single-snp"  ? theme.primary_light
                                                        : theme.text;
        return line_pen(colour, 1.6, static_cast<Qt::PenStyle>(Qt::SolidLine + earlier % 5));
    }

    static QString label_of(const Ranker& ranker) {
        return !ranker.partitions
                   ? plain_text(ranker.method)
                   : Words::tr("%1 (%2; %3 of %4 partitions)")
                         .arg(plain_text(ranker.method), plain_text(ranker.metric),
                              QString::number(*ranker.combination_size), QString::number(*ranker.partitions));
    }

    std::vector<LegendEntry> legend(const Theme& theme) const {
        std::vector<LegendEntry> entries;
        entries.reserve(rankers_.size());
        for (std::size_t ranker = 0; ranker < rankers_.size(); ++ranker) {
            entries.push_back({pen_of(ranker, theme), label_of(rankers_[ranker])});
        }
        return entries;
    }

    QRectF frame_of(const QRectF& area, std::size_t factor, std::size_t model) const {
        const double width = area.width() / models_.size();
        const double height =
            (area.height() - label_row_height - legend_height(legend({}), area.width() - y_axis_width)) /
            factors_.size();
        return QRectF(area.left() + model * width, area.top() + label_row_height + factor * height, width,
                      height)
            .adjusted(y_axis_width, 8, -8, -x_axis_height - 4);
    }

    struct Mark {
        QPointF point;
        const PowerRow* row;
    };

    /// One ranker's marks in one panel, from the left. Rankers stand a little apart, so that none hides
    /// another.
    std::map<double, Mark> marks_of(const QRectF& area, std::size_t factor, std::size_t model,
                                    std::size_t ranker) const {
        const QRectF frame = frame_of(area, factor, model);
        const Factor& axis = factors_[factor];
        const double shift = 0.4 * ((ranker + 0.5) / rankers_.size() - 0.5);
        std::map<double, Mark> marks;
        for (const PowerRow& row : rows_) {
            const std::optional<double> level = axis.level_of(row);
            if (level && row.scenario.model == models_[model] && row.ranker == rankers_[ranker]) {
                marks[*level] = {{axis.range().x_in(frame, axis.place_of(*level) + shift),
                                  percentages.y_in(frame, 100 * row.power)},
                                 &row};
            }
        }
        return marks;
    }

    void draw_panel(QPainter& painter, const QRectF& area, std::size_t factor, std::size_t model,
                    const Theme& theme) const {
        const QRectF frame = frame_of(area, factor, model);
        const Factor& axis = factors_[factor];
        std::vector<Tick> ticks;
        ticks.reserve(axis.levels.size());
        for (const double level : axis.levels) {
            ticks.push_back({axis.place_of(level), QString::number(level)});
        }
        const QString title = axis.part == nullptr
                                  ? Words::tr("Power (%)")
                                  : Words::tr("Power, top %1% (%)").arg(power_shortlists.front());
        draw_y_axis(painter, frame, percentages, title, theme);
        draw_x_axis(painter, frame, axis.range(), ticks, axis.title, theme);
        for (std::size_t ranker = rankers_.size(); ranker-- > 0;) {
            const QPen pen = pen_of(ranker, theme);
            QPolygonF line;
            painter.setPen(line_pen(pen.color(), 0.5));
            for (const auto& [level, mark] : marks_of(area, factor, model, ranker)) {
                line << mark.point;
                painter.drawLine(QLineF(mark.point.x(), percentages.y_in(frame, 100 * mark.row->power_low),
                                        mark.point.x(), percentages.y_in(frame, 100 * mark.row->power_high)));
            }
            painter.setPen(pen);
            painter.drawPolyline(line);
            painter.setPen(dot_pen(pen.color(), 4.5));
            painter.drawPoints(line);
        }
    }

    void draw(QPainter& painter, const QRectF& area, const Theme& theme) const override {
        for (std::size_t model = 0; model < models_.size(); ++model) {
            const QRectF top = frame_of(area, 0, model);
            draw_text(painter, {top.left(), area.top(), top.width(), label_row_height}, Qt::AlignHCenter,
                      plain_text(models_[model]), {12, theme.text, true});
            for (std::size_t factor = 0; factor < factors_.size(); ++factor) {
                draw_panel(painter, area, factor, model, theme);
            }
        }
        draw_legend(painter, area.adjusted(y_axis_width, 0, 0, 0), legend(theme), theme);
    }

    Hit hit(const QRectF& area, const QPointF& point) const override {
        NearestMark nearest(point);
        for (std::size_t panel = 0; panel < factors_.size() * models_.size(); ++panel) {
            for (std::size_t ranker = 0; ranker < rankers_.size(); ++ranker) {
                for (const auto& [level, mark] :
                     marks_of(area, panel / models_.size(), panel % models_.size(), ranker)) {
                    nearest.offer(mark.point, mark.row - rows_.data());
                }
            }
        }
        if (!nearest.index()) {
            return {};
        }
        const PowerRow& row = rows_[*nearest.index()];
        return {Words::tr("%1\nEvery causal SNP in the top %2%: %3 of %4 datasets")
                    .arg(label_of(row.ranker), QString::number(row.top_percent),
                         QString::number(row.detected), QString::number(row.datasets))};
    }

    std::vector<Factor> factors_;
    std::vector<PowerRow> rows_;
    std::vector<std::string> models_;
    std::vector<Ranker> rankers_;
};

}  // namespace

std::unique_ptr<Plot> power_plot(const std::vector<PowerRow>& rows) {
    return rows.empty() ? notice_plot(Words::tr("No dataset was ranked."))
                        : std::make_unique<PowerPlot>(rows);
}

void write_power_plot(const std::vector<PowerRow>& rows, const std::filesystem::path& pdf) {
    constexpr double margin = 20;
    constexpr int pixels_per_inch = 96;
    const auto models = std::ranges::count_if(rows, [&](const PowerRow& row) {
        return row.scenario == Scenario{row.scenario.model} && row.ranker == rows.front().ranker &&
               row.top_percent == rows.front().top_percent;
    });
    const std::unique_ptr<Plot> plot = power_plot(rows);
    const double width = std::max(560.0, 260.0 * models);
    const QRectF area(margin, margin, width, plot->height_for_width(width));

    QBuffer bytes;
    bytes.open(QIODevice::WriteOnly);
    QPdfWriter writer(&bytes);
    writer.setResolution(pixels_per_inch);
    writer.setPageSize(QPageSize((area.size() + QSizeF(2 * margin, 2 * margin)) / pixels_per_inch,
                                 QPageSize::Inch, {}, QPageSize::ExactMatch));
    writer.setPageMargins({});
    writer.setTitle(Words::tr("Detection power, with 95% intervals"));
    QPainter painter;
    if (!painter.begin(&writer)) {
        throw std::runtime_error("Qt could not start a PDF.");
    }
    plot->paint(painter, area, Theme::light());
    painter.end();
    write_file_atomically(pdf, bytes.data().toStdString());
}

}  // namespace interloci::ui
