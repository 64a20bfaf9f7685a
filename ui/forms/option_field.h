#pragma once

#include <QBoxLayout>
#include <QFileDialog>
#include <QLabel>
#include <QWidget>

#include "ui/forms/plan_draft.h"

namespace interloci::ui {

/// The editor that an option's declaration calls for, with its help, bound to a draft. The editor's object
/// name is the option's name.
class OptionField : public QWidget {
    Q_OBJECT
public:
    /// With no `caption` the option goes by its label.
    OptionField(PlanDraft& draft, const OptionDeclaration& option, const QString& caption = {});

    /// Replaces the declaration's help.
    void set_help(const QString& help);

    /// Replaces what an empty text field says.
    void set_placeholder(const QString& text);

    /// Puts the label and the editor on one line, with the help as a tooltip.
    void make_compact();

    /// Makes a path's Browse button offer these files first, in QFileDialog's notation.
    void set_name_filter(const QString& filter) { name_filter_ = filter; }

private:
    QWidget* make_editor();
    QWidget* make_switch();
    QWidget* make_choice();
    void enter_choice(const QString& choice);
    QWidget* make_choice_list();
    QWidget* make_spin_box();
    QWidget* make_line_edit();
    void add_browse_buttons();
    void browse(QFileDialog::FileMode mode);

    /// Calls `update` now, and whenever the option changes.
    void follow(const std::function<void()>& update);

    PlanDraft& draft_;
    const OptionDeclaration& option_;
    QString name_filter_;
    QLabel* help_;
    QWidget* editor_;
    QLabel* title_;
    QBoxLayout* line_;
};

/// Keeps the wheel for scrolling the form: passing over a field must not change a study's settings.
void ignore_wheel(QWidget* editor);

}  // namespace interloci::ui
