#include "ui/exports/figure_file.h"

#include <QBuffer>
#include <QImage>
#include <QPainter>
#include <QPdfWriter>
#include <QSvgGenerator>
#include <stdexcept>

namespace interloci::ui {
namespace {

constexpr int pixels_per_inch = 96;
constexpr double margin = 12;

void paint_on(QPaintDevice& device, const Plot& plot, const QSizeF& page, double scale = 1) {
    QPainter painter;
    if (!painter.begin(&device)) {
        throw std::runtime_error("Qt could not start the figure.");
    }
    painter.setRenderHint(QPainter::LosslessImageRendering);
    painter.scale(scale, scale);
    const QRectF whole({}, page);
    painter.fillRect(whole, Theme::light().background);
    plot.paint(painter, whole.adjusted(margin, margin, -margin, -margin), Theme::light());
}

}  // namespace

std::string figure_file(const Plot& plot, const QSizeF& size, FigureFormat format, const QString& title) {
    const QSize page = (size + QSizeF(2 * margin, 2 * margin)).toSize();
    QBuffer bytes;
    bytes.open(QIODevice::WriteOnly);
    if (format == FigureFormat::Svg) {
        QSvgGenerator svg;
        svg.setOutputDevice(&bytes);
        svg.setResolution(pixels_per_inch);
        svg.setSize(page);
        svg.setViewBox(QRect({}, page));
        svg.setTitle(title.toHtmlEscaped());  // Qt writes it as it is
        svg.setDescription(QStringLiteral("Interloci"));
        paint_on(svg, plot, page);
    } else if (format == FigureFormat::Pdf) {
        QPdfWriter pdf(&bytes);
        pdf.setResolution(pixels_per_inch);
        pdf.setPageSize(
            QPageSize(QSizeF(page) / pixels_per_inch, QPageSize::Inch, {}, QPageSize::ExactMatch));
        pdf.setPageMargins({});
        pdf.setTitle(title);
        paint_on(pdf, plot, page);
    } else {
        constexpr double scale = 300.0 / pixels_per_inch;
        constexpr int dots_per_metre = 11'811;
        QImage image(page * scale, QImage::Format_RGB32);
        image.fill(Theme::light().background);
        paint_on(image, plot, page, scale);
        image.setDotsPerMeterX(dots_per_metre);
        image.setDotsPerMeterY(dots_per_metre);
        image.save(&bytes, "PNG");
    }
    return bytes.data().toStdString();
}

}  // namespace interloci::ui
