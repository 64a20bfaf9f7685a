#pragma once

#include <QDropEvent>
#include <QMimeData>
#include <QUrl>

namespace interloci::ui {

/// Accepts a drag or a drop that carries a local file or folder, and returns the first; empty if it has none.
inline QString take_dragged_file(QDropEvent& drag) {
    QString path = drag.mimeData()->urls().value(0).toLocalFile();
    if (!path.isEmpty()) {
        drag.setDropAction(Qt::CopyAction);  // a move would have the file manager delete the file
        drag.accept();
    }
    return path;
}

}  // namespace interloci::ui
