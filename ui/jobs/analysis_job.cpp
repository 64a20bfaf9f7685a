#include "ui/jobs/analysis_job.h"

#include <chrono>

#include "core/base/installation.h"
#include "ui/jobs/resumption.h"
#include "ui/language/core_text.h"
#include "ui/language/language.h"
#include "ui/models/plain_text.h"

namespace interloci::ui {
namespace {

/// How long a job that was asked to stop may take before it is killed.
constexpr std::chrono::milliseconds time_to_stop = std::chrono::seconds(10);

JobOutcome failure(const Message& cause, const Message& remedy, const QString& file = {}) {
    return {JobOutcome::Kind::Failed, {ExitStatus::Bug, file.toStdString(), 0, cause, remedy}};
}

}  // namespace

AnalysisJob::AnalysisJob() {
    process_.setProgram(to_qstring(program_path("interloci").string()));
    process_.setStandardInputFile(QProcess::nullDevice());
    patience_.setSingleShot(true);
    patience_.setInterval(time_to_stop);

    connect(&preparing_, &BackgroundTask::failed, this,
            [this](const Problem& problem) { Q_EMIT ended({JobOutcome::Kind::Failed, problem}); });
    connect(&patience_, &QTimer::timeout, &process_, &QProcess::kill);
    connect(&process_, &QProcess::readyReadStandardOutput, this, &AnalysisJob::read_events);
    connect(&process_, &QProcess::readyReadStandardError, this, &AnalysisJob::read_errors);
    connect(&process_, &QProcess::finished, this, [this](int status, QProcess::ExitStatus how) {
        patience_.stop();
        read_events();
        Q_EMIT ended(outcome(status, how));
    });
    connect(&process_, &QProcess::errorOccurred, this, [this](QProcess::ProcessError error) {
        if (error == QProcess::FailedToStart) {
            Q_EMIT ended(failure(Message::tr("The analysis program cannot be started (%1).")
                                     .arg(process_.errorString().toStdString()),
                                 Message::tr("Build or install Interloci again."), process_.program()));
        }
    });
}

AnalysisJob::~AnalysisJob() {
    process_.disconnect(this);
    if (process_.state() != QProcess::NotRunning) {
        process_.terminate();
        process_.waitForFinished(time_to_stop.count());
    }
}

void AnalysisJob::start(AnalysisPlan plan) {
    const bool writes_study = option::out.applies_to(plan.command());
    study_ = writes_study ? to_qstring(plan.text(option::out)) : QString();
    has_saved_ = false;
    plan.unset(option::progress);
    launch(plan.arguments());
}

void AnalysisJob::resume(const QString& folder) {
    study_ = folder;
    has_saved_ = true;
    preparing_.start([path = folder.toStdString()] { return resumption_arguments(path); },
                     [this](std::vector<std::string> arguments) {
                         arguments_ = std::move(arguments);
                         Q_EMIT said(to_qstring(command_line(arguments_)));
                         start_process();
                     });
    Q_EMIT started({});
}

void AnalysisJob::resume() {
    if (has_saved_ && !study_.isEmpty()) {
        resume(study_);
    } else {
        launch(arguments_);
    }
}

void AnalysisJob::launch(std::vector<std::string> arguments) {
    arguments_ = std::move(arguments);
    is_starting_ = true;
    Q_EMIT started(to_qstring(command_line(arguments_)));
    is_starting_ = false;
    start_process();
}

void AnalysisJob::start_process() {
    is_cancelled_ = false;
    problem_.reset();
    // The job draws the report.
    QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
    environment.insert("LANGUAGE", current_language());
    process_.setProcessEnvironment(environment);
    process_.setArguments(to_qstrings(arguments_) << "--" + to_qstring(option::progress.name) << "json");
    process_.start();
}

void AnalysisJob::cancel() {
    if (preparing_.is_busy()) {
        preparing_.abandon();
        Q_EMIT ended({JobOutcome::Kind::Cancelled});
    } else if (is_running() && !is_cancelled_) {
        is_cancelled_ = true;
        process_.terminate();
        patience_.start();
        Q_EMIT cancelling();
    }
}

void AnalysisJob::read_events() {
    while (process_.canReadLine()) {
        const QByteArray line = process_.readLine().trimmed();
        if (const std::optional<ProgressEvent> reported = parse_json_line(line.toStdString())) {
            take(*reported);
        } else if (const std::optional<RunEstimate> estimate = parse_estimate(line.toStdString())) {
            Q_EMIT estimated(*estimate);
        } else {
            Q_EMIT said(QString::fromUtf8(line));
        }
    }
}

void AnalysisJob::read_errors() {
    Q_EMIT said(QString::fromUtf8(process_.readAllStandardError()).trimmed());
}

void AnalysisJob::take(const ProgressEvent& reported) {
    if (const auto* progress = std::get_if<TaskProgress>(&reported)) {
        Q_EMIT progressed(*progress);
    } else if (const auto* epoch = std::get_if<TrainingEpoch>(&reported)) {
        Q_EMIT epoch_ended(*epoch);
    } else if (const auto* notice = std::get_if<Notice>(&reported)) {
        const QString text = core_text(notice->text);
        Q_EMIT said(notice->is_warning ? tr("Warning: %1").arg(text) : text);
    } else if (std::holds_alternative<StepSaved>(reported)) {
        has_saved_ = true;
        Q_EMIT step_saved();
    } else if (const auto* problem = std::get_if<Problem>(&reported)) {
        problem_ = *problem;
    }
}

JobOutcome AnalysisJob::outcome(int status, QProcess::ExitStatus how) const {
    if (how == QProcess::NormalExit && status == static_cast<int>(ExitStatus::Done)) {
        return {JobOutcome::Kind::Finished};
    }
    if (is_cancelled_) {
        return {JobOutcome::Kind::Cancelled};
    }
    if (problem_) {
        return {JobOutcome::Kind::Failed, *problem_};
    }
    return failure(how == QProcess::CrashExit
                       ? Message::tr("The analysis crashed or was killed, perhaps for lack of memory.")
                       : Message::tr("The analysis stopped unexpectedly, with status %1.").arg(status),
                   Message::tr("The steps that had finished are kept. Look at the log, and resume it."));
}

}  // namespace interloci::ui
