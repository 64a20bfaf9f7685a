#pragma once

#include <QBoxLayout>
#include <QScrollArea>

#include "ui/models/notebook.h"
#include "ui/models/selection.h"
#include "ui/views/parts/study_view.h"

namespace interloci::ui {

/// What a study opens on: the verdict, the findings with their effects, the lead loci, what interactions add
/// to a prediction, what was adjusted for, the warnings, and what to do next.
class OverviewView : public StudyView {
    Q_OBJECT

public:
    explicit OverviewView(Selection& selection);

    bool is_a_step() const override { return false; }

    /// The sets that the user has typed.
    void set_questions(std::vector<Finding> questions);

    /// Scrolls to them.
    void show_warnings();

Q_SIGNALS:
    void search_wanted();

protected:
    bool has_contents() const override { return study() && study()->newest_run() != nullptr; }
    bool is_stale() const override { return false; }
    void study_changed() override { questions_.clear(); }
    void fill() override;
    void fill_from_index() override { list_loci(); }

private:
    QWidget* finding_button(const Finding& finding, const char* name);
    void list_findings();
    void list_questions();
    void list_loci();
    void show_prediction();
    void list_warnings();
    void list_next_steps();

    Selection& selection_;
    std::vector<Finding> questions_;

    QBoxLayout* verdicts_;
    QBoxLayout* findings_;
    QBoxLayout* asked_;
    QBoxLayout* loci_;
    QBoxLayout* prediction_;
    QLabel* adjustment_;
    QWidget* warnings_;
    QBoxLayout* next_;
    QScrollArea* area_;
};

}  // namespace interloci::ui
