#pragma once

#include <QFrame>
#include <QLabel>
#include <QPlainTextEdit>
#include <QScrollArea>
#include <QToolButton>

#include "core/evidence/finding.h"
#include "core/genotype/dataset.h"
#include "core/study/tables/optional_tables.h"
#include "ui/models/notebook.h"
#include "ui/models/result_tables.h"
#include "ui/views/parts/plot_panel.h"
#include "ui/views/workspace/strata_panel.h"
#include "ui/widgets/fact_list.h"

namespace interloci::ui {

/// What is known of the selection: its SNPs, and the finding that they make or are best known for, with its
/// grade, genotype grid, numbers, checks, star and note.
class EvidenceCard : public QWidget {
    Q_OBJECT
public:
    /// With no notebook it has no star and no note.
    explicit EvidenceCard(Selection& selection, Notebook* notebook = nullptr);

    /// From now on it follows the selection. Either may be null.
    void set_study(SharedStudy study, std::shared_ptr<const StudyIndex> index,
                   std::vector<FoldedSet> folded = {});

    /// Tests the selected SNPs as a set, unless they are a finding already, and shows their card.
    void test_selection();

private:
    /// Only a finding that is saved in the study has a star and a note.
    void show_finding(const Finding& finding, TraitKind kind, bool is_saved = true);
    QWidget* lay_out_finding();
    void follow_selection();
    void describe_selection(const Finding* finding);
    FactList::Facts members_of(const std::vector<std::string>& snps, const Finding* finding) const;
    QString similar_sets_text(const Finding& finding) const;
    void show_bookmark();

    Selection& selection_;
    Notebook* notebook_;
    SharedStudy study_;
    std::shared_ptr<const StudyIndex> index_;
    std::vector<FoldedSet> folded_;
    SnpSet finding_snps_;
    std::shared_ptr<ModelSource> model_;
    CancellableTask testing_;

    QLabel* heading_;
    QLabel* context_;
    FactList* selected_;
    QWidget* actions_;
    QWidget* finding_;
    QLabel* title_;
    QToolButton* star_;
    QLabel* grade_;
    FactList* flags_;
    PlotPanel* grid_;
    FactList* facts_;
    StrataPanel* strata_;
    QPlainTextEdit* note_;
    QScrollArea* area_;
};

}  // namespace interloci::ui
