#include "ui/window/manual.h"

#include <QAbstractTextDocumentLayout>
#include <QDesktopServices>
#include <QImageReader>
#include <QRegularExpression>
#include <QScrollBar>
#include <QTextBlock>
#include <QTextTable>

#include "core/base/installation.h"
#include "ui/language/language.h"
#include "ui/models/plain_text.h"
#include "ui/widgets/appearance.h"
#include "ui/widgets/controls.h"

namespace interloci::ui {
namespace {

constexpr int picture_width = 720;

QString contents_of(const QString& path) {
    QFile file(path);
    return file.open(QIODevice::ReadOnly) ? QString::fromUtf8(file.readAll())
                                          : Manual::tr("The manual is not installed.");
}

/// "before-a-long-job", as links in Markdown name a heading.
QString anchor_of(const QString& heading) {
    static const QRegularExpression dropped(QStringLiteral(R"([^\w -])"));
    return heading.toLower().remove(dropped).replace(u' ', u'-');
}

/// Qt sets Markdown tight, and its pictures at full size.
void lay_out(QTextDocument& page) {
    const Theme theme = current_theme();
    QTextCursor edit(&page);
    edit.beginEditBlock();  // or each change would lay the page out again
    page.setDocumentMargin(20);
    for (QTextFrame* frame : page.rootFrame()->childFrames()) {
        if (auto* table = qobject_cast<QTextTable*>(frame)) {
            QTextTableFormat format = table->format();
            format.setBorderCollapse(true);
            format.setBorder(1);
            format.setBorderStyle(QTextFrameFormat::BorderStyle_Solid);
            format.setBorderBrush(theme.grid);
            format.setCellPadding(5);
            format.setCellSpacing(0);
            format.setTopMargin(8);
            format.setBottomMargin(8);
            table->setFormat(format);
        }
    }
    std::vector<QTextFragment> fragments;
    for (QTextBlock block = page.begin(); block.isValid(); block = block.next()) {
        QTextBlockFormat format = block.blockFormat();
        if (format.headingLevel() > 0) {
            format.setTopMargin(18);
            format.setBottomMargin(6);
            QTextCursor(block).setBlockFormat(format);
        }
        for (auto part = block.begin(); !part.atEnd(); ++part) {
            fragments.push_back(part.fragment());
        }
    }
    for (const QTextFragment& fragment : fragments) {
        QTextCursor cursor(&page);
        cursor.setPosition(fragment.position());
        cursor.setPosition(fragment.position() + fragment.length(), QTextCursor::KeepAnchor);
        if (QTextCharFormat format = fragment.charFormat(); format.isAnchor()) {
            format.setForeground(theme.primary);
            cursor.setCharFormat(format);
        } else if (format.isImageFormat()) {
            const QUrl name(format.toImageFormat().name());
            const QImage picture = QImageReader(page.baseUrl().resolved(name).toLocalFile()).read();
            page.addResource(QTextDocument::ImageResource, page.baseUrl().resolved(name),
                             picture.scaledToWidth(picture_width, Qt::SmoothTransformation));
        }
    }
    edit.endEditBlock();
    page.markContentsDirty(0, page.characterCount());
}

}  // namespace

Manual::Manual(QWidget* parent)
    : QDialog(parent),
      folder_(to_qstring(resource_path("manual").string())),
      pages_(make_step_list("manual_pages")),
      text_(new QTextBrowser) {
    setAttribute(Qt::WA_DeleteOnClose);
    setWindowTitle(current_language() == "en" ? tr("Manual") : tr("Manual (in English)"));
    pages_->setAccessibleName(tr("Pages"));
    pages_->setVerticalScrollBarPolicy(Qt::ScrollBarAsNeeded);
    text_->setObjectName("manual_text");
    text_->setAccessibleName(tr("Manual"));
    text_->setOpenLinks(false);
    text_->setFrameShape(QFrame::NoFrame);
    setLayout(make_row({make_sidebar(make_column({{pages_, 1}}, 0, {8, 8, 8, 8})), {text_, 1}}, 0));
    resize(1080, 680);

    connect(text_, &QTextBrowser::anchorClicked, this, &Manual::follow);
    connect(pages_, &QListWidget::currentItemChanged, this,
            [this](const QListWidgetItem* page) { show_page(page->data(Qt::UserRole).toString()); });
    list_pages();
}

void Manual::changeEvent(QEvent* event) {
    if (event->type() == QEvent::PaletteChange && isVisible()) {
        lay_out(*text_->document());
    }
    QDialog::changeEvent(event);
}

void Manual::list_pages() {
    static const QRegularExpression row(QStringLiteral(R"(^\| \[(.+?)\]\((\w+\.md)\))"),
                                        QRegularExpression::MultilineOption);
    const QString readme = contents_of(folder_ + "/docs/README.md");
    text_->setPlainText(readme);
    for (auto rows = row.globalMatch(readme); rows.hasNext();) {
        const QRegularExpressionMatch match = rows.next();
        (new QListWidgetItem(match.captured(1), pages_))->setData(Qt::UserRole, match.captured(2));
    }
    pages_->setCurrentRow(0);
}

void Manual::show_page(const QString& file) {
    const QString path = folder_ + "/docs/" + file;
    text_->document()->setBaseUrl(QUrl::fromLocalFile(path));
    text_->setMarkdown(contents_of(path));
    lay_out(*text_->document());
    text_->moveCursor(QTextCursor::Start);
}

void Manual::follow(const QUrl& link) {
    if (!link.isRelative() && !link.isLocalFile()) {
        QDesktopServices::openUrl(link);
        return;
    }
    for (int row = 0; row < pages_->count(); ++row) {
        if (pages_->item(row)->data(Qt::UserRole) == link.fileName()) {
            pages_->setCurrentRow(row);
        }
    }
    scroll_to(link.fragment());
}

void Manual::scroll_to(const QString& anchor) {
    const QTextDocument& page = *text_->document();
    for (QTextBlock block = page.begin(); block.isValid(); block = block.next()) {
        if (block.blockFormat().headingLevel() > 0 && anchor_of(block.text()) == anchor) {
            // Asking for the size finishes the layout, and with it the scroll bar's range.
            page.documentLayout()->documentSize();
            text_->verticalScrollBar()->setValue(
                qRound(page.documentLayout()->blockBoundingRect(block).top()));
            return;
        }
    }
}

}  // namespace interloci::ui
