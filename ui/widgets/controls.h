#pragma once

#include <QBoxLayout>
#include <QComboBox>
#include <QFileDialog>
#include <QLabel>
#include <QListWidget>
#include <QPushButton>
#include <QScrollArea>
#include <functional>
#include <initializer_list>

// The small parts that every page is made of. A `name` is the object name, which tests find a widget by.
namespace interloci::ui {

enum class TextRole { Display, Title, Heading, Body, Muted, Error };
enum class ButtonRole { Plain, Primary, Quiet };

/// A wrapping label that never reads its text as markup. All labels are made here.
QLabel* make_label(const QString& text = {}, TextRole role = TextRole::Body);

/// A label of one line that names `field`, for the eye and for screen readers. "&" marks its shortcut.
QLabel* make_caption(const QString& text, QWidget* field);

/// Shows the label only if `text` is not empty.
void set_optional_text(QLabel* label, const QString& text);

QPushButton* make_button(const QString& text, const char* name, ButtonRole role = ButtonRole::Plain);
QComboBox* make_combo(const char* name);

/// The list down the left side of the wizard and of a study.
QListWidget* make_step_list(const char* name);

/// A frame with one of the style sheet's roles: "card", "sidebar", "footer" or "target".
QFrame* make_frame(const char* role, QLayout* layout);
/// A card with the usual margins, under `title` if there is one.
QFrame* make_card(QLayout* layout, const QString& title = {});
QFrame* make_sidebar(QLayout* layout);

/// Scrolls `layout` up and down when it does not fit.
QScrollArea* make_scroll_area(QLayout* layout);

/// The same for a form, which is kept to a width that reads well and centred.
QScrollArea* make_sheet(QLayout* layout);

/// Makes Tab follow the layout within `form`. Qt puts a field that is added later at the end of the window.
void order_tabs(QWidget* form);

/// Gives the focus to the first visible widget within `form` that Tab would reach.
void focus_first_field(QWidget* form);

/// Deletes all that is in the layout.
void clear_layout(QLayout* layout);

/// One entry of a row or a column: a widget, a layout, or with neither, empty space that stretches.
struct Slot {
    Slot() = default;
    Slot(QWidget* entry, int share = 0) : widget(entry), stretch(share) {}
    Slot(QLayout* entry, int share = 0) : layout(entry), stretch(share) {}

    QWidget* widget = nullptr;
    QLayout* layout = nullptr;
    int stretch = 1;
};

QBoxLayout* make_row(std::initializer_list<Slot> entries, int spacing = 10, QMargins margins = {});
QBoxLayout* make_column(std::initializer_list<Slot> entries, int spacing = 10, QMargins margins = {});

/// Opens a file dialog without blocking, and calls `chosen` unless it is cancelled. The dialog is returned
/// for further settings, and deletes itself.
QFileDialog* ask_for_path(QWidget* parent, const QString& title, QFileDialog::FileMode mode,
                          const QString& start, const std::function<void(const QString&)>& chosen);

}  // namespace interloci::ui
