#include "ui/views/workspace/search_box.h"

#include <QAbstractItemView>
#include <QCompleter>
#include <QRegularExpression>

namespace interloci::ui {
namespace {

/// Where the term that is being typed begins.
qsizetype last_term_start(const QString& text) {
    static const QRegularExpression separator(QStringLiteral("[\\s,;]"));
    return text.lastIndexOf(separator) + 1;
}

}  // namespace

SearchBox::SearchBox()
    : suggestions_(new QStringListModel(this)), completer_(new QCompleter(suggestions_, this)) {
    setObjectName("search");
    setAccessibleName(tr("Search by SNP, gene or region"));
    setPlaceholderText(
        tr("Search for a SNP, a gene or a region such as 6:32-33.5Mb; two SNPs are tested (Ctrl+F)"));
    setClearButtonEnabled(true);
    setMaxLength(1'000'000);  // a pasted list of genes must not lose its end
    completer_->setWidget(this);
    completer_->setCompletionMode(QCompleter::UnfilteredPopupCompletion);
    completer_->setMaxVisibleItems(12);
    completer_->popup()->setStyleSheet(QStringLiteral(
        "QListView { border: 1px solid palette(highlight); } QListView::item { padding: 4px 8px; }"));
    connect(this, &QLineEdit::textEdited, this, &SearchBox::suggest);
    connect(this, &QLineEdit::returnPressed, this, [this] {
        // With a suggestion marked, Enter takes that instead.
        if (!completer_->popup()->isVisible() || !completer_->popup()->selectionModel()->hasSelection()) {
            search();
        }
    });
    connect(completer_, qOverload<const QString&>(&QCompleter::activated), this, [this](const QString& name) {
        setText(text().left(last_term_start(text())) + name);
        search();
    });
}

void SearchBox::set_index(SharedIndex index) {
    index_ = std::move(index);
    if (is_search_awaited_) {
        search();
    }
}

void SearchBox::suggest() {
    const QString term = text().mid(last_term_start(text()));
    suggestions_->setStringList(index_ && term.size() >= 2 ? StudySearch(*index_).suggest(term)
                                                           : QStringList());
    if (suggestions_->rowCount() > 0) {
        completer_->complete();
        completer_->popup()->setCurrentIndex({});
        completer_->popup()->clearSelection();
    } else {
        completer_->popup()->hide();
    }
}

void SearchBox::search() {
    completer_->popup()->hide();
    is_search_awaited_ = !index_;
    if (index_ && !text().trimmed().isEmpty()) {
        Q_EMIT found(StudySearch(*index_).find(text()));
    }
}

}  // namespace interloci::ui
