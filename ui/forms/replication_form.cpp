#include "ui/forms/replication_form.h"

#include "ui/forms/option_field.h"
#include "ui/models/plain_text.h"
#include "ui/widgets/controls.h"
#include "ui/wording/adjustment_wording.h"
#include "ui/wording/wording.h"

namespace interloci::ui {
namespace {

struct Discovery {
    QString description;
    /// The options that the second cohort should be given too.
    std::map<OptionRef, std::string> options{};
};

Discovery read_discovery(const StudyResults& study) {
    if (study.run_of(Step::Evidence) == nullptr) {
        return {ReplicationForm::tr("This study has no findings to test. They come from a whole analysis.")};
    }
    const RunRecord& run = study.origin_of(*study.run_of(Step::Evidence));
    const auto significant = std::ranges::count_if(study.findings, [](const Finding& finding) {
        return finding.grade == Grade::Significant || finding.grade == Grade::Replicated;
    });
    const QString covariates = run.data.covariates.empty() ? ReplicationForm::tr("none")
                                                           : to_qstrings(run.data.covariates).join(", ");
    Discovery discovery{
        ReplicationForm::tr(
            "Significant findings to test: %1. The study's trait is %2, and its covariates are: %3. %4")
            .arg(count_text(significant), to_qstring(run.data.trait), covariates, adjustment_text(run.data))};
    for (const OptionDeclaration& option : OptionList{option::transform, option::condition}) {
        if (run.options.contains(option.name) && run.options.at(option.name) != option.default_value) {
            discovery.options[option] = run.options.at(option.name);
        }
    }
    return discovery;
}

}  // namespace

ReplicationForm::ReplicationForm(const QString& study) : CommandForm(Command::Replicate) {
    const OptionList featured{option::pheno,      option::pheno_name, option::covar,
                              option::covar_name, option::adjust,     option::condition,
                              option::transform,  option::build,      option::same_strand};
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
        [folder = study.toStdString()] { return read_discovery(read_study(folder, Step::Evidence)); },
        [this](const Discovery& discovery) {
            for (const auto& [option, value] : discovery.options) {
                draft().set(option, to_qstring(value));
            }
            notice()->show_message(MessageBar::Tone::Info, discovery.description);
        });
}

}  // namespace interloci::ui
