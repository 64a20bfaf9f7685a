#include "ui/window/job_page.h"

#include <QDesktopServices>

#include "core/study/tables/optional_tables.h"
#include "ui/jobs/cluster_plans.h"
#include "ui/models/plain_text.h"
#include "ui/plots/power_plot.h"
#include "ui/views/parts/plot_view.h"
#include "ui/widgets/controls.h"
#include "ui/window/job_panel.h"

namespace interloci::ui {

JobPage::JobPage(const AnalysisPlan& plan)
    : plan_(plan),
      message_(new MessageBar("job_message")),
      plot_(new PlotView(selection_, tr("Power against the size of the shortlist"))) {
    message_->set_command(plan.command());
    plot_->setObjectName("power_plot");
    plot_->use_natural_height();
    QPushButton* back = make_button(tr("&Back to the settings"), "back");
    QPushButton* done = make_button(tr("&Done"), "done", ButtonRole::Primary);
    footer_ = make_frame("footer", make_row({back, {}, done}, 10, {24, 10, 24, 10}));
    QScrollArea* sheet =
        make_sheet(make_column({make_label(title(), TextRole::Title), message_, plot_, {}}, 12));
    setLayout(make_column({{sheet, 1}, new JobPanel(job_), footer_}, 0));

    connect(done, &QPushButton::clicked, this, &JobPage::closed);
    connect(back, &QPushButton::clicked, this, &JobPage::revision_wanted);
    connect(&job_, &AnalysisJob::started, this, &JobPage::show_running);
    connect(&job_, &AnalysisJob::said, this, [this](const QString& line) {
        if (!line.isEmpty()) {
            notices_.append(line);
        }
    });
    connect(&job_, &AnalysisJob::ended, this, &JobPage::show_outcome);
    connect(&job_, &AnalysisJob::ended, done, qOverload<>(&QWidget::setFocus));
    connect(&reading_, &BackgroundTask::failed, message_, &MessageBar::show_problem);
    job_.start(plan);
}

JobPage::~JobPage() {
    delete plot_;  // It refers to the selection, which would otherwise go first.
}

bool JobPage::suits(const AnalysisPlan& plan) {
    return is_for_a_cluster(plan) || plan.command() == Command::Power ||
           plan.command() == Command::Simulate || plan.command() == Command::Import;
}

QString JobPage::title() const {
    switch (plan_.command()) {
        case Command::Power:
            return tr("Power");
        case Command::Simulate:
            return tr("Simulated study");
        case Command::Import:
            return tr("Converted genotypes");
        default:
            return tr("Cluster job");
    }
}

void JobPage::show_running() {
    notices_.clear();
    message_->show_message(MessageBar::Tone::Info,
                           tr("The result appears here when the job below has finished."));
    plot_->hide();
    footer_->hide();
}

void JobPage::show_outcome(const JobOutcome& outcome) {
    footer_->show();
    if (outcome.kind == JobOutcome::Kind::Failed) {
        message_->show_problem(outcome.problem);
    } else if (outcome.kind == JobOutcome::Kind::Cancelled) {
        message_->show_message(MessageBar::Tone::Warning, tr("The job was cancelled."));
    } else {
        show_result();
    }
}

void JobPage::show_result() {
    const QString out = to_qstring(plan_.text(option::out));
    const auto say = [this](const QString& ending) {
        message_->show_message(MessageBar::Tone::Info, (notices_ + QStringList{ending}).join('\n'));
    };
    if (is_for_a_cluster(plan_)) {
        say(
            tr("The study can be opened once the cluster's last job has ended, from here or from the start "
               "page."));
        message_->offer(tr("Open the study"), [this, out] { Q_EMIT opening_wanted(out); });
    } else if (plan_.command() == Command::Power) {
        say(tr("Saved as %1.pdf, with its table beside it.").arg(out));
        message_->offer(tr("Open the PDF"),
                        [out] { QDesktopServices::openUrl(QUrl::fromLocalFile(out + ".pdf")); });
        reading_.start([table = plan_.text(option::out) + ".tsv"] { return read_power_table(table); },
                       [this](const std::vector<PowerRow>& rows) {
                           plot_->set_plot(power_plot(rows));
                           plot_->show();
                       });
    } else {
        say(tr("Saved as %1.bed, with its companions.").arg(out));
        message_->offer(tr("Analyse it"), [this, out] { Q_EMIT opening_wanted(out + ".bed"); });
    }
}

}  // namespace interloci::ui
