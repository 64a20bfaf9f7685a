#include "ui/forms/replication_form.h"

#include "ui/forms/option_field.h"
#include "ui/models/plain_text.h"
#include "ui/widgets/controls.h"
#include "ui/wording/wording.h"

namespace interloci::ui {
namespace {

QString describe_discovery(const StudyResults& study) {
    const RunRecord* run = study.run_of(Step::Evidence);
    if (run == nullptr) {
        return ReplicationForm::tr("This study has no findings to test. They come from a whole analysis.");
    }
    const auto significant = std::ranges::count_if(study.findings, [](const Finding& finding) {
        return finding.grade == Grade::Significant || finding.grade == Grade::Replicated;
    });
    const QString adjusted = run->data.covariates.empty() ? ReplicationForm::tr("nothing")
                                                          : to_qstrings(run->data.covariates).join(", ");
    return ReplicationForm::tr("Significant findings to test: %1. The study's trait is %2, adjusted for %3.")
        .arg(count_text(significant), to_qstring(run->data.trait), adjusted);
}

}  // namespace

ReplicationForm::ReplicationForm(const QString& study) : CommandForm(Command::Replicate) {
    const OptionList featured{option::pheno,      option::pheno_name, option::covar,
                              option::covar_name, option::build,      option::same_strand};
    auto* input = new OptionField(draft(), option::input,
                                  tr("Drop the second cohort's genoty&pes here, or choose them"));
    setAcceptDrops(true);
    draft().set(option::study, study);
    lay_out({tr("Replicate in a second cohort"),
             tr("The significant findings are tested in other people, and the findings and the report are "
                "updated. "
                "The cohort is filtered only as you ask under More options."),
             tr("&Replicate")},
            make_column({make_frame("target", make_column({input}, 0, {18, 16, 18, 14})),
                         make_option_grid(draft(), featured)},
                        14),
            joined(featured, {option::input, option::study}));
    connect(&reading_, &BackgroundTask::failed, notice(), &MessageBar::show_problem);
    reading_.start(
        [folder = study.toStdString()] { return describe_discovery(read_study(folder, Step::Evidence)); },
        [this](const QString& discovery) { notice()->show_message(MessageBar::Tone::Info, discovery); });
}

}  // namespace interloci::ui
