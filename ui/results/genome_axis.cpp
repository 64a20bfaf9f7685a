#include "ui/results/genome_axis.h"

#include <QPainter>
#include <algorithm>
#include <cmath>
#include <numeric>

#include "ui/wording/wording.h"

namespace interloci::ui {
namespace {

using Chromosome = GenomeLayout::Chromosome;

/// Of negative length if they have nothing in common.
Range common_part(const Range& a, const Range& b) {
    return {std::max(a.low, b.low), std::min(a.high, b.high)};
}

}  // namespace

GenomeAxis genome_axis(const GenomeLayout& layout, const Zoom& zoom, double length) {
    std::vector<std::pair<const Chromosome*, Range>> on_show;
    const Chromosome* leading = nullptr;
    GenomeAxis axis;
    for (const Chromosome& chromosome : layout.chromosomes()) {
        const Range part = common_part(chromosome.span, zoom.shown());
        const double share = (part.high - part.low) / zoom.span();
        if (share >= 0 && (layout.chromosomes().size() == 1 || (!zoom.is_whole() && share > 0.6))) {
            leading = &chromosome;
            const QString name = chromosome_label(chromosome.name);
            axis = chromosome.has_positions
                       ? GenomeAxis{chromosome.ticks(share * length / (zoom.is_whole() ? 55 : 70), part),
                                    Words::tr("%1, position in %2").arg(name, chromosome.unit())}
                       : GenomeAxis{{}, Words::tr("%1 (no positions: in order of name)").arg(name)};
        } else if (share >= 0) {
            on_show.emplace_back(&chromosome, part);
        }
    }
    bool has_positions = on_show.empty();
    for (const auto& [chromosome, part] : on_show) {
        has_positions = has_positions || chromosome->has_positions;
        // Among positions, a bare number would be taken for one.
        axis.ticks.push_back(
            {std::midpoint(part.low, part.high), leading != nullptr || chromosome->name == "0"
                                                     ? locus_text(chromosome->name, 0)
                                                     : name_text(chromosome->name, 14)});
    }
    if (leading == nullptr) {
        axis.title = has_positions ? Words::tr("Chromosome")
                                   : Words::tr("Chromosome (no positions: SNPs in order of name)");
    }
    return axis;
}

void draw_genome_axis(QPainter& painter, const QRectF& frame, const GenomeLayout& layout, const Zoom& zoom,
                      const Theme& theme) {
    const GenomeAxis axis = genome_axis(layout, zoom, frame.width());
    draw_x_axis(painter, frame, zoom.shown(), axis.ticks, axis.title, theme);
}

void draw_shading(QPainter& painter, const QRectF& frame, const GenomeLayout& layout, const Zoom& zoom,
                  const std::vector<Stretch>& stretches, const Theme& theme) {
    for (const Stretch& stretch : stretches) {
        if (const std::optional<Range> places = places_of(layout, stretch)) {
            const QRectF box(QPointF(zoom.x_in(frame, places->low) - 1, frame.top()),
                             QPointF(zoom.x_in(frame, places->high) + 1, frame.bottom()));
            painter.fillRect(box.intersected(frame), theme.sequential(0.1));
        }
    }
}

std::optional<Range> places_of(const GenomeLayout& layout, const Stretch& stretch) {
    const Chromosome* chromosome = layout.find(stretch.chrom);
    if (chromosome == nullptr) {
        return std::nullopt;
    }
    return chromosome->has_positions
               ? Range{chromosome->place_of(stretch.start), chromosome->place_of(stretch.end)}
               : chromosome->span;
}

std::vector<Stretch> stretches_of(const GenomeLayout& layout, const Range& places) {
    std::vector<Stretch> stretches;
    for (const Chromosome& chromosome : layout.chromosomes()) {
        const Range part = common_part(chromosome.span, places);
        if (part.low > part.high) {
            continue;
        }
        if (!chromosome.has_positions ||
            (part.low == chromosome.span.low && part.high == chromosome.span.high)) {
            stretches.push_back({chromosome.name});
        } else {
            stretches.push_back({chromosome.name, std::llround(chromosome.position_at(part.low)),
                                 std::llround(chromosome.position_at(part.high))});
        }
    }
    return stretches;
}

double narrowest_zoom(const GenomeLayout& layout) {
    constexpr double fewest_bases = 200;
    constexpr double fewest_snps = 5;
    double narrowest = 1;
    for (const Chromosome& chromosome : layout.chromosomes()) {
        const double units = std::max(1.0, chromosome.covered.high - chromosome.covered.low);
        narrowest = std::min(narrowest, (chromosome.has_positions ? fewest_bases : fewest_snps) *
                                            (chromosome.span.high - chromosome.span.low) / units);
    }
    return narrowest;
}

}  // namespace interloci::ui
