#pragma once

#include <QString>
#include <functional>
#include <optional>
#include <string>
#include <vector>

#include "ui/report/report.h"

class QPainter;

namespace interloci::ui::report {

/// A strip across the page that is never split: a line of text, a table's row, a figure.
struct Piece {
    double height = 0;
    std::function<void(QPainter&)> paint;  ///< From its top left corner.
    double space_above = 0;                ///< Dropped at the top of a page.
    bool stays_with_next = false;
    std::optional<std::size_t> header{};  ///< An earlier piece to repeat if this one opens a page.
    /// A piece may shrink by `give` to stay on a page, or stretch by `growth` to fill one. It is then
    /// painted by the function below, at the height that it got.
    double give = 0;
    double growth = 0;
    std::function<void(QPainter&, double)> paint_at{};
};

/// Flows pieces onto numbered pages. Lengths are logical pixels, 96 to the inch.
class Pages {
public:
    explicit Pages(Paper paper);

    /// The room between the margins.
    double width() const;
    double height() const;

    /// Returns the piece's index.
    std::size_t add(Piece piece);

    /// Keeps the pieces that `add` adds on one page.
    void keep_together(const std::function<void()>& add);

    /// What is added next starts the second page, or follows on if the first is already full.
    void end_first_page() { after_first_page_ = pieces_.size(); }

    /// From 1. Pieces may ask while they are painted.
    std::size_t page_of(std::size_t piece) const { return page_numbers_.at(piece); }

    /// The whole file. `title` is also the footer of each page.
    std::string to_pdf(const QString& title);
    /// The same pages as pictures, `scale` times as large.
    std::vector<QImage> to_images(const QString& title, double scale);

private:
    struct Placed {
        std::size_t piece;
        double top;
        double height;
    };

    struct ChainSize {
        double height = 0;
        double give = 0;
    };

    ChainSize chain_size(std::size_t first) const;
    void fit(std::vector<Placed>& page, double excess) const;
    std::vector<std::vector<Placed>> break_into_pages();
    void draw_page(QPainter& painter, const std::vector<Placed>& page) const;
    void draw_footer(QPainter& painter, const QString& title, std::size_t page, std::size_t pages) const;

    Paper paper_;
    std::vector<Piece> pieces_;
    std::optional<std::size_t> after_first_page_;
    std::vector<std::size_t> page_numbers_;
};

}  // namespace interloci::ui::report
