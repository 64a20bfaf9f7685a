#include "ui/forms/cohorts_form.h"

#include "ui/forms/unused_path.h"
#include "ui/widgets/controls.h"

namespace interloci::ui {

CohortsForm::CohortsForm() : CommandForm(Command::Meta), studies_(new QListWidget) {
    studies_->setObjectName("cohort_studies");
    studies_->setFixedHeight(fontMetrics().height() * 9);
    QLabel* title = make_caption(tr("The cohorts' &studies, or their shared copies"), studies_);
    title->setProperty("role", "heading");
    QPushButton* add = make_button(tr("&Add a study…"), "add_cohort");
    QPushButton* remove = make_button(tr("&Remove"), "remove_cohort");
    const OptionList featured{option::same_strand, option::out};
    lay_out({tr("Join cohorts"),
             tr("Each cohort has tested the same list of sets. Their alleles are aligned and their effects "
                "joined, with no genotypes."),
             tr("&Join")},
            make_column({make_column({title, studies_, make_row({add, remove, {}})}, 6),
                         make_option_grid(draft(), featured)},
                        14),
            joined(featured, {option::cohort_studies}));
    connect(add, &QPushButton::clicked, this, [this] {
        const QString near =
            studies_->count() > 0 ? QFileInfo(studies_->item(0)->text()).path() : usual_study_folder();
        ask_for_path(this, tr("Choose a cohort's study"), QFileDialog::Directory, near,
                     [this](const QString& folder) {
                         studies_->addItem(folder);
                         follow_list();
                     });
    });
    connect(remove, &QPushButton::clicked, this, [this] {
        delete studies_->currentItem();
        follow_list();
    });
    suggesting_.start([] { return unused_path(usual_study_folder(), "meta"); },
                      [this](const QString& folder) {
                          if (draft().entered(option::out).isEmpty()) {
                              draft().set(option::out, folder);
                          }
                      });
}

CohortsForm::~CohortsForm() {
    draft().disconnect();
}

void CohortsForm::follow_list() {
    QStringList folders;
    for (int row = 0; row < studies_->count(); ++row) {
        folders << studies_->item(row)->text();
    }
    draft().set(option::cohort_studies, folders.join(u'\n'));
}

}  // namespace interloci::ui
