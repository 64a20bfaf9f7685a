#include "ui/widgets/appearance.h"

#include <QApplication>
#include <QDir>
#include <QFontInfo>
#include <QPalette>

#include "core/base/installation.h"
#include "ui/drawing/text_drawing.h"
#include "ui/models/plain_text.h"

namespace interloci::ui {
namespace {

// Widgets choose their look with the properties `role` and `tone`; style_sheet() fills in each {name}.
constexpr const char* style_template = R"(
QLabel[role=display] { font-size: {display}; font-weight: 600; }
QLabel[role=title] { font-size: {title}; font-weight: 600; }
QLabel[role=heading] { font-weight: 600; }
QLabel[role=muted] { color: {muted}; }
QLabel[role=error] { color: {accent}; }
QFrame[role=card] { background: {surface}; border: 1px solid {line}; border-radius: 8px; }
QFrame[role=sidebar] { background: {surface}; border: none; border-right: 1px solid {line}; }
QFrame[role=footer] { background: {surface}; border: none; border-top: 1px solid {line}; }
QFrame[role=target] { background: {surface}; border: 2px dashed {edge}; border-radius: 10px; }
QFrame[tone] { border-radius: 6px; }
QFrame[tone=info] { background: {marked}; }
QFrame[tone=warning] { background: {warning}; }
QFrame[tone=error] { background: {error}; border: 1px solid {accent}; }
QScrollArea, QScrollArea > QWidget > QWidget#contents { background: transparent; border: none; }
QAbstractScrollArea::corner { background: transparent; border: none; }
QDialogButtonBox { dialogbuttonbox-buttons-have-icons: 0; }
QSplitter::handle { background: transparent; }
QMenuBar { background: {surface}; border-bottom: 1px solid {line}; }
QToolTip { color: {text}; background: {surface}; border: 1px solid {edge}; padding: 4px; }

QPushButton { background: {surface}; border: 1px solid {edge}; border-radius: 6px; padding: 6px 16px;
              outline: none; }
QPushButton:hover, QPushButton:checked { background: {tint}; }
QPushButton[role=primary] { background: {primary}; border-color: {primary}; color: {surface}; font-weight: 600; }
QPushButton[role=primary]:hover { background: {pressed}; }
QPushButton[role=quiet] { background: transparent; border-color: transparent; color: {primary}; padding: 6px 8px; }
QPushButton[role=card] { border-color: {line}; border-radius: 8px; padding: 0; }
QPushButton[role=card]:checked { border: 2px solid {primary}; }
QPushButton[role=card]:checked:focus { border-color: {text}; }
QPushButton:focus { border: 1px solid {primary}; }
QPushButton[role=primary]:focus { border: 1px solid {text}; }
QPushButton:disabled { background: {line}; border-color: {line}; color: {muted}; }

QLineEdit, QComboBox, QSpinBox, QPlainTextEdit {
    background: {surface}; border: 1px solid {edge}; border-radius: 6px; padding: 5px 8px; }
QLineEdit:focus, QComboBox:focus, QSpinBox:focus, QPlainTextEdit:focus { border-color: {primary}; }
QLineEdit:disabled, QComboBox:disabled, QSpinBox:disabled { background: {canvas}; color: {muted}; }
QComboBox { combobox-popup: 0; padding-right: 12px; }
QComboBox QAbstractItemView { background: {surface}; border: 1px solid {edge}; outline: none;
                              selection-background-color: {marked}; selection-color: {text}; }
QComboBox::drop-down, QSpinBox::up-button, QSpinBox::down-button { border: none; width: 24px; }
QComboBox::down-arrow, QSpinBox::down-arrow { image: url(icons:chevron_down.svg); width: 12px; height: 12px; }
QSpinBox::up-arrow { image: url(icons:chevron_up.svg); width: 12px; height: 12px; }
QCheckBox { spacing: 8px; outline: none; }
QCheckBox:focus { color: {primary}; }
QCheckBox::indicator { width: 14px; height: 14px; background: {surface}; border: 1px solid {muted}; border-radius: 4px; }
QCheckBox::indicator:checked { background: #0072b2; border-color: {primary}; image: url(icons:check.svg); }
QCheckBox::indicator:focus { border-color: {text}; }
QCheckBox::indicator:disabled { background: {line}; border-color: {line}; }
QMenu { background: {surface}; border: 1px solid {edge}; padding: 4px; }
QMenu::item { padding: 5px 24px 5px 12px; border-radius: 4px; }
QMenu::item:selected { background: {marked}; }
QMenu::item:disabled { color: {edge}; }
QMenu::separator { height: 1px; background: {line}; margin: 4px; }
QProgressBar { background: {line}; border: none; border-radius: 3px; min-height: 6px; max-height: 6px; }
QProgressBar::chunk { background: {primary}; border-radius: 3px; }

QListWidget[role=steps] { background: transparent; border: none; outline: none; }
QListWidget[role=steps]::item { padding: 8px; margin: 1px 0; border: 1px solid transparent; border-radius: 6px; }
QListWidget[role=steps]::item:hover:enabled { background: {canvas}; }
QListWidget[role=steps]::item:selected:enabled { background: {tint}; color: {text}; }
QListWidget[role=steps]::item:focus { border-color: {primary}; }
QTableView { background: {surface}; border: 1px solid {line}; outline: none;
             selection-background-color: {marked}; selection-color: {text}; }
QTableView:focus { border-color: {primary}; }
QTableView::item { padding: 0 8px; border: none; }
QTableView::item:selected { background: {marked}; }
QHeaderView { background: {surface}; }
QHeaderView::section { background: {surface}; color: {muted}; border: none; border-bottom: 1px solid {line};
                       padding: 6px 11px; }
QHeaderView::up-arrow, QHeaderView::down-arrow { width: 10px; height: 10px; subcontrol-position: top center; }
QHeaderView::up-arrow { image: url(icons:chevron_up.svg); }
QHeaderView::down-arrow { image: url(icons:chevron_down.svg); }
QTabWidget::pane { border: none; }
QTabBar { outline: none; qproperty-drawBase: 0; }
QTabBar::tab { background: transparent; color: {muted}; padding: 6px 12px; border-bottom: 2px solid transparent; }
QTabBar::tab:selected { color: {text}; border-bottom-color: {primary}; }
QTabBar::tab:selected:focus { background: {tint}; }
QScrollBar { background: transparent; width: 12px; height: 12px; }
QScrollBar::handle { background: {edge}; border-radius: 3px; margin: 3px; }
QScrollBar::handle:vertical { min-height: 32px; }
QScrollBar::handle:horizontal { min-width: 32px; }
QScrollBar::add-line, QScrollBar::sub-line { width: 0; height: 0; }
QScrollBar::add-page, QScrollBar::sub-page { background: transparent; }
)";

QColor blend(const QColor& base, const QColor& added, float share) {
    const auto mix = [share](float a, float b) { return a + (b - a) * share; };
    return QColor::fromRgbF(mix(base.redF(), added.redF()), mix(base.greenF(), added.greenF()),
                            mix(base.blueF(), added.blueF()));
}

QPalette palette_of(const Theme& theme) {
    QPalette palette(theme.panel, theme.panel);
    for (const auto role : {QPalette::WindowText, QPalette::Text, QPalette::ButtonText}) {
        palette.setColor(role, theme.text);
        palette.setColor(QPalette::Disabled, role, blend(theme.muted, theme.background, 0.3F));
    }
    palette.setColor(QPalette::Base, theme.background);
    palette.setColor(QPalette::AlternateBase, blend(theme.background, theme.panel, 0.6F));
    palette.setColor(QPalette::PlaceholderText, theme.muted);
    palette.setColor(QPalette::Highlight, theme.primary);
    palette.setColor(QPalette::HighlightedText, theme.background);
    return palette;
}

/// The plots' typeface, at the desktop's size unless that is tiny.
QFont interface_font() {
    QFont font = QApplication::font();
    font.setFamilies(TextStyle().font().families());
    font.setPointSizeF(std::max(10.0, font.pointSizeF()));
    return font;
}

QString style_sheet(const Theme& theme) {
    const QColor amber(0xE6, 0x9F, 0x00);
    const std::pair<const char*, QColor> colours[] = {
        {"{surface}", theme.background},
        {"{canvas}", theme.panel},
        {"{line}", theme.grid},
        {"{edge}", blend(theme.grid, theme.muted, 0.3F)},
        {"{muted}", theme.muted},
        {"{text}", theme.text},
        {"{primary}", theme.primary},
        {"{pressed}", blend(theme.primary, theme.text, 0.25F)},
        {"{tint}", blend(theme.background, theme.primary, 0.12F)},
        {"{marked}", blend(theme.background, theme.primary, 0.2F)},
        {"{accent}", theme.accent},
        {"{warning}", blend(theme.background, amber, 0.2F)},
        {"{error}", blend(theme.background, theme.accent, 0.1F)}};
    QString sheet = style_template;
    for (const auto& [name, colour] : colours) {
        sheet.replace(name, colour.name());
    }
    const double points = QFontInfo(QApplication::font()).pointSizeF();
    sheet.replace("{display}", QStringLiteral("%1pt").arg(qRound(2.4 * points)));
    sheet.replace("{title}", QStringLiteral("%1pt").arg(qRound(1.5 * points)));
    return sheet;
}

}  // namespace

void apply_appearance(bool dark) {
    const Theme theme = dark ? Theme::dark() : Theme::light();
    QDir::setSearchPaths("icons", {to_qstring(resource_path("icons").string())});
    // Widgets take up a new palette only while no style sheet governs them.
    qApp->setStyleSheet({});
    QApplication::setStyle("Fusion");
    QApplication::setFont(interface_font());
    QApplication::setPalette(palette_of(theme));
    qApp->setStyleSheet(style_sheet(theme));
}

bool is_dark_appearance() {
    const QPalette palette = QApplication::palette();
    return palette.color(QPalette::Window).lightness() < palette.color(QPalette::WindowText).lightness();
}

Theme current_theme() {
    return is_dark_appearance() ? Theme::dark() : Theme::light();
}

}  // namespace interloci::ui
