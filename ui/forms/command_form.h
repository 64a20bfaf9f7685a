#pragma once

#include <QPushButton>

#include "ui/forms/command_card.h"
#include "ui/forms/option_forms.h"
#include "ui/jobs/estimator.h"
#include "ui/widgets/message_bar.h"

namespace interloci::ui {

/// One page that leads to the plan of any command: a few fields in view, and every other option a click away.
class CommandForm : public QWidget {
    Q_OBJECT
public:
    explicit CommandForm(Command command);
    ~CommandForm() override;

    PlanDraft& draft() { return draft_; }
    const PlanDraft& draft() const { return draft_; }

Q_SIGNALS:
    void accepted(const interloci::AnalysisPlan& plan);
    void abandoned();

protected:
    struct Texts {
        QString title;
        QString introduction;
        QString action;  ///< On the button that accepts the form.
    };

    /// To be called once. `taken` are the options that `fields` offers, or that the form sets itself.
    void lay_out(const Texts& texts, QLayout* fields, const OptionList& taken);

    /// False while the form waits for something of its own.
    virtual bool is_ready() const { return true; }
    void refresh();

    /// Stands below the introduction.
    MessageBar* notice() const { return notice_; }

    void showEvent(QShowEvent* showing) override;
    void hideEvent(QHideEvent* hiding) override;
    void dragEnterEvent(QDragEnterEvent* drag) override;
    /// A dropped file becomes the genotypes, in a form that accepts drops.
    void dropEvent(QDropEvent* drop) override;

private:
    std::optional<AnalysisPlan> finished_plan() const;

    PlanDraft draft_;
    Estimator estimator_;
    MessageBar* notice_;
    CommandCard* command_;
    QLabel* obstacle_;
    QPushButton* accept_;
    QWidget* sheet_ = nullptr;
};

}  // namespace interloci::ui
