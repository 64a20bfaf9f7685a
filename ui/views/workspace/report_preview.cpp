#include "ui/views/workspace/report_preview.h"

#include <QLocale>

#include "core/base/atomic_file.h"
#include "ui/models/export_settings.h"
#include "ui/views/parts/saving.h"
#include "ui/views/parts/view_parts.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/message_bar.h"

namespace interloci::ui {

Paper local_paper() {
    return QLocale().measurementSystem() == QLocale::ImperialUSSystem ? Paper::Letter : Paper::A4;
}

ReportPreview::ReportPreview(SharedStudy study, QWidget* parent)
    : QDialog(parent),
      study_(std::move(study)),
      paper_(make_combo("paper")),
      status_(make_label({}, TextRole::Muted)),
      save_(make_button(tr("&Save PDF…"), "save_report", ButtonRole::Primary)),
      pages_(make_column({}, 14, {0, 4, 0, 4})) {
    setWindowTitle(tr("Report preview"));
    setAccessibleName(tr("%1 report").arg(QString::fromStdString(study_->folder.filename().string())));
    setAttribute(Qt::WA_DeleteOnClose);
    paper_->addItems({tr("A4"), tr("US Letter")});
    paper_->setMinimumContentsLength(9);
    paper_->setCurrentIndex(static_cast<int>(local_paper()));
    status_->setObjectName("preview_status");
    QPushButton* close = make_button(tr("Close"), "close_preview");
    QScrollArea* area = make_scroll_area(pages_);
    area->setFocusPolicy(Qt::StrongFocus);
    area->setAccessibleName(tr("The report's pages"));
    setLayout(make_column({make_row({make_caption(tr("&Paper"), paper_), paper_, {status_, 1}, close, save_}),
                           new MessageBar(view_message_name),
                           {area, 1}},
                          10, {14, 12, 14, 12}));
    resize(880, parent != nullptr ? std::max(480, parent->window()->height() - 90) : 700);
    area->setFocus();

    connect(paper_, &QComboBox::activated, this, &ReportPreview::draft);
    connect(close, &QPushButton::clicked, this, &QDialog::reject);
    connect(save_, &QPushButton::clicked, this, [this] {
        Saving::save_as(this, QStringLiteral("pdf"), tr("PDF documents"), [pdf = pdf_] {
            return [pdf](const std::filesystem::path& path) { write_file_atomically(path, *pdf); };
        });
    });
    connect(&drafting_, &BackgroundTask::failed, this, [this](const Problem& problem) {
        status_->clear();
        tell(this, problem);
    });
    draft();
}

void ReportPreview::draft() {
    status_->setText(tr("Laying out the pages…"));
    save_->setEnabled(false);
    drafting_.start(
        [study = study_, paper = static_cast<Paper>(paper_->currentIndex()), scale = devicePixelRatioF()] {
            ReportDraft made = draft_report(*study, paper, scale, export_min_cell());
            std::ranges::for_each(made.pages, [&](QImage& page) { page.setDevicePixelRatio(scale); });
            return made;
        },
        [this](ReportDraft made) { show_pages(std::move(made)); });
}

void ReportPreview::show_pages(ReportDraft draft) {
    qDeleteAll(findChildren<QLabel*>("report_page"));
    for (QImage& image : draft.pages) {
        QLabel* page = make_label();
        page->setObjectName("report_page");
        page->setAccessibleName(tr("Page %1").arg(pages_->count() + 1));
        page->setFixedSize(image.deviceIndependentSize().toSize());
        page->setPixmap(QPixmap::fromImage(std::move(image)));
        pages_->addWidget(page, 0, Qt::AlignHCenter);
    }
    status_->setText(
        tr("%1 pages, %2")
            .arg(QString::number(draft.pages.size()),
                 QLocale().formattedDataSize(std::ssize(draft.pdf), 0, QLocale::DataSizeSIFormat)));
    pdf_ = std::make_shared<const std::string>(std::move(draft.pdf));
    save_->setEnabled(true);
}

}  // namespace interloci::ui
