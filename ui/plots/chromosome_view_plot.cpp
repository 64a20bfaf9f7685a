// The genome as a ring. From the outside in: names, ideograms, a spoke for each top SNP, and the links.
#include <QPainter>
#include <algorithm>
#include <cmath>
#include <numeric>
#include <ranges>

#include "ui/drawing/marks.h"
#include "ui/drawing/ring.h"
#include "ui/drawing/text_drawing.h"
#include "ui/plots/genome_picture.h"
#include "ui/plots/plots.h"
#include "ui/results/genome_axis.h"
#include "ui/wording/wording.h"

namespace interloci::ui {
namespace {

using Chromosome = GenomeLayout::Chromosome;
using Link = GenomePicture::Link;

class ChromosomeView final : public Plot {
public:
    explicit ChromosomeView(GenomePicture picture)
        : picture_(std::move(picture)), layout_(picture_.loci, 0.08, picture_.unit) {
        picture_.loci = {};
    }

    double height_for_width(double width) const override { return std::min(width + 30, 520.0); }

    PlotData data() const override {
        std::vector<PlotData::Row> rows;
        rows.reserve(picture_.top_snps.size());
        const auto add = [&](const Locus& locus, double link, const QString& text) {
            rows.push_back({locus.snp, locus.chrom, locus.pos, link, text.simplified().toStdString()});
        };
        for (const GenomePicture::TopSnp& snp : picture_.top_snps) {
            add(snp.locus, not_a_number, snp.text);
        }
        for (std::size_t link = 0; link < picture_.links.size(); ++link) {
            for (const Locus& member : picture_.links[link].members) {
                add(member, link + 1.0, picture_.links[link].text);
            }
        }
        return {{"snp", "chrom", "pos", "link", "description"}, rows.size(), [rows](std::size_t row) {
                    return rows[row];
                }};
    }

    std::vector<std::vector<Stretch>> stretches_in(const QRectF& area, const QRectF& box) const override {
        // Only a point has one place on a ring.
        const double place = ring_in(area).place_of(box.center());
        const std::vector<Stretch> under = stretches_of(layout_, {place, place});
        if (!box.isEmpty() || under.empty()) {
            return {};
        }
        return {{Stretch{under.front().chrom}}};
    }

private:
    static bool has_ticks(const Chromosome& chromosome) {
        return chromosome.has_positions && chromosome.span.high - chromosome.span.low > 0.1;
    }

    std::vector<LegendEntry> legend(const Theme& theme) const {
        std::vector<LegendEntry> entries;
        if (!picture_.top_snps.empty()) {
            entries.push_back({dot_pen(theme.primary), picture_.top_snps_text});
        }
        for (const Link& link : picture_.links) {
            add_link_entry(entries, link.grade, theme);
        }
        return entries;
    }

    Ring ring_in(const QRectF& area) const {
        const QRectF room = area.adjusted(0, 0, 0, -legend_height(legend({}), area.width()));
        const double margin = std::ranges::any_of(layout_.chromosomes(), has_ticks) ? 40 : 24;
        const double outer = std::max(8.0, std::min(room.width(), room.height()) / 2 - margin);
        return {room.center(), outer, 0.94 * outer, (picture_.top_snps.empty() ? 0.91 : 0.76) * outer};
    }

    QPointF tip_of(const Ring& ring, const GenomePicture::TopSnp& snp) const {
        return ring.at(layout_.place_of(snp.locus), std::lerp(ring.base, 0.97 * ring.inner, snp.height));
    }

    std::vector<double> places_of(const Link& link) const {
        std::vector<double> places(link.members.size());
        std::ranges::transform(link.members, places.begin(),
                               [&](const Locus& member) { return layout_.place_of(member); });
        return places;
    }

    void draw_ideogram(QPainter& painter, const Ring& ring, const Chromosome& chromosome,
                       const Theme& theme) const {
        const QPainterPath outline = ring.sector(chromosome.span, ring.inner, ring.outer);
        painter.fillPath(outline, theme.grid);
        if (const auto bands = picture_.bands.find(chromosome.name); bands != picture_.bands.end()) {
            for (const Band& band : bands->second) {
                const Range span{chromosome.place_of(band.start), chromosome.place_of(band.end)};
                painter.fillPath(ring.sector(span, ring.inner, ring.outer), stain_colour(band.stain, theme));
            }
        }
        painter.strokePath(outline, QPen(theme.muted, layout_.chromosomes().size() > 60 ? 0.2 : 0.7));
        if (!picture_.top_snps.empty()) {
            painter.fillPath(ring.sector(chromosome.span, ring.base, 0.985 * ring.inner), theme.panel);
        }
    }

