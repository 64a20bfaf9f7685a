#include <QPainter>
#include <algorithm>
#include <cmath>
#include <map>

#include "core/genotype/chromosome_names.h"
#include "ui/drawing/colour_bar.h"
#include "ui/drawing/marks.h"
#include "ui/drawing/text_drawing.h"
#include "ui/plots/plots.h"
#include "ui/results/genome_layout.h"
#include "ui/wording/wording.h"

namespace interloci::ui {
namespace {

/// The SNPs of the strongest cells, along the genome.
std::vector<Locus> loci_of_strongest(const std::vector<AttentionCell>& cells) {
    constexpr std::size_t most = 32;
    std::vector<Locus> loci;
    for (const AttentionCell& cell : cells) {
        std::vector<Locus> added{{cell.snp1, cell.chrom1, cell.pos1}, {cell.snp2, cell.chrom2, cell.pos2}};
        std::erase_if(
            added, [&](const Locus& locus) { return std::ranges::count(loci, locus.snp, &Locus::snp) > 0; });
        if (loci.size() + added.size() <= most) {
            loci.insert(loci.end(), added.begin(), added.end());
        }
    }
    std::ranges::sort(loci, [](const Locus& one, const Locus& other) {
        return one.chrom != other.chrom ? chromosome_before(one.chrom, other.chrom)
                                        : std::tie(one.pos, one.snp) < std::tie(other.pos, other.snp);
    });
    return loci;
}

class AttentionMapPlot final : public Plot {
public:
    AttentionMapPlot(std::vector<AttentionCell> cells, PositionUnit unit)
        : cells_(std::move(cells)), loci_(loci_of_strongest(cells_)), unit_(unit) {
        for (const AttentionCell& cell : cells_) {
            const auto first = std::ranges::find(loci_, cell.snp1, &Locus::snp);
            const auto second = std::ranges::find(loci_, cell.snp2, &Locus::snp);
            if (first != loci_.end() && second != loci_.end()) {
                shown_[{first - loci_.begin(), second - loci_.begin()}] = cell.attention;
                shown_[{second - loci_.begin(), first - loci_.begin()}] = cell.attention;
                values_.include(cell.attention);
            }
        }
    }

    double height_for_width(double width) const override {
        return std::min(0.8 * width, name_room + 26.0 * static_cast<double>(loci_.size()) + 40);
    }

    PlotData data() const override {
        return {{"snp1", "chrom1", "pos1", "snp2", "chrom2", "pos2", "attention"},
                cells_.size(),
                [this](std::size_t row) -> PlotData::Row {
                    const AttentionCell& cell = cells_[row];
                    return {cell.snp1,   cell.chrom1, cell.pos1,     cell.snp2,
                            cell.chrom2, cell.pos2,   cell.attention};
                }};
    }

private:
    using Place = std::pair<std::size_t, std::size_t>;  ///< A row and a column.

    static constexpr double name_room = 72;
    static constexpr double row_label_room = 112;

    /// Cells may be wider than high, so that a low view is still filled.
    QRectF frame_of(const QRectF& area) const {
        const QRectF room = area.adjusted(row_label_room, 6, -colour_bar_width, -name_room);
        const double width = std::min(room.width(), 1.6 * room.height());
        return {room.center().x() - width / 2, room.top(), width, room.height()};
    }

    QRectF box_of(const QRectF& frame, Place place) const {
        const QSizeF size = frame.size() / static_cast<double>(loci_.size());
        return {frame.topLeft() + QPointF(place.second * size.width(), place.first * size.height()), size};
    }

