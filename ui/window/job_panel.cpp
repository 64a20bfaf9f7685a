#include "ui/window/job_panel.h"

#include <QSettings>
#include <QTime>
#include <algorithm>

#include "core/base/text.h"
#include "ui/language/core_text.h"
#include "ui/models/plain_text.h"
#include "ui/report/step_descriptors.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/option_wording.h"

namespace interloci::ui {
namespace {

constexpr int bar_steps = 1000;
constexpr const char* log_key = "shows_log";

QString step_heading(const std::string& name, bool is_whole_run) {
    std::vector<StepDescriptor> steps = step_descriptors();
    steps.push_back({Step("report"), JobPanel::tr("Report"), {}});
    const auto found = std::ranges::find(steps, Step(name), &StepDescriptor::step);
    if (found == steps.end()) {
        return JobPanel::tr("Working");
    }
    return is_whole_run ? JobPanel::tr("Step %1 of %2: %3")
                              .arg(found - steps.begin() + 1)
                              .arg(steps.size())
                              .arg(found->label)
                        : found->label;
}

}  // namespace

JobPanel::JobPanel(AnalysisJob& job)
    : job_(job),
      step_(make_label({}, TextRole::Heading)),
      detail_(make_label({}, TextRole::Muted)),
      elapsed_(make_label({}, TextRole::Muted)),
      bar_(new QProgressBar),
      show_log_(make_button(tr("&Log"), "show_log")),
      cancel_(make_button(tr("&Cancel"), "cancel_job")),
      resume_(make_button(tr("&Resume"), "resume_job", ButtonRole::Primary)),
      log_(new QPlainTextEdit) {
    step_->setObjectName("job_step");
    step_->setWordWrap(false);
    step_->setMinimumWidth(0);
    detail_->setWordWrap(false);
    elapsed_->setWordWrap(false);
    elapsed_->setMinimumWidth(0);
    bar_->setTextVisible(false);
    bar_->setAccessibleName(tr("Progress"));
    show_log_->setCheckable(true);
    log_->setObjectName("job_log");
    log_->setAccessibleName(tr("Log"));
    log_->setReadOnly(true);
    log_->setTabChangesFocus(true);
    log_->setMaximumBlockCount(5000);
    log_->setFixedHeight(fontMetrics().height() * 8);
    QBoxLayout* status = make_column({make_row({step_, {detail_, 1}, elapsed_}, 16), bar_}, 6);
    setLayout(make_column(
        {make_frame("footer", make_column({make_row({{status, 1}, show_log_, cancel_, resume_}, 12), log_}, 8,
                                          {20, 8, 20, 8}))}));
    log_->hide();
    hide();

    connect(show_log_, &QPushButton::toggled, this, [this](bool is_shown) {
        log_->setVisible(is_shown);
        QSettings().setValue(log_key, is_shown);
    });
    show_log_->setChecked(QSettings().value(log_key).toBool());
    ticks_.setInterval(1000);
    connect(&ticks_, &QTimer::timeout, this, [this] {
        elapsed_->setText(
            tr("%1 so far").arg(core_text(readable_duration(std::round(clock_.elapsed() / 1000.0)))));
    });
    connect(resume_, &QPushButton::clicked, &job, qOverload<>(&AnalysisJob::resume));
    connect(cancel_, &QPushButton::clicked, &job, &AnalysisJob::cancel);
    connect(&job, &AnalysisJob::started, this, &JobPanel::begin);
    connect(&job, &AnalysisJob::progressed, this, &JobPanel::show_progress);
    connect(&job, &AnalysisJob::said, this, [this](const QString& line) { log(without_flags(line)); });
    connect(&job, &AnalysisJob::ended, this, &JobPanel::end);
    connect(&job, &AnalysisJob::cancelling, this, [this] {
        cancel_->setEnabled(false);
        step_->setText(tr("Stopping…"));
    });
}

void JobPanel::begin(const QString& command) {
    clock_.start();
    step_->setText(tr("Reading the data"));
    ticks_.start();
    task_ = {};
    bar_->setRange(0, 0);
    bar_->show();
    cancel_->setEnabled(true);
    cancel_->show();
    resume_->hide();
    log(command);
    show();
}

void JobPanel::show_progress(const TaskProgress& progress) {
    if (!cancel_->isEnabled()) {
        return;
    }
    const QString task = core_text(progress.task);
    if (progress.task != std::exchange(task_, progress.task)) {
        log(task);
    }
    step_->setText(step_heading(progress.step, job_.is_whole_run()));
    detail_->setText(
        progress.seconds_left && *progress.seconds_left >= 1
            ? tr("%1, about %2 left").arg(task, core_text(readable_duration(*progress.seconds_left)))
            : task);
    bar_->setRange(0, bar_steps);
    bar_->setValue(qRound(progress.fraction * bar_steps));
}

void JobPanel::end(const JobOutcome& outcome) {
    ticks_.stop();
    elapsed_->clear();
    // Bad input or settings would only be refused again.
    const bool was_refused =
        outcome.problem.status == ExitStatus::Usage || outcome.problem.status == ExitStatus::BadInput;
    resume_->setVisible(outcome.kind != JobOutcome::Kind::Finished && !was_refused);
    const QString time = core_text(readable_duration(clock_.elapsed() / 1000.0));
    switch (outcome.kind) {
        case JobOutcome::Kind::Finished:
            step_->setText(tr("Finished in %1").arg(time));
            break;
        case JobOutcome::Kind::Cancelled:
            step_->setText(tr("Cancelled after %1").arg(time));
            break;
        case JobOutcome::Kind::Failed:
            step_->setText(tr("Failed after %1").arg(time));
            log(problem_text(outcome.problem));
            break;
    }
    log(step_->text());
    detail_->clear();
    bar_->hide();
    cancel_->hide();
}

void JobPanel::log(const QString& line) {
    if (!line.isEmpty()) {
        log_->appendPlainText(QTime::currentTime().toString() + "  " + line);
    }
}

}  // namespace interloci::ui
