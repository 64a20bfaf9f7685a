#include "ui/forms/command_form.h"

#include "ui/forms/estimate_card.h"
#include "ui/language/core_text.h"
#include "ui/models/plain_text.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/file_drops.h"
#include "ui/widgets/option_wording.h"

namespace interloci::ui {
namespace {

bool has_dry_run(Command command) {
    return option::dry_run.applies_to(command);
}

}  // namespace

CommandForm::CommandForm(Command command)
    : draft_(command),
      notice_(new MessageBar("form_notice")),
      command_(new CommandCard),
      obstacle_(make_label({}, TextRole::Error)),
      accept_(make_button({}, "accept", ButtonRole::Primary)) {
    notice_->set_command(command);
    obstacle_->setAlignment(Qt::AlignRight | Qt::AlignVCenter);
    connect(accept_, &QPushButton::clicked, this, [this] {
        accept_->setFocus();  // commits a path that is still being typed
        if (const std::optional<AnalysisPlan> plan = finished_plan()) {
            Q_EMIT accepted(*plan);
        }
    });
}

CommandForm::~CommandForm() {
    // The fields refer to the draft, and one that loses the focus as it goes writes to it.
    draft_.disconnect();
    delete sheet_;
}

void CommandForm::lay_out(const Texts& texts, QLayout* fields, const OptionList& taken) {
    QBoxLayout* column = make_column(
        {make_label(texts.title, TextRole::Title), make_label(texts.introduction), notice_, fields}, 12);
    if (has_dry_run(draft_.command())) {
        column->addWidget(new EstimateCard(estimator_, draft_.command()));
    }
    column->addWidget(command_);
    column->addWidget(make_other_options(draft_, taken));
    column->addStretch(1);
    sheet_ = make_sheet(column);
    accept_->setText(texts.action);
    QPushButton* cancel = make_button(tr("Cancel"), "abandon");
    setLayout(
        make_column({{sheet_, 1},
                     make_frame("footer", make_row({cancel, {obstacle_, 1}, accept_}, 10, {24, 10, 24, 10}))},
                    0));
    connect(cancel, &QPushButton::clicked, this, &CommandForm::abandoned);
    connect(&draft_, &PlanDraft::changed, this, &CommandForm::refresh);
}

std::optional<AnalysisPlan> CommandForm::finished_plan() const {
    return is_ready() && !draft_.problem() ? std::optional(draft_.plan()) : std::nullopt;
}

void CommandForm::refresh() {
    const std::optional<AnalysisPlan> plan = finished_plan();
    // A form that has just been opened is not wrong for lacking its genotypes.
    const bool awaits_input =
        acceptDrops() && draft_.entered(option::input).isEmpty() && draft_.entered(option::example).isEmpty();
    const std::optional<Problem> problem = is_ready() && !awaits_input ? draft_.problem() : std::nullopt;
    obstacle_->setText(problem
                           ? without_flags(core_text(Message::sentences({problem->cause, problem->remedy})),
                                           draft_.command())
                           : QString());
    accept_->setEnabled(plan.has_value());
    command_->show_plan(plan);
    estimator_.follow(isVisible() && has_dry_run(draft_.command()) ? plan : std::nullopt);
}

void CommandForm::showEvent(QShowEvent* /*showing*/) {
    refresh();
    focus_first_field(sheet_);
}

void CommandForm::hideEvent(QHideEvent* /*hiding*/) {
    estimator_.follow(std::nullopt);
}

void CommandForm::dragEnterEvent(QDragEnterEvent* drag) {
    take_dragged_file(*drag);
}

void CommandForm::dropEvent(QDropEvent* drop) {
    draft_.set(option::input, take_dragged_file(*drop));
}

}  // namespace interloci::ui
