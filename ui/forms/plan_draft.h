#pragma once

#include <QObject>
#include <map>
#include <optional>

#include "core/base/error.h"
#include "core/plan/plan.h"

namespace interloci::ui {

/// The options of a command as the user has entered them so far. Unlike a plan it may hold wrong values.
class PlanDraft : public QObject {
    Q_OBJECT
public:
    explicit PlanDraft(Command command = Command::Run) : command_(command) {}

    Command command() const { return command_; }
    /// What the draft's command means by the option's flag.
    const OptionDeclaration& declaration(const OptionDeclaration& option) const {
        return option_declaration(option.name, command_);
    }

    /// Empty text takes the option back to its default. Any other text turns a switch on.
    void set(const OptionDeclaration& option, const QString& text);

    /// Enters all that the plan gives.
    void adopt(const AnalysisPlan& plan);

    /// The genotypes are entered as --input whatever their format. In the plan they go under this option,
    /// such as --vcf; under --input their format is detected.
    const OptionDeclaration& input_option() const { return input_option_; }
    void set_input_option(const OptionDeclaration& option);
    /// Whether the option is one of those that only name a format, and so has no field of its own.
    bool is_format(const OptionDeclaration& option) const;

    /// Whether other choices leave the option nothing to do. Its field is then disabled, and what was entered
    /// is kept, but out of the plan.
    bool is_idle(const OptionDeclaration& option) const;

    /// What was entered, which may be empty.
    QString entered(const OptionDeclaration& option) const;
    /// What was entered, or else the default.
    QString value(const OptionDeclaration& option) const;

    /// Why the option does not take what was entered.
    std::optional<Problem> problem_with(const OptionDeclaration& option) const;
    /// Why these options are wrong or contradict each other, whatever the others are.
    std::optional<Problem> problem_among(const OptionList& options) const;
    /// Why plan() would throw.
    std::optional<Problem> problem() const;

    /// The validated plan, which names only what differs from the defaults. Throws UsageError.
    AnalysisPlan plan() const;
    /// The options that are each right on their own, for previews of a draft that is not finished.
    AnalysisPlan plan_so_far() const;

Q_SIGNALS:
    /// Also when the text is the same as before: the file that it names may have been mended.
    void changed(const OptionDeclaration& option);

private:
    /// Adds what was entered, unless it is the default. Throws UsageError.
    void enter_in(AnalysisPlan& plan, const OptionDeclaration& option) const;
    /// The same, unless the option is idle.
    void add_to(AnalysisPlan& plan, const OptionDeclaration& option) const;

    Command command_;
    OptionRef input_option_ = option::input;
    std::map<OptionRef, QString> entered_;
};

}  // namespace interloci::ui
