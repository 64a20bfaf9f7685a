#include "ui/report/pages.h"

#include <QBuffer>
#include <QPainter>
#include <QPdfWriter>
#include <algorithm>
#include <stdexcept>

#include "core/base/installation.h"
#include "ui/drawing/text_drawing.h"
#include "ui/drawing/theme.h"
#include "ui/wording/wording.h"

namespace interloci::ui::report {
namespace {

constexpr int pixels_per_inch = 96;
constexpr double side_margin = 66;
constexpr double top_margin = 58;
constexpr double bottom_margin = 76;

QPageSize page_size(Paper paper) {
    return QPageSize(paper == Paper::A4 ? QPageSize::A4 : QPageSize::Letter);
}

}  // namespace

Pages::Pages(Paper paper) : paper_(paper) {}

double Pages::width() const {
    return page_size(paper_).sizePixels(pixels_per_inch).width() - 2 * side_margin;
}

double Pages::height() const {
    return page_size(paper_).sizePixels(pixels_per_inch).height() - top_margin - bottom_margin;
}

std::size_t Pages::add(Piece piece) {
    pieces_.push_back(std::move(piece));
    return pieces_.size() - 1;
}

void Pages::keep_together(const std::function<void()>& add) {
    const std::size_t first = pieces_.size();
    add();
    for (std::size_t index = first; index + 1 < pieces_.size(); ++index) {
        pieces_[index].stays_with_next = true;
    }
}

Pages::ChainSize Pages::chain_size(std::size_t first) const {
    ChainSize size{pieces_[first].height, pieces_[first].give};
    for (std::size_t index = first; pieces_[index].stays_with_next && index + 1 < pieces_.size(); ++index) {
        size.height += pieces_[index + 1].space_above + pieces_[index + 1].height;
        size.give += pieces_[index + 1].give;
    }
    return size;
}

/// Shrinks the page's figures by `excess` in all, or stretches them if it is negative.
void Pages::fit(std::vector<Placed>& page, double excess) const {
    const auto leeway_of = [&](const Placed& placed) {
        return excess > 0 ? -pieces_[placed.piece].give : pieces_[placed.piece].growth;
    };
    double leeway = 0;
    for (const Placed& placed : page) {
        leeway += leeway_of(placed);
    }
    const double share = leeway == 0 ? 0 : std::min(-excess / leeway, 1.0);
    double moved = 0;
    for (Placed& placed : page) {
        placed.top += moved;
        placed.height += share * leeway_of(placed);
        moved += share * leeway_of(placed);
    }
}

std::vector<std::vector<Pages::Placed>> Pages::break_into_pages() {
    std::vector<std::vector<Placed>> pages(1);
    page_numbers_.clear();
    double filled = 0;
    double give = 0;
    for (std::size_t index = 0; index < pieces_.size(); ++index) {
        const Piece& piece = pieces_[index];
        // Pieces that stay together need room for all of them, unless they are longer than a page.
        const bool is_chained = index > 0 && pieces_[index - 1].stays_with_next;
        const ChainSize wanted = is_chained ? ChainSize{piece.height, piece.give} : chain_size(index);
        double top = filled + piece.space_above;
        const bool overflows = filled > 0 && top + wanted.height - wanted.give - give > height();
        if (overflows || (index == after_first_page_ && pages.size() == 1)) {
            fit(pages.back(), filled - height());
            pages.emplace_back();
            top = give = 0;
            if (piece.header) {
                top = pieces_[*piece.header].height;
                pages.back().push_back({*piece.header, 0, top});
            }
        }
        pages.back().push_back({index, top, piece.height});
        page_numbers_.push_back(pages.size());
        filled = top + piece.height;
        give += piece.give;
    }
    fit(pages.back(), std::max(filled - height(), 0.0));
    return pages;
}

void Pages::draw_page(QPainter& painter, const std::vector<Placed>& page) const {
    for (const Placed& placed : page) {
        painter.save();
        painter.translate(0, placed.top);
        if (const Piece& piece = pieces_[placed.piece]; piece.paint_at) {
            piece.paint_at(painter, placed.height);
        } else {
            piece.paint(painter);
        }
        painter.restore();
    }
}

void Pages::draw_footer(QPainter& painter, const QString& title, std::size_t page, std::size_t pages) const {
    const Theme theme = Theme::light();
    const TextStyle style{9, theme.muted};
    const QRectF box(0, height() + 20, width(), 24);
    painter.setPen(QPen(theme.grid, 0.7));
    painter.drawLine(box.topLeft(), box.topRight());
    const QString number = Words::tr("For research, not diagnosis  ·  Page %1 of %2").arg(page).arg(pages);
    draw_text(painter, box.adjusted(0, 0, -style.width_of(number) - 24, 0), Qt::AlignLeft, title, style);
    draw_text(painter, box, Qt::AlignRight, number, style);
}

std::string Pages::to_pdf(const QString& title) {
    QBuffer bytes;
    bytes.open(QIODevice::WriteOnly);
    QPdfWriter writer(&bytes);
    writer.setPageSize(page_size(paper_));
    writer.setPageMargins({});
    writer.setResolution(pixels_per_inch);
    writer.setTitle(title);
    writer.setCreator(QStringLiteral("Interloci ") + plain_text(product_version()));
    QPainter painter;
    if (!painter.begin(&writer)) {
        throw std::runtime_error("Qt could not start a PDF.");
    }
    painter.setRenderHint(QPainter::LosslessImageRendering);
    painter.setLayoutDirection(Qt::LeftToRight);
    painter.translate(side_margin, top_margin);
    const std::vector<std::vector<Placed>> pages = break_into_pages();
    for (std::size_t page = 0; page < pages.size(); ++page) {
        if (page > 0) {
            writer.newPage();
        }
        draw_page(painter, pages[page]);
        draw_footer(painter, title, page + 1, pages.size());
    }
    painter.end();
    return bytes.data().toStdString();
}

std::vector<QImage> Pages::to_images(const QString& title, double scale) {
    const std::vector<std::vector<Placed>> pages = break_into_pages();
    std::vector<QImage> images;
    images.reserve(pages.size());
    for (const std::vector<Placed>& page : pages) {
        QImage& image =
            images.emplace_back(page_size(paper_).sizePixels(pixels_per_inch) * scale, QImage::Format_RGB32);
        image.fill(Qt::white);
        QPainter painter(&image);
        painter.setRenderHints(QPainter::Antialiasing | QPainter::TextAntialiasing);
        painter.setLayoutDirection(Qt::LeftToRight);
        painter.scale(scale, scale);
        painter.translate(side_margin, top_margin);
        draw_page(painter, page);
        draw_footer(painter, title, images.size(), pages.size());
    }
    return images;
}

}  // namespace interloci::ui::report
