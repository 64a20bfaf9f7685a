#pragma once

#include <QWidget>

#include "ui/models/selection.h"

namespace interloci::ui {

/// A button for each filter in force, which removes it. It is hidden while there is none.
class FilterBar : public QWidget {
    Q_OBJECT
public:
    explicit FilterBar(Selection& selection);

private:
    void list_filters();

    Selection& selection_;
    std::vector<QWidget*> buttons_;
};

}  // namespace interloci::ui
