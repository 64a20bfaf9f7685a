#pragma once

#include <QComboBox>
#include <QGridLayout>
#include <QLabel>
#include <vector>

#include "core/loading/input_preview.h"
#include "ui/forms/plan_draft.h"

namespace interloci::ui {

/// The choices that only WTCCC's files have: each cohort's role, and what the columns of long files hold.
class WtcccPanel : public QWidget {
    Q_OBJECT
public:
    explicit WtcccPanel(PlanDraft& draft);

    void show_outline(const WtcccOutline& outline);

    /// Whether the user has marked no cases or no controls, so that other cohorts would take that role
    /// unasked.
    bool lacks_a_role() const;
    /// For other files, the roles are the usual ones again.
    void forget_marks() { is_marked_ = false; }

private:
    std::vector<std::string> cohorts_marked(const char* role) const;
    void list_cohorts();
    void list_columns();
    void enter_roles();
    void enter_columns();

    PlanDraft& draft_;
    WtcccOutline shown_;
    bool is_marked_ = false;
    QGridLayout* cohort_grid_;
    QGridLayout* column_grid_;
    QFrame* cohort_card_;
    QLabel* column_refusal_;
    QFrame* column_card_;
    std::vector<QComboBox*> roles_;
    std::vector<QComboBox*> meanings_;
};

}  // namespace interloci::ui
