#pragma once

#include <QFrame>
#include <QLabel>
#include <QPushButton>
#include <functional>
#include <optional>

#include "core/base/error.h"
#include "core/plan/options.h"

namespace interloci::ui {

/// A strip that says something in place, where a dialog would interrupt. It is hidden while it has no text.
class MessageBar : public QFrame {
    Q_OBJECT
public:
    enum class Tone { Info, Warning, Error };

    explicit MessageBar(const char* name);

    /// Adds a button that hides the bar.
    void make_dismissible();

    /// Flags in messages are shown by their labels: those of this command, or by default of `run`.
    void set_command(Command command) { command_ = command; }

    void show_message(Tone tone, const QString& message);
    /// Shows the cause, the remedy and the file; with no problem, hides the bar.
    void show_problem(const std::optional<Problem>& problem);
    void clear() { show_message(Tone::Info, {}); }

    /// Adds a button to the message now shown.
    void offer(const QString& label, std::function<void()> action);

    /// All that it says.
    QString text() const;

private:
    void display(Tone tone, const QString& headline, const QString& body);

    Command command_ = Command::Run;
    QLabel* headline_;
    QLabel* body_;
    QPushButton* button_;
    std::function<void()> action_;
};

}  // namespace interloci::ui
