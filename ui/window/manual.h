#pragma once

#include <QDialog>
#include <QListWidget>
#include <QTextBrowser>

namespace interloci::ui {

/// Shows the pages of docs/ that are installed with the program, in the order of docs/README.md.
class Manual : public QDialog {
    Q_OBJECT
public:
    explicit Manual(QWidget* parent);

protected:
    void changeEvent(QEvent* event) override;

private:
    void list_pages();
    void follow(const QUrl& link);
    void show_page(const QString& file);
    void scroll_to(const QString& anchor);

    QString folder_;
    QListWidget* pages_;
    QTextBrowser* text_;
};

}  // namespace interloci::ui
