#include "ui/report/report.h"

#include "core/base/atomic_file.h"
#include "core/base/error.h"
#include "ui/language/language.h"
#include "ui/report/sections.h"
#include "ui/report/shared_parts.h"
#include "ui/results/study_queries.h"
#include "ui/wording/wording.h"

namespace interloci::ui {
namespace {

using namespace report;

/// Returns the document's title.
QString compose(Document& document, const StudyResults& study) {
    const RunRecord* newest = study.newest_run();
    if (newest == nullptr) {
        throw InputError(study.folder, Message::tr("The study has no results to report yet."),
                         Message::tr("Run an analysis first."));
    }
    const QString title = title_text(newest->data, 80);
    document.title(
        Words::tr("Interloci report on interacting SNPs"), title,
        Words::tr("Trait: %1  ·  Analysed %2").arg(name_text(newest->data.trait), start_text(*newest)));
    add_summary(document, study);
    if (const QString notice = translation_notice(); !notice.isEmpty()) {
        document.small_print(notice);
    }
    document.contents();
    // The other steps of a run of several traits are in those traits' own reports.
    const bool joins_traits = is_current(study, Step::Evidence) && !trait_studies_of(study).empty();
    const bool is_question =
        is_among(study.origin_of(*newest).command, {Command::Test, Command::Gxe, Command::Meta});
    for (const StepDescriptor& step : step_descriptors()) {
        const bool is_of_search = step.step != Step::Gxe && step.step != Step::Meta;
        if ((joins_traits && step.step != Step::Evidence) ||
            (study.run_of(step.step) == nullptr && (is_question || !is_of_search))) {
            continue;
        }
        for (const auto add_section : step.sections) {
            add_section(document, study);
        }
    }
    add_methods(document, study);
    return Words::tr("Interloci report: %1").arg(title);
}

}  // namespace

void write_report(const StudyResults& study, const std::filesystem::path& pdf, Paper paper, long min_cell) {
    Document document(paper, min_cell);
    const QString title = compose(document, study);
    write_file_atomically(pdf, document.to_pdf(title));
}

ReportDraft draft_report(const StudyResults& study, Paper paper, double scale, long min_cell) {
    Document document(paper, min_cell);
    const QString title = compose(document, study);
    return {document.to_pdf(title), document.to_images(title, scale)};
}

}  // namespace interloci::ui
