#pragma once

#include <QCheckBox>
#include <QComboBox>

#include "ui/models/notebook.h"
#include "ui/views/parts/plot_panel.h"
#include "ui/views/parts/result_table.h"
#include "ui/views/parts/study_view.h"

namespace interloci::ui {

/// The graded findings with their stars and notes, and how they fared in a second cohort.
class FindingsView : public StudyView {
    Q_OBJECT
public:
    /// With no notebook, nothing can be starred.
    explicit FindingsView(Selection& selection, Notebook* notebook = nullptr);

protected:
    QString nothing_found(const RunRecord& run) const override;
    void fill() override;

private:
    Table findings_table() const;
    void give_verdict();
    void offer_run_without_suspects();
    void list_traits();
    void show_trait();
    /// Null for all traits.
    const TraitStudy* chosen_trait() const;
    void show_replication();
    void apply_conditions();
    void group();
    void toggle_star(const QModelIndex& row);

    Selection& selection_;
    Notebook* notebook_;
    MessageBar* verdict_;
    MessageBar* suspects_;
    QComboBox* extent_;
    QComboBox* trait_;
    QPushButton* open_trait_;
    QCheckBox* by_locus_;
    ResultTable* table_;
    QLabel* second_cohort_;
    QWidget* replication_;
    PlotPanel* forest_;
    ResultTable* replication_table_;
};

}  // namespace interloci::ui