    static void draw_ticks(QPainter& painter, const Ring& ring, const Chromosome& chromosome,
                           LabelSpace& space, const Theme& theme) {
        const TextStyle style{9, theme.muted};
        for (const Tick& tick :
             chromosome.ticks(ring.outer * (chromosome.span.high - chromosome.span.low) / 8)) {
            const QRectF box = ring.label_box(tick.at, ring.outer + 5, {style.width_of(tick.label) + 2, 10});
            if (space.take(box)) {
                painter.setPen(QPen(theme.muted, 0.7));
                painter.drawLine(ring.at(tick.at, ring.outer), ring.at(tick.at, ring.outer + 3));
                draw_text(painter, box, Qt::AlignHCenter, tick.label, style);
            }
        }
    }

    /// Where not all fit, the chromosomes that links join are named first.
    void draw_names(QPainter& painter, const QRectF& area, const Ring& ring, const Theme& theme) const {
        std::vector<std::size_t> order;
        for (const Link& link : picture_.links) {
            for (const Locus& member : link.members) {
                order.push_back(layout_.chromosome_of(member));
            }
        }
        for (std::size_t index = 0; index < layout_.chromosomes().size(); ++index) {
            order.push_back(index);
        }
        const TextStyle style{11, theme.text};
        LabelSpace space;
        for (const std::size_t index : order) {
            const Chromosome& chromosome = layout_.chromosomes()[index];
            QString name = chromosome.name == "0" ? locus_text("0", 0) : name_text(chromosome.name, 14);
            if (has_ticks(chromosome)) {
                name = Words::tr("%1 (%2)").arg(locus_text(chromosome.name, 0), chromosome.unit());
            }
            const QRectF box =
                ring.label_box(std::midpoint(chromosome.span.low, chromosome.span.high),
                               ring.outer + (has_ticks(chromosome) ? 25 : 6), {style.width_of(name) + 3, 13})
                    .intersected(area);
            if (space.take(box)) {
                draw_text(painter, box, Qt::AlignHCenter, name, style);
            }
        }
        for (const Chromosome& chromosome : layout_.chromosomes()) {
            if (has_ticks(chromosome)) {
                draw_ticks(painter, ring, chromosome, space, theme);
            }
        }
    }

    void draw_top_snps(QPainter& painter, const Ring& ring, const Theme& theme) const {
        for (const GenomePicture::TopSnp& snp : picture_.top_snps) {
            painter.setPen(line_pen(theme.primary_light, 0.7));
            painter.drawLine(ring.at(layout_.place_of(snp.locus), ring.base), tip_of(ring, snp));
        }
        for (const GenomePicture::TopSnp& snp : picture_.top_snps) {
            painter.setPen(dot_pen(theme.primary, 3.6));
            painter.drawPoint(tip_of(ring, snp));
            if (selected().contains(snp.locus.snp)) {
                draw_selection_ring(painter, tip_of(ring, snp), theme);
            }
        }
    }

    void draw_links(QPainter& painter, const Ring& ring, const Theme& theme) const {
        for (const auto& link : std::views::reverse(picture_.links)) {
            const QPen pen = link_pen(link.grade, theme);
            painter.strokePath(ring.link(places_of(link)), pen);
            if (link.members.size() > 2) {
                painter.setPen(dot_pen(pen.color(), 5));
                painter.drawPoint(ring.junction(places_of(link)));
            }
            for (const Locus& member : link.members) {
                if (selected().contains(member.snp)) {
                    draw_selection_ring(painter, ring.at(layout_.place_of(member), ring.base), theme);
                }
            }
        }
    }

