#pragma once

#include <QLineEdit>
#include <QStringListModel>

#include "ui/models/study_search.h"

class QCompleter;

namespace interloci::ui {

/// Suggests names as they are typed, and on Enter finds the SNPs, genes or regions that it holds.
class SearchBox : public QLineEdit {
    Q_OBJECT
public:
    SearchBox();

    /// `index` may be null. A search asked for meanwhile is made when there is one.
    void set_index(SharedIndex index);

Q_SIGNALS:
    void found(const interloci::ui::SearchResult& result);

private:
    void suggest();
    void search();

    SharedIndex index_;
    QStringListModel* suggestions_;
    QCompleter* completer_;
    bool is_search_awaited_ = false;
};

}  // namespace interloci::ui
