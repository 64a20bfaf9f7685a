#include "ui/forms/estimate_card.h"

#include <QGridLayout>

#include "core/base/memory_limit.h"
#include "core/base/text.h"
#include "ui/language/core_text.h"
#include "ui/models/plain_text.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/option_wording.h"
#include "ui/wording/wording.h"

namespace interloci::ui {
namespace {

QString time_text(double seconds) {
    return seconds < 1 ? EstimateCard::tr("Under 1 s") : core_text(readable_duration(seconds));
}

QString steps_text(const RunEstimate& estimate, Command command) {
    QStringList steps;
    for (const StepTime& step : estimate.steps) {
        steps << EstimateCard::tr("%1: %2")
                     .arg(core_text(step.title()),
                          step.seconds < 1 ? EstimateCard::tr("under 1 s") : time_text(step.seconds))
                     .replace(u' ', QChar::Nbsp);
    }
    const QString times = steps.join(QStringLiteral("  ·  "));
    return estimate.advice.empty() ? times
                                   : times + u'\n' + without_flags(core_text(estimate.advice), command);
}

}  // namespace

EstimateCard::EstimateCard(const Estimator& estimator, Command command)
    : estimator_(estimator),
      command_(command),
      note_(make_label({}, TextRole::Muted)),
      steps_(make_label({})),
      problem_(new MessageBar("estimate_problem")) {
    const std::array<QString, 4> names{tr("Time"), tr("Tests"), tr("Memory"), tr("Disk")};
    auto* grid = new QGridLayout;
    grid->setVerticalSpacing(0);
    for (int column = 0; column < std::ssize(names); ++column) {
        figures_[column] = make_label({}, TextRole::Title);
        grid->addWidget(make_label(names[column], TextRole::Muted), 0, column);
        grid->addWidget(figures_[column], 1, column);
        grid->setColumnStretch(column, 2);
    }

    figures_[0]->setObjectName("estimated_time");
    steps_->setObjectName("estimated_steps");
    card_ = make_card(make_column({make_row({{grid, 2}, {note_, 1}}), steps_}, 6));
    problem_->set_command(command);
    setLayout(make_column({card_, problem_}));
    connect(&estimator, &Estimator::changed, this, &EstimateCard::refresh);
    refresh();
}

void EstimateCard::refresh() {
    problem_->show_problem(estimator_.problem());
    card_->setVisible(!estimator_.problem());
    const std::optional<RunEstimate>& estimate = estimator_.estimate();
    steps_->setVisible(estimate.has_value());
    if (!estimate) {
        for (QLabel* figure : figures_) {
            figure->setText(estimator_.is_measuring() ? "…" : "–");
        }
        note_->setText(estimator_.is_measuring()
                           ? tr("Timing a short trial on this computer. You need not wait for it.")
                           : tr("Measured once the settings are complete."));
        return;
    }
    figures_[0]->setText(time_text(estimate->seconds));
    steps_->setText(steps_text(*estimate, command_));
    figures_[1]->setText(estimate->tests < 1e9 ? count_text(estimate->tests)
                                               : number_text(estimate->tests, 2));
    figures_[2]->setText(QString::fromStdString(readable_bytes(estimate->memory_bytes)));
    figures_[3]->setText(estimate->disk_bytes < (1 << 20)
                             ? tr("Under 1 MB")
                             : QString::fromStdString(readable_bytes(estimate->disk_bytes)));
    note_->setText(
        command_ == Command::Run
            ? tr("From a short trial on this computer. Checking the findings and the report take more.")
            : tr("From a short trial on this computer."));
}

}  // namespace interloci::ui