    /// The first links carry their row's number in the table: on the link, or tied to it where it is crowded.
    void draw_link_numbers(QPainter& painter, const Ring& ring, const Theme& theme) const {
        LabelSpace space;
        std::map<std::size_t, QRectF> badges;
        for (std::size_t index = 0; index < std::min<std::size_t>(picture_.links.size(), 5); ++index) {
            const std::vector<double> places = places_of(picture_.links[index]);
            const QPointF junction = ring.junction(places);
            const QPointF inward = 22 * (ring.at(ring.place_of(junction), -1) - ring.centre);
            const QPointF aside(inward.y(), -inward.x());
            for (const QPointF& offset : {QPointF(), inward + aside / 2, inward - aside / 2, 2 * inward}) {
                const QRectF box(junction + offset - QPointF(7.5, 7.5), QSizeF(15, 15));
                if (space.take(box)) {
                    badges[index] = box;
                    painter.setPen(line_pen(theme.text, 0.6));
                    painter.drawLine(junction, box.center());
                    break;
                }
            }
        }
        painter.setBrush(theme.background);
        for (const auto& [index, box] : badges) {
            painter.setPen(QPen(link_pen(picture_.links[index].grade, theme).color(), 1.2));
            painter.drawEllipse(box);
            draw_text(painter, box, Qt::AlignHCenter, count_text(index + 1), {9, theme.text, true});
        }
    }

    void draw(QPainter& painter, const QRectF& area, const Theme& theme) const override {
        const Ring ring = ring_in(area);
        for (const Chromosome& chromosome : layout_.chromosomes()) {
            draw_ideogram(painter, ring, chromosome, theme);
        }
        draw_names(painter, area, ring, theme);
        draw_top_snps(painter, ring, theme);
        draw_links(painter, ring, theme);
        draw_link_numbers(painter, ring, theme);
        draw_legend(painter, area, legend(theme), theme);
    }

    QString ideogram_text(const Ring& ring, const QPointF& point) const {
        const double radius = QLineF(ring.centre, point).length();
        const double place = ring.place_of(point);
        const auto chromosome = std::ranges::find_if(layout_.chromosomes(), [&](const Chromosome& each) {
            return place >= each.span.low && place <= each.span.high;
        });
        if (radius < ring.inner || radius > ring.outer || chromosome == layout_.chromosomes().end()) {
            return {};
        }
        if (const auto bands = picture_.bands.find(chromosome->name); bands != picture_.bands.end()) {
            for (const Band& band : bands->second) {
                if (place <= chromosome->place_of(band.end)) {
                    return Words::tr("%1, band %2")
                        .arg(chromosome_label(chromosome->name), plain_text(band.name));
                }
            }
        }
        return chromosome_label(chromosome->name);
    }

    Hit hit(const QRectF& area, const QPointF& point) const override {
        const Ring ring = ring_in(area);
        NearestMark nearest(point);
        const std::size_t snps = picture_.top_snps.size();
        for (std::size_t snp = 0; snp < snps; ++snp) {
            nearest.offer(tip_of(ring, picture_.top_snps[snp]), snp);
        }
        const bool is_inside = QLineF(ring.centre, point).length() < ring.base + 2;
        for (std::size_t link = 0; is_inside && link < picture_.links.size(); ++link) {
            for (const QPolygonF& strand : ring.link(places_of(picture_.links[link])).toSubpathPolygons()) {
                nearest.offer(strand, snps + link);
            }
        }
        if (!nearest.index()) {
            return {ideogram_text(ring, point)};
        }
        if (*nearest.index() < snps) {
            const GenomePicture::TopSnp& snp = picture_.top_snps[*nearest.index()];
            return {snp.locus.text(picture_.unit) + u'\n' + snp.text, snp.locus.snp};
        }
        const Link& link = picture_.links[*nearest.index() - snps];
        const auto distance = [&](const Locus& member) {
            return QLineF(point, ring.at(layout_.place_of(member), ring.base)).length();
        };
        return {link.text, std::ranges::min(link.members, {}, distance).snp, link.snps()};
    }

    GenomePicture picture_;
    GenomeLayout layout_;
};

}  // namespace

std::unique_ptr<Plot> chromosome_view_plot(const StudyResults& study) {
    GenomePicture picture(study);
    if (picture.top_snps.empty() && picture.links.empty()) {
        return notice_plot(
            Words::tr("There are no ranked SNPs, pairs or findings to place on the chromosomes."));
    }
    return std::make_unique<ChromosomeView>(std::move(picture));
}

}  // namespace interloci::ui
