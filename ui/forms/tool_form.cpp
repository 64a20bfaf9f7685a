#include "ui/forms/tool_form.h"

#include "core/study/manifest.h"
#include "ui/forms/option_field.h"
#include "ui/forms/unused_path.h"
#include "ui/models/plain_text.h"
#include "ui/widgets/controls.h"
#include "ui/wording/wording.h"

namespace interloci::ui {

ToolForm::ToolForm(Command command, const QString& like)
    : CommandForm(command), folder_(like.isEmpty() ? usual_study_folder() : like) {
    if (command == Command::Import) {
        auto* input = new OptionField(draft(), option::input, tr("Drop the genoty&pes here, or choose them"));
        setAcceptDrops(true);
        lay_out({tr("Convert genotypes"),
                 tr("Any format that Interloci reads becomes a PLINK fileset, which it and other programs "
                    "read quickly. "
                    "Nothing is filtered unless you ask."),
                 tr("Conver&t")},
                make_column({make_frame("target", make_column({input}, 0, {18, 16, 18, 14})),
                             make_option_grid(draft(), {option::out}, 1)},
                            14),
                {option::input, option::out});
    } else {
        const bool is_power = command == Command::Power;
        const OptionList featured{option::simulated_model,
                                  option::heritability,
                                  option::causal_maf,
                                  option::simulated_order,
                                  option::snps,
                                  is_power ? option::datasets : option::chromosomes,
                                  option::simulated_cases,
                                  option::simulated_controls,
                                  option::samples,
                                  option::quantitative};
        QGridLayout* grid = make_option_grid(draft(), featured, 3);
        grid->addWidget(new OptionField(draft(), option::out), grid->rowCount() - 1, 1, 1, 2);
        const Texts texts =
            is_power
                ? Texts{tr("Estimate power"),
                        tr("Many studies are simulated with a known interaction and ranked. The curve shows "
                           "how often all of its SNPs come out on top."),
                        tr("&Simulate and rank")}
                : Texts{
                      tr("Simulate a study"),
                      tr("The study has one known interaction, so you can see whether an analysis finds it."),
                      tr("&Simulate")};
        lay_out(texts, grid, joined(featured, {option::out}));
    }
    if (!like.isEmpty()) {
        take_size_of(like);
    }
}

void ToolForm::showEvent(QShowEvent* showing) {
    CommandForm::showEvent(showing);
    suggest_name();
}

void ToolForm::suggest_name() {
    const QString name = draft().command() == Command::Power
                             ? tr("power")
                             : (draft().command() == Command::Import ? tr("converted") : tr("simulated"));
    suggesting_.start([name, folder = folder_] { return unused_path(folder, name); },
                      [this](const QString& path) {
                          if (draft().entered(option::out) == std::exchange(suggested_, path)) {
                              draft().set(option::out, path);
                          }
                      });
}

void ToolForm::take_size_of(const QString& study) {
    connect(&reading_, &BackgroundTask::failed, notice(), &MessageBar::show_problem);
    reading_.start(
        [folder = study.toStdString()] { return read_manifest(folder).runs; },
        [this](const std::vector<RunRecord>& runs) {
            if (runs.empty()) {
                return;
            }
            const DataSummary& real = runs.back().data;
            if (real.trait_kind == TraitKind::CaseControl) {
                draft().set(option::simulated_cases, QString::number(real.cases));
                draft().set(option::simulated_controls, QString::number(real.samples - real.cases));
            } else {
                draft().set(option::quantitative, "on");
                draft().set(option::samples, QString::number(real.samples));
            }
            notice()->show_message(
                MessageBar::Tone::Info,
                tr("The samples are set as in %1, which has %2 of them and %3.")
                    .arg(to_qstring(real.title), count_text(real.samples), snp_count_text(real.snps)));
        });
}

}  // namespace interloci::ui
