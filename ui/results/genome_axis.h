#pragma once

#include <optional>

#include "ui/drawing/zoom.h"
#include "ui/results/genome_layout.h"
#include "ui/wording/stretch.h"

// An axis along the genome, at any zoom.
namespace interloci::ui {

struct GenomeAxis {
    std::vector<Tick> ticks;
    QString title;
};

/// Chromosomes' names, or positions once one chromosome fills most of the axis, which is `length` long.
GenomeAxis genome_axis(const GenomeLayout& layout, const Zoom& zoom, double length);

void draw_genome_axis(QPainter& painter, const QRectF& frame, const GenomeLayout& layout, const Zoom& zoom,
                      const Theme& theme);

void draw_shading(QPainter& painter, const QRectF& frame, const GenomeLayout& layout, const Zoom& zoom,
                  const std::vector<Stretch>& stretches, const Theme& theme);

/// Nothing if the chromosome is not laid out. One without positions is taken whole.
std::optional<Range> places_of(const GenomeLayout& layout, const Stretch& stretch);
std::vector<Stretch> stretches_of(const GenomeLayout& layout, const Range& places);

/// A zoom that shows less than this would show nothing more.
double narrowest_zoom(const GenomeLayout& layout);

}  // namespace interloci::ui
