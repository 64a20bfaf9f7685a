#include "ui/forms/command_card.h"

#include <QApplication>
#include <QClipboard>
#include <QFontDatabase>

#include "ui/models/plain_text.h"
#include "ui/widgets/controls.h"

namespace interloci::ui {

CommandCard::CommandCard()
    : command_(make_label({}, TextRole::Muted)), copy_(make_button({}, "copy_command")) {
    setProperty("role", "card");
    command_->setObjectName("command");
    command_->setFont(QFontDatabase::systemFont(QFontDatabase::FixedFont));
    command_->setTextInteractionFlags(Qt::TextSelectableByMouse);
    setLayout(make_row({{command_, 1}, copy_}, 16, {18, 10, 12, 10}));
    connect(copy_, &QPushButton::clicked, this, [this] {
        copy_->setFocus();  // A shortcut leaves the focus in a field, whose text counts only once it is left.
        QApplication::clipboard()->setText(command_->text());
        copy_->setText(tr("Copied"));
    });
}

void CommandCard::show_plan(const std::optional<AnalysisPlan>& plan) {
    const QString line = plan ? to_qstring(command_line(plan->arguments())) : QString();
    if (line != command_->text()) {
        command_->setText(line);
        copy_->setText(tr("&Copy as command"));
    }
    setVisible(plan.has_value());
}

}  // namespace interloci::ui