    void draw_names(QPainter& painter, const QRectF& frame, const Theme& theme) const {
        std::vector<double> peaks(loci_.size());
        for (const auto& [place, attention] : shown_) {
            peaks[place.first] = std::max(peaks[place.first], attention);
        }
        std::vector<Index> strongest_first = first_indices(loci_.size());
        std::ranges::stable_sort(strongest_first, std::greater(), [&](Index snp) { return peaks[snp]; });
        LabelSpace rows;
        LabelSpace columns;
        for (const Index snp : strongest_first) {
            const bool is_strong = peaks[snp] > values_.high / 4;
            const TextStyle style{9, is_strong ? theme.text : theme.muted, is_strong};
            const QPointF centre = box_of(frame, {snp, snp}).center();
            const QString name = name_text(loci_[snp].snp, 22);
            if (const QRectF box(frame.left() - row_label_room, centre.y() - 4.5, row_label_room - 4, 9);
                rows.take(box)) {
                draw_text(painter, box, Qt::AlignRight,
                          QStringLiteral("%1 · %2").arg(name, name_text(loci_[snp].chrom, 6)), style);
            }
            const double length = std::min(style.width_of(name) + 2, name_room - 4);
            if (const QRectF box(centre.x() - 4.5, frame.bottom() + 4, 9, length); columns.take(box)) {
                draw_upright_text(painter, box, name, style);
            }
        }
    }

    void draw_grid(QPainter& painter, const QRectF& frame, const Theme& theme) const {
        for (std::size_t snp = 0; snp < loci_.size(); ++snp) {
            const QRectF own = box_of(frame, {snp, snp});
            painter.fillRect(own, theme.panel);
            const bool begins_chromosome = snp > 0 && loci_[snp].chrom != loci_[snp - 1].chrom;
            painter.setPen(QPen(theme.grid, begins_chromosome ? 1.2 : 0.3));
            painter.drawLine(QLineF(own.left(), frame.top(), own.left(), frame.bottom()));
            painter.drawLine(QLineF(frame.left(), own.top(), frame.right(), own.top()));
        }
    }

    void draw(QPainter& painter, const QRectF& area, const Theme& theme) const override {
        const QRectF frame = frame_of(area);
        draw_grid(painter, frame, theme);
        painter.setBrush(Qt::NoBrush);
        for (const auto& [place, attention] : shown_) {
            const QRectF box = box_of(frame, place);
            painter.fillRect(box, theme.sequential(attention / values_.high));
            const bool is_selected =
                selected().contains(loci_[place.first].snp) && selected().contains(loci_[place.second].snp);
            painter.setPen(is_selected ? QPen(theme.selection, 2) : QPen(theme.primary_light, 0.6));
            painter.drawRect(box.adjusted(0.3, 0.3, -0.3, -0.3));
        }
        draw_colour_bar(painter, frame, values_, Words::tr("Attention"), theme);
        draw_names(painter, frame, theme);
    }

    Hit hit(const QRectF& area, const QPointF& point) const override {
        const QRectF frame = frame_of(area);
        if (!frame.isValid() || !frame.contains(point)) {
            return {};
        }
        const auto snp_at = [&](double share) {
            return std::min(loci_.size() - 1, static_cast<std::size_t>(share * loci_.size()));
        };
        const Place place{snp_at((point.y() - frame.top()) / frame.height()),
                          snp_at((point.x() - frame.left()) / frame.width())};
        const Locus& query = loci_[place.first];
        const Locus& key = loci_[place.second];
        if (place.first == place.second) {
            return {query.text(unit_), query.snp};
        }
        const auto cell = shown_.find(place);
        const QString what = cell == shown_.end()
                                 ? Words::tr("The model does not join these two")
                                 : Words::tr("Attention: %1").arg(number_text(cell->second, 2));
        return {QStringList{query.text(unit_), key.text(unit_), what}.join(u'\n'), query.snp, {key.snp}};
    }

    std::vector<AttentionCell> cells_;
    std::vector<Locus> loci_;
    std::map<Place, double> shown_;
    PositionUnit unit_;
    /// However weak the strongest cell, a pair that is probably chance must look faint.
    Range values_{0, 0.1};
};

}  // namespace

std::unique_ptr<Plot> attention_map_plot(std::vector<AttentionCell> cells, PositionUnit unit) {
    if (cells.empty()) {
        return notice_plot(Words::tr("The second stage has found no SNPs that are worth joining."));
    }
    return std::make_unique<AttentionMapPlot>(std::move(cells), unit);
}

}  // namespace interloci::ui
