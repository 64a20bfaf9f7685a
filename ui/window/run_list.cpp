#include "ui/window/run_list.h"

#include <QDateTime>
#include <QLocale>
#include <ranges>

#include "core/base/text.h"
#include "core/plan/plan.h"
#include "ui/language/core_text.h"
#include "ui/models/plain_text.h"
#include "ui/report/step_descriptors.h"
#include "ui/widgets/controls.h"

namespace interloci::ui {
namespace {

constexpr int description_role = Qt::UserRole;
constexpr int command_role = Qt::UserRole + 1;

/// A command that runs one step has that step's name.
QString kind_of(const RunRecord& run) {
    if (run.command == command_name(Command::Run)) {
        return RunList::tr("Whole analysis");
    }
    if (run.command == command_name(Command::Test)) {
        return RunList::tr("Listed sets");
    }
    return run.command == command_name(Command::Replicate) ? RunList::tr("Replication")
                                                           : step_label(Step(run.command));
}

QString ending_of(const RunRecord& run, bool is_running) {
    switch (run.state) {
        case RunState::Finished:
            return RunList::tr("Finished in %1").arg(core_text(readable_duration(run.seconds)));
        case RunState::Interrupted:
            return RunList::tr("Cancelled");
        case RunState::Failed:
            return RunList::tr("Failed");
        default:
            return is_running ? RunList::tr("Running") : RunList::tr("Not finished");
    }
}

}  // namespace

RunList::RunList() : list_(make_step_list("runs")) {
    QLabel* title = make_caption(tr("Runs"), list_);
    title->setProperty("role", "heading");
    title->setIndent(12);
    list_->setSelectionMode(QAbstractItemView::NoSelection);
    list_->setVerticalScrollMode(QAbstractItemView::ScrollPerPixel);
    setLayout(make_column({title, list_}, 2));
    hide();
    for (const auto chosen : {&QListWidget::itemClicked, &QListWidget::itemActivated}) {
        connect(list_, chosen, this, [this](const QListWidgetItem* item) {
            Q_EMIT run_chosen(item->data(description_role).toString(), item->data(command_role).toString());
        });
    }
}

void RunList::set_runs(const std::vector<RunRecord>& runs, bool is_job_running) {
    list_->clear();
    for (const RunRecord& run : std::views::reverse(runs)) {
        const QString ending = ending_of(run, is_job_running && &run == &runs.back());
        const QDateTime started = QDateTime::fromString(to_qstring(run.started), Qt::ISODate).toLocalTime();
        auto* item =
            new QListWidgetItem(tr("%1. %2\n%3").arg(QString::number(run.id), kind_of(run), ending), list_);
        item->setData(description_role,
                      tr("Run %1 began on %2, with Interloci %3. %4.")
                          .arg(QString::number(run.id), QLocale().toString(started, QLocale::ShortFormat),
                               to_qstring(run.version), ending));
        item->setData(command_role, to_qstring(command_line(run.arguments)));
    }
    setVisible(!runs.empty());
}

}  // namespace interloci::ui
